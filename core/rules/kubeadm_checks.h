#pragma once

#include "core/analysis/address_elements.h"
#include "core/rules/report.h"

/// The checks that a kubeadm cluster gets in either cloud.
namespace netloom::rules {

/// Ranges that a cluster's pods must be able to reach, each with the name that a finding gives it.
class ReachedRanges
{
public:
    void add(const QString &name, const QList<Range> &ranges);
    void add(const AddressHolder &holder) { add(holder.label, holder.ranges); }
    void addExternalRanges(const Network &network);

    /// Reports a range of that field of the cluster if it meets one of these. `isRead` says that the cluster
    /// comes from manifests, beside which a network plugin may be configured.
    void check(const Element &cluster, const QString &key, const Range &range, bool isRead,
               Report &report) const;

private:
    QList<std::pair<QString, net::Prefix>> m_ranges;
};

/// For a range of a subnet that has fewer `usable` addresses than its machines need in an upgrade.
Report &reportMachinesDoNotFit(const Place &place, quint64 now, quint64 atPeak, quint64 usable,
                               Report &report);

} // namespace netloom::rules
