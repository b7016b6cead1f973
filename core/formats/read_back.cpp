#include "core/formats/read_back.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/implied.h"
#include "core/formats/capa/capa_meaning.h"
#include "core/formats/capa/capa_references.h"
#include "core/formats/cluster_api.h"
#include "core/kinds/arm_id.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::formats {

namespace {

/// The names from the group down, whether the reference is a link or an ARM id.
QString cloudPathIn(const Design &design, const Value &reference)
{
    if (const Resource *resource = design.find(reference.link()))
        return cloudPathIn(design, resource->owner) + '/' + resource->name().toLower();
    const std::optional<ArmId> id = ArmId::parse(reference.text());
    if (!id)
        return reference.text().toLower();
    QString path;
    for (const ArmId::Level &level : id->levels)
        path += '/' + level.name.toLower();
    return path;
}

/// What makes two resources of two designs the same one. CAPZ names peerings itself.
QString identityIn(const Design &design, const Resource &resource)
{
    if (resource.kind->cloud == Kind::Cloud::Aws)
        return capa::identityOf(design, resource);
    if (resource.kind == &kinds::peering())
        return cloudPathIn(design, resource.owner) + '>' + cloudPathIn(design, resource.value(keys::remote));
    return resource.kind->key + cloudPathIn(design, resource.id);
}

QString meaningOfItem(const Design &design, const Field &field, const Value &item)
{
    if (field.type == FieldType::Reference)
        return cloudPathIn(design, item);
    if (field.type == FieldType::Boolean && item.toBool())
        return Value::boolean(*item.toBool()).text();
    if (field.type == FieldType::Integer && item.toInt())
        return QString::number(*item.toInt());
    if (field.key == keys::version)
        return capi::withoutV(item.text());

    QStringList parts{item.text()};
    for (const auto &[key, entry] : item.entries().asKeyValueRange()) {
        if (field.key == keys::serviceEndpoints && key == "service")
            parts.first() = entry.text();
        else if (field.key != keys::serviceEndpoints || entry.items() != QList<Value>{"*"})
            parts << key;
        for (const Value &inner : parts.last() == key ? entry.items() : QList<Value>())
            parts << inner.text();
    }
    return parts.join('\n');
}

QStringList meaningOfField(const Design &design, const Resource &resource, const Field &field)
{
    QList<Value> items = (resource.kind->cloud == Kind::Cloud::Aws ? capa::meaningOf(design, resource, field)
                                                                   : design.valueOrDefault(resource, field))
                             .items();
    if (field.key == keys::nodeSubnets) {
        for (const ResourceId subnet : capz::nodeSubnetsOf(design, resource))
            items << subnet;
    }
    QStringList meaning;
    for (const Value &item : std::as_const(items))
        meaning << meaningOfItem(design, field, item);
    if (field.key == keys::nodeSubnets)
        meaning.removeDuplicates();
    if (!field.has(FieldFlag::Ordered))
        meaning.sort();
    return meaning;
}

/// Unlike a deletion by the user, this does not say that the defaults which led to them are unwanted.
Design withoutResources(Design design, const QList<ResourceId> &ids)
{
    const Design whole = design;
    design.removeAll(ids);
    for (const Resource *original : whole.resources()) {
        if (original->impliedValues.isEmpty() || !design.find(original->id))
            continue;
        Resource resource = design[original->id];
        for (const QString &key : original->values.keys()) {
            if (!resource.values.contains(key))
                resource.impliedValues.remove(key);
        }
        design.replace(resource);
    }
    return design;
}

class BackReader
{
public:
    BackReader(const Design &previous, const Design &edited, const Design &reread)
        : m_previous(previous)
        , m_edited(edited)
        , m_reread(reread)
        , m_result{edited}
    {}

    ReadBack run(const QSet<ResourceId> &exempt)
    {
        pairUp();
        addExtras();
        QList<ResourceId> dropped;
        for (const Resource *resource : m_edited.resources()) {
            if (exempt.contains(resource->id) || resource->impliedBy)
                continue;
            // A default of the same name is not the resource that was typed.
            const Resource *twin = m_reread.find(m_twins.value(resource->id));
            if (twin && (!twin->impliedBy || wasEdited(*resource)))
                compare(*resource, *twin);
            else if (wasEdited(*resource))
                m_result.misfits << Misfit{Misfit::Cause::Resource, resource->kind, resource->name()};
            else
                dropped << resource->id;
        }
        m_result.design = withImplied(withoutResources(m_result.design, dropped));
        return m_result;
    }

private:
    void pairUp()
    {
        QHash<QString, QList<ResourceId>> candidates;
        for (const Resource *resource : m_reread.resources())
            candidates[identityIn(m_reread, *resource)] << resource->id;
        for (const Resource *resource : m_edited.resources()) {
            if (QList<ResourceId> &same = candidates[identityIn(m_edited, *resource)]; !same.isEmpty()) {
                m_twins.insert(resource->id, same.first());
                m_origins.insert(same.takeFirst(), resource->id);
            }
        }
    }

