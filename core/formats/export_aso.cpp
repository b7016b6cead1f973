#include "core/formats/export_aso.h"

#include "core/analysis/implied.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/cluster_api.h"
#include "core/formats/export_header.h"
#include "core/formats/export_role.h"
#include "core/formats/export_scope.h"
#include "core/formats/parts/capi_versions.h"
#include "core/formats/templates/aks_apis.h"
#include "core/formats/templates/losses.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {
namespace {

using yaml::Node;

ExportFrame frameFor(const Network &network, const ExportSettings &settings, const ExportScope &scope)
{
    ExportFrame frame{.fileName = settings.fileName,
                      .designVariables = network.design().variables(),
                      .notes = scope.notes()};
    if (settings.network == NetworkMode::Existing)
        frame.notes.prepend(
            Tr::tr("The network must exist already. This file only refers to it, so ASO never adopts it."));
    return frame;
}

/// ASO looks a name up in the referrer's namespace alone.
Status checkNamespaces(const ExportScope &scope, const Network &network)
{
    QHash<ResourceId, QString> namespaces;
    for (const Resource *resource : scope.written())
        namespaces.insert(resource->id, scope.writer().commonValue(*resource, keys::objectNamespace));
    for (const Resource *resource : scope.written()) {
        const Element &element = *network.find(resource->id);
        for (const Link &link : element.links) {
            const QString own = namespaces.value(element.id);
            const QString other =
                link.target && !ArmId::isIntended(link.text) ? namespaces.value(link.target->id) : QString();
            if (!own.isEmpty() && !other.isEmpty() && own != other) {
                return Error::refused(
                    Tr::tr(
                        "%1 refers to %2 in another namespace, which ASO cannot follow. Give them one namespace, or use the ARM id.")
                        .arg(element.label, link.target->label));
            }
        }
    }
    return {};
}

/// Writes a template's documents, and notes every object that they embed.
class TemplateWriter
{
public:
    TemplateWriter(const ExportScope &scope, const Resource &cluster)
        : m_scope(scope)
        , m_cluster(cluster)
    {}

    QList<Node> documents(const QList<Node> &keptObjects)
    {
        QList<Node> network;
        QList<Node> pools;
        for (const Resource *resource : m_scope.written()) {
            // A pool whose owner matches only once the variables have values is this cluster's.
            if (resource->kind == &kinds::nodePool()
                && (resource->parent() == m_cluster.id || !resource->parent()))
                pools << wrapper(*resource, capi::machinePoolKind)
                      << wrapper(*resource, capi::poolHolderKind, {object(*resource)});
            else if (resource->id != m_cluster.id)
                network << object(*resource);
        }
        QList<Node> others;
        for (const Node &kept : keptObjects)
            (aso::isAsoObject(kept) ? network : others) << kept;

        return QList<Node>{wrapper(m_cluster, capi::clusterKind),
                           wrapper(m_cluster, capi::infrastructureKind, network),
                           wrapper(m_cluster, capi::controlPlaneKind, {object(m_cluster)})}
               + pools + others;
    }

    const QList<Node> &embeddedObjects() const { return m_embedded; }

private:
    Node object(const Resource &resource) const { return m_scope.writer().object(resource); }

    Node wrapper(const Resource &resource, const QString &kind, const QList<Node> &objects = {})
    {
        Node node = capi::wrapper(m_scope.writer(), resource, kind, objects);
        if (!capi::isHolder(kind))
            return node;

        const QString credential = m_scope.writer().commonValue(m_cluster, keys::credential);
        QList<Node> items = node.at(capi::resourcesPath).items();
        for (Node &item : items)
            item =
                m_scope.redirected(aso::isAsoObject(item) ? withCredential(capi::embedded(item), credential)
                                                          : capi::embedded(item));
        m_embedded += items;
        return node.withAt(capi::resourcesPath, Node::sequence(items));
    }

