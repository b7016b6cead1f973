#include "core/trace/azure/spots.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/capacity.h"
#include "core/analysis/cluster_flows.h"
#include "core/analysis/cluster_places.h"
#include "core/analysis/service_tags.h"
#include "core/trace/azure/locating.h"

#include <algorithm>

namespace netloom::trace {
namespace {

const Element *clusterAround(const Element *element)
{
    if (element && isWorkers(*element))
        return element->parent;
    return element && (element->as<AksCluster>() || element->as<KubeadmCluster>()) ? element : nullptr;
}

QList<Spot> machinesIn(const QList<const Subnet *> &subnets, const Element *element)
{
    QList<Spot> spots;
    for (const Subnet *subnet : subnets) {
        if (subnet && areAllKnown(subnet->ranges))
            spots << Spot{Spot::Type::Machines, subnet, subnet->space(), element};
        else
            spots << Spot{Spot::Type::Unplaced, subnet, {}, element};
    }
    return spots.isEmpty() ? QList{Spot{.type = Spot::Type::Unplaced, .element = element}} : spots;
}

/// What stands at one address of a subnet. If that is not given, it could be any.
Spot oneAddressIn(const Subnet *subnet, const Element &element, Spot::Type type,
                  std::optional<net::Address> address)
{
    Spot spot = machinesIn({subnet}, &element).constFirst();
    if (subnet && address)
        return {type, subnet, {net::Prefix::single(*address)}, &element};
    if (spot.type != Spot::Type::Unplaced) {
        spot.type = type;
        spot.addresses = spot.addresses & net::PrefixSet{spaces::allIPv4()};
        spot.isVague = true;
    }
    return spot;
}

Spot spotOfEndpoint(const PrivateEndpoint &endpoint)
{
    return oneAddressIn(endpoint.subnet.target, endpoint, Spot::Type::PrivateEndpoint,
                        endpoint.fixedAddress.value);
}

/// Private endpoints have routes and a policy of their own, so a subnet's machines do not speak for them.
QList<Spot> allIn(const QList<const Subnet *> &subnets, bool withEndpoints)
{
    QList<Spot> spots = machinesIn(subnets, nullptr);
    for (const Subnet *subnet : withEndpoints ? subnets : QList<const Subnet *>()) {
        bool hasVagueOne = false;
        for (const PrivateEndpoint *endpoint : subnet->usersOfType<PrivateEndpoint>()) {
            if (endpoint->fixedAddress.value || !std::exchange(hasVagueOne, true))
                spots << spotOfEndpoint(*endpoint);
        }
    }
    return spots;
}

const Subnet *subnetOfPool(const Element &workers)
{
    const auto *pool = workers.as<NodePool>();
    return pool ? capacity::nodeSubnetOf(*pool) : subnetOfWorkers(workers);
}

QList<Spot> spotsOfResource(const Element &element, bool isDestination)
{
    if (const auto *subnet = element.as<Subnet>())
        return allIn({subnet}, isDestination);
    if (const auto *vnet = element.as<Vnet>())
        return vnet->subnets.isEmpty() ? machinesIn({}, vnet) : allIn(vnet->subnets, isDestination);
    if (const auto *endpoint = element.as<PrivateEndpoint>())
        return {spotOfEndpoint(*endpoint)};
    if (const auto *appliance = element.as<Appliance>())
        return {
            oneAddressIn(appliance->subnet, element, Spot::Type::Machines, appliance->privateAddress.value)};
    if (const auto *external = element.as<ExternalRange>()) {
        const Spot::Type type = areAllKnown(external->ranges) ? Spot::Type::Addresses : Spot::Type::Unplaced;
        return {Spot{type, nullptr, net::PrefixSet(prefixesOf(external->ranges)), external}};
    }
    if (const auto *bastion = element.as<Bastion>()) {
        QList<Spot> spots = machinesIn({bastion->subnet.target}, bastion);
        spots.first().openPorts = net::PortSet(443, 443);
        return spots;
    }
    return machinesIn(isWorkers(element) ? QList{subnetOfPool(element)} : nodeSubnetsIn(element), &element);
}

/// Whether the end is the nodes or pods of the cluster, or a subnet that holds its nodes.
bool isWithin(const End &end, const Element &cluster)
{
    if (end.type == End::Type::ApiServer || !end.element)
        return false;
    return clusterAround(end.element) == &cluster || nodeSubnetsIn(cluster).contains(end.element);
}

QList<Spot> spotsOfPods(const Element &cluster, const End &other, bool isDestination)
{
    const auto *managed = cluster.as<AksCluster>();
    const capacity::Mode mode = managed ? capacity::modeOf(*managed) : capacity::Mode::OwnCni;
    if (mode == capacity::Mode::PodSubnet)
        return machinesIn(flows::podSubnetsOf(*managed), &cluster);
    QList<Spot> spots = machinesIn(
        mode == capacity::Mode::Unknown ? QList<const Subnet *>() : nodeSubnetsIn(cluster), &cluster);
    if (mode == capacity::Mode::NodeSubnet)
        return spots;

    const bool keepsAddress =
        isDestination
        || (isWithin(other, cluster) && (other.type == End::Type::Pods || mode == capacity::Mode::Kubenet));
    const QList<Range> ranges = managed ? managed->podRanges() : cluster.as<KubeadmCluster>()->podRanges;
    for (Spot &spot : spots) {
        spot.isMasqueraded = !keepsAddress;
        if (keepsAddress && spot.type == Spot::Type::Machines) {
            spot.type = areAllKnown(ranges) ? Spot::Type::PodRange : Spot::Type::Unplaced;
            spot.addresses = net::PrefixSet(prefixesOf(ranges));
        }
    }
    return spots;
}

Spot spotOfApiServer(const AksCluster &cluster, const End &other, bool isDestination)
{
    const std::optional<bool> isPrivate = cluster.isPrivate.value;
    const std::optional<bool> isIntegrated = cluster.hasVnetIntegration.value;
    if (cluster.isPrivate.isSymbolic || cluster.hasVnetIntegration.isSymbolic)
        return {.type = Spot::Type::Unplaced, .element = &cluster};
    if (isIntegrated == true && (isPrivate == true || !isDestination || isWithin(other, cluster))) {
        Spot spot = machinesIn({cluster.apiServerSubnet.target}, &cluster).constFirst();
        spot.openPorts = net::PortSet(443, 443) | net::PortSet(4443, 4443) | net::PortSet(9988, 9988);
        return spot;
    }
    // Without VNet integration it reaches nodes and pods through a tunnel that they open.
    if (!isDestination)
        return {.type = Spot::Type::Unplaced, .element = &cluster};
    Spot spot = isPrivate == true ? oneAddressIn(flows::nodeSubnetsOf(cluster).value(0), cluster,
                                                 Spot::Type::PrivateEndpoint, std::nullopt)
                                  : somewhereInAzure(cluster);
    spot.element = &cluster;
    spot.isPublicApiServer = isPrivate != true;
    spot.openPorts = net::PortSet(443, 443);
    return spot;
}

Spot spotOfApiServer(const KubeadmCluster &cluster)
{
    Spot spot = machinesIn({cluster.controlPlaneSubnet.target}, &cluster).constFirst();
    if (cluster.apiServer.isSymbolic)
        spot.type = Spot::Type::Unplaced;
    spot.isPublicApiServer = !cluster.isPrivate();
    if (const std::optional<int> port = cluster.apiServerPort.value)
        spot.openPorts = net::PortSet(*port, *port);
    return spot;
}

Spot spotOfService(const QString &tag)
{
    const security::Endpoint endpoint =
        security::TagScope{.internet = {{}, spaces::publicSpace()}}.endpointOf(tag);
    return {Spot::Type::Service, nullptr, endpoint.possible, nullptr, endpoint.certain.isEmpty(), tag};
}

/// None for addresses, which are looked for from where the other end is.
QList<Spot> spotsOfNamed(const End &end, const End &other, bool isDestination)
{
    switch (end.type) {
    case End::Type::Resource:
        return spotsOfResource(*end.element, isDestination);
    case End::Type::Pods:
        return spotsOfPods(*end.element, other, isDestination);
    case End::Type::ApiServer:
        if (const auto *managed = end.element->as<AksCluster>())
            return {spotOfApiServer(*managed, other, isDestination)};
        return {spotOfApiServer(*end.element->as<KubeadmCluster>())};
    case End::Type::Service:
        return {spotOfService(end.service)};
    case End::Type::Internet:
        return {Spot{
            .type = Spot::Type::Internet, .addresses = spaces::publicSpace(), .tag = security::internetTag}};
    case End::Type::Addresses:
        break;
    }
    return {};
}

/// A vnet with public addresses hides their real owners.
void leaveOutOwnSpace(QList<Spot> &spots, const QList<Spot> &others)
{
    Spot &spot = spots.first();
    if (spot.tag.isEmpty())
        return;
    for (const Spot &other : others) {
        const Vnet *vnet = other.subnet ? other.subnet->vnet : nullptr;
        for (const Vnet *near : vnet ? vnet->peers() << vnet : QList<const Vnet *>()) {
            for (const net::Prefix &prefix : prefixesOf(near->ranges))
                spot.addresses.remove(prefix);
        }
    }
}

} // namespace

QString Spot::label() const
{
    if (holder())
        return holder()->label;
    if (type == Type::Internet || addresses.isEmpty())
        return End().text();
    return type == Type::Service ? End{.type = End::Type::Service, .service = tag}.text()
                                 : End::of(addresses.prefixes().constFirst()).text();
}

const Element *Spot::cluster() const
{
    return clusterAround(element);
}

Hop Spot::hop(Hop::Stage stage, Verdict verdict, const QString &message) const
{
    Hop result = Hop::of(stage, verdict, holder(), message);
    result.atLabel = label();
    return result;
}

Spots spotsOf(const Network &network, const End &from, const End &to)
{
    Spots spots{spotsOfNamed(from, to, false), spotsOfNamed(to, from, true)};
    if (spots.from.isEmpty())
        spots.from = locate(network, from.range, spots.to);
    if (spots.to.isEmpty())
        spots.to = locate(network, to.range, spots.from);
    if (from.type == End::Type::Addresses && spots.from.constFirst().type == Spot::Type::PodRange
        && spots.to.constFirst().type != Spot::Type::PodRange
        && spots.from.constLast().type == Spot::Type::PodRange)
        spots.from = spotsOfPods(*spots.from.constFirst().element, to, false);
    // No endpoint sends, so its address does not count against the range that it lies in.
    const auto isEndpoint = [](const Spot &spot) { return spot.type == Spot::Type::PrivateEndpoint; };
    if (!std::ranges::all_of(spots.from, isEndpoint))
        spots.from.removeIf(isEndpoint);
    leaveOutOwnSpace(spots.from, spots.to);
    leaveOutOwnSpace(spots.to, spots.from);
    return spots;
}

QList<const Subnet *> nodeSubnetsIn(const Element &cluster)
{
    const auto *managed = cluster.as<AksCluster>();
    return managed ? flows::nodeSubnetsOf(*managed) : cluster.as<KubeadmCluster>()->subnets();
}

Spot somewhereInAzure(const Element &element)
{
    return spotOfService(element.location.isKnown() ? QString("AzureCloud." + element.location.text)
                                                    : QString("AzureCloud"));
}

} // namespace netloom::trace
