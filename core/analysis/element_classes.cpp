#include "core/analysis/element_classes.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/cluster_elements.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/analysis/private_link_elements.h"
#include "core/analysis/surrounding_elements.h"
#include "core/kinds/kinds.h"

#include <QHash>

namespace netloom {
namespace {

template<typename T>
std::unique_ptr<Element> construct()
{
    std::unique_ptr<Element> element = std::make_unique<T>();
    element->elementClass = Element::classOf<T>();
    return element;
}

} // namespace

std::unique_ptr<Element> elementFor(const Kind &kind)
{
    static const QHash<const Kind *, std::unique_ptr<Element> (*)()> constructors{
        {&kinds::resourceGroup(), construct<ResourceGroup>},
        {&kinds::vnet(), construct<Vnet>},
        {&kinds::subnet(), construct<Subnet>},
        {&kinds::peering(), construct<Peering>},
        {&kinds::routeTable(), construct<RouteTable>},
        {&kinds::route(), construct<Route>},
        {&kinds::securityGroup(), construct<SecurityGroup>},
        {&kinds::securityRule(), construct<SecurityRule>},
        {&kinds::publicIp(), construct<PublicIp>},
        {&kinds::natGateway(), construct<NatGateway>},
        {&kinds::bastion(), construct<Bastion>},
        {&kinds::aksCluster(), construct<AksCluster>},
        {&kinds::nodePool(), construct<NodePool>},
        {&kinds::kubeadmCluster(), construct<KubeadmCluster>},
        {&kinds::machineGroup(), construct<MachineGroup>},
        {&kinds::publicIpPrefix(), construct<PublicIpPrefix>},
        {&kinds::privateEndpoint(), construct<PrivateEndpoint>},
        {&kinds::dnsZoneGroup(), construct<DnsZoneGroup>},
        {&kinds::dnsZone(), construct<DnsZone>},
        {&kinds::dnsLink(), construct<DnsLink>},
        {&kinds::identity(), construct<Identity>},
        {&kinds::grant(), construct<Grant>},
        {&kinds::awsEnvironment(), construct<AwsEnvironment>},
        {&kinds::vpc(), construct<Vpc>},
        {&kinds::awsSubnet(), construct<AwsSubnet>},
        {&kinds::vpcPeering(), construct<VpcPeering>},
        {&kinds::awsRouteTable(), construct<AwsRouteTable>},
        {&kinds::awsRoute(), construct<AwsRoute>},
        {&kinds::internetGateway(), construct<InternetGateway>},
        {&kinds::awsNatGateway(), construct<AwsNatGateway>},
        {&kinds::awsSecurityGroup(), construct<AwsSecurityGroup>},
        {&kinds::awsSecurityRule(), construct<AwsSecurityRule>},
        {&kinds::awsCluster(), construct<AwsCluster>},
        {&kinds::awsMachineGroup(), construct<AwsMachineGroup>},
        {&kinds::awsBastion(), construct<AwsBastion>},
        {&kinds::cniRule(), construct<CniRule>},
        {&kinds::appliance(), construct<Appliance>},
        {&kinds::externalRange(), construct<ExternalRange>},
        {&kinds::note(), construct<Note>},
        {&kinds::expectation(), construct<Expectation>},
    };
    return constructors.value(&kind, construct<Element>)();
}

} // namespace netloom
