// The zones of subnets, and the subnets that CAPA needs in a cluster's VPC.

#include "core/analysis/address_planning.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/capa_kept.h"
#include "core/rules/capa_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

void checkZoneInRegion(const Element &element, const QString &key, Report &report)
{
    const Text zone = element.text(key);
    const QString &region = element.location.text;
    if (!zone.isKnown() || zone.text.size() == 1 || !aws::regions().contains(region)
        || (zone.text.startsWith(region) && zone.text != region))
        return;
    const QString meant = region + (zone.text.back().isLetter() ? zone.text.back().toLower() : QChar('a'));
    report
        .error({element, key},
               Tr::tr("“%1” is not the name of a zone in %2, such as %3.").arg(zone.text, region, meant))
        .offer(Remedy(Tr::tr("Change to “%1”").arg(meant),
                      zone.text.back().isLetter() ? Impact::Disruptive : Impact::NeedsChoice)
                   .set(element, key, meant))
        .settle({element, key});
}

void checkZonesOfSubnet(const AwsSubnet &subnet, Report &report)
{
    checkZoneInRegion(subnet, keys::zone, report);
    checkZoneInRegion(subnet, keys::parentZone, report);
}

void checkZoneOfMachines(const AwsMachineGroup &group, Report &report)
{
    checkZoneInRegion(group, keys::zone, report);
}

void checkParentZone(const AwsSubnet &subnet, Report &report)
{
    if (!subnet.isAtEdge || !subnet.isGiven(keys::zoneType) || subnet.isGiven(keys::parentZone) || !subnet.vpc
        || subnet.vpc->clusters().isEmpty())
        return;
    report.error({subnet, keys::parentZone},
                 Tr::tr("Subnet %1 is in an edge zone, so CAPA needs the name of its parent zone.")
                     .arg(subnet.name.text));
}

bool mayHoldNatGateway(const AwsSubnet *subnet)
{
    return subnet->isPublic.value != false && !subnet->isAtEdge;
}

/// A public subnet in each zone that has one of `served`.
Remedy addPublicSubnets(const Vpc &vpc, const QList<const AwsSubnet *> &served)
{
    net::PrefixSet room = planning::freeSpace(vpc);
    QSet<QString> zones;
    QStringList blocks;
    QList<Remedy::Creation> creations;
    for (const AwsSubnet *subnet : served) {
        if (subnet->isAtEdge || zones.contains(subnet->zone.text))
            continue;
        zones << subnet->zone.text;
        std::optional<net::Prefix> block;
        for (int length = planning::usualSubnetLength; !block && length <= planning::smallestVpcSubnetLength;
             ++length)
            block = room.firstBlock(net::Family::IPv4, length);
        if (!block)
            return {};
        room.remove(*block);
        blocks << block->toString();

        FieldValues values{{keys::addresses, Value::textList({block->toString()})}};
        const QString zone = typedValue(*subnet, keys::zone).text();
        if (!zone.isEmpty())
            values.insert(keys::zone, zone);
        values.insert(keys::isPublic, Value::boolean(true));
        const bool hasLetter = !zone.isEmpty() && zone.back().isLetter();
        creations << newChild(vpc, kinds::awsSubnet(),
                              hasLetter ? "public-" + zone.right(1) : QString("public"), values);
    }
    Remedy remedy(
        (blocks.size() == 1 ? Tr::tr("Add a public subnet at %1") : Tr::tr("Add public subnets at %1"))
            .arg(blocks.join(", ")),
        Impact::Safe);
    for (const Remedy::Creation &creation : std::as_const(creations))
        remedy.create(creation);
    return remedy.onlyIf(!creations.isEmpty());
}

void checkHasPublicSubnet(const Vpc &vpc, Report &report)
{
    if (!builderOf(vpc) || vpc.subnets.isEmpty() || std::ranges::any_of(vpc.subnets, mayHoldNatGateway))
        return;
    report
        .error(
            {*vpc.subnets.first(), keys::isPublic},
            Tr::tr(
                "VPC %1 has no public subnet. CAPA needs one in a VPC that it creates, even for an internal API server.")
                .arg(vpc.name.text))
        .search([&] { return Remedies{addPublicSubnets(vpc, vpc.subnets)}; });
}

