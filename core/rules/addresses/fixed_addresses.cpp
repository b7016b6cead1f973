#include "core/rules/addresses/fixed_addresses.h"

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>
#include <set>

namespace netloom::rules {
namespace {

std::set<net::Address> addressesHeldIn(const Subnet &subnet)
{
    std::set<net::Address> held;
    for (const PrivateEndpoint *endpoint : subnet.usersOfType<PrivateEndpoint>()) {
        if (endpoint->fixedAddress.value)
            held.insert(*endpoint->fixedAddress.value);
    }
    for (const Appliance *appliance : Element::only<Appliance>(subnet.children)) {
        if (appliance->privateAddress.value)
            held.insert(*appliance->privateAddress.value);
    }
    return held;
}

/// What routes here and in peers send traffic to in this subnet alone. Something is there, drawn or not.
std::set<net::Address> nextHopsIn(const Subnet &subnet)
{
    if (!subnet.vnet)
        return {};
    const net::PrefixSet space = subnet.space();
    std::set<net::Address> hops;
    for (const Vnet *vnet : QList{subnet.vnet} + subnet.vnet->peers()) {
        for (const Subnet *user : vnet->subnets) {
            for (const Route *route : user->routeTable ? user->routeTable->routes : QList<const Route *>()) {
                if (route->via.value && space.contains(*route->via.value))
                    hops.insert(*route->via.value);
            }
        }
    }
    std::erase_if(hops, [&](const net::Address &hop) {
        return std::ranges::any_of(subnet.vnet->subnets, [&](const Subnet *other) {
            return other != &subnet && other->space().contains(hop);
        });
    });
    return hops;
}

bool isUsableIn(const net::Prefix &prefix, const net::Address &address)
{
    return planning::firstUsableAddress(prefix) <= address && address < prefix.last();
}

QList<const KubeadmCluster *> apiServersHeldIn(const Subnet &subnet)
{
    QList<const KubeadmCluster *> clusters = subnet.usersOfType<KubeadmCluster>();
    clusters.removeIf([&](const KubeadmCluster *cluster) {
        return cluster->controlPlaneSubnet.target != &subnet || !cluster->apiServerAddress.value;
    });
    return clusters;
}

std::optional<net::Address> firstFreeAddress(const QList<net::Prefix> &prefixes, const Subnet &subnet,
                                             net::Family family)
{
    std::set<net::Address> held = addressesHeldIn(subnet);
    for (const KubeadmCluster *cluster : apiServersHeldIn(subnet))
        held.insert(*cluster->apiServerAddress.value);
    for (const net::Prefix &prefix : prefixes) {
        net::Address address = planning::firstUsableAddress(prefix);
        while (held.contains(address))
            address = address + 1;
        if (prefix.family() == family && isUsableIn(prefix, address))
            return address;
    }
    return std::nullopt;
}

/// Empty if the subnet can give the address out, or if that cannot be told.
QString whyNotUsable(const Subnet *subnet, const Reading<net::Address> &address)
{
    if (!subnet || !address.value || !areAllKnown(subnet->ranges))
        return {};
    QStringList texts;
    for (const net::Prefix &prefix : prefixesOf(subnet->ranges)) {
        if (isUsableIn(prefix, *address.value))
            return {};
        if (prefix.first() <= *address.value && *address.value <= prefix.last()) {
            return Tr::tr(
                       "Azure keeps %1 for itself, as it does the first four addresses of %2 and the last.")
                .arg(address.text, prefix.toString());
        }
        texts << prefix.toString();
    }
    return Tr::tr("%1 is not in subnet %2 (%3).").arg(address.text, subnet->name.text, texts.join(", "));
}

} // namespace

Remedy takeFreeAddress(const Place &place, const Subnet *subnet, net::Family family)
{
    const auto address =
        subnet ? firstFreeAddress(prefixesOf(subnet->ranges), *subnet, family) : std::nullopt;
    if (!address || !place.element.kind->field(place.field))
        return {};
    return Remedy(Tr::tr("Use %1").arg(address->toString()), Impact::Disruptive)
        .set(place.element, place.field, address->toString());
}

void checkFixedAddress(const Place &place, const Subnet *subnet, const Reading<net::Address> &address,
                       Report &report, const QString &frame)
{
    if (const QString reason = whyNotUsable(subnet, address); !reason.isEmpty()) {
        report.error(place, frame.arg(reason)).search([&] {
            return Remedies{takeFreeAddress(place, subnet, address.value->family)};
        });
    }
}

void checkApiServerAddress(const KubeadmCluster &cluster, Report &report)
{
    // A class leaves the address to its patches.
    if (!cluster.apiServerAddress.isDefault || !cluster.isPartial())
        checkFixedAddress({cluster, keys::apiServerAddress}, cluster.controlPlaneSubnet.target,
                          cluster.apiServerAddress, report);
}

void checkEndpointAddress(const PrivateEndpoint &endpoint, Report &report)
{
    checkFixedAddress({endpoint, keys::address}, endpoint.subnet.target, endpoint.fixedAddress, report);
}

Remedy &carryApiServers(Remedy &remedy, const Subnet &subnet, qsizetype index, const net::Prefix &successor)
{
    const std::optional<net::Prefix> old = net::Prefix::parseMasking(subnet.ranges.value(index).text);
    for (const KubeadmCluster *cluster : apiServersHeldIn(subnet)) {
        const net::Address address = *cluster->apiServerAddress.value;
        if (address.family != successor.family() || isUsableIn(successor, address)
            || (old && !old->contains(address)))
            continue;
        std::optional<net::Address> moved;
        if (old)
            moved = successor.first() + (address.bits - old->first().bits);
        if (!moved || !isUsableIn(successor, *moved))
            moved = firstFreeAddress({successor}, subnet, address.family);
        remedy.onlyIf(moved.has_value())
            .set(*cluster, keys::apiServerAddress, moved.value_or(address).toString());
    }
    return remedy;
}

/// No fix: only its owner knows where an appliance really is.
void checkFixedApplianceAddress(const Appliance &appliance, Report &report)
{
    if (const QString message = whyNotUsable(appliance.subnet, appliance.privateAddress); !message.isEmpty())
        report.error({appliance, keys::address}, message);
}

bool keepsFixedAddresses(const Subnet &subnet, qsizetype index, const net::Prefix &successor)
{
    QList<Range> others = subnet.ranges;
    others.removeIf([&](const Range &range) { return range.index == index; });
    const QList<net::Prefix> prefixes = prefixesOf(others) << successor;
    std::set<net::Address> held = addressesHeldIn(subnet);
    held.merge(nextHopsIn(subnet));
    return std::ranges::all_of(held, [&](const net::Address &address) {
        return std::ranges::any_of(prefixes,
                                   [&](const net::Prefix &prefix) { return isUsableIn(prefix, address); });
    });
}

} // namespace netloom::rules
