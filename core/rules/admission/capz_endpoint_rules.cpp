// The service and private endpoints on the subnets of CAPZ's clusters.

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/fixed_addresses.h"
#include "core/rules/admission/capz_checks.h"
#include "core/rules/azure/creations.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

const QString locationsKey = QStringLiteral("locations");

Remedy changeEndpoint(const Subnet &subnet, qsizetype index, const QString &label, const QString &key,
                      const Value &value)
{
    const Value typed = typedValue(subnet, keys::serviceEndpoints).items().value(index);
    QMap<QString, Value> entries = typed.entries();
    entries.insert(key, value);
    return Remedy(label, Impact::Safe)
        .setItem(subnet, keys::serviceEndpoints, index, typed.isMap() ? Value::map(entries) : value);
}

/// The service that Azure has which the text stands for, as "Microsoft.CosmosDB" does for AzureCosmosDB.
QString endpointMeant(const QString &text)
{
    for (const QString &name : {text, QString("Microsoft." + text)}) {
        if (QString guess = nearMiss(name, azure::endpointServices()); !guess.isEmpty())
            return guess;
    }
    const QString word = text.section('.', 1);
    const QStringList partial = azure::endpointServices().filter(word, Qt::CaseInsensitive);
    return word.size() > 3 && partial.size() == 1 ? partial.first() : QString();
}

/// Whether the service is one that CAPZ can ask Azure for.
bool checkEndpointService(const Subnet &subnet, const Text &service, const QString &object, Report &report)
{
    const Place place{subnet, keys::serviceEndpoints, service.index};
    const bool isStrict = object == azureClusterKind;
    const bool isKnown = azure::endpointServices().contains(service.text, Qt::CaseInsensitive);
    const auto isSame = [&](const Text &other) { return other.text == service.text; };
    if (std::ranges::find_if(subnet.serviceEndpoints, isSame)->index < service.index) {
        report
            .error(place, Tr::tr("%1 lists the endpoint %2 twice, which Kubernetes refuses.")
                              .arg(subnet.name.text, service.text))
            .offer(Remedy(Tr::tr("Remove %1").arg(service.text), Impact::Safe)
                       .setItem(subnet, keys::serviceEndpoints, service.index, {}));
    } else if (isKnown && isStrict && service.text.count('.') > 1) {
        const auto isRegional = [](const Text &other) { return other.is(u"Microsoft.Storage"); };
        report
            .error(
                place,
                Tr::tr(
                    "AzureCluster refuses %1, although Azure has it. To keep it, create the network first.")
                    .arg(service.text))
            .offer(changeEndpoint(subnet, service.index, Tr::tr("Change to “%1”").arg("Microsoft.Storage"),
                                  "service", "Microsoft.Storage")
                       .withImpact(Impact::NeedsChoice)
                       .onlyIf(std::ranges::none_of(subnet.serviceEndpoints, isRegional)));
    } else if (isKnown && (!isStrict || service.text.startsWith("Microsoft."))) {
        return true;
    } else if (const QString guess = endpointMeant(service.text); !guess.isEmpty()) {
        const auto isTaken = [&](const Text &other) {
            return other.index != service.index && other.text.startsWith(guess);
        };
        report
            .error(place, Tr::tr("CAPZ cannot create a service endpoint “%1”. Did you mean “%2”?")
                              .arg(service.text, guess))
            .offer(
                changeEndpoint(subnet, service.index, Tr::tr("Change to “%1”").arg(guess), "service", guess)
                    .onlyIf(guess.count('.') == 1 && std::ranges::none_of(subnet.serviceEndpoints, isTaken)));
    } else {
        report.error(place, Tr::tr("“%1” is not a service endpoint that Netloom knows. Those are: %2.")
                                .arg(service.text, azure::endpointServices().join(", ")));
    }
    report.settle(place);
    return false;
}

