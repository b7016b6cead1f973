// Which gesture each AWS kind has.

#include "core/operations/drawing/aws.h"

#include "core/kinds/kinds.h"
#include "core/operations/drawing/cloud.h"

namespace netloom::operations::drawing {
namespace {

QHash<const Kind *, AddGesture> additionsInAws()
{
    const Kind *vpc = &kinds::vpc();
    const Kind *subnet = &kinds::awsSubnet();
    const Kind *cluster = &kinds::awsCluster();
    return {
        {&kinds::awsEnvironment(), {vpcs::addEnvironment}},
        {vpc, {vpcs::addVpc, {&kinds::awsEnvironment()}}},
        {subnet, {vpcs::addSubnet, {vpc}}},
        {&kinds::vpcPeering(), {vpcs::addPeering, {vpc}}},
        {&kinds::internetGateway(), {vpcs::addInternetGateway, {vpc}}},
        {&kinds::awsNatGateway(), {vpcs::addNatGateway, {vpc, subnet}}},
        {&kinds::awsRouteTable(), {vpcs::addRouteTable, {subnet, vpc}}},
        {&kinds::awsRoute(), {vpcs::addRoute, {&kinds::awsRouteTable()}}},
        {&kinds::awsSecurityGroup(), {vpcs::addSecurityGroup, {vpc, &kinds::awsMachineGroup()}}},
        {&kinds::awsSecurityRule(), {vpcs::addSecurityRule, {&kinds::awsSecurityGroup()}}},
        {cluster, {vpcs::addCluster, {vpc, &kinds::awsEnvironment()}}},
        {&kinds::awsMachineGroup(), {vpcs::addMachineGroup, {cluster, subnet, vpc}}},
        {&kinds::awsBastion(), {vpcs::addBastion, {cluster, vpc}}},
        {&kinds::cniRule(), {vpcs::addCniRule, {cluster}}},
    };
}

const Element *partnerInAws(const Element &resource, const Element &target)
{
    const AwsSubnet *subnet = around<AwsSubnet>(&target);
    if (resource.as<AwsRouteTable>() || resource.as<AwsNatGateway>()
        || (subnet && resource.as<AwsMachineGroup>()))
        return subnet;
    if (resource.as<AwsSecurityGroup>())
        return target.as<AwsMachineGroup>();
    return resource.as<Vpc>() || resource.as<AwsSubnet>() || resource.as<AwsMachineGroup>()
               ? around<Vpc>(&target)
               : nullptr;
}

Result<Addition> joinInAws(Draft &draft, const Element &dropped, const Element &receiver)
{
    if (const auto *vpc = dropped.as<Vpc>())
        return vpcs::peer(draft, *vpc, *receiver.as<Vpc>());
    if (const auto *subnet = dropped.as<AwsSubnet>())
        return vpcs::moveSubnet(draft, *subnet, *receiver.as<Vpc>());
    if (const auto *table = dropped.as<AwsRouteTable>())
        return vpcs::attachRouteTable(draft, *table, *receiver.as<AwsSubnet>());
    if (const auto *gateway = dropped.as<AwsNatGateway>())
        return vpcs::moveNatGateway(draft, *gateway, *receiver.as<AwsSubnet>());
    if (const auto *group = dropped.as<AwsSecurityGroup>())
        return vpcs::attachSecurityGroup(draft, *group, *receiver.as<AwsMachineGroup>());
    return vpcs::moveMachineGroup(draft, *dropped.as<AwsMachineGroup>(), receiver);
}

} // namespace

const CloudGestures &awsGestures()
{
    static const CloudGestures gestures{additionsInAws(), partnerInAws, joinInAws};
    return gestures;
}

} // namespace netloom::operations::drawing
