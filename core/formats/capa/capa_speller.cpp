#include "core/formats/capa/capa_speller.h"

#include "core/analysis/capa_defaults.h"
#include "core/analysis/typed_design.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_references.h"
#include "core/formats/cluster_api.h"
#include "core/formats/parts/marks.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/kinds.h"
#include "core/net/address.h"

#include <algorithm>

namespace netloom::capa {
namespace {

namespace aso = formats::aso;
namespace capi = formats::capi;
namespace parts = formats::parts;
using yaml::Node;

/// Leaves what was kept there if there is nothing to write.
Node withGiven(const Node &node, const yaml::Path &path, const Node &value)
{
    return value.isEmpty() ? node : node.withAt(path, value);
}

QList<Node> rangesOfFamily(const Design &design, const Resource &resource, net::Family family)
{
    QList<Node> ranges;
    for (const Value &range : resource.typedValues()[keys::addresses].items()) {
        if (isIPv6Range(range.text(), design.variables()) == (family == net::Family::IPv6))
            ranges << Node::string(range.text());
    }
    return ranges;
}

/// Those that `original` has come first, in its order. `keyOf` tells what an item stands for.
template<typename KeyOf>
Node inOrderOf(const Node &original, QList<Node> items, KeyOf keyOf)
{
    const QList<Node> &old = original.items();
    std::ranges::stable_sort(items, {}, [&](const Node &item) {
        return std::ranges::find(old, keyOf(item), keyOf) - old.begin();
    });
    return Node::sequence(items);
}

} // namespace

Speller::Speller(Design design, ResourceId cluster)
    : m_design(std::move(design))
    , m_cluster(cluster)
{}

const QString &Speller::mainKind() const
{
    return mainKindOf(cluster());
}

bool Speller::isTemplate() const
{
    return cluster().value(keys::partial) == "template";
}

QString Speller::headKindOf(const Resource &group)
{
    QString alone;
    for (const yaml::Entry &part : group.kept.entries()) {
        if (part.key == parts::machineDeployment || part.key == parts::machine
            || isControlPlanePart(part.key))
            return part.key;
        if (isMachinesPart(part.key))
            alone = part.key;
    }
    return alone;
}

Node Speller::withValues(Node node, const Resource &resource, const QString &partKind) const
{
    for (const formats::Binding &binding : bindingsOf(*resource.kind, partKind)) {
        const Field &field = *resource.kind->field(binding.key);
        const bool isRequired = field.key == keys::fromPort || field.key == keys::toPort;
        if (!isRequired && (!resource.values.contains(field.key) || resource.isImplied(field.key)))
            continue;
        const Value value = completeValue(m_design, resource, field).transformed([this](const Value &leaf) {
            const QString id = idOf(m_design, leaf);
            return id.isEmpty() && leaf.isLink() ? Value() : Value(id);
        });
        if (!value.isEmpty())
            node = binding.writtenInto(node, field, value);
    }
    return node;
}

Node Speller::part(ResourceId id, const QString &kind, const Node &original) const
{
    const Resource &resource = m_design[id];
    const Node kept = resource.kept[kind];
    Node node = parts::headerOf(m_design, resource, kind, isTemplate());
    if (isMainPart(kind))
        node = withGiven(
            node, regionPath,
            formats::optionalString(
                resource.parent() ? m_design[resource.parent()].value(keys::location).text() : QString()));
    node = formats::withAdditions(node, kept);
    if (!isTemplate()) {
        node = id == m_cluster ? withClusterNames(node) : withGroupNames(node, resource);
        if (!node.at(parts::clusterLabelPath).isMissing())
            node = node.withAt(parts::clusterLabelPath, Node::string(cluster().name()));
    }
    node = withValues(node, resource, kind);
    if (const Value version = cluster().value(keys::version); isControlPlanePart(kind) && !version.isEmpty())
        node = node.withAt({aso::specKey, keys::version}, formats::versionCodec.write(version));
    if (isMachinesPart(kind))
        return withPlacement(node, resource, original);
    return isMainPart(kind) ? withClusterSpec(node) : node;
}

Node Speller::withClusterNames(Node node) const
{
    const QString given = cluster().value(keys::objectName).text();
    const Node mainName = Node::string(given.isEmpty() ? usualMainName(mainKind(), cluster().name()) : given);
    if (isMainPart(aso::kindOf(node)))
        return node.withAt(aso::namePath, mainName);
    if (aso::kindOf(node) != parts::cluster)
        return node;

    const yaml::Path name{keys::name};
    for (const yaml::Path &reference : {capi::infrastructureRefPath, capi::controlPlaneRefPath}) {
        if (!cluster().kept[mainKind()].isMissing() && aso::kindOf(node.at(reference)) == mainKind())
            node = node.withAt(reference + name, mainName);
    }
    for (const ResourceId id : m_design.children(m_cluster)) {
        if (const QString head = headKindOf(m_design[id]);
            !head.isEmpty() && head == aso::kindOf(node.at(capi::controlPlaneRefPath)))
            node = node.withAt(capi::controlPlaneRefPath + name,
                               Node::string(headNameOf(m_design, m_design[id])));
    }
    return node.withAt(aso::namePath, Node::string(cluster().name()));
}

/// The head's name follows from the group's. The other parts keep their own.
Node Speller::withGroupNames(Node node, const Resource &group) const
{
    const QString kind = aso::kindOf(node);
    if (kind != headKindOf(group))
        return node;
    const Node name = Node::string(cluster().name());
    Node defaults;
    if (kind == parts::machineDeployment || kind == parts::machine)
        defaults = defaults.withAt(capi::clusterNamePath, name);
    if (kind == parts::machineDeployment)
        defaults = defaults.withAt(capi::templateClusterNamePath, name);
    node = formats::withAdditions(node, defaults);
    return node.withAt(aso::namePath, Node::string(headNameOf(m_design, group)));
}

Node Speller::withClusterSpec(Node node) const
{
    node = withVpc(node);
    if (cluster().value(keys::calicoRules).toBool() == false
        && typedChildren(m_design, m_cluster, kinds::cniRule()).isEmpty())
        node = formats::withAdditions(node, Node().withAt(cniPath, Node::map()));
    if (const ResourceId bastion = typedChildren(m_design, m_cluster, kinds::awsBastion()).value(0))
        node = withValues(node.withAt(hasBastionPath, Node::bare("true")), m_design[bastion]);
    return withGiven(node, formats::marksPath,
                     formats::optionalString(formats::marksOf(m_design, m_cluster, {})));
}

Node Speller::withVpc(Node node) const
{
    node = withGiven(node, vpcIdPath, formats::optionalString(idOf(m_design, cluster().value(keys::vpc))));
    const Resource *vpc = m_design.find(cluster().value(keys::vpc).link());
    if (!vpc)
        return node;
    QList<Node> blocks = rangesOfFamily(m_design, *vpc, net::Family::IPv4);
    if (!blocks.isEmpty() && !takesBlockFromPool(vpc->values))
        node = node.withAt(primaryBlockPath, blocks.takeFirst());
    for (Node &block : blocks)
        block = Node().with("ipv4CidrBlock", block);
    node = withGiven(withValues(node, *vpc), secondaryBlocksPath, Node::sequence(blocks));
    if (vpc->value(keys::ipv6).toBool() == true)
        node = formats::withAdditions(node, Node().withAt(ipv6Path, Node::map()));
    return withGiven(node, ipv6BlockPath, rangesOfFamily(m_design, *vpc, net::Family::IPv6).value(0));
}

Node Speller::withPlacement(Node node, const Resource &group, const Node &original) const
{
    const yaml::Path spec = machineSpecPath(aso::kindOf(node));
    const QMap<QString, Value> wanted = filtersOf(m_design, group);
    QList<Node> filters;
    for (const auto &[name, joined] : wanted.asKeyValueRange()) {
        QList<Node> values;
        for (const QString &value : joined.text().split(',', Qt::SkipEmptyParts))
            values << Node::string(value.trimmed());
        filters << Node().with(keys::name, Node::string(name)).with("values", Node::sequence(values));
    }
    const yaml::Path filtersPath = spec + yaml::parsePath(u"subnet.filters");
    node = withGiven(node, filtersPath, inOrderOf(original.at(filtersPath), filters, [](const Node &filter) {
                         return filter[keys::name].text();
                     }));

    const yaml::Path groupsPath = spec + yaml::Path{keys::additionalSecurityGroups};
    QList<Node> groups;
    for (const Value &reference : group.value(keys::additionalSecurityGroups).items()) {
        if (const QString id = idOf(m_design, reference); !id.isEmpty())
            groups << Node().with(keys::cloudId, Node::string(id));
    }
    return withGiven(node, groupsPath,
                     inOrderOf(original.at(groupsPath), groups + node.at(groupsPath).items(),
                               [](const Node &entry) { return entry; }));
}

Node Speller::subnet(const Value &reference) const
{
    const Resource *resource = m_design.find(reference.link());
    const bool isByName = resource && isListedByName(m_design, *resource);
    const QString id = idOf(m_design, reference);
    Node node = Node().with(keys::cloudId, Node::string(isByName ? resource->name() : id));
    if (!resource)
        return node;
    node = withGiven(node, {QStringLiteral("cidrBlock")},
                     rangesOfFamily(m_design, *resource, net::Family::IPv4).value(0));
    node = withGiven(node, {QStringLiteral("ipv6CidrBlock")},
                     rangesOfFamily(m_design, *resource, net::Family::IPv6).value(0));
    node = withValues(formats::withAdditions(node, keptOfItem(*resource)), *resource);
    return isByName ? node.with(resourceIdKey, formats::optionalString(id)) : node;
}

Node Speller::rule(const Resource &resource) const
{
    const Value description = completeValue(m_design, resource, *resource.kind->field(keys::description));
    Node node = Node().with(keys::description, Node::string(description.text()));
    node = withValues(formats::withAdditions(node, keptOfItem(resource)), resource);
    for (const Node &key : resource.kept[kept::missingKeys].items()) {
        if (!resource.values.contains(key.text()))
            node = node.with(key.text(), {});
    }
    node = withGiven(node, {QStringLiteral("cidrBlocks")},
                     Node::sequence(rangesOfFamily(m_design, resource, net::Family::IPv4)));
    const yaml::Path ipv6{QStringLiteral("ipv6CidrBlocks")};
    return withGiven(
        node, ipv6,
        Node::sequence(node.at(ipv6).items() + rangesOfFamily(m_design, resource, net::Family::IPv6)));
}

Speller::Listing Speller::rulesOf(ResourceId parent, const Kind &kind, const yaml::Path &path) const
{
    Listing listing{path};
    for (const ResourceId id : parent ? typedChildren(m_design, parent, kind) : QList<ResourceId>()) {
        listing.resources << id;
        listing.items << rule(m_design[id]);
    }
    return listing;
}

QList<Speller::Listing> Speller::listings(const QString &mainKind) const
{
    Listing subnets{subnetsPath, listedSubnets(m_design, cluster())};
    subnets.resources.removeIf(
        [this](const Value &item) { return item.isLink() && m_design[item.link()].impliedBy; });
    for (const Value &item : std::as_const(subnets.resources))
        subnets.items << subnet(item);
    QList<Listing> all{subnets, rulesOf(m_cluster, kinds::cniRule(), cniRulesPath)};

    const ResourceId vpc = cluster().value(keys::vpc).link();
    const QList<ResourceId> inVpc = vpc ? m_design.children(vpc) : QList<ResourceId>();
    for (const auto &list : ruleListsOf(mainKind)) {
        const auto group = std::ranges::find_if(
            inVpc, [&](ResourceId id) { return roleOfGroup(m_design[id], m_cluster) == list.first; });
        all << rulesOf(group == inVpc.end() ? ResourceId() : *group, kinds::awsSecurityRule(), list.second);
    }
    return all;
}

QList<Node> Speller::partsOf(ResourceId id) const
{
    QList<Node> objects;
    for (const yaml::Entry &entry : m_design[id].kept.entries()) {
        Node object = part(id, entry.key);
        for (const Listing &listing : isMainPart(entry.key) ? listings(entry.key) : QList<Listing>())
            object = withGiven(object, listing.path, Node::sequence(listing.items));
        objects << object;
    }
    return objects;
}

} // namespace netloom::capa
