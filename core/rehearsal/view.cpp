#include "core/rehearsal/view.h"

#include "core/base/text.h"
#include "core/rehearsal/clusters.h"
#include "core/rehearsal/private_link.h"
#include "core/rehearsal/resource_types.h"

#include <QJsonArray>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

QJsonArray viewsOf(const Store &store, const QList<Stored> &resources)
{
    QJsonArray views;
    for (const Stored &resource : resources)
        views.append(viewOf(store, resource));
    return views;
}

/// Items such as delegations have no URL, yet come back dressed as resources.
void dressItems(const Store &store, Stored &resource, const QString &property, const QString &segment)
{
    QList<Stored> items;
    const QJsonArray sent = resource.property(property).toArray();
    for (const QJsonValue item : sent) {
        items.append({resource.id + '/' + segment + '/' + item["name"].toString(), item.toObject()});
        items.last().setProperty("provisioningState", "Succeeded");
    }
    if (!items.isEmpty())
        resource.setProperty(property, viewsOf(store, items));
}

/// The ids under which `user` holds addresses.
QStringList configurationsOf(const Stored &user)
{
    if (const QJsonValue name = user.property(u"frontendIPConfigurations")[0]["name"]; name.isString())
        return {user.id + "/frontendIPConfigurations/" + name.toString()};
    const QString tail =
        "/ipConfigurations/" + user.property(u"ipConfigurations")[0]["name"].toString("default");
    const Address address(user.id);
    if (!equalsIgnoringCase(address.type(), u"Microsoft.Compute/virtualMachineScaleSets"))
        return {(typeOf(user.id) == Type::PrivateEndpoint ? interfaceOf(user) : user.id) + tail};
    QStringList ids;
    constexpr int largestPool = 1000;
    for (int i = 0; i < std::min(user.body["sku"]["capacity"].toInt(), largestPool); ++i)
        ids << user.id + "/virtualMachines/" + QString::number(i) + "/networkInterfaces/" + address.name()
                   + tail;
    return ids;
}

void addUsers(const Store &store, Stored &resource, Type type)
{
    for (const Stored &user : store.usersOf(resource.id)) {
        const auto append = [&](const QString &property, const QString &id) {
            resource.setProperty(property, resource.property(property).toArray() << QJsonObject{{"id", id}});
        };
        const Type userType = typeOf(user.id);
        if (type == Type::Subnet && userType == Type::PrivateEndpoint)
            append("privateEndpoints", user.id);
        if (userType == Type::Subnet) {
            append("subnets", user.id);
        } else if (type == Type::Subnet) {
            for (const QString &configuration : configurationsOf(user))
                append("ipConfigurations", configuration.toUpper());
        } else if (type == Type::PublicIpPrefix && userType == Type::PublicIp) {
            append("publicIPAddresses", user.id);
        } else if ((type == Type::PublicIp || type == Type::PublicIpPrefix) && userType == Type::NatGateway) {
            resource.setProperty("natGateway", QJsonObject{{"id", user.id}});
        } else if (type == Type::PublicIp) {
            resource.setProperty("ipConfiguration", QJsonObject{{"id", configurationsOf(user).value(0)}});
        }
    }
}

void dressPrivateLink(const Store &store, Stored &resource, Type type)
{
    if (type == Type::PrivateEndpoint) {
        for (const QString &list :
             QStringList{"privateLinkServiceConnections", "manualPrivateLinkServiceConnections"})
            dressItems(store, resource, list, list);
    } else if (type == Type::DnsZoneGroup) {
        addRecordSets(store, resource);
        dressItems(store, resource, "privateDnsZoneConfigs", "privateDnsZoneConfigs");
    } else if (type == Type::DnsZone) {
        addZoneCounts(store, resource);
    }
}

bool knowsRemoteSpace(const Store &store, const Stored &peering)
{
    const Stored *remote = store.find(peering.reference(u"remoteVirtualNetwork"));
    return remote && remote->property(u"addressSpace") == peering.property(u"remoteAddressSpace");
}

