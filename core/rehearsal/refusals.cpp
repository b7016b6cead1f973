#include "core/rehearsal/refusals.h"

#include "core/base/text.h"
#include "core/net/ports.h"
#include "core/net/prefix.h"
#include "core/rehearsal/bastion_refusals.h"
#include "core/rehearsal/cluster_refusals.h"
#include "core/rehearsal/private_link.h"
#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/view.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

Reply badRequest(const QString &code, const QString &message)
{
    return Reply::error(400, code, message);
}

QList<net::Prefix> blocksOf(const Stored *resource)
{
    QList<net::Prefix> blocks;
    for (const QString &text : resource ? resource->prefixes() : QStringList()) {
        if (const std::optional<net::Prefix> block = net::Prefix::parse(text))
            blocks.append(*block);
    }
    return blocks;
}

bool overlap(const Stored *a, const Stored *b)
{
    const QList<net::Prefix> others = blocksOf(b);
    return std::ranges::any_of(blocksOf(a), [&](const net::Prefix &block) {
        return std::ranges::any_of(others, [&](const net::Prefix &other) { return block.overlaps(other); });
    });
}

QList<Stored> siblingsOf(const Store &store, const Stored &resource)
{
    QList<Stored> siblings = store.below(resource.id.section('/', 0, -2));
    siblings.removeIf([&](const Stored &other) { return other.id == resource.id; });
    return siblings;
}

Refusal checkName(const Address &address)
{
    static const QRegularExpression groupName(R"(\A[\p{L}\p{N}_.()-]{0,89}[\p{L}\p{N}_()-]\z)");
    static const QRegularExpression resourceName(R"(\A[\p{L}\p{N}]([\p{L}\p{N}_.-]{0,78}[\p{L}\p{N}_])?\z)");
    static const QRegularExpression zoneName(R"(\A[\w-]{1,63}(\.[\w-]{1,63})+\z)");
    const QRegularExpression &nameInGroup = factsOf(address).type == Type::DnsZone ? zoneName : resourceName;
    if ((address.isGroup() ? groupName : nameInGroup).match(address.name()).hasMatch())
        return {};
    return badRequest(address.isGroup() ? QString("InvalidResourceGroup") : QString("InvalidResourceName"),
                      QString("Resource name %1 is invalid.").arg(address.name()));
}

Refusal checkLocation(const Stored &resource, const Stored *before)
{
    const QString location = resource.body["location"].toString();
    if (location.isEmpty())
        return Reply::gatewayError(400, "LocationRequired",
                                   "The location property is required for this definition.");
    const QString earlier = before ? before->body["location"].toString() : QString();
    if (earlier.isEmpty() || earlier == location)
        return {};
    return Reply::gatewayError(
        409,
        Address(resource.id).isGroup() ? QString("InvalidResourceGroupLocation")
                                       : QString("InvalidResourceLocation"),
        QString("The resource %1 already exists in location '%2'.").arg(resource.id, earlier));
}

Refusal checkPrefixes(const Stored &resource, const QStringList &prefixes)
{
    if (prefixes.isEmpty()) {
        return badRequest(
            "AddressPrefixStringCannotBeNullOrEmpty",
            QString("Address prefix string for resource %1 cannot be null or empty.").arg(resource.id));
    }
    for (const QString &text : prefixes) {
        if (!net::Prefix::parse(text)) {
            return badRequest(
                net::Prefix::parseMasking(text) ? QString("InvalidCIDRNotation")
                                                : QString("InvalidAddressPrefixFormat"),
                QString("Address prefix %1 of resource %2 is not formatted correctly. It should "
                        "follow CIDR notation, for example 10.0.0.0/24.")
                    .arg(text, resource.id));
        }
    }
    return {};
}

