// The security groups that take the place of CAPA's own.

#include "core/analysis/aws_placement.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/aws/remote_workers.h"
#include "core/rules/capa_kept.h"
#include "core/rules/capa_scope.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

using aws::GroupRole;

bool heedsOverrides(const AwsMachineGroup &group)
{
    return !group.cluster || !isExternallyManaged(*group.cluster);
}

QList<GroupRole> rolesWithoutOverride(const AwsMachineGroup &group)
{
    QList<GroupRole> roles = group.groupRoles();
    roles.removeIf([&](GroupRole role) { return group.overrides.contains(role); });
    return roles;
}

QString listOf(const QList<GroupRole> &roles)
{
    QStringList names;
    for (const GroupRole role : roles)
        names << aws::nameOf(role);
    return names.join(", ");
}

/// Gives the missing roles the group of one that has an override: a group may serve several.
Remedy shareOverride(const AwsMachineGroup &group, const QList<GroupRole> &missing)
{
    const auto given = std::ranges::find_if(group.overrides, [&](const Ref<AwsSecurityGroup> &one) {
        return one && !aws::isOutOfReach(*one, group);
    });
    if (given == group.overrides.end())
        return {};
    Remedy remedy(Tr::tr("Use %1 for %2 too").arg(given.value()->name.text, listOf(missing)),
                  Impact::NeedsChoice);
    for (const GroupRole role : missing)
        remedy.set(group, aws::overrideKeyOf(role), typedValue(group, aws::overrideKeyOf(given.key())));
    return remedy;
}

Remedies withIngress(Remedies remedies, const AwsMachineGroup &group, const Report &report)
{
    for (Remedy &remedy : remedies)
        remedy = remote::thenAdmitCluster(remedy, group, report.network().variables());
    return remedies;
}

void checkOverridesComplete(const AwsMachineGroup &group, Report &report)
{
    const QList<GroupRole> missing = rolesWithoutOverride(group);
    const aws::Placement placement = aws::placementOf(group);
    if (missing.isEmpty() || !heedsOverrides(group) || placement.where == aws::Placement::Where::ClusterVpc)
        return;
    if (placement.where == aws::Placement::Where::OtherVpc) {
        const QString message =
            placement.vpc
                ? Tr::tr(
                      "The machines of %1 are in VPC %2, and have no security group override for: %3. CAPA gives them the cluster's own group instead, which AWS refuses in another VPC.")
                      .arg(group.name.text, placement.vpc->name.text, listOf(missing))
                : Tr::tr(
                      "The machines of %1 are in another VPC, and have no security group override for: %2. CAPA gives them the cluster's own group instead, which AWS refuses there.")
                      .arg(group.name.text, listOf(missing));
        const bool isSure = !group.isPartial() && !group.cluster->isPartial();
        report.add(isSure ? Severity::Error : Severity::Warning, placeOfPlacement(group), message)
            .search([&] {
                return withIngress({remote::overrideGroups(group), shareOverride(group, missing)}, group,
                                   report);
            });
    } else if (!group.overrides.isEmpty()
               && (group.subnet || (!group.subnet.isGiven && !group.subnetFilters.isEmpty()))) {
        const QString message =
            group.subnet
                ? Tr::tr(
                      "The cluster does not list subnet %1, so it may be in another VPC. There, %2 also needs a security group override for: %3.")
                      .arg(group.subnet->name.text, group.name.text, listOf(missing))
                : Tr::tr(
                      "The subnet filters of %1 may lead to another VPC. There, it also needs a security group override for: %2.")
                      .arg(group.name.text, listOf(missing));
        report.warning(placeOfPlacement(group), message).search([&] {
            return withIngress({remote::overrideGroups(group), shareOverride(group, missing)}, group, report);
        });
    }
}

