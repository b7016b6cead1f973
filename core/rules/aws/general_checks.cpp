// Names, ids, regions, usage and quotas in AWS.

#include "core/analysis/aws_placement.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/model/edits.h"
#include "core/rules/aws/checks.h"
#include "core/rules/capa_scope.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

/// AWS counts each source of a rule, and the two IP families apart.
qsizetype inboundRulesOf(const AwsSecurityGroup &group)
{
    qsizetype ipv4 = 0;
    qsizetype ipv6 = 0;
    qsizetype both = 0;
    for (const AwsSecurityRule *rule : group.rules) {
        if (!rule->isInbound)
            continue;
        for (const Range &range : rule->addresses)
            ++(range.value && !range.value->isIPv4() ? ipv6 : ipv4);
        both += rule->groups.size() + rule->roles.size();
    }
    return std::max(ipv4, ipv6) + both;
}

void checkQuota(const Place &place, qsizetype count, qsizetype quota, const QString &message, Report &report)
{
    if (count > quota)
        report.warning(place,
                       message.arg(place.element.name.text, groupedNumber(count), groupedNumber(quota)));
}

bool isIdle(const Element &element)
{
    // A rule may name the group that holds it.
    const auto isOwnRule = [&](const Element *user) { return user->parent == &element; };
    return element.provenance == Element::Provenance::Designed
           && std::ranges::all_of(element.users, isOwnRule);
}

} // namespace

void checkAwsObjectName(const Element &element, Report &report)
{
    static const QRegularExpression valid(R"(\A[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?\z)");
    static const QRegularExpression unwanted("[^a-z0-9]+");
    constexpr qsizetype longest = 63;
    const bool isObject = element.as<AwsCluster>() || element.as<AwsMachineGroup>();
    if (!isObject || !element.name.isKnown() || element.isGiven(keys::objectName)
        || valid.match(element.name.text).hasMatch())
        return;
    const QString mended =
        element.name.text.toLower().left(longest).split(unwanted, Qt::SkipEmptyParts).join('-');
    const auto isNamesake = [&](const Element *other) {
        return other != &element && other->kind == element.kind && other->name.is(mended);
    };
    report
        .error(
            {element, keys::name},
            Tr::tr(
                "Cluster API refuses the name “%1”. Use at most 63 lower-case letters, digits, “-” and “.”, "
                "with a letter or digit at both ends.")
                .arg(element.name.text))
        .search([&] {
            return Remedies{Remedy(Tr::tr("Rename to %1").arg(mended), Impact::Safe)
                                .rename(element, mended)
                                .onlyIf(!mended.isEmpty() && element.parent
                                        && std::ranges::none_of(element.parent->children, isNamesake))};
        });
}

void checkCloudIds(const Network &network, Report &report)
{
    QHash<std::pair<const Element *, QString>, const Element *> earlier;
    for (const Element *element : network.elements()) {
        const QString &prefix = element->kind->idPrefix;
        if (prefix.isEmpty() || !element->isGiven(keys::cloudId))
            continue;
        const Text id = element->text(keys::cloudId);
        const auto *gateway = element->as<InternetGateway>();
        const QString wanted = gateway && gateway->isEgressOnly ? 'e' + prefix : prefix;
        const Element *&first = earlier[{element->parent, element->kind->key + id.text}];
        if (id.isKnown() && !id.text.startsWith(wanted)) {
            report.warning({*element, keys::cloudId},
                           Tr::tr("“%1” cannot be the id of %2, which would start with “%3”.")
                               .arg(id.text, element->label, wanted));
        } else if (first) {
            report.warning(
                {*element, keys::cloudId},
                Tr::tr("%1 and %2 both have the id %3.").arg(first->label, element->label, id.text));
        }
        if (!first)
            first = element;
    }
}

void reportAwsNamesake(const Element &element, const Element &first, Report &report)
{
    // For the other kinds, a name is only a label.
    static const QList roles{Kind::Role::Subnet, Kind::Role::SecurityGroup, Kind::Role::Cluster,
                             Kind::Role::Machines};
    report
        .add(roles.contains(element.kind->role) && element.name.text == first.name.text ? Severity::Error
                                                                                        : Severity::Warning,
             {element, keys::name},
             Tr::tr("Another %1 beside this one is already called “%2”.")
                 .arg(element.kind->key, first.name.text))
        .search([&] {
            const QString name = unusedName(report.network().design(), *element.kind,
                                            element.resource->parent(), element.resource->name());
            return Remedies{
                Remedy(Tr::tr("Rename to %1").arg(name), Impact::Disruptive).rename(element, name)};
        });
}

