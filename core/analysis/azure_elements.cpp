#include "core/analysis/azure_elements.h"

#include "core/analysis/address_spaces.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom {
namespace {

std::optional<net::Prefix> parseAddressOrPrefix(QStringView text)
{
    if (const std::optional<net::Address> address = net::Address::parse(text))
        return net::Prefix::single(*address);
    return net::Prefix::parse(text);
}

template<typename T>
SecurityRule::Choice<T> readChoice(const Element &rule, const QString &key,
                                   std::optional<T> (*parse)(QStringView))
{
    SecurityRule::Choice<T> choice{.key = key, .isPlural = rule.values.value(key).isList()};
    for (const Text &item : rule.texts(key))
        choice.items << Reading<T>{item, item.isKnown() ? parse(item.text) : std::nullopt};

    const yaml::Node kept = rule.keptSpec();
    if (kept.isEmpty())
        return choice;
    const Field &field = *rule.kind->field(key);
    const yaml::Node plural = kept.at(field.aso.withSuffix(field.plural).steps);
    for (const yaml::Node &item : plural.items())
        choice.clashing << item.text();
    return choice;
}

} // namespace

QList<const Vnet *> Vnet::peers() const
{
    QList<const Vnet *> found;
    for (const AddressSpace *peer : peeredSpaces())
        found << peer->as<Vnet>();
    return found;
}

const Peering *Vnet::peeringTo(const Vnet &remote) const
{
    const auto found =
        std::ranges::find(peerings, &remote, [](const Peering *peering) { return peering->remote.target; });
    return found == peerings.end() ? nullptr : *found;
}

const Subnet *Vnet::subnetNamed(const QString &subnetName) const
{
    const auto found =
        std::ranges::find_if(subnets, [&](const Subnet *subnet) { return subnet->name.is(subnetName); });
    return found == subnets.end() ? nullptr : *found;
}

void Vnet::readFields()
{
    takesRangesFromPool = !keptSpec()[u"addressSpace"][u"ipamPoolPrefixAllocations"].isEmpty();
    ranges = Element::ranges(keys::addresses);
    dnsServers = texts(keys::dnsServers);
    subnets = only<Subnet>(children);
    peerings = only<Peering>(children);
}

void Subnet::readFields()
{
    vnet = parentAs<Vnet>();
    ranges = Element::ranges(keys::addresses);
    takesRangesFromPool = !keptSpec()[u"ipamPoolPrefixAllocations"].isEmpty();
    routeTable = ref<RouteTable>(keys::routeTable);
    securityGroup = ref<SecurityGroup>(keys::securityGroup);
    natGateway = ref<NatGateway>(keys::natGateway);
    serviceEndpoints = texts(keys::serviceEndpoints);
    delegations = texts(keys::delegations);
    defaultOutboundAccess = boolean(keys::defaultOutboundAccess);
}

const Peering *Peering::reverse() const
{
    return vnet && remote ? remote->peeringTo(*vnet) : nullptr;
}

void Peering::readFields()
{
    vnet = parentAs<Vnet>();
    remote = ref<Vnet>(keys::remote);
    allowsAccess = boolean(keys::allowAccess);
    allowsForwardedTraffic = boolean(keys::allowForwardedTraffic);
    allowsGatewayTransit = boolean(keys::allowGatewayTransit);
    usesRemoteGateways = boolean(keys::useRemoteGateways);
    peersCompleteVnets = boolean(keys::peerCompleteVnets);
}

const Route *RouteTable::defaultRoute() const
{
    const auto found = std::ranges::find_if(
        routes, [](const Route *route) { return route->destination.value == spaces::allIPv4(); });
    return found == routes.end() ? nullptr : *found;
}

void RouteTable::readFields()
{
    disablesBgpPropagation = boolean(keys::disableBgpPropagation);
    routes = only<Route>(children);
}

void Route::readFields()
{
    table = parentAs<RouteTable>();
    destination = range(keys::to);
    nextHop = text(keys::nextHop);
    via = address(keys::via);
}

void SecurityGroup::readFields()
{
    rules = only<SecurityRule>(children);
}

void SecurityRule::readFields()
{
    group = parentAs<SecurityGroup>();
    priority = integer(keys::priority);
    direction = text(keys::direction);
    access = text(keys::access);
    protocol = text(keys::protocol);
    source = {readChoice(*this, keys::source, parseAddressOrPrefix),
              readChoice(*this, keys::sourcePorts, net::parsePorts),
              !keptSpec()[u"sourceApplicationSecurityGroups"].isEmpty()};
    destination = {readChoice(*this, keys::destination, parseAddressOrPrefix),
                   readChoice(*this, keys::ports, net::parsePorts),
                   !keptSpec()[u"destinationApplicationSecurityGroups"].isEmpty()};
}

void PublicIp::readFields()
{
    sku = text(keys::sku);
    allocation = text(keys::allocation);
    version = text(keys::version);
    idleTimeout = integer(keys::idleTimeout);
    zones = texts(keys::zones);
}

qsizetype PublicIpPrefix::addressCount() const
{
    const int bits = net::bitCount(version.is(u"IPv6") ? net::Family::IPv6 : net::Family::IPv4);
    return qsizetype{1} << std::clamp(bits - length.value.value_or(bits), 1, 24);
}

void PublicIpPrefix::readFields()
{
    length = integer(keys::prefixLength);
    sku = text(keys::sku);
    version = text(keys::version);
    zones = texts(keys::zones);
}

qsizetype NatGateway::addressesInPrefixes() const
{
    qsizetype count = 0;
    for (const Ref<PublicIpPrefix> &prefix : publicIpPrefixes)
        count += prefix ? prefix->addressCount() : 2;
    return count;
}

void NatGateway::readFields()
{
    publicIps = refs<PublicIp>(keys::publicIps);
    publicIpPrefixes = refs<PublicIpPrefix>(keys::publicIpPrefixes);
    hasIPv6Addresses =
        !keptSpec()[u"publicIpAddressesV6"].isEmpty() || !keptSpec()[u"publicIpPrefixesV6"].isEmpty();
    sku = text(keys::sku);
    idleTimeout = integer(keys::idleTimeout);
    zones = texts(keys::zones);
}

void Bastion::readFields()
{
    sku = text(keys::sku);
    subnet = ref<Subnet>(keys::subnet);
    publicIp = ref<PublicIp>(keys::publicIp);
    developerVnet = ref<Vnet>(keys::vnet);
    isPrivateOnly = Value(keptSpec()[u"enablePrivateOnlyBastion"].text()).toBool().value_or(false);
    scaleUnits = integer(keys::scaleUnits);
    tunneling = boolean(keys::tunneling);
    ipConnect = boolean(keys::ipConnect);
    fileCopy = boolean(keys::fileCopy);
    shareableLinks = boolean(keys::shareableLinks);
    sessionRecording = boolean(keys::sessionRecording);
}

} // namespace netloom
