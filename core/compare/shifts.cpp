#include "core/compare/shifts.h"

#include <algorithm>

namespace netloom::compare {
namespace {

using security::PacketSet;
using trace::Branch;
using trace::Verdict;

QList<PacketSet> packetsWithout(const QList<PacketSet> &sets, const PacketSet &taken)
{
    QList<PacketSet> rest;
    for (const PacketSet &set : sets)
        rest += set.without(taken);
    return rest;
}

/// The branches, with each packet left only in its worst.
QList<Branch> comparableBranches(QList<Branch> branches, Renumbered renumbered)
{
    for (qsizetype index = 0; index < branches.size(); ++index) {
        Branch &branch = branches[index];
        for (PacketSet &packets : branch.packets) {
            if (renumbered.source)
                packets.sources = net::PrefixSet::everything();
            if (renumbered.destination)
                packets.destinations = net::PrefixSet::everything();
        }
        for (const Branch &worse : branches.first(index)) {
            if (worse.verdict == branch.verdict || worse.destinationName != branch.destinationName)
                continue;
            for (const PacketSet &taken : worse.packets)
                branch.packets = packetsWithout(branch.packets, taken);
        }
    }
    return branches;
}

QList<PacketSet> commonPackets(const Branch &one, const Branch &other)
{
    QList<PacketSet> common;
    if (one.destinationName != other.destinationName)
        return common;
    for (const PacketSet &packets : one.packets) {
        for (const PacketSet &others : other.packets) {
            if (packets.overlaps(others))
                common << (packets & others);
        }
    }
    return common;
}

const trace::Hop &hopBehindShift(const Branch &before, const Branch &after)
{
    if (after.verdict >= before.verdict)
        return after.decidingHop();
    const trace::Hop &obstacle = before.decidingHop();
    const auto isAlike = [&](const trace::Hop &hop) {
        return hop.stage == obstacle.stage && hop.isReply == obstacle.isReply;
    };
    auto same = std::ranges::find_if(
        after.hops, [&](const trace::Hop &hop) { return isAlike(hop) && hop.at == obstacle.at; });
    if (same == after.hops.end())
        same = std::ranges::find_if(after.hops, isAlike);
    return same == after.hops.end() ? after.decidingHop() : *same;
}

bool isOneSided(const Branch &branch)
{
    return branch.verdict == Verdict::Unknown && branch.hopOf(trace::Hop::Stage::OneSidedAppliance);
}

/// Through an appliance all is unknown, so the verdict alone would hide the most common way to break it.
bool isShift(const Branch &before, const Branch &after)
{
    return before.verdict != after.verdict || (isOneSided(after) && !isOneSided(before));
}

} // namespace

QList<Shift> shiftsBetween(const trace::Trace &before, const trace::Trace &after, Renumbered renumbered)
{
    if (before.isUniform() && after.isUniform() && before.verdict() == after.verdict()
        && std::ranges::none_of(after.branches, isOneSided))
        return {};

    QList<Shift> shifts;
    QList<Branch> shifted; // For each shift, its packets.
    Branch whole;
    const QList<Branch> news = comparableBranches(after.branches, renumbered);
    for (const Branch &old : comparableBranches(before.branches, renumbered)) {
        for (const Branch &now : news) {
            const QList<PacketSet> common = commonPackets(old, now);
            whole.packets += common;
            if (common.isEmpty() || !isShift(old, now))
                continue;
            const Shift shift{old.verdict, now.verdict, hopBehindShift(old, now)};
            const auto isSame = [&](qsizetype index) {
                const Shift &other = shifts.at(index);
                return other.was == shift.was && other.now == shift.now && other.hop == shift.hop
                       && shifted.at(index).destinationName == now.destinationName;
            };
            qsizetype index = 0;
            while (index < shifts.size() && !isSame(index))
                ++index;
            if (index == shifts.size()) {
                shifts << shift;
                shifted << Branch{.destinationName = now.destinationName};
            }
            shifted[index].packets += common;
        }
    }
    const trace::Trace all{{whole}};
    for (qsizetype index = 0; index < shifts.size(); ++index)
        shifts[index].traffic = all.textOf(shifted.at(index), trace::AddressStyle::InBrackets);
    return shifts;
}

} // namespace netloom::compare
