#include "core/net/prefix_set.h"

namespace netloom::net {
namespace {

Prefix largestBlockFrom(Address first, Address limit)
{
    Prefix block = Prefix::single(first);
    while (block.length() > 0) {
        const Prefix doubled(first, block.length() - 1);
        if (doubled.first() != first || doubled.last() > limit)
            break;
        block = doubled;
    }
    return block;
}

} // namespace

PrefixSet::PrefixSet(std::initializer_list<Prefix> prefixes)
    : PrefixSet(QList<Prefix>(prefixes))
{}

PrefixSet::PrefixSet(const QList<Prefix> &prefixes)
{
    for (const Prefix &prefix : prefixes)
        add(prefix);
}

PrefixSet::PrefixSet(Numbers ipv4, Numbers ipv6)
    : m_ipv4(std::move(ipv4))
    , m_ipv6(std::move(ipv6))
{}

PrefixSet PrefixSet::everything()
{
    return {Prefix({Family::IPv4}, 0), Prefix({Family::IPv6}, 0)};
}

bool PrefixSet::contains(const Prefix &prefix) const
{
    return numbers(prefix.family()).contains(prefix.first().bits, prefix.last().bits);
}

bool PrefixSet::overlaps(const Prefix &prefix) const
{
    return numbers(prefix.family()).overlaps(prefix.first().bits, prefix.last().bits);
}

quint64 PrefixSet::ipv4Count() const
{
    quint64 count = 0;
    for (const Numbers::Interval &interval : m_ipv4.intervals())
        count += (interval.last - interval.first).low() + 1;
    return count;
}

QList<Prefix> PrefixSet::prefixes() const
{
    QList<Prefix> blocks;
    for (const Family family : {Family::IPv4, Family::IPv6}) {
        for (const Numbers::Interval &interval : numbers(family).intervals()) {
            const Address limit{family, interval.last};
            blocks << largestBlockFrom({family, interval.first}, limit);
            while (blocks.last().last() != limit)
                blocks << largestBlockFrom(blocks.last().last() + 1, limit);
        }
    }
    return blocks;
}

std::optional<Prefix> PrefixSet::firstBlock(Family family, int length) const
{
    for (const Numbers::Interval &interval : numbers(family).intervals()) {
        Prefix block({family, interval.first}, length);
        if (block.first().bits < interval.first && block.last().bits < interval.last)
            block = Prefix(block.last() + 1, length);
        if (interval.first <= block.first().bits && block.last().bits <= interval.last)
            return block;
    }
    return std::nullopt;
}

void PrefixSet::add(const Prefix &prefix)
{
    numbers(prefix.family()).add(prefix.first().bits, prefix.last().bits);
}

void PrefixSet::remove(const Prefix &prefix)
{
    numbers(prefix.family()).remove(prefix.first().bits, prefix.last().bits);
}

} // namespace netloom::net
