// Drawing AKS clusters and their node pools.

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/gestures.h"

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

constexpr int clusterRangeLength = 16;

const QString natOutbound = QStringLiteral("userAssignedNATGateway");
const QString routedOutbound = QStringLiteral("userDefinedRouting");

/// `moved` is a pool whose present subnet does not count.
Status checkServesCluster(const Subnet &subnet, const AksCluster &cluster, const NodePool *moved = nullptr)
{
    for (const NodePool *pool : cluster.pools) {
        if (pool != moved && pool->subnet && pool->subnet->vnet != subnet.vnet) {
            return Error::refused(
                Tr::tr("The other pools of “%1” are in another network, and all must share one.")
                    .arg(cluster.name.text));
        }
    }
    if (!subnet.isOpaque() && cluster.outboundType.is(natOutbound) && !subnet.natGateway.isGiven) {
        return Error::refused(
            Tr::tr("“%1” reaches the internet through a NAT gateway. Attach one to “%2” first.")
                .arg(cluster.name.text, subnet.name.text));
    }
    if (!subnet.isOpaque() && cluster.outboundType.is(routedOutbound) && !subnet.routeTable.isGiven) {
        return Error::refused(
            Tr::tr("“%1” reaches the internet through a route table. Attach one to “%2” first.")
                .arg(cluster.name.text, subnet.name.text));
    }
    if (cluster.defaultSubnet && cluster.defaultSubnet->vnet != subnet.vnet)
        return Error::refused(
            Tr::tr("“%1” is not in the network of “%2”.").arg(subnet.name.text, cluster.name.text));
    return checkTakesNodes(subnet);
}

/// The outbound type that agrees with how the subnet already reaches the internet. Unset for the default.
Value outboundTypeFor(const Subnet &subnet)
{
    const Route *route = subnet.routeTable ? subnet.routeTable->defaultRoute() : nullptr;
    if (route && (route->nextHop.is(u"VirtualAppliance") || route->nextHop.is(u"VirtualNetworkGateway")))
        return routedOutbound;
    return subnet.natGateway.isGiven ? Value(natOutbound) : Value();
}

/// The cluster that is already in the subnet, or else in its vnet, or else in no network yet.
const AksCluster *clusterFor(const Network &network, const Subnet &subnet)
{
    QList<const AksCluster *> candidates;
    for (const NodePool *pool : subnet.usersOfType<NodePool>())
        candidates << pool->cluster;
    if (subnet.vnet)
        candidates << planning::clustersIn(*subnet.vnet);
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        if (cluster->pools.isEmpty())
            candidates << cluster;
    }
    candidates.removeAll(nullptr);
    return candidates.value(0);
}

/// An unused subnet of the design that is named for nodes, and may have the routes that they are meant to
/// take.
const Subnet *idleNodeSubnetOf(const Vnet &vnet)
{
    const auto found = std::ranges::find_if(vnet.subnets, [](const Subnet *subnet) {
        const auto occupies = [](const Element *user) { return !user->as<Grant>(); };
        return subnet->isDesigned() && subnet->name.text.contains("node", Qt::CaseInsensitive)
               && subnet->children.isEmpty() && std::ranges::none_of(subnet->users, occupies)
               && checkTakesNodes(*subnet);
    });
    return found == vnet.subnets.end() ? nullptr : *found;
}

/// A pool need not name the subnet of its AzureManagedControlPlane.
Value subnetValueFor(const AksCluster *cluster, const Subnet &subnet)
{
    const bool isDefault =
        cluster && cluster->isManagedControlPlane && cluster->defaultSubnet.target == &subnet;
    return isDefault ? Value() : referenceTo(subnet);
}

} // namespace

const Subnet *nodeSubnetAt(const Element *target)
{
    const Subnet *subnet = around<Subnet>(target);
    const Vnet *vnet = around<Vnet>(target);
    return subnet || !vnet ? subnet : idleNodeSubnetOf(*vnet);
}

Result<ClusterRanges> nextClusterRanges(const Network &network)
{
    const auto nextRange = [&](const net::PrefixSet &taken) {
        return planning::nextClusterRange(network, taken, net::Family::IPv4, clusterRangeLength);
    };
    const std::optional<net::Prefix> services = nextRange({});
    const std::optional<net::Prefix> pods = services ? nextRange({*services}) : std::nullopt;
    if (!pods)
        return Error::refused(Tr::tr("The design leaves no private ranges free for services and pods."));
    return ClusterRanges{*services, *pods};
}

Status checkTakesNodes(const Subnet &subnet)
{
    if (azure::isSpecialSubnetName(subnet.name.text))
        return Error::refused(
            Tr::tr("Azure keeps %1 for its own service, so it takes no nodes.").arg(subnet.name.text));
    if (!subnet.delegations.isEmpty()) {
        return Error::refused(Tr::tr("“%1” is delegated to %2, so it takes no nodes.")
                                  .arg(subnet.name.text, subnet.delegations.first().text));
    }
    for (const net::Prefix &range : prefixesOf(subnet.ranges)) {
        if (range.isIPv4() && range.length() > smallestNodeSubnetLength) {
            return Error::refused(Tr::tr("“%1” is too small for a node pool, which needs a /%2 or larger.")
                                      .arg(subnet.name.text, QString::number(smallestNodeSubnetLength)));
        }
    }
    return {};
}

