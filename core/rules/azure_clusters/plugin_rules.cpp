// The network plugin of an AKS cluster, and what goes with it.

#include "core/analysis/address_planning.h"
#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/azure_clusters/capacity_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/general/naming.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

void checkKubenetOptions(const AksCluster &cluster, Report &report)
{
    if (!cluster.networkPlugin.is(u"kubenet"))
        return;
    const auto overlay = [&] {
        return Remedies{switchToOverlay(report.network(), cluster, Impact::Disruptive)};
    };
    const auto refuseSetting = [&](const QString &key) {
        report
            .error({cluster, key}, Tr::tr("Cluster %1 uses kubenet, with which AKS refuses “%2: %3”.")
                                       .arg(cluster.name.text, key, cluster.text(key).text))
            .search(overlay);
    };
    if (cluster.networkPluginMode.is(u"overlay"))
        refuseSetting(keys::networkPluginMode);
    else if (cluster.networkDataplane.is(u"cilium"))
        refuseSetting(keys::networkDataplane);
    else if (cluster.networkPolicy.is(u"azure"))
        refuseSetting(keys::networkPolicy);
    for (const NodePool *pool : cluster.pools) {
        if (pool->osType.is(u"Windows")) {
            report
                .error({*pool, keys::osType},
                       Tr::tr("Cluster %1 uses kubenet, which cannot run Windows pool %2.")
                           .arg(cluster.name.text, pool->name.text))
                .search(overlay);
        }
    }
}

void checkNetworkPolicy(const AksCluster &cluster, Report &report)
{
    const Text &policy = cluster.networkPolicy;
    const Text &dataplane = cluster.networkDataplane;
    if (!policy.isKnown() || policy.is(u"none"))
        return;
    if (cluster.networkPlugin.is(u"none")) {
        report
            .error({cluster, keys::networkPolicy},
                   Tr::tr("Cluster %1 brings its own network plugin, so AKS refuses the network policy %2.")
                       .arg(cluster.name.text, policy.text))
            .offer(Remedy(Tr::tr("Remove the network policy"), Impact::Safe)
                       .set(cluster, keys::networkPolicy, {}));
    } else if (policy.is(u"cilium") && cluster.isDesigned()
               && (dataplane.isEmpty() || dataplane.is(u"azure"))) {
        report
            .warning({cluster, keys::networkPolicy},
                     Tr::tr("The network policy of cluster %1 is cilium, which needs the Cilium data plane.")
                         .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Use the Cilium data plane"), Impact::Disruptive)
                       .set(cluster, keys::networkDataplane, "cilium")
                       .onlyIf(!cluster.networkPlugin.is(u"kubenet")));
    }
}

void checkPodSubnetIsUsed(const NodePool &pool, Report &report)
{
    if (!pool.podSubnet.isGiven || !capacity::usesPodRange(capacity::modeOf(pool)))
        return;
    report
        .warning(
            {pool, keys::podSubnet},
            Tr::tr("Pool %1 names a pod subnet, but with overlay or kubenet pods take their addresses from "
                   "the pod range.")
                .arg(pool.name.text))
        .offer(Remedy(Tr::tr("Remove the pod subnet from the pool"), Impact::Disruptive)
                   .set(pool, keys::podSubnet, {}));
}

bool isDualStack(const AksCluster &cluster)
{
    return std::ranges::any_of(cluster.ipFamilies, [](const Text &family) { return family.is(u"IPv6"); });
}

Remedy addIPv6Block(const Network &network, const Subnet &subnet)
{
    if (!subnet.vnet || !areAllKnown(subnet.vnet->ranges))
        return {};
    std::optional<net::Prefix> block =
        SubnetRoom(subnet, subnet.ranges.size()).freeBlock(net::Family::IPv6, planning::ipv6SubnetLength);
    std::optional<net::Prefix> space;
    if (!block) {
        net::PrefixSet taken;
        for (const AksCluster *cluster : network.all<AksCluster>())
            taken = taken | net::PrefixSet(prefixesOf(cluster->podRanges() + cluster->serviceRanges()));
        space = planning::nextClusterRange(network, taken, net::Family::IPv6, 56);
        if (!space)
            return {};
        block = net::Prefix(space->first(), planning::ipv6SubnetLength);
    }
    Remedy remedy(Tr::tr("Add %1").arg(block->toString()), Impact::Disruptive);
    if (space)
        remedy.append(*subnet.vnet, keys::addresses, space->toString());
    return remedy.append(subnet, keys::addresses, block->toString());
}

bool lacksIPv6DefaultRoute(const RouteTable &table)
{
    const auto mayBeIt = [](const Route *route) {
        return route->destination.isSymbolic || route->destination.value == net::Prefix::literal(u"::/0");
    };
    return table.isDesigned() && std::ranges::none_of(table.routes, mayBeIt);
}