void checkAwsRegionGiven(const AwsEnvironment &environment, Report &report)
{
    const QList<const AwsCluster *> clusters = Element::only<AwsCluster>(environment.children);
    if (!environment.location.isEmpty()
        || (!clusters.isEmpty() && std::ranges::none_of(clusters, [](const AwsCluster *cluster) {
               return isBuiltAsShown(*cluster);
           })))
        return;
    // The schema does not ask for it, so it may be patched in.
    const bool isRead =
        std::ranges::any_of(clusters, [](const AwsCluster *cluster) { return standsInCapaObject(*cluster); });
    report.add(isRead ? Severity::Warning : Severity::Error, {environment, keys::location},
               Tr::tr("%1 has no region, and AWS needs one.").arg(environment.label));
}

void checkAwsRegionSpelling(const AwsEnvironment &environment, Report &report)
{
    const Text region = environment.text(keys::location);
    const QString meant = region.isKnown() && !aws::regions().contains(region.text)
                              ? nearMiss(region.text, aws::regions())
                              : QString();
    if (meant.isEmpty())
        return;
    report
        .warning(
            {environment, keys::location},
            Tr::tr("“%1” is not a region that Netloom knows. Did you mean “%2”?").arg(region.text, meant))
        .offer(Remedy(Tr::tr("Change to “%1”").arg(meant), Impact::NeedsChoice)
                   .set(environment, keys::location, meant));
}

void checkAwsRegions(const AwsCluster &cluster, Report &report)
{
    const auto check = [&](const Place &place, const Vpc *vpc) {
        if (!vpc || !areInDifferentAwsRegions(cluster, *vpc))
            return false;
        report.error(
            place,
            Tr::tr("VPC %1 is in %2, but cluster %3 is in %4. CAPA looks only in the cluster's region.")
                .arg(vpc->name.text, vpc->location.text, cluster.name.text, cluster.location.text));
        return true;
    };
    if (check({cluster, keys::vpc}, cluster.vpc.target))
        return;
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        if (group->subnet && check({*group, keys::subnet}, group->subnet->vpc))
            report.settle({*group, keys::subnet});
    }
}

void checkAwsUsage(const Vpc &vpc, Report &report)
{
    for (const AwsRouteTable *table : vpc.routeTables) {
        if (isIdle(*table) && !table->isMain) {
            report.note({*table},
                        Tr::tr("Route table %1 is attached to no subnet, so its routes have no effect.")
                            .arg(table->name.text));
        }
    }
    for (const AwsNatGateway *gateway : vpc.natGateways) {
        if (isIdle(*gateway)) {
            report.note({*gateway},
                        Tr::tr("No route leads to NAT gateway %1, so no traffic leaves through it.")
                            .arg(gateway->name.text));
        }
    }
    for (const AwsSecurityGroup *group : vpc.securityGroups) {
        if (isIdle(*group) && !group->cluster.isGiven)
            report.note({*group},
                        Tr::tr("No machine of the design has security group %1.").arg(group->name.text));
    }
}

void checkVpcLimits(const Vpc &vpc, Report &report)
{
    const auto isIPv4 = [](const Range &range) { return range.value && range.value->isIPv4(); };
    if (vpc.isDesigned()) {
        checkQuota({vpc, keys::addresses},
                   std::ranges::count_if(vpc.ranges, isIPv4) + (vpc.takesRangesFromPool ? 1 : 0), 5,
                   Tr::tr("%1 has %2 IPv4 blocks, and AWS's usual limit is %3."), report);
    }
    for (const AwsSecurityGroup *group : vpc.securityGroups) {
        checkQuota({*group}, inboundRulesOf(*group), 60,
                   Tr::tr("%1 has %2 inbound rules, counting each source, and AWS's usual limit is %3."),
                   report);
    }
}

void checkGroupsOfMachines(const AwsMachineGroup &group, Report &report)
{
    checkQuota({group, keys::additionalSecurityGroups}, group.securityGroups().size(), 5,
               Tr::tr("The machines of %1 have %2 security groups with those of their roles, and AWS's usual "
                      "limit is %3."),
               report);
}

} // namespace netloom::rules
