#include "core/analysis/implied.h"

#include "core/analysis/capa_defaults.h"
#include "core/analysis/capz_defaults.h"

#include <algorithm>
#include <map>

namespace netloom {

namespace {

const ProviderDefaults &defaultsFor(const Resource &resource)
{
    return resource.kind->cloud == Kind::Cloud::Aws ? capa::defaults() : capz::defaults();
}

bool getsDefaults(const Resource &resource)
{
    return resource.kind->role == Kind::Role::Cluster && defaultsFor(resource).appliesTo(resource);
}

bool hasImpliedValues(const Resource *resource)
{
    return !resource->impliedValues.isEmpty();
}

Design withProviderDefaults(Design typed)
{
    std::map<const ProviderDefaults *, QList<ResourceId>> clusters;
    for (const Resource *resource : typed.resources()) {
        if (getsDefaults(*resource))
            clusters[&defaultsFor(*resource)] << resource->id;
    }
    // No provider touches what another does, so their order does not matter.
    for (const auto &[provider, ids] : clusters)
        provider->addTo(typed, ids);
    return typed;
}

Design withDeletionsNoted(const Design &design)
{
    Design noted = design;
    for (const Resource *resource : design.resources()) {
        for (const auto &[key, value] : resource->impliedValues) {
            if (value.link().isDerived() && !design.find(value.link()) && !resource->values.contains(key)
                && defaultsFor(*resource).canBeDeclined(key))
                noted.set(resource->id, key, "");
        }
    }
    return noted;
}

bool hasTypedSibling(const Design &design, const Resource &resource)
{
    return std::ranges::any_of(design.children(resource.parent()), [&](ResourceId sibling) {
        return design[sibling].kind == resource.kind && !design[sibling].impliedBy;
    });
}

/// Those implied resources that were edited, or that something typed needs.
QList<ResourceId> touchedIn(const Design &design)
{
    QList<ResourceId> touched;
    const auto note = [&](const Value &leaf) {
        if (leaf.isLink() && design[leaf.link()].impliedBy)
            touched << leaf.link();
        return leaf;
    };
    for (const Resource *resource : design.resources()) {
        const FieldValues typed = resource->typedValues();
        if (!resource->impliedBy) {
            note(resource->owner);
            typed.transformed(note);
        } else if (!typed.isEmpty() || resource->owner != resource->impliedValues.value(keys::owner)
                   || (defaultsFor(*resource).addsAllOrNoneOf(*resource->kind)
                       && hasTypedSibling(design, *resource))) {
            touched << resource->id;
        }
    }
    return touched;
}

Design typedPartOf(Design design)
{
    const Design original = design;
    QList<ResourceId> implied;
    for (const Resource *resource : original.resources()) {
        if (resource->impliedBy) {
            implied << resource->id;
        } else if (!resource->impliedValues.isEmpty()) {
            Resource typed = *resource;
            typed.values = resource->typedValues();
            typed.impliedValues.clear();
            design.replace(typed);
        }
    }
    design.removeAll(implied);
    return design;
}

/// `seen` with each default written out that `next` has lost or shifted.
Design withShiftsPrevented(const Design &seen, const Design &next)
{
    Design settled = seen;
    for (const Resource *resource : seen.resources()) {
        for (const auto &[key, value] : resource->impliedValues) {
            if (next.find(resource->id) && resource->isImplied(key)
                && defaultsFor(*resource).wouldShift(seen, next, *resource, key))
                settled = writtenOut(std::move(settled), resource->id, {key});
        }
    }
    return settled;
}

} // namespace

Design writtenOut(Design design, ResourceId id, const QStringList &keys)
{
    Resource resource = design[id];
    for (const QString &key : keys)
        resource.impliedValues.remove(key);
    const bool wasImplied = bool(resource.impliedBy);
    if (wasImplied) {
        resource.impliedBy = {};
        resource.impliedValues.remove(keys::owner);
        resource.impliedValues.remove(keys::name);
        for (const QString &key : resource.impliedValues.keys()) {
            if (defaultsFor(resource).fillsOnlyItsOwn(*resource.kind, key))
                resource.impliedValues.remove(key);
        }
    }
    design.replace(resource);
    if (!wasImplied)
        return design;

    // A manifest has no place for a resource but in those that use it.
    const Design original = design;
    for (const Resource *user : original.resources()) {
        for (const auto &[key, value] : user->impliedValues) {
            if (key != keys::owner && user->isImplied(key) && value.items().contains(Value(id))
                && !defaultsFor(*user).findsTargetsAgain(*user->kind))
                design = writtenOut(std::move(design), user->id, {key});
        }
    }
    return design;
}

Design withoutImplied(const Design &design)
{
    if (std::ranges::none_of(design.resources(), hasImpliedValues))
        return design;
    Design seen = withDeletionsNoted(design);
    for (;;) {
        for (QList<ResourceId> touched = touchedIn(seen); !touched.isEmpty(); touched = touchedIn(seen)) {
            for (const ResourceId id : std::as_const(touched))
                seen = writtenOut(std::move(seen), id);
        }
        Design typed = typedPartOf(seen);
        Design settled = withShiftsPrevented(seen, withProviderDefaults(typed));
        if (settled == seen)
            return typed;
        seen = std::move(settled);
    }
}

Design withImplied(const Design &design)
{
    // This runs on every edit, and most designs imply nothing.
    const QList<const Resource *> resources = design.resources();
    const auto isInvolved = [](const Resource *resource) {
        return hasImpliedValues(resource) || getsDefaults(*resource);
    };
    if (std::ranges::none_of(resources, isInvolved))
        return design;

    Design completed = withProviderDefaults(withoutImplied(design));
    // Moving a card is no reason to write its resource out.
    for (const Resource *resource : resources) {
        if (resource->impliedBy && resource->position && completed.find(resource->id))
            completed.setPosition(resource->id, resource->position);
    }
    return completed;
}

} // namespace netloom
