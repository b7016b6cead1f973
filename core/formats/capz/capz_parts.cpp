#include "core/formats/capz/capz_parts.h"

#include "core/analysis/capz_clusters.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/capz/kubeadm_settings.h"
#include "core/formats/cluster_api.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/arm_id.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::formats {
namespace {

using yaml::Node;

Node clusterIdentitySkeleton()
{
    return skeletonCalled("cluster-identity").first();
}

const QString &headKindOf(const Resource &workers)
{
    const bool isPool =
        workers.kind == &kinds::nodePool() || workers.value(keys::machineKind) == parts::machinePool;
    return isPool ? parts::machinePool : parts::machineDeployment;
}

QList<Node> skeletonOf(const Resource &resource)
{
    if (resource.kind == &kinds::kubeadmCluster())
        return skeletonCalled("kubeadm-cluster");
    if (resource.kind == &kinds::aksCluster())
        return skeletonCalled("aks-cluster");
    if (resource.kind == &kinds::nodePool())
        return skeletonCalled("aks-pool");
    return skeletonCalled(headKindOf(resource) == parts::machinePool ? QString("machine-pool")
                                                                     : QString("machine-deployment"));
}

QString textOrElse(const Value &value, const QString &fallback)
{
    return value.isEmpty() ? fallback : value.text();
}

/// A Linux group of the same sort that has its machines. Null if there is none.
const Resource *modelFor(const Resource &group, const Design &models)
{
    for (const ResourceId id : models.children(group.parent())) {
        const Node &kept = models[id].kept;
        const Node machine = kept[parts::scaleSet].isMissing()
                                 ? kept[parts::machineTemplate][aso::specKey][u"template"][aso::specKey]
                                 : kept[parts::scaleSet][aso::specKey][u"template"];
        if (!kept[headKindOf(group)].isMissing() && machine[u"osDisk"][u"osType"].text() == "Linux")
            return &models[id];
    }
    return nullptr;
}

/// What the model keeps, with those of its fields that no group can do without.
Node copyOf(const Resource &model, const QString &version)
{
    Node kept = model.kept;
    for (const yaml::Entry &part : model.kept.entries()) {
        for (const Binding &binding :
             bindings::ofPart(*model.kind, Node().with(aso::kindKey, Node::string(part.key)))) {
            const yaml::Path path = yaml::Path{part.key} + binding.path;
            if (binding.key == keys::vmSize)
                kept = kept.withAt(
                    path, Node::string(textOrElse(model.value(keys::vmSize), "${AZURE_NODE_MACHINE_TYPE}")));
            else if (binding.key == keys::version)
                kept = kept.withAt(path, Node::string(version));
            else if (binding.key == keys::count)
                kept = kept.withAt(path, Node::bare(model.kind->field(keys::count)->defaultValue));
        }
    }
    return kept;
}

Tokens tokensFor(const Design &design, const Resource &resource, const PartMaker &maker)
{
    const bool isCluster = resource.kind == &kinds::kubeadmCluster() || resource.kind == &kinds::aksCluster();
    const Resource &cluster = isCluster ? resource : design[resource.parent()];
    const Resource *group = design.find(cluster.parent());
    const QString clusterName = parts::clusterObjectNameOf(cluster);
    const Node identity = maker.firstOfKind(parts::clusterIdentity);
    return {
        {"cluster", clusterName},
        {"name", isCluster
                     ? cluster.name()
                     : textOrElse(resource.value(keys::objectName), clusterName + '-' + resource.name())},
        {"version", capi::withV(textOrElse(cluster.value(keys::version), "${KUBERNETES_VERSION}"))},
        {"location", design.valueOrDefault(cluster, *cluster.kind->field(keys::location)).text()},
        {"subscription",
         ArmId::subscriptionOrPlaceholder(group ? group->value(keys::subscription).text() : QString())},
        {"identity", aso::nameOf(identity.isMissing() ? clusterIdentitySkeleton() : identity)},
    };
}

QString machinesNameIn(const Node &kept)
{
    return aso::nameOf(kept[kept[parts::scaleSet].isMissing() ? parts::machineTemplate : parts::scaleSet]);
}

/// CAPZ names the cloud provider's Secret after the machines, so that follows them.
Node withOwnNamesAndSecret(const Node &kept, const QString &name, const PartMaker &maker)
{
    const Node renamed = maker.withOwnNames(kept, name);
    const QString secret = machinesNameIn(kept) + "-azure-json";
    return withTextsReplaced(renamed, [&](const QString &text) {
        return text == secret ? QString(machinesNameIn(renamed) + "-azure-json") : text;
    });
}

} // namespace

Node allCapzPartsOf(const Design &design, ResourceId id, const Design &models, const PartMaker &maker)
{
    const Resource &resource = design[id];
    const Tokens tokens = tokensFor(design, resource, maker);
    const bool isGroup = resource.kind == &kinds::machineGroup();
    const bool isWorkers = isGroup || resource.kind == &kinds::nodePool();
    const Resource &cluster = isWorkers ? design[resource.parent()] : resource;

    Node kept = isWorkers && resource.kept[headKindOf(resource)].isMissing() ? Node() : resource.kept;
    const Resource *model = isGroup && kept.isMissing() ? modelFor(resource, models) : nullptr;
    if (model)
        return withOwnNamesAndSecret(copyOf(*model, tokens["version"]), tokens["name"], maker);
    const auto isTaken = [&](const yaml::Entry &part) {
        return !maker.find(part.key, aso::nameOf(part.value)).isMissing();
    };
    if (isWorkers && std::ranges::any_of(kept.entries(), isTaken))
        kept = withOwnNamesAndSecret(kept, tokens["name"], maker);

    QList<Node> skeleton = skeletonOf(resource);
    for (Node &object : skeleton) {
        object = kubeadm::withIpFamilies(object, design, cluster);
        if (aso::kindOf(object) == parts::kubeadmControlPlane)
            object = kubeadm::withApiServer(object, cluster, tokens["cluster"]);
    }
    skeleton = capi::converted(skeleton, maker.version())->objects;
    const yaml::Path reference = yaml::Path{parts::cluster} + capi::controlPlaneRefPath;
    if (resource.kind == &kinds::kubeadmCluster() && capz::hasControlPlane(resource)
        && kept[parts::cluster].isMap() && kept.at(reference).isMissing())
        kept = kept.withAt(reference,
                           withTokensFilledIn(skeleton.first(), tokens).at(capi::controlPlaneRefPath));
    Node all = maker.completed(kept, skeleton, tokens, parts::mainOf(*cluster.kind));

    // Only now is the machines' name settled.
    const Tokens machines{{"machines", machinesNameIn(all)}};
    for (const Node &object : std::as_const(skeleton)) {
        if (const QString kind = aso::kindOf(object); kept[kind].isMissing())
            all = all.with(kind, withTokensFilledIn(all[kind], machines));
    }
    return all;
}

QList<Node> missingIdentityOf(const QList<Node> &parts, const PartMaker &maker)
{
    const Node identity = clusterIdentitySkeleton();
    for (const Node &part : parts) {
        const QString name = part[aso::specKey][u"identityRef"][keys::name].text();
        if (name == aso::nameOf(identity) && maker.find(parts::clusterIdentity, name).isMissing())
            return {identity.withAt(aso::namespacePath, part.at(aso::namespacePath))};
    }
    return {};
}

} // namespace netloom::formats
