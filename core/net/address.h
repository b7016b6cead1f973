#pragma once

#include "core/net/uint128.h"

#include <QString>

#include <optional>

namespace netloom::net {

enum class Family { IPv4, IPv6 };

constexpr int bitCount(Family family)
{
    return family == Family::IPv4 ? 32 : 128;
}

/// An IPv4 or IPv6 address. Every IPv4 address sorts before every IPv6 one.
struct Address
{
    Family family = Family::IPv4;
    Uint128 bits;

    /// Stricter than QHostAddress, which also takes "10.1", "010.0.0.1" and zone ids. Azure takes none of
    /// them.
    static std::optional<Address> parse(QStringView text);

    /// IPv6 comes in the canonical form of RFC 5952.
    QString toString() const;

    Address operator+(Uint128 offset) const { return {family, bits + offset}; }
    Address operator-(Uint128 offset) const { return {family, bits - offset}; }
    auto operator<=>(const Address &) const = default;
};

/// Reads ASCII digits alone, with no sign, space or leading zero, up to `maximum`.
std::optional<int> parseDecimal(QStringView text, int maximum);

} // namespace netloom::net
