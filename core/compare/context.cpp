#include "core/compare/context.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/compare/matching.h"
#include "core/formats/capa/capa_references.h"
#include "core/formats/field_text.h"
#include "core/kinds/keys.h"

namespace netloom::compare {

namespace {

/// Whether no manifest has a place for it: a prerequisite, or what CAPA only adds by itself.
bool isBeyondCapaManifests(const Element &element)
{
    if (element.kind->cloud != Kind::Cloud::Aws || element.kind->layer != Kind::Layer::Network)
        return false;
    if (const auto *vpc = element.as<Vpc>())
        return vpc->clusters().isEmpty();
    if (const auto *group = element.as<AwsSecurityGroup>())
        return !group->cluster;
    const Kind::Role role = element.kind->role;
    return (role != Kind::Role::Subnet && role != Kind::Role::SecurityRule)
           || (element.parent && isBeyondCapaManifests(*element.parent));
}

bool isOnlyInDesign(const Element &element, const Element *twin)
{
    if (element.isOpaque() || element.isImplied())
        return false;
    if (isBeyondCapaManifests(element))
        return true;
    return !element.isDesigned() && !(twin && twin->isDesigned());
}

/// An export names a prerequisite by a variable for its id, and has no place for a subnet's route table.
void linkPrerequisites(Design &result, const Network &design, const QHash<ResourceId, ResourceId> &places)
{
    QHash<QString, ResourceId> byId;
    for (const auto &[drawn, place] : places.asKeyValueRange()) {
        if (const Element *element = design.find(drawn); !element->kind->idPrefix.isEmpty())
            byId.insert(capa::idOf(design.design(), drawn), place);
        const auto *subnet = design.findAs<AwsSubnet>(drawn);
        if (subnet && subnet->routeTable && !subnet->isImplied(keys::routeTable)
            && places.contains(subnet->routeTable->id))
            result.set(place, keys::routeTable, places[subnet->routeTable->id]);
    }
    byId.remove(QString());
    const auto linked = [&](const Value &leaf) {
        return byId.contains(leaf.text()) ? Value(byId[leaf.text()]) : leaf;
    };
    const Design unlinked = result;
    for (const Resource *resource : byId.isEmpty() ? QList<const Resource *>() : unlinked.resources()) {
        for (const Field &field : resource->kind->fields) {
            const Value value = resource->value(field.key);
            if (field.type == FieldType::Reference && value.transformed(linked) != value)
                result.set(resource->id, field.key, value.transformed(linked));
        }
    }
}

} // namespace

Design withContextOf(const Network &design, const Network &manifests)
{
    const Matching matching(design, manifests);
    Design result = manifests.design();
    QHash<ResourceId, ResourceId> places; // In the result, by the design's ids.
    QList<const Element *> borrowed;
    for (const Element *element : design.elements()) {
        const Element *twin = matching.afterOf(element);
        const ResourceId parent = element->resource ? element->resource->parent() : ResourceId();
        if (twin && !twin->isOpaque())
            places.insert(element->id, twin->id);
        if (!isOnlyInDesign(*element, twin) || (parent && !places.contains(parent)))
            continue;
        // Manifests name what exists, at most, so the design knows more of it.
        if (!places.contains(element->id)) {
            places.insert(
                element->id,
                result.add(*element->kind, parent ? Value(places[parent]) : element->resource->owner, {}));
        }
        borrowed << element;
    }

    const auto translated = [&](const Value &leaf) -> Value {
        if (!leaf.isLink())
            return leaf;
        if (!places.contains(leaf.link()))
            return formats::itemText(design, {}, leaf);
        return leaf.text().isEmpty() ? Value(places[leaf.link()])
                                     : Value::wordedLink(leaf.text(), places[leaf.link()]);
    };
    for (const Element *element : std::as_const(borrowed)) {
        const ResourceId id = places[element->id];
        for (const auto &[key, value] : element->resource->values) {
            if (!result[id].values.contains(key) || result[id].isImplied(key))
                result.set(id, key, value.transformed(translated));
        }
    }
    linkPrerequisites(result, design, places);
    return result;
}

} // namespace netloom::compare
