// Sending the egress of subnets through a firewall.
#include "core/analysis/address_spaces.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/analysis/surrounding_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/gestures.h"
#include "core/operations/intentions.h"
#include "core/operations/intentions/outbound.h"
#include "core/rules/remedy.h"

namespace netloom::operations {
namespace {

using intentions::Subnets;
using intentions::Work;

/// CAPZ gives the subnets of a cluster one route table.
Result<Subnets> withMachineMates(Subnets subnets)
{
    for (const Subnet *subnet : Subnets(subnets)) {
        for (const KubeadmCluster *cluster : kubeadm::clustersIn(*subnet)) {
            if (!cluster->isPrivate()) {
                return Error::refused(
                    Tr::tr(
                        "The replies of the public API server of “%1” would go to the firewall, and be lost. Make the API server private first.")
                        .arg(cluster->name.text));
            }
            intentions::appendNew(subnets, cluster->subnets());
        }
    }
    return subnets;
}

Status peerForForwarding(Work &work, ResourceId spokeId, ResourceId hubId)
{
    const Network network = work.network();
    drawing::Draft draft(network, nullptr);
    const auto &spoke = work.latest<Vnet>(spokeId);
    if (const auto &hub = work.latest<Vnet>(hubId); !spoke.peers().contains(&hub)) {
        if (const auto peered = work.take(drawing::peer(draft, spoke, hub)); !peered)
            return peered.error();
        work.say(Tr::tr("Peered “%1” with “%2”.").arg(spoke.name.text, hub.name.text));
    }
    rules::Remedy remedy({}, rules::Impact::Safe);
    for (const Peering *peering : work.latest<Vnet>(spokeId).peerings) {
        if (!peering->remote || peering->remote->id != hubId)
            continue;
        for (const Peering *direction : {peering, peering->reverse()}) {
            if (direction && direction->isDesigned() && direction->allowsForwardedTraffic.value == false)
                remedy.set(*direction, keys::allowForwardedTraffic, Value::boolean(true));
        }
    }
    return work.take(remedy, spoke);
}

/// A table that only the chosen subnets use: their own, or else a new one with the same routes.
ResourceId tableOfTheirOwn(Work &work, const Subnets &sharers)
{
    const Subnet &first = *sharers.first();
    const RouteTable *old = first.routeTable.target;
    if (old && old->usersOfType<Subnet>().size() == sharers.size())
        return old->id;

    const Network network = work.network();
    drawing::Draft draft(network, nullptr);
    const ResourceId id = draft.addBeside(network.find(first.id), kinds::routeTable(),
                                          drawing::nameAfter(*first.vnet, "egress"));
    if (old) {
        draft.design().set(id, keys::disableBgpPropagation,
                           rules::typedValue(*old, keys::disableBgpPropagation));
        for (const Route *route : old->routes) {
            FieldValues values;
            for (const QString &key : {keys::name, keys::to, keys::nextHop, keys::via}) {
                if (route->isGiven(key))
                    values.insert(key, route->resource->value(key));
            }
            draft.design().add(kinds::route(), id, values);
        }
    }
    for (const Subnet *subnet : sharers)
        draft.design().set(subnet->id, keys::routeTable, id);
    work.take(draft.design());
    work.say(Tr::tr("Added route table “%1”.").arg(draft.design()[id].name()));
    return id;
}

Status setDefaultRoute(Work &work, ResourceId tableId, const Appliance &firewall)
{
    const auto &table = work.latest<RouteTable>(tableId);
    const Value via = rules::typedValue(firewall, keys::address);
    rules::Remedy remedy({}, rules::Impact::Disruptive);
    const Route *present = table.defaultRoute();
    if (!present)
        return work.take(
            remedy.create(rules::newChild(table, kinds::route(), "default",
                                          {{keys::to, spaces::allIPv4().toString()}, {keys::via, via}})),
            table);
    if (!present->nextHop.is(u"VirtualAppliance"))
        remedy.set(*present, keys::nextHop, "VirtualAppliance");
    return work.take(remedy.set(*present, keys::via, via), *present);
}

Status routeThroughFirewall(Work &work, Subnets subnets, const Appliance &firewall)
{
    subnets.removeIf([&](const Subnet *subnet) {
        const Route *route = intentions::wayOutOf(*subnet);
        return route && route->nextHop.is(u"VirtualAppliance")
               && route->via.text == firewall.privateAddress.text;
    });
    while (!subnets.isEmpty()) {
        const Subnet &first = *subnets.first();
        const auto isSharer = [&](const Subnet *subnet) {
            return subnet->routeTable.target == first.routeTable.target
                   && (first.routeTable || subnet->vnet == first.vnet);
        };
        Subnets sharers = subnets;
        sharers.removeIf([&](const Subnet *subnet) { return !isSharer(subnet); });
        subnets.removeIf(isSharer);
        for (const Subnet *subnet : std::as_const(sharers)) {
            if (!subnet->isDesigned()
                || (subnet->routeTable.isGiven && (!subnet->routeTable || subnet->routeTable->isOpaque())))
                return Error::refused(
                    Tr::tr("The routes of “%1” are not this design's to change.").arg(subnet->name.text));
        }
        if (const Status routed = setDefaultRoute(work, tableOfTheirOwn(work, sharers), firewall); !routed)
            return routed.error();
    }
    return {};
}

/// The gateway stays in the design, as others may have put its address on their lists.
Status detachNatGateways(Work &work, const Subnets &subnets)
{
    for (const Subnet *subnet : subnets) {
        if (!subnet->natGateway || !subnet->isDesigned())
            continue;
        if (const auto detached = work.take(detach(work.network(), subnet->id, keys::natGateway)); !detached)
            return detached.error();
        work.say(Tr::tr("Detached NAT gateway “%1”, which the route would bypass.")
                     .arg(subnet->natGateway->name.text));
    }
    return {};
}

/// They would only hold public addresses that the route bypasses.
Status dropOutboundBalancers(Work &work, const Subnets &subnets)
{
    for (const Subnet *subnet : subnets) {
        for (const KubeadmCluster *cluster : kubeadm::clustersIn(work.latest<Subnet>(subnet->id))) {
            for (const QString &key : {keys::controlPlaneOutboundIps, keys::nodeOutboundIps}) {
                if (!cluster->isDesigned() || !cluster->isGiven(key))
                    continue;
                rules::Remedy remedy({}, rules::Impact::Disruptive);
                if (const Status dropped = work.take(remedy.set(*cluster, key, {}), *cluster); !dropped)
                    return dropped.error();
                work.say(
                    Tr::tr("Cluster “%1” no longer has an outbound load balancer.").arg(cluster->name.text));
            }
        }
    }
    return {};
}

Status connectToFirewall(Work &work, const Subnets &subnets, const Appliance &firewall)
{
    QList<const Vnet *> spokes;
    for (const Subnet *subnet : subnets)
        intentions::appendNew(spokes, {subnet->vnet});
    for (const Vnet *spoke : std::as_const(spokes)) {
        const ResourceId hub = firewall.subnet->vnet->id;
        if (const Status peered = spoke->id == hub ? Status() : peerForForwarding(work, spoke->id, hub);
            !peered)
            return peered.error();
    }
    return {};
}

} // namespace

Result<Addition> sendEgressThrough(const Network &network, ResourceId firewallId,
                                   const QList<ResourceId> &places)
{
    const Result<Subnets> subnets =
        withMachineMates(intentions::withClusterMates(leavingSubnets(network, places)));
    if (!subnets)
        return subnets.error();
    if (subnets->isEmpty())
        return intentions::noLeavingSubnetError();

    Work work(network);
    const bool isNew = network.findAs<Vnet>(firewallId) != nullptr;
    const Result<ResourceId> id =
        isNew ? work.take(add(network, kinds::appliance(), firewallId)) : firewallId;
    if (!id)
        return id.error();
    const auto *firewall = work.network().findAs<Appliance>(*id);
    if (!firewall || !firewall->subnet || !firewall->subnet->vnet || firewall->privateAddress.isEmpty())
        return Error::refused(Tr::tr("Choose a firewall that has a subnet and an address."));
    if (isNew)
        work.say(Tr::tr("Drew “%1” at %2. Netloom does not create the firewall itself.")
                     .arg(firewall->name.text, firewall->privateAddress.text));
    work.say(Tr::tr("Traffic from %1 now leaves through “%2”, whose rules must let it out.")
                 .arg(intentions::quotedNames(*subnets), firewall->name.text));

    Status status = connectToFirewall(work, *subnets, *firewall);
    if (status)
        status = routeThroughFirewall(work, *subnets, *firewall);
    if (status)
        status = detachNatGateways(work, *subnets);
    if (status)
        status = dropOutboundBalancers(work, *subnets);
    if (status)
        status = intentions::setOutboundType(work, *subnets, "userDefinedRouting");
    if (!status)
        return status.error();
    if (work.network().design() == network.design())
        return Error::refused(Tr::tr("That traffic already leaves through “%1”.").arg(firewall->name.text));
    work.mend({"aks-kubenet-identity"});
    return work.finish(Tr::tr("Send egress through “%1”").arg(firewall->name.text), firewall->id);
}

} // namespace netloom::operations
