#pragma once

#include "core/net/address.h"

namespace netloom::net {

/// An aligned block of addresses, written "10.20.0.0/21".
class Prefix
{
public:
    Prefix() = default;
    /// The block of that length which holds `address`.
    Prefix(Address address, int length);

    /// Refuses bits set after the length, as in "10.0.2.0/22".
    static std::optional<Prefix> parse(QStringView text);
    /// Clears bits set after the length.
    static std::optional<Prefix> parseMasking(QStringView text);
    /// For prefixes written in the source, which are known to be right.
    static Prefix literal(QStringView text) { return parse(text).value(); }
    static Prefix single(Address address) { return {address, bitCount(address.family)}; }

    Family family() const { return m_first.family; }
    bool isIPv4() const { return family() == Family::IPv4; }
    int length() const { return m_length; }
    Address first() const { return m_first; }
    Address last() const { return m_first + Uint128::ones(hostBits()); }
    /// The number of addresses, or the largest quint64 for IPv6 blocks that hold more.
    quint64 size() const;

    bool contains(Address address) const { return first() <= address && address <= last(); }
    bool contains(const Prefix &other) const { return m_length <= other.m_length && contains(other.m_first); }
    bool overlaps(const Prefix &other) const { return contains(other) || other.contains(*this); }

    QString toString() const;

    auto operator<=>(const Prefix &) const = default;

private:
    int hostBits() const { return bitCount(family()) - m_length; }

    Address m_first;
    int m_length = 0;
};

} // namespace netloom::net
