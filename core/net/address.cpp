#include "core/net/address.h"

#include <QStringList>

#include <algorithm>

namespace netloom::net {
namespace {

constexpr int groupCount = 8;

std::optional<quint32> parseDotted(QStringView text)
{
    quint32 bits = 0;
    int count = 0;
    for (const QStringView part : text.tokenize(u'.')) {
        const std::optional<int> octet = parseDecimal(part, 255);
        if (!octet || ++count > 4)
            return std::nullopt;
        bits = bits << 8 | quint32(*octet);
    }
    return count == 4 ? std::optional(bits) : std::nullopt;
}

bool isHexGroup(QStringView text)
{
    const auto isHexDigit = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    return !text.isEmpty() && text.size() <= 4 && std::all_of(text.begin(), text.end(), isHexDigit);
}

/// Reads the 16-bit groups on one side of "::".
std::optional<QList<quint16>> parseGroups(QStringView text, bool mayEndDotted)
{
    QList<quint16> groups;
    if (text.isEmpty())
        return groups;
    const QList<QStringView> parts = text.split(u':');
    for (const QStringView &part : parts) {
        if (isHexGroup(part)) {
            groups << part.toUShort(nullptr, 16);
            continue;
        }
        const std::optional<quint32> dotted = parseDotted(part);
        if (!dotted || !mayEndDotted || &part != &parts.last())
            return std::nullopt;
        groups << quint16(*dotted >> 16) << quint16(*dotted);
    }
    return groups;
}

std::optional<Address> parseColons(QStringView text)
{
    const qsizetype gap = text.indexOf(u"::");
    const bool hasGap = gap >= 0;
    const auto head = parseGroups(hasGap ? text.first(gap) : text, !hasGap);
    const auto tail = parseGroups(hasGap ? text.sliced(gap + 2) : QStringView(), true);
    if (!head || !tail)
        return std::nullopt;
    const qsizetype omitted = groupCount - head->size() - tail->size();
    if (hasGap ? omitted < 1 : omitted != 0)
        return std::nullopt;

    const QList<quint16> groups = *head + QList<quint16>(omitted, 0) + *tail;
    quint64 high = 0;
    quint64 low = 0;
    for (int i = 0; i < groupCount / 2; ++i) {
        high = high << 16 | groups[i];
        low = low << 16 | groups[i + groupCount / 2];
    }
    return Address{Family::IPv6, {high, low}};
}

QString formatColons(Uint128 bits)
{
    QStringList groups;
    int gapStart = 0;
    int gapLength = 0;
    for (int i = 0, zeros = 0; i < groupCount; ++i) {
        const quint16 group = (i < 4 ? bits.high() : bits.low()) >> (48 - i % 4 * 16);
        groups << QString::number(group, 16);
        zeros = group == 0 ? zeros + 1 : 0;
        if (zeros > gapLength) {
            gapLength = zeros;
            gapStart = i - zeros + 1;
        }
    }
    if (gapLength < 2)
        return groups.join(':');
    return groups.mid(0, gapStart).join(':') + "::" + groups.mid(gapStart + gapLength).join(':');
}

} // namespace

std::optional<int> parseDecimal(QStringView text, int maximum)
{
    if (text.isEmpty() || (text.size() > 1 && text.front() == '0'))
        return std::nullopt;
    qint64 number = 0;
    for (const QChar digit : text) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        number = number * 10 + (digit.unicode() - '0');
        if (number > maximum)
            return std::nullopt;
    }
    return int(number);
}

std::optional<Address> Address::parse(QStringView text)
{
    if (text.contains(u':'))
        return parseColons(text);
    if (const std::optional<quint32> dotted = parseDotted(text))
        return Address{Family::IPv4, *dotted};
    return std::nullopt;
}

QString Address::toString() const
{
    if (family == Family::IPv6)
        return formatColons(bits);
    const auto octet = [this](int shift) { return QString::number(bits.low() >> shift & 0xff); };
    return octet(24) + '.' + octet(16) + '.' + octet(8) + '.' + octet(0);
}

} // namespace netloom::net
