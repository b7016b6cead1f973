#include "core/formats/capa/vpc_reader.h"

#include "core/analysis/capa_defaults.h"
#include "core/analysis/typed_design.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_bindings.h"
#include "core/formats/capa/capa_references.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::capa {
namespace {

using formats::NodeReading;
using yaml::Node;
using Gathered = QList<std::pair<Value, yaml::Path>>;

constexpr qsizetype longestRuleName = 40;

/// The text at `path`, or each of the list there.
Gathered rangesAt(const Node &node, const yaml::Path &path)
{
    const Node found = node.at(path);
    Gathered ranges;
    if (!found.text().isEmpty())
        ranges.append({found.text(), path});
    for (qsizetype index = 0; index < found.items().size(); ++index)
        ranges.append({found.items()[index].text(), path + yaml::Path{index}});
    return ranges;
}

/// A variable that stands for IPv6 without saying so stays where it is, as nothing could put it back.
Gathered ipv6RangesAt(const Node &node, const yaml::Path &path, const Variables &variables)
{
    const Gathered ranges = rangesAt(node, path);
    const auto isUnclear = [&](const auto &range) {
        const QString &text = range.first.text();
        return hasPlaceholder(text) && !isIPv6Range(text, variables);
    };
    return std::ranges::any_of(ranges, isUnclear) ? Gathered() : ranges;
}

void readRanges(NodeReading &reading, const QString &ipv4Key, const QString &ipv6Key,
                const Variables &variables)
{
    const Gathered ipv4 = rangesAt(reading.node(), {ipv4Key});
    const Gathered ipv6 = ipv6RangesAt(reading.node(), {ipv6Key}, variables);
    if (!ipv4.isEmpty())
        reading.take({ipv4Key});
    if (!ipv6.isEmpty())
        reading.take({ipv6Key});
    reading.gather(keys::addresses, ipv4 + ipv6);
}

void readBlocks(NodeReading &vpc, bool isManaged, const Variables &variables)
{
    const Node node = vpc.node();
    Gathered further;
    for (qsizetype index = 0; index < node.at(secondaryBlocksPath).items().size(); ++index)
        further += rangesAt(node, secondaryBlocksPath + yaml::Path{index, QStringLiteral("ipv4CidrBlock")});
    const Gathered ipv6 = ipv6RangesAt(node, ipv6BlockPath, variables);

    // With a pool every block is secondary, so a primary one beside it is kept.
    const bool hasPool = takesBlockFromPool(vpc.values());
    Gathered blocks = hasPool ? Gathered() : rangesAt(node, primaryBlockPath);
    if (blocks.isEmpty() && !hasPool && isManaged && !(further + ipv6).isEmpty())
        blocks.append({"10.0.0.0/16", primaryBlockPath});
    // Alone, they would pass for all that an existing VPC has.
    if (!further.isEmpty() && further.size() == node.at(secondaryBlocksPath).items().size()
        && (hasPool || !blocks.isEmpty())) {
        vpc.take(secondaryBlocksPath);
        blocks += further;
    }
    vpc.gather(keys::addresses, blocks + ipv6);
    if (!node.at(ipv6Path).isMap())
        return;
    vpc.set(keys::ipv6, Value::boolean(true), ipv6Path);
    if (vpc.rest().at(ipv6Path).isEmpty())
        vpc.take(ipv6Path);
}

/// `id` is AWS's, or a name to which CAPA adds AWS's as `resourceID`. What stays kept tells the two apart.
void readSubnetId(NodeReading &subnet, bool isInExistingVpc)
{
    static const QRegularExpression ofAws(R"(\Asubnet-([0-9a-f]{8}|[0-9a-f]{17})\z)");
    const yaml::Path idPath{keys::cloudId};
    const QString id = subnet.node().at(idPath).text();
    const QString writtenBack = subnet.node()[resourceIdKey].text();
    const bool isOfAws = isInExistingVpc ? id.startsWith(kinds::awsSubnet().idPrefix) || hasPlaceholder(id)
                                         : ofAws.match(id).hasMatch();
    subnet.set(keys::name, id.isEmpty() ? Value() : Value(id), idPath);
    if (!writtenBack.isEmpty())
        subnet.set(keys::cloudId, writtenBack, {resourceIdKey});
    else if (isOfAws)
        subnet.set(keys::cloudId, id, idPath);
    if (!isInExistingVpc || subnet.values().contains(keys::cloudId))
        subnet.take(idPath);
    if (isInExistingVpc)
        subnet.set(keys::existing, Value::boolean(true), idPath);
}

QString ruleNameFor(const QString &description)
{
    static const QRegularExpression gap("[^a-z0-9]+");
    static const QRegularExpression whole(R"(\A[A-Za-z0-9][\w.-]*\z)");
    if (whole.match(description).hasMatch())
        return description;
    const QString words =
        description.toLower().left(longestRuleName).split(gap, Qt::SkipEmptyParts).join('-');
    return words.isEmpty() ? kinds::awsSecurityRule().suggestedName : words;
}

} // namespace