    const ExportScope &m_scope;
    const Resource &m_cluster;
    QList<Node> m_embedded;
};

/// The network with each AzureManagedControlPlane in the export as a ManagedCluster.
Network inAsoTerms(const Network &network, ResourceId chosen, QStringList &notes)
{
    QList<const AksCluster *> clusters = network.all<AksCluster>();
    clusters.removeIf([&](const AksCluster *cluster) {
        return !cluster->isManagedControlPlane || (chosen && cluster->id != chosen);
    });
    if (clusters.isEmpty())
        return network;
    Design design = network.design();
    for (const Resource *resource : network.design().resources())
        design = writtenOut(std::move(design), resource->id, resource->impliedValues.keys());
    for (const AksCluster *cluster : std::as_const(clusters))
        design = asManagedCluster(std::move(design), cluster->id, notes);
    return resolve(design, network.variables());
}

/// On what the written resources kept from objects other than ASO's and `wrapperKinds`.
QStringList notesOnKeptFields(const ExportScope &scope, const QStringList &wrapperKinds)
{
    QStringList notes;
    for (const Resource *resource : scope.written()) {
        Node rest = resource->kept.with(resource->kind->aso.kind, {});
        for (const QString &kind : wrapperKinds)
            rest = rest.with(kind, {});
        notes += notesOnDropping(rest, *resource);
    }
    return notes;
}

/// Takes out the objects that only Cluster API understands.
QStringList notesOnClusterApi(QList<Node> &objects, const Network &network, const ExportScope &scope)
{
    QStringList notes;
    for (const KubeadmCluster *cluster : network.all<KubeadmCluster>()) {
        if (cluster->isDesigned() && scope.isOwn(*cluster))
            notes << Tr::tr("ASO cannot create %1 itself. Export that to capz with --network existing.")
                         .arg(cluster->label);
    }
    QStringList labels;
    for (const Node &object : std::as_const(objects)) {
        if (capi::isClusterApiObject(object))
            labels << aso::kindOf(object) + '/' + aso::nameOf(object);
    }
    objects.removeIf(capi::isClusterApiObject);
    if (!labels.isEmpty())
        notes << Tr::tr("Plain ASO has no place for Cluster API's objects: %1.").arg(labels.join(", "));
    return notes;
}

} // namespace

Result<Export> writeAsoObjects(const Network &original, const ExportSettings &settings)
{
    QStringList notes;
    const Network network = inAsoTerms(original, settings.cluster, notes);
    const ExportScope scope(network, settings, network.find(settings.cluster));
    if (const Status status = checkNamespaces(scope, network); !status)
        return status.error();
    const AsoWriter &writer = scope.writer();
    QList<Node> objects;
    QList<ResourceId> listedPools;
    for (const Resource *resource : scope.written()) {
        if (resource->kind == &kinds::aksCluster()) {
            listedPools = writer.inlinePoolsOf(*resource);
            objects << writer.clusterObject(*resource, listedPools);
        } else if (!listedPools.contains(resource->id) || resource->values.contains(keys::objectName)) {
            // A listed pool that was an object stays one, or a GitOps tool would prune it.
            objects << writer.object(*resource);
        }
        for (const Node &object : keptInHolders(*resource))
            objects << scope.standingAlone(object, *resource);
    }
    objects += scope.keptObjects();
    notes += notesOnClusterApi(objects, network, scope) + notesOnKeptFields(scope, {});
    for (Node &object : objects)
        object = scope.redirected(object);

    ExportFrame frame = frameFor(network, settings, scope);
    frame.title = Tr::tr("Azure Service Operator objects, exported by Netloom.");
    frame.asoObjects = objects;
    frame.notes += notes;
    if (objects.isEmpty())
        frame.notes << Tr::tr("The design leaves ASO nothing to create.");
    return framedExport(objects, frame);
}

Result<Export> writeAsoTemplate(const Network &original, const Element &cluster,
                                const ExportSettings &settings)
{
    QStringList notes;
    const Network network = inAsoTerms(original, cluster.id, notes);
    const ExportScope scope(network, settings, network.find(cluster.id));
    TemplateWriter writer(scope, scope.writer().design()[cluster.id]);

    // These kinds sign in with ASO's Secret.
    QList<Node> kept = scope.keptObjects();
    const QString identity = cluster.resource->value(keys::clusterIdentity).text();
    if (kept.removeIf([&](const Node &object) {
            return aso::kindOf(object) == parts::clusterIdentity && aso::nameOf(object) == identity;
        })
        > 0)
        notes << Tr::tr(
            "Left out the AzureClusterIdentity, as these kinds sign in with ASO's credential Secret.");
    Result<capi::Conversion> documents = capi::converted(writer.documents(kept), settings.capiVersion);
    if (!documents)
        return documents.error();

    ExportFrame frame = frameFor(network, settings, scope);
    frame.title = Tr::tr("A clusterctl template for an AKS cluster, exported by Netloom.");
    frame.asoObjects = writer.embeddedObjects();
    frame.cluster = documents->objects.first();
    frame.notes +=
        notes + documents->notes
        + notesOnKeptFields(scope, {capi::clusterKind, capi::machinePoolKind, capi::infrastructureKind,
                                    capi::controlPlaneKind, capi::poolHolderKind});
    if (const Node role = generatedRole(aso::nameOf(frame.cluster), frame.asoObjects); !role.isMissing())
        documents->objects.prepend(role);
    return framedExport(documents->objects, frame);
}

} // namespace netloom::formats
