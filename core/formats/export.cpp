#include "core/formats/export.h"

#include "core/base/tr.h"
#include "core/formats/address_csv.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"
#include "core/formats/export_header.h"
#include "core/formats/export_scope.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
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

/// An object that leaves its holder must say itself what it took from that.
Node standingAlone(const Node &object, const AsoWriter &writer, const Resource &resource)
{
    return withAdditions(object,
                         Node().withAt(aso::namespacePath,
                                       optionalString(writer.commonValue(resource, keys::objectNamespace))));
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

bool keepsClusterApiSettings(const Resource *resource)
{
    return std::ranges::any_of(resource->kept.entries(), [&](const yaml::Entry &entry) {
        return entry.key != resource->kind->aso.kind
               && !without(without(entry.value, capi::resourcesPath), aso::namePath).isEmpty();
    });
}

Result<Export> writeAso(const Network &network, const ExportSettings &settings)
{
    const ExportScope scope(network, settings, network.findAs<AksCluster>(settings.cluster));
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
            objects << standingAlone(object, writer, *resource);
    }
    objects += scope.keptObjects();
    for (Node &object : objects)
        object = scope.redirected(object);

    ExportFrame frame = frameFor(network, settings, scope);
    frame.title = Tr::tr("Azure Service Operator objects, exported by Netloom.");
    frame.asoObjects = objects;
    if (std::ranges::any_of(scope.written(), keepsClusterApiSettings))
        frame.notes << Tr::tr(
            "Plain ASO has no place for the settings kept from Cluster API objects. An aks-aso export has them.");
    if (objects.isEmpty())
        frame.notes << Tr::tr("The design leaves ASO nothing to create.");
    return framedExport(objects, frame);
}

Result<const AksCluster *> clusterOfTemplate(const Network &network, const ExportSettings &settings)
{
    QList<const AksCluster *> clusters = network.all<AksCluster>();
    clusters.removeIf([&](const AksCluster *cluster) {
        return !cluster->isDesigned() || (settings.cluster && cluster->id != settings.cluster);
    });
    if (clusters.isEmpty())
        return Error::refused(Tr::tr(
            "An aks-aso template needs an AKS cluster to create. For a network alone, export to aso."));
    if (clusters.size() > 1) {
        QStringList names;
        for (const AksCluster *cluster : std::as_const(clusters))
            names << cluster->label.section('/', 1);
        return Error::refused(
            Tr::tr("A template holds one cluster. Choose one of: %1.").arg(names.join(", ")));
    }
    return clusters.first();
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

        // CAPZ leaves ASO's global credential empty, so every object must name one.
        const QString named = m_scope.writer().commonValue(m_cluster, keys::credential);
        const Node credential = Node().withAt(
            aso::credentialPath, Node::string(named.isEmpty() ? "${ASO_CREDENTIAL_SECRET_NAME}" : named));
        QList<Node> items = node.at(capi::resourcesPath).items();
        for (Node &item : items)
            item = m_scope.redirected(
                withAdditions(capi::embedded(item), aso::isAsoObject(item) ? credential : Node()));
        m_embedded += items;
        return node.withAt(capi::resourcesPath, Node::sequence(items));
    }

    const ExportScope &m_scope;
    const Resource &m_cluster;
    QList<Node> m_embedded;
};

Result<Export> writeAksAso(const Network &network, const ExportSettings &settings)
{
    const Result<const AksCluster *> cluster = clusterOfTemplate(network, settings);
    if (!cluster)
        return cluster.error();
    const ExportScope scope(network, settings, *cluster);
    TemplateWriter writer(scope, scope.writer().design()[(*cluster)->id]);
    QList<Node> documents = writer.documents(scope.keptObjects());

    const auto isPool = [](const Node &document) { return aso::kindOf(document) == capi::poolHolderKind; };
    if (std::ranges::none_of(documents, isPool))
        return Error::refused(Tr::tr("%1 has no node pool, and AKS cannot create a cluster without one.")
                                  .arg((*cluster)->label));

    ExportFrame frame = frameFor(network, settings, scope);
    frame.title = Tr::tr("A clusterctl template for an AKS cluster, exported by Netloom.");
    frame.asoObjects = writer.embeddedObjects();
    frame.cluster = documents.first();
    if (const Node role = generatedRole(aso::nameOf(frame.cluster), frame.asoObjects); !role.isMissing())
        documents.prepend(role);
    return framedExport(documents, frame);
}

Result<Export> writeAddressCsv(const Network &network, const ExportSettings & /*settings*/)
{
    return Export{.text = addressCsv(network)};
}

} // namespace

QList<const Element *> exportableClusters(const Network &network)
{
    QList<const Element *> clusters = network.elements();
    clusters.removeIf([](const Element *element) {
        return !element->isDesigned()
               || (element->kind != &kinds::aksCluster() && element->kind != &kinds::kubeadmCluster());
    });
    return clusters;
}

const QList<ExportTarget> &exportTargets()
{
    static const QList<ExportTarget> targets{
        {"aso", Tr::tr("Plain ASO objects"),
         Tr::tr("For kubectl or GitOps, on a cluster that runs Azure Service Operator."), writeAso},
        {"aks-aso", Tr::tr("AKS template for clusterctl"),
         Tr::tr("One AKS cluster with its network, in CAPZ's AzureASOManaged kinds."), writeAksAso, true,
         true},
        {"csv", Tr::tr("Address plan"),
         Tr::tr("Every range with what is used, free and needed, for a spreadsheet."), writeAddressCsv,
         false},
    };
    return targets;
}

} // namespace netloom::formats
