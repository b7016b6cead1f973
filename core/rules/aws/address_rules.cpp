// The addresses of VPCs, their subnets and the clusters in them.

#include "core/analysis/address_planning.h"
#include "core/analysis/aws_placement.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/admission/capa_kept.h"
#include "core/rules/admission/capa_scope.h"
#include "core/rules/aws/blocks.h"
#include "core/rules/aws/checks.h"
#include "core/rules/kubeadm_wording.h"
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

struct MachineDemand
{
    quint64 now = 0;
    quint64 surge = 0;
};

/// Only machines that have no other subnet to go to are sure to take its addresses.
QHash<const AwsSubnet *, MachineDemand> demandsOfMachines(const Network &network)
{
    QHash<const AwsSubnet *, MachineDemand> demands;
    for (const AwsMachineGroup *group : network.all<AwsMachineGroup>()) {
        const QList<const AwsSubnet *> subnets = aws::placementOf(*group).subnets;
        if (subnets.size() == 1 && group->count.value > 0) {
            demands[subnets.first()].now += quint64(*group->count.value);
            ++demands[subnets.first()].surge;
        }
    }
    return demands;
}

QList<std::pair<QString, Prefix>> rangesReachedFrom(const Network &network, const AwsCluster &cluster)
{
    QList<const AddressHolder *> holders;
    if (cluster.vpc) {
        holders << cluster.vpc.target;
        for (const AwsSubnet *subnet : cluster.vpc->subnets)
            holders << subnet;
        for (const AddressSpace *peer : cluster.vpc->peeredSpaces())
            holders << peer;
    }
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        if (const Vpc *vpc = aws::placementOf(*group).vpc)
            holders << vpc;
    }
    QList<std::pair<QString, Prefix>> found;
    const auto add = [&](const Element &holder, const QList<Range> &ranges) {
        for (const Prefix &prefix : prefixesOf(ranges))
            found.emplaceBack(holder.label, prefix);
    };
    for (const AddressHolder *holder : std::as_const(holders))
        add(*holder, holder->ranges);
    for (const ExternalRange *external : network.all<ExternalRange>())
        add(*external, external->ranges);
    return found;
}

void checkAwsClusterRange(const AwsCluster &cluster, const QString &key, const Range &range,
                          const QList<std::pair<QString, Prefix>> &reached, Report &report)
{
    const auto clash = std::ranges::find_if(
        reached, [&](const auto &entry) { return range.value && entry.second.overlaps(*range.value); });
    if (clash == reached.end())
        return;
    const bool isOfPods = key == keys::podRanges;
    report
        .warning({cluster, key, range.index},
                 clusterRangeMessage(isOfPods, range.isDefault)
                     .arg(cluster.name.text, range.text, clash->first, clash->second.toString()))
        .search([&]() -> Remedies {
            net::PrefixSet taken(prefixesOf(cluster.podRanges + cluster.serviceRanges));
            taken.add(Prefix::literal(u"10.96.0.0/12"));
            for (const auto &[name, prefix] : reached)
                taken.add(prefix);
            const int length = isOfPods ? range.value->length() : std::max(range.value->length(), 16);
            const auto block =
                planning::nextClusterRange(report.network(), taken, range.value->family(), length);
            if (!block)
                return {};
            // The network plugin is configured with the pod range too, somewhere else.
            Remedy remedy(
                (isOfPods ? Tr::tr("Move pods to %1") : Tr::tr("Move services to %1")).arg(block->toString()),
                isOfPods && standsInCapaObject(cluster) ? Impact::NeedsChoice : Impact::Disruptive);
            return {range.isDefault ? remedy.set(cluster, key, Value::textList({block->toString()}))
                                    : remedy.setItem(cluster, key, range.index, block->toString())};
        });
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
    // A manifest does not list all the blocks of an existing VPC, and Amazon assigns the IPv6 one.
    return (!vpc->isDesigned() && !subnet.isDesigned()) || std::ranges::none_of(vpc->ranges, isOfItsFamily)
           || std::ranges::any_of(vpc->clusters(), addsBlock);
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

void checkAwsMachinesFit(const Network &network, Report &report)
{
    const QHash<const AwsSubnet *, MachineDemand> demands = demandsOfMachines(network);
    for (const AwsSubnet *subnet :
         demands.isEmpty() ? QList<const AwsSubnet *>() : network.all<AwsSubnet>()) {
        const auto range = std::ranges::find_if(
            subnet->ranges, [](const Range &own) { return own.value && own.value->isIPv4(); });
        if (range == subnet->ranges.end() || !isLegalAwsSubnet(*range->value))
            continue;
        const MachineDemand demand = demands.value(subnet);
        const quint64 peak = demand.now + demand.surge;
        const quint64 usable = planning::usableAddresses(*range->value);
        if (peak <= usable)
            continue;
        const bool fitsNow = demand.now <= usable;
        report
            .add(fitsNow ? Severity::Warning : Severity::Error, {*subnet, keys::addresses, range->index},
                 machinesDoNotFitMessage(fitsNow).arg(
                     subnet->name.text, groupedNumber(fitsNow ? peak : demand.now), groupedNumber(usable)))
            .search([&]() -> Remedies {
                int length = range->value->length();
                while (length >= planning::largestVpcLength
                       && planning::usableAddresses({range->value->first(), length}) < peak)
                    --length;
                if (length < planning::largestVpcLength)
                    return {};
                return {SubnetRoom(*subnet, range->index).resize(*range->value, length)};
            });
    }
}

void checkAwsClusterRanges(const AwsCluster &cluster, Report &report)
{
    QList<std::pair<QString, Prefix>> reached = rangesReachedFrom(report.network(), cluster);
    QList<Range> services = cluster.serviceRanges;
    // Manifests have the ranges in the Cluster, which may be in another file.
    const bool showsRanges =
        !cluster.isPartial()
        && (!standsInCapaObject(cluster) || !cluster.resource->kept[u"Cluster"].isMissing());
    if (services.isEmpty() && showsRanges && !cluster.isEks) {
        const Prefix usual = Prefix::literal(u"10.96.0.0/12");
        services << Range{{usual.toString(), false, true}, usual};
    }
    for (const Range &range : std::as_const(services))
        checkAwsClusterRange(cluster, keys::serviceRanges, range, reached, report);
    // The pods of EKS have addresses of the VPC.
    if (cluster.isEks)
        return;
    for (const Prefix &prefix : prefixesOf(services))
        reached.emplaceBack(Tr::tr("its service range"), prefix);
    for (const Range &range : cluster.podRanges)
        checkAwsClusterRange(cluster, keys::podRanges, range, reached, report);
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
