// Giving subnets a NAT gateway to leave by.
#include "core/base/tr.h"
#include "core/operations/drawing/gestures.h"
#include "core/operations/intentions.h"
#include "core/operations/intentions/outbound.h"
#include "core/rules/azure/outbound_fixes.h"

#include <algorithm>

namespace netloom::operations {
namespace {

using intentions::Subnets;
using intentions::Work;

/// One that another subnet of the vnet has, or else a new one.
Status giveNatGateway(Work &work, const Subnet &subnet)
{
    const Network network = work.network();
    drawing::Draft draft(network, &subnet);
    const Subnets &siblings = subnet.vnet->subnets;
    const auto served = std::ranges::find_if(siblings, [](const Subnet *sibling) {
        return sibling->natGateway && !sibling->natGateway->isImplied()
               && !rules::lacksPublicAddress(*sibling->natGateway);
    });
    const bool isNew = served == siblings.end();
    const auto gateway = work.take(isNew ? drawing::addNatGateway(draft)
                                         : drawing::attachToSubnet(draft, *(*served)->natGateway, subnet));
    if (!gateway)
        return gateway.error();
    const QString sentence = isNew ? Tr::tr("Added NAT gateway “%1”, with a public IP, to “%2”.")
                                   : Tr::tr("Attached NAT gateway “%1” to “%2”.");
    work.say(sentence.arg(work.latest<NatGateway>(*gateway).name.text, subnet.name.text));
    return {};
}

/// CAPZ gives such a subnet no NAT gateway: a load balancer is its way out.
bool holdsOnlyControlPlane(const Subnet *subnet)
{
    return std::ranges::any_of(subnet->usersOfType<KubeadmCluster>(), [&](const KubeadmCluster *cluster) {
        return cluster->controlPlaneSubnet.target == subnet && !cluster->nodeSubnets.contains(subnet);
    });
}

} // namespace

Result<Addition> leaveByNatGateway(const Network &network, const QList<ResourceId> &places)
{
    Subnets subnets = intentions::withClusterMates(leavingSubnets(network, places));
    if (subnets.isEmpty())
        return intentions::noLeavingSubnetError();
    subnets.removeIf(holdsOnlyControlPlane);
    if (subnets.isEmpty())
        return Error::refused(
            Tr::tr("CAPZ gives a control plane no NAT gateway. It leaves by a load balancer."));

    Work work(network);
    for (const Subnet *subnet : std::as_const(subnets)) {
        if (const Route *route = intentions::wayOutOf(*subnet); rules::leadsToFirewall(route)) {
            return Error::refused(
                Tr::tr(
                    "Route “%1” sends the traffic of “%2” elsewhere, so a NAT gateway would get none. Delete that route first.")
                    .arg(route->name.text, subnet->name.text));
        }
        if (subnet->natGateway.isGiven || !subnet->vnet)
            continue;
        if (const Status given = giveNatGateway(work, work.latest<Subnet>(subnet->id)); !given)
            return given.error();
    }
    if (const Status set = intentions::setOutboundType(work, subnets, "userAssignedNATGateway"); !set)
        return set.error();
    if (work.network().design() == network.design())
        return Error::refused(
            Tr::tr("Traffic from %1 already leaves by a NAT gateway.").arg(intentions::quotedNames(subnets)));
    return work.finish(Tr::tr("Add NAT gateway"), subnets.first()->id);
}

} // namespace netloom::operations
