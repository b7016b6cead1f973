// What the security groups of an AWS cluster must let through, whether or not the routes are there yet.

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/remote_sides.h"
#include "core/rules/aws/remote_workers.h"
#include "core/rules/aws/traffic_parties.h"
#include "core/trace/aws/filtering.h"
#include "core/trace/streams.h"

#include <algorithm>

namespace netloom::rules::awsTraffic {
namespace {

using aws::GroupRole;
using security::Direction;
using trace::AwsSpot;
using trace::Verdict;

/// Traffic that one party must be able to send to another.
struct NeededFlow
{
    QString name;
    QString protocol; ///< As a rule spells it.
    trace::Protocols protocols;
    net::PortSet ports;
    GroupRole role = GroupRole::Node; ///< Of the group that should admit it.
    bool isVital = true;

    QString text() const
    {
        static const QHash<QString, QString> portless{{"4", "IP-in-IP"}, {"50", "ESP"}};
        return Tr::tr("%1 (%2)").arg(portless.value(protocol, trace::trafficText(protocols, ports)), name);
    }
};

NeededFlow tcpFlow(const QString &name, int first, int last, GroupRole role, bool isVital = true)
{
    return {name, "tcp", trace::Protocol::Tcp, {first, last}, role, isVital};
}

QList<NeededFlow> flowsBetween(const AwsCluster &cluster, const Party &from, const Party &to)
{
    QList<NeededFlow> flows;
    if (!to.machines) {
        if (const int port = *cluster.apiServerPort.value; from.machines && cluster.isPrivate())
            flows << tcpFlow("api", port, port, GroupRole::ApiServerLb);
        return flows;
    }
    // Pods reach the kubernetes service at the control plane's own addresses.
    if (to.isControlPlane())
        flows << tcpFlow("api", 6443, 6443, GroupRole::ControlPlane);
    if (!from.machines)
        return flows;
    if (to.isControlPlane() && from.isControlPlane())
        flows << tcpFlow("etcd", 2379, 2380, GroupRole::ControlPlane, to.machines->count.value > 1);
    // From a worker, it is only for metrics.
    flows << tcpFlow("kubelet", 10250, 10250, GroupRole::Node, from.isControlPlane());
    for (const CniRule *rule : cluster.cniRules) {
        const std::optional<trace::Protocols> protocols = trace::protocolsOf(*rule, net::Family::IPv4);
        const net::PortSet ports = rule->ports().value_or(net::PortSet()) & trace::everyPort();
        if (protocols && *protocols && !ports.isEmpty())
            flows << NeededFlow{rule->name.text, rule->protocol.text, *protocols, ports};
    }
    return flows;
}

/// One group that does not let through what it should.
struct Closure
{
    const AwsSecurityGroup *group = nullptr;
    Direction direction = Direction::Inbound;
    Verdict verdict = Verdict::Blocked;
    const Party *own = nullptr;
    QList<const Party *> peers;
    QList<NeededFlow> flows;
    bool isVital = false;

    void add(const Party &peer, const NeededFlow &flow)
    {
        if (!peers.contains(&peer))
            peers << &peer;
        if (std::ranges::count(flows, flow.text(), &NeededFlow::text) == 0)
            flows << flow;
        isVital = isVital || flow.isVital;
    }
};

/// A party's groups are the same in each of its subnets.
Verdict verdictAt(const Party &own, const Party &peer, const NeededFlow &flow, Direction direction)
{
    const AwsSpot &spot = own.spots.constFirst();
    net::PrefixSet theirs;
    for (const AwsSpot &each : peer.spots)
        theirs = theirs | each.addresses;
    const bool isInbound = direction == Direction::Inbound;
    const trace::Question question{.protocols = flow.protocols, .ports = flow.ports};
    Verdict worst = Verdict::Reachable;
    for (const trace::Stream &start : trace::startingStreamsByFamily(
             question, isInbound ? theirs : spot.addresses, isInbound ? spot.addresses : theirs, true)) {
        for (const trace::Stream &stream : trace::filterAt(start, spot, peer.spots.constFirst(), direction))
            worst = std::max(worst, stream.verdict());
    }
    return worst;
}

bool hasOnlyCapasGroups(const Party &party)
{
    const AwsSpot &spot = party.spots.constFirst();
    return !party.isRemote() && (!party.machines || party.machines->overrides.isEmpty())
           && std::ranges::all_of(spot.groups,
                                  [](const AwsSecurityGroup *group) { return isAsCapaMakesIt(*group); });
}

class GroupAudit
{
public:
    GroupAudit(const AwsCluster &cluster, Report &report)
        : m_cluster(cluster)
        , m_report(report)
        , m_parties(partiesOf(cluster))
    {
        m_parties.removeIf([](const Party &party) { return party.spots.isEmpty(); });
    }

