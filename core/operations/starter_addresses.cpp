#include "core/operations/starter_addresses.h"

#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/model/edits.h"
#include "core/operations/drawing/gestures.h"
#include "core/operations/starter_vpcs.h"

#include <algorithm>

namespace netloom::operations::starting {
namespace {

/// The block of one subnet.
struct Lot
{
    const Subnet *subnet = nullptr;
    net::Prefix old;
    int length = 0;
    int tightestLength = 0;

    bool canShrink() const { return length < tightestLength; }
};

quint64 blockSize(int length)
{
    return net::Prefix({}, length).size();
}

net::Prefix ipv4Among(const QList<Range> &ranges)
{
    const QList<net::Prefix> prefixes = prefixesOf(ranges);
    return *std::ranges::find_if(prefixes, &net::Prefix::isIPv4);
}

/// No smaller than in the starter, and with a quarter to spare for load balancers and growth.
Lot lotFor(const Subnet &subnet)
{
    const net::Prefix old = ipv4Among(subnet.ranges);
    const std::optional<capacity::Demand> demand = capacity::demandOn(subnet);
    if (!demand)
        return {&subnet, old, old.length(), old.length()};
    const quint64 needed = demand->atPeak;
    return {&subnet, old, std::min(old.length(), capacity::lengthFor(needed + (needed / 4))),
            std::min(drawing::smallestNodeSubnetLength, capacity::lengthFor(needed))};
}

/// Of the smallest range that holds all the lots.
int lengthHolding(const QList<Lot> &lots, int Lot::*length)
{
    quint64 addresses = 0;
    for (const Lot &lot : lots)
        addresses += blockSize(lot.*length);
    int holding = planning::smallestSubnetLength;
    while (blockSize(holding) < addresses)
        --holding;
    return holding;
}

/// The largest give up their spare room first. They also end up first, so that the blocks leave no gaps.
void squeezeInto(QList<Lot> &lots, const net::Prefix &range)
{
    std::ranges::stable_sort(lots, {}, &Lot::length);
    while (lengthHolding(lots, &Lot::length) < range.length()) {
        ++std::ranges::find_if(lots, &Lot::canShrink)->length;
        std::ranges::stable_sort(lots, {}, &Lot::length);
    }
}

void replaceRange(Design &design, ResourceId id, const QString &key, const net::Prefix &from,
                  const net::Prefix &to)
{
    const auto replace = [&](const Value &item) {
        return item.text() == from.toString() ? Value(to.toString()) : item;
    };
    if (const Value value = design[id].value(key); value.isSet())
        design.set(id, key, value.transformed(replace));
}

/// An address keeps its distance from the nearer end of its block.
net::Address movedAddress(net::Address address, const net::Prefix &from, const net::Prefix &to)
{
    const net::Uint128 afterFirst = address.bits - from.first().bits;
    const net::Uint128 beforeLast = from.last().bits - address.bits;
    return afterFirst < beforeLast ? to.first() + afterFirst : to.last() - beforeLast;
}

void moveLot(Design &design, const Network &network, const Lot &lot, const net::Prefix &to)
{
    replaceRange(design, lot.subnet->id, keys::addresses, lot.old, to);
    for (const Mention &mention : mentionsOf(network, *lot.subnet->vnet, lot.old)) {
        const QString moved = mention.prefix == lot.old
                                  ? to.toString()
                                  : movedAddress(mention.prefix.first(), lot.old, to).toString();
        design = edits::setItem(mention.element->id, mention.key, mention.text.index, moved)(design);
    }
}

QList<Lot> lotsOf(const Vnet &vnet)
{
    QList<Lot> lots;
    for (const Subnet *subnet : vnet.subnets)
        lots << lotFor(*subnet);
    return lots;
}

void placeVnet(Design &design, const Network &network, const Vnet &vnet, const net::Prefix &range)
{
    QList<Lot> lots = lotsOf(vnet);
    squeezeInto(lots, range);
    replaceRange(design, vnet.id, keys::addresses, ipv4Among(vnet.ranges), range);
    net::Address next = range.first();
    for (const Lot &lot : std::as_const(lots)) {
        moveLot(design, network, lot, {next, lot.length});
        next = next + blockSize(lot.length);
    }
}

/// Its own if that is large enough and clear, or else a free one.
std::optional<net::Prefix> clusterBlock(const Network &network, const net::Prefix &own, int length,
                                        net::PrefixSet taken)
{
    for (const AddressSpace *space : network.all<AddressSpace>())
        taken = taken | space->space();
    if (own.length() <= length && !taken.overlaps(own))
        return own;
    if (const auto block = planning::nextClusterRange(network, taken, net::Family::IPv4, length))
        return block;
    const net::PrefixSet sharedSpace{net::Prefix::literal(u"100.64.0.0/10")};
    return (sharedSpace - taken).firstBlock(net::Family::IPv4, length);
}

Result<Design> withClusterRangesPlaced(const Network &network)
{
    const Element &cluster = clusterOf(network);
    const auto *aks = cluster.as<AksCluster>();
    const auto firstOf = [&](const QString &key) {
        return net::Prefix::literal(cluster.texts(key).first().text);
    };
    const net::Prefix oldServices = aks ? ipv4Among(aks->serviceRanges()) : firstOf(keys::serviceRanges);
    const net::Prefix oldPods = aks ? ipv4Among(aks->podRanges()) : firstOf(keys::podRanges);

    // An upgrade adds a machine to the control plane and to each group.
    const quint64 nodes = aks ? capacity::nodesOf(*aks).withSurge()
                              : peakNodesOf(cluster) + 1 + quint64(cluster.children.size());
    int podLength = oldPods.length();
    while (capacity::nodeBlocksIn({{}, podLength}) < nodes)
        --podLength;

    const auto services = clusterBlock(network, oldServices, oldServices.length(), {oldPods});
    const auto pods = services ? clusterBlock(network, oldPods, podLength, {*services}) : std::nullopt;
    if (!pods)
        return Error::refused(Tr::tr("The design leaves no private ranges free for services and pods."));

    Design design = network.design();
    for (const QString &key : {keys::serviceRange, keys::serviceRanges})
        replaceRange(design, cluster.id, key, oldServices, *services);
    for (const QString &key : {keys::podRange, keys::podRanges})
        replaceRange(design, cluster.id, key, oldPods, *pods);
    if (aks)
        design.set(cluster.id, keys::dnsServiceIp, planning::dnsAddressIn(*services).toString());
    return design;
}

} // namespace

const AddressSpace &spaceOf(const Network &network)
{
    const QList<const AddressSpace *> spaces = network.all<AddressSpace>();
    return **std::ranges::find_if(spaces, &AddressSpace::isDesigned);
}

const Element &clusterOf(const Network &network)
{
    return **std::ranges::find_if(network.elements(), [](const Element *element) {
        return element->kind->role == Kind::Role::Cluster;
    });
}

quint64 peakNodesOf(const Element &cluster)
{
    if (const auto *aks = cluster.as<AksCluster>())
        return capacity::nodesOf(*aks).peak;
    int machines = cluster.values[keys::controlPlaneCount].toInt().value_or(0);
    for (const Element *group : cluster.children)
        machines += group->values[keys::count].toInt().value_or(0);
    return quint64(machines);
}

Error refusalOfSmallRange(const Element &cluster, const net::Prefix &range, int neededLength)
{
    return Error::refused(Tr::tr("%1 is too small for %n node(s). Take a /%2 or larger, such as %3.", nullptr,
                                 int(peakNodesOf(cluster)))
                              .arg(range.toString(), QString::number(neededLength),
                                   net::Prefix(range.first(), neededLength).toString()));
}

Result<Design> layOutAddresses(const Network &network, std::optional<net::Prefix> range)
{
    if (clusterOf(network).as<AwsCluster>()) {
        const Result<Design> design = layOutVpcs(network, range);
        return design ? withClusterRangesPlaced(resolve(*design)) : design;
    }
    const Vnet &vnet = *spaceOf(network).as<Vnet>();
    const QList<Lot> lots = lotsOf(vnet);
    if (!range) {
        const net::Prefix own = ipv4Among(vnet.ranges);
        range = net::Prefix(own.first(), std::min(own.length(), lengthHolding(lots, &Lot::length)));
    }
    if (const int needed = lengthHolding(lots, &Lot::tightestLength); range->length() > needed)
        return refusalOfSmallRange(clusterOf(network), *range, needed);

    Design design = network.design();
    placeVnet(design, network, vnet, *range);
    for (const Vnet *hub : vnet.peers()) {
        if (!hub->space().overlaps(*range))
            continue;
        if (const auto aside = planning::nextVnetRange(resolve(design), ipv4Among(hub->ranges).length()))
            placeVnet(design, network, *hub, *aside);
    }
    return withClusterRangesPlaced(resolve(design));
}

} // namespace netloom::operations::starting
