#include "core/rules/aws/blocks.h"

#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/net/prefix_set.h"

namespace netloom::rules {
namespace {

using net::Prefix;

bool isLegalIPv6Block(const Prefix &prefix, int longest)
{
    return prefix.length() >= 44 && prefix.length() <= longest && prefix.length() % 4 == 0;
}

std::optional<Prefix> privateRangeHolding(const Prefix &block)
{
    for (const QStringView text : {u"10.0.0.0/8", u"172.16.0.0/12", u"192.168.0.0/16"}) {
        if (const Prefix range = Prefix::literal(text); range.contains(block))
            return range;
    }
    return std::nullopt;
}

} // namespace

bool isLegalAwsSubnet(const Prefix &prefix)
{
    return prefix.isIPv4() ? planning::largestVpcLength <= prefix.length()
                                 && prefix.length() <= planning::smallestVpcSubnetLength
                           : isLegalIPv6Block(prefix, 64);
}

QString faultOfVpcBlock(const Prefix &block, const QList<Prefix> &earlier)
{
    static const net::PrefixSet refused{Prefix::literal(u"0.0.0.0/8"), Prefix::literal(u"127.0.0.0/8"),
                                        Prefix::literal(u"169.254.0.0/16"), Prefix::literal(u"224.0.0.0/4")};
    const QString text = block.toString();
    if (block.isIPv4() && !isLegalAwsSubnet(block))
        return Tr::tr("%1 is a /%2, but a VPC's block must be from /16 to /28.")
            .arg(text, QString::number(block.length()));
    if (!block.isIPv4() && !isLegalIPv6Block(block, 60)) {
        return Tr::tr("%1 is a /%2, but a VPC's IPv6 block must be a /44, /48, /52, /56 or /60.")
            .arg(text, QString::number(block.length()));
    }
    if (refused.overlaps(block))
        return Tr::tr("AWS refuses %1: it is set aside for multicast, loopback or link-local addresses.")
            .arg(text);
    const std::optional<Prefix> own = privateRangeHolding(block);
    for (const Prefix &other : earlier) {
        if (other.overlaps(block))
            return Tr::tr("%1 overlaps %2, another block of the same VPC.").arg(text, other.toString());
        if (const std::optional<Prefix> theirs = privateRangeHolding(other); own && theirs && own != theirs) {
            return Tr::tr("AWS adds no block from %1 to a VPC that has one from %2, so it refuses %3.")
                .arg(own->toString(), theirs->toString(), text);
        }
    }
    return {};
}

} // namespace netloom::rules
