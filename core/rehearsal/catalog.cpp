#include "core/rehearsal/catalog.h"

#include "core/base/text.h"
#include "core/rehearsal/resource_types.h"

#include <QJsonArray>

namespace netloom::rehearsal {
namespace {

constexpr int registrationSeconds = 10;

QStringList regionNames()
{
    return QString("Australia East,Brazil South,Canada Central,Central India,Central US,East Asia,East US,"
                   "East US 2,France Central,Germany West Central,Japan East,Korea Central,North Europe,"
                   "Norway East,South Africa North,South Central US,Southeast Asia,Sweden Central,"
                   "Switzerland North,UAE North,UK South,UK West,West Europe,West US,West US 2,West US 3")
        .split(',');
}

Reply listOf(const QJsonArray &items)
{
    return Reply::json(200, {{"value", items}});
}

QJsonObject subscriptionOf(const QString &id)
{
    return {{"id", QString("/subscriptions/" + id)},
            {"subscriptionId", id},
            {"tenantId", tenantId},
            {"displayName", "Netloom rehearsal (simulation)"},
            {"state", "Enabled"}};
}

/// Those that hold something, and the one that a rehearsal uses by default.
Reply listSubscriptions(const Store &store)
{
    QStringList ids = {defaultSubscription};
    for (const Stored &resource : store.below("/subscriptions"))
        ids << Address(resource.id).subscription().toLower();
    ids.removeDuplicates();
    QJsonArray items;
    for (const QString &id : std::as_const(ids))
        items.append(subscriptionOf(id));
    return listOf(items);
}

Reply listLocations(const Address &address)
{
    const auto location = [&](const QString &displayName, const QString &regionType) {
        const QString name = displayName.toLower().remove(' ');
        return QJsonObject{{"id", QString(address.id() + '/' + name)},
                           {"name", name},
                           {"type", "Region"},
                           {"displayName", displayName},
                           {"metadata", QJsonObject{{"regionType", regionType}}}};
    };
    QJsonArray items;
    for (const QString &name : regionNames())
        items.append(location(name, "Physical"));
    // Azure also lists geographies, in which nothing can be created.
    items << location("Europe", "Logical") << location("Global", "Logical");
    return listOf(items);
}

Reply listEndpointServices(const Address &address)
{
    QJsonArray items;
    for (const QString &name :
         QString("Storage Sql AzureActiveDirectory AzureCosmosDB Web KeyVault EventHub ServiceBus "
                 "ContainerRegistry CognitiveServices Storage.Global")
             .split(' ')) {
        items.append(QJsonObject{
            {"id",
             QString("/subscriptions/" + address.subscription()
                     + "/providers/Microsoft.Network/virtualNetworkEndpointServices/Microsoft." + name)},
            {"name", QString("Microsoft." + name)},
            {"type", "Microsoft.Network/virtualNetworkEndpointServices"}});
    }
    return listOf(items);
}

QString providerId(const Address &address, const QString &name)
{
    return "/subscriptions/" + address.subscription() + "/providers/" + name;
}

QString registrationOf(const Call &call, const QString &name)
{
    const Stored *change = call.store.find(providerId(call.address, name));
    if (!change)
        return "Registered";
    return change->body["stem"].toString()
           + (change->body["due"].toInteger() > call.now ? QString("ing") : QString("ed"));
}

QJsonObject providerOf(const Call &call, const QString &name)
{
    QJsonArray types;
    for (const TypeFacts &facts : knownTypes()) {
        if (equalsIgnoringCase(facts.name.section('/', 0, 0), name)) {
            types.append(QJsonObject{{"resourceType", facts.name.section('/', 1)},
                                     {"locations", QJsonArray::fromStringList(regionNames())},
                                     {"apiVersions", QJsonArray{facts.recordedVersion()}},
                                     {"capabilities", "None"}});
        }
    }
    return {{"id", providerId(call.address, name)},
            {"namespace", name},
            {"resourceTypes", types},
            {"registrationState", registrationOf(call, name)},
            {"registrationPolicy", "RegistrationRequired"}};
}

Reply listProviders(const Call &call)
{
    QStringList names = {"Microsoft.Authorization"};
    for (const TypeFacts &facts : knownTypes())
        names << facts.name.section('/', 0, 0);
    names.removeDuplicates();
    QJsonArray items;
    for (const QString &name : std::as_const(names))
        items.append(providerOf(call, name));
    return listOf(items);
}

Reply changeRegistration(const Call &call, const QString &stem)
{
    const QString name = call.address.provider();
    if (!registrationOf(call, name).startsWith(stem)) {
        call.store.put(
            {providerId(call.address, name), {{"stem", stem}, {"due", call.dueAfter(registrationSeconds)}}});
    }
    return Reply::json(200, providerOf(call, name));
}

} // namespace

std::optional<Reply> answerFromCatalog(const Call &call)
{
    const Address &address = call.address;
    if (call.request.method == "POST" && address.matches("subscriptions/*/providers/*/register"))
        return changeRegistration(call, "Register");
    if (call.request.method == "POST" && address.matches("subscriptions/*/providers/*/unregister"))
        return changeRegistration(call, "Unregister");
    if (call.request.method != "GET")
        return std::nullopt;

    if (address.matches("tenants")) {
        return listOf({QJsonObject{{"id", QString("/tenants/" + tenantId)},
                                   {"tenantId", tenantId},
                                   {"displayName", "Netloom rehearsal (simulation)"},
                                   {"defaultDomain", "rehearsal.example"}}});
    }
    if (address.matches("subscriptions"))
        return listSubscriptions(call.store);
    if (address.isSubscription())
        return Reply::json(200, subscriptionOf(address.subscription()));
    if (address.matches("subscriptions/*/locations"))
        return listLocations(address);
    if (address.matches("subscriptions/*/providers"))
        return listProviders(call);
    if (address.matches("subscriptions/*/providers/*"))
        return Reply::json(200, providerOf(call, address.name()));
    if (address.matches(
            "subscriptions/*/providers/Microsoft.Network/locations/*/virtualNetworkAvailableEndpointServices"))
        return listEndpointServices(address);
    return std::nullopt;
}

Refusal checkRegistered(const Call &call)
{
    const QString name = call.address.provider();
    if (call.request.method != "PUT" || !call.address.isResource()
        || registrationOf(call, name) == "Registered")
        return {};
    return Reply::gatewayError(409, "MissingSubscriptionRegistration",
                               QString("The subscription is not registered to use namespace '%1'. See "
                                       "https://aka.ms/rps-not-found for how to register subscriptions.")
                                   .arg(name));
}

} // namespace netloom::rehearsal