Result<Addition> addCluster(Draft &draft)
{
    const Subnet *subnet = nodeSubnetAt(draft.target());
    const Vnet *vnet = around<Vnet>(draft.target());
    Value nodeSubnet;
    if (subnet) {
        if (const Status takes = checkTakesNodes(*subnet); !takes)
            return takes.error();
        nodeSubnet = referenceTo(*subnet);
    } else if (vnet) {
        const Result<ResourceId> carved =
            carveSubnet(draft, *vnet, "nodes", planning::usualSubnetLength, smallestNodeSubnetLength);
        if (!carved)
            return carved.error();
        nodeSubnet = *carved;
    } else {
        return Error::refused(Tr::tr("A cluster goes in a subnet or a virtual network."));
    }

    const Result<ClusterRanges> ranges = nextClusterRanges(draft.network());
    if (!ranges)
        return ranges.error();

    const ResourceId id =
        draft.addBeside(vnet, kinds::aksCluster(), kinds::aksCluster().suggestedName,
                        {{keys::networkPlugin, "azure"},
                         {keys::networkPluginMode, "overlay"},
                         {keys::serviceRange, ranges->services.toString()},
                         {keys::dnsServiceIp, planning::dnsAddressIn(ranges->services).toString()},
                         {keys::podRange, ranges->pods.toString()}});
    if (subnet)
        draft.design().set(id, keys::outboundType, outboundTypeFor(*subnet));
    draft.design().add(kinds::nodePool(), id,
                       {{keys::name, "system"}, {keys::mode, "System"}, {keys::subnet, nodeSubnet}});
    if (const Status granted = grantAccess(draft, id); !granted)
        return granted.error();
    return draft.finish(Tr::tr("Add AKS cluster"), id);
}

Result<Addition> addPool(Draft &draft)
{
    const Subnet *subnet = around<Subnet>(draft.target());
    const AksCluster *cluster = around<AksCluster>(draft.target());
    if (!cluster && subnet)
        cluster = clusterFor(draft.network(), *subnet);
    if (!cluster) {
        return Error::refused(subnet
                                  ? Tr::tr("This network has no cluster yet. Add an AKS cluster first.")
                                  : Tr::tr("A node pool goes in a cluster, or in a subnet of its network."));
    }
    if (subnet) {
        if (const Status serves = checkServesCluster(*subnet, *cluster); !serves)
            return serves.error();
    }

    const bool hasSystemPool =
        std::ranges::any_of(cluster->pools, [](const NodePool *pool) { return pool->mode.is(u"System"); });
    const bool isSystem = !hasSystemPool && cluster->isDesigned();
    const ResourceId id = draft.addChild(*cluster, kinds::nodePool(),
                                         isSystem ? QString("system") : kinds::nodePool().suggestedName, {});
    Design &design = draft.design();
    if (isSystem)
        design.set(id, keys::mode, "System");
    if (const NodePool *model = cluster->pools.value(0); model && !model->isOpaque()) {
        design.set(id, keys::subnet, model->resource->typedValues().value(keys::subnet));
        design.set(id, keys::podSubnet, model->resource->value(keys::podSubnet));
    }
    if (subnet)
        design.set(id, keys::subnet, subnetValueFor(cluster, *subnet));
    extendGrants(draft, *cluster);
    return draft.finish(Tr::tr("Add node pool to “%1”").arg(cluster->name.text), id);
}

Result<Addition> movePool(Draft &draft, const NodePool &pool, const Subnet &subnet)
{
    if (pool.subnet.target == &subnet)
        return Error::refused(Tr::tr("“%1” is already in “%2”.").arg(pool.name.text, subnet.name.text));
    const Status serves =
        pool.cluster ? checkServesCluster(subnet, *pool.cluster, &pool) : checkTakesNodes(subnet);
    for (const Status &status : {checkIsOurs(pool), serves}) {
        if (!status)
            return status.error();
    }
    draft.design().set(pool.id, keys::subnet, subnetValueFor(pool.cluster, subnet));
    if (pool.cluster)
        extendGrants(draft, *pool.cluster);
    return draft.finish(Tr::tr("Move “%1” to “%2”").arg(pool.name.text, subnet.name.text), pool.id);
}

void routeClustersThroughNat(Draft &draft, const Subnet &gainingGateway)
{
    const auto hasGateway = [&](const Ref<Subnet> &subnet) {
        return subnet && (subnet.target == &gainingGateway || subnet->natGateway.isGiven);
    };
    const auto isCovered = [&](const NodePool *pool) {
        return hasGateway(pool->subnet) && (!pool->podSubnet.isGiven || hasGateway(pool->podSubnet));
    };
    for (const NodePool *pool : gainingGateway.usersOfType<NodePool>()) {
        const AksCluster *cluster = pool->cluster;
        if (cluster && cluster->isDesigned() && cluster->outboundType.isDefault
            && std::ranges::all_of(cluster->pools, isCovered))
            draft.design().set(cluster->id, keys::outboundType, natOutbound);
    }
}

void routeClustersThrough(Draft &draft, const RouteTable &table)
{
    const auto usesTable = [&](const NodePool *pool) {
        return pool->subnet && pool->subnet->routeTable.target == &table;
    };
    for (const AksCluster *cluster : draft.network().all<AksCluster>()) {
        if (cluster->isDesigned() && cluster->outboundType.isDefault && !cluster->pools.isEmpty()
            && std::ranges::all_of(cluster->pools, usesTable))
            draft.design().set(cluster->id, keys::outboundType, routedOutbound);
    }
}

} // namespace netloom::operations::drawing
