#include "core/rules/fixed_addresses.h"

#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>
#include <set>

namespace netloom::rules {
namespace {

constexpr int keptAtSubnetStart = 4;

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

bool isUsableIn(const net::Prefix &prefix, const net::Address &address)
{
    return prefix.first() + keptAtSubnetStart <= address && address < prefix.last();
}

std::optional<net::Address> firstFreeAddress(const Subnet &subnet, net::Family family)
{
    const std::set<net::Address> held = addressesHeldIn(subnet);
    for (const net::Prefix &prefix : prefixesOf(subnet.ranges)) {
        net::Address address = prefix.first() + keptAtSubnetStart;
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

void checkEndpointAddress(const PrivateEndpoint &endpoint, Report &report)
{
    const QString message = whyNotUsable(endpoint.subnet.target, endpoint.fixedAddress);
    if (message.isEmpty())
        return;
    report.error({endpoint, keys::address}, message).search([&]() -> Remedies {
        const auto address = firstFreeAddress(*endpoint.subnet, endpoint.fixedAddress.value->family);
        if (!address)
            return {};
        return {Remedy(Tr::tr("Use %1").arg(address->toString()), Impact::Disruptive)
                    .set(endpoint, keys::address, address->toString())};
    });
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
    return std::ranges::all_of(addressesHeldIn(subnet), [&](const net::Address &address) {
        return std::ranges::any_of(prefixes,
                                   [&](const net::Prefix &prefix) { return isUsableIn(prefix, address); });
    });
}

} // namespace netloom::rules