    bool wasEdited(const Resource &resource) const
    {
        const Resource *old = m_previous.find(resource.id);
        if (!old || old->owner != resource.owner)
            return true;
        // A default that has come or gone with another edit does not count.
        const auto isEdited = [&](const Field &field) {
            const Value value = resource.value(field.key);
            return value != old->value(field.key) && !resource.isImplied(field.key)
                   && (value.isSet() || !old->isImplied(field.key));
        };
        return std::ranges::any_of(resource.kind->fields, isEdited);
    }

    Value translated(const Value &value) const
    {
        return value.transformed([this](const Value &leaf) {
            if (!leaf.isLink())
                return leaf;
            return m_origins.contains(leaf.link()) ? Value(m_origins[leaf.link()]) : Value();
        });
    }

    void addExtras()
    {
        QSet<QString> deleted;
        for (const Resource *resource : m_previous.resources()) {
            if (!m_edited.find(resource->id))
                deleted << identityIn(m_previous, *resource);
        }
        QList<const Resource *> extras;
        for (const Resource *resource : m_reread.resources()) {
            const Resource *origin = m_edited.find(m_origins.value(resource->id));
            // The control plane that is implied in place of a deleted one does not stand for that.
            const bool isUnpaired = !origin || (origin->impliedBy && capa::isControlPlane(*origin));
            if (resource->impliedBy || !isUnpaired)
                continue;
            if (deleted.contains(identityIn(m_reread, *resource)))
                m_result.misfits << Misfit{Misfit::Cause::Removal, resource->kind, resource->name()};
            if (origin)
                continue;
            m_origins.insert(resource->id, m_result.design.add({.kind = resource->kind,
                                                                .owner = translated(resource->owner),
                                                                .kept = resource->kept}));
            extras << resource;
        }
        for (const Resource *resource : std::as_const(extras)) {
            for (const auto &[key, value] : resource->typedValues())
                m_result.design.set(m_origins[resource->id], key, translated(value));
        }
    }

    void compare(const Resource &resource, const Resource &twin)
    {
        for (const Field &field : resource.kind->fields) {
            const QStringList found = meaningOfField(m_reread, twin, field);
            if (found == meaningOfField(m_edited, resource, field))
                continue;
            if (wasAskedFor(resource, field, twin))
                m_result.misfits << Misfit{Misfit::Cause::Field, resource.kind, resource.name(), field.key};
            else
                m_result.design.set(resource.id, field.key,
                                    twin.isImplied(field.key) ? Value() : translated(twin.value(field.key)));
        }
    }

    bool wasAskedFor(const Resource &resource, const Field &field, const Resource &twin) const
    {
        const Resource *old = m_previous.find(resource.id);
        const Value value = resource.value(field.key);
        if ((old && old->value(field.key) == value) || resource.isImplied(field.key))
            return false;
        if (!value.isSet())
            return old && meaningOfField(m_previous, *old, field) == meaningOfField(m_reread, twin, field);
        if (resource.kind->cloud == Kind::Cloud::Aws)
            return old || field.key != keys::name || !capa::isNamedByReader(*resource.kind);
        if (!old && resource.kind == &kinds::peering() && field.key == keys::name)
            return false;
        // Naming a table that is not there is how these APIs ask for one.
        const bool isMereName = field.type == FieldType::Reference && value.isText() && !value.isEmpty();
        return !isMereName || value.text() != capz::nameIn(m_reread, twin.value(field.key));
    }

    const Design &m_previous;
    const Design &m_edited;
    const Design &m_reread;
    ReadBack m_result;
    QHash<ResourceId, ResourceId> m_twins;   ///< In what was read back, by the ids of the edited design.
    QHash<ResourceId, ResourceId> m_origins; ///< The reverse.
};

} // namespace

ReadBack readBack(const Design &previous, const Design &edited, const Design &reread,
                  const QSet<ResourceId> &exempt)
{
    return BackReader(previous, edited, reread).run(exempt);
}

} // namespace netloom::formats
