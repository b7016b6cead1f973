#include "core/rehearsal/private_link.h"

#include "core/base/text.h"
#include "core/net/prefix.h"
#include "core/rehearsal/resource_types.h"

#include <QJsonArray>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

QJsonArray connectionsOf(const Stored &endpoint)
{
    QJsonArray connections = endpoint.property(u"privateLinkServiceConnections").toArray();
    const QJsonArray manual = endpoint.property(u"manualPrivateLinkServiceConnections").toArray();
    for (const QJsonValue connection : manual)
        connections.append(connection);
    return connections;
}

QString targetNameOf(const Stored &endpoint)
{
    const QJsonValue connection = connectionsOf(endpoint).at(0);
    return Address(connection["properties"]["privateLinkServiceId"].toString()).name();
}

QString assignedAddressOf(const Stored &endpoint)
{
    return endpoint.property(u"customDnsConfigs")[0]["ipAddresses"][0].toString();
}

QString addressForEndpoint(const Store &store, const Stored &endpoint)
{
    if (const QJsonValue fixed = endpoint.property(u"ipConfigurations")[0]["properties"]["privateIPAddress"];
        fixed.isString())
        return fixed.toString();
    const Stored *subnet = store.find(endpoint.reference(u"subnet"));
    const std::optional<net::Prefix> block =
        net::Prefix::parse(subnet ? subnet->prefixes().value(0) : QString());
    if (!block)
        return {};
    QStringList taken;
    for (const Stored &user : store.usersOf(subnet->id))
        taken.append(assignedAddressOf(user));
    net::Address address = block->first() + 4;
    while (taken.contains(address.toString()))
        address = address + 1;
    return address.toString();
}

} // namespace

void provisionEndpoint(Store &store, Stored &endpoint)
{
    const Address address(endpoint.id);
    const QString card = address.group().id() + "/providers/Microsoft.Network/networkInterfaces/"
                         + address.name() + ".nic." + store.newGuid();
    store.put({card, {{"location", endpoint.body.value("location")}}});
    endpoint.setProperty("networkInterfaces", QJsonArray{QJsonObject{{"id", card}}});
    // The target is not simulated, so its real domain is not known.
    const QJsonObject name{{"fqdn", QString(targetNameOf(endpoint) + ".example")},
                           {"ipAddresses", QJsonArray{addressForEndpoint(store, endpoint)}}};
    endpoint.setProperty("customDnsConfigs", QJsonArray{name});
}

QString interfaceOf(const Stored &endpoint)
{
    return endpoint.property(u"networkInterfaces")[0]["id"].toString();
}

void addRecordSets(const Store &store, Stored &zoneGroup)
{
    const Stored *endpoint = store.find(Address(zoneGroup.id).parent().id());
    if (!endpoint)
        return;
    const QString name = targetNameOf(*endpoint);
    QJsonArray configurations = zoneGroup.property(u"privateDnsZoneConfigs").toArray();
    for (auto item : configurations) {
        Stored configuration{{}, item.toObject()};
        const QString zone = Address(configuration.property(u"privateDnsZoneId").toString()).name();
        const QJsonObject record{{"recordType", "A"},
                                 {"recordSetName", name},
                                 {"fqdn", QString(name + '.' + zone)},
                                 {"ttl", 10},
                                 {"provisioningState", "Succeeded"},
                                 {"ipAddresses", QJsonArray{assignedAddressOf(*endpoint)}}};
        configuration.setProperty("recordSets", QJsonArray{record});
        item = configuration.body;
    }
    zoneGroup.setProperty("privateDnsZoneConfigs", configurations);
}

void addZoneCounts(const Store &store, Stored &zone)
{
    const QList<Stored> links = store.below(zone.id + "/virtualNetworkLinks");
    const auto registers = [](const Stored &link) { return link.property(u"registrationEnabled").toBool(); };
    // Every zone has its SOA record.
    const qsizetype records = 1 + store.below(zone.id).size() - links.size() + store.usersOf(zone.id).size();
    zone.setProperty("numberOfRecordSets", qint64{records});
    zone.setProperty("numberOfVirtualNetworkLinks", qint64{links.size()});
    zone.setProperty("numberOfVirtualNetworkLinksWithRegistration",
                     qint64{std::ranges::count_if(links, registers)});
}

Refusal checkEndpoint(const Store &store, const Stored &endpoint)
{
    const Stored *subnet = store.find(endpoint.reference(u"subnet"));
    if (!subnet || connectionsOf(endpoint).size() != 1 || targetNameOf(endpoint).isEmpty())
        return Reply::error(400, "InvalidRequestFormat",
                            "A private endpoint needs a subnet and one connection.");
    if (subnet->property(u"delegations").toArray().isEmpty())
        return {};
    return Reply::error(400, "PrivateEndpointCreationNotAllowedAsSubnetIsDelegated",
                        QString("Private endpoint %1 cannot be created as subnet %2 is delegated.")
                            .arg(endpoint.id, subnet->id));
}

Refusal checkZoneGroup(const Store &store, const Stored &zoneGroup)
{
    if (store.below(Address(zoneGroup.id).parent().id()).size() < 2)
        return {};
    return Reply::error(400, "MoreThanOnePrivateDnsZoneGroupPerPrivateEndpointNotAllowed",
                        "A private endpoint can have only one private DNS zone group.");
}

Refusal checkDnsLink(const Store &store, const Stored &link)
{
    const QString zone = Address(link.id).parent().name();
    for (const Stored &other : store.usersOf(link.reference(u"virtualNetwork"))) {
        if (other.id != link.id && typeOf(other.id) == Type::DnsLink
            && equalsIgnoringCase(Address(other.id).parent().name(), zone)) {
            return Reply::error(400, "BadRequest",
                                QString("The virtual network is already linked to a zone named %1, by %2.")
                                    .arg(zone, other.id));
        }
    }
    return {};
}

} // namespace netloom::rehearsal
