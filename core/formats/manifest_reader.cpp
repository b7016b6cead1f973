#include "core/formats/manifest_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/aso_reader.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_reader.h"
#include "core/formats/capz/capz_reader.h"
#include "core/formats/cluster_api.h"
#include "core/formats/export_role.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/kinds.h"

#include <QSet>

namespace netloom::formats {
namespace {

using yaml::Node;

class ManifestReader
{
    using Index = ManifestObjects::Index;
    static constexpr Index none = ManifestObjects::none;

public:
    ManifestReader(const ManifestObjects &objects, const Variables &variables)
        : m_objects(objects)
    {
        m_content.design.setVariables(variables);
    }

    ManifestReading run()
    {
        for (Index index = 0; index < m_objects.size(); ++index)
            readObject(index);
        for (Index index = 0; index < m_objects.size(); ++index)
            readGrant(index);
        for (Index index = 0; index < m_objects.size(); ++index)
            readWrappersFrom(index);
        addResources();
        const PartReading capz = readCapzClusters(m_objects, m_content);
        const PartReading capa = readCapaClusters(m_objects, m_content);
        m_taken += capz.taken + capa.taken;
        keepTheRest();
        return {m_content, m_objects, m_sites, capz.sites, capa.sites};
    }

private:
    /// A resource before it has an id.
    struct Draft
    {
        Resource resource;
        Sites sites;
        Index home = none;     ///< The object in whose namespace its references are looked up.
        qsizetype parent = -1; ///< Among the drafts, for a grant or a listed pool, which name no owner.
        bool isMerged = false;
        Place place;
        QList<std::pair<Index, AsoReading::FieldLines>> lines;
    };

    Draft &addDraft(const AsoReading &reading, Index home)
    {
        Draft draft{
            .resource = reading.resource, .home = home, .place = {m_objects.fileOf(home), reading.line}};
        for (const AsoReading::FieldLines &lines : reading.fieldLines)
            draft.lines.append({home, lines});
        return m_drafts.emplace_back(std::move(draft));
    }

    const Kind *modelledKindOf(Index index) const
    {
        return kinds::byAsoType(aso::groupOf(m_objects[index].node), aso::kindOf(m_objects[index].node));
    }

    Draft &takeObject(const Kind &kind, Index index)
    {
        const ManifestObjects::Object &object = m_objects[index];
        m_draftOf.insert(index, m_drafts.size());
        m_taken << index;
        Draft &draft = addDraft(readAsoObject(kind, object.node), index);
        draft.sites.object = index;
        if (!object.objectNamespace.isEmpty())
            draft.resource.set(keys::objectNamespace, object.objectNamespace);
        const QString container =
            object.container == none ? QString() : aso::kindOf(m_objects[object.container].node);
        if (capi::isHolderTemplate(container))
            draft.resource.set(keys::partial, "template");
        else if (&kind == &kinds::aksCluster() && !capi::isHolder(container))
            draft.resource.set(keys::provisioning, "direct");
        return draft;
    }

    static std::pair<QString, QString> configMapEntry(const Node &node)
    {
        return {node[keys::name].text(), node[u"key"].text()};
    }

    /// A role assignment for anything but an identity of the design is kept as it is.
    void readGrant(Index index)
    {
        if (modelledKindOf(index) != &kinds::grant())
            return;
        const qsizetype identity =
            m_principals.value(configMapEntry(m_objects[index].node.at(aso::grantedPrincipalPath)), -1);
        if (identity >= 0)
            takeObject(kinds::grant(), index).parent = identity;
    }

    void readObject(Index index)
    {
        const Kind *kind = modelledKindOf(index);
        if (!kind || kind == &kinds::grant())
            return;
        const ManifestObjects::Object &object = m_objects[index];
        const qsizetype position = m_drafts.size();
        takeObject(*kind, index);
        if (const Node principal = object.node.at(aso::publishedPrincipalPath); principal.isMap())
            m_principals.insert(configMapEntry(principal), position);

        const Node profiles = kind == &kinds::aksCluster() ? object.node.at(aso::inlinePoolsPath) : Node();
        for (const Node &profile : profiles.items()) {
            addDraft(readInlinePool(profile), index).parent = position;
            m_inlinePools.insert(position, m_drafts.size() - 1);
        }
    }

