// Taking a cluster's API server off the internet.
#include "core/analysis/address_spaces.h"
#include "core/analysis/private_link_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/intentions.h"
#include "core/operations/intentions/work.h"
#include "core/rules/azure/outbound_fixes.h"
#include "core/rules/azure_clusters/cluster_access.h"
#include "core/rules/azure_clusters/cluster_setup.h"

#include <algorithm>
#include <tuple>

namespace netloom::operations {
namespace {

using intentions::Work;

Result<Addition> finishPrivate(const Work &work, const Element &cluster)
{
    return work.finish(Tr::tr("Make the API server of “%1” private").arg(cluster.name.text), cluster.id);
}

bool hasOwnDnsServers(const Vnet *vnet)
{
    return std::ranges::any_of(vnet->dnsServers, [](const Text &server) {
        return !server.is(spaces::platformAddress().first().toString());
    });
}

/// The zone that AKS would make is linked only to the nodes' vnet, where such servers do not look.
Status giveOwnZone(Work &work, const AksCluster &cluster, const Vnet &vnet)
{
    const Network network = work.network();
    const QString name = QString("privatelink.%1.azmk8s.io").arg(cluster.location.text);
    const QList<const DnsZone *> zones = network.all<DnsZone>();
    const auto present =
        std::ranges::find_if(zones, [&](const DnsZone *zone) { return zone->name.is(name); });
    drawing::Draft draft(network, nullptr);
    const ResourceId zone =
        present == zones.end() ? draft.addBeside(&cluster, kinds::dnsZone(), name) : (*present)->id;
    work.take(draft.design());
    intentions::linkForLookups(work, zone, vnet.id);

    const std::optional<ArmId> id = work.latest<DnsZone>(zone).armId(ArmId::subscriptionOrPlaceholder({}));
    if (!id)
        return Error::refused(Tr::tr("Put “%1” in a resource group first.").arg(cluster.name.text));
    rules::Remedy remedy({}, rules::Impact::Disruptive);
    if (const Status set = work.take(
            remedy.set(work.latest<AksCluster>(cluster.id), keys::privateDnsZone, id->toString()), cluster);
        !set)
        return set.error();
    // It may have its roles already, or be someone else's to give them to.
    std::ignore = work.take(rules::grantNetworkAccess(work.latest<AksCluster>(cluster.id)));
    work.say(Tr::tr("Its name is in the zone %1, linked for the network's DNS servers.").arg(name));
    return {};
}

Result<Addition> makeAksPrivate(const Network &network, const AksCluster &cluster)
{
    Work work(network);
    rules::Remedy remedy({}, rules::Impact::Disruptive);
    remedy.set(cluster, keys::privateCluster, Value::boolean(true));
    work.say(
        Tr::tr(
            "The API server of “%1” is now private, so kubectl needs a way into its network, such as a bastion.")
            .arg(cluster.name.text));
    if (cluster.isGiven(keys::authorizedRanges)) {
        remedy.set(cluster, keys::authorizedRanges, {});
        work.say(Tr::tr("Its authorized ranges are gone: only a public API server has those."));
    }
    if (const Status set = work.take(remedy, cluster); !set)
        return set.error();

    // VNet Integration where it can be had, and otherwise Private Link.
    if (Work integrated = work; integrated.take(integrateApiServer(work.network(), cluster.id))) {
        if (const Ref<Subnet> subnet = integrated.latest<AksCluster>(cluster.id).apiServerSubnet)
            integrated.say(
                Tr::tr("It uses API Server VNet Integration in subnet “%1”.").arg(subnet->name.text));
        if (Result<Addition> result = finishPrivate(integrated, cluster))
            return result;
    }
    const Vnet *vnet = cluster.vnets().value(0);
    if (vnet && hasOwnDnsServers(vnet) && !rules::hasOwnDnsZone(cluster)
        && !cluster.privateDnsZone.is(u"none")) {
        if (const Status given = giveOwnZone(work, work.latest<AksCluster>(cluster.id), *vnet); !given)
            return given.error();
    }
    return finishPrivate(work, cluster);
}

/// From the end, as machines are given theirs from the start.
std::optional<net::Address> addressForApiServer(const Subnet &subnet)
{
    const net::PrefixSet free = drawing::unusedAddressesOf(subnet) & net::PrefixSet{spaces::allIPv4()};
    return free.isEmpty() ? std::nullopt : std::optional(free.prefixes().constLast().last());
}

Result<Addition> makeKubeadmPrivate(const Network &network, const KubeadmCluster &cluster)
{
    const Subnet *subnet = cluster.controlPlaneSubnet.target;
    const std::optional<net::Address> free = subnet ? addressForApiServer(*subnet) : std::nullopt;
    const bool keepsAddress = cluster.isGiven(keys::apiServerAddress);
    if (!subnet || (!free && !keepsAddress))
        return Error::refused(Tr::tr("The control plane of “%1” needs a subnet with a free IPv4 address.")
                                  .arg(cluster.name.text));

    Work work(network);
    rules::Remedy remedy({}, rules::Impact::Disruptive);
    remedy.set(cluster, keys::apiServer, "Internal");
    if (!keepsAddress)
        remedy.set(cluster, keys::apiServerAddress, free->toString());
    work.say(
        Tr::tr("The API server of “%1” is now at %2, which the management cluster must be able to reach.")
            .arg(cluster.name.text, keepsAddress ? cluster.apiServerAddress.text : free->toString()));

    const bool isRouted = subnet->routeTable && rules::leadsToFirewall(subnet->routeTable->defaultRoute());
    if (!isRouted && !subnet->natGateway.isGiven && !cluster.isGiven(keys::controlPlaneOutboundIps)) {
        remedy.set(cluster, keys::controlPlaneOutboundIps, "1");
        work.say(Tr::tr("The control plane leaves by an outbound load balancer."));
    }
    // CAPZ gives the nodes theirs by default only beside a public API server.
    if (cluster.isImplied(keys::nodeOutboundIps))
        remedy.edit(cluster, [id = cluster.id](Design design) {
            Resource resource = design[id];
            resource.impliedValues.remove(keys::nodeOutboundIps);
            design.replace(resource);
            return design;
        });
    if (const Status set = work.take(remedy, cluster); !set)
        return set.error();
    work.mend({"subnet-no-outbound"});
    return finishPrivate(work, cluster);
}

} // namespace

bool hasPublicApiServer(const Element &element)
{
    const auto *aks = element.as<AksCluster>();
    const auto *kubeadm = element.as<KubeadmCluster>();
    return element.isDesigned()
           && ((aks && aks->isPrivate.value != true) || (kubeadm && !kubeadm->isPrivate()));
}

Result<Addition> makeApiServerPrivate(const Network &network, ResourceId cluster)
{
    const Element *element = network.find(cluster);
    if (!element || !hasPublicApiServer(*element))
        return Error::refused(Tr::tr("Choose a cluster of this design whose API server is public."));
    const auto *aks = element->as<AksCluster>();
    return aks ? makeAksPrivate(network, *aks) : makeKubeadmPrivate(network, *element->as<KubeadmCluster>());
}

} // namespace netloom::operations
