#include "ui/inspector/field_suggestions.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/foreign.h"
#include "core/kinds/kinds.h"
#include "core/model/name_index.h"
#include "core/operations/aws_fields.h"

#include <algorithm>

namespace netloom::ui {
namespace {

bool isZoneName(const Kind &kind, const Field &field)
{
    return &kind == &kinds::dnsZone() && field.key == keys::name;
}

bool isNextHopAddress(const Kind &kind, const Field &field)
{
    return &kind == &kinds::route() && field.key == keys::via;
}

QList<Suggestion> referencesFor(const Network &network, const Element &element, const Field &field)
{
    const auto *group = element.as<DnsZoneGroup>();
    const QStringList fitting = group && group->endpoint ? group->endpoint->fittingZones() : QStringList();
    QList<const Element *> candidates = network.elements();
    candidates.removeIf([&](const Element *other) {
        return other->kind->key != field.target
               || (element.kind->cloud == Kind::Cloud::Aws
                   && !operations::fitsAwsReference(element, field, *other));
    });
    std::ranges::stable_partition(candidates, [&](const Element *other) {
        return fitting.contains(other->name.text, Qt::CaseInsensitive);
    });

    const NameIndex names(network.design());
    QList<Suggestion> found;
    for (const Element *other : std::as_const(candidates)) {
        if (other->isOpaque()) {
            found << Suggestion{Tr::tr("%1 (outside the design)").arg(other->name.text),
                                referenceTo(*other).text()};
        } else {
            const QString name = names.shortestName(other->id, element.id);
            found << Suggestion{name, name};
        }
    }
    return found;
}

QList<Suggestion> endsFor(const Network &network, const Element &element, const Field &field)
{
    const NameIndex names(network.design());
    QStringList texts{"internet"};
    for (const Element *other : network.elements()) {
        for (const QString &word : other->isOpaque() ? QStringList() : field.words.keys(other->kind->key))
            texts << names.named(Value::wordedLink(word, other->id), element.id).text();
    }
    return asSuggestions(texts);
}

/// Azure objects that an import kept, and the services that the design already names.
QList<Suggestion> foreignResources(const Network &network)
{
    QStringList texts;
    for (const yaml::Node &object : network.design().keptObjects()) {
        const QString group = object[u"apiVersion"].text().section('/', 0, 0);
        if (group.endsWith(".azure.com"))
            texts << group + '/' + object[u"kind"].text() + '/' + object[u"metadata"][u"name"].text();
    }
    for (const Resource *resource : network.design().resources()) {
        for (const Field &field : resource->kind->fields) {
            const QString text =
                field.type == FieldType::Foreign ? resource->value(field.key).text() : QString();
            if (field.key != keys::role && !foreignArmType(text).isEmpty())
                texts << text;
        }
    }
    // ARM ids begin alike, and are too long for the list.
    QList<Suggestion> found = asSuggestions(texts);
    for (Suggestion &suggestion : found) {
        if (suggestion.text.contains('/'))
            suggestion.label = suggestion.text.section('/', -2);
    }
    return found;
}

QStringList fittingGroupIds(const PrivateEndpoint &endpoint, const Field &field)
{
    QStringList ids;
    for (const PrivateEndpoint::Connection &connection : endpoint.connections) {
        if (field.key != connection.groupIdsKey && field.key != keys::addressGroupId)
            continue;
        for (const azure::PrivateLinkGroup &group : azure::privateLinkGroups()) {
            if (equalsIgnoringCase(group.armType, connection.targetType))
                ids << group.groupId;
        }
    }
    return ids;
}

QStringList zoneNames(const Network &network)
{
    QStringList names;
    for (const PrivateEndpoint *endpoint : network.all<PrivateEndpoint>())
        names << endpoint->fittingZones();
    for (const azure::PrivateLinkGroup &group : azure::privateLinkGroups())
        names << group.zone;
    return names;
}

QList<Suggestion> applianceAddresses(const Network &network)
{
    QList<Suggestion> found;
    for (const Appliance *appliance : network.all<Appliance>()) {
        if (appliance->privateAddress.isEmpty())
            continue;
        found << Suggestion{Tr::tr("%1 (%2)").arg(appliance->privateAddress.text, appliance->name.text),
                            appliance->resource->value(keys::address).text()};
    }
    return found;
}

/// A letter alone goes on following the region.
QList<Suggestion> zoneSuggestions(const Element &element, const QStringList &letters)
{
    QList<Suggestion> found;
    for (const QString &letter : letters)
        found << Suggestion{element.location.text + letter, letter};
    return found;
}

QStringList offeredFor(const Element &element, const Field &field, const Offerings &offerings)
{
    if (field.type == FieldType::Location && field.choices == azure::regions())
        return offerings.regions;
    if (element.as<Subnet>() && field.key == keys::serviceEndpoints)
        return offerings.endpointServices.value(element.location.text);
    return {};
}

} // namespace

bool hasSuggestionsFor(const Kind &kind, const Field &field)
{
    return field.takesLinks() || field.type == FieldType::Foreign || !field.choices.isEmpty()
           || field.key == keys::parentZone || isZoneName(kind, field) || isNextHopAddress(kind, field);
}

QList<Suggestion> suggestionsFor(const Network &network, const Element &element, const Field &field,
                                 const Offerings &offerings)
{
    if (const QStringList offered = offeredFor(element, field, offerings); !offered.isEmpty())
        return asSuggestions(offered);
    if (const QStringList zones = operations::zonesFor(element, field); !zones.isEmpty())
        return zoneSuggestions(element, zones);
    if (field.type == FieldType::Reference)
        return asSuggestions(field.choices) + referencesFor(network, element, field);
    if (field.type == FieldType::End)
        return endsFor(network, element, field);
    if (field.type == FieldType::Foreign && field.key != keys::role)
        return asSuggestions(field.choices) + foreignResources(network);
    if (isZoneName(*element.kind, field))
        return asSuggestions(zoneNames(network));
    if (isNextHopAddress(*element.kind, field))
        return applianceAddresses(network);
    const auto *endpoint = element.as<PrivateEndpoint>();
    return asSuggestions((endpoint ? fittingGroupIds(*endpoint, field) : QStringList()) + field.choices);
}

} // namespace netloom::ui
