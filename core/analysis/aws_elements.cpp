#include "core/analysis/aws_elements.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/aws_zones.h"
#include "core/analysis/capa_defaults.h"
#include "core/analysis/typed_design.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom {
namespace {

bool includesIPv6(const QList<Range> &ranges)
{
    return std::ranges::any_of(ranges, [](const Range &range) {
        return range.value ? !range.value->isIPv4() : range.isSymbolic && isIPv6Range(range.text, {});
    });
}

} // namespace

Text zoneOf(const Element &element, const QString &key)
{
    Text zone = element.text(key);
    if (aws::isZoneLetter(zone.text)) {
        zone.text = aws::fullZoneName(element.location.text, zone.text);
        zone.isSymbolic = !element.location.isKnown();
    }
    return zone;
}

QList<const AwsCluster *> Vpc::clusters() const
{
    return usersOfType<AwsCluster>();
}

bool Vpc::isManaged() const
{
    return isDesigned() && !isGiven(keys::cloudId) && !clusters().isEmpty();
}

QList<const VpcPeering *> Vpc::peerings() const
{
    QList<const VpcPeering *> found = only<VpcPeering>(children);
    for (const VpcPeering *peering : usersOfType<VpcPeering>()) {
        if (peering->vpc != this)
            found << peering;
    }
    return found;
}

const VpcPeering *Vpc::peeringWith(const Vpc &other) const
{
    const QList<const VpcPeering *> all = peerings();
    const auto found =
        std::ranges::find(all, &other, [this](const VpcPeering *peering) { return peering->across(this); });
    return found == all.end() ? nullptr : *found;
}

void Vpc::readFields()
{
    cloudId = text(keys::cloudId);
    ranges = Element::ranges(keys::addresses);
    takesRangesFromPool = resource && capa::takesBlockFromPool(resource->values);
    hasIPv6 = boolean(keys::ipv6).value == true || includesIPv6(ranges);
    subnets = only<AwsSubnet>(children);
    routeTables = only<AwsRouteTable>(children);
    internetGateways = only<InternetGateway>(children);
    natGateways = only<AwsNatGateway>(children);
    securityGroups = only<AwsSecurityGroup>(children);
}

const AwsRouteTable *AwsSubnet::effectiveRouteTable() const
{
    if (routeTable.isGiven || !vpc)
        return routeTable.target;
    const auto main = std::ranges::find_if(vpc->routeTables, &AwsRouteTable::isMain);
    return main == vpc->routeTables.end() ? nullptr : *main;
}

void AwsSubnet::readFields()
{
    vpc = parentAs<Vpc>();
    cloudId = text(keys::cloudId);
    ranges = Element::ranges(keys::addresses);
    takesRangesFromPool = ranges.isEmpty() && isImplied();
    zone = zoneOf(*this, keys::zone);
    parentZone = zoneOf(*this, keys::parentZone);
    isAtEdge = aws::isEdgeZone(zone.text, isGiven(keys::zoneType) ? text(keys::zoneType).text : QString());
    hasIPv6 = boolean(keys::ipv6).value == true || includesIPv6(ranges);
    isPublic = boolean(keys::isPublic);
    routeTable = ref<AwsRouteTable>(keys::routeTable);
}

const Vpc *VpcPeering::across(const Vpc *end) const
{
    if (end == vpc)
        return remote.target;
    return end == remote.target ? vpc : nullptr;
}

void VpcPeering::readFields()
{
    vpc = parentAs<Vpc>();
    remote = ref<Vpc>(keys::remote);
}

void AwsRouteTable::readFields()
{
    vpc = parentAs<Vpc>();
    isMain = boolean(keys::isMain).value == true;
    routes = only<AwsRoute>(children);
}

void AwsRoute::readFields()
{
    table = parentAs<AwsRouteTable>();
    destination = range(keys::to);
    peering = ref<VpcPeering>(keys::peering);
    natGateway = ref<AwsNatGateway>(keys::natGateway);
    internetGateway = ref<InternetGateway>(keys::internetGateway);
    otherTarget = text(keys::target);
}

void InternetGateway::readFields()
{
    vpc = parentAs<Vpc>();
    isEgressOnly = boolean(keys::egressOnly).value == true;
}

void AwsNatGateway::readFields()
{
    vpc = parentAs<Vpc>();
    subnet = ref<AwsSubnet>(keys::subnet);
}

void AwsSecurityGroup::readFields()
{
    vpc = parentAs<Vpc>();
    cloudId = text(keys::cloudId);
    cluster = ref<AwsCluster>(keys::cluster);
    groupRole = aws::groupRoleNamed(text(keys::role).text);
    rules = only<AwsSecurityRule>(children);
}

std::optional<net::PortSet> AwsTrafficRule::ports() const
{
    if (!hasPorts())
        return net::PortSet(0, net::highestPort);
    if (!fromPort.value || !toPort.value || *fromPort.value < 0 || *fromPort.value > *toPort.value
        || *toPort.value > net::highestPort)
        return std::nullopt;
    return net::PortSet(*fromPort.value, *toPort.value);
}

void AwsTrafficRule::readFields()
{
    protocol = text(keys::protocol);
    fromPort = integer(keys::fromPort);
    toPort = isGiven(keys::toPort) ? integer(keys::toPort) : fromPort;
}

void AwsSecurityRule::readFields()
{
    AwsTrafficRule::readFields();
    group = parentAs<AwsSecurityGroup>();
    isInbound = !text(keys::direction).is(u"Outbound");
    addresses = ranges(keys::addresses);
    groups = refs<AwsSecurityGroup>(keys::groups);
    roles = texts(keys::roles);
    isFromNatGateways = boolean(keys::fromNatGateways).value == true;
}

} // namespace netloom
