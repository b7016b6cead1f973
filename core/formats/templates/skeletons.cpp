#include "core/formats/templates/skeletons.h"

#include "core/analysis/capz_clusters.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_bindings.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/cluster_api.h"
#include "core/formats/templates/capi_versions.h"
#include "core/formats/templates/kubeadm_settings.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/arm_id.h"
#include "core/kinds/kinds.h"
#include "core/yaml/reader.h"

#include <QRegularExpression>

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

/// Where one of the parts names the part of that kind, from the top of `kept`. Empty if none does.
yaml::Path referenceToPart(const Node &kept, const QString &kind)
{
    static const QList<yaml::Path> places{capi::controlPlaneRefPath,
                                          capi::infrastructureRefPath,
                                          capi::poolRefPath,
                                          yaml::parsePath(u"spec.template.spec.bootstrap.configRef"),
                                          yaml::parsePath(u"spec.bootstrap.configRef"),
                                          yaml::parsePath(u"spec.machineTemplate.infrastructureRef"),
                                          yaml::parsePath(u"spec.machineTemplate.spec.infrastructureRef")};
    for (const yaml::Entry &part : kept.entries()) {
        for (const yaml::Path &place : places) {
            if (aso::kindOf(part.value.at(place)) == kind)
                return yaml::Path{part.key} + place + yaml::Path{keys::name};
        }
    }
    return {};
}

bool isMachineKind(const QString &kind)
{
    return kind == parts::machineTemplate || kind == parts::scaleSet;
}

Node withTokensFilledIn(const Node &node, const QMap<QString, QString> &tokens)
{
    static const QRegularExpression token(R"(\$\((\w+)\))");
    return withTextsReplaced(node, [&](const QString &text) {
        QString filled;
        qsizetype end = 0;
        for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
            filled += text.sliced(end, match.capturedStart() - end)
                      + tokens.value(match.captured(1), match.captured());
            end = match.capturedEnd();
        }
        return QString(filled + text.sliced(end));
    });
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

} // namespace

/// The files are compiled in, so reading one cannot fail.
QList<Node> skeletonCalled(const QString &name)
{
    QList<Node> objects = yaml::read(*readFile(":/templates/" + name + ".yaml"))->documents;
    for (Node &object : objects)
        object = object.detached();
    return objects;
}

Status checkObjectNames(const QList<Node> &parts)
{
    static const QRegularExpression valid(R"(\A[a-z0-9]+(([.]|-+)[a-z0-9]+)*\z)");
    for (const Node &part : parts) {
        if (const QString name = aso::nameOf(part); !hasPlaceholder(name) && !valid.match(name).hasMatch()) {
            return Error::refused(
                Tr::tr(
                    "The %1 would be called “%2”, and a Kubernetes name has only lower-case letters, digits, “-” and “.”. "
                    "Rename the cluster or its group of workers.")
                    .arg(aso::kindOf(part), name));
        }
    }
    return {};
}

PartMaker::PartMaker(CapiVersion version, const QList<Node> &neighbours)
    : m_version(version)
    , m_neighbours(neighbours)
{}

PartMaker::PartMaker(const ManifestObjects &objects)
    : m_version(CapiVersion::V1Beta2)
{
    for (ManifestObjects::Index index = 0; index < objects.size(); ++index)
        m_neighbours << objects[index].node;
    const QList<Node> &nodes = m_neighbours;
    if (const auto core = std::ranges::find(nodes, QStringLiteral("cluster.x-k8s.io"), aso::groupOf);
        core != nodes.end())
        m_version = capi::versionOf(*core);
}

Node PartMaker::find(const QString &kind, const QString &name) const
{
    const auto found = std::ranges::find_if(m_neighbours, [&](const Node &object) {
        return aso::kindOf(object) == kind && aso::nameOf(object) == name;
    });
    return found == m_neighbours.end() ? Node() : *found;
}

QList<Node> PartMaker::identityFor(const QList<Node> &parts) const
{
    const Node identity = clusterIdentitySkeleton();
    for (const Node &part : parts) {
        const QString name = part[aso::specKey][u"identityRef"][keys::name].text();
        if (name == aso::nameOf(identity) && find(clusterIdentityKind, name).isMissing())
            return {identity.withAt(aso::namespacePath, part.at(aso::namespacePath))};
    }
    return {};
}

QString PartMaker::freeName(const QString &kind, const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; !find(kind, name).isMissing(); ++number)
        name = wanted + '-' + QString::number(number);
    return name;
}

PartMaker::Tokens PartMaker::tokensFor(const Design &design, const Resource &resource) const
{
    const bool isCluster = resource.kind == &kinds::kubeadmCluster() || resource.kind == &kinds::aksCluster();
    const Resource &cluster = isCluster ? resource : design[resource.parent()];
    const Resource *group = design.find(cluster.parent());
    const QString clusterName = textOrElse(aso::nameOf(cluster.kept[parts::cluster]), cluster.name());
    const auto identity = std::ranges::find(m_neighbours, clusterIdentityKind, aso::kindOf);
    return {
        {"cluster", clusterName},
        {"name", isCluster
                     ? cluster.name()
                     : textOrElse(resource.value(keys::objectName), clusterName + '-' + resource.name())},
        {"version", capi::withV(textOrElse(cluster.value(keys::version), "${KUBERNETES_VERSION}"))},
        {"location", design.valueOrDefault(cluster, *cluster.kind->field(keys::location)).text()},
        {"subscription",
         ArmId::subscriptionOrPlaceholder(group ? group->value(keys::subscription).text() : QString())},
        {"identity", aso::nameOf(identity == m_neighbours.end() ? clusterIdentitySkeleton() : *identity)},
    };
}

