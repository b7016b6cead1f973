#include "core/formats/capz/capz_writer.h"

#include "core/analysis/capz_clusters.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/capz_parts.h"
#include "core/formats/capz/network_writer.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {

namespace {

using yaml::Node;

class CapzWriter
{
    using Index = ManifestObjects::Index;

public:
    CapzWriter(const ManifestObjects &objects, const QHash<ResourceId, PartSites> &sites,
               const Design &before, const QSet<ResourceId> &elsewhere, ManifestObjects::Changes &changes)
        : m_objects(objects)
        , m_sites(sites)
        , m_changes(changes)
        , m_before(before)
        , m_elsewhere(elsewhere)
        , m_maker(objects)
    {}

    void add(const CapzSpeller &after, ResourceId id, const ManifestObjects::Destination &destination)
    {
        Design design = after.design();
        Resource resource = design[id];
        resource.kept = allCapzPartsOf(design, id, m_before, m_maker);
        design.replace(resource);
        QList<Node> parts = partsOf(CapzSpeller(design, after.cluster().id, m_elsewhere), id);
        parts += missingIdentityOf(parts, m_maker);
        for (const Node &part : std::as_const(parts))
            m_changes.added.append({destination, part});
        m_maker.add(parts);
    }

    void update(const CapzSpeller &before, const CapzSpeller &after)
    {
        const ResourceId cluster = after.cluster().id;
        const ManifestObjects::Object &main = m_objects[m_sites[cluster].parts[after.mainPart()]];
        updateParts(before, after, cluster);
        for (const ResourceId workers : after.design().children(cluster)) {
            if (m_sites.contains(workers))
                updateParts(before, after, workers);
            else if (!after.isTemplate())
                add(after, workers, {main.file, main.container});
        }
    }

private:
    void updateParts(const CapzSpeller &before, const CapzSpeller &after, ResourceId id)
    {
        const PartSites sites = m_sites[id];
        for (const auto &[kind, index] : sites.parts.asKeyValueRange()) {
            const Node object = m_changes.replaced.value(index, m_objects[index].node);
            const Node original = parts::instanceOf(object);
            const Node edited =
                kind == after.mainPart()
                    ? editedMainPart(original, sites, before, after)
                    : withChanges(original, before.part(id, kind, original), after.part(id, kind, original));
            if (edited != original)
                m_changes.replaced.insert(index, parts::withInstance(object, edited));
        }
    }

    const ManifestObjects &m_objects;
    const QHash<ResourceId, PartSites> &m_sites;
    ManifestObjects::Changes &m_changes;
    const Design &m_before;
    const QSet<ResourceId> &m_elsewhere;
    PartMaker m_maker;
};

} // namespace

QList<Node> partsOf(const CapzSpeller &speller, ResourceId id)
{
    QList<Node> objects;
    for (const yaml::Entry &entry : speller.design()[id].kept.entries())
        objects << (entry.key == speller.mainPart() ? newMainPart(speller) : speller.part(id, entry.key));
    return objects;
}

void changeCapzObjects(const ManifestObjects &objects, const QHash<ResourceId, PartSites> &sites,
                       const Design &before, const Design &after, const QSet<ResourceId> &elsewhere,
                       ManifestObjects::Changes &changes)
{
    CapzWriter writer(objects, sites, before, elsewhere, changes);
    removePartsThatAreGone(sites, after, changes);
    for (const Resource *cluster : after.resources()) {
        if (!capz::hasNestedNetwork(*cluster) || elsewhere.contains(cluster->id))
            continue;
        const CapzSpeller speller(after, cluster->id, elsewhere);
        if (sites.contains(cluster->id)) {
            writer.update(CapzSpeller(before, cluster->id, elsewhere), speller);
            continue;
        }
        for (const ResourceId id : QList<ResourceId>{cluster->id} + after.children(cluster->id))
            writer.add(speller, id, {objects.streams().size() - 1});
    }
}

} // namespace netloom::formats
