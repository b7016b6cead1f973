#include "core/formats/templates/capz_template.h"

#include "core/analysis/capz_clusters.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/capz_parts.h"
#include "core/formats/capz/capz_writer.h"
#include "core/formats/capz/speller.h"
#include "core/formats/cluster_api.h"
#include "core/formats/export_header.h"
#include "core/formats/parts/capi_versions.h"
#include "core/formats/templates/aks_apis.h"
#include "core/formats/templates/losses.h"
#include "core/formats/templates/nested_network.h"
#include "core/formats/templates/ownership.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {
namespace {

using yaml::Node;

/// CAPZ only names a managed identity, so an identity and its grants are ASO objects beside the cluster.
bool standsBesideCluster(const Element &element)
{
    return element.as<Identity>() || element.as<Grant>();
}

class CapzTemplateWriter
{
public:
    CapzTemplateWriter(const Network &network, ResourceId cluster, const ExportSettings &settings)
        : m_network(network)
        , m_cluster(*network.find(cluster))
        , m_settings(settings)
        , m_scope(network, settings, &m_cluster, standsBesideCluster)
    {}

    /// `embedded` are the ASO objects that the cluster's holders in another API held.
    Result<Export> run(const QList<Node> &embedded, const QStringList &notes)
    {
        const Result<NestedNetwork> nested = nestedNetworkOf(m_network, m_cluster, m_scope, m_settings);
        if (!nested)
            return nested.error();
        m_nested = *nested;
        m_notes = notes + m_scope.notes() + nested->notes;

        const QList<Node> parts = writeParts();
        if (const Status status = checkObjectNames(parts); !status)
            return status.error();
        if (const Status status = checkNothingIsLost(parts); !status)
            return status.error();
        QList<Node> others = asoObjects() + embedded + m_scope.keptObjects();
        for (Node &object : others)
            object = aso::isAsoObject(object) ? m_scope.redirected(object) : object;
        const Result<capi::Conversion> documents =
            capi::converted(parts + missingIdentity(parts, others) + others, m_settings.capiVersion);
        if (!documents)
            return documents.error();

        ExportFrame frame = frameFor(parts);
        frame.asoObjects = others;
        frame.notes = m_notes + documents->notes;
        return framedExport(documents->objects, frame);
    }

private:
    Design &design() { return m_nested.design; }
    bool isKubeadm() const { return m_cluster.kind == &kinds::kubeadmCluster(); }
    QList<ResourceId> members() const
    {
        return QList<ResourceId>{m_cluster.id} + m_nested.design.children(m_cluster.id);
    }

    /// Takes out what says nothing in these APIs, and writes out what CAPZ cannot do without.
    Resource tidied(Resource resource) const
    {
        for (const QString &key : {keys::provisioning, keys::inlined, keys::credential, keys::apiVersion})
            resource.set(key, {});
        if (!resource.value(keys::autoscale).toBool().value_or(false)) {
            resource.set(keys::minCount, {});
            resource.set(keys::maxCount, {});
        }
        if (resource.values.contains(keys::dnsServiceIp) && resource.value(keys::serviceRanges).isEmpty())
            resource.set(keys::serviceRange,
                         m_nested.design.valueOrDefault(resource, *resource.kind->field(keys::serviceRange)));
        if (resource.id == m_cluster.id)
            resource.set(keys::objectName, {});
        return resource;
    }

    QList<Node> partsWith(Resource resource, const Node &kept)
    {
        resource.kept = kept;
        design().replace(resource);
        return partsOf(CapzSpeller(design(), m_cluster.id, m_nested.omitted), resource.id);
    }

    QList<Node> writeParts()
    {
        const Design models = design();
        PartMaker maker(m_settings.capiVersion, m_scope.keptObjects());
        const PartMaker alone = maker;
        QList<Node> written;
        for (const ResourceId id : members()) {
            const Resource resource = tidied(design()[id]);
            design().replace(resource);
            const Node kept = allCapzPartsOf(design(), id, models, resource.kept.isEmpty() ? maker : alone);
            QList<Node> parts = partsWith(resource, kept);
            if (maker.clashesWith(parts))
                parts = partsWith(resource, allCapzPartsOf(design(), id, models, maker));

            noteChangedParts(resource, kept);
            parts.removeIf([&](const Node &part) { return written.contains(part); });
            maker.add(parts);
            written += parts;
        }
        for (const QString &first : {parts::mainOf(*m_cluster.kind), parts::cluster})
            std::ranges::stable_partition(written,
                                          [&](const Node &part) { return aso::kindOf(part) == first; });
        return written;
    }

    void noteChangedParts(const Resource &resource, const Node &kept)
    {
        Node dropped = resource.kept;
        for (const yaml::Entry &part : kept.entries())
            dropped = dropped.with(part.key, {});
        m_notes += notesOnDropping(dropped, resource)
                   + notesOnAdding(resource.kept, kept, m_network.find(resource.id)->label);
    }

