#include "core/formats/capa/capa_bindings.h"

#include "core/kinds/kinds.h"

namespace netloom::capa {
namespace {

using formats::Binding;
using formats::Bindings;

Bindings overrideBindings(const Kind &kind, const yaml::Path &holder)
{
    Bindings all;
    for (const aws::GroupRole role : aws::groupRoles()) {
        if (kind.field(aws::overrideKeyOf(role)))
            all << Binding(aws::overrideKeyOf(role),
                           holder + yaml::Path{QStringLiteral("securityGroupOverrides"), aws::nameOf(role)},
                           {}, {});
    }
    return all;
}

Bindings awsClusterBindings(const QString &partKind)
{
    if (partKind == formats::parts::cluster) {
        return {{keys::podRanges, u"spec.clusterNetwork.pods.cidrBlocks"},
                {keys::serviceRanges, u"spec.clusterNetwork.services.cidrBlocks"},
                {keys::apiServerPort, u"spec.clusterNetwork.apiServerPort"}};
    }
    if (!isMainPart(partKind))
        return {};
    Bindings all{{keys::sshKey, u"spec.sshKeyName", Binding::Flag::KeepsBlank}};
    if (partKind == eksPart) {
        all << Binding(keys::version, u"spec.version", formats::versionCodec);
    } else {
        all += Bindings{{keys::loadBalancerType, u"spec.controlPlaneLoadBalancer.loadBalancerType"},
                        {keys::apiServer, u"spec.controlPlaneLoadBalancer.scheme"},
                        {keys::loadBalancerName, u"spec.controlPlaneLoadBalancer.name"},
                        {keys::loadBalancerSubnets, u"spec.controlPlaneLoadBalancer.subnets"},
                        {keys::preserveClientIp, u"spec.controlPlaneLoadBalancer.preserveClientIP"}};
    }
    return all
           + Bindings{{keys::zoneLimit, u"spec.network.vpc.availabilityZoneUsageLimit"},
                      {keys::zoneSelection, u"spec.network.vpc.availabilityZoneSelection"},
                      {keys::subnetSchema, u"spec.network.vpc.subnetSchema"},
                      {keys::nodePortRanges, u"spec.network.nodePortIngressRuleCidrBlocks"}}
           + overrideBindings(kinds::awsCluster(), yaml::parsePath(u"spec.network"));
}

Bindings awsMachineBindings(const QString &partKind)
{
    if (partKind == formats::parts::machineDeployment) {
        return {{keys::count, u"spec.replicas"},
                {keys::version, u"spec.template.spec.version", formats::versionCodec},
                {keys::zone, u"spec.template.spec.failureDomain"}};
    }
    if (partKind == formats::parts::machine)
        return {{keys::version, u"spec.version", formats::versionCodec}, {keys::zone, u"spec.failureDomain"}};
    if (isControlPlanePart(partKind))
        return {{keys::count, u"spec.replicas"}};
    if (!isMachinesPart(partKind))
        return {};

    Bindings all{{keys::instanceType, u"instanceType"},
                 {keys::instanceProfile, u"iamInstanceProfile"},
                 {keys::nodePublicIp, u"publicIP"},
                 {keys::subnet, u"subnet.id"}};
    for (Binding &binding : all)
        binding.path = machineSpecPath(partKind) + binding.path;
    return all + overrideBindings(kinds::awsMachineGroup(), machineSpecPath(partKind));
}

} // namespace

bool isMainPart(const QString &kind)
{
    return kind == clusterPart || kind == eksPart;
}

bool isMachinesPart(const QString &kind)
{
    return kind == machinePart || kind == templatePart;
}

bool isModelledPart(const QString &kind)
{
    return isMainPart(kind) || isMachinesPart(kind);
}

bool isControlPlanePart(const QString &kind)
{
    return kind.endsWith("ControlPlane") && kind != eksPart;
}

QString usualMainName(const QString &kind, const QString &clusterName)
{
    return kind == eksPart ? clusterName + "-control-plane" : clusterName;
}

yaml::Path machineSpecPath(const QString &kind)
{
    return formats::parts::templateSpecPath.first(kind == machinePart ? 1 : 3);
}

QList<std::pair<aws::GroupRole, yaml::Path>> ruleListsOf(const QString &mainKind)
{
    using enum aws::GroupRole;
    static const QList<std::pair<aws::GroupRole, yaml::Path>> lists{
        {ControlPlane, yaml::parsePath(u"spec.network.additionalControlPlaneIngressRules")},
        {Node, yaml::parsePath(u"spec.network.additionalNodeIngressRules")},
        {ApiServerLb, yaml::parsePath(u"spec.controlPlaneLoadBalancer.ingressRules")}};
    return mainKind == eksPart ? lists.first(2) : lists;
}

Bindings bindingsOf(const Kind &kind, const QString &partKind)
{
    if (&kind == &kinds::awsCluster())
        return awsClusterBindings(partKind);
    if (&kind == &kinds::awsMachineGroup())
        return awsMachineBindings(partKind);
    if (&kind == &kinds::vpc())
        return {{keys::ipamPool, u"spec.network.vpc.ipamPool.id"},
                {keys::ipamPoolName, u"spec.network.vpc.ipamPool.name"}};
    if (&kind == &kinds::awsBastion())
        return {{keys::allowedRanges, u"spec.bastion.allowedCIDRBlocks"},
                {keys::closed, u"spec.bastion.disableIngressRules"},
                {keys::instanceType, u"spec.bastion.instanceType"}};
    if (&kind == &kinds::awsSubnet())
        return {
            {keys::zone, u"availabilityZone"}, {keys::isPublic, u"isPublic"},         {keys::ipv6, u"isIpv6"},
            {keys::zoneType, u"zoneType"},     {keys::parentZone, u"parentZoneName"}, {keys::tags, u"tags"}};

    Bindings traffic{{keys::protocol, u"protocol"}, {keys::fromPort, u"fromPort"}, {keys::toPort, u"toPort"}};
    if (&kind == &kinds::awsSecurityRule())
        traffic += Bindings{{keys::groups, u"sourceSecurityGroupIds"},
                            {keys::roles, u"sourceSecurityGroupRoles"},
                            {keys::fromNatGateways, u"natGatewaysIPsSource"}};
    return traffic;
}

} // namespace netloom::capa