Refusal checkInsideVnet(const Stored &subnet, const Stored &vnet)
{
    const QList<net::Prefix> space = blocksOf(&vnet);
    const auto isInside = [&](const net::Prefix &block) {
        return std::ranges::any_of(space, [&](const net::Prefix &outer) { return outer.contains(block); });
    };
    if (space.isEmpty() || std::ranges::all_of(blocksOf(&subnet), isInside))
        return {};
    return badRequest(
        "NetcfgSubnetRangeOutsideVnet",
        QString("Subnet '%1' is not valid because its IP address range is outside the IP address "
                "range of virtual network '%2'.")
            .arg(Address(subnet.id).name(), Address(vnet.id).name()));
}

Refusal checkVnet(const Store &store, const Stored &vnet)
{
    if (Refusal refusal = checkPrefixes(vnet, vnet.prefixes()))
        return refusal;
    for (const Stored &subnet : store.below(vnet.id + "/subnets")) {
        if (Refusal refusal = checkInsideVnet(subnet, vnet))
            return refusal;
    }
    return {};
}

Refusal checkSubnet(const Store &store, const Stored &subnet, const Stored *before)
{
    const Address address(subnet.id);
    if (Refusal refusal = checkPrefixes(subnet, subnet.prefixes()))
        return refusal;
    if (Refusal refusal = checkInsideVnet(subnet, *store.find(address.parent().id())))
        return refusal;
    for (const Stored &other : siblingsOf(store, subnet)) {
        if (overlap(&subnet, &other)) {
            return badRequest(
                "NetcfgSubnetRangesOverlap",
                QString("Subnet '%1' is not valid because its IP address range overlaps with that "
                        "of an existing subnet in virtual network '%2'.")
                    .arg(address.name(), address.parent().name()));
        }
    }
    const QList<net::Prefix> blocks = blocksOf(&subnet);
    const auto isKept = [&](const net::Prefix &block) { return blocks.contains(block); };
    if (!std::ranges::all_of(blocksOf(before), isKept) && !store.usersOf(subnet.id).isEmpty())
        return badRequest("InUseSubnetCannotBeUpdated",
                          QString("Subnet %1 is in use and cannot be updated.").arg(address.name()));
    return checkBastionSubnet(store, subnet);
}

Refusal checkPeering(const Store &store, const Stored &peering, const Stored *before)
{
    const Stored *remote = store.find(peering.reference(u"remoteVirtualNetwork"));
    if (!remote)
        return badRequest("InvalidRequestFormat", "A peering needs a remoteVirtualNetwork.");
    if (before && !equalsIgnoringCase(before->reference(u"remoteVirtualNetwork"), remote->id)) {
        return badRequest(
            "ChangingRemoteVirtualNetworkNotAllowed",
            QString("Changing the remote virtual network of peering %1 is not allowed.").arg(peering.id));
    }
    if (overlap(remote, store.find(Address(peering.id).parent().id()))) {
        return badRequest(
            "VnetAddressSpacesOverlap",
            QString("Cannot create or update peering %1, because the address spaces of the virtual "
                    "networks overlap.")
                .arg(peering.id));
    }
    for (const Stored &other : siblingsOf(store, peering)) {
        if (overlap(remote, store.find(other.reference(u"remoteVirtualNetwork")))) {
            return badRequest("VnetAddressSpaceOverlapsWithAlreadyPeeredVnet",
                              QString("Cannot create or update peering %1, because the remote address space "
                                      "overlaps that of the virtual network already peered by %2.")
                                  .arg(peering.id, other.id));
        }
    }
    const std::optional<Stored> reverse = reverseOf(store, peering);
    if (!before && reverse && reverse->property(u"peeringState") == "Disconnected") {
        return badRequest(
            "RemotePeeringIsDisconnected",
            QString("Peering %1 cannot be created, because remote peering %2 is in Disconnected "
                    "state. Delete and create the remote peering again.")
                .arg(peering.id, reverse->id));
    }
    return {};
}

