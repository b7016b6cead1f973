// What must pass to and from a bastion.

#include "core/analysis/cluster_places.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/denials.h"
#include "core/rules/azure/obstacles.h"
#include "core/rules/azure/priorities.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"
#include "core/trace/azure/shortcuts.h"

#include <algorithm>

namespace netloom::rules {
namespace {

struct BastionFlow
{
    enum class Need {
        Whole,    ///< A rule of the group should allow it.
        AnyPart,  ///< The same, but chosen ranges are enough.
        Optional, ///< It only should not be denied.
    };

    QString ruleName; ///< For the rule that a fix adds.
    security::Direction direction;
    QString source;
    QString destination;
    QList<int> ports;
    Need need = Need::Whole;
};

const QList<BastionFlow> &bastionFlows()
{
    using enum security::Direction;
    using enum BastionFlow::Need;
    const QString &vnet = security::virtualNetworkTag;
    static const QList<BastionFlow> flows{
        {"AllowHttpsInbound", Inbound, security::internetTag, "*", {443}, AnyPart},
        {"AllowGatewayManagerInbound", Inbound, "GatewayManager", "*", {443}},
        {"AllowAzureLoadBalancerInbound", Inbound, security::loadBalancerTag, "*", {443}},
        {"AllowBastionHostCommunication", Inbound, vnet, vnet, {8080, 5701}},
        {"AllowSshRdpOutbound", Outbound, "*", vnet, {22, 3389}},
        {"AllowAzureCloudOutbound", Outbound, "*", "AzureCloud", {443}},
        {"AllowBastionCommunication", Outbound, vnet, vnet, {8080, 5701}},
        {"AllowHttpOutbound", Outbound, "*", security::internetTag, {80}, Optional},
    };
    return flows;
}

/// A flow that no rule of the group allows.
struct Gap
{
    const BastionFlow *flow = nullptr;
    bool isDenied = false;
    QString decider;                   ///< The rule that denies it.
    int aheadOf = highestPriority + 1; ///< A rule that allows it needs a lower priority.