void VpcReader::read(NodeReading &main, ResourceId cluster)
{
    m_cluster = cluster;
    m_mainKind = formats::aso::kindOf(main.node());
    const auto lists = ruleListsOf(m_mainKind);
    const auto hasItems = [&](const yaml::Path &path) { return !main.node().at(path).items().isEmpty(); };
    const ResourceId vpc = readVpc(
        main, hasItems(subnetsPath)
                  || std::ranges::any_of(lists, hasItems, &std::pair<aws::GroupRole, yaml::Path>::second));
    main.set(keys::vpc, vpc, vpcPath);
    if (vpc)
        readSubnets(main, vpc);
    for (const auto &[role, path] : lists)
        readRules(main, vpc, role, path);
    readCniRules(main);
    readBastion(main);
}

QList<NodeReading> VpcReader::takeItems(NodeReading &main, const yaml::Path &path, const Kind &kind) const
{
    const Node list = main.node().at(path);
    if (!list.isSequence() || !std::ranges::all_of(list.items(), &Node::isMap))
        return {};
    main.take(path);
    QList<NodeReading> readings;
    for (const Node &item : list.items())
        readings
            << NodeReading(kind, item, {main.place().file, item.span().line}, false).bind(bindingsOf(kind));
    return readings;
}

ResourceId VpcReader::add(const NodeReading &reading, ResourceId parent, const QString &keptKey)
{
    const ResourceId id = m_content.design.add(reading.kind(), parent, {});
    m_content.map.addResource(id, reading.place());
    reading.addTo(m_content, id, keptKey);
    return id;
}

/// Null where CAPA's default says it all.
ResourceId VpcReader::readVpc(NodeReading &main, bool isNeeded)
{
    const Resource cluster = m_content.design[m_cluster];
    const QString id = main.node().at(vpcIdPath).text();
    const QString ownerTag = "sigs.k8s.io/cluster-api-provider-aws/cluster/" + cluster.name();
    // The id that CAPA writes back for a VPC of its own is kept.
    const bool exists = !id.isEmpty() && main.node().at(vpcPath)[keys::tags][ownerTag].text() != "owned";

    NodeReading reading = main.branch(kinds::vpc(), vpcPath);
    reading.bind(bindingsOf(kinds::vpc()));
    if (exists) {
        reading.take(vpcIdPath);
        reading.set(keys::name, id, vpcIdPath);
        reading.set(keys::cloudId, id, vpcIdPath);
        reading.set(keys::existing, Value::boolean(true), vpcIdPath);
    }
    readBlocks(reading, !exists, m_content.design.variables());
    main.resume(reading);
    if (reading.values().isEmpty() && !isNeeded)
        return {};
    for (const ResourceId known : typedChildren(m_content.design, cluster.parent(), kinds::vpc())) {
        if (exists && m_content.design[known].value(keys::cloudId) == id) {
            reading.addTo(m_content, known, {});
            return known;
        }
    }
    return add(reading, cluster.parent());
}

