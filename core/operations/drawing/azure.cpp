// Which gesture each Azure kind has.

#include "core/kinds/kinds.h"
#include "core/operations/drawing/cloud.h"
#include "core/operations/drawing/gestures.h"

namespace netloom::operations::drawing {
namespace {

QHash<const Kind *, AddGesture> additionsInAzure()
{
    return {
        {&kinds::resourceGroup(), {addGroup}},
        {&kinds::vnet(), {addVnet, {&kinds::resourceGroup()}}},
        {&kinds::subnet(), {addSubnet, {&kinds::vnet()}}},
        {&kinds::peering(), {addPeering, {&kinds::vnet()}}},
        {&kinds::routeTable(),
         {addRouteTable, {&kinds::subnet(), &kinds::appliance(), &kinds::resourceGroup()}}},
        {&kinds::route(), {addRoute, {&kinds::routeTable()}}},
        {&kinds::securityGroup(), {addSecurityGroup, {&kinds::subnet(), &kinds::resourceGroup()}}},
        {&kinds::securityRule(), {addSecurityRule, {&kinds::securityGroup()}}},
        {&kinds::publicIp(),
         {addPublicIp, {&kinds::natGateway(), &kinds::bastion(), &kinds::resourceGroup()}}},
        {&kinds::natGateway(), {addNatGateway, {&kinds::subnet(), &kinds::resourceGroup()}}},
        {&kinds::bastion(), {addBastion, {&kinds::vnet()}}},
        {&kinds::aksCluster(), {addCluster, {&kinds::subnet(), &kinds::vnet()}}},
        {&kinds::nodePool(), {addPool, {&kinds::aksCluster(), &kinds::subnet()}}},
        {&kinds::kubeadmCluster(), {addKubeadmCluster, {&kinds::vnet(), &kinds::subnet()}}},
        {&kinds::machineGroup(), {addMachineGroup, {&kinds::kubeadmCluster(), &kinds::subnet()}}},
        {&kinds::publicIpPrefix(), {addPublicIpPrefix, {&kinds::natGateway(), &kinds::resourceGroup()}}},
        {&kinds::privateEndpoint(), {addPrivateEndpoint, {&kinds::vnet(), &kinds::subnet()}}},
        {&kinds::dnsZoneGroup(), {addDnsZoneGroup, {&kinds::privateEndpoint()}}},
        {&kinds::dnsZone(),
         {addDnsZone, {&kinds::privateEndpoint(), &kinds::vnet(), &kinds::resourceGroup()}}},
        {&kinds::dnsLink(), {addDnsLink, {&kinds::dnsZone()}}},
        {&kinds::identity(), {addIdentity, {&kinds::aksCluster(), &kinds::resourceGroup()}}},
        {&kinds::grant(), {addGrant, {&kinds::identity()}}},
        {&kinds::appliance(), {addAppliance, {&kinds::vnet(), &kinds::subnet()}}},
        {&kinds::externalRange(), {addExternalRange}},
        {&kinds::note(), {addNote}},
        {&kinds::expectation(), {refuseExpectation}},
    };
}

const Element *attachmentPartnerOf(const Element &resource, const Element &target)
{
    if (resource.as<RouteTable>() && target.as<Appliance>())
        return &target;
    if (resource.as<RouteTable>() || resource.as<SecurityGroup>() || resource.as<NatGateway>()
        || isWorkers(resource) || resource.as<KubeadmCluster>() || resource.as<PrivateEndpoint>())
        return around<Subnet>(&target);
    if (resource.as<PublicIp>())
        return target.as<NatGateway>() || target.as<Bastion>() ? &target : nullptr;
    if (resource.as<PublicIpPrefix>())
        return target.as<NatGateway>();
    if (resource.as<Appliance>())
        return target.as<RouteTable>();
    if (resource.as<Identity>())
        return around<AksCluster>(&target);
    if (resource.as<DnsZone>() && target.as<PrivateEndpoint>())
        return &target;
    return resource.as<Vnet>() || resource.as<Subnet>() || resource.as<DnsZone>() ? around<Vnet>(&target)
                                                                                  : nullptr;
}

const Element *partnerInAzure(const Element &resource, const Element &target)
{
    if (const Element *partner = attachmentPartnerOf(resource, target))
        return partner;
    return resource.kind->parent == target.kind->key ? target.as<ResourceGroup>() : nullptr;
}

Result<Addition> joinInAzure(Draft &draft, const Element &dropped, const Element &receiver)
{
    if (const auto *group = receiver.as<ResourceGroup>())
        return moveToGroup(draft, dropped, *group);
    if (const auto *vnet = dropped.as<Vnet>())
        return peer(draft, *vnet, *receiver.as<Vnet>());
    if (const auto *subnet = dropped.as<Subnet>())
        return moveSubnet(draft, *subnet, *receiver.as<Vnet>());
    if (const auto *ip = dropped.as<PublicIp>())
        return attachPublicIp(draft, *ip, receiver);
    if (const auto *prefix = dropped.as<PublicIpPrefix>())
        return attachPublicIpPrefix(draft, *prefix, *receiver.as<NatGateway>());
    if (const auto *pool = dropped.as<NodePool>())
        return movePool(draft, *pool, *receiver.as<Subnet>());
    if (const auto *group = dropped.as<MachineGroup>())
        return moveMachineGroup(draft, *group, *receiver.as<Subnet>());
    if (const auto *cluster = dropped.as<KubeadmCluster>())
        return moveControlPlane(draft, *cluster, *receiver.as<Subnet>());
    if (const auto *endpoint = dropped.as<PrivateEndpoint>())
        return moveEndpoint(draft, *endpoint, *receiver.as<Subnet>());
    if (const auto *endpoint = receiver.as<PrivateEndpoint>())
        return registerInZone(draft, *endpoint, *dropped.as<DnsZone>());
    if (const auto *zone = dropped.as<DnsZone>())
        return linkZone(draft, *zone, *receiver.as<Vnet>());
    if (const auto *identity = dropped.as<Identity>())
        return assignIdentity(draft, *identity, *receiver.as<AksCluster>());
    if (const auto *appliance = dropped.as<Appliance>())
        return routeThrough(draft, *receiver.as<RouteTable>(), *appliance);
    if (const auto *appliance = receiver.as<Appliance>())
        return routeThrough(draft, *dropped.as<RouteTable>(), *appliance);
    return attachToSubnet(draft, dropped, *receiver.as<Subnet>());
}

} // namespace

const CloudGestures &azureGestures()
{
    static const CloudGestures gestures{additionsInAzure(), partnerInAzure, joinInAzure};
    return gestures;
}

} // namespace netloom::operations::drawing
