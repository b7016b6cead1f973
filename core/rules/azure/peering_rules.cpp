// Peerings between vnets.

#include "core/analysis/prefix_index.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/aws/checks.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"
#include "core/rules/stranded_clusters.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// A peer, and the peering that a finding about it points at.
struct Peer
{
    const Vnet *vnet = nullptr;
    const Peering *peering = nullptr;
};

/// The vnets that are wholly peered with this one, in either direction, each once.
QList<Peer> wholePeersOf(const Vnet &vnet)
{
    const QList<const Peering *> peerings = existingFirst(vnet.peerings + vnet.usersOfType<Peering>());
    const auto otherEnd = [&](const Peering *peering) {
        return peering->vnet == &vnet ? peering->remote.target : peering->vnet;
    };
    QSet<const Vnet *> leftOut{nullptr, &vnet};
    for (const Peering *peering : peerings) {
        if (!isOn(peering->peersCompleteVnets))
            leftOut << otherEnd(peering);
    }
    QList<Peer> peers;
    for (const Peering *peering : peerings) {
        if (!leftOut.contains(otherEnd(peering)))
            peers << Peer{*leftOut.insert(otherEnd(peering)), peering};
    }
    return peers;
}

QList<Range> rangesMeeting(const Vnet &vnet, const Vnet &other)
{
    QList<Range> found;
    for (const Range &range : vnet.ranges) {
        const auto meetsIt = [&](const Range &theirs) {
            return theirs.value && theirs.value->overlaps(*range.value);
        };
        if (range.value && std::ranges::any_of(other.ranges, meetsIt))
            found << range;
    }
    return found;
}

/// Whether it overlaps the other end of any peering, which is quicker to tell than which peers count.
bool meetsAPeer(const Vnet &vnet)
{
    const auto meets = [&](const Vnet *other) { return other && !rangesMeeting(vnet, *other).isEmpty(); };
    return std::ranges::any_of(vnet.peerings, meets, [](const Peering *own) { return own->remote.target; })
           || std::ranges::any_of(vnet.usersOfType<Peering>(), meets, &Peering::vnet);
}

/// Moves either vnet out of the other's way, `later` for choice.
Remedies renumberEither(const Network &network, const Vnet &later, const Vnet &earlier)
{
    const auto move = [&](const Vnet &vnet, const Vnet &other) {
        const QList<Range> ranges = rangesMeeting(vnet, other);
        return ranges.size() == 1 ? renumber(network, vnet, ranges.first()) : Remedy();
    };
    const Remedy first = move(later, earlier);
    Remedy second = move(earlier, later);
    return {first, first.isPossible() ? second.withImpact(Impact::NeedsChoice) : second};
}

void checkPeersApart(const Network &network, Report &report)
{
    QSet<const Vnet *> earlier;
    for (const Vnet *vnet : existingFirst(network.all<Vnet>())) {
        for (const Peer &peer : meetsAPeer(*vnet) ? wholePeersOf(*vnet) : QList<Peer>()) {
            const QList<Range> ranges =
                earlier.contains(peer.vnet) ? rangesMeeting(*vnet, *peer.vnet) : QList<Range>();
            if (ranges.isEmpty())
                continue;
            report
                .error(
                    {*peer.peering, keys::remote},
                    Tr::tr(
                        "%1 (%2) overlaps %3 (%4), so Azure refuses to peer them, even if no subnet uses those addresses.")
                        .arg(vnet->name.text, ranges.first().text, peer.vnet->name.text,
                             rangesMeeting(*peer.vnet, *vnet).constFirst().text))
                .search([&] { return renumberEither(network, *vnet, *peer.vnet); });
        }
        earlier << vnet;
    }
}

void checkSiblingsApart(const Vnet &hub, Report &report)
{
    PrefixIndex<const Vnet *> earlier;
    for (const Peer &peer : wholePeersOf(hub)) {
        if (!rangesMeeting(*peer.vnet, hub).isEmpty())
            continue; // peering-overlap has the cause.
        const QList<net::Prefix> prefixes = prefixesOf(peer.vnet->ranges);
        for (const net::Prefix &prefix : prefixes) {
            const auto clash = earlier.overlapping(prefix);
            if (!clash)
                continue;
            report
                .error(
                    {*peer.peering, keys::remote},
                    Tr::tr(
                        "%1 (%2) overlaps %3 (%4), and both are peered with %5. Azure refuses the second peering.")
                        .arg(peer.vnet->name.text, prefix.toString(), clash->holder->name.text,
                             clash->prefix.toString(), hub.name.text))
                .search([&] { return renumberEither(report.network(), *peer.vnet, *clash->holder); });
            break;
        }
        for (const net::Prefix &prefix : prefixes)
            earlier.add(prefix, peer.vnet);
    }
}

void checkBothDirections(const Peering &peering, Report &report)
{
    if (!lacksWayBack(peering) || (!peering.isDesigned() && !peering.remote->isDesigned()))
        return;
    if (std::ranges::count(report.strandings(), &peering, &Stranding::oneWay) > 0)
        return; // aks-udr-default-route has it, as an error.

    const Vnet &vnet = *peering.vnet;
    const Vnet &remote = *peering.remote;
    const QString message =
        remote.isDesigned()
            ? Tr::tr(
                  "%1 is peered with %2, but not the other way. The peering stays Initiated, and nothing flows.")
            : Tr::tr(
                  "%1 is peered with %2. Nothing flows until that network's owner adds the other direction.");
    report
        .add(remote.isDesigned() ? Severity::Warning : Severity::Note, {peering},
             message.arg(vnet.name.text, remote.name.text))
        .search([&] { return Remedies{peerBack(peering)}; });
}

