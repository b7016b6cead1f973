#include "core/rules/capa_scope.h"

#include "core/analysis/capa_defaults.h"
#include "core/kinds/keys.h"
#include "core/model/variables.h"
#include "core/rules/capa_kept.h"

namespace netloom::rules {

bool standsInCapaObject(const AwsCluster &cluster)
{
    return !KeptObject(cluster).kind().isEmpty();
}

bool isExternallyManaged(const AwsCluster &cluster)
{
    return !cluster.isOpaque() && capa::isExternallyManaged(*cluster.resource);
}

bool isBuiltAsShown(const AwsCluster &cluster)
{
    return !cluster.isPartial() && !isExternallyManaged(cluster);
}

const AwsCluster *builderOf(const Vpc &vpc)
{
    const AwsCluster *cluster = vpc.isManaged() ? vpc.clusters().constFirst() : nullptr;
    return cluster && isBuiltAsShown(*cluster) ? cluster : nullptr;
}

bool areDifferentVpcs(const Vpc *a, const Vpc *b)
{
    return a && b && !aws::mayBeOne(*a, *b);
}

bool areDifferentZones(const Text &a, const Text &b)
{
    if (a.isEmpty() || b.isEmpty() || a.is(b.text))
        return false;
    // A letter alone, in a region that is not given, may be the end of the other.
    if (a.text.size() == 1 || b.text.size() == 1)
        return a.text.back().isLetter() && b.text.back().isLetter() && a.text.back() != b.text.back();
    return (!a.isSymbolic && !b.isSymbolic) || !couldBeEqual(a.text, b.text);
}

bool areInDifferentAwsRegions(const Element &a, const Element &b)
{
    return a.location.text != b.location.text && aws::regions().contains(a.location.text)
           && aws::regions().contains(b.location.text);
}

const Vpc *vpcOf(const Element &element)
{
    if (const auto *vpc = element.as<Vpc>())
        return vpc;
    return element.parent ? vpcOf(*element.parent) : nullptr;
}

bool canReferInAws(const Element &from, const Element &target)
{
    const Vpc *there = vpcOf(target);
    if (const auto *peering = from.as<VpcPeering>()) {
        return peering->vpc && there && there != peering->vpc && !peering->vpc->peeringWith(*there)
               && !peering->vpc->space().overlaps(there->space());
    }
    if (const auto *group = from.as<AwsMachineGroup>()) {
        if (const auto *subnet = target.as<AwsSubnet>())
            return group->cluster && there == group->cluster->vpc.target
                   && !areDifferentZones(group->zone, subnet->zone);
        return !target.isImplied() && there == aws::placementOf(*group).vpc;
    }
    if (const auto *cluster = from.as<AwsCluster>())
        return target.as<Vpc>() ? target.users.isEmpty()
                                : !target.isImplied() && there == cluster->vpc.target;
    if (const auto *peering = target.as<VpcPeering>())
        return peering->across(vpcOf(from)) != nullptr;
    if (const auto *subnet = target.as<AwsSubnet>(); subnet && subnet->isPublic.value != true)
        return false;
    return !there || there == vpcOf(from);
}

bool isMeantForOtherVpc(const AwsMachineGroup &group, const aws::Placement &placement)
{
    using enum aws::Placement::Where;
    return placement.where == OtherVpc || (placement.where == Unknown && !group.overrides.isEmpty());
}

Place placeOfPlacement(const AwsMachineGroup &group)
{
    return {group, group.subnet.isGiven ? keys::subnet : keys::subnetFilters};
}

} // namespace netloom::rules
