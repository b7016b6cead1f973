#include "core/formats/export_role.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"

namespace netloom::formats {
namespace {

using yaml::Node;

const yaml::Path creatorLabelPath{QStringLiteral("metadata"), QStringLiteral("labels"),
                                  QStringLiteral("app.kubernetes.io/created-by")};
const QString creatorLabel = QStringLiteral("netloom");

const yaml::Path aggregationPath =
    creatorLabelPath.first(2) + yaml::Path{QStringLiteral("cluster.x-k8s.io/aggregate-to-capz-manager")};

QString pluralOf(const QString &kind)
{
    const QString word = kind.toLower();
    if (word.endsWith('s') || word.endsWith('x'))
        return word + "es";
    if (word.endsWith('y') && !word.endsWith("ay") && !word.endsWith("ey"))
        return word.chopped(1) + "ies";
    return word + 's';
}

Node stringList(const QStringList &texts)
{
    QList<Node> items;
    for (const QString &text : texts)
        items << Node::string(text);
    return Node::sequence(items, Node::Style::Flow);
}

/// `kinds` as extraKindsOf() gives them. Each group has one rule.
Node withKindsGranted(const Node &role, const QStringList &kinds)
{
    QList<Node> rules = role[u"rules"].items();
    for (const QString &kind : kinds) {
        const Node groups = stringList({kind.section('/', 0, 0)});
        auto rule = std::ranges::find(rules, groups, [](const Node &other) { return other[u"apiGroups"]; });
        if (rule == rules.end()) {
            rule = rules.insert(rule, Node::map({{"apiGroups", groups},
                                                 {"resources", stringList({})},
                                                 {"verbs", stringList({"create", "delete", "get", "list",
                                                                       "patch", "update", "watch"})}}));
        }
        const Node resources = (*rule)[u"resources"];
        *rule = rule->with("resources",
                           resources.withItems(resources.items()
                                               + QList<Node>{Node::string(pluralOf(kind.section('/', 1)))}));
    }
    return role.with("rules",
                     role[u"rules"].isSequence() ? role[u"rules"].withItems(rules) : Node::sequence(rules));
}

Node roleFor(const QString &clusterName, const QStringList &kinds)
{
    return withKindsGranted(Node()
                                .with(aso::apiVersionKey, Node::string("rbac.authorization.k8s.io/v1"))
                                .with(aso::kindKey, Node::string("ClusterRole"))
                                .withAt(aso::namePath, Node::string(clusterName + "-aso-kinds"))
                                .withAt(creatorLabelPath, Node::string(creatorLabel))
                                .withAt(aggregationPath, Node::string("true")),
                            kinds);
}

bool grantsToCapz(const Node &role, const QString &kind)
{
    const auto covers = [](const Node &list, const QString &text) {
        return list.items().contains(Node::string(text)) || list.items().contains(Node::string("*"));
    };
    return role.at(aggregationPath).text() == "true"
           && std::ranges::any_of(role[u"rules"].items(), [&](const Node &rule) {
                  return covers(rule[u"apiGroups"], kind.section('/', 0, 0))
                         && covers(rule[u"resources"], pluralOf(kind.section('/', 1)));
              });
}

} // namespace

QStringList extraKindsOf(const QList<Node> &objects)
{
    static const QStringList stock{
        "containerservice.azure.com/FleetsMember",
        "containerservice.azure.com/MaintenanceConfiguration",
        "containerservice.azure.com/ManagedCluster",
        "containerservice.azure.com/ManagedClustersAgentPool",
        "kubernetesconfiguration.azure.com/Extension",
        "network.azure.com/BastionHost",
        "network.azure.com/NatGateway",
        "network.azure.com/PrivateEndpoint",
        "network.azure.com/VirtualNetwork",
        "network.azure.com/VirtualNetworksSubnet",
        "resources.azure.com/ResourceGroup",
    };
    QStringList extra;
    for (const Node &object : objects) {
        const QString kind = aso::groupOf(object) + '/' + aso::kindOf(object);
        if (aso::isAsoObject(object) && !stock.contains(kind) && !extra.contains(kind))
            extra << kind;
    }
    extra.sort();
    return extra;
}

Node generatedRole(const QString &clusterName, const QList<Node> &embeddedObjects)
{
    const QStringList kinds = extraKindsOf(embeddedObjects);
    return kinds.isEmpty() ? Node() : roleFor(clusterName, kinds);
}

bool isGeneratedRole(const Node &object)
{
    return aso::kindOf(object) == "ClusterRole" && object.at(creatorLabelPath).text() == creatorLabel;
}

void grantNewKinds(const ManifestObjects &objects, ManifestObjects::Changes &changes)
{
    using Index = ManifestObjects::Index;
    const auto isHolder = [&](Index index) {
        return index != ManifestObjects::none && capi::isHolder(aso::kindOf(objects[index].node));
    };
    QList<Node> embedded;
    Index holder = ManifestObjects::none;
    for (const auto &[destination, object] : std::as_const(changes.added)) {
        if (isHolder(destination.container)) {
            embedded << object;
            holder = destination.container;
        }
    }

    QStringList kinds = extraKindsOf(embedded);
    Index role = ManifestObjects::none;
    for (Index index = 0; index < objects.size() && !kinds.isEmpty(); ++index) {
        const Node &object = objects[index].node;
        // A kind that is embedded already must have been granted somewhere else.
        const QStringList known = isHolder(objects[index].container) ? extraKindsOf({object}) : QStringList();
        kinds.removeIf(
            [&](const QString &kind) { return known.contains(kind) || grantsToCapz(object, kind); });
        if (isGeneratedRole(object)
            && (role == ManifestObjects::none || objects[index].file == objects[holder].file))
            role = index;
    }
    if (kinds.isEmpty())
        return;
    if (role != ManifestObjects::none)
        changes.replaced.insert(role, withKindsGranted(objects[role].node, kinds));
    else
        changes.added.append({{objects[holder].file, objects[holder].container},
                              roleFor(aso::nameOf(objects[holder].node), kinds)});
}

} // namespace netloom::formats
