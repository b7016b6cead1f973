// Drawing the ways out of a VPC: its gateways, and the routes to those and to its peers.

#include "core/analysis/address_spaces.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/aws.h"

#include <algorithm>

namespace netloom::operations::drawing::vpcs {
namespace {

bool isPublicSubnet(const AwsSubnet *subnet)
{
    return subnet->isPublic.value == true;
}

/// The design's first cluster will take its first VPC, and CAPA then adds the gateways.
bool isLeftToCapa(const Network &network, const Vpc &vpc)
{
    return vpc.isManaged()
           || (vpc.isDesigned() && network.all<AwsCluster>().isEmpty() && network.all<Vpc>().first() == &vpc);
}

const InternetGateway *internetGatewayOf(const Vpc &vpc)
{
    const auto found = std::ranges::find(vpc.internetGateways, false, &InternetGateway::isEgressOnly);
    return found == vpc.internetGateways.end() ? nullptr : *found;
}

/// The one in its zone, or else any.
const AwsSubnet *publicSubnetFor(const AwsSubnet &subnet)
{
    QList<const AwsSubnet *> candidates = subnet.vpc->subnets;
    candidates.removeIf([](const AwsSubnet *other) { return !isPublicSubnet(other) || other->isAtEdge; });
    std::ranges::stable_partition(
        candidates, [&](const AwsSubnet *other) { return other->zone.text == subnet.zone.text; });
    return candidates.value(0);
}

/// Edits the draft by way of its network as it now stands, which has the tables that CAPA implies.
class VpcRouter
{
public:
    explicit VpcRouter(Draft &draft)
        : m_draft(draft)
        , m_network(draft.resolved())
    {
        draft.design() = m_network.design();
    }

    const Network &network() const { return m_network; }

    /// Adds the table and the gateway that this takes.
    void leadToInternet(const AwsSubnet &subnet)
    {
        const AwsSubnet *host = isPublicSubnet(&subnet) ? nullptr : publicSubnetFor(subnet);
        const ResourceId table = tableOf(subnet);
        if (!table || hasRoute(table, spaces::allIPv4().toString()))
            return;
        if (isPublicSubnet(&subnet))
            addRoute(table, "default", spaces::allIPv4().toString(), keys::internetGateway,
                     internetGatewayIn(*subnet.vpc));
        else if (host)
            addRoute(table, "default", spaces::allIPv4().toString(), keys::natGateway, natGatewayIn(*host));
    }

    void leadToPeer(const AwsSubnet &subnet, const VpcPeering &peering)
    {
        const Vpc *peer = peering.across(subnet.vpc);
        for (const Range &block : peer && !peer->isOpaque() ? peer->ranges : QList<Range>()) {
            const Value typed = peer->resource->value(keys::addresses).items().value(block.index);
            if (const ResourceId table = tableOf(subnet); table && !hasRoute(table, typed.text()))
                addRoute(table, "to-" + peer->resource->name(), typed, keys::peering, peering.id);
        }
    }

private:
    /// Null if it is someone else's, and not drawn.
    ResourceId tableOf(const AwsSubnet &subnet)
    {
        if (const AwsRouteTable *table = subnet.effectiveRouteTable();
            table && !(table->isMain && isPublicSubnet(&subnet) && subnet.isDesigned()))
            return table->isOpaque() ? ResourceId() : table->id;
        if (!subnet.isDesigned() || subnet.routeTable.isGiven)
            return {};
        if (!m_made.contains(subnet.id)) {
            m_made.insert(subnet.id, m_draft.addUnique(subnet.vpc->id, kinds::awsRouteTable(),
                                                       nameAfter(subnet, "routes")));
            m_draft.design().set(subnet.id, keys::routeTable, m_made.value(subnet.id));
        }
        return m_made.value(subnet.id);
    }

