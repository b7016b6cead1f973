#include "core/formats/capa/capa_template.h"

#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_meaning.h"
#include "core/formats/capa/capa_parts.h"
#include "core/formats/capa/capa_references.h"
#include "core/formats/capa/prerequisites.h"
#include "core/formats/cluster_api.h"
#include "core/formats/export_header.h"
#include "core/formats/export_scope.h"
#include "core/formats/parts/capi_versions.h"
#include "core/formats/templates/losses.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::formats {
namespace {

using capa::Speller;
using yaml::Node;

/// The design with the cluster's VPC, and all that CAPA would have put in it, as prerequisites.
Design withVpcAsPrerequisite(Design design, ResourceId cluster)
{
    const ResourceId vpc = design[cluster].value(keys::vpc).link();
    const Node kept = design[cluster].kept[capa::mainKindOf(design[cluster])];
    if (!capa::isManagedVpc(design, vpc) || !kept.at(capa::vpcIdPath).isEmpty())
        return design;
    const Design before = design;
    for (const Resource *resource : QList{&before[vpc]} + before.resources(vpc)) {
        const Kind::Role role = resource->kind->role;
        if (role != Kind::Role::SecurityGroup && role != Kind::Role::SecurityRule)
            design = writtenOut(design, resource->id, resource->impliedValues.keys());
    }
    design.set(vpc, keys::cloudId, capa::variableFor(design, design[vpc]));
    return design;
}

class CapaTemplateWriter
{
public:
    CapaTemplateWriter(const Network &network, ResourceId cluster, const ExportSettings &settings)
        : m_network(network)
        , m_cluster(*network.findAs<AwsCluster>(cluster))
        , m_settings(settings)
        , m_design(network.design())
    {}

    Result<Export> run()
    {
        const QList<Node> others = keptObjects();
        const bool isDrawn = m_cluster.resource->kept[parts::cluster].isMissing();
        const QList<Node> parts = writeParts(others);
        if (const Status status = checkObjectNames(parts); !status)
            return status.error();
        if (const Status status = checkNothingIsLost(parts); !status)
            return status.error();
        const Result<capi::Conversion> documents = capi::converted(
            parts + (isDrawn ? addOns(others) : QList<Node>()) + others, m_settings.capiVersion);
        if (!documents)
            return documents.error();

        const capa::Prerequisites prerequisites = capa::prerequisitesOf(m_network, m_cluster);
        Export result =
            framedExport(documents->objects,
                         {.title = Tr::tr("A clusterctl template for a cluster on AWS, exported by Netloom."),
                          .fileName = m_settings.fileName,
                          .cluster = parts.first(),
                          .designVariables = m_design.variables(),
                          .notes = m_notes + prerequisites.notes + documents->notes,
                          .advice = advice(),
                          .prerequisites = prerequisites.first,
                          .laterPrerequisites = prerequisites.later,
                          .isForAzure = false});
        if (const int count = int(prerequisites.first.size() + prerequisites.later.size()); count > 0)
            result.notes << Tr::tr("The header lists %n prerequisite(s) that CAPA does not create.", nullptr,
                                   count);
        return result;
    }

private:
    Speller speller() const { return {m_design, m_cluster.id}; }

    QList<Node> keptObjects() const
    {
        QList<Node> objects = m_design.keptObjects();
        for (const AwsCluster *other : m_network.all<AwsCluster>()) {
            const QString name = other->resource->name();
            objects.removeIf([&](const Node &object) {
                return name != m_cluster.resource->name() && object.at(capi::clusterNamePath).text() == name;
            });
        }
        return objects;
    }

    QList<Node> addOns(const QList<Node> &others) const
    {
        QList<Node> objects;
        if (m_cluster.isEks || std::ranges::count(others, QString("ClusterResourceSet"), aso::kindOf) > 0)
            return objects;
        const QString space = m_cluster.resource->value(keys::objectNamespace).text();
        for (const Node &object : skeletonCalled("aws-cloud-controller") + skeletonCalled("aws-ebs-driver"))
            objects << (space.isEmpty() ? object : object.withAt(aso::namespacePath, Node::string(space)));
        return objects;
    }

    /// Whether a part no longer serves, since the sort of control plane or the group's role has changed.
    bool isObsolete(const Resource &resource, const QString &kind) const
    {
        if (resource.id == m_cluster.id)
            return !resource.kept[m_cluster.isEks ? capa::clusterPart : capa::eksPart].isMissing();
        const QString head = Speller::headKindOf(resource);
        const bool hasOtherRole = capa::isControlPlane(resource) ? head == parts::machineDeployment
                                                                 : capa::isControlPlanePart(head);
        return hasOtherRole && !capa::isMachinesPart(kind);
    }

