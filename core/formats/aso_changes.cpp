#include "core/formats/aso_changes.h"

#include "core/analysis/capz_clusters.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"
#include "core/formats/export_role.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {
namespace {

using yaml::Node;
using Destination = ManifestObjects::Destination;
using Index = ManifestObjects::Index;
constexpr Index none = ManifestObjects::none;

/// What is, or will be, an ASO object: that which was read from one, and what is new beside such a thing.
QSet<ResourceId> asoResourcesOf(const ManifestReading &original, const Design &edited)
{
    QSet<ResourceId> ids;
    for (const Resource *resource : edited.resources()) {
        const bool isBesideAso = resource->parent()
                                     ? ids.contains(resource->parent())
                                     : !original.sites.isEmpty() || original.capzSites.isEmpty();
        const bool isNew = !original.content.design.find(resource->id) && !resource->impliedBy;
        if (original.sites.contains(resource->id)
            || (isNew && isBesideAso && resource->kind->cloud != Kind::Cloud::Aws
                && !capz::hasNestedNetwork(*resource)))
            ids << resource->id;
    }
    return ids;
}

/// Where the objects of a set can take the resources of an edited design.
class AsoPlaces
{
public:
    AsoPlaces(const ManifestReading &original, const Design &edited)
        : m_objects(original.objects)
        , m_sites(original.sites)
        , m_edited(edited)
    {}

    Status checkExpressible(const Resource &resource, const Resource *old) const
    {
        const QString label = resource.kind->key + '/' + (old ? old : &resource)->name();
        if (resource.kind->layer == Kind::Layer::Context)
            return Error::refused(
                Tr::tr("Manifests have no place for %1. Save this as a design file instead.").arg(label));
        const Index container = old ? none : destinationOf(resource).container;
        const bool needsTemplatesOfItsOwn =
            resource.kind == &kinds::aksCluster() || resource.kind == &kinds::nodePool();
        if (needsTemplatesOfItsOwn && container != none
            && capi::isHolderTemplate(aso::kindOf(m_objects[container].node)))
            return Error::refused(
                Tr::tr("%1 would need templates of its own in the ClusterClass. Add those by hand.")
                    .arg(label));
        for (const Field &field : resource.kind->fields) {
            if (resource.value(field.key) != (old ? old->value(field.key) : Value())
                && !canChange(resource, field)) {
                return Error::refused(
                    Tr::tr(
                        "These manifests cannot hold that “%1” for %2. Save this as a design file instead.")
                        .arg(field.key, label));
            }
        }
        return {};
    }

    /// Beside its owner, or else beside the network that is there already.
    Destination destinationOf(const Resource &resource) const
    {
        const Resource *anchor = &resource;
        while (anchor && m_sites.value(anchor->id).object == none)
            anchor = m_edited.find(anchor->parent());
        Index neighbour = anchor ? m_sites.value(anchor->id).object : none;
        for (Index index = 0; neighbour == none && index < m_objects.size(); ++index) {
            const Node &node = m_objects[index].node;
            if (aso::kindOf(node) == capi::infrastructureKind)
                return {m_objects[index].file, index};
        }
        if (neighbour == none)
            return {m_objects.streams().size() - 1};
        return {m_objects[neighbour].file, m_objects[neighbour].container};
    }

    bool isHolder(Index index) const
    {
        return index != none && capi::isHolder(aso::kindOf(m_objects[index].node));
    }

private:
    /// Whether reading the files again would give the field's new value.
    bool canChange(const Resource &resource, const Field &field) const
    {
        const Sites sites = m_sites.value(resource.id);
        const bool wasRead = m_sites.contains(resource.id);
        if (field.key == keys::name)
            return !resource.name().isEmpty() && (!wasRead || resource.kind != &kinds::grant());
        if (field.key == keys::inlined)
            return m_sites.value(resource.parent()).wrappers.isEmpty();
        if (field.key == keys::provisioning)
            return !wasRead && resource.value(field.key) == "direct";
        if (!field.aso.isEmpty())
            return true;
        if (!field.has(FieldFlag::Kubernetes) && field.key != keys::existing)
            return false;
        // A pool that is only listed in its cluster has no metadata, and an embedded object has its holder's
        // namespace.
        if (wasRead && sites.object == none)
            return false;
        return !wasRead || field.key != keys::objectNamespace || !isHolder(m_objects[sites.object].container);
    }

    const ManifestObjects &m_objects;
    const QHash<ResourceId, Sites> m_sites;
    const Design &m_edited;
};

class AsoObjectsWriter
{
public:
    AsoObjectsWriter(const ManifestReading &original, const Design &edited, QSet<ResourceId> resources)
        : m_objects(original.objects)
        , m_sites(original.sites)
        , m_resources(std::move(resources))
        , m_places(original, edited)
        , m_before(original.content.design)
        , m_after(edited)
    {}

    ManifestObjects::Changes changes()
    {
        for (const auto &[id, sites] : m_sites.asKeyValueRange()) {
            if (!m_after.design().find(id))
                remove(sites);
        }
        for (const Resource *resource : m_after.design().resources()) {
            if (m_sites.value(resource->id).object != none)
                update(m_before.design()[resource->id], *resource, m_sites[resource->id]);
            else if (m_resources.contains(resource->id))
                add(*resource);
        }
        grantNewKinds(m_objects, m_changes);
        return m_changes;
    }

private:
    void remove(const Sites &sites)
    {
        if (sites.object != none)
            m_changes.replaced.insert(sites.object, {});
        for (const auto &[kind, index] : sites.wrappers.asKeyValueRange()) {
            // That one holds the network, which outlives the cluster.
            if (kind != capi::infrastructureKind)
                m_changes.replaced.insert(index, {});
        }
    }

