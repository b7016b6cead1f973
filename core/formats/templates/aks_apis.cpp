#include "core/formats/templates/aks_apis.h"

#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/capz/capz_parts.h"
#include "core/formats/cluster_api.h"
#include "core/formats/object_names.h"
#include "core/formats/parts/capi_versions.h"
#include "core/formats/templates/losses.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"

namespace netloom::formats {
namespace {

using yaml::Node;

/// Two paths from the top of what a resource keeps, at which the two APIs say the same.
struct SameField
{
    yaml::Path inCapz;
    yaml::Path inAso;
};

QList<SameField> sameFields(const QString &part, const QString &asoKind, const QStringList &paths)
{
    QList<SameField> fields;
    for (const QString &path : paths) {
        fields.append({yaml::parsePath(QString(part + ".spec." + path.section('=', 0, 0))),
                       yaml::parsePath(QString(asoKind + ".spec." + path.section('=', -1)))});
    }
    return fields;
}

SameField sameObject(const QString &part, const QString &wrapper, const QString &key)
{
    return {{part, QStringLiteral("metadata"), key}, {wrapper, QStringLiteral("metadata"), key}};
}

QList<SameField> sameFieldsOf(const Resource &resource)
{
    const QString &asoKind = resource.kind->aso.kind;
    QList<SameField> fields;
    if (resource.kind == &kinds::nodePool()) {
        fields = sameFields(parts::managedPool, asoKind,
                            {"additionalTags=tags", "enableEncryptionAtHost", "enableFIPS", "enableUltraSSD",
                             "kubeletConfig", "kubeletDiskType", "nodeLabels", "osDiskSizeGB", "osDiskType",
                             "scaleDownMode", "scaleSetPriority"});
    } else {
        fields = sameFields(
            parts::managedControlPlane, asoKind,
            {"aadProfile.adminGroupObjectIDs", "aadProfile.managed", "autoUpgradeProfile.upgradeChannel",
             "disableLocalAccounts", "httpProxyConfig",
             "loadBalancerProfile.idleTimeoutInMinutes=networkProfile.loadBalancerProfile.idleTimeoutInMinutes",
             "nodeResourceGroupName=nodeResourceGroup", "oidcIssuerProfile", "securityProfile.imageCleaner",
             "securityProfile.workloadIdentity", "sku.tier"});
    }
    for (const QString &key : QStringList{"name", "labels", "annotations"}) {
        if (resource.kind == &kinds::nodePool())
            fields << sameObject(parts::managedPool, capi::poolHolderKind, key);
        else
            fields << sameObject(parts::managedCluster, capi::infrastructureKind, key);
    }
    return fields;
}

/// Takes what both APIs have out of `source`, and gives it as the other has it.
Node takeSameFields(Node &source, const Resource &resource, yaml::Path SameField::*from,
                    yaml::Path SameField::*to)
{
    Node target;
    for (const SameField &field : sameFieldsOf(resource)) {
        if (const Node value = source.at(field.*from); !value.isEmpty()) {
            target = target.withAt(field.*to, value);
            source = without(source, field.*from);
        }
    }
    return target;
}

const QString &sharedPartOf(const Resource &resource)
{
    return resource.kind == &kinds::nodePool() ? parts::machinePool : parts::cluster;
}

Resource withKeptForAso(Resource resource, QStringList &notes)
{
    const QString &shared = sharedPartOf(resource);
    Node rest = resource.kept.with(shared, {});
    Node kept = takeSameFields(rest, resource, &SameField::inCapz, &SameField::inAso);
    const yaml::Path skuPath = yaml::parsePath(u"ManagedCluster.spec.sku");
    if (!kept.at(skuPath).isMissing())
        kept = kept.withAt(skuPath + yaml::Path{keys::name}, Node::string("Base"));

    const Node wrapper = resource.kept[shared].with(aso::kindKey, Node::string(shared));
    if (const Node ofWrapper = capi::restOf(wrapper, resource); !ofWrapper.isEmpty())
        kept = kept.with(shared, ofWrapper);
    notes += notesOnDropping(rest, resource);
    resource.kept = kept;
    return resource;
}

/// What CAPZ sets by itself in the other API.
Node withoutCapzConstants(Node kept)
{
    static const QList<std::pair<QString, QString>> constants{
        {"ManagedCluster.spec.enableRBAC", "true"},
        {"ManagedCluster.spec.servicePrincipalProfile.clientId", "msi"},
        {"ManagedCluster.spec.sku.name", "Base"},
        {"ManagedClustersAgentPool.spec.type", "VirtualMachineScaleSets"},
    };
    for (const auto &[path, text] : constants) {
        if (kept.at(yaml::parsePath(path)).text() == text)
            kept = without(kept, yaml::parsePath(path));
    }
    return kept;
}

/// Makes the resource's parts from skeletons, and lays what it kept over them.
Design withKeptForCapz(Design design, ResourceId id, const QString &wrapperName, QStringList &notes)
{
    Resource resource = design[id];
    const QString &shared = sharedPartOf(resource);
    const Node wrapper = resource.kept[shared];
    Node rest = withoutCapzConstants(resource.kept.with(shared, {}));
    Node carried = takeSameFields(rest, resource, &SameField::inAso, &SameField::inCapz);
    notes += notesOnDropping(rest, resource);

    const bool isPool = resource.kind == &kinds::nodePool();
    const QString name = aso::nameOf(wrapper).isEmpty() ? wrapperName : aso::nameOf(wrapper);
    resource.set(keys::objectName, isPool ? Value(name) : Value());
    resource.kept = {};
    design.replace(resource);
    const CapiVersion version =
        wrapper[aso::apiVersionKey].isMissing() ? CapiVersion::V1Beta2 : capi::versionOf(wrapper);
    Node kept = allCapzPartsOf(design, id, {}, PartMaker(version, design.keptObjects()));

    const QString &holder = isPool ? parts::managedPool : parts::managedCluster;
    carried =
        withAdditions(carried, Node().withAt(yaml::Path{holder} + aso::namePath, Node::string(wrapperName)));
    kept = kept.withAt(yaml::Path{shared} + (isPool ? capi::poolRefPath : capi::infrastructureRefPath)
                           + yaml::Path{keys::name},
                       carried[holder].at(aso::namePath));
    carried = carried.with(shared, isPool ? without(wrapper, aso::namePath)
                                          : wrapper.withAt(aso::namePath, Node::string(name)));
    for (const yaml::Entry &part : carried.entries())
        kept = kept.with(part.key, withAdditions(part.value, kept[part.key]));
    resource.kept = kept;
    design.replace(resource);
    return design;
}

/// The subnet of the first system pool that has one, or else of any pool.
Value firstSubnetOf(const Design &design, ResourceId cluster)
{
    QList<ResourceId> pools = design.children(cluster);
    pools.removeIf([&](ResourceId id) { return design[id].value(keys::subnet).isEmpty(); });
    std::ranges::stable_partition(pools,
                                  [&](ResourceId id) { return design[id].value(keys::mode) == "System"; });
    return pools.isEmpty() ? Value() : design[pools.first()].value(keys::subnet);
}

/// This API always has a vnet, so one stands in for the vnet that AKS would have made.
Value addStandInSubnet(Design &design, ResourceId clusterId, QStringList &notes)
{
    const Resource cluster = design[clusterId];
    const ResourceId vnet =
        design.add(kinds::vnet(), cluster.owner,
                   {{keys::name, unusedName(design, kinds::vnet(), cluster.parent(), cluster.name())},
                    {keys::addresses, Value::textList({"10.224.0.0/12"})}});
    notes << Tr::tr(
        "AzureManagedControlPlane always has a vnet of its own. It gets the ranges that AKS would have chosen.");
    return design.add(kinds::subnet(), vnet,
                      {{keys::name, cluster.name()}, {keys::addresses, Value::textList({"10.224.0.0/16"})}});
}

} // namespace

Design asManagedCluster(Design design, ResourceId cluster, QStringList &notes)
{
    const Resource original = design[cluster];
    const Resource *group = design.find(original.parent());
    if (const QString subscription = group ? group->value(keys::subscription).text() : QString();
        !subscription.isEmpty())
        notes << Tr::tr("ASO takes the subscription from its credential, which must be for %1.")
                     .arg(subscription);
    for (const QString &key : {keys::api, keys::subnet, keys::vnet, keys::clusterIdentity})
        design.set(cluster, key, {});
    design.set(cluster, keys::objectName, original.name());
    for (const ResourceId id : QList<ResourceId>{cluster} + design.children(cluster)) {
        if (id != cluster && design[id].value(keys::subnet).isEmpty())
            design.set(id, keys::subnet, original.value(keys::subnet));
        design.replace(withKeptForAso(design[id], notes));
    }
    return design;
}

Design asManagedControlPlane(Design design, ResourceId cluster, QStringList &notes)
{
    const QHash<ResourceId, QString> names = objectNamesOf(design);
    Value subnet = firstSubnetOf(design, cluster);
    if (!subnet.isSet() && design[cluster].parent())
        subnet = addStandInSubnet(design, cluster, notes);
    design.set(cluster, keys::api, parts::managedControlPlane);
    design.set(cluster, keys::subnet, subnet);

    if (design[cluster].value(keys::networkPlugin).isEmpty()) {
        design.set(cluster, keys::networkPlugin, "azure");
        design.set(cluster, keys::networkPluginMode, "overlay");
        notes << Tr::tr(
            "The cluster names no network plugin. It gets AKS's default, Azure CNI Overlay, and not CAPZ's.");
    }
    for (const ResourceId id : QList<ResourceId>{cluster} + design.children(cluster))
        design = withKeptForCapz(design, id, names[id], notes);
    return design;
}

} // namespace netloom::formats