void checkDualStackSubnet(const Subnet &subnet, Report &report)
{
    const QList<const NodePool *> pools = subnet.usersOfType<NodePool>();
    const auto pool = std::ranges::find_if(pools, [&](const NodePool *user) {
        return user->subnet.target == &subnet && user->cluster && isDualStack(*user->cluster);
    });
    if (pool == pools.end())
        return;
    const AksCluster &cluster = *(*pool)->cluster;
    if (areAllKnown(subnet.ranges) && std::ranges::all_of(prefixesOf(subnet.ranges), &net::Prefix::isIPv4)) {
        report
            .warning({subnet, keys::addresses},
                     Tr::tr("Cluster %1 is dual-stack, but subnet %2 has no IPv6 range for its nodes.")
                         .arg(cluster.name.text, subnet.name.text))
            .search([&] { return Remedies{addIPv6Block(report.network(), subnet)}; });
    }
    if (cluster.outboundType.is(u"userAssignedNATGateway") && subnet.natGateway
        && isStated(*subnet.natGateway, subnet.natGateway->sku) && subnet.natGateway->sku.is(u"Standard")) {
        report.warning({subnet, keys::natGateway},
                       Tr::tr("Cluster %1 is dual-stack, but the Standard NAT gateway %2 carries only IPv4.")
                           .arg(cluster.name.text, subnet.natGateway->name.text));
    }
    if (cluster.outboundType.is(u"userDefinedRouting") && subnet.routeTable
        && lacksIPv6DefaultRoute(*subnet.routeTable)) {
        report.warning({subnet, keys::routeTable},
                       Tr::tr("Cluster %1 is dual-stack, but route table %2 has no route for ::/0.")
                           .arg(cluster.name.text, subnet.routeTable->name.text));
    }
}

void checkRangesMatchFamilies(const AksCluster &cluster, const QString &key, const QList<Range> &ranges,
                              Report &report)
{
    if (!areAllKnown(ranges) || !std::ranges::all_of(cluster.ipFamilies, &Text::isKnown))
        return;
    const auto matches = [](const Range &range, const Text &family) {
        return range.value->isIPv4() != family.is(u"IPv6");
    };
    if (std::ranges::equal(ranges, cluster.ipFamilies, matches))
        return;
    const QList<Range> reversed(ranges.rbegin(), ranges.rend());
    QList<Value> items = typedValue(cluster, key).items();
    std::ranges::reverse(items);
    report
        .warning({cluster, key},
                 Tr::tr("“%1” of cluster %2 must have one range for each IP family, in the same order.")
                     .arg(key, cluster.name.text))
        .offer(Remedy(Tr::tr("Swap the ranges"), Impact::Disruptive)
                   .set(cluster, key, Value::list(items))
                   .onlyIf(std::ranges::equal(reversed, cluster.ipFamilies, matches)));
}

void checkDualStackCluster(const AksCluster &cluster, Report &report)
{
    if (!isDualStack(cluster))
        return;
    checkRangesMatchFamilies(cluster, keys::serviceRanges, cluster.dualStackServiceRanges, report);
    checkRangesMatchFamilies(cluster, keys::podRanges, cluster.dualStackPodRanges, report);
    if (capacity::modeOf(cluster) == capacity::Mode::NodeSubnet) {
        report
            .warning({cluster, keys::ipFamilies},
                     Tr::tr("Cluster %1 is dual-stack, which does not work with pods in the nodes' subnet.")
                         .arg(cluster.name.text))
            .search([&] { return Remedies{switchToOverlay(report.network(), cluster, Impact::Disruptive)}; });
    }
}

Remedy shortenForOverlay(const Network &network, const Element &element)
{
    Naming naming = Naming::of(element);
    naming.longest = longestNameForOverlay;
    const QString name =
        naming.freeNameFor(element, element.parent ? element.parent->children : network.elements());
    return Remedy(Tr::tr("Rename to %1").arg(name), Impact::Disruptive).rename(element, name);
}

void checkOverlayNames(const Network &network, Report &report)
{
    QSet<const Element *> seen;
    QList<std::pair<const Element *, const Element *>> usersAndSubnets;
    for (const NodePool *pool : network.all<NodePool>()) {
        if (capacity::modeOf(*pool) == capacity::Mode::Overlay)
            usersAndSubnets.emplaceBack(pool, pool->subnet.target);
    }
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        if (cluster->pools.isEmpty() && capacity::modeOf(*cluster) == capacity::Mode::Overlay)
            usersAndSubnets.emplaceBack(cluster, cluster->defaultSubnet.target);
    }
    for (const auto &[user, subnet] : std::as_const(usersAndSubnets)) {
        for (const Element *level = subnet; level && !seen.contains(level); level = level->parent) {
            seen << level;
            const QString &name = level->name.text;
            // A name that is too long for Azure itself is a finding of its own.
            if (!level->name.isKnown() || name.size() <= longestNameForOverlay
                || !Naming::of(*level).hasRightLength(name))
                continue;
            report
                .error(
                    level->isOpaque() ? Place{*user, keys::subnet} : Place{*level, keys::name},
                    Tr::tr("The name “%1” has %2 characters. With overlay, the names of a node subnet, its "
                           "network and its resource group may have 63.")
                        .arg(name, QString::number(name.size())))
                .search([&] { return Remedies{shortenForOverlay(network, *level)}; });
        }
    }
}

} // namespace

QList<Rule> pluginRules()
{
    return {
        {"aks-plugin-options",
         Severity::Error,
         Tr::tr(
             "Kubenet is combined with overlay, Cilium, Azure's network policy or Windows, or your own plugin "
             "with a network policy. A warning for a pod subnet beside a pod range, or Cilium's policy without "
             "its data plane."),
         {checkKubenetOptions, checkNetworkPolicy, checkPodSubnetIsUsed}},
        {"aks-dual-stack",
         Severity::Warning,
         Tr::tr("A dual-stack cluster's subnet, ranges, plugin or way out does not carry IPv6."),
         {checkDualStackSubnet, checkDualStackCluster}},
        {"aks-overlay-name-length",
         Severity::Error,
         Tr::tr(
             "With overlay, the name of a node subnet, its vnet or its resource group is over 63 characters."),
         {checkOverlayNames}},
    };
}

} // namespace netloom::rules