void checkPeeringsUnique(const Vnet &vnet, Report &report)
{
    QHash<const Vnet *, const Peering *> earlier;
    for (const Peering *peering : existingFirst(vnet.peerings)) {
        const Vnet *remote = peering->remote.target;
        const Place place{*peering, keys::remote};
        if (!remote || (remote != &vnet && !isOn(peering->peersCompleteVnets)))
            continue;
        if (remote == &vnet) {
            report.warning(
                place, Tr::tr("Peering %1 leads from %2 to itself.").arg(peering->name.text, vnet.name.text));
        } else if (const Peering *first = earlier.value(remote)) {
            report.warning(place, Tr::tr("Peerings %1 and %2 both lead to %3, and Azure takes only one.")
                                      .arg(first->name.text, peering->name.text, remote->name.text));
        } else {
            earlier.insert(remote, peering);
            continue;
        }
        report.offer(
            Remedy(Tr::tr("Remove peering %1").arg(peering->name.text), Impact::Disruptive).remove(*peering));
    }
}

Remedy stopUsingGateways(const Peering &peering, Impact impact)
{
    return Remedy(Tr::tr("Do not use remote gateways"), impact).set(peering, keys::useRemoteGateways, {});
}

/// Gateways are not drawn, so a GatewaySubnet is the only sign of one, and no proof.
void checkRemoteGateway(const Peering &peering, Report &report)
{
    const Vnet &remote = *peering.remote;
    const Place place{peering, keys::useRemoteGateways};
    const bool showsAllSubnets =
        remote.isDesigned() && std::ranges::none_of(remote.subnets, [](const Subnet *subnet) {
            return subnet->name.isSymbolic && couldBeEqual(subnet->name.text, azure::gatewaySubnetName);
        });
    if (showsAllSubnets && !remote.subnetNamed(azure::gatewaySubnetName)) {
        report
            .error(place,
                   Tr::tr("Peering %1 uses the gateway of %2, which has no GatewaySubnet and so no gateway.")
                       .arg(peering.name.text, remote.name.text))
            .offer(stopUsingGateways(peering, Impact::Disruptive));
        return;
    }

    const Peering *reverse = peering.reverse();
    if (reverse && isStated(*reverse, reverse->allowsGatewayTransit)
        && reverse->allowsGatewayTransit.value == false) {
        report
            .warning({*reverse, keys::allowGatewayTransit},
                     Tr::tr("%1 uses the gateway of %2, but peering %3 does not allow gateway transit.")
                         .arg(peering.vnet->name.text, remote.name.text, reverse->name.text))
            .offer(Remedy(Tr::tr("Allow gateway transit"), Impact::Safe)
                       .set(*reverse, keys::allowGatewayTransit, Value::boolean(true)));
    } else if (peering.vnet->subnetNamed(azure::gatewaySubnetName)) {
        report
            .note(
                place,
                Tr::tr(
                    "%1 has a GatewaySubnet. If that holds a gateway, Azure refuses to let it use the one in %2.")
                    .arg(peering.vnet->name.text, remote.name.text))
            .offer(stopUsingGateways(peering, Impact::NeedsChoice));
    } else if (!remote.isOpaque() && peering.isDesigned()) {
        report.note(
            place,
            Tr::tr("Azure refuses peering %1 unless %2 has a gateway by then, which the design cannot show.")
                .arg(peering.name.text, remote.name.text));
    }
}

void checkRemoteGateways(const Vnet &vnet, Report &report)
{
    const Peering *first = nullptr;
    for (const Peering *peering : existingFirst(vnet.peerings)) {
        if (!isOn(peering->usesRemoteGateways))
            continue;
        if (first) {
            report
                .error({*peering, keys::useRemoteGateways},
                       Tr::tr("Peerings %1 and %2 both use remote gateways, and a vnet can use only one.")
                           .arg(first->name.text, peering->name.text))
                .offer(stopUsingGateways(*peering, Impact::Disruptive));
            continue;
        }
        first = peering;
        if (peering->remote)
            checkRemoteGateway(*peering, report);
    }
}

} // namespace

QList<Rule> peeringRules()
{
    return {
        {"peering-overlap",
         Severity::Error,
         Tr::tr("The address spaces of two peered vnets or VPCs overlap."),
         {checkPeersApart, checkPeeredVpcsApart}},
        {"peering-sibling-overlap",
         Severity::Error,
         Tr::tr("Two peers of one vnet overlap each other."),
         {checkSiblingsApart}},
        {"peering-one-way",
         Severity::Warning,
         Tr::tr("Only one direction of a peering is in the design. A note if the other vnet exists already."),
         {checkBothDirections}},
        {"peering-duplicate",
         Severity::Error,
         Tr::tr("A network is peered with itself, or twice with the same one. A warning in Azure."),
         {checkPeeringsUnique, checkVpcPeeringsUnique}},
        {"peering-remote-gateway",
         Severity::Error,
         Tr::tr(
             "A peering uses remote gateways where there is no GatewaySubnet, or is a vnet's second to do so. A warning "
             "if the other direction does not allow transit, and a note where only a gateway could tell."),
         {checkRemoteGateways}},
    };
}

} // namespace netloom::rules
