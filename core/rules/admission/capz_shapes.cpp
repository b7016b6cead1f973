#include "core/rules/admission/capz_shapes.h"

#include "core/kinds/kinds.h"
#include "core/rules/capz_scope.h"

namespace netloom::rules {
namespace shapes {
namespace {

Shape ownName()
{
    return string("name", keys::name);
}

Shape id()
{
    return notInTemplates(string("id"));
}

Shape publicIp(const QString &key)
{
    return notInTemplates(
        map(key, {ownName(), string("dnsName"), list(map("ipTags", {string("type"), string("tag")}))}));
}

Shape serviceEndpoints()
{
    return list(map("serviceEndpoints", {string("service"), list(string("locations"))}));
}

Shape privateEndpoints()
{
    const Shape connection =
        map("privateLinkServiceConnections", {string("name"), string("privateLinkServiceID"),
                                              list(string("groupIDs")), string("requestMessage")});
    return list(map("privateEndpoints",
                    {ownName(), string("location", keys::location), list(connection),
                     list(string("privateIPAddresses")), list(string("applicationSecurityGroups")),
                     string("customNetworkInterfaceName"), boolean("manualApproval")}));
}

Shape securityGroup()
{
    const Shape rule =
        map("securityRules",
            {ownName(), string("description", keys::description), integer("priority", keys::priority),
             string("direction", keys::direction), string("action", keys::access),
             string("protocol", keys::protocol), string("source", keys::source), list(string("sources")),
             string("sourcePorts", keys::sourcePorts), string("destination", keys::destination),
             string("destinationPorts", keys::ports)});
    return map("securityGroup", {notInTemplates(ownName()), id(), anything("tags"), list(rule)});
}

Shape subnet(const QString &key)
{
    return map(key, {ownName(), id(), string("role"), list(string("cidrBlocks", keys::addresses)),
                     securityGroup(), notInTemplates(map("routeTable", {ownName(), id()})),
                     map("natGateway", {ownName(), id(), publicIp("ip"),
                                        notInTemplates(list(string("zones", keys::zones)))}),
                     serviceEndpoints(), privateEndpoints()});
}

Shape peeringProperties(const QString &key)
{
    return map(key, {boolean("allowVirtualNetworkAccess", keys::allowAccess),
                     boolean("allowForwardedTraffic", keys::allowForwardedTraffic),
                     boolean("allowGatewayTransit", keys::allowGatewayTransit),
                     boolean("useRemoteGateways", keys::useRemoteGateways)});
}

Shape vnet()
{
    const Shape peering = map("peerings", {string("remoteVnetName"), string("resourceGroup"),
                                           peeringProperties("forwardPeeringProperties"),
                                           peeringProperties("reversePeeringProperties")});
    return map("vnet", {notInTemplates(ownName()), id(), notInTemplates(string("resourceGroup")),
                        anything("tags"), list(string("cidrBlocks", keys::addresses)), list(peering)});
}

/// The API server's has no field for its count, and the others have one for nothing else.
Shape loadBalancer(const QString &key, const QString &countField = {})
{
    const auto ofApiServer = [&](const QString &field) { return countField.isEmpty() ? field : QString(); };
    const Shape frontend = map("frontendIPs", {string("name"), string("privateIP"), publicIp("publicIP")});
    return map(key, {string("type", ofApiServer(keys::apiServer)),
                     string("sku", ofApiServer(keys::loadBalancerSku)),
                     integer("idleTimeoutInMinutes", ofApiServer(keys::idleTimeout)), id(),
                     notInTemplates(string("name")), notInTemplates(list(frontend)),
                     notInTemplates(integer("frontendIPsCount", countField)),
                     notInTemplates(map("backendPool", {string("name")})),
                     notInTemplates(list(string("availabilityZones")))});
}

Shape azureCluster()
{
    const Shape network =
        map("networkSpec", {vnet(), list(subnet("subnets")), loadBalancer("apiServerLB"),
                            loadBalancer("nodeOutboundLB", keys::nodeOutboundIps),
                            loadBalancer("controlPlaneOutboundLB", keys::controlPlaneOutboundIps),
                            list(map("additionalAPIServerLBPorts", {string("name"), integer("port")})),
                            notInTemplates(string("privateDNSZone", keys::privateDnsMode)),
                            string("privateDNSZoneName", keys::privateDnsZone),
                            string("privateDNSZoneResourceGroup", keys::privateDnsGroup)});
    const Shape bastion = map("azureBastion", {notInTemplates(ownName()), subnet("subnet"),
                                               publicIp("publicIP"), notInTemplates(string("sku", keys::sku)),
                                               notInTemplates(boolean("enableTunneling", keys::tunneling))});
    return map(
        "spec",
        withAnything(
            {network, map("bastionSpec", {bastion}),
             map("extendedLocation", {string("name"), string("type")}),
             notInTemplates(boolean("controlPlaneEnabled")), notInTemplates(anything("controlPlaneEndpoint")),
             notInTemplates(anything("resourceGroup"))},
            "additionalTags azureEnvironment cloudProviderConfigOverrides failureDomains identityRef location subscriptionID"));
}

Shape managedControlPlane()
{
    const Shape block = string("cidrBlock", keys::addresses);
    const Shape network =
        map("virtualNetwork", {ownName(), block, string("resourceGroup"),
                               map("subnet", {ownName(), block, serviceEndpoints(), privateEndpoints()})});
    const Shape balancer =
        map("loadBalancerProfile",
            {integer("managedOutboundIPs", keys::managedOutboundIps),
             list(string("outboundIPs", keys::outboundIps)),
             list(string("outboundIPPrefixes", keys::outboundIpPrefixes)),
             integer("allocatedOutboundPorts", keys::outboundPorts), integer("idleTimeoutInMinutes")});
    const Shape access =
        map("apiServerAccessProfile", {list(string("authorizedIPRanges", keys::authorizedRanges)),
                                       boolean("enablePrivateCluster", keys::privateCluster),
                                       boolean("enablePrivateClusterPublicFQDN", keys::publicFqdn),
                                       string("privateDNSZone", keys::privateDnsZone)});
    return map(
        "spec",
        withAnything(
            {network, balancer, access, string("networkPlugin", keys::networkPlugin),
             string("networkPluginMode", keys::networkPluginMode),
             string("networkDataplane", keys::networkDataplane), string("networkPolicy", keys::networkPolicy),
             string("outboundType", keys::outboundType), string("dnsServiceIP", keys::dnsServiceIp),
             string("loadBalancerSKU"), notInTemplates(string("dnsPrefix", keys::dnsPrefix)),
             notInTemplates(anything("controlPlaneEndpoint")),
             notInTemplates(anything("nodeResourceGroupName")), notInTemplates(anything("sshPublicKey"))},
            "aadProfile additionalTags addonProfiles asoManagedClusterPatches autoUpgradeProfile autoscalerProfile "
            "azureEnvironment disableLocalAccounts enablePreviewFeatures extensions fleetsMember httpProxyConfig identity "
            "identityRef kubeletUserAssignedIdentity location machineTemplate oidcIssuerProfile resourceGroupName "
            "securityProfile sku subscriptionID version"));
}

/// The keys that lead from the spec to the element's node. Empty if it has none.
QString pathTo(const Element &element, bool isManaged)
{
    const QString subnetPath = isManaged ? QString("virtualNetwork.subnet") : QString("networkSpec.subnets");
    if (const auto *peering = element.as<Peering>()) {
        const bool isListed = peering->vnet && standsInCapzObject(*peering->vnet);
        return isListed ? QString("networkSpec.vnet.peerings")
                        : QString("networkSpec.vnet.peerings.reversePeeringProperties");
    }
    const QHash<const Kind *, QString> paths{
        {&kinds::vnet(), isManaged ? QString("virtualNetwork") : QString("networkSpec.vnet")},
        {&kinds::subnet(), subnetPath},
        {&kinds::privateEndpoint(), subnetPath + ".privateEndpoints"},
        {&kinds::securityGroup(), subnetPath + ".securityGroup"},
        {&kinds::securityRule(), subnetPath + ".securityGroup.securityRules"},
        {&kinds::routeTable(), subnetPath + ".routeTable"},
        {&kinds::natGateway(), subnetPath + ".natGateway"},
        {&kinds::publicIp(), subnetPath + ".natGateway.ip"},
        {&kinds::bastion(), "bastionSpec.azureBastion"},
    };
    return paths.value(element.kind);
}

} // namespace
} // namespace shapes

const Shape &specShapeOf(const QString &objectKind)
{
    static const Shape selfManaged = shapes::azureCluster();
    static const Shape managed = shapes::managedControlPlane();
    return objectKind == azureClusterKind ? selfManaged : managed;
}

const Shape *shapeOf(const Element &element, const QString &objectKind)
{
    const Shape *shape = &specShapeOf(objectKind);
    if (capzClusterOf(element) == &element)
        return shape;
    for (const QString &key : shapes::pathTo(element, objectKind != azureClusterKind).split('.'))
        shape = shape ? shape->member(key) : nullptr;
    return shape;
}

} // namespace netloom::rules