void checkAdditionalIsNoOverride(const AwsMachineGroup &group, Report &report)
{
    const QList<GroupRole> missing = rolesWithoutOverride(group);
    if (!group.overrides.isEmpty() || group.additionalGroups.isEmpty() || !heedsOverrides(group)
        || aws::placementOf(group).where != aws::Placement::Where::OtherVpc)
        return;
    report.warning(
        {group, keys::additionalSecurityGroups},
        Tr::tr(
            "The additional security groups of %1 replace none of the cluster's. Only securityGroupOverrides do.")
            .arg(group.name.text));
    const Ref<AwsSecurityGroup> &first = group.additionalGroups.first();
    if (!first || aws::isOutOfReach(*first, group))
        return;
    Remedy remedy(Tr::tr("Make %1 the override for %2").arg(first->name.text, listOf(missing)),
                  Impact::NeedsChoice);
    for (const GroupRole role : missing)
        remedy.set(group, aws::overrideKeyOf(role),
                   typedValue(group, keys::additionalSecurityGroups).items().value(0));
    remedy.setItem(group, keys::additionalSecurityGroups, 0, {});
    report.offer(remote::thenAdmitCluster(remedy, group, report.network().variables()));
}

QString strayGroupMessage(const AwsSecurityGroup &stray, const AwsMachineGroup &group)
{
    if (stray.vpc) {
        return Tr::
            tr("Security group %1 belongs to VPC %2, and the machines of %3 are in another. A group serves only in its own VPC.")
                .arg(stray.name.text, stray.vpc->name.text, group.name.text);
    }
    return Tr::
        tr("Security group %1 also serves %2 in the cluster's VPC, and the machines of %3 are in another. A group serves only in its own VPC.")
            .arg(stray.name.text, aws::userAtHome(stray, *group.cluster)->label, group.name.text);
}

void checkGroupsInMachinesVpc(const AwsMachineGroup &group, Report &report)
{
    for (const Link &link : group.links) {
        const auto *named = link.target ? link.target->as<AwsSecurityGroup>() : nullptr;
        const bool isAdditional = link.key == keys::additionalSecurityGroups;
        const auto isItsKey = [&](GroupRole role) { return aws::overrideKeyOf(role) == link.key; };
        const bool isUsed =
            isAdditional || (heedsOverrides(group) && std::ranges::any_of(group.groupRoles(), isItsKey));
        if (!named || !isUsed || !aws::isOutOfReach(*named, group))
            continue;
        report.error({group, link.key, link.index}, strayGroupMessage(*named, group)).search([&] {
            if (!isAdditional)
                return withIngress({remote::comeHome(group), remote::overrideGroups(group)}, group, report);
            return withIngress({Remedy(Tr::tr("Remove %1").arg(named->name.text), Impact::NeedsChoice)
                                    .setItem(group, link.key, link.index, {})},
                               group, report);
        });
    }
}

void checkGroupsInClustersVpc(const AwsCluster &cluster, Report &report)
{
    for (const auto &[role, named] : cluster.overrides.asKeyValueRange()) {
        if (!named || !areDifferentVpcs(named->vpc, cluster.vpc.target))
            continue;
        report
            .error(
                {cluster, aws::overrideKeyOf(role)},
                Tr::tr(
                    "Security group %1 belongs to VPC %2, and cluster %3 is in %4. Machines in another VPC need overrides of their own.")
                    .arg(named->name.text, named->vpc->name.text, cluster.name.text, cluster.vpc->name.text))
            .offer(Remedy(Tr::tr("Remove the override"), Impact::NeedsChoice)
                       .set(cluster, aws::overrideKeyOf(role), {}));
    }
}

void checkClusterOverridesNeedVpc(const AwsCluster &cluster, Report &report)
{
    if (cluster.overrides.isEmpty() || !cluster.vpc || !cluster.vpc->isManaged() || !isBuiltAsShown(cluster))
        return;
    Remedy remedy(Tr::tr("Remove the cluster's overrides"), Impact::NeedsChoice);
    for (const GroupRole role : cluster.overrides.keys())
        remedy.set(cluster, aws::overrideKeyOf(role), {});
    report
        .error(
            {cluster, aws::overrideKeyOf(cluster.overrides.firstKey())},
            Tr::tr(
                "Cluster %1 overrides security groups in a VPC that CAPA creates. CAPA admits that, and then fails to reconcile.")
                .arg(cluster.name.text))
        .offer(remedy);
    for (const GroupRole role : cluster.overrides.keys())
        report.settle({cluster, aws::overrideKeyOf(role)});
}

