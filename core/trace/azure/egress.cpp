#include "core/trace/azure/egress.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/cluster_places.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/trace/azure/route_wording.h"
#include "core/trace/question.h"
#include "core/trace/sentences.h"

#include <algorithm>

namespace netloom::trace {
namespace {

/// A source of public addresses.
struct Outlet
{
    Hop hop;
    /// What becomes of the protocols other than TCP and UDP, if that differs.
    std::optional<Hop> forOthers;
};

Hop egressHop(Verdict verdict, const Element &element, const QString &sentence)
{
    return Hop::of(Hop::Stage::Egress, verdict, &element, sentence.arg(element.name.text)).by(&element);
}

QStringList namesOf(const QList<Ref<PublicIp>> &ips, const QList<Ref<PublicIpPrefix>> &prefixes)
{
    QStringList names;
    for (const Ref<PublicIp> &ip : ips)
        names << (ip ? ip->name.text : QString());
    for (const Ref<PublicIpPrefix> &prefix : prefixes)
        names << (prefix ? prefix->name.text : QString());
    names.removeAll(QString());
    return names;
}

Outlet translatingOutlet(const Element &element, const QString &sentence, const QStringList &addresses)
{
    Hop hop = egressHop(Verdict::Reachable, element, sentence);
    if (!addresses.isEmpty()) {
        //: %1 is a sentence, and %2 is the names of public IPs.
        hop.message = Tr::tr("%1 Its public address comes from %2.").arg(hop.message, addresses.join(", "));
    }
    return {hop,
            egressHop(Verdict::Blocked, element, Tr::tr("The way out through %1 carries only TCP and UDP."))};
}

std::optional<Outlet> natOutlet(const Subnet &subnet, bool isIPv4)
{
    if (!subnet.natGateway.isGiven)
        return std::nullopt;
    if (!subnet.natGateway)
        return Outlet{egressHop(Verdict::Unknown, subnet,
                                Tr::tr("The NAT gateway that subnet %1 names is not in the design."))};
    const NatGateway &gateway = *subnet.natGateway;
    if (!isIPv4 && !gateway.hasIPv6Addresses)
        return std::nullopt;
    if (!isIPv4 || !gateway.publicIps.isEmpty() || !gateway.publicIpPrefixes.isEmpty()) {
        return translatingOutlet(gateway, Tr::tr("It leaves through NAT gateway %1."),
                                 isIPv4 ? namesOf(gateway.publicIps, gateway.publicIpPrefixes)
                                        : QStringList());
    }
    if (gateway.isDesigned() && !gateway.isPartial())
        return Outlet{
            egressHop(Verdict::Blocked, gateway, Tr::tr("NAT gateway %1 has no public IP to leave with."))};
    return Outlet{
        egressHop(Verdict::Unknown, gateway,
                  Tr::tr("It leaves through NAT gateway %1, if that has a public IP. None is drawn."))};
}

bool hasOwnPublicIps(const Element *element)
{
    if (const auto *pool = element->as<NodePool>())
        return pool->hasNodePublicIps.value == true;
    if (const auto *group = element->as<MachineGroup>())
        return group->hasPublicIps.value == true;
    const auto *bastion = element->as<Bastion>();
    return bastion && bastion->publicIp.isGiven;
}

/// The pools, groups or bastion that the spot is made of. A kubeadm control plane has no element.
QList<const Element *> machinesOf(const Spot &spot)
{
    const Element *cluster = spot.cluster();
    if (spot.element && spot.element != cluster)
        return {spot.element};
    QList<const Element *> found;
    for (const Element *user : spot.subnet->users) {
        if ((isWorkers(*user) || user->as<Bastion>()) && (!cluster || user->parent == cluster))
            found << user;
    }
    return found;
}

const Element *clusterAt(const Spot &spot)
{
    if (spot.element)
        return spot.cluster();
    const QList<const Element *> machines = machinesOf(spot);
    if (!machines.isEmpty())
        return isWorkers(*machines.first()) ? machines.first()->parent : nullptr;
    return kubeadm::clustersIn(*spot.subnet).value(0);
}

/// The one to name, if all the spot's machines have public IPs of their own.
const Element *publicMachinesOf(const Spot &spot)
{
    const QList<const Element *> machines = machinesOf(spot);
    return std::ranges::all_of(machines, hasOwnPublicIps) ? machines.value(0) : nullptr;
}

std::optional<Outlet> outletOf(const AksCluster &cluster)
{
    const Text &type = cluster.outboundType;
    if (type.isSymbolic || (type.isDefault && !cluster.isDesigned()))
        return Outlet{
            egressHop(Verdict::Unknown, cluster, Tr::tr("The outbound type of cluster %1 is not known."))};
    if (type.is(u"loadBalancer")) {
        return translatingOutlet(cluster, Tr::tr("It leaves through the load balancer of cluster %1."),
                                 namesOf(cluster.outboundIps, cluster.outboundIpPrefixes));
    }
    if (type.is(u"managedNATGateway"))
        return translatingOutlet(
            cluster, Tr::tr("It leaves through the NAT gateway that AKS makes for cluster %1."), {});
    return std::nullopt;
}

std::optional<Outlet> outletOf(const KubeadmCluster &cluster, const Spot &spot)
{
    const bool isControlPlane = spot.subnet == cluster.controlPlaneSubnet.target
                                && !(spot.element && spot.element->as<MachineGroup>());
    const Reading<int> &ips = isControlPlane ? cluster.controlPlaneOutboundIps : cluster.nodeOutboundIps;
    if (ips.isSymbolic)
        return Outlet{egressHop(Verdict::Unknown, cluster,
                                Tr::tr("Whether cluster %1 has an outbound load balancer is not known."))};
    if (ips.value > 0 || (isControlPlane && !cluster.isPrivate()))
        return translatingOutlet(cluster, Tr::tr("It leaves through the load balancer of cluster %1."), {});
    if (!isControlPlane || !spot.subnet->isDesigned())
        return std::nullopt;
    return Outlet{egressHop(
        Verdict::Blocked, cluster,
        Tr::tr(
            "The control plane of cluster %1 is behind an internal load balancer, and has no way out of its own."))};
}

Outlet defaultOutlet(const Subnet &subnet, bool isIPv4)
{
    const Reading<bool> &access = subnet.defaultOutboundAccess;
    const auto hop = [&](Verdict verdict, const QString &sentence) {
        return egressHop(verdict, subnet, sentence).by(&subnet, "defaultOutboundAccess");
    };
    if (!subnet.isDesigned() || !access.value)
        return {hop(Verdict::Unknown, Tr::tr("The design does not show what way out subnet %1 has."))};
    if (!*access.value) {
        return {hop(Verdict::Blocked,
                    Tr::tr("Subnet %1 has no NAT gateway, public IP, outbound load balancer or default "
                           "outbound access, so it has no public address to leave with."))};
    }
    const Hop unsure = hop(
        Verdict::Unknown,
        Tr::tr(
            "Subnet %1 has only default outbound access, which Azure promises for no more than TCP and UDP over IPv4."));
    if (!isIPv4)
        return {unsure};
    return {
        hop(Verdict::Reachable,
            Tr::tr(
                "It leaves subnet %1 by default outbound access, with an address that Azure picks and may change.")),
        unsure};
}

Outlet outletFor(const Spot &spot, bool isIPv4)
{
    if (const std::optional<Outlet> nat = natOutlet(*spot.subnet, isIPv4))
        return *nat;
    if (const Element *machines = isIPv4 ? publicMachinesOf(spot) : nullptr)
        return {egressHop(Verdict::Reachable, *machines, Tr::tr("It leaves with a public IP of %1's own."))};
    std::optional<Outlet> outlet;
    const Element *cluster = clusterAt(spot);
    if (const auto *managed = cluster ? cluster->as<AksCluster>() : nullptr) {
        const auto isIPv6 = [](const Text &family) { return family.is(u"IPv6"); };
        if (isIPv4 || std::ranges::any_of(managed->ipFamilies, isIPv6))
            outlet = outletOf(*managed);
    } else if (cluster && isIPv4) {
        outlet = outletOf(*cluster->as<KubeadmCluster>(), spot);
    }
    return outlet ? *outlet : defaultOutlet(*spot.subnet, isIPv4);
}

} // namespace

Streams leaveForInternet(const Stream &stream, const Spot &from)
{
    if (!stream.crossings.isEmpty()) {
        const Stream::Crossing &last = stream.crossings.constLast();
        const Element *at = last.place.element();
        return {stream.after(
            Hop::of(Hop::Stage::Egress, Verdict::Unknown, at,
                    Tr::tr("It leaves with a public address of appliance %1, which the design does not show.")
                        .arg(applianceName(last.place, last.address))))};
    }
    Outlet outlet = outletFor(from, stream.packets.destinations.overlaps(spaces::allIPv4()));
    Hop forOthers = outlet.forOthers.value_or(outlet.hop);
    if (stream.isDoubted) {
        outlet.hop.verdict = std::min(outlet.hop.verdict, Verdict::Unknown);
        forOthers.verdict = std::min(forOthers.verdict, Verdict::Unknown);
    }
    security::PacketSet carried = stream.packets;
    carried.protocols &= Protocol::Tcp | Protocol::Udp;
    return divided(stream, carried, outlet.hop, forOthers);
}

Hop entryFromInternet(const Spot &to)
{
    const auto hop = [&](Verdict verdict, const Element &element, const QString &sentence) {
        return Hop::of(Hop::Stage::Route, verdict, &element, sentence.arg(element.name.text)).by(&element);
    };
    if (to.type != Spot::Type::Machines)
        return hop(Verdict::Blocked, *to.holder(),
                   Tr::tr("Nothing leads from the internet to the private addresses of %1."));

    const Subnet &subnet = *to.subnet;
    const Element *cluster = clusterAt(to);
    const bool isApiServer = to.isApiServer();
    if (isApiServer && !to.isPublicApiServer)
        return Hop::of(Hop::Stage::Route, Verdict::Blocked, cluster,
                       sentences::privateApiServer(cluster->name.text))
            .by(cluster);
    if (cluster && cluster->as<AksCluster>()) {
        return hop(
            Verdict::Unknown, *cluster,
            Tr::tr(
                "It gets to the nodes of cluster %1 only if a Kubernetes service opens the port, which the design does not show."));
    }
    const Element *machines = publicMachinesOf(to);
    const bool isBastion = machines && machines->as<Bastion>();
    // Azure's own services, such as its firewall, need no group to be reached.
    const bool holdsService = azure::isSpecialSubnetName(subnet.name.text) || !subnet.delegations.isEmpty();
    if (!holdsService && !subnet.securityGroup.isGiven && subnet.isDesigned() && !subnet.isPartial()) {
        return hop(
            Verdict::Blocked, subnet,
            Tr::tr(
                "A public IP or load balancer admits nothing without a rule that allows it, and subnet %1 has no security group."));
    }
    if (isApiServer)
        return hop(Verdict::Reachable, *cluster,
                   Tr::tr("It comes in through the public load balancer of cluster %1."));
    if (machines && (to.element || !isBastion))
        return hop(Verdict::Reachable, *machines, Tr::tr("It comes in through a public IP of %1."));
    return hop(
        Verdict::Unknown, subnet,
        Tr::tr(
            "It gets to subnet %1 only through a public IP or load balancer, which the design does not show."));
}

} // namespace netloom::trace
