// The security rules that let a cluster and its machines in another VPC reach each other.

#include "core/rules/aws/remote_ingress.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/remote_sides.h"
#include "core/rules/aws/remote_workers.h"

#include <algorithm>

namespace netloom::rules::remote {
namespace {

using aws::GroupRole;

/// One kind of traffic that must get in.
struct Need
{
    QString name;
    FieldValues typed;
    QString protocol;
    std::optional<net::PortSet> ports; ///< Empty if a variable holds them.
    QString firstPort;
};

Need tcpNeed(const QString &name, int first, int last)
{
    FieldValues typed{{keys::protocol, "tcp"}, {keys::fromPort, Value::integer(first)}};
    if (last != first)
        typed.insert(keys::toPort, Value::integer(last));
    return {name, typed, "tcp", net::PortSet(first, last), QString::number(first)};
}

Need needOf(const CniRule &rule)
{
    FieldValues typed;
    for (const QString &key : {keys::protocol, keys::fromPort, keys::toPort}) {
        if (rule.isGiven(key))
            typed.insert(key, typedValue(rule, key));
    }
    return {rule.resource->name(), typed, rule.protocol.text, rule.ports(), rule.fromPort.text};
}

Need loadBalancerNeed(const AwsCluster &cluster)
{
    const int port = cluster.apiServerPort.value.value_or(0);
    Need need = tcpNeed("api", port, port);
    if (cluster.isGiven(keys::apiServerPort))
        need.typed.insert(keys::fromPort, typedValue(cluster, keys::apiServerPort));
    if (!cluster.apiServerPort.value)
        need.ports.reset();
    need.firstPort = cluster.apiServerPort.text;
    return need;
}

/// What every machine of the cluster takes from every other.
QList<Need> needsAmongNodes(const AwsCluster &cluster)
{
    // With the VPC's own CNI, pods talk from their own addresses.
    if (cluster.isEks)
        return {{"all",
                 {{keys::protocol, aws::anyProtocol}},
                 aws::anyProtocol,
                 net::PortSet(0, net::highestPort),
                 {}}};
    QList<Need> needs{tcpNeed("kubelet", 10250, 10250)};
    for (const CniRule *rule : cluster.cniRules)
        needs << needOf(*rule);
    return needs;
}

QList<Need> needsOfRole(const AwsCluster &cluster, GroupRole role)
{
    if (role == GroupRole::ControlPlane)
        return {tcpNeed("api", 6443, 6443), tcpNeed("etcd", 2379, 2380)};
    if (role != GroupRole::Node)
        return {};
    QList<Need> needs = needsAmongNodes(cluster);
    if (!cluster.isEks)
        needs << tcpNeed("node-ports", 30000, 32767);
    if (!cluster.isEks && cluster.bastion)
        needs << tcpNeed("ssh", 22, 22);
    return needs;
}

bool carries(const AwsSecurityRule &rule, const Need &need)
{
    if (!rule.isInbound || !(rule.protocol.is(aws::anyProtocol) || rule.protocol.is(need.protocol)))
        return false;
    const std::optional<net::PortSet> ports = rule.ports();
    if (ports && ports->contains(need.ports.value_or(net::PortSet(0, net::highestPort))))
        return true;
    return !need.ports && rule.fromPort.text == need.firstPort;
}

bool isLetIn(const QList<const AwsSecurityGroup *> &groups, const Need &need, const Side &from)
{
    QList<Range> sources;
    const auto isTheirs = [&](const Ref<AwsSecurityGroup> &named) {
        return named && named.target == from.nodeGroup;
    };
    for (const AwsSecurityGroup *group : groups) {
        for (const AwsSecurityRule *rule : group->rules) {
            if (!carries(*rule, need))
                continue;
            if (std::ranges::any_of(rule->groups, isTheirs))
                return true;
            sources += rule->addresses;
        }
    }
    const net::PrefixSet space(prefixesOf(sources));
    const auto isCovered = [&](const Range &range) {
        return space.contains(range.value.value_or(net::Prefix::literal(u"0.0.0.0/0")))
               || std::ranges::count(sources, range.text, &Range::text) > 0;
    };
    const auto isWritten = [&](const Side::Block &block) {
        const auto isTypedThere = [&](const AwsSecurityRule *rule) {
            return carries(*rule, need) && typedValue(*rule, keys::addresses).items().contains(block.typed);
        };
        return isCovered(block.range) || std::ranges::any_of(groups, [&](const AwsSecurityGroup *group) {
                   return std::ranges::any_of(group->rules, isTypedThere);
               });
    };
    return std::ranges::all_of(from.occupied(), isCovered) || std::ranges::all_of(from.blocks, isWritten);
}

/// Collects the rules that are missing.
class Admissions
{
public:
    explicit Admissions(const QString &label)
        : m_remedy(label, Impact::Safe)
    {}

