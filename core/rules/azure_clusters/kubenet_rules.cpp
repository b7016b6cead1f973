// AKS clusters with kubenet, which keeps a route for each node in its subnets' route table.

#include "core/analysis/address_planning.h"
#include "core/analysis/capacity.h"
#include "core/analysis/cluster_flows.h"
#include "core/analysis/route_entry.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/outbound_fixes.h"
#include "core/rules/azure_clusters/cluster_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

constexpr quint64 mostKubenetNodes = 400;

/// None for a cluster with another plugin.
QList<const Subnet *> kubenetSubnetsOf(const AksCluster &cluster)
{
    return cluster.networkPlugin.is(u"kubenet") ? flows::nodeSubnetsOf(cluster) : QList<const Subnet *>();
}

Remedy leaveKubenet(const AksCluster &cluster, Impact impact)
{
    return Remedy(Tr::tr("Use Azure CNI overlay"), impact)
        .set(cluster, keys::networkPlugin, "azure")
        .set(cluster, keys::networkPluginMode, "overlay");
}

void checkKubenetRetirement(const AksCluster &cluster, Report &report)
{
    if (!cluster.networkPlugin.is(u"kubenet"))
        return;
    const Place place{cluster, keys::networkPlugin};
    if (const quint64 peak = capacity::nodesOf(cluster).peak; peak > mostKubenetNodes) {
        report
            .warning(place,
                     Tr::tr("Cluster %1 may grow to %2 nodes, but kubenet stops at 400, and ends on 31 "
                            "March 2028.")
                         .arg(cluster.name.text, QString::number(peak)))
            .offer(leaveKubenet(cluster, Impact::Disruptive));
    } else {
        report
            .note(place,
                  Tr::tr("Cluster %1 uses kubenet, which ends on 31 March 2028.").arg(cluster.name.text))
            .offer(leaveKubenet(cluster, Impact::NeedsChoice));
    }
}

/// Gives all the cluster's node subnets one new table, with the routes of `model` if there is one.
Remedy giveOwnTable(const Network &network, const AksCluster &cluster, const RouteTable *model)
{
    const QList<const Subnet *> subnets = kubenetSubnetsOf(cluster);
    const Vnet *vnet = subnets.constFirst()->vnet;
    if (!vnet || vnet->isOpaque() || vnet->location.isEmpty() || (model && !model->isDesigned()))
        return {};
    QList<FieldValues> routes;
    for (const Route *route : model ? model->routes : QList<const Route *>()) {
        FieldValues values;
        for (const QString &key : {keys::name, keys::to, keys::nextHop, keys::via}) {
            if (route->isGiven(key))
                values.insert(key, typedValue(*route, key));
        }
        routes << values;
    }
    Remedy remedy(Tr::tr("Give %1 a route table of its own").arg(cluster.name.text), Impact::Disruptive);
    remedy.createFor(QList<const Element *>(subnets.begin(), subnets.end()), keys::routeTable,
                     newRouteTable(*vnet, routes));
    if (model && model->isGiven(keys::disableBgpPropagation)) {
        remedy.edit(
            *subnets.first(), [id = subnets.first()->id,
                               value = typedValue(*model, keys::disableBgpPropagation)](Design design) {
                design.set(design[id].value(keys::routeTable).link(), keys::disableBgpPropagation, value);
                return design;
            });
    }
    return letKubenetUseTable(remedy, network, cluster);
}

/// Moves the cluster's pools to a subnet like the one that they share, which then gets its own table.
Remedy giveOwnSubnet(const Network &network, const AksCluster &cluster, const Subnet &shared)
{
    if (!shared.isDesigned() || !shared.vnet || shared.ranges.size() != 1 || !areAllKnown(shared.ranges)
        || kubenetSubnetsOf(cluster).size() != 1)
        return {};
    const net::Prefix old = *shared.ranges.first().value;
    const std::optional<net::Prefix> block =
        planning::freeSpace(*shared.vnet).firstBlock(old.family(), old.length());
    if (!block)
        return {};
    FieldValues values{{keys::addresses, Value::textList({block->toString()})}};
    for (const QString &key :
         {keys::routeTable, keys::securityGroup, keys::natGateway, keys::serviceEndpoints}) {
        if (shared.isGiven(key))
            values.insert(key, typedValue(shared, key));
    }
    const auto addTable = [id = cluster.id, variables = network.variables()](const Design &design) {
        const Network edited = resolve(design, variables);
        const AksCluster &moved = *edited.findAs<AksCluster>(id);
        const RouteTable *model = kubenetSubnetsOf(moved).constFirst()->routeTable.target;
        return giveOwnTable(edited, moved, model).toFix().edit(design);
    };
    return Remedy(Tr::tr("Move %1 to a new subnet, %2").arg(cluster.name.text, block->toString()),
                  Impact::Disruptive)
        .onlyIf(giveOwnTable(network, cluster, shared.routeTable.target).isPossible())
        .createFor(QList<const Element *>(cluster.pools.begin(), cluster.pools.end()), keys::subnet,
                   newChild(*shared.vnet, kinds::subnet(), cluster.resource->name(), values))
        .edit(cluster, addTable);
}

