#include "core/rules/admission/capa_shapes.h"

#include "core/kinds/kinds.h"
#include "core/net/ports.h"

namespace netloom::rules {
namespace shapes::capa {
namespace {

Shape spec(const Members &members)
{
    Shape shape = map("spec", members);
    shape.isChanging = true;
    return shape;
}

Members traffic()
{
    return {string("description", keys::description), string("protocol", keys::protocol),
            integer("fromPort", keys::fromPort), integer("toPort", keys::toPort)};
}

Shape ingressRules(const QString &key)
{
    Members members = traffic();
    members.insert(members.end(),
                   {list(string("cidrBlocks", keys::addresses)), list(string("ipv6CidrBlocks")),
                    list(string("sourceSecurityGroupIds", keys::groups)),
                    list(string("sourceSecurityGroupRoles", keys::roles)),
                    boolean("natGatewaysIPsSource", keys::fromNatGateways)});
    return list(map(key, members));
}

Shape cniRules()
{
    return list(map("cniIngressRules", traffic()));
}

Shape subnets()
{
    return list(
        map("subnets", {string("id", keys::name), string("resourceID"), string("cidrBlock", keys::addresses),
                        range("ipv6CidrBlock"), string("availabilityZone", keys::zone),
                        boolean("isPublic", keys::isPublic), boolean("isIpv6", keys::ipv6),
                        string("zoneType", keys::zoneType), string("parentZoneName", keys::parentZone),
                        string("routeTableId"), string("natGatewayId"), anything("tags")}));
}

Shape elasticIpPool()
{
    return map("elasticIpPool",
               {string("publicIpv4Pool"), oneOf("publicIpv4PoolFallbackOrder", "amazon-pool none")});
}

Shape vpc()
{
    const Shape pool = map("ipamPool", {string("id"), string("name"), integer("netmaskLength")});
    return map(
        "vpc",
        {string("id"), range("cidrBlock"), list(map("secondaryCidrBlocks", {range("ipv4CidrBlock")})), pool,
         map("ipv6", {range("cidrBlock"), string("poolId"), string("egressOnlyInternetGatewayId"), pool}),
         integer("availabilityZoneUsageLimit", keys::zoneLimit),
         string("availabilityZoneSelection", keys::zoneSelection), string("subnetSchema", keys::subnetSchema),
         oneOf("privateDnsHostnameTypeOnLaunch", "ip-name resource-name"), elasticIpPool(),
         boolean("emptyRoutesDefaultVPCSecurityGroup"), string("internetGatewayId"),
         string("carrierGatewayId"), anything("tags")});
}

Members ofEveryCluster()
{
    const Shape network = map("network", {vpc(), subnets(), map("cni", {cniRules()}),
                                          ingressRules("additionalControlPlaneIngressRules"),
                                          ingressRules("additionalNodeIngressRules"),
                                          list(string("nodePortIngressRuleCidrBlocks", keys::nodePortRanges)),
                                          anything("securityGroupOverrides")});
    const Shape bastion =
        map("bastion", {boolean("enabled"), boolean("disableIngressRules"), list(range("allowedCIDRBlocks")),
                        string("instanceType"), string("ami")});
    const Shape identity =
        map("identityRef",
            {string("name"),
             oneOf("kind", "AWSClusterControllerIdentity AWSClusterRoleIdentity AWSClusterStaticIdentity")});
    return withAnything(
        {network, bastion, identity},
        "additionalTags controlPlaneEndpoint imageLookupBaseOS imageLookupFormat imageLookupOrg partition region sshKeyName");
}

/// Only the primary one has fields in the design.
Shape loadBalancer(const QString &key, bool isPrimary)
{
    const Members timing{between("intervalSeconds", 5, 300), between("timeoutSeconds", 2, 120),
                         between("thresholdCount", 2, 10), between("unhealthyThresholdCount", 2, 10)};
    Members check = timing;
    check.insert(check.end(), {string("path"), string("port"), oneOf("protocol", "TCP HTTP HTTPS")});
    const Shape targets = oneOf("targetGroupIPType", "ipv4 ipv6");
    const Shape listener =
        map("additionalListeners", {between("port", 1, net::highestPort), oneOf("protocol", "TCP"), targets,
                                    map("healthCheck", check)});
    return map(key,
               {string("name"),
                isPrimary ? string("scheme", keys::apiServer) : oneOf("scheme", "internet-facing internal"),
                string("loadBalancerType", isPrimary ? keys::loadBalancerType : QString()),
                boolean("preserveClientIP", isPrimary ? keys::preserveClientIp : QString()),
                list(string("subnets")), list(string("additionalSecurityGroups")),
                ingressRules("ingressRules"), list(listener), targets, map("healthCheck", timing),
                oneOf("healthCheckProtocol", "TCP SSL HTTP HTTPS TLS UDP"), boolean("crossZoneLoadBalancing"),
                boolean("disableHostsRewrite")});
}

Shape awsCluster()
{
    Members members = withAnything(ofEveryCluster(), "s3Bucket");
    members.insert(members.end(), {loadBalancer("controlPlaneLoadBalancer", true),
                                   loadBalancer("secondaryControlPlaneLoadBalancer", false)});
    return spec(members);
}

Shape managedControlPlane()
{
    return spec(withAnything(
        ofEveryCluster(),
        "accessConfig accessEntries addons associateOIDCProvider bootstrapSelfManagedAddons eksClusterName "
        "encryptionConfig endpointAccess iamAuthenticatorConfig kubeProxy logging oidcIdentityProviderConfig "
        "restrictPrivateSubnets roleAdditionalPolicies roleName rolePath rolePermissionsBoundary "
        "secondaryCidrBlock tokenMethod upgradePolicy version vpcCni"));
}

Shape machine()
{
    const Shape filters = list(map("filters", {string("name"), list(string("values"))}));
    return spec(withAnything(
        {map("subnet", {string("id", keys::subnet), filters}),
         list(map("additionalSecurityGroups", {string("id"), filters})),
         boolean("publicIP", keys::nodePublicIp), elasticIpPool()},
        "additionalTags ami assignPrimaryIPv6 capacityReservationId capacityReservationPreference cloudInit cpuOptions "
        "dynamicHostAllocation hostAffinity hostID iamInstanceProfile ignition imageLookupBaseOS imageLookupFormat "
        "imageLookupOrg instanceID instanceMetadataOptions instanceType marketType networkInterfaceType networkInterfaces "
        "nonRootVolumes placementGroupName placementGroupPartition privateDnsName providerID rootVolume "
        "securityGroupOverrides spotMarketOptions sshKeyName tenancy uncompressedUserData"));
}

} // namespace
} // namespace shapes::capa

const Shape *capaShapeOf(const Element &element, const QString &objectKind)
{
    static const Shape eks = shapes::capa::managedControlPlane();
    static const QHash<const Kind *, Shape> byKind{
        {&kinds::awsCluster(), shapes::capa::awsCluster()},
        {&kinds::awsMachineGroup(), shapes::capa::machine()},
        {&kinds::awsSubnet(), shapes::capa::subnets()},
        {&kinds::awsSecurityRule(), shapes::capa::ingressRules("ingressRules")},
        {&kinds::cniRule(), shapes::capa::cniRules()},
    };
    if (element.kind == &kinds::awsCluster() && objectKind != "AWSCluster")
        return &eks;
    const auto found = byKind.constFind(element.kind);
    return found == byKind.cend() ? nullptr : &*found;
}

} // namespace netloom::rules