void checkOverridesTakeEffect(const AwsMachineGroup &group, Report &report)
{
    if (!heedsOverrides(group) && !group.overrides.isEmpty()) {
        report.warning(
            {group, aws::overrideKeyOf(group.overrides.firstKey())},
            Tr::tr(
                "Cluster %1 is managed externally, so CAPA ignores the overrides of %2, and uses only its additional security groups.")
                .arg(group.cluster->name.text, group.name.text));
        return;
    }
    // A template that stands alone does not say what its machines are.
    if (!group.cluster || group.isPartial() || !group.cluster->vpc)
        return;
    for (const GroupRole role : group.overrides.keys()) {
        if (group.groupRoles().contains(role))
            continue;
        report
            .note({group, aws::overrideKeyOf(role)},
                  Tr::tr("The machines of %1 do not have the role %2, so its override has no effect.")
                      .arg(group.name.text, aws::nameOf(role)))
            .offer(Remedy(Tr::tr("Remove the override"), Impact::NeedsChoice)
                       .set(group, aws::overrideKeyOf(role), {}));
    }
}

void checkOverrideKeys(const Element &element, const QString &path, Report &report)
{
    const KeptObject kept(element);
    for (const yaml::Entry &entry : kept.at(path).entries()) {
        if (aws::groupRoleNamed(entry.key) || hasPlaceholder(entry.key))
            continue;
        const QString where = path + '.' + entry.key;
        const bool isAddressable = yaml::parsePath(entry.key) == yaml::Path{entry.key};
        const QString guess = entry.key.startsWith("worker") ? aws::nameOf(GroupRole::Node)
                                                             : nearMiss(entry.key, aws::groupRoleNames());
        report.warning(kept.place(isAddressable ? where : path),
                       Tr::tr("“%1” is not a role, so CAPA ignores that override. The roles are: %2.")
                           .arg(entry.key, aws::groupRoleNames().join(", ")));
        const std::optional<GroupRole> role = aws::groupRoleNamed(guess);
        if (role && element.kind->field(aws::overrideKeyOf(*role))
            && !element.isGiven(aws::overrideKeyOf(*role))) {
            report.offer(
                kept.overwrite(Remedy(Tr::tr("Change to “%1”").arg(guess), Impact::Disruptive), where, {})
                    .set(element, aws::overrideKeyOf(*role), entry.value.text())
                    .onlyIf(isAddressable && entry.value.isScalar()));
        }
        report.offer(kept.removal(where).onlyIf(isAddressable));
    }
}

void checkClusterOverrideKeys(const AwsCluster &cluster, Report &report)
{
    checkOverrideKeys(cluster, "network.securityGroupOverrides", report);
}

void checkMachineOverrideKeys(const AwsMachineGroup &group, Report &report)
{
    checkOverrideKeys(group, "securityGroupOverrides", report);
}

} // namespace

QList<Rule> awsOverrideRules()
{
    return {
        {"aws-override-missing",
         Severity::Error,
         Tr::tr(
             "Machines in another VPC lack a security group override for one of their roles. A warning for "
             "partial overrides where the subnet may be in another VPC."),
         {checkOverridesComplete}},
        {"aws-additional-not-override",
         Severity::Warning,
         Tr::tr("Machines in another VPC have additional security groups in the place of overrides."),
         {checkAdditionalIsNoOverride}},
        {"capa-override-managed-vpc",
         Severity::Error,
         Tr::tr("A cluster overrides security groups in a VPC that CAPA creates."),
         {checkClusterOverridesNeedVpc}},
        {"aws-group-vpc",
         Severity::Error,
         Tr::tr(
             "An override or an additional security group belongs to another VPC than its machines or its cluster."),
         {checkGroupsInMachinesVpc, checkGroupsInClustersVpc}},
        {"capa-override-key",
         Severity::Warning,
         Tr::tr("A key of securityGroupOverrides is not a role."),
         {checkClusterOverrideKeys, checkMachineOverrideKeys}},
        {"capa-override-ignored",
         Severity::Warning,
         Tr::tr(
             "Machines have overrides in an externally managed cluster. A note for a role that they do not have."),
         {checkOverridesTakeEffect}},
    };
}

} // namespace netloom::rules