Refusal checkRoute(const Stored &route)
{
    // A destination may also be a service tag, such as Storage.WestEurope.
    static const QRegularExpression serviceTag(R"(\A[A-Za-z][\w.]*\z)");
    const QStringList destination = route.prefixes();
    if (!serviceTag.match(destination.value(0)).hasMatch()) {
        if (Refusal refusal = checkPrefixes(route, destination))
            return refusal;
    }
    const bool isAppliance =
        equalsIgnoringCase(route.property(u"nextHopType").toString(), u"VirtualAppliance");
    if (isAppliance == route.property(u"nextHopIpAddress").toString().isEmpty()) {
        return badRequest(isAppliance ? QString("MissingNextHopIpAddress")
                                      : QString("NextHopIpAddressCannotBeSpecified"),
                          QString("Route %1 must have a next hop address exactly when its next hop type is "
                                  "VirtualAppliance.")
                              .arg(route.id));
    }
    return {};
}

Refusal checkPublicIp(const Stored &ip)
{
    if (ip.body["sku"]["name"] != "Basic" || ip.body["sku"]["tier"] != "Global")
        return {};
    return badRequest("GlobalPublicIPAddressNotSupportedForBasicPublicIpAddress",
                      QString("Public IP %1 cannot have the Global tier with the Basic SKU.").arg(ip.id));
}

Refusal checkSecurityRule(const Store &store, const Stored &rule)
{
    const int priority = rule.property(u"priority").toInt();
    if (priority < 100 || priority > 4096)
        return badRequest("SecurityRuleInvalidPriority",
                          QString("Security rule %1 has an invalid priority.").arg(rule.id));
    for (const QString &end : QStringList{"source", "destination"}) {
        const QStringList ports = rule.values(QString(end + "PortRange"), QString(end + "PortRanges"));
        const bool hasAddresses =
            !rule.values(QString(end + "AddressPrefix"), QString(end + "AddressPrefixes")).isEmpty()
            || !rule.property(QString(end + "ApplicationSecurityGroups")).toArray().isEmpty();
        if (ports.isEmpty() || !hasAddresses) {
            return badRequest("SecurityRuleParameterMissing",
                              QString("Security rule %1 lacks its %2 address or port.").arg(rule.id, end));
        }
        if (!std::ranges::all_of(ports,
                                 [](const QString &text) { return net::parsePorts(text).has_value(); }))
            return badRequest("SecurityRuleInvalidPortRange",
                              QString("Security rule %1 has an invalid port range.").arg(rule.id));
    }
    for (const Stored &other : siblingsOf(store, rule)) {
        if (other.property(u"priority") == priority
            && equalsIgnoringCase(other.property(u"direction").toString(),
                                  rule.property(u"direction").toString())) {
            return badRequest(
                "SecurityRuleConflict",
                QString("Security rule %1 conflicts with rule %2. Rules cannot have the same Priority "
                        "and Direction.")
                    .arg(Address(rule.id).name(), Address(other.id).name()));
        }
    }
    return {};
}

} // namespace

Refusal checkContent(const Store &store, const Stored &resource, const Stored *before)
{
    const Address address(resource.id);
    const Type type = factsOf(address).type;
    if (type == Type::Other)
        return {};
    if (type == Type::Pool)
        return checkPool(store, resource, before);
    if (Refusal refusal = checkName(address))
        return refusal;
    if (Refusal refusal =
            address.isChild() && type != Type::DnsLink ? Refusal() : checkLocation(resource, before))
        return refusal;

    switch (type) {
    case Type::Vnet:
        return checkVnet(store, resource);
    case Type::Subnet:
        return checkSubnet(store, resource, before);
    case Type::Peering:
        return checkPeering(store, resource, before);
    case Type::Route:
        return checkRoute(resource);
    case Type::SecurityRule:
        return checkSecurityRule(store, resource);
    case Type::PublicIp:
        return checkPublicIp(resource);
    case Type::Cluster:
        return checkCluster(store, resource, before);
    case Type::Bastion:
        return checkBastion(resource);
    case Type::PrivateEndpoint:
        return checkEndpoint(store, resource);
    case Type::DnsZoneGroup:
        return checkZoneGroup(store, resource);
    case Type::DnsLink:
        return checkDnsLink(store, resource);
    default:
        return {};
    }
}

} // namespace netloom::rehearsal
