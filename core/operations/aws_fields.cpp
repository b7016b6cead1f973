#include "core/operations/aws_fields.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/base/text.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/draft.h"

#include <algorithm>

namespace netloom::operations {
namespace {

bool runsEks(const Resource *cluster)
{
    return cluster && equalsIgnoringCase(cluster->value(keys::controlPlane).text(), u"EKS");
}

QStringList idleClusterFields(const Design &design, const Resource &cluster)
{
    const Resource *vpc = design.find(cluster.value(keys::vpc).link());
    const bool isManaged = vpc && !vpc->isExisting() && vpc->value(keys::cloudId).isEmpty();
    const auto isDrawnSubnet = [&](ResourceId id) {
        return design[id].kind == &kinds::awsSubnet() && !design[id].impliedBy;
    };
    QStringList idle;
    if (isManaged) {
        idle << keys::subnets << keys::loadBalancerSubnets;
        for (const aws::GroupRole role : aws::groupRoles())
            idle << aws::overrideKeyOf(role);
    }
    if (!isManaged || std::ranges::any_of(design.children(vpc->id), isDrawnSubnet))
        idle << keys::zoneLimit << keys::zoneSelection << keys::subnetSchema;
    if (!runsEks(&cluster))
        return idle << keys::eksOverride;
    return idle << keys::apiServer << keys::loadBalancerType << keys::loadBalancerName
                << keys::loadBalancerSubnets << keys::preserveClientIp << keys::apiServerPort
                << keys::calicoRules << keys::lbOverride << keys::controlPlaneOverride
                << keys::apiServerLbOverride;
}

QStringList idleMachineFields(const Design &design, const Resource &group)
{
    if (runsEks(design.find(group.parent())))
        return {keys::lbOverride, keys::controlPlaneOverride, keys::role};
    if (equalsIgnoringCase(group.value(keys::role).text(), u"controlPlane"))
        return {keys::eksOverride};
    return {keys::eksOverride, keys::controlPlaneOverride};
}

/// The VPC in which the element's references take effect. Null if that is not known.
const Vpc *vpcInEffectFor(const Element &element)
{
    const auto *cluster = element.as<AwsCluster>();
    return cluster ? cluster->vpc.target : drawing::around<Vpc>(&element);
}

} // namespace

QStringList idleAwsFields(const Design &design, const Resource &resource)
{
    const Kind *kind = resource.kind;
    if (kind == &kinds::awsCluster())
        return idleClusterFields(design, resource);
    if (kind == &kinds::awsMachineGroup())
        return idleMachineFields(design, resource);
    if (kind == &kinds::awsSubnet() && resource.value(keys::zoneType).isEmpty())
        return {keys::parentZone};
    if (kind == &kinds::awsSecurityGroup() && resource.values.contains(keys::cluster))
        return {keys::cloudId, keys::existing};
    if (const Resource *group = design.find(resource.parent()); group && kind == &kinds::awsSecurityRule())
        return group->values.contains(keys::cluster) ? QStringList{keys::direction}
                                                     : QStringList{keys::roles, keys::fromNatGateways};
    return {};
}

bool fitsAwsReference(const Element &element, const Field &field, const Element &target)
{
    if (field.key == keys::owner || target.isOpaque())
        return true;
    if (field.key == keys::remote)
        return &target != element.parent;
    // Machines may run in any VPC of the region.
    if (target.as<Vpc>() || target.as<AwsCluster>()
        || (element.as<AwsMachineGroup>() && field.key == keys::subnet))
        return bool(drawing::checkSamePlace(element, target));

    const Vpc *own = vpcInEffectFor(element);
    if (const auto *group = target.as<AwsSecurityGroup>();
        group && field.key != keys::groups && group->cluster.isGiven)
        return false;
    if (const auto *subnet = target.as<AwsSubnet>();
        subnet && element.as<AwsNatGateway>() && subnet->isPublic.value != true)
        return false;
    if (!own || !target.parent || target.parent == own)
        return true;
    if (const auto *peering = target.as<VpcPeering>())
        return peering->across(own) != nullptr;
    return field.key == keys::groups && own->peeredSpaces().contains(target.parent->as<Vpc>())
           && drawing::checkSamePlace(element, target);
}

QStringList zonesFor(const Element &element, const Field &field)
{
    if (field.key != keys::zone && field.key != keys::parentZone)
        return {};
    QStringList zones = kinds::awsSubnet().field(keys::zone)->choices;
    if (element.location.is(u"us-east-1"))
        zones << "d" << "e" << "f";
    else if (element.location.is(u"us-west-2") || element.location.is(u"ap-northeast-1")
             || element.location.is(u"ap-northeast-2") || element.location.is(u"ca-central-1"))
        zones << "d";
    return zones;
}

} // namespace netloom::operations
