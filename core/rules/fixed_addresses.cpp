#include "core/rules/fixed_addresses.h"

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

} // namespace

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