    void run()
    {
        for (const Party &from : std::as_const(m_parties)) {
            for (const Party &to : std::as_const(m_parties)) {
                if (hasOnlyCapasGroups(from) && hasOnlyCapasGroups(to))
                    continue;
                for (const NeededFlow &flow : flowsBetween(m_cluster, from, to)) {
                    examine(from, to, flow, Direction::Outbound);
                    examine(to, from, flow, Direction::Inbound);
                }
            }
        }
        for (const Closure &closure : std::as_const(m_closures))
            report(closure);
    }

private:
    void examine(const Party &own, const Party &peer, const NeededFlow &flow, Direction direction)
    {
        // Machines that lack an override have a finding for that.
        if (own.spots.constFirst().strayGroup)
            return;
        const bool isInbound = direction == Direction::Inbound;
        const AwsSecurityGroup *group = own.spots.constFirst().groups.value(0);
        if (isInbound && own.machines)
            group = own.machines->groupFor(flow.role);
        const Verdict verdict = group ? verdictAt(own, peer, flow, direction) : Verdict::Reachable;
        const bool isWorthANote =
            isInbound && own.placement.vpc != peer.placement.vpc && group && !trace::showsAllRules(*group);
        if (verdict == Verdict::Reachable || (verdict == Verdict::Unknown && !isWorthANote))
            return;
        // The cluster's groups are opened to one VPC at a time.
        const auto isSame = [&](const Closure &closure) {
            return closure.group == group && closure.direction == direction && closure.verdict == verdict
                   && (own.isRemote() || closure.peers.first()->placement.vpc == peer.placement.vpc);
        };
        const auto found = std::ranges::find_if(m_closures, isSame);
        (found == m_closures.end() ? m_closures.emplaceBack(Closure{group, direction, verdict, &own})
                                   : *found)
            .add(peer, flow);
    }

    /// What CAPA adds or the design only names is not where anybody would look.
    Place placeOf(const Closure &closure) const
    {
        if (!closure.group->isOpaque() && !closure.group->cluster)
            return {*closure.group};
        const Party *party =
            closure.own->isRemote() || !closure.peers.first()->machines ? closure.own : closure.peers.first();
        return {party->machines ? static_cast<const Element &>(*party->machines) : m_cluster};
    }

    static QString messageOf(const Closure &closure)
    {
        QStringList peers;
        for (const Party *peer : closure.peers)
            peers << (peer->machines ? peer->machines->name.text : Tr::tr("the load balancer"));
        QStringList flows;
        for (const NeededFlow &flow : closure.flows)
            flows << flow.text();
        QString sentence = Tr::tr(
            "Security group %1 exists already, so the design cannot show that it lets in what the cluster needs from %2: %3.");
        if (closure.verdict == Verdict::Blocked) {
            sentence = closure.direction == Direction::Inbound
                           ? Tr::tr("Security group %1 does not let in what the cluster needs from %2: %3.")
                           : Tr::tr("Security group %1 does not let out what the cluster needs to %2: %3.");
        }
        return sentence.arg(closure.group->name.text, peers.join(", "), flows.join(", "));
    }

    /// The edit that dropping machines in another VPC makes, where that is what is missing.
    Remedy usualRemedy(const Closure &closure) const
    {
        if (closure.direction == Direction::Outbound)
            return {};
        const Party &own = *closure.own;
        const Party &peer = *closure.peers.first();
        if (!own.isRemote()) {
            const bool isClusters = std::ranges::any_of(
                aws::groupRoles(), [&](GroupRole role) { return m_cluster.groupFor(role) == closure.group; });
            return isClusters && peer.isRemote() && !peer.isControlPlane()
                       ? remote::admitNodes(*peer.machines)
                       : Remedy();
        }
        const auto isNear = [&](const Party *each) {
            return !each->isRemote() || each->placement.vpc == own.placement.vpc;
        };
        return !own.isControlPlane() && std::ranges::all_of(closure.peers, isNear)
                   ? remote::admitCluster(*own.machines)
                   : Remedy();
    }

    Remedy addedRules(const Closure &closure) const
    {
        QList<Value> blocks;
        for (const Party *peer : closure.peers) {
            const remote::Side side =
                peer->machines ? remote::sideOf(*peer->machines) : remote::homeOf(m_cluster);
            for (const remote::Side::Block &block : side.blocks) {
                if (!blocks.contains(block.typed))
                    blocks << block.typed;
            }
        }
        Remedy remedy(Tr::tr("Allow it in security group %1").arg(closure.group->name.text),
                      Impact::NeedsChoice);
        for (const NeededFlow &flow : closure.flows) {
            FieldValues values{{keys::protocol, flow.protocol}, {keys::addresses, Value::list(blocks)}};
            if (const auto &[first, last] = flow.ports.intervals().front();
                flow.protocol == "tcp" || flow.protocol == "udp") {
                values.insert(keys::fromPort, Value::integer(first));
                if (last != first)
                    values.insert(keys::toPort, Value::integer(last));
            }
            if (closure.direction == Direction::Outbound)
                values.insert(keys::direction, "Outbound");
            remedy.create(newChild(*closure.group, kinds::awsSecurityRule(), flow.name, values));
        }
        return remedy.onlyIf(closure.verdict == Verdict::Blocked);
    }

    void report(const Closure &closure) const
    {
        const Severity whenBlocked = closure.isVital ? Severity::Error : Severity::Warning;
        m_report
            .add(closure.verdict == Verdict::Blocked ? whenBlocked : Severity::Note, placeOf(closure),
                 messageOf(closure))
            .search([&] {
                const Remedy usual = usualRemedy(closure);
                return Remedies{usual.isPossible() ? usual : addedRules(closure)};
            });
    }

    const AwsCluster &m_cluster;
    Report &m_report;
    QList<Party> m_parties;
    QList<Closure> m_closures;
};

} // namespace

void checkGroups(const AwsCluster &cluster, Report &report)
{
    GroupAudit(cluster, report).run();
}

} // namespace netloom::rules::awsTraffic