void reportSharing(const AksCluster &cluster, const AksCluster &other, const Subnet &subnet,
                   bool sharesSubnet, Report &report)
{
    const QString message =
        sharesSubnet
            ? Tr::tr("Kubenet clusters %1 and %2 share subnet %3, so each overwrites the other's "
                     "routes and pods lose each other at random.")
                  .arg(other.name.text, cluster.name.text, subnet.name.text)
            : Tr::tr("Kubenet clusters %1 and %2 share route table %3, so each overwrites the other's "
                     "routes and pods lose each other at random.")
                  .arg(other.name.text, cluster.name.text, subnet.routeTable->name.text);
    report.error({cluster, keys::networkPlugin}, message).search([&] {
        return Remedies{sharesSubnet ? giveOwnSubnet(report.network(), cluster, subnet)
                                     : giveOwnTable(report.network(), cluster, subnet.routeTable.target),
                        leaveKubenet(cluster, Impact::NeedsChoice)};
    });
}

void checkKubenetSharing(const Network &network, Report &report)
{
    QHash<const Element *, const AksCluster *> owners;
    for (const AksCluster *cluster : existingFirst(network.all<AksCluster>())) {
        const QList<const Subnet *> subnets = kubenetSubnetsOf(*cluster);
        for (const Subnet *subnet : subnets) {
            if (const AksCluster *other = owners.value(subnet, owners.value(subnet->routeTable.target))) {
                reportSharing(*cluster, *other, *subnet, owners.contains(subnet), report);
                break;
            }
        }
        for (const Subnet *subnet : subnets) {
            owners.insert(subnet, cluster);
            if (subnet->routeTable)
                owners.insert(subnet->routeTable.target, cluster);
        }
    }
}

void checkKubenetHasOneTable(const AksCluster &cluster, Report &report)
{
    const QList<const Subnet *> subnets = existingFirst(kubenetSubnetsOf(cluster));
    const auto first =
        std::ranges::find_if(subnets, [](const Subnet *subnet) { return bool(subnet->routeTable); });
    if (first == subnets.end())
        return;
    const RouteTable &table = *(*first)->routeTable;
    for (const Subnet *subnet : subnets) {
        const Ref<RouteTable> &own = subnet->routeTable;
        if (own ? own.target == &table || !areDistinct(*own, table) : routing::hasUndrawnRoutes(*subnet))
            continue;
        report
            .error(
                {*subnet, keys::routeTable},
                Tr::tr(
                    "Subnet %1 does not have route table %2, as subnet %3 does. AKS needs one table on all "
                    "the subnets of kubenet cluster %4.")
                    .arg(subnet->name.text, table.name.text, (*first)->name.text, cluster.name.text))
            .offer(Remedy(Tr::tr("Attach %1").arg(table.name.text),
                          own && !own->routes.isEmpty() ? Impact::NeedsChoice : Impact::Disruptive)
                       .set(*subnet, keys::routeTable, referenceTo(table))
                       .onlyIf(canRefer(*subnet, table)));
    }
}

bool namesRouteTable(const Subnet *subnet)
{
    return subnet->routeTable.isGiven;
}

void checkKubenetTableIsDrawn(const AksCluster &cluster, Report &report)
{
    const QList<const Subnet *> subnets = kubenetSubnetsOf(cluster);
    const auto designed = std::ranges::find_if(subnets, &Subnet::isDesigned);
    // AzureManagedControlPlane has no field for a table.
    if (designed == subnets.end() || standsInCapzObject(**designed)
        || std::ranges::any_of(subnets, namesRouteTable))
        return;
    const Place place{**designed, keys::routeTable};
    report
        .warning(place,
                 Tr::tr("Subnet %1 names no route table. AKS attaches its own for kubenet cluster %2, and "
                        "the next write of the subnet detaches it, which cuts the pods off.")
                     .arg((*designed)->name.text, cluster.name.text))
        .search([&] { return Remedies{giveOwnTable(report.network(), cluster, nullptr)}; })
        .settle(place);
}

void checkKubenetIdentity(const AksCluster &cluster, Report &report)
{
    if (!cluster.isDesigned() || !cluster.identityType.is(u"SystemAssigned")
        || std::ranges::none_of(kubenetSubnetsOf(cluster), namesRouteTable))
        return;
    report
        .error({cluster, keys::identity},
               Tr::tr("Kubenet cluster %1 writes to your own route table, which AKS refuses with a "
                      "system-assigned identity.")
                   .arg(cluster.name.text))
        .search([&] { return Remedies{identityFix(cluster, Impact::Disruptive)}; });
}

} // namespace

QList<Rule> kubenetRules()
{
    return {
        {"aks-kubenet-retirement",
         Severity::Warning,
         Tr::tr("A cluster uses kubenet, which ends in March 2028. A note, unless it passes 400 nodes."),
         {checkKubenetRetirement}},
        {"aks-kubenet-shared",
         Severity::Error,
         Tr::tr("Two kubenet clusters share a subnet or a route table."),
         {checkKubenetSharing}},
        {"aks-kubenet-tables",
         Severity::Error,
         Tr::tr("The subnets of a kubenet cluster do not all have the same route table."),
         {checkKubenetHasOneTable}},
        {"aks-kubenet-table-detached",
         Severity::Warning,
         Tr::tr("A kubenet subnet names no route table, so writing it detaches the one that AKS attached."),
         {checkKubenetTableIsDrawn}},
        {"aks-kubenet-identity",
         Severity::Error,
         Tr::tr("A kubenet cluster has your own route table and a system-assigned identity."),
         {checkKubenetIdentity}},
    };
}

} // namespace netloom::rules