    Status checkNothingIsLost(const QList<Node> &parts) const
    {
        const QList<ResourceId> ofCluster = members();
        const Result<QList<Misfit>> misfits =
            misfitsOf(parts, m_nested.design, [&](const Resource &resource) {
                return m_nested.created.contains(resource.id) || ofCluster.contains(resource.id);
            });
        if (!misfits)
            return misfits.error();
        if (misfits->isEmpty())
            return {};

        QStringList inCluster;
        QStringList inNetwork;
        for (const Misfit &misfit : *misfits)
            (misfit.kind->layer == Kind::Layer::Cluster ? inCluster : inNetwork) << phraseFor(misfit);
        const QString &api = parts::mainOf(*m_cluster.kind);
        const QString reason = Tr::tr("%1 has no place for %2.")
                                   .arg(api, (inCluster.isEmpty() ? inNetwork : inCluster).join(", "));
        const QString withTarget =
            isKubeadm() ? reason : Tr::tr("%1 The target aks-aso can express this.").arg(reason);
        return inCluster.isEmpty() ? refusalToCreate(withTarget) : Error::refused(withTarget);
    }

    QList<Node> asoObjects() const
    {
        QList<Node> objects;
        for (const Resource *resource : m_scope.written())
            objects << withCredential(m_scope.writer().object(*resource), {});
        return objects;
    }

    /// One that the design names and does not keep is in the management cluster already.
    QList<Node> missingIdentity(const QList<Node> &parts, const QList<Node> &others)
    {
        const Node main = *std::ranges::find(parts, parts::mainOf(*m_cluster.kind), aso::kindOf);
        const QString name = main[aso::specKey][u"identityRef"][keys::name].text();
        const PartMaker maker(m_settings.capiVersion, others);
        QList<Node> added = missingIdentityOf(parts, maker);
        if (added.isEmpty() && maker.find(parts::clusterIdentity, name).isMissing())
            m_nested.prerequisites
                << Tr::tr("The AzureClusterIdentity %1, in the management cluster").arg(name);
        return added;
    }

    ExportFrame frameFor(const QList<Node> &parts) const
    {
        ExportFrame frame{
            .title = isKubeadm() ? Tr::tr("A clusterctl template for a kubeadm cluster, exported by Netloom.")
                                 : Tr::tr("A clusterctl template for an AKS cluster, exported by Netloom."),
            .fileName = m_settings.fileName,
            .cluster = parts.first(),
            .designVariables = m_network.design().variables(),
            .prerequisites = m_nested.prerequisites};
        if (!isKubeadm())
            return frame;
        if (m_cluster.resource->kept[parts::machineTemplate].isMissing())
            frame.advice << Tr::tr(
                "The cloud provider signs in as the managed identity CLOUD_PROVIDER_IDENTITY_NAME in the group "
                "CLOUD_PROVIDER_IDENTITY_GROUP. It must exist, and be a Contributor to the cluster's and the vnet's groups.");
        frame.advice << Tr::tr("Nodes become ready once you have installed a CNI and cloud-provider-azure.");
        return frame;
    }

    const Network &m_network;
    const Element &m_cluster;
    const ExportSettings &m_settings;
    const ExportScope m_scope;
    NestedNetwork m_nested;
    QStringList m_notes;
};

/// CAPZ only reads a network that ASO objects beside the cluster describe.
Status checkNotAsoNetwork(const Network &network, const Element &cluster, NetworkMode mode)
{
    const Element *vnet = network.find(capz::vnetOf(network.design(), *cluster.resource));
    if (mode == NetworkMode::Create && vnet && vnet->isDesigned() && vnet->isGiven(keys::objectName))
        return refusalToCreate(
            Tr::tr("%1 is an ASO object of its own, which CAPZ only reads.").arg(vnet->label));
    return {};
}

} // namespace

Result<Export> writeCapzTemplate(const Network &network, const Element &cluster,
                                 const ExportSettings &settings)
{
    if (capz::hasNestedNetwork(*cluster.resource)) {
        if (const Status status = checkNotAsoNetwork(network, cluster, settings.network); !status)
            return status.error();
        return CapzTemplateWriter(network, cluster.id, settings).run({}, {});
    }
    if (settings.network == NetworkMode::Existing && cluster.as<AksCluster>()->subnets().isEmpty())
        return Error::refused(
            Tr::tr("%1 is in no subnet, so there is no network to refer to. Export it with --network create.")
                .arg(cluster.label));

    const ExportScope scope(network, settings, &cluster);
    QList<Node> embedded;
    for (const Element *member : QList<const Element *>{&cluster} + cluster.children) {
        for (const Node &object : keptInHolders(*member->resource))
            embedded << scope.standingAlone(object, *member->resource);
    }
    QStringList notes;
    const Network moved =
        resolve(asManagedControlPlane(scope.writer().design(), cluster.id, notes), network.variables());
    return CapzTemplateWriter(moved, cluster.id, settings).run(embedded, notes);
}

} // namespace netloom::formats
