#include "core/model/design.h"

#include <algorithm>

namespace netloom {
namespace {

QString pathOfNames(const Design &design, const Resource &resource)
{
    const Resource *parent = design.find(resource.parent());
    return parent ? pathOfNames(design, *parent) + '/' + resource.name() : resource.name();
}

} // namespace

qsizetype Design::resourceCount() const
{
    return std::ranges::count_if(m_resources, [](const auto &one) { return !one->kind->isAnnotation; });
}

const Resource *Design::find(ResourceId id) const
{
    const auto found = m_resources.constFind(id);
    return found == m_resources.cend() ? nullptr : found->get();
}

const Resource &Design::operator[](ResourceId id) const
{
    const Resource *resource = find(id);
    Q_ASSERT(resource);
    return *resource;
}

QList<const Resource *> Design::resources(ResourceId parent) const
{
    QList<const Resource *> found;
    if (!parent)
        found.reserve(size());
    collect(parent, found);
    return found;
}

QList<const Resource *> Design::resourcesNotIn(const Design &other) const
{
    QList<const Resource *> found;
    if (m_resources.isSharedWith(other.m_resources))
        return found;
    for (const auto &[id, resource] : m_resources.asKeyValueRange()) {
        if (other.find(id) != resource.get())
            found << resource.get();
    }
    return found;
}

void Design::collect(ResourceId parent, QList<const Resource *> &found) const
{
    const auto ids = m_children.constFind(parent);
    if (ids == m_children.cend())
        return;
    for (const ResourceId id : *ids) {
        found << find(id);
        collect(id, found);
    }
}

Value Design::valueOrDefault(const Resource &resource, const Field &field) const
{
    const Value &given = resource.values[field.key];
    return given.isSet() ? given : defaultValue(resource, field);
}

Value Design::defaultValue(const Resource &resource, const Field &field) const
{
    if (field.has(FieldFlag::DefaultsToName))
        return resource.value(keys::name);
    if (field.has(FieldFlag::Inherited)) {
        if (const Resource *parent = find(resource.parent()))
            return valueOrDefault(*parent, field);
    }
    return field.defaultValue.isEmpty() ? Value() : Value(field.defaultValue);
}

ResourceId Design::add(Resource resource)
{
    const ResourceId id(++m_lastId);
    resource.id = id;
    insert(std::move(resource));
    return id;
}

void Design::insert(Resource resource)
{
    const ResourceId id = resource.id;
    Q_ASSERT(resource.kind && !find(id));
    m_children[resource.parent()] << id;
    m_resources.insert(id, std::make_shared<const Resource>(std::move(resource)));
}

ResourceId Design::add(const Kind &kind, const Value &owner, const FieldValues &values)
{
    return add({.kind = &kind, .owner = owner, .values = values});
}

void Design::replace(Resource resource)
{
    const ResourceId id = resource.id;
    const Resource &old = (*this)[id];
    if (old == resource)
        return;
    if (old.parent() != resource.parent()) {
        unlist(old);
        m_children[resource.parent()] << id;
    }
    m_resources.insert(id, std::make_shared<const Resource>(std::move(resource)));
}

void Design::set(ResourceId id, const QString &key, const Value &value)
{
    Resource resource = (*this)[id];
    if (key == keys::owner)
        resource.owner = value;
    else
        resource.set(key, value);
    replace(std::move(resource));
}

void Design::setPosition(ResourceId id, std::optional<QPoint> position)
{
    Resource resource = (*this)[id];
    resource.position = position;
    replace(std::move(resource));
}

void Design::removeAll(const QList<ResourceId> &ids)
{
    const Design before = *this;
    for (const ResourceId id : ids) {
        if (!find(id))
            continue;

        QList<const Resource *> doomed = resources(id);
        doomed << &(*this)[id];
        unlist(*doomed.last());
        for (const Resource *resource : std::as_const(doomed)) {
            const ResourceId doomedId = resource->id;
            m_children.remove(doomedId);
            m_resources.remove(doomedId);
        }
    }
    dropBrokenLinks(before);
}

void Design::unlist(const Resource &resource)
{
    QList<ResourceId> &siblings = m_children[resource.parent()];
    siblings.removeOne(resource.id);
    if (siblings.isEmpty())
        m_children.remove(resource.parent());
}

void Design::dropBrokenLinks(const Design &before)
{
    const auto unlessBroken = [&](const Value &leaf) {
        if (!leaf.isLink() || find(leaf.link()))
            return leaf;
        const Resource *gone = leaf.text().isEmpty() ? nullptr : before.find(leaf.link());
        return gone ? Value(leaf.text() + '/' + pathOfNames(before, *gone)) : Value();
    };
    const QList<const Resource *> all = resources();
    for (const Resource *original : all) {
        Resource resource = *original;
        for (const auto &[key, value] : original->values) {
            if (const Value mended = value.transformed(unlessBroken); mended != value)
                resource.set(key, mended.isEmpty() ? Value() : mended);
        }
        replace(std::move(resource));
    }
}

bool Design::operator==(const Design &other) const
{
    const auto isSame = [&other](const Resource *resource) { return *resource == other[resource->id]; };
    return m_name == other.m_name && m_variables == other.m_variables && m_keptObjects == other.m_keptObjects
           && m_children == other.m_children && std::ranges::all_of(resourcesNotIn(other), isSame);
}

} // namespace netloom