void checkLoadBalancerSubnets(const AwsCluster &cluster, Report &report)
{
    const QList<const AwsSubnet *> subnets =
        cluster.isGiven(keys::loadBalancerSubnets) ? cluster.loadBalancerSubnets() : cluster.subnets();
    const auto isSurelyPrivate = [](const AwsSubnet *subnet) { return isOff(*subnet, subnet->isPublic); };
    if (!isBuiltAsShown(cluster) || cluster.isEks || !cluster.vpc || cluster.vpc->isManaged()
        || !cluster.apiServer.is(u"internet-facing") || cluster.loadBalancerType.is(u"disabled")
        || subnets.isEmpty() || !std::ranges::all_of(subnets, isSurelyPrivate))
        return;
    report
        .warning(
            {cluster, keys::apiServer},
            Tr::tr(
                "The API server of cluster %1 faces the internet, but has no public subnet for its load balancer.")
                .arg(cluster.name.text))
        .offer(Remedy(Tr::tr("Make the API server internal"), Impact::NeedsChoice)
                   .set(cluster, keys::apiServer, "internal"));
}

void checkZonesHaveNat(const Vpc &vpc, Report &report)
{
    QList<const AwsSubnet *> hosts = vpc.subnets;
    hosts.removeIf(std::not_fn(mayHoldNatGateway));
    if (!builderOf(vpc) || hosts.isEmpty())
        return;
    QSet<QString> seen;
    for (const AwsSubnet *subnet : vpc.subnets) {
        const auto isElsewhere = [&](const AwsSubnet *host) {
            return areDifferentZones(host->zone, subnet->zone) && !report.isSettled({*host, keys::zone});
        };
        // In an edge zone CAPA falls back on any gateway.
        if (subnet->isPublic.value != false || subnet->isAtEdge || seen.contains(subnet->zone.text))
            continue;
        seen << subnet->zone.text;
        if (!std::ranges::all_of(hosts, isElsewhere))
            continue;
        report
            .error(
                {*subnet, keys::zone},
                Tr::tr(
                    "Private subnet %1 is in %2, which has no public subnet. CAPA needs one there for the NAT gateway.")
                    .arg(subnet->name.text, subnet->zone.text))
            .search([&] { return Remedies{addPublicSubnets(vpc, {subnet})}; });
    }
}

void checkNewSubnetName(const AwsSubnet &subnet, Report &report)
{
    static const QRegularExpression realId(R"(\Asubnet-([0-9a-f]{8}|[0-9a-f]{17})\z)");
    const QString &prefix = subnet.kind->idPrefix;
    if (subnet.provenance != Element::Provenance::Designed || !subnet.name.text.startsWith(prefix)
        || !subnet.vpc || !builderOf(*subnet.vpc))
        return;
    // A running cluster's manifest has the ids that CAPA wrote back, and it is too late to rename.
    if (KeptObject(*builderOf(*subnet.vpc)).has("network.vpc.id"))
        return;
    if (realId.match(subnet.name.text).hasMatch()) {
        report.warning(
            {subnet, keys::name},
            Tr::tr(
                "%1 looks like the id of an existing subnet, but CAPA is to create the VPC, as that has no id.")
                .arg(subnet.name.text));
        return;
    }
    const QString name = subnet.name.text.mid(prefix.size());
    const auto isNamesake = [&](const AwsSubnet *other) { return other->name.is(name); };
    report
        .warning(
            {subnet, keys::name},
            Tr::tr(
                "CAPA takes “%1” for an id, as it starts with “subnet-”, and gives the new subnet another name.")
                .arg(subnet.name.text))
        .search([&] {
            return Remedies{Remedy(Tr::tr("Rename to %1").arg(name), Impact::Disruptive)
                                .rename(subnet, name)
                                .onlyIf(!name.isEmpty() && !name.startsWith(prefix)
                                        && std::ranges::none_of(subnet.vpc->subnets, isNamesake))};
        });
}