void VpcReader::readSubnets(NodeReading &main, ResourceId vpc)
{
    QHash<QString, ResourceId> known;
    for (const ResourceId id : typedChildren(m_content.design, vpc, kinds::awsSubnet()))
        known.insert(m_content.design[id].name(), id);

    QList<Value> listed;
    for (NodeReading &subnet : takeItems(main, subnetsPath, kinds::awsSubnet())) {
        readSubnetId(subnet, m_content.design[vpc].isExisting());
        readRanges(subnet, "cidrBlock", "ipv6CidrBlock", m_content.design.variables());
        if (const ResourceId same = known.take(subnet.values()[keys::name].text())) {
            subnet.addTo(m_content, same, m_mainKind);
            listed << same;
        } else {
            listed << add(subnet, vpc, m_mainKind);
        }
    }
    main.set(keys::subnets, {}, subnetsPath);

    auto &users = m_listed[vpc];
    users.append({m_cluster, listed});
    for (const auto &[cluster, subnets] : std::as_const(users)) {
        if (users.size() > 1 && !subnets.isEmpty())
            m_content.design.set(cluster, keys::subnets, Value::list(subnets));
    }
}

/// CAPA's rules have no names, so the description gives one.
void VpcReader::addRule(NodeReading reading, ResourceId parent)
{
    const yaml::Path path{keys::description};
    const QString description = reading.take(path).text();
    const QString name = unusedName(m_content.design, reading.kind(), parent, ruleNameFor(description));
    reading.set(keys::name, name, path);
    reading.set(keys::description,
                name == description || description.isEmpty() ? Value() : Value(description), path);
    Resource rule = m_content.design[add(reading, parent, m_mainKind)];

    QList<Node> missing;
    for (const QString &key : {keys::description, keys::fromPort, keys::toPort}) {
        if (reading.node()[key].isMissing())
            missing << Node::string(key);
    }
    if (missing.isEmpty())
        return;
    rule.kept = rule.kept.with(kept::missingKeys, Node::sequence(missing));
    m_content.design.replace(rule);
}

void VpcReader::readRules(NodeReading &main, ResourceId vpc, aws::GroupRole role, const yaml::Path &path)
{
    QList<NodeReading> rules = takeItems(main, path, kinds::awsSecurityRule());
    if (rules.isEmpty())
        return;
    NodeReading group = main.branch(kinds::awsSecurityGroup(), path);
    // Nothing is implied for a patch.
    if (const Resource &cluster = m_content.design[m_cluster]; cluster.value(keys::partial) == "patch")
        group.set(keys::name, QString(cluster.name() + '-' + aws::nameOf(role)), path);
    group.set(keys::cluster, m_cluster, path);
    group.set(keys::role, aws::nameOf(role), path);
    const ResourceId id = add(group, vpc);
    for (NodeReading &rule : rules) {
        readRanges(rule, "cidrBlocks", "ipv6CidrBlocks", m_content.design.variables());
        addRule(rule, id);
    }
}

void VpcReader::readCniRules(NodeReading &main)
{
    const QList<NodeReading> rules = takeItems(main, cniRulesPath, kinds::cniRule());
    for (const NodeReading &rule : rules)
        addRule(rule, m_cluster);
    if (!rules.isEmpty() || !main.node().at(cniPath).isMap())
        return;
    main.set(keys::calicoRules, Value::boolean(false), cniPath);
    if (main.rest().at(cniPath).isEmpty())
        main.take(cniPath);
}

void VpcReader::readBastion(NodeReading &main)
{
    const Kind &kind = kinds::awsBastion();
    if (Value(main.node().at(hasBastionPath).text()).toBool() != true)
        return;
    NodeReading bastion = main.branch(kind, hasBastionPath);
    bastion.take(hasBastionPath);
    bastion.set(keys::name, kind.suggestedName, hasBastionPath);
    main.resume(bastion.bind(bindingsOf(kind)));
    add(bastion, m_cluster);
}

} // namespace netloom::capa
