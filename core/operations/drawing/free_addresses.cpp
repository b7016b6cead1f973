#include "core/operations/drawing/free_addresses.h"

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/operations/address_lookup.h"

namespace netloom::operations::drawing {

Result<net::Prefix> freeNetworkRange(const Network &network, int length, Kind::Cloud cloud)
{
    for (; length <= planning::usualSubnetLength; ++length) {
        if (const auto range = planning::nextVnetRange(network, length, net::Family::IPv4, cloud))
            return *range;
    }
    return Error::refused(Tr::tr("The design leaves no private range free for another network."));
}

std::optional<net::Prefix> unusedBlock(const Network &network, net::PrefixSet taken, int length)
{
    for (const Element *element : network.elements()) {
        for (const Holding &holding : holdingsOf(*element)) {
            if (holding.role == Holding::Role::Services || holding.role == Holding::Role::Pods)
                taken.add(holding.prefix);
        }
    }
    return planning::nextClusterRange(network, taken, net::Family::IPv4, length);
}

net::PrefixSet unusedAddressesOf(const Subnet &subnet)
{
    net::PrefixSet free = subnet.space();
    for (const net::Prefix &range : prefixesOf(subnet.ranges)) {
        for (net::Address address = range.first();
             planning::isReservedAddress(range, address) && address < range.last(); address = address + 1)
            free.remove(net::Prefix::single(address));
        free.remove(net::Prefix::single(range.last()));
    }
    for (const Element *neighbour : subnet.children + subnet.users) {
        for (const QString &key : {keys::address, keys::apiServerAddress}) {
            if (const auto address = net::Address::parse(neighbour->values.value(key).text()))
                free.remove(net::Prefix::single(*address));
        }
    }
    return free;
}

} // namespace netloom::operations::drawing
