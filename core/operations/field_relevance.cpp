#include "core/operations/field_relevance.h"

#include "core/analysis/capz_clusters.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/kinds/kinds.h"
#include "core/operations/aws_fields.h"

namespace netloom::operations {
namespace {

namespace parts = formats::parts;

QStringList keysOf(const formats::Bindings &bindings)
{
    QStringList found;
    for (const formats::Binding &binding : bindings)
        found << binding.key;
    return found;
}

/// Of an AzureManagedControlPlane, or of one of its pools.
QStringList managedApiFields(const Kind &kind)
{
    const bool isPool = &kind == &kinds::nodePool();
    QStringList found = isPool ? QStringList{keys::subnet, keys::autoscale, keys::objectName}
                               : QStringList{keys::subnet, keys::vnet, keys::location, keys::objectNamespace};
    for (const QString &part : isPool ? QStringList{parts::machinePool, parts::managedPool}
                                      : QStringList{parts::cluster, parts::managedControlPlane}) {
        found << keysOf(formats::bindings::ofPart(
            kind, yaml::Node::map().with(formats::aso::kindKey, yaml::Node::string(part))));
    }
    return found;
}

/// Of a resource in the network spec of `cluster`. Empty for a kind that cannot be there.
std::optional<QStringList> nestedFields(const Kind &kind, const Resource &cluster)
{
    if (&kind == &kinds::resourceGroup())
        return QStringList{keys::location, keys::subscription};
    // What the shape of the spec says, and no binding.
    static const QHash<const Kind *, QStringList> structural{
        {&kinds::vnet(), {}},
        {&kinds::subnet(), {keys::routeTable, keys::securityGroup, keys::natGateway}},
        {&kinds::securityGroup(), {}},
        {&kinds::securityRule(), {}},
        {&kinds::routeTable(), {}},
        {&kinds::natGateway(), {keys::publicIps}},
        {&kinds::publicIp(), {}},
        {&kinds::bastion(), {keys::subnet, keys::publicIp}},
        {&kinds::peering(), {keys::remote}},
        {&kinds::privateEndpoint(), keysOf(formats::bindings::ofManualEndpoint()) << keys::subnet},
    };
    if (!structural.contains(&kind))
        return std::nullopt;
    const bool hasAttachments = cluster.kind == &kinds::kubeadmCluster() || &kind != &kinds::subnet();
    return keysOf(formats::bindings::ofNested(kind, parts::mainOf(*cluster.kind)))
           + (hasAttachments ? structural.value(&kind) : QStringList());
}

/// The cluster in whose object the resource stands, if it is not an ASO object or part of one.
const Resource *clusterHolding(const Design &design, const Resource &resource)
{
    for (const Resource *holder = &resource; holder; holder = design.find(holder->parent())) {
        if (holder->values.contains(keys::objectName) || holder->kind->layer == Kind::Layer::Cluster)
            return nullptr;
    }
    const Resource *found = nullptr;
    for (const Resource *other : design.resources()) {
        if (capz::hasNestedNetwork(*other) && (!found || other->kind == &kinds::kubeadmCluster()))
            found = other;
    }
    return found;
}

QStringList fieldsWithAPlace(const Design &design, const Resource &resource, Document::Format format)
{
    const Kind &kind = *resource.kind;
    const QStringList everywhere{keys::name, keys::existing, keys::waive};
    const Resource *aks = &kind == &kinds::nodePool() ? design.find(resource.parent()) : &resource;
    if (aks && aks->kind == &kinds::aksCluster() && capz::hasNestedNetwork(*aks))
        return everywhere + managedApiFields(kind);

    const bool isManifests = format == Document::Format::Manifests;
    if (const Resource *cluster = isManifests ? clusterHolding(design, resource) : nullptr) {
        if (const std::optional<QStringList> nested = nestedFields(kind, *cluster))
            return everywhere + *nested;
    }
    QStringList without{keys::partial, keys::api};
    if (&kind == &kinds::aksCluster())
        without << keys::subnet << keys::vnet << keys::clusterIdentity;
    if (&kind == &kinds::kubeadmCluster())
        without << keys::objectName;
    if (kind.cloud == Kind::Cloud::Aws)
        without << idleAwsFields(design, resource);
    if (isManifests)
        without << keys::provisioning;
    QStringList found = kind.fieldKeys();
    found.removeIf([&](const QString &key) { return without.contains(key); });
    return found;
}

} // namespace

QSet<QString> relevantFields(const Design &design, ResourceId id, Document::Format format)
{
    const Resource &resource = design[id];
    const QStringList placed = fieldsWithAPlace(design, resource, format);
    QSet<QString> relevant;
    for (const Field &field : resource.kind->fields) {
        if (placed.contains(field.key) || resource.values.contains(field.key))
            relevant << field.key;
    }
    return relevant;
}

} // namespace netloom::operations
