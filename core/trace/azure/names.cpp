#include "core/trace/azure/names.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::trace {
namespace {

Hop nameHop(Verdict verdict, const Element &at, const QString &message)
{
    return Hop::of(Hop::Stage::Name, verdict, &at, message);
}

/// Why nothing can be said about names in that vnet, if that is so.
std::optional<Hop> obscurityOf(const Vnet *vnet, const Element &target)
{
    if (!vnet)
        return nameHop(
            Verdict::Unknown, target,
            Tr::tr(
                "Whether its name resolves depends on the DNS of the source, which is outside the design."));
    const auto isAzures = [](const Text &server) {
        return net::Address::parse(server.text) == spaces::platformAddress().first();
    };
    if (!std::ranges::all_of(vnet->dnsServers, isAzures)) {
        return nameHop(
            Verdict::Unknown, *vnet,
            Tr::tr(
                "%1 has DNS servers of its own. The name resolves only if they forward to Azure's DNS from a network that is linked to its zone.")
                .arg(vnet->name.text));
    }
    if (!vnet->isDesigned())
        return nameHop(Verdict::Unknown, *vnet,
                       Tr::tr("%1 exists already, and may have DNS servers or zone links that are not drawn.")
                           .arg(vnet->name.text));
    return std::nullopt;
}

Hop throughZone(const DnsZone &zone, const Vnet &vnet)
{
    for (const DnsLink *link : zone.vnetLinks) {
        if (link->vnet.target == &vnet)
            return nameHop(Verdict::Reachable, zone,
                           Tr::tr("Its name resolves, as zone %1 is linked to %2.")
                               .arg(zone.name.text, vnet.name.text))
                .by(link);
    }
    if (!zone.isDesigned()
        || !std::ranges::all_of(zone.vnetLinks, [](const DnsLink *link) { return bool(link->vnet); }))
        return nameHop(Verdict::Unknown, zone,
                       Tr::tr("Its name resolves only if zone %1 has a link to %2 that is not drawn.")
                           .arg(zone.name.text, vnet.name.text))
            .by(&zone);
    return nameHop(
               Verdict::Blocked, zone,
               Tr::tr(
                   "Its name does not resolve to the private address, as zone %1 is not linked to %2. Peering does not carry zone links.")
                   .arg(zone.name.text, vnet.name.text))
        .by(&zone);
}

Hop nameOfEndpoint(const PrivateEndpoint &endpoint, const Vnet &vnet)
{
    const QStringList fitting = endpoint.fittingZones();
    std::optional<Hop> best;
    for (const DnsZoneGroup *group : endpoint.zoneGroups) {
        for (const Ref<DnsZone> &zone : group->zones) {
            if (!zone)
                continue;
            Hop hop = throughZone(*zone, vnet);
            if (!fitting.isEmpty() && !fitting.contains(zone->name.text, Qt::CaseInsensitive)) {
                // The other clouds have other zones.
                const bool isSurelyWrong = zone->name.isKnown() && !zone->name.text.endsWith(".cn")
                                           && !zone->name.text.contains(".us");
                hop = nameHop(isSurelyWrong ? Verdict::Blocked : Verdict::Unknown, *zone,
                              Tr::tr("In Azure's public cloud its name is in zone %1, and not in %2.")
                                  .arg(fitting.join(", "), zone->name.text))
                          .by(zone.target);
            }
            if (!best || hop.verdict < best->verdict)
                best = hop;
        }
    }
    return best.value_or(nameHop(
        Verdict::Unknown, endpoint,
        Tr::tr(
            "%1 is in no DNS zone of the design. Unless a policy adds it to one, its name resolves to the public address.")
            .arg(endpoint.name.text)));
}

Hop nameOfApiServer(const Network &network, const AksCluster &cluster, const Vnet &vnet)
{
    const Text &zone = cluster.privateDnsZone;
    const bool isHome = cluster.vnets().contains(&vnet);
    const bool isSystem = zone.isEmpty() || zone.is(u"system");
    // AKS links the zone to the cluster's vnet, even one of your own.
    if (isHome && !zone.isSymbolic)
        return nameHop(
            Verdict::Reachable, cluster,
            Tr::tr("Its name resolves, as AKS links the cluster's zone to %1.").arg(vnet.name.text));
    if (isSystem)
        return nameHop(
            Verdict::Blocked, cluster,
            Tr::tr(
                "Its private name does not resolve in %1, as AKS links the cluster's zone only to the cluster's own network.")
                .arg(vnet.name.text));
    for (const DnsZone *own : network.all<DnsZone>()) {
        if (own->name.is(zone.text.section('/', -1)) && own->root().name.is(zone.text.section('/', 4, 4)))
            return throughZone(*own, vnet);
    }
    return nameHop(
        Verdict::Unknown, cluster,
        Tr::tr("Its name resolves only if the cluster's zone, which is outside the design, is linked to %1.")
            .arg(vnet.name.text));
}

Hop nameOfApiServer(const KubeadmCluster &cluster, const Vnet &vnet)
{
    if (!cluster.text(keys::privateDnsMode).is(u"System"))
        return nameHop(
            Verdict::Unknown, cluster,
            Tr::tr("CAPZ may make no zone for cluster %1, so its name is resolved outside the design.")
                .arg(cluster.name.text));
    const Vnet *home = cluster.controlPlaneSubnet ? cluster.controlPlaneSubnet->vnet : cluster.vnet.target;
    if (home == &vnet)
        return nameHop(
            Verdict::Reachable, cluster,
            Tr::tr("Its name resolves, as CAPZ links the cluster's zone to %1.").arg(vnet.name.text));
    if (!home || home->peeringTo(vnet))
        return nameHop(
            Verdict::Unknown, cluster,
            Tr::tr(
                "Its name resolves in %1 only if CAPZ makes the peering, as it then links the cluster's zone too.")
                .arg(vnet.name.text));
    return nameHop(
        Verdict::Blocked, cluster,
        Tr::tr(
            "Its name does not resolve in %1, as CAPZ links the cluster's zone only to its own network and its peers.")
            .arg(vnet.name.text));
}

Hop nameFrom(const Network &network, const Vnet *vnet, const Element &target)
{
    const auto *managed = target.as<AksCluster>();
    const bool hasPublicName = managed && managed->hasPublicFqdn.value == true;
    if (managed && managed->privateDnsZone.is(u"none")) {
        return hasPublicName
                   ? nameHop(
                         Verdict::Reachable, target,
                         Tr::tr(
                             "Its name is in public DNS, and resolves to the private address from anywhere."))
                   : nameHop(Verdict::Blocked, target, Tr::tr("It has neither a private nor a public name."));
    }
    if (const std::optional<Hop> obscurity = obscurityOf(vnet, target))
        return *obscurity;
    if (const auto *endpoint = target.as<PrivateEndpoint>())
        return nameOfEndpoint(*endpoint, *vnet);
    if (!managed)
        return nameOfApiServer(*target.as<KubeadmCluster>(), *vnet);
    Hop hop = nameOfApiServer(network, *managed, *vnet);
    if (hop.verdict != Verdict::Reachable && hasPublicName)
        hop.message = Tr::tr("%1 Its public name resolves to the same private address.").arg(hop.message);
    return hop;
}

bool hasPrivateName(const End &end)
{
    if (end.type != End::Type::ApiServer)
        return end.element && end.element->as<PrivateEndpoint>();
    const auto *managed = end.element->as<AksCluster>();
    return managed ? managed->isPrivate.value == true : end.element->as<KubeadmCluster>()->isPrivate();
}

} // namespace

std::optional<Hop> resolveName(const Network &network, const QList<Spot> &sources, const End &to)
{
    std::optional<Hop> worst;
    for (const Spot &source : hasPrivateName(to) ? sources : QList<Spot>()) {
        const Hop hop = nameFrom(network, source.subnet ? source.subnet->vnet : nullptr, *to.element);
        if (!worst || hop.verdict > worst->verdict)
            worst = hop;
    }
    return worst;
}

} // namespace netloom::trace
