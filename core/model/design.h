#pragma once

#include "core/model/resource.h"
#include "core/model/variables.h"

#include <QHash>

#include <memory>

namespace netloom {

/// Everything that the user has drawn or typed, as a value.
///
/// Copies share their resources, which never change: modifying a design replaces a resource in that copy
/// alone. So a copy is a snapshot for the undo stack or for another thread.
class Design
{
public:
    const QString &name() const { return m_name; }
    void setName(const QString &name) { m_name = name; }

    /// The values that the design itself gives its placeholders.
    const Variables &variables() const { return m_variables; }
    void setVariables(const Variables &variables) { m_variables = variables; }

    /// Imported Kubernetes objects of kinds that Netloom does not model.
    const QList<yaml::Node> &keptObjects() const { return m_keptObjects; }
    void setKeptObjects(const QList<yaml::Node> &objects) { m_keptObjects = objects; }

    qsizetype size() const { return m_resources.size(); }
    /// The size without notes and other annotations.
    qsizetype resourceCount() const;
    /// Null if there is none. Valid until this design is next modified.
    const Resource *find(ResourceId id) const;
    const Resource &operator[](ResourceId id) const;
    /// With no `parent`, the roots: resource groups, and whatever has its owner outside the design.
    QList<ResourceId> children(ResourceId parent = {}) const { return m_children.value(parent); }
    /// Everything below `parent`, each resource before its children.
    QList<const Resource *> resources(ResourceId parent = {}) const;
    /// Those that this design does not share with `other`, in no order: all that an edit added or replaced.
    QList<const Resource *> resourcesNotIn(const Design &other) const;

    /// The field's value, or else the default that applies to this resource.
    Value valueOrDefault(const Resource &resource, const Field &field) const;
    Value defaultValue(const Resource &resource, const Field &field) const;

    /// Adds a resource after its siblings, and gives it an id.
    ResourceId add(Resource resource);
    ResourceId add(const Kind &kind, const Value &owner, const FieldValues &values);
    /// The same for one that has a derived id.
    void insert(Resource resource);
    /// Replaces the resource with the same id. If its parent differs, it goes after its new siblings.
    void replace(Resource resource);
    void set(ResourceId id, const QString &key, const Value &value);
    void setPosition(ResourceId id, std::optional<QPoint> position);
    /// Removes the resource with all that it holds, and every link to those. A worded link stays, as text.
    void remove(ResourceId id) { removeAll({id}); }
    void removeAll(const QList<ResourceId> &ids);

    bool operator==(const Design &other) const;

private:
    void collect(ResourceId parent, QList<const Resource *> &found) const;
    void unlist(const Resource &resource);
    void dropBrokenLinks(const Design &before);

    QString m_name;
    Variables m_variables;
    QList<yaml::Node> m_keptObjects;
    QHash<ResourceId, std::shared_ptr<const Resource>> m_resources;
    QHash<ResourceId, QList<ResourceId>> m_children;
    quint64 m_lastId = 0;
};

} // namespace netloom