    void change(Index index, const Node &before, const Node &after)
    {
        if (before != after)
            m_changes.replaced.insert(
                index, withChanges(m_changes.replaced.value(index, m_objects[index].node), before, after));
    }

    static Node spell(const AsoWriter &writer, const Resource &resource, const Node &original)
    {
        if (resource.kind == &kinds::aksCluster())
            return writer.clusterObject(resource, writer.markedPoolsOf(resource), original);
        return writer.object(resource, original);
    }

    void update(const Resource &old, const Resource &resource, const Sites &sites)
    {
        const Node &original = m_objects[sites.object].node;
        Node before = spell(m_before, old, original);
        Node after = spell(m_after, resource, original);

        // A reference that was read without its group and kind gets them on request.
        const Node incomplete = old.kept[kept::incompleteReferences];
        for (const yaml::Entry &entry : incomplete.entries()) {
            const yaml::Path path = yaml::parsePath(entry.key);
            if (resource.kept[kept::incompleteReferences][entry.key].isMissing()
                && !before.at(path).isMissing())
                before = before.withAt(path, Node().with(keys::name, before.at(path)[keys::name]));
        }

        // A mirrored value is changed wherever it stands, and a new one goes where it takes the fewest lines.
        for (const capi::Mirror &mirror : capi::mirrors()) {
            const Index wrapper = sites.wrappers.value(mirror.wrapperKind, none);
            if (wrapper == none)
                continue;
            const Field &field = *mirror.kind->field(mirror.key);
            const yaml::Path path = yaml::Path{aso::specKey} + field.aso.steps;
            const bool isInObject = !original.at(path).isMissing();
            if (m_objects[wrapper].node.at(mirror.path).isMissing() && (isInObject || !mirror.isWrapperOnly))
                continue;
            if (old.value(field.key) != resource.value(field.key)) {
                const Value value = field.writesDefault() ? m_after.design().valueOrDefault(resource, field)
                                                          : resource.value(field.key);
                const Node current = m_changes.replaced.value(wrapper, m_objects[wrapper].node);
                m_changes.replaced.insert(wrapper, current.withAt(mirror.path, mirror.spell(value)));
            }
            if (!isInObject) {
                before = without(before, path);
                after = without(after, path);
            }
        }
        change(sites.object, before, after);
    }

    void add(const Resource &resource)
    {
        Destination destination = m_places.destinationOf(resource);
        if (resource.kind != &kinds::aksCluster() && resource.kind != &kinds::nodePool()) {
            const Node object = m_after.object(resource);
            m_changes.added.append(
                {destination, m_places.isHolder(destination.container) ? capi::embedded(object) : object});
            return;
        }

        if (m_places.isHolder(destination.container))
            destination.container = m_objects[destination.container].container;
        if (resource.kind == &kinds::aksCluster())
            m_changes.added.append(
                {destination, m_after.clusterObject(resource, m_after.inlinePoolsOf(resource))});
        else
            addPool(resource, destination);
    }

    void addPool(const Resource &pool, const Destination &destination)
    {
        const Resource *cluster = m_after.design().find(pool.parent());
        const Sites sites = m_sites.value(pool.parent());
        if (!sites.wrappers.isEmpty()) {
            const Index wrapper = sites.wrappers.value(capi::clusterKind, none);
            const QString version = wrapper == none ? "v1beta2" : aso::versionOf(m_objects[wrapper].node);
            const Node object = capi::embedded(m_after.object(pool));
            m_changes.added.append(
                {destination, capi::wrapper(m_after, pool, capi::machinePoolKind, {}, version)});
            m_changes.added.append(
                {destination, capi::wrapper(m_after, pool, capi::poolHolderKind, {object})});
            return;
        }
        QList<ResourceId> listed;
        if (cluster)
            listed = sites.object == none ? m_after.inlinePoolsOf(*cluster) : m_after.markedPoolsOf(*cluster);
        if (!listed.contains(pool.id))
            m_changes.added.append({destination, m_after.object(pool)});
    }

    const ManifestObjects &m_objects;
    const QHash<ResourceId, Sites> m_sites;
    const QSet<ResourceId> m_resources;
    const AsoPlaces m_places;
    AsoWriter m_before;
    AsoWriter m_after;
    ManifestObjects::Changes m_changes;
};

} // namespace

Result<QSet<ResourceId>> asoResourcesAfter(const ManifestReading &original, const Design &edited)
{
    const QSet<ResourceId> ids = asoResourcesOf(original, edited);
    const AsoPlaces places(original, edited);
    for (const Resource *resource : edited.resources()) {
        const Resource *old = original.content.design.find(resource->id);
        if (resource == old || !ids.contains(resource->id))
            continue;
        if (const Status status = places.checkExpressible(*resource, old); !status)
            return status.error();
    }
    return ids;
}

ManifestObjects::Changes changeAsoObjects(const ManifestReading &original, const Design &edited,
                                          const QSet<ResourceId> &asoResources)
{
    return AsoObjectsWriter(original, edited, asoResources).changes();
}

} // namespace netloom::formats
