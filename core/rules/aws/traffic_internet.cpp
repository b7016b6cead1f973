// What the machines of an AWS cluster need by way of the internet.

#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/remote_workers.h"
#include "core/rules/aws/traffic_parties.h"
#include "core/trace/aws/journey.h"
#include "core/trace/aws/routes.h"
#include "core/trace/streams.h"

#include <algorithm>

namespace netloom::rules::awsTraffic {
namespace {

using trace::AwsSpot;
using trace::Hop;
using trace::Verdict;

constexpr int httpsPort = 443;

bool hasPublicApi(const AwsCluster &cluster)
{
    return !cluster.isEks && cluster.apiServer.is(u"internet-facing") && cluster.apiServerPort.value
           && !cluster.loadBalancerType.is(u"disabled");
}

/// What decides the best of the ways out. Empty if one is open.
std::optional<Hop> obstacleToInternet(const AwsSpot &from, int port)
{
    const AwsSpot outside = trace::somePublicAddress(from);
    trace::Streams streams;
    for (const trace::Stream &start :
         trace::startingStreamsByFamily({.ports = {port, port}}, from.addresses, outside.addresses, true))
        streams << trace::journeyInAws(start, from, outside);
    if (streams.isEmpty())
        return std::nullopt;
    const auto best = std::ranges::min_element(std::as_const(streams), {}, &trace::Stream::verdict);
    if (best->verdict() == Verdict::Reachable)
        return std::nullopt;
    return *std::ranges::find(best->hops, best->verdict(), &Hop::verdict);
}

const AwsRoute *defaultRouteOf(const AwsSubnet &subnet)
{
    const QList<trace::AwsRouteEntry> entries = trace::effectiveRoutesOf(subnet);
    const auto found = std::ranges::find(entries, spaces::allIPv4(), &trace::AwsRouteEntry::prefix);
    return found == entries.end() ? nullptr : found->route;
}

bool leadsToInternetGateway(const AwsSubnet *subnet)
{
    const AwsRoute *route = subnet ? defaultRouteOf(*subnet) : nullptr;
    return route && route->internetGateway && !route->internetGateway->isEgressOnly;
}

/// With a public subnet and an internet gateway, where the VPC has none. Empty if there is no room for that.
Remedy::Creation newNatGatewayFor(const AwsSubnet &user)
{
    constexpr int natSubnetLength = 28;
    const Vpc &vpc = *user.vpc;
    if (const auto open = std::ranges::find_if(vpc.subnets,
                                               [&](const AwsSubnet *subnet) {
                                                   return subnet->effectiveRouteTable()
                                                              != user.effectiveRouteTable()
                                                          && leadsToInternetGateway(subnet);
                                               });
        open != vpc.subnets.end())
        return newChild(vpc, kinds::awsNatGateway(), "egress", {{keys::subnet, (*open)->id}});

    net::PrefixSet unused = vpc.space();
    for (const AwsSubnet *subnet : vpc.subnets)
        unused = unused - subnet->space();
    const std::optional<net::Prefix> range = unused.firstBlock(net::Family::IPv4, natSubnetLength);
    if (!range)
        return {};
    const auto drawn = std::ranges::find(vpc.internetGateways, false, &InternetGateway::isEgressOnly);
    return [home = vpc.id, range, zone = typedValue(user, keys::zone),
            known = drawn == vpc.internetGateways.end() ? ResourceId() : (*drawn)->id](Design &design) {
        const ResourceId gateway =
            known ? known : addNamed(design, kinds::internetGateway(), home, "internet");
        const ResourceId table = addNamed(design, kinds::awsRouteTable(), home, "public");
        addNamed(design, kinds::awsRoute(), table, "default",
                 {{keys::to, "0.0.0.0/0"}, {keys::internetGateway, gateway}});
        const ResourceId subnet = addNamed(design, kinds::awsSubnet(), home, "public",
                                           {{keys::addresses, Value::textList({range->toString()})},
                                            {keys::isPublic, Value::boolean(true)},
                                            {keys::routeTable, table}});
        design.set(subnet, keys::zone, zone);
        return addNamed(design, kinds::awsNatGateway(), home, "egress", {{keys::subnet, subnet}});
    };
}

Remedy routeThroughNat(const AwsSubnet &subnet)
{
    const Vpc &vpc = *subnet.vpc;
    const AwsRoute *present = defaultRouteOf(subnet);
    if (vpc.isManaged() && present)
        return Remedy(Tr::tr("Leave the default route to CAPA"), Impact::NeedsChoice)
            .edit(*present, edits::remove({present->id}))
            .onlyIf(!present->isImplied());
    const auto working = std::ranges::find_if(vpc.natGateways, [&](const AwsNatGateway *gateway) {
        return leadsToInternetGateway(gateway->subnet.target)
               && gateway->subnet->effectiveRouteTable() != subnet.effectiveRouteTable();
    });
    const bool hasOne = working != vpc.natGateways.end();
    const Remedy::Creation gateway =
        hasOne ? [id = (*working)->id](Design &) { return id; } : newNatGatewayFor(subnet);
    const AwsRouteTable *table = subnet.effectiveRouteTable();
    return Remedy(hasOne ? Tr::tr("Route through NAT gateway %1").arg((*working)->name.text)
                         : Tr::tr("Add a NAT gateway to %1").arg(vpc.name.text),
                  Impact::NeedsChoice)
        .onlyIf(gateway && !leadsToInternetGateway(&subnet))
        .edit(vpc, [gateway, home = vpc.id, known = table ? table->id : ResourceId(),
                    wrong = present ? present->id : ResourceId()](Design design) {
            const ResourceId target = gateway(design);
            if (wrong)
                design.remove(wrong);
            const ResourceId routes =
                known ? known
                      : addNamed(design, kinds::awsRouteTable(), home, design[home].name() + "-main",
                                 {{keys::isMain, Value::boolean(true)}});
            addNamed(design, kinds::awsRoute(), routes, "default",
                     {{keys::to, "0.0.0.0/0"}, {keys::natGateway, target}});
            return design;
        });
}

Remedy letOut(const AwsSecurityGroup &group, const QList<int> &ports)
{
    Remedy remedy(Tr::tr("Allow it in security group %1").arg(group.name.text), Impact::NeedsChoice);
    for (const int port : ports) {
        remedy.create(newChild(group, kinds::awsSecurityRule(),
                               port == httpsPort ? QString("https") : QString("api"),
                               {{keys::protocol, "tcp"},
                                {keys::fromPort, Value::integer(port)},
                                {keys::addresses, Value::textList({"0.0.0.0/0"})},
                                {keys::direction, "Outbound"}}));
    }
    return remedy;
}

void reportNoEgress(const AwsSpot &spot, const Hop &obstacle, const QList<int> &ports, Report &report)
{
    const AwsCluster &cluster = *spot.cluster();
    const Place place{*spot.element, keys::subnet};
    if (obstacle.verdict == Verdict::Unknown) {
        report.note(
            place,
            Tr::tr(
                "Machine group %1 can start only if subnet %2 gives its machines public IPs, as it has no NAT gateway.")
                .arg(spot.element->name.text, spot.subnet->name.text));
        return;
    }
    const QString sentence =
        hasPublicApi(cluster)
            ? Tr::tr(
                  "Machine group %1 cannot reach the internet, where the API server, images and AWS's APIs are. %2")
            : Tr::tr(
                  "Machine group %1 cannot reach the internet, so it needs VPC endpoints for images and AWS's APIs. %2");
    const auto *group = report.network().findAs<AwsSecurityGroup>(obstacle.decider);
    report
        .add(hasPublicApi(cluster) ? Severity::Error : Severity::Warning, place,
             sentence.arg(spot.element->name.text, obstacle.message))
        .search([&] { return Remedies{group ? letOut(*group, ports) : routeThroughNat(*spot.subnet)}; });
}

bool isWorthReporting(const AwsSpot &spot, const Hop &obstacle, const Network &network)
{
    if (obstacle.verdict == Verdict::Unknown)
        return network.findAs<InternetGateway>(obstacle.decider) && !spot.vpc()->isManaged();
    if (hasFindingOfItsOwn(network, obstacle))
        return false;
    // A zone without a public subnet, for CAPA's NAT gateway, has a finding of its own.
    return obstacle.stage != Hop::Stage::Route || !spot.vpc()->isManaged() || defaultRouteOf(*spot.subnet);
}

bool leavesRoomForVariable(const AwsSecurityGroup &group)
{
    return std::ranges::any_of(group.rules, [](const AwsSecurityRule *rule) {
        return std::ranges::any_of(rule->addresses, &Text::isSymbolic);
    });
}

} // namespace

void checkEgress(const AwsCluster &cluster, Report &report)
{
    QList<int> ports{httpsPort};
    if (hasPublicApi(cluster) && cluster.apiServerPort.value != httpsPort)
        ports << *cluster.apiServerPort.value;
    QSet<ResourceId> causes;
    for (const Party &party : partiesOf(cluster)) {
        for (AwsSpot spot : party.machines ? party.spots : QList<AwsSpot>()) {
            // The routes are wrong or right whatever group replaces it.
            if (std::exchange(spot.strayGroup, nullptr))
                spot.groups = {cluster.groupFor(aws::GroupRole::Node)};
            spot.groups.removeAll(nullptr);
            QList<int> closed = ports;
            closed.removeIf([&](int port) { return !obstacleToInternet(spot, port); });
            const std::optional<Hop> obstacle =
                closed.isEmpty() ? std::nullopt : obstacleToInternet(spot, closed.first());
            if (!obstacle || !isWorthReporting(spot, *obstacle, report.network()))
                continue;
            if (const ResourceId cause = obstacle->decider ? obstacle->decider : spot.vpc()->id;
                !causes.contains(cause)) {
                causes << cause;
                reportNoEgress(spot, *obstacle, closed, report);
            }
        }
    }
}

void checkPublicApi(const AwsCluster &cluster, Report &report)
{
    const AwsSecurityGroup *group = cluster.groupFor(aws::GroupRole::ApiServerLb);
    if (!hasPublicApi(cluster) || !group || !group->isDesigned() || isAsCapaMakesIt(*group)
        || leavesRoomForVariable(*group))
        return;
    const int port = *cluster.apiServerPort.value;
    QSet<const Vpc *> reported;
    for (const Party &party : partiesOf(cluster)) {
        if (!party.machines || reported.contains(party.placement.vpc))
            continue;
        const trace::Trace trace =
            report.tracer().trace({trace::End::of(*party.machines),
                                   trace::End::of(cluster, trace::End::Type::ApiServer),
                                   trace::Protocol::Tcp,
                                   {port, port}});
        // Where only some public addresses are admitted, the refusal is among the hops, but as a doubt.
        const auto isRefusal = [&](const Hop &hop) {
            return hop.stage == Hop::Stage::InboundFilter && hop.decider == group->id && hop.at == cluster.id;
        };
        if (std::ranges::none_of(trace.branches, [&](const trace::Branch &branch) {
                return std::ranges::any_of(branch.hops, isRefusal);
            }))
            continue;
        reported << party.placement.vpc;
        const bool isSure = trace.verdict() == Verdict::Blocked;
        const QString sentence =
            isSure
                ? Tr::tr(
                      "Machine group %1 cannot reach the API server: security group %2 does not admit the public addresses of VPC %3.")
                : Tr::tr(
                      "Machine group %1 reaches the API server only if the ranges in security group %2 hold the public addresses of VPC %3.");
        report
            .add(isSure ? Severity::Error : Severity::Warning, {*party.machines, keys::subnet},
                 sentence.arg(party.machines->name.text, group->name.text, party.placement.vpc->name.text))
            .offer(party.isRemote() ? remote::admitNodes(*party.machines) : Remedy());
    }
}

} // namespace netloom::rules::awsTraffic
