// What CAPA's webhooks and schemas refuse, other than in subnets, security rules and load balancers.

#include "core/analysis/aws_cluster_elements.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/bounds.h"
#include "core/rules/capa_kept.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

void checkIpamPools(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const bool isNamedByField = cluster.vpc && cluster.vpc->takesRangesFromPool;
    const auto check = [&](const QString &holder, bool isNamed, bool hasBlock) {
        const QString pool = holder + ".ipamPool";
        if (!isNamed && !kept.has(pool))
            return;
        if (!isNamed && !kept.has(pool + ".id") && !kept.has(pool + ".name")) {
            report.error(kept.place(pool), Tr::tr("An IPAM pool needs an id or a name."))
                .offer(kept.removal(pool));
        } else if (hasBlock || kept.has(holder + ".cidrBlock")) {
            report
                .error(kept.place(holder + ".cidrBlock"),
                       Tr::tr("CAPA takes a cidrBlock or an ipamPool, not both."))
                .offer(kept.removal(holder + ".cidrBlock").onlyIf(!hasBlock));
        }
    };
    check("network.vpc", isNamedByField, false);
    check("network.vpc.ipv6", false,
          cluster.vpc && std::ranges::any_of(cluster.vpc->ranges, [](const Range &range) {
              return range.value && !range.value->isIPv4();
          }));
}

void checkElasticIpPool(const Element &element, const QString &path, Report &report)
{
    const KeptObject kept(element);
    const QString poolPath = path + ".publicIpv4Pool";
    const QString orderPath = path + ".publicIpv4PoolFallbackOrder";
    const Text pool = kept.text(report.network(), poolPath);
    if (pool.isKnown() && !pool.text.startsWith("ipv4pool-ec2-")) {
        report.error(kept.place(poolPath),
                     Tr::tr("“%1” is not the id of a public IPv4 pool, which starts with “ipv4pool-ec2-”.")
                         .arg(pool.text));
    } else if (kept.has(poolPath) && !kept.has(orderPath) && element.as<AwsCluster>()) {
        report.error(kept.place(poolPath), Tr::tr("A publicIpv4Pool needs a publicIpv4PoolFallbackOrder."));
        for (const QString &order : {QStringLiteral("amazon-pool"), QStringLiteral("none")})
            report.offer(kept.set(Remedy(Tr::tr("Use %1").arg(order), Impact::NeedsChoice), orderPath,
                                  yaml::Node::string(order)));
    } else if (kept.has(orderPath) && !kept.has(poolPath)) {
        report.error(kept.place(orderPath), Tr::tr("A publicIpv4PoolFallbackOrder needs a publicIpv4Pool."))
            .offer(kept.removal(orderPath));
    }
}

void checkPoolOfCluster(const AwsCluster &cluster, Report &report)
{
    if (!cluster.isPartial())
        checkElasticIpPool(cluster, "network.vpc.elasticIpPool", report);
}

void checkPoolOfMachines(const AwsMachineGroup &group, Report &report)
{
    checkElasticIpPool(group, "elasticIpPool", report);
}

void checkClosedBastion(const AwsBastion &bastion, Report &report)
{
    if (!bastion.isClosed || bastion.allowedRanges.isEmpty())
        return;
    report
        .error(
            {bastion, keys::allowedRanges},
            Tr::tr(
                "Bastion %1 is to have no inbound rules, and has allowed ranges. CAPA refuses the two together.")
                .arg(bastion.name.text))
        .offer(Remedy(Tr::tr("Allow the ranges"), Impact::NeedsChoice).set(bastion, keys::closed, {}))
        .offer(
            Remedy(Tr::tr("Remove the ranges"), Impact::NeedsChoice).set(bastion, keys::allowedRanges, {}));
}

/// The webhook looks at these even if the bastion is off.
void checkBastionThatIsOff(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const QString path = "bastion.allowedCIDRBlocks";
    if (Value(kept.text(report.network(), "bastion.disableIngressRules").text).toBool() == true
        && !kept.at(path).isEmpty())
        report
            .error(kept.place(path), Tr::tr("CAPA takes disableIngressRules or allowedCIDRBlocks, not both."))
            .offer(kept.removal(path));
}

void checkGroupReferences(const AwsMachineGroup &group, Report &report)
{
    const KeptObject kept(group);
    for (qsizetype index = 0; index < kept.at("additionalSecurityGroups").items().size(); ++index) {
        const QString path = "additionalSecurityGroups[" + QString::number(index) + ']';
        if (!kept.has(path + ".id") || kept.at(path + ".filters").isEmpty())
            continue;
        report
            .error(kept.place(path + ".filters"),
                   Tr::tr("An additional security group takes an id or filters, not both."))
            .offer(kept.removal(path + ".filters"));
    }
}

void checkNumbersOfCluster(const AwsCluster &cluster, Report &report)
{
    checkBounds(Severity::Error, {cluster, keys::apiServerPort}, cluster.apiServerPort, {1, net::highestPort},
                Tr::tr("The API server port of %1 is %2, and must be from %3 to %4."), report);
    if (const std::optional<int> zones = cluster.values[keys::zoneLimit].toInt(); zones && *zones < 1) {
        report
            .error({cluster, keys::zoneLimit},
                   Tr::tr("CAPA needs at least one zone for the default subnets."))
            .offer(Remedy(Tr::tr("Use %1").arg(1), Impact::NeedsChoice)
                       .set(cluster, keys::zoneLimit, Value::integer(1)));
    }
}

void checkNumberOfMachines(const AwsMachineGroup &group, Report &report)
{
    if (group.count.value && *group.count.value < 0)
        report.error({group, keys::count},
                     Tr::tr("%1 cannot have %2 machines.").arg(group.name.text, group.count.text));
}

} // namespace

QList<Rule> capaAdmissionRules()
{
    return {
        {"capa-number",
         Severity::Error,
         Tr::tr("The API server's port, the number of zones or a number of machines is out of range."),
         {checkNumbersOfCluster, checkNumberOfMachines}},
        {"capa-ipam-pool",
         Severity::Error,
         Tr::tr("An IPAM pool has neither an id nor a name, or stands beside a cidrBlock."),
         {checkIpamPools}},
        {"capa-elastic-ip-pool",
         Severity::Error,
         Tr::tr(
             "A public IPv4 pool has no valid id, or it or its fallback order is given without the other."),
         {checkPoolOfCluster, checkPoolOfMachines}},
        {"capa-bastion",
         Severity::Error,
         Tr::tr("A bastion host without inbound rules has allowed ranges."),
         {checkClosedBastion, checkBastionThatIsOff}},
        {"capa-group-reference",
         Severity::Error,
         Tr::tr("An additional security group has both an id and filters."),
         {checkGroupReferences}},
    };
}

} // namespace netloom::rules
