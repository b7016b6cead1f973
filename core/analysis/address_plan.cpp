#include "core/analysis/address_plan.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/capacity.h"
#include "core/analysis/cluster_ranges.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/analysis/vpc_planning.h"

#include <algorithm>

namespace netloom::planning {
namespace {

PlanRow planRow(PlanRow::Type type, const Element *element, const AddressSpace *vnet, const Range &range)
{
    PlanRow row{.type = type, .element = element, .vnet = vnet, .range = range};
    if (range.value && range.value->isIPv4())
        row.size = range.value->size();
    return row;
}

void setUse(PlanRow &row, quint64 used)
{
    row.used = used;
    row.free = row.capacity() - std::min(used, row.capacity());
}

/// Empty if nothing draws on the subnet.
std::optional<capacity::Demand> demandOnSegment(const Segment &segment)
{
    if (const auto *subnet = segment.as<Subnet>())
        return capacity::demandOn(*subnet);
    const quint64 load = loadOn(*segment.as<AwsSubnet>()).total();
    return load > 0 ? std::optional(capacity::Demand{.now = load, .atPeak = load}) : std::nullopt;
}

/// The demand fills the subnet's IPv4 ranges in order, and the last takes what is left over.
QList<PlanRow> rowsOfSubnet(const Segment &subnet)
{
    const std::optional<capacity::Demand> demand = demandOnSegment(subnet);
    const auto appliances = quint64(Element::only<Appliance>(subnet.children).size());
    quint64 now = appliances + (demand ? demand->now : 0);
    quint64 peak = appliances + (demand ? demand->atPeak : 0);
    auto rangesLeft = std::ranges::count_if(prefixesOf(subnet.ranges), &net::Prefix::isIPv4);

    QList<PlanRow> rows;
    for (const Range &range : subnet.ranges) {
        PlanRow row = planRow(PlanRow::Type::Subnet, &subnet, subnet.addressSpace(), range);
        if (row.size) {
            const bool isLast = --rangesLeft == 0;
            const auto take = [&](quint64 &left) {
                const quint64 taken = isLast ? left : std::min(left, row.capacity());
                left -= taken;
                return taken;
            };
            setUse(row, take(now));
            if (demand)
                row.needed = take(peak);
        }
        rows << row;
    }
    return rows;
}

void addGapsAndTotals(PlanRow &row, const net::PrefixSet &unallocated)
{
    const net::PrefixSet gaps = net::PrefixSet{*row.range.value} & unallocated;
    if (row.size) {
        setUse(row, *row.size - gaps.ipv4Count());
        row.needed = row.used;
    }
    for (const PlanRow &part : row.parts) {
        if (row.needed && part.isShort())
            *row.needed += net::Prefix({}, capacity::lengthFor(*part.needed)).size() - *part.size;
    }
    for (const net::Prefix &gap : gaps.prefixes()) {
        PlanRow part = planRow(PlanRow::Type::Gap, nullptr, row.vnet, Range{{gap.toString()}, gap});
        part.free = part.size;
        // The rest of an IPv6 range takes a row for each bit, and is never short.
        if (gap.isIPv4())
            row.parts.push_back(part);
    }
}

QList<PlanRow> rowsOfVnet(const AddressSpace &vnet)
{
    QList<PlanRow> rows;
    for (const Range &range : vnet.ranges)
        rows << planRow(PlanRow::Type::Vnet, &vnet, &vnet, range);
    if (rows.isEmpty())
        rows << planRow(PlanRow::Type::Vnet, &vnet, &vnet, {});
    for (const Segment *subnet : vnet.segments()) {
        for (const PlanRow &part : rowsOfSubnet(*subnet)) {
            const auto holder = std::ranges::find_if(rows, [&](const PlanRow &row) {
                return row.range.value && part.range.value && row.range.value->overlaps(*part.range.value);
            });
            (holder == rows.end() ? rows.first() : *holder).parts.push_back(part);
        }
    }

    // A subnet whose range is not known could lie in any gap.
    const bool areGapsKnown = std::ranges::all_of(
        vnet.segments(), [](const Segment *subnet) { return areAllKnown(subnet->ranges); });
    const net::PrefixSet unallocated = unallocatedSpace(vnet);
    for (PlanRow &row : rows) {
        if (row.range.value && areGapsKnown && !vnet.isOpaque())
            addGapsAndTotals(row, unallocated);
        std::ranges::stable_sort(row.parts, {}, [](const PlanRow &part) { return part.range.value; });
    }
    return rows;
}

QList<PlanRow> rowsOfCluster(const AksCluster &cluster)
{
    const Vnet *vnet = cluster.vnets().value(0);
    const capacity::Nodes nodes = capacity::nodesOf(cluster);
    const quint64 block = net::Prefix({}, capacity::nodeBlockLength).size();
    QList<PlanRow> rows;
    for (const Range &range : cluster.podRanges()) {
        PlanRow row = planRow(PlanRow::Type::Pods, &cluster, vnet, range);
        if (row.size && capacity::usesPodRange(capacity::modeOf(cluster))) {
            setUse(row, nodes.now * block);
            row.needed = std::max(nodes.now, nodes.withSurge()) * block;
        }
        rows << row;
    }
    for (const Range &range : cluster.serviceRanges())
        rows << planRow(PlanRow::Type::Services, &cluster, vnet, range);
    // Defaults say nothing of someone else's cluster.
    rows.removeIf([&](const PlanRow &row) {
        return row.range.isEmpty() || (row.range.isDefault && !cluster.isDesigned());
    });
    return rows;
}

QList<PlanRow> rowsOfCluster(const KubeadmCluster &cluster)
{
    QList<PlanRow> rows;
    for (const Range &range : cluster.podRanges)
        rows << planRow(PlanRow::Type::Pods, &cluster, cluster.vnet.target, range);
    for (const Range &range : kubeadm::serviceRangesOf(cluster)) {
        if (!range.isDefault || (cluster.isDesigned() && !cluster.isPartial()))
            rows << planRow(PlanRow::Type::Services, &cluster, cluster.vnet.target, range);
    }
    return rows;
}

QList<PlanRow> rowsOfCluster(const AwsCluster &cluster)
{
    QList<PlanRow> rows;
    for (const Range &range : cluster.podRanges)
        rows << planRow(PlanRow::Type::Pods, &cluster, cluster.vpc.target, range);
    for (const Range &range : serviceRangesOf(cluster))
        rows << planRow(PlanRow::Type::Services, &cluster, cluster.vpc.target, range);
    return rows;
}

} // namespace

quint64 PlanRow::capacity() const
{
    return type == Type::Subnet && size ? usableAddresses(*range.value) : size.value_or(0);
}

QList<PlanRow> addressPlan(const Network &network)
{
    QList<PlanRow> rows;
    for (const AddressSpace *vnet : network.all<AddressSpace>())
        rows += rowsOfVnet(*vnet);
    for (const Segment *subnet : network.all<Segment>()) {
        if (!subnet->addressSpace())
            rows += rowsOfSubnet(*subnet);
    }
    for (const AksCluster *cluster : network.all<AksCluster>())
        rows += rowsOfCluster(*cluster);
    for (const KubeadmCluster *cluster : network.all<KubeadmCluster>())
        rows += rowsOfCluster(*cluster);
    for (const AwsCluster *cluster : network.all<AwsCluster>())
        rows += rowsOfCluster(*cluster);
    for (const ExternalRange *external : network.all<ExternalRange>()) {
        for (const Range &range : external->ranges)
            rows << planRow(PlanRow::Type::External, external, nullptr, range);
    }
    return rows;
}

} // namespace netloom::planning