void checkEndpointLocation(const Subnet &subnet, qsizetype endpoint, qsizetype index, bool isStrict,
                           Report &report)
{
    const auto locationsIn = [&](const Value &endpoints) {
        return endpoints.items()[endpoint].entries().value(locationsKey).items();
    };
    const QList<Value> locations = locationsIn(subnet.values.value(keys::serviceEndpoints));
    const QString &text = locations[index].text();
    const QString region = azure::canonicalRegion(text);
    const Place place{subnet, yaml::toString({keys::serviceEndpoints, endpoint, locationsKey, index})};
    const auto replaceBy = [&](const QString &label, const Value &item) {
        QList<Value> typed = locationsIn(typedValue(subnet, keys::serviceEndpoints));
        typed[index] = item;
        typed.removeAll(Value());
        return changeEndpoint(subnet, endpoint, label, locationsKey, Value::list(typed));
    };
    if (isStrict && locations.indexOf(locations[index]) < index) {
        report.error(place, Tr::tr("The location %1 is listed twice, which CAPZ refuses.").arg(text))
            .offer(replaceBy(Tr::tr("Remove %1").arg(text), {}));
    } else if (text == "*" || subnet.symbolicTexts.contains(text)) {
        return;
    } else if (!isRealRegion(region)) {
        const QString guess = nearMiss(region, azure::regions());
        report.error(place, Tr::tr("“%1” is not a region that Netloom knows, nor *.").arg(text))
            .offer(replaceBy(Tr::tr("Change to “%1”").arg(guess), guess)
                       .withImpact(Impact::Disruptive)
                       .onlyIf(!guess.isEmpty() && !locations.contains(guess)));
    } else if (isStrict && region != text) {
        report
            .error(place, Tr::tr("CAPZ refuses the location “%1”. It takes a region's id, such as %2, or *.")
                              .arg(text, region))
            .offer(
                replaceBy(Tr::tr("Change to “%1”").arg(region), region).onlyIf(!locations.contains(region)));
    }
}

void checkEndpointLocations(const Subnet &subnet, const Text &service, const QString &object, Report &report)
{
    const Value item = subnet.values.value(keys::serviceEndpoints).items().value(service.index);
    const Value locations = item.entries().value(locationsKey);
    const Place place{subnet, yaml::toString({keys::serviceEndpoints, service.index, locationsKey})};
    // Without the key, it was drawn, and is written with "*".
    if (locations.isSet() && locations.isEmpty()) {
        report.error(place, Tr::tr("CAPZ needs at least one location for the endpoint %1.").arg(service.text))
            .offer(changeEndpoint(
                       subnet, service.index, Tr::tr("Use %1").arg(subnet.location.text), locationsKey,
                       Value::list({subnet.location.isKnown()
                                        ? Value(subnet.location.text)
                                        : typedRegion(report.network().design(), *capzClusterOf(subnet))}))
                       .onlyIf(!subnet.location.isEmpty()));
    } else if (locations.isSet() && !locations.isList()) {
        report.error(place, Tr::tr("In %1, “%2” must be a list.").arg(object, locationsKey));
    }
    for (qsizetype index = 0; locations.isList() && index < locations.items().size(); ++index)
        checkEndpointLocation(subnet, service.index, index, object == azureClusterKind, report);
}

void checkListedServiceEndpoints(const Subnet &subnet, Report &report)
{
    const Element *cluster = subnet.serviceEndpoints.isEmpty() ? nullptr : capzClusterOf(subnet);
    if (!cluster)
        return;
    const QString object = capzObjectOf(subnet);
    for (const Text &service : subnet.serviceEndpoints) {
        const Place place{subnet, keys::serviceEndpoints, service.index};
        if (!object.isEmpty()) {
            if (!service.isKnown() || checkEndpointService(subnet, service, object, report))
                checkEndpointLocations(subnet, service, object, report);
        } else if (cluster->as<KubeadmCluster>() && subnet.isDesigned() && !subnet.isGiven(keys::objectName)
                   && service.is(u"Microsoft.Storage.Global")) {
            report.warning(
                place,
                Tr::tr(
                    "AzureCluster refuses %1. Apply the network first, and export cluster %2 with the network as existing.")
                    .arg(service.text, cluster->name.text));
        }
    }
}