    /// `others` are the groups that the same machines have besides.
    void add(const AwsSecurityGroup *group, const QString &name, const Need &need, const Side &from,
             const QList<const AwsSecurityGroup *> &others = {})
    {
        if (!group || group->isOpaque() || isLetIn(others + QList{group}, need, from))
            return;
        FieldValues values = need.typed;
        values.insert(keys::addresses, from.typedBlocks());
        m_remedy.create(newChild(*group, kinds::awsSecurityRule(), name + '-' + need.name, values));
        // Nobody can tell what an existing group allows besides, or give the variable its value.
        if (!group->isDesigned() || !from.hasOwnBlocks)
            m_remedy.withImpact(Impact::NeedsChoice);
        m_hasAny = true;
    }

    Remedy remedy() { return m_remedy.onlyIf(m_hasAny); }

private:
    Remedy m_remedy;
    bool m_hasAny = false;
};

} // namespace

Remedy::Creation newGroupFor(const AwsMachineGroup &group, GroupRole role, const QString &name)
{
    const Remedy::Creation create = newChild(*sideOf(group).vpc, kinds::awsSecurityGroup(), name, {});
    return [create, needs = needsOfRole(*group.cluster, role),
            sources = homeOf(*group.cluster).typedBlocks()](Design &design) {
        const ResourceId created = create(design);
        for (const Need &need : needs) {
            FieldValues values = need.typed;
            values.insert(keys::addresses, sources);
            values.insert(keys::groups, Value::list({created}));
            addNamed(design, kinds::awsSecurityRule(), created, need.name, values);
        }
        return created;
    };
}

Remedy admitCluster(const AwsMachineGroup &group)
{
    const Side own = sideOf(group);
    if (!group.cluster || !own.nodeGroup)
        return {};
    const Side home = homeOf(*group.cluster);
    const QList<const AwsSecurityGroup *> all = group.securityGroups();
    Admissions admissions(Tr::tr("Let the cluster's traffic into %1").arg(own.nodeGroup->name.text));
    for (const Need &need : needsOfRole(*group.cluster, GroupRole::Node))
        admissions.add(own.nodeGroup, "cluster", need, home, all);
    for (const Need &need : needsAmongNodes(*group.cluster))
        admissions.add(own.nodeGroup, "nodes", need, own, all);
    return admissions.remedy();
}

Remedy admitNodes(const AwsMachineGroup &group)
{
    if (!group.cluster)
        return {};
    const AwsCluster &cluster = *group.cluster;
    const Side from = sideOf(group);
    const QString name = from.vpc && from.vpc->resource ? from.vpc->resource->name() : group.resource->name();
    Admissions admissions(Tr::tr("Let %1 into the cluster's groups").arg(group.name.text));
    if (const AwsMachineGroup *controlPlane = cluster.controlPlane()) {
        admissions.add(controlPlane->groupFor(GroupRole::ControlPlane), name, tcpNeed("api", 6443, 6443),
                       from, controlPlane->securityGroups());
    }
    // The control plane's machines have the node group too.
    for (const Need &need : needsAmongNodes(cluster))
        admissions.add(cluster.groupFor(GroupRole::Node), name, need, from);
    if (!cluster.isEks && !cluster.loadBalancerType.is(u"disabled")) {
        admissions.add(cluster.groupFor(GroupRole::ApiServerLb), name, loadBalancerNeed(cluster),
                       cluster.isPrivate() ? from : publicSideOf(group));
    }
    return admissions.remedy();
}

} // namespace netloom::rules::remote
