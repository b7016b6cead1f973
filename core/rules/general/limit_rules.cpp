// Azure's quotas. They get raised, so none of them is an error.

#include "core/analysis/capacity.h"
#include "core/analysis/service_tags.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/checks.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// `message` takes the resource's name, the count and the limit.
using LimitMessage = QString (*)();

void checkLimit(const Place &place, qint64 count, qint64 limit, LimitMessage message, Report &report)
{
    if (count > limit)
        report.warning(place,
                       message().arg(place.element.name.text, groupedNumber(count), groupedNumber(limit)));
}

void checkVnetLimits(const Vnet &vnet, Report &report)
{
    checkLimit(
        {vnet}, vnet.subnets.size(), 3000,
        [] { return Tr::tr("%1 has %2 subnets, and Azure's limit is %3."); }, report);
    checkLimit(
        {vnet}, vnet.peerings.size(), 500,
        [] { return Tr::tr("%1 has %2 peerings, and Azure's limit is %3."); }, report);
    checkLimit(
        {vnet, keys::dnsServers}, vnet.dnsServers.size(), 20,
        [] { return Tr::tr("%1 has %2 DNS servers, and Azure's limit is %3."); }, report);

    quint64 addresses = 0;
    for (const Subnet *subnet : vnet.subnets)
        addresses += capacity::demandOn(*subnet).value_or(capacity::Demand()).now;
    checkLimit(
        {vnet}, qint64(addresses), 65536,
        [] { return Tr::tr("%1 has %2 addresses in use, and Azure's limit is %3."); }, report);
}

void checkSecurityGroupLimits(const SecurityGroup &group, Report &report)
{
    qsizetype sources = 0;
    qsizetype destinations = 0;
    for (const SecurityRule *rule : group.rules) {
        sources += prefixesOf(rule->source.addresses.items).size();
        destinations += prefixesOf(rule->destination.addresses.items).size();
    }
    checkLimit(
        {group}, group.rules.size(), 1000, [] { return Tr::tr("%1 has %2 rules, and Azure's limit is %3."); },
        report);
    checkLimit(
        {group}, std::max(sources, destinations), 4000,
        [] {
            return Tr::tr(
                "The rules of %1 name %2 addresses and ranges on one side, and Azure's limit is %3.");
        },
        report);
}

void checkRouteTableLimits(const RouteTable &table, Report &report)
{
    const auto hasTag = [](const Route *route) {
        return !route->destination.value && security::isShapedLikeTag(route->destination.text);
    };
    checkLimit(
        {table}, table.routes.size(), 400,
        [] { return Tr::tr("%1 has %2 routes, and Azure's limit is %3."); }, report);
    checkLimit(
        {table}, std::ranges::count_if(table.routes, hasTag), 25,
        [] { return Tr::tr("%1 has %2 routes with a service tag, and Azure's limit is %3."); }, report);
}

void checkClusterLimits(const AksCluster &cluster, Report &report)
{
    qint64 nodes = 0;
    for (const NodePool *pool : cluster.pools) {
        const bool scales = isOn(pool->autoscales);
        const int peak = (scales ? pool->maxCount : pool->count).value.value_or(0);
        nodes += peak;
        checkLimit(
            {*pool, scales ? keys::maxCount : keys::count}, peak, 1000,
            [] { return Tr::tr("Pool %1 reaches %2 nodes, and Azure's limit is %3."); }, report);
    }
    checkLimit(
        {cluster}, nodes, 5000,
        [] { return Tr::tr("Cluster %1 reaches %2 nodes, and Azure's limit is %3."); }, report);
    checkLimit(
        {cluster}, cluster.pools.size(), 100,
        [] { return Tr::tr("%1 has %2 pools, and Azure's limit is %3."); }, report);
}

void checkRegionalLimits(const Network &network, Report &report)
{
    const QHash<const Kind *, int> limits{
        {&kinds::vnet(), 1000}, {&kinds::securityGroup(), 5000}, {&kinds::routeTable(), 200}};
    QHash<QStringList, int> counts;
    for (const Element *element : existingFirst(network.elements())) {
        const int limit = limits.value(element->kind);
        if (limit == 0 || element->location.isEmpty())
            continue;
        const QStringList quota{element->kind->key, element->location.text,
                                element->subscription().text.toLower(), element->text(keys::credential).text};
        if (++counts[quota] == limit + 1) {
            report.warning(
                {*element},
                Tr::tr("%1 is one more than the %2 of its kind that a subscription may have in %3.")
                    .arg(element->label, groupedNumber(limit), element->location.text));
        }
    }
}

} // namespace

QList<Rule> limitRules()
{
    return {
        {"limit-exceeded",
         Severity::Warning,
         Tr::tr(
             "A vnet, VPC, security group, route table, cluster, pool, machine or region holds more than the cloud's usual limit."),
         {checkVnetLimits, checkSecurityGroupLimits, checkRouteTableLimits, checkClusterLimits,
          checkRegionalLimits, checkVpcLimits, checkGroupsOfMachines}},
    };
}

} // namespace netloom::rules
