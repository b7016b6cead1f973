#include "core/rules/azure/appliances.h"

#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::rules {
namespace {

QList<const Vnet *> itselfAndPeersOf(const Vnet *vnet)
{
    if (!vnet)
        return {};
    QList<const Vnet *> found{vnet};
    for (const Peering *peering : vnet->peerings) {
        if (peering->remote && !found.contains(peering->remote.target))
            found << peering->remote.target;
    }
    return found;
}

} // namespace

QList<const Appliance *> appliancesReachedBy(const QList<const Subnet *> &subnets, net::Family family)
{
    if (subnets.isEmpty())
        return {};
    QList<const Appliance *> found;
    for (const Vnet *vnet : itselfAndPeersOf(subnets.first()->vnet)) {
        for (const Subnet *subnet : vnet->subnets)
            found << Element::only<Appliance>(subnet->children);
    }
    found.removeIf([&](const Appliance *appliance) {
        const auto reachesIt = [&](const Subnet *subnet) {
            return subnet != appliance->subnet
                   && itselfAndPeersOf(subnet->vnet).contains(appliance->subnet->vnet);
        };
        const std::optional<net::Address> address = appliance->privateAddress.value;
        return !address || address->family != family || !std::ranges::all_of(subnets, reachesIt);
    });
    return found;
}

QString applianceText(const Appliance *appliance, const QString &address)
{
    return appliance ? Tr::tr("%1 (%2)").arg(appliance->name.text, address) : address;
}

Remedy &acceptRepliesVia(Remedy &remedy, const QList<const Subnet *> &subnets, net::Address address)
{
    for (const Subnet *subnet : subnets) {
        if (!subnet->vnet)
            continue;
        for (const Peering *peering : subnet->vnet->peerings) {
            if (peering->isDesigned() && peering->allowsForwardedTraffic.value == false && peering->remote
                && peering->remote->space().contains(address))
                remedy.set(*peering, keys::allowForwardedTraffic, Value::boolean(true));
        }
    }
    return remedy;
}

} // namespace netloom::rules