void checkSubnetsOfExistingVpc(const AwsCluster &cluster, Report &report)
{
    if (!cluster.vpc || cluster.vpc->isManaged() || !isBuiltAsShown(cluster))
        return;
    if (cluster.subnets().isEmpty() && !cluster.isGiven(keys::subnets)) {
        report.error(
            {cluster, keys::vpc},
            Tr::tr(
                "Cluster %1 uses the existing VPC %2, but lists none of its subnets. CAPA neither finds nor creates any.")
                .arg(cluster.name.text, cluster.vpc->name.text));
    }
    for (const AwsSubnet *subnet : cluster.subnets()) {
        if (!subnet->isDesigned() || cluster.vpc->isDesigned() || !subnet->cloudId.isEmpty())
            continue;
        report
            .warning(
                {*subnet},
                Tr::tr(
                    "CAPA creates no subnet in the existing VPC %1, so %2 must be there before the cluster.")
                    .arg(cluster.vpc->name.text, subnet->name.text))
            .offer(Remedy(Tr::tr("Mark it as existing"), Impact::NeedsChoice)
                       .set(*subnet, keys::existing, Value::boolean(true))
                       .onlyIf(!standsInCapaObject(cluster)));
    }
}

void checkNothingExistsInNewVpc(const Vpc &vpc, Report &report)
{
    for (const AwsSubnet *subnet : builderOf(vpc) ? vpc.subnets : QList<const AwsSubnet *>()) {
        if (!subnet->isDesigned()) {
            report.warning({*subnet, keys::existing},
                           Tr::tr("Subnet %1 exists already, but CAPA is to create its VPC. Give %2 its id.")
                               .arg(subnet->name.text, vpc.name.text));
        }
    }
}

void checkVpcHasOneBuilder(const AwsCluster &cluster, Report &report)
{
    const AwsCluster *builder = cluster.vpc ? builderOf(*cluster.vpc) : nullptr;
    if (!builder || builder == &cluster || !isBuiltAsShown(cluster))
        return;
    report.error(
        {cluster, keys::vpc},
        Tr::tr(
            "CAPA creates VPC %1 for cluster %2, and would create another for %3. Clusters can share only a VPC that has an id.")
            .arg(cluster.vpc->name.text, builder->name.text, cluster.name.text));
}

} // namespace

QList<Rule> awsSubnetRules()
{
    return {
        {"aws-zone",
         Severity::Error,
         Tr::tr("The zone of a subnet or a machine group is not one of its region's."),
         {checkZonesOfSubnet, checkZoneOfMachines}},
        {"capa-edge-subnet",
         Severity::Error,
         Tr::tr("A cluster's subnet in a local or a Wavelength zone does not name its parent zone."),
         {checkParentZone}},
        {"capa-public-subnet",
         Severity::Error,
         Tr::tr(
             "A VPC that CAPA creates has no public subnet. A warning for an internet-facing API server in an "
             "existing VPC without one."),
         {checkHasPublicSubnet, checkLoadBalancerSubnets}},
        {"capa-zone-without-public-subnet",
         Severity::Error,
         Tr::tr("A private subnet that CAPA creates has no public subnet in its zone for the NAT gateway."),
         {checkZonesHaveNat}},
        {"capa-subnet-name",
         Severity::Warning,
         Tr::tr("The name of a subnet that CAPA creates starts with “subnet-”, as an id does."),
         {checkNewSubnetName}},
        {"capa-existing-vpc",
         Severity::Error,
         Tr::tr(
             "A cluster in an existing VPC lists no subnet. A warning for a new subnet in an existing VPC, or "
             "an existing subnet in a new one."),
         {checkSubnetsOfExistingVpc, checkNothingExistsInNewVpc}},
        {"capa-vpc-shared",
         Severity::Error,
         Tr::tr("Two clusters name one VPC that CAPA is to create."),
         {checkVpcHasOneBuilder}},
    };
}

} // namespace netloom::rules
