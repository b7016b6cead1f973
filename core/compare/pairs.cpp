#include "core/compare/pairs.h"

#include "core/base/tr.h"
#include "core/trace/azure/shortcuts.h"
#include "core/trace/tracer.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace netloom::compare {
namespace {

using trace::Verdict;

/// Machines and endpoints are ends of their own, so they do not count for their subnet.
trace::Trace traceAll(trace::Tracer &tracer, const trace::End &from, const trace::End &to)
{
    // Between two places in AWS, neither source ports nor the internet's IPv6 come into it.
    const bool isWithinAws = from.element && to.element && from.element->kind->cloud == Kind::Cloud::Aws;
    trace::Trace whole = tracer.trace({from, to, trace::everyProtocol, trace::everyPort(), !isWithinAws});
    const auto isNamed = [](const trace::Branch &branch) {
        return !branch.sourceName.isEmpty() || !branch.destinationName.isEmpty();
    };
    if (!std::ranges::all_of(whole.branches, isNamed))
        whole.branches.removeIf(isNamed);
    return whole;
}

bool isRenumbered(const Terminal &terminal, const trace::Trace &before, const trace::Trace &after,
                  net::PrefixSet security::PacketSet::*addresses)
{
    if (terminal.isOutside() || terminal.isSubnet())
        return terminal.isSubnet()
               && terminal.before->as<Segment>()->space() != terminal.after->as<Segment>()->space();
    const auto addressesIn = [&](const trace::Trace &whole) {
        net::PrefixSet all;
        for (const trace::Branch &branch : whole.branches) {
            for (const security::PacketSet &packets : branch.packets)
                all = all | packets.*addresses;
        }
        return all;
    };
    return addressesIn(before) != addressesIn(after);
}

bool hasNoWay(trace::Tracer &tracer, const Element *from, const Element *to)
{
    const auto *source = from ? from->as<Subnet>() : nullptr;
    const auto *destination = to ? to->as<Subnet>() : nullptr;
    return source && destination && trace::areUnrouted(tracer.evaluators().router(), *source, *destination);
}

/// For one thread.
class PairComparer
{
public:
    PairComparer(const Network &before, const Network &after)
        : m_before(before)
        , m_after(after)
    {}

    QList<Shift> shiftsOf(const Terminal &from, const Terminal &to)
    {
        if (from.isOnBothSides() != to.isOnBothSides())
            return shiftsOfLoneEnd(from, to);
        if (!from.isOnBothSides()
            || (hasNoWay(m_before, from.before, to.before) && hasNoWay(m_after, from.after, to.after)))
            return {};
        const trace::Trace old = traceAll(m_before, from.endOf(from.before), to.endOf(to.before));
        const trace::Trace now = traceAll(m_after, from.endOf(from.after), to.endOf(to.after));
        return shiftsBetween(old, now,
                             {isRenumbered(from, old, now, &security::PacketSet::sources),
                              isRenumbered(to, old, now, &security::PacketSet::destinations)});
    }

private:
    QList<Shift> shiftsOfLoneEnd(const Terminal &from, const Terminal &to)
    {
        const bool isNew = (from.isOnBothSides() ? to : from).after;
        const trace::Trace whole = isNew ? traceAll(m_after, from.endOf(from.after), to.endOf(to.after))
                                         : traceAll(m_before, from.endOf(from.before), to.endOf(to.before));
        if (!whole.branchWith(Verdict::Reachable))
            return {};
        trace::Hop cause{from.isOnBothSides() ? trace::Hop::Stage::Destination : trace::Hop::Stage::Source};
        if (from.isOnBothSides())
            cause.message = isNew ? Tr::tr("The destination is new.") : Tr::tr("The destination is removed.");
        else
            cause.message = isNew ? Tr::tr("The source is new.") : Tr::tr("The source is removed.");
        return {{isNew ? Verdict::Blocked : Verdict::Reachable, isNew ? Verdict::Reachable : Verdict::Blocked,
                 cause, whole.textOf(Verdict::Reachable, trace::AddressStyle::InBrackets)}};
    }

    trace::Tracer m_before;
    trace::Tracer m_after;
};

} // namespace

QList<PairShifts> shiftsAmong(const Network &before, const Network &after, const QList<Terminal> &terminals,
                              const QSet<const Element *> &affected)
{
    constexpr size_t pairsWorthAThread = 200;
    const auto isAffected = [&](const Terminal &terminal) {
        return terminal.isOutside() || affected.contains(terminal.before)
               || affected.contains(terminal.after);
    };
    std::vector<PairShifts> pairs;
    for (qsizetype from = 0; from < terminals.size(); ++from) {
        for (qsizetype to = 0; to < terminals.size(); ++to) {
            if ((isAffected(terminals[from]) || isAffected(terminals[to]))
                && isTelling(terminals[from], terminals[to]))
                pairs.push_back({from, to});
        }
    }

    std::atomic<size_t> next = 0;
    const auto work = [&] {
        PairComparer comparer(before, after);
        for (size_t index = next++; index < pairs.size(); index = next++) {
            PairShifts &pair = pairs[index];
            pair.shifts = comparer.shiftsOf(terminals[pair.from], terminals[pair.to]);
        }
    };
    std::vector<std::future<void>> helpers;
    for (size_t helper = 1;
         helper < std::min(size_t(QThread::idealThreadCount()), pairs.size() / pairsWorthAThread); ++helper)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void> &helper : helpers)
        helper.get();
    return {pairs.begin(), pairs.end()};
}

} // namespace netloom::compare
