#include "core/formats/range_text.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace netloom::formats {
namespace {

using Prefixes = QList<net::Prefix>;

/// The fewest prefixes that reach from one address to the other.
Prefixes prefixesBetween(net::Address first, net::Address last)
{
    Prefixes prefixes;
    while (prefixes.isEmpty() || prefixes.last().last() != last) {
        net::Prefix block(first, 0);
        while (block.first() != first || block.last() > last)
            block = net::Prefix(first, block.length() + 1);
        prefixes << block;
        first = block.last() + 1;
    }
    return prefixes;
}

Error notARange(const QString &text)
{
    return Error::badInput(
        Tr::tr("“%1” is not an address range. Write one as 10.1.0.0/16 or as 10.1.0.0 - 10.1.255.255.")
            .arg(printable(text)));
}

Result<Prefixes> readSpan(const QString &text)
{
    const auto first = net::Address::parse(text.section('-', 0, 0));
    const auto last = net::Address::parse(text.section('-', 1));
    if (!first || !last || first->family != last->family)
        return notARange(text);
    if (*last < *first)
        return Error::badInput(Tr::tr("The range %1 ends before it starts.").arg(text));
    return prefixesBetween(*first, *last);
}

Result<Prefixes> readBlock(const QString &text)
{
    const auto address = net::Address::parse(text.section('/', 0, 0));
    if (!address)
        return notARange(text);
    if (!text.contains('/')) {
        if ((address->bits.low() & 0xff) != 0)
            return Prefixes{net::Prefix::single(*address)};
        return Error::badInput(
            Tr::tr("%1 looks like the start of a range. Add its length, mask or last address.").arg(text));
    }
    const QString mask = text.section('/', 1);
    const std::optional<int> length = readMask(mask);
    if (!length || *length > net::bitCount(address->family))
        return Error::badInput(
            Tr::tr("“%1” is not a prefix length or mask for %2.").arg(printable(mask), address->toString()));
    const net::Prefix block(*address, *length);
    if (block.first() != *address)
        return Error::badInput(
            Tr::tr("%1 is not the start of a range. Did you mean %2?").arg(text, block.toString()));
    return Prefixes{block};
}

} // namespace

Result<QList<net::Prefix>> readRangeText(const QString &text)
{
    static const QRegularExpression dash(QString(R"( ?[-\x{2010}-\x{2015}\x{2212}] ?| to )"));
    static const QRegularExpression slash(QString(R"( ?/[ /]*| (?=255\.))"));
    static const QRegularExpression separator(QString("[ ,;|]+"));
    const QStringList items =
        text.simplified().replace(dash, "-").replace(slash, "/").split(separator, Qt::SkipEmptyParts);
    if (items.isEmpty())
        return notARange(text);
    Prefixes prefixes;
    for (const QString &item : items) {
        const Result<Prefixes> read = item.contains('-') ? readSpan(item) : readBlock(item);
        if (!read)
            return read.error();
        prefixes += *read;
    }
    return prefixes;
}

std::optional<int> readMask(QStringView text)
{
    if (const auto mask = net::Address::parse(text); mask && mask->family == net::Family::IPv4) {
        for (int length = 0; length <= 32; ++length) {
            if (mask->bits == net::Uint128::ones(32) - net::Uint128::ones(32 - length))
                return length;
        }
    }
    return net::parseDecimal(text.startsWith(u'/') ? text.sliced(1) : text, 128);
}

} // namespace netloom::formats