    Index referredTo(Index from, const yaml::Path &path, const QString &kind) const
    {
        const Node reference = m_objects[from].node.at(path);
        return aso::kindOf(reference) == kind ? m_objects.find(kind, reference[keys::name].text(), from)
                                              : none;
    }

    /// Attaches a holder to the resource that it embeds, and a Cluster or MachinePool to that of its holder.
    void readWrappersFrom(Index index)
    {
        const QString kind = aso::kindOf(m_objects[index].node);
        Index holder = none;
        if (kind == capi::controlPlaneKind || kind == capi::poolHolderKind)
            holder = index;
        else if (kind == capi::clusterKind)
            holder = referredTo(index, capi::controlPlaneRefPath, capi::controlPlaneKind);
        else if (kind == capi::machinePoolKind)
            holder = referredTo(index, capi::poolRefPath, capi::poolHolderKind);
        if (holder == none)
            return;

        const bool isOfCluster = kind == capi::controlPlaneKind || kind == capi::clusterKind;
        const Kind *wanted = isOfCluster ? &kinds::aksCluster() : &kinds::nodePool();
        for (const Index content : m_objects[holder].contents) {
            if (!m_draftOf.contains(content) || m_drafts[m_draftOf[content]].resource.kind != wanted)
                continue;
            Draft &draft = m_drafts[m_draftOf[content]];
            attachWrapper(draft, index);
            if (kind == capi::clusterKind)
                attachWrapper(draft,
                              referredTo(index, capi::infrastructureRefPath, capi::infrastructureKind));
            return;
        }
    }

    void attachWrapper(Draft &draft, Index index)
    {
        if (index == none || m_taken.contains(index))
            return;
        const Node &wrapper = m_objects[index].node;
        const QString kind = aso::kindOf(wrapper);
        m_taken << index;
        draft.sites.wrappers.insert(kind, index);
        for (const capi::Mirror &mirror : capi::mirrors()) {
            if (const Value value = mirror.read(wrapper); mirror.wrapperKind == kind && value.isSet()) {
                if (const Value own = draft.resource.value(mirror.key);
                    !mirror.isWrapperOnly && !own.isEmpty() && own != value)
                    draft.resource.kept = draft.resource.kept.withAt(
                        {kept::conflictingRanges, mirror.key},
                        Node::sequence({Node::string(value.text()), Node::string(own.text())}));
                draft.resource.set(mirror.key, value);
                draft.lines.append({index, {mirror.key, wrapper.lineOf(mirror.path)}});
            }
        }

        // What a holder embeds stays with it, because CAPZ deletes an object that leaves its holder.
        QList<Node> unmodelled;
        for (const Index content : m_objects[index].contents) {
            if (!m_taken.contains(content) && isWorthKeeping(content))
                unmodelled << aso::withoutLiveState(m_objects[content].node).detached();
            m_taken << content;
        }
        Node rest = capi::restOf(wrapper, draft.resource);
        if (!unmodelled.isEmpty())
            rest = rest.withAt(capi::resourcesPath, Node::sequence(unmodelled));
        if (!rest.isEmpty())
            draft.resource.kept = draft.resource.kept.with(kind, rest);
    }

    qsizetype draftNamed(const Kind &kind, const Value &name, Index referrer) const
    {
        return name.isText() ? m_draftOf.value(m_objects.find(kind.aso.kind, name.text(), referrer), -1) : -1;
    }

    qsizetype ownerOf(const Draft &draft) const
    {
        const Kind *parentKind = kinds::byKey(draft.resource.kind->parent);
        return draft.parent >= 0 || !parentKind ? draft.parent
                                                : draftNamed(*parentKind, draft.resource.owner, draft.home);
    }

    /// A pool that is listed in its cluster and is also an object is one pool, as the object has it.
    void mergeIntoInlinePool(Draft &pool)
    {
        for (const qsizetype position : m_inlinePools.values(ownerOf(pool))) {
            Draft &listed = m_drafts[position];
            if (listed.sites.object != none
                || !equalsIgnoringCase(listed.resource.name(), pool.resource.name()))
                continue;
            for (const auto &[key, value] : pool.resource.values) {
                if (!value.isEmpty())
                    listed.resource.set(key, value);
            }
            listed.resource.kept = withAdditions(pool.resource.kept, listed.resource.kept);
            listed.sites = pool.sites;
            listed.place = pool.place;
            listed.lines += pool.lines;
            pool.isMerged = true;
            m_draftOf.insert(pool.sites.object, position);
            return;
        }
    }