QString syncLevelOf(const Store &store, const Stored &peering)
{
    const std::optional<Stored> reverse = reverseOf(store, peering);
    const bool isRemoteInSync = reverse && knowsRemoteSpace(store, *reverse);
    if (knowsRemoteSpace(store, peering))
        return isRemoteInSync ? QString("FullyInSync") : QString("RemoteNotInSync");
    return isRemoteInSync ? QString("LocalNotInSync") : QString("LocalAndRemoteNotInSync");
}

} // namespace

QJsonObject viewOf(const Store &store, const Stored &resource)
{
    const Address address(resource.id);
    const TypeFacts &facts = factsOf(address);
    Stored shown = resource;
    for (const QString &collection : facts.children)
        shown.setProperty(collection, viewsOf(store, store.below(resource.id + '/' + collection)));
    addUsers(store, shown, facts.type);

    if (facts.type == Type::SecurityGroup)
        shown.setProperty("defaultSecurityRules", viewsOf(store, defaultRulesOf(resource.id)));
    else if (facts.type == Type::Subnet)
        dressItems(store, shown, "delegations", "delegations");
    else if (facts.type == Type::Bastion)
        dressItems(store, shown, "ipConfigurations", "bastionHostIpConfigurations");
    else if (facts.type == Type::Cluster)
        shown.setProperty("agentPoolProfiles", profilesOf(store, resource));
    else if (facts.type == Type::Peering)
        shown.setProperty("peeringSyncLevel", syncLevelOf(store, resource));
    dressPrivateLink(store, shown, facts.type);

    shown.body.insert("id", resource.id);
    shown.body.insert("name", address.name());
    shown.body.insert("type", facts.type == Type::Other ? address.type() : facts.name);
    if (const QString etag = etagOf(store, resource.id); !etag.isEmpty())
        shown.body.insert("etag", etag);
    return shown.body;
}

const Stored *etagHolderOf(const Store &store, const Address &address)
{
    return store.find(factsOf(address).isPrivateDns() ? address.id() : address.root().id());
}

QString etagOf(const Store &store, const QString &id)
{
    const Stored *holder = etagHolderOf(store, Address(id));
    return holder ? holder->etag : QString();
}

QList<Stored> defaultRulesOf(const QString &securityGroup)
{
    const auto rule = [&](const QString &name, int priority, const QString &source,
                          const QString &destination, const QString &description) {
        const QJsonObject properties{
            {"provisioningState", "Succeeded"},
            {"description", description},
            {"priority", priority},
            {"access", name.startsWith("Allow") ? QString("Allow") : QString("Deny")},
            {"direction", name.endsWith("InBound") ? QString("Inbound") : QString("Outbound")},
            {"protocol", "*"},
            {"sourceAddressPrefix", source},
            {"sourceAddressPrefixes", QJsonArray()},
            {"sourcePortRange", "*"},
            {"sourcePortRanges", QJsonArray()},
            {"destinationAddressPrefix", destination},
            {"destinationAddressPrefixes", QJsonArray()},
            {"destinationPortRange", "*"},
            {"destinationPortRanges", QJsonArray()}};
        return Stored{securityGroup + "/defaultSecurityRules/" + name, {{"properties", properties}}};
    };
    return {
        rule("AllowVnetInBound", 65000, "VirtualNetwork", "VirtualNetwork",
             "Allow inbound traffic from all VMs in VNET"),
        rule("AllowAzureLoadBalancerInBound", 65001, "AzureLoadBalancer", "*",
             "Allow inbound traffic from azure load balancer"),
        rule("DenyAllInBound", 65500, "*", "*", "Deny all inbound traffic"),
        rule("AllowVnetOutBound", 65000, "VirtualNetwork", "VirtualNetwork",
             "Allow outbound traffic from all VMs to all VMs in VNET"),
        rule("AllowInternetOutBound", 65001, "*", "Internet",
             "Allow outbound traffic from all VMs to Internet"),
        rule("DenyAllOutBound", 65500, "*", "*", "Deny all outbound traffic"),
    };
}

std::optional<Stored> reverseOf(const Store &store, const Stored &peering)
{
    const QString home = Address(peering.id).parent().id();
    for (const Stored &other :
         store.below(peering.reference(u"remoteVirtualNetwork") + "/virtualNetworkPeerings")) {
        if (equalsIgnoringCase(other.reference(u"remoteVirtualNetwork"), home))
            return other;
    }
    return std::nullopt;
}

} // namespace netloom::rehearsal
