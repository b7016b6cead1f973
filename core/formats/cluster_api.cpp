#include "core/formats/cluster_api.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/kinds.h"

#include <QRegularExpression>

namespace netloom::formats::capi {
namespace {

using yaml::Node;

const QString coreGroup = QStringLiteral("cluster.x-k8s.io");
const QString providerGroup = QStringLiteral("infrastructure.cluster.x-k8s.io");
const QString providerVersion = QStringLiteral("v1beta1");

const yaml::Path bootstrapPath = yaml::parsePath(u"spec.template.spec.bootstrap.dataSecretName");
const yaml::Path templateMetadataPath = yaml::parsePath(u"spec.template.metadata");

QString wrapperName(const AsoWriter &writer, const Resource &resource, const QString &wrapperKind)
{
    const QString kept = aso::nameOf(resource.kept[wrapperKind]);
    return kept.isEmpty() ? writer.objectName(resource.id) : kept;
}

Node objectReference(const QString &kind, const QString &name, const QString &referrerVersion)
{
    const Node group =
        referrerVersion == "v1beta1"
            ? Node().with(aso::apiVersionKey, Node::string(providerGroup + '/' + providerVersion))
            : Node().with("apiGroup", Node::string(providerGroup));
    return group.with(aso::kindKey, Node::string(kind)).with(keys::name, Node::string(name));
}

Value mirroredValue(const Design &design, const Resource &resource, const QString &key)
{
    const Field &field = *resource.kind->field(key);
    Value value = field.writesDefault() ? design.valueOrDefault(resource, field) : resource.value(key);
    if (key != keys::version || !value.isEmpty())
        return value;
    // Cluster API requires a version.
    const Resource *cluster = resource.kind == &kinds::nodePool() ? design.find(resource.parent()) : nullptr;
    return cluster ? mirroredValue(design, *cluster, key) : Value("${KUBERNETES_VERSION}");
}

Node withReferences(const Node &node, const AsoWriter &writer, const Resource &resource)
{
    const auto referenceTo = [&](const QString &kind) {
        return objectReference(kind, wrapperName(writer, resource, kind), aso::versionOf(node));
    };
    if (aso::kindOf(node) == clusterKind) {
        return node.withAt(controlPlaneRefPath, referenceTo(controlPlaneKind))
            .withAt(infrastructureRefPath, referenceTo(infrastructureKind));
    }
    if (aso::kindOf(node) != machinePoolKind)
        return node;

    const Resource *cluster = writer.design().find(resource.parent());
    const Node clusterName =
        Node::string(cluster ? wrapperName(writer, *cluster, clusterKind) : resource.owner.text());
    return node.withAt(clusterNamePath, clusterName)
        .withAt(bootstrapPath, Node::string({}))
        .withAt(templateClusterNamePath, clusterName)
        .withAt(poolRefPath, referenceTo(poolHolderKind));
}

} // namespace

QString withoutV(QString version)
{
    static const QRegularExpression literal(R"(^v(?=\d))");
    static const QRegularExpression placeholder(R"(^\$\{(\w+)\}$)");
    return version.remove(literal).replace(placeholder, R"(${\1#v})");
}

QString withV(QString version)
{
    static const QRegularExpression literal(R"(^(?=\d))");
    static const QRegularExpression placeholder(R"(^\$\{(\w+)#v\}$)");
    return version.replace(literal, "v").replace(placeholder, R"(${\1})");
}

bool isHolder(const QString &kind)
{
    return kind == infrastructureKind || kind == controlPlaneKind || kind == poolHolderKind;
}

bool isHolderTemplate(const QString &kind)
{
    constexpr QStringView suffix = u"Template";
    return kind.endsWith(suffix) && isHolder(kind.chopped(suffix.size()));
}

Value Mirror::read(const Node &wrapper) const
{
    Value value = valueFromYaml(wrapper.at(path));
    return key == keys::version && value.isText() ? Value(withoutV(value.text())) : value;
}

Node Mirror::spell(const Value &value) const
{
    if (value.isEmpty())
        return {};
    if (key == keys::version)
        return Node::string(withV(value.text()));
    return valueToYaml(value, kind->field(key), Node::Style::Block);
}

const QList<Mirror> &mirrors()
{
    const Kind *cluster = &kinds::aksCluster();
    const Kind *pool = &kinds::nodePool();
    static const QList<Mirror> table{
        {cluster, keys::version, controlPlaneKind, yaml::parsePath(u"spec.version"), true},
        {cluster, keys::podRange, clusterKind, yaml::parsePath(u"spec.clusterNetwork.pods.cidrBlocks[0]")},
        {cluster, keys::serviceRange, clusterKind,
         yaml::parsePath(u"spec.clusterNetwork.services.cidrBlocks[0]")},
        {pool, keys::count, machinePoolKind, yaml::parsePath(u"spec.replicas"), true},
        {pool, keys::version, machinePoolKind, yaml::parsePath(u"spec.template.spec.version"), true},
    };
    return table;
}

Node restOf(const Node &wrapper, const Resource &resource)
{
    QList<yaml::Path> written{{aso::kindKey},          aso::namespacePath,    resourcesPath,
                              controlPlaneRefPath,     infrastructureRefPath, clusterNamePath,
                              templateClusterNamePath, poolRefPath,           bootstrapPath};
    for (const Mirror &mirror : mirrors()) {
        if (mirror.wrapperKind == aso::kindOf(wrapper))
            written << mirror.path;
    }
    if (aso::nameOf(wrapper) == resource.value(keys::objectName).text())
        written << aso::namePath;
    if (wrapper.at(templateMetadataPath).isEmpty())
        written << templateMetadataPath;

    Node rest = aso::withoutLiveState(wrapper);
    for (const yaml::Path &path : std::as_const(written))
        rest = without(rest, path);
    // What is left of a spec may mean something else, or nothing, in another version.
    if (isHolder(aso::kindOf(wrapper)) || rest[aso::specKey].isEmpty())
        rest = rest.with(aso::apiVersionKey, {});
    return rest.detached();
}

Node wrapper(const AsoWriter &writer, const Resource &resource, const QString &wrapperKind,
             const QList<Node> &objects, const QString &version)
{
    const Node kept = resource.kept[wrapperKind];
    const QString usual =
        isHolder(wrapperKind) ? providerGroup + '/' + providerVersion : coreGroup + '/' + version;
    Node node =
        Node()
            .with(aso::apiVersionKey, withAdditions(kept[aso::apiVersionKey], Node::string(usual)))
            .with(aso::kindKey, Node::string(wrapperKind))
            .withAt(aso::namePath, Node::string(wrapperName(writer, resource, wrapperKind)))
            .withAt(aso::namespacePath, optionalString(writer.commonValue(resource, keys::objectNamespace)));
    node = withReferences(node, writer, resource);
    for (const Mirror &mirror : mirrors()) {
        if (mirror.wrapperKind == wrapperKind)
            node =
                node.withAt(mirror.path, mirror.spell(mirroredValue(writer.design(), resource, mirror.key)));
    }
    node = withAdditions(node, kept);
    if (isHolder(wrapperKind))
        node = node.withAt(resourcesPath, Node::sequence(objects + kept.at(resourcesPath).items()));
    return node;
}

Node embedded(const Node &object)
{
    Node result = without(object, aso::namespacePath);
    for (const Mirror &mirror : mirrors()) {
        if (mirror.kind->aso.kind == aso::kindOf(object))
            result = without(result, yaml::Path{aso::specKey} + mirror.kind->field(mirror.key)->aso.steps);
    }
    return result;
}

} // namespace netloom::formats::capi