    ResourceId internetGatewayIn(const Vpc &vpc)
    {
        if (const InternetGateway *present = internetGatewayOf(vpc))
            return present->id;
        if (!m_internet)
            m_internet = m_draft.addUnique(vpc.id, kinds::internetGateway(), nameAfter(vpc, "igw"));
        return m_internet;
    }

    ResourceId natGatewayIn(const AwsSubnet &host)
    {
        // One is dear, so a VPC that has any gets no second unasked.
        const QList<const AwsNatGateway *> present =
            host.usersOfType<AwsNatGateway>() + host.vpc->natGateways;
        if (!present.isEmpty())
            return present.first()->id;
        if (!m_nat) {
            m_nat = m_draft.addUnique(host.vpc->id, kinds::awsNatGateway(), nameAfter(*host.vpc, "nat"),
                                      {{keys::subnet, host.id}});
            leadToInternet(host);
        }
        return m_nat;
    }

    bool hasRoute(ResourceId table, const QString &destination) const
    {
        const Design &design = m_draft.design();
        return std::ranges::any_of(design.children(table), [&](ResourceId route) {
            return design[route].value(keys::to).text() == destination;
        });
    }

    void addRoute(ResourceId table, const QString &name, const Value &destination, const QString &key,
                  ResourceId target)
    {
        Design &design = m_draft.design();
        design.add(kinds::awsRoute(), table,
                   {{keys::name, unusedName(design, kinds::awsRoute(), table, name)},
                    {keys::to, destination},
                    {key, target}});
    }

