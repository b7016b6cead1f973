#include "core/formats/templates/ownership.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {
namespace {

QList<const Subnet *> machineSubnetsOf(const Element &cluster)
{
    if (const auto *kubeadm = cluster.as<KubeadmCluster>())
        return kubeadm->subnets();
    const AksCluster &aks = *cluster.as<AksCluster>();
    QList<const Subnet *> subnets{aks.defaultSubnet.target};
    for (const NodePool *pool : aks.pools) {
        if (!subnets.contains(pool->subnet.target))
            subnets << pool->subnet.target;
    }
    subnets.removeAll(nullptr);
    return subnets;
}

bool isInOtherSubscription(const Element &one, const Element &other)
{
    const Text first = one.subscription();
    const Text second = other.subscription();
    return first.isKnown() && second.isKnown() && !first.is(second.text);
}

class OwnershipChecker
{
public:
    OwnershipChecker(const Network &network, const Element &cluster, const ExportScope &scope)
        : m_network(network)
        , m_cluster(cluster)
        , m_scope(scope)
        , m_result{.vnet = network.findAs<Vnet>(capz::vnetOf(network.design(), *cluster.resource)),
                   .subnets = machineSubnetsOf(cluster)}
    {}

    Result<Ownership> run(NetworkMode mode)
    {
        if (const Status status = checkPlaces(); !status)
            return status.error();
        if (mode == NetworkMode::Existing)
            return m_result;

        const Vnet &vnet = *m_result.vnet;
        if (vnet.isDesigned() && !m_scope.isOwn(vnet))
            return refusalToCreate(
                Tr::tr("Another cluster also uses %1, and CAPZ would delete it along with this one.")
                    .arg(vnet.label));
        for (const Element *element : m_network.elements()) {
            if (element->isDesigned() && element->kind->layer == Kind::Layer::Network
                && m_scope.isOwn(*element))
                m_result.created << element;
        }
        for (const Peering *peering : vnet.peerings) {
            if (const Status status = claimBothHalves(*peering); !status)
                return status.error();
        }
        for (const Element *element : m_network.elements()) {
            if (const QString reason = objectionTo(*element); !reason.isEmpty())
                return refusalToCreate(reason);
        }
        return m_result;
    }

private:
    bool isCreated(const Element *element) const { return m_result.created.contains(element); }

    /// What holds in both modes.
    Status checkPlaces() const
    {
        const Vnet *vnet = m_result.vnet;
        const auto isOutside = [&](const Subnet *subnet) {
            return subnet->isOpaque() || subnet->vnet != vnet;
        };
        if (!vnet || !vnet->resource->parent() || !m_cluster.resource->parent()
            || std::ranges::any_of(m_result.subnets, isOutside)) {
            return Error::refused(
                Tr::tr(
                    "This template states the ranges of one vnet and its subnets. Draw all those of %1 in one vnet "
                    "and in resource groups, as existing if they are someone else's.")
                    .arg(m_cluster.label));
        }
        if (isInOtherSubscription(*vnet, m_cluster))
            return Error::refused(Tr::tr("CAPZ looks for %1 in the subscription of %2, and it is in another.")
                                      .arg(vnet->label, m_cluster.label));
        for (const Subnet *subnet :
             m_cluster.as<KubeadmCluster>() ? m_result.subnets : QList<const Subnet *>()) {
            for (const Element *attached :
                 QList<const Element *>{subnet->securityGroup.target, subnet->routeTable.target}) {
                if (attached && !attached->root().name.is(vnet->root().name.text)) {
                    return Error::refused(
                        Tr::tr(
                            "CAPZ and the cloud provider look for %1 in the resource group of %2. Move it there.")
                            .arg(attached->label, vnet->label));
                }
            }
        }
        return {};
    }

    const Element *clusterIn(const Vnet &vnet) const
    {
        for (const Element *cluster : exportableClusters(m_network)) {
            if (std::ranges::any_of(machineSubnetsOf(*cluster),
                                    [&](const Subnet *subnet) { return subnet->vnet == &vnet; }))
                return cluster;
        }
        return nullptr;
    }

    Status claimBothHalves(const Peering &peering)
    {
        if (!isCreated(&peering) || !peering.remote || !m_cluster.as<KubeadmCluster>())
            return {};
        const Peering *reverse = peering.reverse();
        const Element *neighbour = clusterIn(*peering.remote);
        if (!reverse || !reverse->isDesigned() || (neighbour && !neighbour->as<KubeadmCluster>())) {
            return refusalToCreate(
                Tr::tr(
                    "CAPZ writes and deletes both halves of %1, and the half in %2 is not this cluster's to write.")
                    .arg(peering.label, peering.remote->label));
        }
        if (isInOtherSubscription(*peering.remote, *m_result.vnet))
            return refusalToCreate(Tr::tr("CAPZ peers only within one subscription, and %1 leads out of it.")
                                       .arg(peering.label));

        // Of two clusters, the later one finds the other's vnet there already.
        const QList<const Element *> &order = m_network.elements();
        if (neighbour && order.indexOf(neighbour) > order.indexOf(&m_cluster)) {
            m_result.created.remove(&peering);
            m_result.notes << Tr::tr("Left out %1, as the template of %2 creates both its halves.")
                                  .arg(peering.label, neighbour->label);
        } else {
            m_result.created << reverse;
        }
        return {};
    }

    QString objectionTo(const Element &element) const
    {
        const Vnet &vnet = *m_result.vnet;
        const auto isCreatedSubnet = [&](const Element *user) {
            return user->as<Subnet>() && isCreated(user);
        };
        const bool isAttachment =
            element.as<SecurityGroup>() || element.as<RouteTable>() || element.as<NatGateway>();
        if (!isCreated(&element)) {
            const bool isListed = m_result.subnets.contains(element.as<Subnet>())
                                  || (isAttachment && std::ranges::any_of(element.users, isCreatedSubnet));
            return isListed && isCreated(&vnet)
                       ? Tr::tr(
                             "%1 is not this cluster's to create, and in a vnet of its own CAPZ would take it over.")
                             .arg(element.label)
                       : QString();
        }
        if (element.as<NatGateway>()) {
            const auto *kubeadm = m_cluster.as<KubeadmCluster>();
            const auto usesIt = [&](const Subnet *subnet) {
                return subnet->natGateway.target == &element && isCreated(subnet);
            };
            if (kubeadm && std::ranges::none_of(kubeadm->nodeSubnets, usesIt))
                return Tr::
                    tr("CAPZ creates a NAT gateway only for a node subnet that it creates, which leaves out %1.")
                        .arg(element.label);
        } else if ((isAttachment || element.as<SecurityRule>()) && !isCreated(&vnet)) {
            return Tr::tr("%1 exists already, and in such a vnet CAPZ does not create %2.")
                .arg(vnet.label, element.label);
        }
        return {};
    }

    const Network &m_network;
    const Element &m_cluster;
    const ExportScope &m_scope;
    Ownership m_result;
};

} // namespace

Result<Ownership> ownershipOf(const Network &network, const Element &cluster, const ExportScope &scope,
                              NetworkMode mode)
{
    return OwnershipChecker(network, cluster, scope).run(mode);
}

Error refusalToCreate(const QString &reason)
{
    return Error::refused(
        Tr::tr(
            "%1 Apply the network, or export it to aso, and then export the cluster with --network existing.")
            .arg(reason));
}

} // namespace netloom::formats
