#include "core/rules/kubeadm_checks.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/cluster_ranges.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::rules {
namespace {

QString clusterRangeMessage(bool isOfPods, bool isDefault)
{
    if (isOfPods) {
        return Tr::tr(
            "The pod range of cluster %1 (%2) overlaps %3 (%4), so pods cannot reach the addresses that the two share.");
    }
    return isDefault
               ? Tr::tr(
                     "Cluster %1 sets no service range, and kubeadm's default, %2, overlaps %3 (%4), so pods cannot reach the addresses that the two share.")
               : Tr::tr(
                     "The service range of cluster %1 (%2) overlaps %3 (%4), so pods cannot reach the addresses that the two share.");
}

Remedy moveClusterRange(const Network &network, const Place &place, const Range &range, Impact impact)
{
    const net::PrefixSet taken(
        prefixesOf(planning::serviceAndPodRangesOf(place.element) << kubeadm::defaultServiceRange()));
    const bool isOfPods = place.field == keys::podRanges;
    const int length = isOfPods ? range.value->length() : std::max(range.value->length(), 16);
    const std::optional<net::Prefix> block =
        planning::nextClusterRange(network, taken, range.value->family(), length);
    if (!block)
        return {};
    const QString text = block->toString();
    Remedy remedy((isOfPods ? Tr::tr("Move pods to %1") : Tr::tr("Move services to %1")).arg(text), impact);
    return range.isDefault ? remedy.set(place.element, place.field, Value::textList({text}))
                           : remedy.setItem(place.element, place.field, place.item, text);
}

} // namespace

void ReachedRanges::add(const QString &name, const QList<Range> &ranges)
{
    for (const net::Prefix &prefix : prefixesOf(ranges))
        m_ranges.emplaceBack(name, prefix);
}

void ReachedRanges::addExternalRanges(const Network &network)
{
    for (const ExternalRange *external : network.all<ExternalRange>())
        add(external->label, external->ranges);
}

void ReachedRanges::check(const Element &cluster, const QString &key, const Range &range, bool isRead,
                          Report &report) const
{
    const auto clash = std::ranges::find_if(
        m_ranges, [&](const auto &entry) { return range.value && entry.second.overlaps(*range.value); });
    if (clash == m_ranges.end())
        return;
    const Place place{cluster, key, range.index};
    const bool isOfPods = key == keys::podRanges;
    const Impact impact = isOfPods && isRead ? Impact::NeedsChoice : Impact::Disruptive;
    report
        .warning(place, clusterRangeMessage(isOfPods, range.isDefault)
                            .arg(cluster.name.text, range.text, clash->first, clash->second.toString()))
        .search([&] { return Remedies{moveClusterRange(report.network(), place, range, impact)}; });
}

Report &reportMachinesDoNotFit(const Place &place, quint64 now, quint64 atPeak, quint64 usable,
                               Report &report)
{
    const bool fitsNow = now <= usable;
    const QString message =
        fitsNow
            ? Tr::tr(
                  "Subnet %1 fits its machines now, but an upgrade adds one to each group: they need %2 addresses; the subnet has %3.")
            : Tr::tr("Subnet %1 is too small: its machines need %2 addresses; the subnet has %3.");
    return report.add(
        fitsNow ? Severity::Warning : Severity::Error, place,
        message.arg(place.element.name.text, groupedNumber(fitsNow ? atPeak : now), groupedNumber(usable)));
}

} // namespace netloom::rules