    Draft &m_draft;
    Network m_network;
    QHash<ResourceId, ResourceId> m_made; ///< The new table of each subnet.
    ResourceId m_internet;
    ResourceId m_nat;
};

/// Those of the VPC's public or private subnets that have no default route yet get one.
void leadSubnetsToInternet(Draft &draft, ResourceId vpc, bool arePublic)
{
    VpcRouter router(draft);
    for (const AwsSubnet *subnet : router.network().findAs<Vpc>(vpc)->subnets) {
        if (isPublicSubnet(subnet) == arePublic)
            router.leadToInternet(*subnet);
    }
}

Status checkTakesNatGateway(const AwsSubnet &subnet)
{
    if (!isPublicSubnet(&subnet))
        return Error::refused(
            Tr::tr("“%1” is private, and a NAT gateway stands in a public subnet.").arg(subnet.name.text));
    if (const AwsNatGateway *present = subnet.usersOfType<AwsNatGateway>().value(0)) {
        return Error::refused((present->isImplied() ? Tr::tr("CAPA already gives “%1” one, “%2”.")
                                                    : Tr::tr("“%1” already has “%2”."))
                                  .arg(subnet.name.text, present->name.text));
    }
    return {};
}

} // namespace

void routeSubnet(Draft &draft, ResourceId id)
{
    VpcRouter router(draft);
    const AwsSubnet &subnet = *router.network().findAs<AwsSubnet>(id);
    // Someone else's VPC has its own way out.
    if (subnet.vpc->isDesigned() && !isLeftToCapa(router.network(), *subnet.vpc)) {
        for (const AwsSubnet *sibling : subnet.vpc->subnets) {
            if (sibling == &subnet || (isPublicSubnet(&subnet) && !isPublicSubnet(sibling)))
                router.leadToInternet(*sibling);
        }
    }
    for (const VpcPeering *peering :
         isPublicSubnet(&subnet) ? QList<const VpcPeering *>() : subnet.vpc->peerings())
        router.leadToPeer(subnet, *peering);
}

void routeOverPeering(Draft &draft, ResourceId id)
{
    VpcRouter router(draft);
    const VpcPeering &peering = *router.network().findAs<VpcPeering>(id);
    for (const Vpc *vpc : {peering.vpc, peering.remote.target}) {
        for (const AwsSubnet *subnet : vpc->subnets) {
            if (!isPublicSubnet(subnet) || planning::loadOn(*subnet).machines > 0)
                router.leadToPeer(*subnet, peering);
        }
    }
}

Result<Addition> addInternetGateway(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    if (!vpc || vpc->isOpaque())
        return Error::refused(Tr::tr("An internet gateway goes in a VPC that is drawn."));
    if (const InternetGateway *present = internetGatewayOf(*vpc)) {
        return Error::refused((present->isImplied() ? Tr::tr("CAPA already gives “%1” one, “%2”.")
                                                    : Tr::tr("“%1” already has “%2”."))
                                  .arg(vpc->name.text, present->name.text));
    }
    const ResourceId id = draft.addUnique(vpc->id, kinds::internetGateway(), nameAfter(*vpc, "igw"));
    leadSubnetsToInternet(draft, vpc->id, true);
    return draft.finish(Tr::tr("Add internet gateway to “%1”").arg(vpc->name.text), id);
}

Result<Addition> addNatGateway(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    const AwsSubnet *target = around<AwsSubnet>(draft.target());
    if (!vpc || vpc->isOpaque() || (target && !target->vpc))
        return Error::refused(Tr::tr("A NAT gateway goes in a public subnet of a VPC that is drawn."));
    QList<const AwsSubnet *> hosts = vpc->subnets;
    hosts.removeIf([](const AwsSubnet *subnet) { return !isPublicSubnet(subnet); });
    if (hosts.isEmpty())
        return Error::refused(
            Tr::tr("“%1” has no public subnet for a NAT gateway to stand in.").arg(vpc->name.text));
    std::ranges::stable_partition(
        hosts, [](const AwsSubnet *subnet) { return bool(checkTakesNatGateway(*subnet)); });
    // Dropped on a private subnet, it is meant to serve that.
    const AwsSubnet *host = target && !isPublicSubnet(target) ? publicSubnetFor(*target) : target;
    host = host ? host : hosts.first();
    if (const Status takes = checkTakesNatGateway(*host); !takes)
        return takes.error();

    const ResourceId id =
        draft.addUnique(vpc->id, kinds::awsNatGateway(), nameAfter(*host, "nat"), {{keys::subnet, host->id}});
    for (const AwsSubnet *subnet : vpc->subnets) {
        const AwsRouteTable *table = subnet->routeTable.target;
        const bool isServed = table && table->users.size() == 1 && subnet->zone.text == host->zone.text;
        for (const AwsRoute *route : isServed ? table->routes : QList<const AwsRoute *>()) {
            if (route->natGateway && route->isDesigned() && !route->isImplied())
                draft.design().set(route->id, keys::natGateway, id);
        }
    }
    for (const bool arePublic : {true, false})
        leadSubnetsToInternet(draft, vpc->id, arePublic);
    return draft.finish(Tr::tr("Add NAT gateway to “%1”").arg(host->name.text), id);
}

Result<Addition> moveNatGateway(Draft &draft, const AwsNatGateway &gateway, const AwsSubnet &subnet)
{
    if (gateway.subnet.target == &subnet)
        return Error::refused(Tr::tr("“%1” is already in “%2”.").arg(gateway.name.text, subnet.name.text));
    if (gateway.isImplied())
        return Error::refused(Tr::tr("CAPA puts a NAT gateway in each zone by default, so “%1” cannot move.")
                                  .arg(gateway.name.text));
    if (gateway.vpc != subnet.vpc)
        return Error::refused(Tr::tr("“%1” serves only its own VPC, and “%2” is in another.")
                                  .arg(gateway.name.text, subnet.name.text));
    for (const Status &status : {checkIsOurs(gateway), checkTakesNatGateway(subnet)}) {
        if (!status)
            return status.error();
    }
    draft.design().set(gateway.id, keys::subnet, subnet.id);
    return draft.finishIfSound(Tr::tr("Move “%1” to “%2”").arg(gateway.name.text, subnet.name.text),
                               gateway.id);
}

} // namespace netloom::operations::drawing::vpcs
