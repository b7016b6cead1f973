#include "core/rules/linking.h"

#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/rules/azure/private_dns_setup.h"
#include "core/rules/capa_scope.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool canAttach(const Subnet &subnet, const Element &attachment)
{
    if (azure::isSpecialSubnetName(subnet.name.text) || areInDifferentSubscriptions(subnet, attachment))
        return false;
    return !attachment.as<NatGateway>()
           || std::ranges::all_of(attachment.usersOfType<Subnet>(),
                                  [&](const Subnet *other) { return other->vnet == subnet.vnet; });
}

template<typename IpOrPrefix>
bool canUseIp(const Element &user, const IpOrPrefix &ip)
{
    const auto *gateway = user.as<NatGateway>();
    const bool needsV2 = gateway && gateway->sku.is(u"StandardV2");
    return ip.users.isEmpty() && !ip.hasUnmodelledUsers && ip.sku.is(needsV2 ? u"StandardV2" : u"Standard")
           && (needsV2 || !ip.version.is(u"IPv6"));
}

bool canHostCluster(const Subnet &subnet, const AksCluster &cluster)
{
    if (azure::isSpecialSubnetName(subnet.name.text) || !subnet.vnet)
        return false;
    if (const QList<const Vnet *> vnets = cluster.vnets(); !vnets.isEmpty())
        return vnets.contains(subnet.vnet);
    const net::PrefixSet services(prefixesOf(cluster.serviceRanges()));
    return !services.overlaps(subnet.vnet->space() | subnet.space());
}

bool canUseSubnet(const Element &user, const Subnet &subnet)
{
    if (user.as<Bastion>())
        return subnet.name.is(azure::bastionSubnetName) && subnet.users.isEmpty();
    if (const auto *endpoint = user.as<PrivateEndpoint>()) {
        // A fixed address ties it to the subnet that it is in.
        return endpoint->fixedAddress.isEmpty() && subnet.delegations.isEmpty()
               && !azure::isSpecialSubnetName(subnet.name.text);
    }
    const auto *group = user.as<MachineGroup>();
    if (const KubeadmCluster *own = group ? group->cluster : user.as<KubeadmCluster>()) {
        const bool isInItsVnet = !own->vnet || own->vnet->isImplied() || own->vnet.target == subnet.vnet;
        return isInItsVnet && subnet.delegations.isEmpty() && !azure::isSpecialSubnetName(subnet.name.text);
    }
    const auto *pool = user.as<NodePool>();
    const AksCluster *cluster = pool ? pool->cluster : user.as<AksCluster>();
    return cluster && canHostCluster(subnet, *cluster);
}

bool meetsItOrItsPeers(const Vnet &newcomer, const Vnet &vnet)
{
    const net::PrefixSet space = newcomer.space();
    return std::ranges::any_of(vnet.peers() << &vnet, [&](const Vnet *other) {
        return other != &newcomer && other->space().overlaps(space);
    });
}

} // namespace

bool shareRegion(const Element &a, const Element &b)
{
    return a.location.isEmpty() || b.location.isEmpty() || a.location.text == b.location.text;
}

bool canPeer(const Vnet &a, const Vnet &b)
{
    return &a != &b && !meetsItOrItsPeers(a, b) && !meetsItOrItsPeers(b, a);
}

bool canRefer(const Element &from, const Element &target)
{
    if (from.kind->cloud == Kind::Cloud::Aws)
        return canReferInAws(from, target);
    if (const auto *peering = from.as<Peering>()) {
        const auto *remote = target.as<Vnet>();
        return remote && peering->vnet && !peering->vnet->peeringTo(*remote)
               && (!isOn(peering->usesRemoteGateways) || remote->subnetNamed(azure::gatewaySubnetName))
               && canPeer(*peering->vnet, *remote);
    }
    if (const auto *link = from.as<DnsLink>()) {
        const auto *vnet = target.as<Vnet>();
        return vnet && link->zone && !dnsLinkFor(*vnet, link->zone->name.text);
    }
    if (from.as<Grant>() || target.as<DnsZone>() || target.as<Identity>())
        return true;
    if (!shareRegion(from, target))
        return false;
    if (const auto *prefix = target.as<PublicIpPrefix>())
        return from.as<PublicIp>() || canUseIp(from, *prefix);
    if (const auto *subnet = from.as<Subnet>())
        return canAttach(*subnet, target);
    if (const auto *ip = target.as<PublicIp>())
        return canUseIp(from, *ip);
    if (const auto *subnet = target.as<Subnet>())
        return canUseSubnet(from, *subnet);
    return true;
}

Remedy detach(const Element &element, const QString &key, Impact impact)
{
    const auto link = std::ranges::find(element.links, key, &Link::key);
    if (link == element.links.end())
        return {};
    return Remedy(Tr::tr("Detach %1").arg(link->target ? link->target->name.text : link->text), impact)
        .set(element, key, {});
}

} // namespace netloom::rules
