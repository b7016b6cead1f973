#include "core/rules/aws/remote_workers.h"

#include "core/analysis/aws_placement.h"
#include "core/analysis/network.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/aws/remote_ingress.h"
#include "core/rules/aws/remote_sides.h"

#include <algorithm>

namespace netloom::rules::remote {
namespace {

using Where = aws::Placement::Where;

const Vpc *drawnVpcOf(const AwsMachineGroup &group)
{
    const Vpc *vpc = aws::placementOf(group).vpc;
    return vpc && !vpc->isOpaque() ? vpc : nullptr;
}

bool isHome(const AwsMachineGroup &group)
{
    return aws::placementOf(group).where == Where::ClusterVpc;
}

Remedy admitClusterIfDesigned(const AwsMachineGroup &group)
{
    const AwsSecurityGroup *own = group.overrides.value(aws::GroupRole::Node).target;
    return own && own->isDesigned() && !isHome(group) ? admitCluster(group) : Remedy();
}

} // namespace

QList<aws::GroupRole> rolesToOverride(const AwsMachineGroup &group)
{
    if (!group.cluster || isHome(group))
        return {};
    QList<aws::GroupRole> roles = group.groupRoles();
    roles.removeIf([&](aws::GroupRole role) {
        const Ref<AwsSecurityGroup> given = group.overrides.value(role);
        return given.isGiven && !(given && aws::isOutOfReach(*given, group));
    });
    return roles;
}

QList<const AwsSecurityGroup *> candidatesFor(const AwsMachineGroup &group)
{
    const Vpc *vpc = drawnVpcOf(group);
    QList<const AwsSecurityGroup *> found = vpc ? vpc->securityGroups : QList<const AwsSecurityGroup *>();
    // Nobody knows the id of one that CAPA has yet to create.
    found.removeIf([](const AwsSecurityGroup *candidate) { return candidate->cluster.isGiven; });
    return found;
}

const AwsSecurityGroup *suggestionFor(const AwsMachineGroup &group, aws::GroupRole role)
{
    const QList<const AwsSecurityGroup *> candidates = candidatesFor(group);
    for (const AwsMachineGroup *other : group.cluster ? group.cluster->machineGroups : QList{&group}) {
        if (const AwsSecurityGroup *used = other->overrides.value(role).target; candidates.contains(used))
            return used;
    }
    const auto named = std::ranges::find_if(candidates, [&](const AwsSecurityGroup *candidate) {
        return candidate->name.text.section('-', -1) == aws::nameOf(role).section('-', -1);
    });
    return named == candidates.end() ? nullptr : *named;
}

Remedy overrideGroups(const AwsMachineGroup &group, const GroupChoices &chosen)
{
    const Vpc *vpc = drawnVpcOf(group);
    const QList<aws::GroupRole> missing = rolesToOverride(group);
    Remedy remedy(vpc ? Tr::tr("Give it security groups in %1").arg(vpc->name.text)
                      : Tr::tr("Add the overrides, with variables for the groups' ids"),
                  vpc ? Impact::Safe : Impact::NeedsChoice);
    bool changesAny = false;
    for (const aws::GroupRole role : group.groupRoles()) {
        const QString &key = aws::overrideKeyOf(role);
        Value value = chosen.value(role);
        if (!group.cluster || (!chosen.contains(role) && !missing.contains(role)))
            continue;
        if (const AwsSecurityGroup *suggested =
                chosen.contains(role) ? nullptr : suggestionFor(group, role)) {
            value = suggested->id;
            if (!suggested->isDesigned())
                remedy.withImpact(Impact::NeedsChoice);
        }
        if (!value.isSet() && !vpc)
            value = placeholderFor(group, aws::nameOf(role) + "-security-group-id");
        if (value.isSet() && value == typedValue(group, key))
            continue;
        changesAny = true;
        if (value.isSet()) {
            remedy.edit(group, edits::set(group.id, key, value));
            continue;
        }
        const Remedy::Creation create =
            newGroupFor(group, role, vpc->resource->name() + '-' + aws::nameOf(role));
        remedy.edit(group, [create, key, id = group.id](Design design) {
            const ResourceId created = create(design);
            design.set(id, key, created);
            return design;
        });
    }
    return remedy.onlyIf(changesAny);
}

Remedy comeHome(const AwsMachineGroup &group)
{
    if (!isHome(group))
        return {};
    Remedy remedy(Tr::tr("Use the cluster's own security groups"), Impact::Disruptive);
    bool changesAny = false;
    for (const auto &[role, given] : group.overrides.asKeyValueRange()) {
        if (given && given->vpc && given->vpc == group.cluster->vpc.target)
            continue;
        remedy.edit(group, edits::set(group.id, aws::overrideKeyOf(role), {}));
        changesAny = true;
    }
    for (qsizetype index = group.additionalGroups.size() - 1; index >= 0; --index) {
        if (const auto &given = group.additionalGroups[index]; given && aws::isOutOfReach(*given, group)) {
            remedy.edit(group, edits::setItem(group.id, keys::additionalSecurityGroups, index, {}));
            changesAny = true;
        }
    }
    return remedy.onlyIf(changesAny);
}

Remedy thenAdmitCluster(Remedy remedy, const AwsMachineGroup &group, const Variables &variables)
{
    return remedy.edit(group, [id = group.id, variables](const Design &design) {
        const Network network = resolve(design, variables);
        const Remedy next = admitClusterIfDesigned(*network.findAs<AwsMachineGroup>(id));
        return next.isPossible() ? next.toFix().edit(network.design()) : design;
    });
}

Edit settle(ResourceId id, const Setup &setup, const Variables &variables)
{
    using Step = std::function<Remedy(const AwsMachineGroup &)>;
    QList<Step> steps{[setup](const AwsMachineGroup &group) { return overrideGroups(group, setup.groups); }};
    if (setup.addsIngress) {
        steps << admitNodes << admitClusterIfDesigned;
    }
    if (setup.connects)
        steps << connectVpcs;

    return [=](const Design &design) {
        Network network = resolve(design, variables);
        const auto *moved = network.findAs<AwsMachineGroup>(id);
        if (!moved)
            return design;
        for (const Step &step : isHome(*moved) ? QList<Step>{comeHome} : steps) {
            if (const Remedy remedy = step(*network.findAs<AwsMachineGroup>(id)); remedy.isPossible())
                network = resolve(remedy.toFix().edit(network.design()), variables);
        }
        return network.design();
    };
}

} // namespace netloom::rules::remote
