// The addresses of VPCs and their subnets.

#include "core/analysis/address_planning.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/aws/blocks.h"
#include "core/rules/aws/checks.h"
#include "core/rules/capa_kept.h"
#include "core/rules/capa_scope.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

using net::Prefix;

/// Where an AWSManagedControlPlane has the block that CAPA adds to the VPC for pods.
const QString podBlockPath = QStringLiteral("secondaryCidrBlock");

Remedies mendVpcBlock(const Vpc &vpc, const Range &range)
{
    QList<Prefix> others;
    for (const Range &other : vpc.ranges) {
        if (other.value && other.index != range.index)
            others << *other.value;
    }
    const auto keepsSubnets = [&](const QList<Prefix> &blocks) {
        return std::ranges::all_of(vpc.subnets, [&](const AwsSubnet *subnet) {
            return subnet->isImplied() || net::PrefixSet(blocks).contains(subnet->space() & vpc.space());
        });
    };
    const Prefix &block = *range.value;
    const Prefix resized(block.first(), block.isIPv4() ? planning::largestVpcLength : 56);
    return {Remedy(Tr::tr("Use %1").arg(resized.toString()), Impact::Disruptive)
                .setItem(vpc, keys::addresses, range.index, resized.toString())
                .onlyIf(faultOfVpcBlock(resized, others).isEmpty() && keepsSubnets(others + QList{resized})
                        && (block.contains(resized) || canHoldRange(vpc, resized))),
            Remedy(Tr::tr("Remove %1").arg(range.text),
                   net::PrefixSet(others).contains(block) ? Impact::Safe : Impact::NeedsChoice)
                .setItem(vpc, keys::addresses, range.index, {})
                .onlyIf(range.index > 0 && keepsSubnets(others))};
}

void checkVpcBlocks(const Vpc &vpc, Report &report)
{
    QList<Prefix> earlier;
    for (const Range &range : vpc.ranges) {
        if (!range.value)
            continue;
        const QString fault = faultOfVpcBlock(*range.value, earlier);
        if (fault.isEmpty()) {
            earlier << *range.value;
            continue;
        }
        report.error({vpc, keys::addresses, range.index}, fault).search([&] {
            return mendVpcBlock(vpc, range);
        });
        for (const AwsSubnet *subnet : vpc.subnets) {
            if (subnet->isImplied() && range.index == 0)
                report.settle({*subnet, keys::addresses});
        }
    }
}

/// Those that CAPA adds to an existing VPC whose primary block the manifest leaves out.
void checkAddedBlocks(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const QString list = "network.vpc.secondaryCidrBlocks";
    QList<Prefix> earlier;
    for (qsizetype index = 0; index < kept.at(list).items().size(); ++index) {
        const QString path = list + '[' + QString::number(index) + "].ipv4CidrBlock";
        const std::optional<Prefix> block = Prefix::parseMasking(kept.text(report.network(), path).text);
        if (!block)
            continue;
        if (const QString fault = faultOfVpcBlock(*block, earlier); fault.isEmpty())
            earlier << *block;
        else
            report.error(kept.place(path), fault);
    }
}

void checkRoomForDefaultSubnets(const Vpc &vpc, Report &report)
{
    const auto isTooSmall = [](const AwsSubnet *subnet) {
        return subnet->isImplied() && !std::ranges::all_of(prefixesOf(subnet->ranges), isLegalAwsSubnet);
    };
    const auto tiny = std::ranges::find_if(vpc.subnets, isTooSmall);
    const auto block = std::ranges::find_if(
        vpc.ranges, [](const Range &range) { return range.value && range.value->isIPv4(); });
    if (block == vpc.ranges.end() || tiny == vpc.subnets.end() || report.isSettled({**tiny, keys::addresses}))
        return;
    report
        .error(
            {vpc, keys::addresses, block->index},
            Tr::tr(
                "%1 is too small for CAPA's default subnets: one would be %2, and AWS needs at least a /28.")
                .arg(block->text, (*tiny)->ranges.first().text))
        .search([&] { return mendVpcBlock(vpc, *block); });
    for (const AwsSubnet *subnet : vpc.subnets)
        report.settle({*subnet, keys::addresses});
}

void checkPodBlock(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const Text block = kept.text(report.network(), podBlockPath);
    if (!cluster.isEks || !block.isKnown())
        return;
    static const net::PrefixSet allowed{Prefix::literal(u"100.64.0.0/10"), Prefix::literal(u"198.19.0.0/16")};
    const std::optional<Prefix> prefix = Prefix::parseMasking(block.text);
    if (prefix && allowed.contains(*prefix) && isLegalAwsSubnet(*prefix))
        return;
    report.error(
        kept.place(podBlockPath),
        Tr::tr(
            "CAPA refuses “%1” for pods. It takes a block from /16 to /28 in 100.64.0.0/10 or 198.19.0.0/16.")
            .arg(block.text));
}