    void addResources()
    {
        for (Draft &draft : m_drafts) {
            if (draft.resource.kind == &kinds::nodePool() && draft.parent < 0)
                mergeIntoInlinePool(draft);
        }

        // Kind by kind, so that parents come first.
        Design &design = m_content.design;
        for (const Kind *kind : kinds::all()) {
            for (Draft &draft : m_drafts) {
                if (draft.resource.kind != kind || draft.isMerged)
                    continue;
                if (const qsizetype owner = ownerOf(draft); owner >= 0)
                    draft.resource.owner = m_drafts[owner].resource.id;
                draft.resource.id = design.add(draft.resource);
                record(draft);
            }
        }
        for (const Draft &draft : std::as_const(m_drafts)) {
            if (!draft.isMerged)
                linkReferences(draft);
        }
    }

    void record(const Draft &draft)
    {
        const ResourceId id = draft.resource.id;
        m_sites.insert(id, draft.sites);
        m_content.map.addResource(id, draft.place);
        for (const auto &[object, lines] : draft.lines)
            m_content.map.addField(id, lines.key, {m_objects.fileOf(object), lines.line}, lines.itemLines);
    }

    void linkReferences(const Draft &draft)
    {
        for (const Field &field : draft.resource.kind->fields) {
            if (field.type != FieldType::Reference || !draft.resource.values.contains(field.key))
                continue;
            const Value linked = draft.resource.value(field.key).transformed([&](const Value &name) {
                const qsizetype target = draftNamed(*kinds::byKey(field.target), name, draft.home);
                return target < 0 ? name : Value(m_drafts[target].resource.id);
            });
            m_content.design.set(draft.resource.id, field.key, linked);
        }
    }

    bool isWorthKeeping(Index index)
    {
        const Node &node = m_objects[index].node;
        if (holdsSecretValues(node)) {
            m_content.notes
                << Tr::tr("The Secret “%1” stays in %2: Netloom copies no secret into a design or an export.")
                       .arg(aso::nameOf(node), m_objects.fileOf(index));
            return false;
        }
        // Without metadata it is no object but a tool's settings, such as a Kustomization.
        const bool isMereContainer =
            m_objects.isContainer(index) && !capi::isHolderTemplate(aso::kindOf(node));
        return !aso::kindOf(node).isEmpty() && node[u"metadata"].isMap() && !isMereContainer
               && !isGeneratedRole(node);
    }

    void keepTheRest()
    {
        QList<Node> kept;
        for (Index index = 0; index < m_objects.size(); ++index) {
            if (!m_taken.contains(index) && isWorthKeeping(index))
                kept << aso::withoutLiveState(m_objects[index].node).detached();
        }
        m_content.design.setKeptObjects(kept);
    }

    const ManifestObjects &m_objects;
    QList<Draft> m_drafts;
    QHash<Index, qsizetype> m_draftOf;
    QMultiHash<qsizetype, qsizetype> m_inlinePools;
    QHash<std::pair<QString, QString>, qsizetype> m_principals;
    QSet<Index> m_taken;
    Source::Content m_content;
    QHash<ResourceId, Sites> m_sites;
};

} // namespace

bool holdsSecretValues(const Node &object)
{
    if (aso::kindOf(object) != "Secret")
        return false;
    const QList<yaml::Entry> entries = object[u"data"].entries() + object[u"stringData"].entries();
    return std::ranges::any_of(entries, [](const yaml::Entry &entry) {
        const QList<Placeholder> found = placeholdersIn(entry.value.text());
        return found.size() != 1 || entry.value.text() != "${" + found.first().name + '}';
    });
}

Result<ManifestReading> readManifests(const QList<yaml::Stream> &streams, const Variables &variables)
{
    const Result<ManifestObjects> objects = ManifestObjects::from(streams);
    if (!objects)
        return objects.error();

    bool hasObjects = false;
    for (qsizetype index = 0; index < objects->size(); ++index)
        hasObjects |= !aso::kindOf((*objects)[index].node).isEmpty();
    if (!hasObjects) {
        return Error::badInput(
            Tr::tr(
                "Found neither a Netloom design, which starts with “netloom: 1”, nor a Kubernetes object."),
            streams.value(0).fileName, 1);
    }
    return ManifestReader(*objects, variables).run();
}

} // namespace netloom::formats