void checkIgnoredServiceEndpoints(const Subnet &subnet, Report &report)
{
    if (subnet.serviceEndpoints.isEmpty())
        return;
    reportIfUnmanaged(
        {subnet, keys::serviceEndpoints}, subnet,
        Tr::tr("CAPZ does not manage %1, so it ignores the service endpoints of %2."),
        Tr::tr(
            "%1 is in a resource group of its own. If it exists already, CAPZ ignores the service endpoints of %2."),
        report);
}

void checkLinkTarget(const Place &place, const Text &target, Report &report)
{
    static const QRegularExpression valid("subscriptions/.+/resourceGroups/.+/providers/.+?/.+?/.+",
                                          QRegularExpression::CaseInsensitiveOption);
    if (target.isSymbolic || valid.match(target.text).hasMatch())
        return;
    report
        .error(
            place,
            target.isEmpty()
                ? Tr::tr("CAPZ needs a connection with a privateLinkServiceID for private endpoint %1.")
                      .arg(place.element.name.text)
                : Tr::tr(
                      "CAPZ refuses “%1” as a private endpoint's target. It takes a resource's whole ARM id.")
                      .arg(target.text))
        .settle(place);
}

/// Only the first connection and the first address have fields, and the others are kept.
void checkListedPrivateEndpoint(const PrivateEndpoint &endpoint, Report &report)
{
    constexpr qsizetype longestRequest = 140;
    if (!standsInCapzObject(endpoint))
        return;
    const Network &network = report.network();
    checkCapzName({endpoint, keys::name}, endpoint.name, report);
    for (const QString &key : {keys::connectionName, keys::manualConnectionName})
        checkCapzName({endpoint, key}, endpoint.text(key), report);
    if (endpoint.connections.isEmpty())
        checkLinkTarget({endpoint, keys::target}, {}, report);
    for (const PrivateEndpoint::Connection &connection : endpoint.connections)
        checkLinkTarget({endpoint, connection.targetKey}, connection.target, report);

    const QList<yaml::Node> connections = keptAt(endpoint, "privateLinkServiceConnections").items();
    for (qsizetype index = 0; index < connections.size(); ++index) {
        const QString path = QString("privateLinkServiceConnections[%1]").arg(index);
        if (const Text request = filledIn(network, connections[index][u"requestMessage"]);
            request.isKnown() && request.text.size() > longestRequest)
            report.error({endpoint, path + ".requestMessage"},
                         Tr::tr("A request message may have at most 140 characters."));
        if (index == 0)
            continue;
        checkCapzName({endpoint, path + ".name"}, filledIn(network, connections[index][keys::name]), report);
        checkLinkTarget({endpoint, path}, filledIn(network, connections[index][u"privateLinkServiceID"]),
                        report);
    }

    const QList<yaml::Node> addresses = keptAt(endpoint, "privateIPAddresses").items();
    for (qsizetype index = 1; index < addresses.size(); ++index) {
        const Place place{endpoint, QString("privateIPAddresses[%1]").arg(index)};
        const Text text = filledIn(network, addresses[index]);
        const Reading<net::Address> address{text, net::Address::parse(text.text)};
        if (address.isMalformed())
            report.error(place, Tr::tr("“%1” must be an IP address, not “%2”.").arg(place.field, text.text));
        checkFixedAddress(place, endpoint.subnet.target, address, report);
    }
}

} // namespace

QList<Rule> capzEndpointRules()
{
    return {
        {"service-endpoint-capz",
         Severity::Error,
         Tr::tr(
             "A service endpoint in a CAPZ manifest is unknown, repeated or, in an AzureCluster, Microsoft.Storage.Global, or has missing or wrong locations. A warning for that service in a drawn design, and for endpoints in a vnet that CAPZ does not manage."),
         {checkListedServiceEndpoints, checkIgnoredServiceEndpoints}},
        {"capz-private-endpoint",
         Severity::Error,
         Tr::tr(
             "A private endpoint in a CAPZ manifest has no connection, or a name, target, message or address that is refused."),
         {checkListedPrivateEndpoint}},
    };
}

} // namespace netloom::rules
