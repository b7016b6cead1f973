#include "core/rehearsal/intake.h"

#include "core/rehearsal/catalog.h"
#include "core/rehearsal/clusters.h"
#include "core/rehearsal/private_link.h"
#include "core/rehearsal/resource_types.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace netloom::rehearsal {
namespace {

void completeItems(Stored &resource, const QString &property, const QByteArray &defaults)
{
    QJsonArray items = resource.property(property).toArray();
    for (auto item : items) {
        QJsonObject complete = merged(QJsonDocument::fromJson(defaults).object(), item.toObject());
        for (const char *key : {"id", "etag", "type"})
            complete.remove(QLatin1String(key));
        item = complete;
    }
    if (!items.isEmpty())
        resource.setProperty(property, items);
}

void completeSubnet(Stored &subnet)
{
    if (!subnet.property(u"addressPrefix").toString().isEmpty())
        subnet.setProperty("addressPrefixes", QJsonValue::Undefined);
    completeItems(subnet, "serviceEndpoints", R"({"locations": ["*"], "provisioningState": "Succeeded"})");
    completeItems(
        subnet, "delegations",
        R"({"properties": {"actions": ["Microsoft.Network/virtualNetworks/subnets/join/action"]}})");
}

void completePublicIp(const Store &store, Stored &ip)
{
    // Ranges set aside for documentation, so that no rehearsal shows anyone's real address.
    const int number = store.issuedCount();
    if (ip.property(u"ipAddress").isUndefined()) {
        ip.setProperty("ipAddress", ip.property(u"publicIPAddressVersion") == "IPv6"
                                        ? "2001:db8::" + QString::number(number % 0x10000, 16)
                                        : "203.0.113." + QString::number(number % 254 + 1));
    }
    // Azure answers a request for two zones with all three.
    if (QJsonArray zones = ip.body.value("zones").toArray(); zones.size() > 1) {
        for (const QJsonValue &zone : {QJsonValue("1"), QJsonValue("2"), QJsonValue("3")}) {
            if (!zones.contains(zone))
                zones.append(zone);
        }
        ip.body.insert("zones", zones);
    }
}

void completeBastion(Store &store, Stored &bastion)
{
    completeItems(bastion, "ipConfigurations", R"({"properties": {"privateIPAllocationMethod": "Dynamic"}})");
    bastion.setProperty("publicUri",
                        bastion.property(u"ipConfigurations")[0]["properties"]["publicIPAddress"]["id"]);
    if (bastion.property(u"dnsName").isUndefined())
        bastion.setProperty("dnsName", "bst-" + store.newGuid() + ".bastion.azure.com");
}

void completePrefix(Stored &prefix)
{
    const bool isIPv6 = prefix.property(u"publicIPAddressVersion") == "IPv6";
    const QString start = isIPv6 ? QString("2001:db8:1::/") : QString("198.51.100.0/");
    prefix.setProperty("ipPrefix", start + QString::number(prefix.property(u"prefixLength").toInt()));
}

void completeConnections(Stored &endpoint)
{
    completeItems(endpoint, "privateLinkServiceConnections",
                  R"({"properties": {"privateLinkServiceConnectionState":
        {"status": "Approved", "description": "Auto-Approved", "actionsRequired": "None"}}})");
    completeItems(endpoint, "manualPrivateLinkServiceConnections",
                  R"({"properties": {"privateLinkServiceConnectionState":
        {"status": "Pending", "description": "Awaiting Approval", "actionsRequired": "None"}}})");
}

void completeIdentity(Store &store, Stored &identity)
{
    identity.setProperty("provisioningState", QJsonValue::Undefined);
    if (identity.property(u"principalId").isUndefined()) {
        identity.setProperty("tenantId", tenantId);
        identity.setProperty("principalId", store.newGuid());
        identity.setProperty("clientId", store.newGuid());
    }
}

/// Private DNS answers with the names of groups, zones and links in lower case, and AKS and identities with
/// the word before the group's.
QString storedIdOf(const Address &address, const TypeFacts &facts)
{
    QStringList parts = address.id().split('/');
    for (const qsizetype index : {4, 8, 10}) {
        if (facts.isPrivateDns() && index < parts.size())
            parts[index] = parts[index].toLower();
    }
    if (facts.isAks() || facts.type == Type::Identity)
        parts[3] = parts[3].toLower();
    return parts.join('/');
}

} // namespace

QJsonObject merged(QJsonObject defaults, const QJsonObject &sent)
{
    for (auto it = sent.begin(); it != sent.end(); ++it) {
        if (it->isObject())
            defaults.insert(it.key(), merged(defaults.value(it.key()).toObject(), it->toObject()));
        else if (!it->isNull())
            defaults.insert(it.key(), *it);
    }
    return defaults;
}

Stored intake(Store &store, const Address &address, const QJsonObject &body)
{
    const TypeFacts &facts = factsOf(address);
    const Stored *existing = store.find(address.id());
    Stored resource = existing ? *existing : Stored{storedIdOf(address, facts)};
    const Stored before = resource;

    resource.body = merged(QJsonDocument::fromJson(facts.defaults).object(),
                           facts.isAks() ? withKeptSettings(body, before) : body);
    for (const char *key : {"id", "name", "etag", "type"})
        resource.body.remove(QLatin1String(key));
    if (resource.body.contains("location"))
        resource.body.insert("location", body["location"].toString().toLower().remove(' '));
    for (const QString &name : facts.readOnly + facts.children)
        resource.setProperty(name, before.property(name));
    resource.setProperty("provisioningState", "Succeeded");
    if (!existing && facts.readOnly.contains("resourceGuid"))
        resource.setProperty("resourceGuid", store.newGuid());

    if (facts.type == Type::Subnet) {
        completeSubnet(resource);
    } else if (facts.type == Type::PublicIp) {
        completePublicIp(store, resource);
    } else if (facts.type == Type::Bastion) {
        completeBastion(store, resource);
    } else if (facts.type == Type::PublicIpPrefix) {
        completePrefix(resource);
    } else if (facts.type == Type::PrivateEndpoint) {
        completeConnections(resource);
        if (!existing)
            provisionEndpoint(store, resource);
    } else if (facts.type == Type::DnsZoneGroup) {
        completeItems(resource, "privateDnsZoneConfigs", "{}");
    } else if (facts.type == Type::Identity) {
        completeIdentity(store, resource);
    } else if (facts.type == Type::Cluster) {
        completeCluster(store, resource);
    } else if (facts.type == Type::Pool) {
        completePool(store, resource);
    } else if (facts.type == Type::Peering && !existing) {
        resource.setProperty("peeringState", "Initiated");
        syncPeering(store, resource);
    }
    return resource;
}

void syncPeering(const Store &store, Stored &peering)
{
    if (const Stored *remote = store.find(peering.reference(u"remoteVirtualNetwork"))) {
        peering.setProperty("remoteAddressSpace", remote->property(u"addressSpace"));
        peering.setProperty("remoteVirtualNetworkAddressSpace", remote->property(u"addressSpace"));
    }
}

} // namespace netloom::rehearsal