void checkSubnetIPv6(const AwsSubnet &subnet, Report &report)
{
    const Vpc *vpc = subnet.vpc;
    const auto isSymbolic = [](const Range &range) { return range.isSymbolic; };
    if (!subnet.hasIPv6 || !vpc || vpc->hasIPv6 || !vpc->isDesigned() || vpc->text(keys::ipv6).isSymbolic
        || std::ranges::any_of(vpc->ranges.mid(1), isSymbolic) || (vpc->isManaged() && !builderOf(*vpc)))
        return;
    report
        .error(
            {subnet, subnet.isGiven(keys::ipv6) ? keys::ipv6 : keys::addresses},
            Tr::tr("Subnet %1 has IPv6, but VPC %2 has no IPv6 block.").arg(subnet.name.text, vpc->name.text))
        .offer(Remedy(Tr::tr("Give %1 IPv6").arg(vpc->name.text), Impact::Disruptive)
                   .set(*vpc, keys::ipv6, Value::boolean(true)));
}

} // namespace

bool mayLieInUnlistedBlock(const Network &network, const Segment &subnet, const Prefix &range)
{
    const auto *vpc = vpcOf(subnet);
    if (!vpc)
        return false;
    const auto isOfItsFamily = [&](const Range &block) { return block.value->family() == range.family(); };
    const auto addsBlock = [&](const AwsCluster *cluster) {
        const KeptObject kept(*cluster);
        const Text block = kept.text(network, podBlockPath);
        const std::optional<Prefix> prefix = Prefix::parseMasking(block.text);
        return (prefix ? prefix->contains(range) : !block.isEmpty())
               || ((cluster->isPartial() || kept.has("network.vpc.id")) && vpc->isImplied(keys::addresses));
    };
    // Amazon assigns the IPv6 block.
    return std::ranges::none_of(vpc->ranges, isOfItsFamily)
           || std::ranges::any_of(vpc->clusters(), addsBlock);
}

bool mayBeIPv6Only(const Segment &subnet)
{
    const auto *inAws = subnet.as<AwsSubnet>();
    // A variable that is not known to stand for IPv6 stays in the manifest's own field.
    return inAws
           && (inAws->hasIPv6 || subnet.text(keys::ipv6).isSymbolic
               || !KeptObject(subnet).whole()[u"ipv6CidrBlock"].text().isEmpty());
}

void checkVpcHasBlock(const Vpc &vpc, Report &report)
{
    if (!vpc.isDesigned() || !vpc.ranges.isEmpty() || vpc.takesRangesFromPool || vpc.isManaged()
        || !vpc.cloudId.isEmpty())
        return;
    report.error({vpc, keys::addresses}, Tr::tr("%1 needs a value for “%2”.").arg(vpc.label, keys::addresses))
        .search([&]() -> Remedies {
            const std::optional<Prefix> block = planning::nextVnetRange(
                report.network(), planning::largestVpcLength, net::Family::IPv4, Kind::Cloud::Aws);
            if (!block || !vpc.subnets.isEmpty())
                return {};
            return {Remedy(Tr::tr("Use %1").arg(block->toString()), Impact::Disruptive)
                        .set(vpc, keys::addresses, Value::textList({block->toString()}))};
        });
}

void checkAwsSubnetSize(const AwsSubnet &subnet, Report &report)
{
    QSet<bool> families;
    for (const Range &range : subnet.ranges) {
        if (!range.value)
            continue;
        const Prefix prefix = *range.value;
        const Place place{subnet, keys::addresses, range.index};
        if (families.contains(prefix.isIPv4())) {
            report
                .error(place,
                       Tr::tr("A subnet in AWS has one range of each IP family, so %1 is one too many.")
                           .arg(range.text))
                .offer(Remedy(Tr::tr("Remove %1").arg(range.text), Impact::NeedsChoice)
                           .setItem(subnet, keys::addresses, range.index, {}));
        } else if (!isLegalAwsSubnet(prefix)) {
            const QString message =
                prefix.isIPv4() ? Tr::tr("%1 is a /%2, but a subnet in AWS must be from /16 to /28.")
                                : Tr::tr("%1 is a /%2, which AWS refuses for an IPv6 subnet. Use a /64.");
            const int length = prefix.isIPv4() ? std::clamp(prefix.length(), planning::largestVpcLength,
                                                            planning::smallestVpcSubnetLength)
                                               : planning::ipv6SubnetLength;
            report.error(place, message.arg(range.text, QString::number(prefix.length()))).search([&] {
                return Remedies{
                    SubnetRoom(subnet, range.index).resize(prefix, length).onlyIf(!subnet.isImplied())};
            });
        }
        families << prefix.isIPv4();
    }
}

QList<Rule> awsAddressRules()
{
    return {
        {"aws-vpc-block",
         Severity::Error,
         Tr::tr(
             "A VPC's block is not from /16 to /28, is reserved, overlaps another of its blocks, or is from "
             "another private range than they are. Or it is too small for CAPA's default subnets."),
         {checkVpcBlocks, checkAddedBlocks, checkRoomForDefaultSubnets}},
        {"capa-pod-block",
         Severity::Error,
         Tr::tr("The secondaryCidrBlock of an EKS cluster is not one that CAPA takes for pods."),
         {checkPodBlock}},
        {"aws-subnet-ipv6",
         Severity::Error,
         Tr::tr("A subnet has IPv6, and its VPC does not."),
         {checkSubnetIPv6}},
    };
}

} // namespace netloom::rules
