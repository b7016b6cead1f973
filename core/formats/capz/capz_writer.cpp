#include "core/formats/capz/capz_writer.h"

#include "core/analysis/capz_defaults.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/network_writer.h"
#include "core/formats/templates/capi_versions.h"
#include "core/formats/templates/skeletons.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {

namespace {

using yaml::Node;

/// New parts follow the files' version of Cluster API, and avoid even the names of objects that are deleted.
PartMaker partMakerFor(const ManifestObjects &objects)
{
    QList<Node> nodes;
    for (ManifestObjects::Index index = 0; index < objects.size(); ++index)
        nodes << objects[index].node;
    const auto core =
        std::ranges::find(std::as_const(nodes), QStringLiteral("cluster.x-k8s.io"), aso::groupOf);
    return {core == nodes.cend() ? CapiVersion::V1Beta2 : capi::versionOf(*core), nodes};
}

class CapzWriter
{
    using Index = ManifestObjects::Index;

public:
    CapzWriter(const ManifestObjects &objects, const QHash<ResourceId, CapzSites> &sites,
               const Design &before, const QSet<ResourceId> &elsewhere, ManifestObjects::Changes &changes)
        : m_objects(objects)
        , m_sites(sites)
        , m_changes(changes)
        , m_before(before)
        , m_elsewhere(elsewhere)
        , m_maker(partMakerFor(objects))
    {}

    /// An object that several resources were read from, such as a shared machine template, goes with the
    /// last.
    void removeWhatIsGone(const Design &after)
    {
        QSet<Index> gone;
        QSet<Index> needed;
        for (const auto &[id, sites] : m_sites.asKeyValueRange()) {
            for (const Index index : sites.parts)
                (after.find(id) ? needed : gone) << index;
        }
        for (const Index index : gone - needed)
            m_changes.replaced.insert(index, {});
    }

    void add(const CapzSpeller &after, ResourceId id, const ManifestObjects::Destination &destination)
    {
        Design design = after.design();
        Resource resource = design[id];
        resource.kept = m_maker.keptFor(design, id, m_before);
        design.replace(resource);
        QList<Node> parts = partsOf(CapzSpeller(design, after.cluster().id, m_elsewhere), id);
        parts += m_maker.identityFor(parts);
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
        const CapzSites sites = m_sites[id];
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
    const QHash<ResourceId, CapzSites> &m_sites;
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

void changeCapzObjects(const ManifestObjects &objects, const QHash<ResourceId, CapzSites> &sites,
                       const Design &before, const Design &after, const QSet<ResourceId> &elsewhere,
                       ManifestObjects::Changes &changes)
{
    CapzWriter writer(objects, sites, before, elsewhere, changes);
    writer.removeWhatIsGone(after);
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