Node PartMaker::withOwnNames(Node kept, const QString &name) const
{
    const Node original = kept;
    for (const yaml::Entry &part : original.entries()) {
        const yaml::Path reference = referenceToPart(kept, part.key);
        if (reference.isEmpty()) {
            const QString label = "cluster.x-k8s.io/deployment-name";
            for (const QStringView labels :
                 {u"metadata.labels", u"spec.selector.matchLabels", u"spec.template.metadata.labels"})
                kept = without(kept, yaml::Path{part.key} + yaml::parsePath(labels) + yaml::Path{label});
            kept = withAdditions(kept,
                                 Node().withAt({part.key, aso::specKey, QStringLiteral("selector")},
                                               part.key == parts::machineDeployment ? Node::map() : Node()));
            continue;
        }
        const QString own = freeName(part.key, name);
        kept = kept.withAt(reference, Node::string(own))
                   .withAt(yaml::Path{part.key} + aso::namePath, Node::string(own));
        // CAPZ names a Secret after the machines.
        if (isMachineKind(part.key)) {
            const QString secret = aso::nameOf(part.value) + "-azure-json";
            kept = withTextsReplaced(kept, [&](const QString &text) {
                return text == secret ? QString(own + "-azure-json") : text;
            });
        }
    }
    return kept;
}

Node PartMaker::completed(Node kept, const QList<Node> &skeleton, Tokens tokens) const
{
    QStringList added;
    for (const Node &object : skeleton) {
        const QString kind = aso::kindOf(object);
        const yaml::Path reference = referenceToPart(kept, kind);
        if (!kept[kind].isMissing() || (reference.isEmpty() && object != skeleton.first()))
            continue;
        Node part = withTokensFilledIn(object, tokens).with(aso::kindKey, {});
        if (!reference.isEmpty() && !kept.at(reference).isMissing()) {
            const bool isNamedHere = added.contains(std::get<QString>(reference.first()));
            const bool isMain =
                kind == parts::azureCluster || kind == parts::managedControlPlane || capa::isMainPart(kind);
            const QString given = kept.at(reference).text();
            const Node name = Node::string(isNamedHere && !isMain ? freeName(kind, given) : given);
            kept = kept.withAt(reference, name);
            part = part.withAt(aso::namePath, name);
        }
        kept = kept.with(kind, part);
        added << kind;
    }

    const QString machineKind = kept[parts::scaleSet].isMissing() ? parts::machineTemplate : parts::scaleSet;
    tokens = {{"machines", aso::nameOf(kept[machineKind])}};
    for (const QString &kind : std::as_const(added))
        kept = kept.with(kind, withTokensFilledIn(kept[kind], tokens));
    return kept;
}

Node PartMaker::keptFor(const Design &design, ResourceId id, const Design &models) const
{
    const Resource &resource = design[id];
    const Tokens tokens = tokensFor(design, resource);
    const bool isGroup = resource.kind == &kinds::machineGroup();
    const bool isWorkers = isGroup || resource.kind == &kinds::nodePool();
    const Resource &cluster = isWorkers ? design[resource.parent()] : resource;

    Node kept = isWorkers && resource.kept[headKindOf(resource)].isMissing() ? Node() : resource.kept;
    const Resource *model = isGroup && kept.isMissing() ? modelFor(resource, models) : nullptr;
    if (model)
        return withOwnNames(copyOf(*model, tokens["version"]), tokens["name"]);
    const auto isTaken = [this](const yaml::Entry &part) {
        return !find(part.key, aso::nameOf(part.value)).isMissing();
    };
    if (isWorkers && std::ranges::any_of(kept.entries(), isTaken))
        kept = withOwnNames(kept, tokens["name"]);

    QList<Node> skeleton = skeletonOf(resource);
    for (Node &object : skeleton) {
        object = kubeadm::withIpFamilies(object, design, cluster);
        if (aso::kindOf(object) == parts::kubeadmControlPlane)
            object = kubeadm::withApiServer(object, cluster, tokens["cluster"]);
    }
    skeleton = capi::converted(skeleton, m_version)->objects;
    const yaml::Path reference = yaml::Path{parts::cluster} + capi::controlPlaneRefPath;
    if (resource.kind == &kinds::kubeadmCluster() && capz::hasControlPlane(resource)
        && kept[parts::cluster].isMap() && kept.at(reference).isMissing())
        kept = kept.withAt(reference,
                           withTokensFilledIn(skeleton.first(), tokens).at(capi::controlPlaneRefPath));
    return completed(kept, skeleton, tokens);
}

} // namespace netloom::formats
