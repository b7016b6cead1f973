#include "core/formats/capa/capa_writer.h"

#include "core/analysis/typed_design.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_parts.h"
#include "core/formats/capa/capa_references.h"
#include "core/formats/cluster_api.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::formats {
namespace {

using capa::Speller;
using yaml::Node;

/// Each item that stays keeps its text. A list that was not read item by item is left alone.
Node withListingChanged(const Node &main, const Speller::Listing &before, const Speller::Listing &after)
{
    const Node original = main.at(after.path);
    if (before.items == after.items || original.items().size() != before.items.size()
        || (!original.isSequence() && !original.isEmpty()))
        return main;
    QList<Node> items = after.items;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (const qsizetype old = before.resources.indexOf(after.resources[index]); old >= 0)
            items[index] = withChanges(original.items()[old], before.items[old], items[index]);
    }
    return main.withAt(after.path, items.isEmpty() ? Node() : original.withItems(items));
}

class CapaWriter
{
    using Index = ManifestObjects::Index;

public:
    CapaWriter(const ManifestObjects &objects, const QHash<ResourceId, PartSites> &sites,
               ManifestObjects::Changes &changes)
        : m_objects(objects)
        , m_sites(sites)
        , m_changes(changes)
        , m_maker(objects)
    {}

    void addCluster(Speller speller)
    {
        for (const ResourceId id : membersOf(speller))
            speller = add(speller, id, {m_objects.streams().size() - 1});
    }

    void update(const Speller &before, const Speller &after)
    {
        // Every cluster that was read has a part of its own, or a group that has one.
        Index anchor = 0;
        for (const ResourceId id : membersOf(before)) {
            for (const Index index : m_sites.value(id).parts)
                anchor = std::max(anchor, index);
        }
        const bool namesControlPlane = !after.cluster().kept[parts::cluster].isMissing();
        for (const ResourceId id : membersOf(after)) {
            const Resource &member = after.design()[id];
            if (m_sites.contains(id))
                updateParts(before, after, id);
            else if (id != after.cluster().id && !member.impliedBy && !after.isTemplate()
                     && !(capa::isControlPlane(member) && namesControlPlane))
                add(after, id, {m_objects[anchor].file, m_objects[anchor].container});
        }
    }

private:
    static QList<ResourceId> membersOf(const Speller &speller)
    {
        const ResourceId cluster = speller.cluster().id;
        return QList{cluster} + childrenOfKind(speller.design(), cluster, kinds::awsMachineGroup());
    }

    Speller add(const Speller &speller, ResourceId id, const ManifestObjects::Destination &destination)
    {
        Speller whole(capa::withAllParts(speller, id, m_maker), speller.cluster().id);
        const QList<Node> parts = whole.partsOf(id);
        for (const Node &part : parts)
            m_changes.added.append({destination, part});
        m_maker.add(parts);
        return whole;
    }

    Node current(Index index) const { return m_changes.replaced.value(index, m_objects[index].node); }

    void updateParts(const Speller &before, const Speller &after, ResourceId id)
    {
        const PartSites sites = m_sites[id];
        for (const auto &[kind, index] : sites.parts.asKeyValueRange()) {
            const Node original = parts::instanceOf(current(index));
            Node edited = original;
            if (capa::isMainPart(kind)) {
                const QList<Speller::Listing> were = before.listings(kind);
                const QList<Speller::Listing> are = after.listings(kind);
                for (qsizetype list = 0; list < are.size(); ++list)
                    edited = withListingChanged(edited, were[list], are[list]);
            }
            edited = withChanges(edited, before.part(id, kind, original), after.part(id, kind, original));
            if (edited == original)
                continue;
            if (kind == capa::templatePart && sites.parts.size() > 1 && isShared(index, id, after.design()))
                giveOwnTemplate(after.design()[id], edited,
                                capa::headNameOf(after.design(), after.design()[id]));
            else
                m_changes.replaced.insert(index, parts::withInstance(current(index), edited));
        }
    }

    bool isShared(Index index, ResourceId user, const Design &after) const
    {
        return std::ranges::any_of(m_sites.keys(), [&](ResourceId other) {
            return other != user && after.find(other) && !m_apart.contains(other)
                   && m_sites[other].parts.value(capa::templatePart, ManifestObjects::none) == index;
        });
    }

    /// The other groups that name the template stay as they are.
    void giveOwnTemplate(const Resource &group, const Node &edited, const QString &wantedName)
    {
        const Index head = m_sites[group.id].parts[Speller::headKindOf(group)];
        const Node name = Node::string(m_maker.freeName(capa::templatePart, wantedName));
        const Node copy = aso::withoutLiveState(edited).detached().withAt(aso::namePath, name);
        m_changes.added.append({{m_objects[head].file, m_objects[head].container}, copy});
        m_changes.replaced.insert(
            head,
            current(head).withAt(parts::machinesRefPathOf(current(head)) + yaml::Path{keys::name}, name));
        m_maker.add({copy});
        m_apart << group.id;
    }

    const ManifestObjects &m_objects;
    const QHash<ResourceId, PartSites> &m_sites;
    ManifestObjects::Changes &m_changes;
    PartMaker m_maker;
    QList<ResourceId> m_apart; ///< The groups that no longer share their template.
};

} // namespace

void changeCapaObjects(const ManifestObjects &objects, const QHash<ResourceId, PartSites> &sites,
                       const Design &before, const Design &after, ManifestObjects::Changes &changes)
{
    // A Cluster would go on naming its control plane, so that goes only with it.
    QHash<ResourceId, PartSites> removable = sites;
    for (const Resource *group : before.resources()) {
        const Resource *cluster = capa::isControlPlane(*group) ? after.find(group->parent()) : nullptr;
        if (cluster && !after.find(group->id) && capa::isControlPlanePart(Speller::headKindOf(*group)))
            removable.remove(group->id);
    }
    removePartsThatAreGone(removable, after, changes);

    CapaWriter writer(objects, sites, changes);
    for (const Resource *cluster : after.resources()) {
        if (cluster->kind != &kinds::awsCluster())
            continue;
        if (before.find(cluster->id))
            writer.update({before, cluster->id}, {after, cluster->id});
        else
            writer.addCluster({after, cluster->id});
    }
}

} // namespace netloom::formats
