#include "core/net/prefix.h"

#include <limits>

namespace netloom::net {

Prefix::Prefix(Address address, int length)
    : m_first(address)
    , m_length(length)
{
    Q_ASSERT(length >= 0 && length <= bitCount(address.family));
    m_first.bits = address.bits & ~Uint128::ones(hostBits());
}

std::optional<Prefix> Prefix::parse(QStringView text)
{
    const std::optional<Prefix> prefix = parseMasking(text);
    if (!prefix || prefix->first() != Address::parse(text.first(text.indexOf(u'/'))))
        return std::nullopt;
    return prefix;
}

std::optional<Prefix> Prefix::parseMasking(QStringView text)
{
    const qsizetype slash = text.indexOf(u'/');
    if (slash < 0)
        return std::nullopt;
    const std::optional<Address> address = Address::parse(text.first(slash));
    if (!address)
        return std::nullopt;
    const std::optional<int> length = parseDecimal(text.sliced(slash + 1), bitCount(address->family));
    if (!length)
        return std::nullopt;
    return Prefix(*address, *length);
}

quint64 Prefix::size() const
{
    return hostBits() >= 64 ? std::numeric_limits<quint64>::max() : quint64{1} << hostBits();
}

QString Prefix::toString() const
{
    return m_first.toString() + '/' + QString::number(m_length);
}

} // namespace netloom::net
