#include "core/analysis/security_entry.h"

#include "core/analysis/address_spaces.h"

#include <algorithm>

namespace netloom::security {
namespace {

std::optional<net::PortSet> portsOf(const SecurityRule::Side &side)
{
    if (side.ports.items.isEmpty() || !side.ports.clashing.isEmpty())
        return std::nullopt;
    net::PortSet ports;
    for (const Reading<net::PortSet> &item : side.ports.items) {
        if (!item.value)
            return std::nullopt;
        ports = std::move(ports) | *item.value;
    }
    return ports;
}

bool areAddressesReadable(const SecurityRule::Side &side)
{
    const auto isAddress = [](const Range &item) {
        return item.value || item.is(u"*") || isShapedLikeTag(item.text);
    };
    return side.addresses.clashing.isEmpty() && side.addresses.items.isEmpty() == side.hasApplicationGroups
           && std::ranges::all_of(side.addresses.items, isAddress);
}

Endpoint endpointOf(const SecurityRule::Side &side, const TagScope &scope)
{
    if (side.hasApplicationGroups || !areAddressesReadable(side))
        return Endpoint::unknown();
    Endpoint endpoint = Endpoint::of(net::PrefixSet(prefixesOf(side.addresses.items)));
    for (const Range &item : side.addresses.items) {
        if (item.value)
            continue;
        Endpoint named = item.is(u"*") ? Endpoint::any() : scope.endpointOf(item.text);
        if (side.addresses.items.size() == 1)
            return named;
        endpoint = {endpoint.certain | named.certain, endpoint.possible | named.possible};
    }
    return endpoint;
}

std::optional<bool> allowsOf(const SecurityRule &rule)
{
    if (!rule.access.is(u"Allow") && !rule.access.is(u"Deny"))
        return std::nullopt;
    return rule.access.is(u"Allow");
}

Entry entryOf(const SecurityRule &rule, const TagScope &scope)
{
    const Traffic traffic{parseProtocols(rule.protocol.text).value_or(Protocol::Any),
                          endpointOf(rule.source, scope), portsOf(rule.source).value_or(allPorts()),
                          endpointOf(rule.destination, scope),
                          portsOf(rule.destination).value_or(allPorts())};
    return {&rule, rule.name.text, rule.priority.value, allowsOf(rule), traffic, isReadable(rule)};
}

QList<Entry> defaultEntries(Direction direction, const TagScope &scope)
{
    const Traffic inside{.source = scope.virtualNetwork, .destination = scope.virtualNetwork};
    if (direction == Direction::Inbound) {
        return {{nullptr, "AllowVnetInBound", 65000, true, inside},
                {nullptr,
                 "AllowAzureLoadBalancerInBound",
                 65001,
                 true,
                 {.source = scope.endpointOf(loadBalancerTag)}},
                {nullptr, "DenyAllInBound", 65500, false}};
    }
    return {{nullptr, "AllowVnetOutBound", 65000, true, inside},
            {nullptr, "AllowInternetOutBound", 65001, true, {.destination = scope.internet}},
            {nullptr, "DenyAllOutBound", 65500, false}};
}

/// DNS, DHCP and metadata pass the rules that do not name them.
QList<Entry> platformExemptions()
{
    const Traffic dnsAndDhcp{.destination = Endpoint::of({spaces::platformAddress()}),
                             .ports = net::PortSet(53, 53) | net::PortSet(67, 67)};
    const Traffic metadata{.destination = Endpoint::of({spaces::metadataAddress()})};
    return {{nullptr, "AzurePlatformDNS", {}, true, dnsAndDhcp},
            {nullptr, "AzurePlatformIMDS", {}, true, metadata}};
}

} // namespace

std::optional<Direction> directionOf(const SecurityRule &rule)
{
    if (rule.direction.is(u"Inbound"))
        return Direction::Inbound;
    if (rule.direction.is(u"Outbound"))
        return Direction::Outbound;
    return std::nullopt;
}

bool isReadable(const SecurityRule &rule)
{
    return rule.priority.value && directionOf(rule) && allowsOf(rule).has_value()
           && parseProtocols(rule.protocol.text) && areAddressesReadable(rule.source)
           && areAddressesReadable(rule.destination) && portsOf(rule.source) && portsOf(rule.destination);
}

QList<Entry> entriesOf(const SecurityGroup &group, Direction direction, const TagScope &scope)
{
    QList<Entry> entries;
    // Someone else's group may have rules that are not drawn.
    if (!group.isDesigned())
        entries << Entry{.name = group.name.text, .isSure = false};
    for (const SecurityRule *rule : group.rules) {
        if (directionOf(*rule).value_or(direction) == direction)
            entries << entryOf(*rule, scope);
    }
    std::ranges::stable_sort(entries, {}, &Entry::priority);

    if (direction == Direction::Outbound) {
        const auto couldStopPlatform = [](const Entry &entry) {
            return entry.namesPlatform() || (entry.traffic.destination.certain.isEmpty() && !entry.isSure);
        };
        QList<Entry> ahead;
        std::ranges::copy_if(entries, std::back_inserter(ahead), couldStopPlatform);
        // Only the platform's share of such a rule jumps the queue.
        for (Entry &entry : ahead) {
            Endpoint &destination = entry.traffic.destination;
            if (!entry.namesPlatform())
                destination.possible = destination.possible
                                       & net::PrefixSet{spaces::platformAddress(), spaces::metadataAddress()};
        }
        entries.removeIf([](const Entry &entry) { return entry.namesPlatform(); });
        entries = ahead + platformExemptions() + entries;
    }
    return entries + defaultEntries(direction, scope);
}

} // namespace netloom::security