    void dropObsoleteParts(ResourceId id)
    {
        const Resource original = m_design[id];
        Resource resource = original;
        for (const yaml::Entry &part : original.kept.entries()) {
            if (isObsolete(original, part.key)) {
                m_notes += notesOnDropping(Node().with(part.key, part.value), original);
                resource.kept = resource.kept.with(part.key, {});
            }
        }
        m_design.replace(resource);
    }

    /// A template that a whole cluster was imported with, and that nothing names, is not to get machines.
    bool isSpare(const Resource &group) const
    {
        return Speller::headKindOf(group) == capa::templatePart && !group.values.contains(keys::count)
               && !m_cluster.resource->kept[parts::cluster].isMissing();
    }

    void complete(ResourceId id, const PartMaker &maker)
    {
        dropObsoleteParts(id);
        const Node kept = m_design[id].kept;
        if (isSpare(m_design[id]))
            return;
        m_design = capa::withAllParts(speller(), id, maker);
        m_notes += notesOnAdding(kept, m_design[id].kept, m_network.find(id)->label);
    }

    QList<Node> writeParts(const QList<Node> &others)
    {
        QList<const AwsMachineGroup *> groups = m_cluster.machineGroups;
        std::ranges::stable_partition(groups, &AwsMachineGroup::isControlPlane);
        // Its version is the cluster's.
        if (const AwsMachineGroup *first = m_cluster.controlPlane();
            first && !m_cluster.isGiven(keys::version) && first->resource->kept[parts::machine].isMissing()) {
            m_design.set(m_cluster.id, keys::version, first->resource->value(keys::version));
            m_design.set(first->id, keys::version, {});
        }

        PartMaker maker(m_settings.capiVersion, others);
        complete(m_cluster.id, maker);
        QList<Node> written;
        for (const AwsMachineGroup *group : std::as_const(groups)) {
            complete(group->id, maker);
            QList<Node> parts = speller().partsOf(group->id);
            parts.removeIf([&](const Node &part) { return written.contains(part); });
            maker.add(parts);
            written += parts;
        }
        // The Cluster names the control plane, and so is spelled last.
        QList<Node> own = speller().partsOf(m_cluster.id);
        std::ranges::stable_partition(own,
                                      [](const Node &part) { return aso::kindOf(part) == parts::cluster; });
        return own + written;
    }

    bool belongsInTemplate(const Resource &resource) const
    {
        const Resource *parent = m_design.find(resource.parent());
        if (resource.kind == &kinds::awsSecurityRule()) {
            const auto role = parent ? capa::roleOfGroup(*parent, m_cluster.id) : std::nullopt;
            return role && role != aws::GroupRole::Lb;
        }
        return resource.id == m_cluster.id || resource.parent() == m_cluster.id
               || m_cluster.resource->value(keys::vpc) == resource.id
               || capa::listedSubnets(m_design, *m_cluster.resource).contains(Value(resource.id));
    }

    Status checkNothingIsLost(const QList<Node> &parts) const
    {
        const Result<QList<Misfit>> misfits = misfitsOf(
            parts, m_design, [this](const Resource &resource) { return belongsInTemplate(resource); });
        if (!misfits)
            return misfits.error();

        QStringList lost;
        for (const Misfit &misfit : *misfits) {
            // The header has the tables, and the others are for Netloom alone.
            if (!QStringList{keys::routeTable, keys::existing, keys::waive}.contains(misfit.key))
                lost << phraseFor(misfit);
        }
        if (lost.isEmpty())
            return {};
        return Error::refused(
            Tr::tr("CAPA's objects have no place for %1. Change the design there, and export again.")
                .arg(lost.join(", ")));
    }

    QStringList advice() const
    {
        QStringList lines{
            Tr::tr("The management cluster needs CAPA, and the account the roles and instance "
                   "profiles that “clusterawsadm bootstrap iam create-cloudformation-stack” creates.")};
        if (!m_cluster.isEks)
            lines << Tr::tr("Nodes become ready once you have installed a CNI.");
        return lines;
    }

    const Network &m_network;
    const AwsCluster &m_cluster;
    const ExportSettings &m_settings;
    Design m_design; ///< Gets all the parts.
    QStringList m_notes;
};

} // namespace

Result<Export> writeCapaTemplate(const Network &network, const Element &cluster,
                                 const ExportSettings &settings)
{
    Design design = capa::normalised(withAllLinked(network));
    if (settings.network == NetworkMode::Existing)
        design = withVpcAsPrerequisite(design, cluster.id);
    const Network prepared = resolve(design, network.variables());
    return CapaTemplateWriter(prepared, cluster.id, settings).run();
}

} // namespace netloom::formats