    bool isFatal() const { return isDenied && flow->need != BastionFlow::Need::Optional; }
};

/// Whether the rule is there to allow the flow. One for another tag may match some of its addresses by
/// chance.
bool isMeantFor(const security::Entry &entry, const BastionFlow &flow)
{
    if (!entry.rule || entry.allows == false)
        return false;
    const bool isInbound = flow.direction == security::Direction::Inbound;
    const QString &wanted = isInbound ? flow.source : flow.destination;
    const QString &tag = (isInbound ? entry.traffic.source : entry.traffic.destination).tag;
    if (tag.isEmpty() || security::tagIncludes(wanted, tag))
        return true;
    if (flow.need == BastionFlow::Need::AnyPart)
        return !security::tagIncludes("GatewayManager", tag)
               && !security::tagIncludes(security::virtualNetworkTag, tag);
    return security::tagIncludes(security::internetTag, tag);
}

security::Traffic trafficOf(const BastionFlow &flow, int port, const Subnet &subnet,
                            const security::TagScope &scope)
{
    // Bastion hosts speak IPv4.
    security::Endpoint hosts = onlyIPv4(security::Endpoint::of(subnet.space()));
    if (hosts.possible.isEmpty())
        hosts = onlyIPv4(scope.virtualNetwork);
    const auto endpointOf = [&](const QString &tag) {
        return tag == "*" || flow.source == flow.destination ? hosts : onlyIPv4(scope.endpointOf(tag));
    };
    return {.protocols = security::Protocol::Tcp,
            .source = endpointOf(flow.source),
            .destination = endpointOf(flow.destination),
            .ports = {port, port}};
}

std::optional<Gap> gapIn(const security::Outcome &outcome, const BastionFlow &flow)
{
    const auto isMeant = [&](const security::Entry *entry) { return isMeantFor(*entry, flow); };
    if (std::ranges::any_of(outcome.deciders, isMeant))
        return std::nullopt;
    // No default rule lets clients in, so without a rule for them they are denied.
    Gap gap{&flow, outcome.verdict == security::Verdict::Denied || flow.need == BastionFlow::Need::AnyPart};
    if (!gap.isDenied && flow.need == BastionFlow::Need::Optional)
        return std::nullopt;
    for (const security::Entry *entry : outcome.deciders) {
        if (entry->allows != false)
            continue;
        gap.decider = entry->name;
        gap.aheadOf = std::min(gap.aheadOf, entry->priority.value_or(gap.aheadOf));
    }
    return gap;
}

QList<Gap> gapsOf(const Subnet &subnet, trace::Evaluators &evaluators)
{
    const security::TagScope scope = evaluators.scopes().of(subnet);
    QList<Gap> gaps;
    for (const BastionFlow &flow : bastionFlows()) {
        const security::Evaluator &evaluator = evaluators.rulesOf(subnet, flow.direction);
        std::optional<Gap> worst;
        for (const int port : flow.ports) {
            const std::optional<Gap> gap =
                gapIn(evaluator.evaluate(trafficOf(flow, port, subnet, scope)), flow);
            if (!gap)
                continue;
            const int aheadOf = std::min(gap->aheadOf, worst.value_or(*gap).aheadOf);
            if (!worst || !worst->isDenied)
                worst = gap;
            worst->aheadOf = aheadOf;
        }
        if (worst)
            gaps << *worst;
    }
    return gaps;
}

QStringList portTexts(const BastionFlow &flow)
{
    QStringList texts;
    for (const int port : flow.ports)
        texts << QString::number(port);
    return texts;
}

QString describe(const QList<Gap> &gaps)
{
    QStringList parts;
    for (const Gap &gap : gaps) {
        const BastionFlow &flow = *gap.flow;
        const QString ports = portTexts(flow).join('/');
        const QString traffic = flow.direction == security::Direction::Inbound
                                    ? Tr::tr("TCP %1 from %2").arg(ports, flow.source)
                                    : Tr::tr("TCP %1 to %2").arg(ports, flow.destination);
        parts << (gap.isDenied ? Tr::tr("%1 (denied by %2)").arg(traffic, gap.decider) : traffic);
    }
    return parts.join(", ");
}

Remedy closeGaps(const SecurityGroup &group, const QList<Gap> &gaps)
{
    // The rules would open other subnets of the group too.
    Remedy remedy(Tr::tr("Add the rules that Bastion needs"),
                  std::ranges::all_of(group.users, isBastionSubnet) ? Impact::Disruptive
                                                                    : Impact::NeedsChoice);
    Priorities inbound(group, security::Direction::Inbound);
    Priorities outbound(group, security::Direction::Outbound);
    for (const Gap &gap : gaps) {
        const BastionFlow &flow = *gap.flow;
        const bool isInbound = flow.direction == security::Direction::Inbound;
        Priorities &priorities = isInbound ? inbound : outbound;
        const std::optional<int> priority = priorities.from(lowestPriority);
        if (!priority || *priority >= gap.aheadOf)
            return {};
        priorities.take(*priority);
        const QStringList ports = portTexts(flow);
        remedy.create(
            newChild(group, kinds::securityRule(), flow.ruleName,
                     {{keys::priority, Value::integer(*priority)},
                      {keys::direction, isInbound ? Value("Inbound") : Value("Outbound")},
                      {keys::protocol, flow.ports.size() == 1 ? Value("Tcp") : Value("*")},
                      {keys::source, flow.source},
                      {keys::destination, flow.destination},
                      {keys::ports, ports.size() == 1 ? Value(ports.first()) : Value::textList(ports)}}));
    }
    return remedy;
}

/// Reports the subnet if its worst gap has that severity.
template<Severity severity>
void checkBastionTraffic(const Subnet &subnet, Report &report)
{
    if (!isBastionSubnet(&subnet) || !subnet.securityGroup || !subnet.securityGroup->isDesigned())
        return;
    const SecurityGroup &group = *subnet.securityGroup;
    const QList<Gap> gaps = gapsOf(subnet, report.tracer().evaluators());
    QList<Gap> fatal;
    std::ranges::copy_if(gaps, std::back_inserter(fatal), &Gap::isFatal);
    if (gaps.isEmpty() || fatal.isEmpty() == (severity == Severity::Error))
        return;
    const QString message =
        fatal.isEmpty()
            ? Tr::tr(
                  "Security group %1 has no rule of its own for traffic that Bastion needs, so Azure may refuse it: %2.")
                  .arg(group.name.text, describe(gaps))
            : Tr::tr("Security group %1 blocks traffic that Bastion needs, so Azure refuses it: %2.")
                  .arg(group.name.text, describe(fatal));
    report.add(severity, {subnet, keys::securityGroup}, message).offer(closeGaps(group, gaps));
}

bool holdsClusterMachines(const Subnet *subnet)
{
    return std::ranges::any_of(subnet->users, [subnet](const Element *user) {
        const auto *cluster = user->as<KubeadmCluster>();
        return cluster ? cluster->controlPlaneSubnet.target == subnet : subnetOfWorkers(*user) == subnet;
    });
}

void checkBastionReaches(const Bastion &bastion, const Subnet &subnet, Report &report)
{
    if (!holdsClusterMachines(&subnet))
        return;
    const security::Traffic ssh{security::Protocol::Tcp,
                                security::Endpoint::of(bastion.subnet->space()),
                                security::allPorts(),
                                security::Endpoint::of(subnet.space()),
                                {22, 22}};
    if (!trace::mayDeny(subnet, security::Direction::Inbound, ssh)
        && trace::arePlainlyJoined(*bastion.subnet, subnet))
        return;
    const trace::Question question{trace::End::of(bastion), trace::End::of(subnet), ssh.protocols, ssh.ports};
    trace::Tracer &tracer = report.tracer();
    const trace::Trace trace = tracer.trace(question);
    const trace::Hop &hop = trace.decidingHop();
    if (trace.verdict() != trace::Verdict::Blocked || hop.at == bastion.subnet->id
        || isReportedElsewhere(tracer.network(), hop))
        return;
    report
        .note({subnet}, Tr::tr("Bastion %1 cannot reach the machines in subnet %2 on TCP 22. %3")
                            .arg(bastion.name.text, subnet.name.text, hop.message))
        .search([&] { return Remedies{clearObstacle(tracer, question, trace, "allow-bastion")}; });
}

void checkBastionReachesMachines(const Bastion &bastion, Report &report)
{
    const Vnet *home = bastion.subnet ? bastion.subnet->vnet : nullptr;
    for (const Vnet *vnet : home ? home->peers() << home : QList<const Vnet *>()) {
        if (vnet != home && std::ranges::any_of(vnet->subnets, isBastionSubnet))
            continue;
        for (const Subnet *subnet : vnet->subnets)
            checkBastionReaches(bastion, *subnet, report);
    }
}

} // namespace

QList<Rule> bastionTrafficRules()
{
    return {
        {"bastion-nsg",
         Severity::Error,
         Tr::tr("The security group on AzureBastionSubnet denies traffic that Bastion needs."),
         {checkBastionTraffic<Severity::Error>}},
        {"bastion-nsg-implicit",
         Severity::Warning,
         Tr::tr("That traffic passes only through default rules, or port 80 to the internet is denied."),
         {checkBastionTraffic<Severity::Warning>}},
        {"bastion-target-blocked",
         Severity::Note,
         Tr::tr(
             "A rule or a route keeps a bastion from the machines of a cluster in its vnet or a peer, on TCP 22."),
         {checkBastionReachesMachines}},
    };
}

} // namespace netloom::rules
