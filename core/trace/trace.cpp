#include "core/trace/trace.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/trace/question.h"

#include <algorithm>

namespace netloom::trace {
namespace {

using security::PacketSet;

constexpr qsizetype mostListed = 6;

QStringList prefixTexts(const net::PrefixSet &addresses)
{
    QStringList texts;
    for (const net::Prefix &prefix : addresses.prefixes())
        texts << End::of(prefix).text();
    return texts;
}

/// Empty if it is the whole.
QString addressText(const net::PrefixSet &part, const net::PrefixSet &whole)
{
    const QStringList included = prefixTexts(part);
    const QStringList excluded = prefixTexts(whole - part);
    if (excluded.isEmpty())
        return {};
    if (included.size() <= std::max<qsizetype>(excluded.size(), 2))
        return abridged(included, mostListed);
    return Tr::tr("all addresses but %1").arg(abridged(excluded, mostListed));
}

PacketSet joined(const PacketSet &a, const PacketSet &b)
{
    return {a.protocols | b.protocols, a.sources | b.sources, a.sourcePorts | b.sourcePorts,
            a.destinations | b.destinations, a.ports | b.ports};
}

/// Joins the sets that differ in one dimension only.
QList<PacketSet> coalesced(const QList<PacketSet> &sets)
{
    QList<PacketSet> result;
    for (PacketSet set : sets) {
        const auto fits = [&set](const PacketSet &other) {
            return int(set.protocols != other.protocols) + int(set.sources != other.sources)
                       + int(set.sourcePorts != other.sourcePorts) + int(set.ports != other.ports)
                       + int(set.destinations != other.destinations)
                   <= 1;
        };
        for (auto other = std::ranges::find_if(result, fits); other != result.end();
             other = std::ranges::find_if(result, fits)) {
            set = joined(set, *other);
            result.erase(other);
        }
        result << set;
    }
    return result;
}

/// A trace keeps ICMP apart, as it has no ports. With every port of TCP and UDP it makes "all traffic".
QList<PacketSet> withIcmpFolded(QList<PacketSet> sets, const PacketSet &whole)
{
    for (qsizetype index = sets.size() - 1; index >= 0; --index) {
        const PacketSet icmp = sets.at(index);
        const auto isItsOtherHalf = [&](const PacketSet &other) {
            return other.protocols == (Protocol::Tcp | Protocol::Udp) && other.ports == everyPort()
                   && other.sourcePorts == (whole.sourcePorts & everyPort()) && other.sources == icmp.sources
                   && other.destinations == icmp.destinations;
        };
        const auto half = std::ranges::find_if(sets, isItsOtherHalf);
        if (icmp.protocols == Protocol::Icmp && half != sets.end()) {
            half->protocols |= Protocol::Icmp;
            sets.removeAt(index);
        }
    }
    return sets;
}

QString inBrackets(const QString &traffic, const QString &from, const QString &to)
{
    if (from.isEmpty()) {
        //: %1 is traffic such as "TCP 443", and %2 is addresses.
        return to.isEmpty() ? traffic : Tr::tr("%1 (to %2)").arg(traffic, to);
    }
    //: %1 is traffic such as "TCP 443", and the others are addresses.
    return to.isEmpty() ? Tr::tr("%1 (from %2)").arg(traffic, from)
                        : Tr::tr("%1 (from %2 to %3)").arg(traffic, from, to);
}

QString packetText(const PacketSet &packets, const PacketSet &whole, const QString &sourceName,
                   const QString &destinationName, AddressStyle style)
{
    QString traffic = trafficText(packets.protocols, packets.ports);
    const net::PortSet sourcePorts = packets.sourcePorts & everyPort();
    if (!sourcePorts.isEmpty() && sourcePorts != (whole.sourcePorts & everyPort()))
        traffic = Tr::tr("%1 (source ports %2)").arg(traffic, abridged(portTexts(sourcePorts), mostListed));
    const QString from = sourceName.isEmpty() ? addressText(packets.sources, whole.sources) : sourceName;
    const QString to =
        destinationName.isEmpty() ? addressText(packets.destinations, whole.destinations) : destinationName;
    if (style == AddressStyle::InBrackets)
        return inBrackets(traffic, from, to);
    if (from.isEmpty()) {
        //: %1 is traffic such as "TCP 443", and %2 is addresses.
        return to.isEmpty() ? traffic : Tr::tr("%1 to %2").arg(traffic, to);
    }
    //: %1 is traffic such as "TCP 443", and the others are addresses.
    return to.isEmpty() ? Tr::tr("%1 from %2").arg(traffic, from)
                        : Tr::tr("%1 from %2 to %3").arg(traffic, from, to);
}

QString textOfPart(const QList<Branch> &part, const QList<Branch> &all, AddressStyle style)
{
    PacketSet whole;
    for (const Branch &branch : all) {
        for (const PacketSet &packets : branch.packets)
            whole = joined(whole, packets);
    }
    QMap<std::pair<QString, QString>, QList<PacketSet>> byEnds;
    for (const Branch &branch : part)
        byEnds[{branch.sourceName, branch.destinationName}] += branch.packets;
    QStringList texts;
    for (const auto &[names, sets] : byEnds.asKeyValueRange()) {
        for (const PacketSet &packets : withIcmpFolded(coalesced(sets), whole))
            texts << packetText(packets, whole, names.first, names.second, style);
    }
    texts.removeDuplicates();
    return abridged(texts, mostListed, "; ");
}

} // namespace

const Hop &Branch::decidingHop() const
{
    if (const Hop *callOut = hopOf(Hop::Stage::OneSidedAppliance); callOut && verdict == Verdict::Unknown)
        return *callOut;
    if (verdict != Verdict::Reachable) {
        const Hop &first = *std::ranges::find(hops, verdict, &Hop::verdict);
        const Hop *appliance = hopOf(Hop::Stage::Appliance);
        const bool isLesserDoubt = verdict == Verdict::Unknown && first.stage == Hop::Stage::OutboundFilter;
        return isLesserDoubt && appliance ? *appliance : first;
    }
    const auto found = std::find_if(hops.rbegin(), hops.rend(), [](const Hop &hop) {
        return !hop.isReply && !hop.deciderName.isEmpty();
    });
    return found == hops.rend() ? hops.constFirst() : *found;
}

const Hop *Branch::hopOf(Hop::Stage stage) const
{
    const auto found = std::ranges::find(hops, stage, &Hop::stage);
    return found == hops.end() ? nullptr : &*found;
}

const Branch *Trace::branchWith(Verdict wanted) const
{
    const auto found = std::ranges::find(branches, wanted, &Branch::verdict);
    return found == branches.end() ? nullptr : &*found;
}

QString Trace::textOf(Verdict wanted, AddressStyle style) const
{
    QList<Branch> part = branches;
    part.removeIf([wanted](const Branch &branch) { return branch.verdict != wanted; });
    return textOfPart(part, branches, style);
}

QString Trace::textOf(const Branch &branch, AddressStyle style) const
{
    return textOfPart({branch}, branches, style);
}

QStringList Trace::partSentences() const
{
    QStringList sentences;
    if (isUniform())
        return sentences;
    if (branchWith(Verdict::Reachable))
        sentences << Tr::tr("This part passes: %1.").arg(textOf(Verdict::Reachable));
    if (branchWith(Verdict::Unknown))
        sentences << Tr::tr("This part may pass: %1.").arg(textOf(Verdict::Unknown));
    if (branchWith(Verdict::Blocked))
        sentences << Tr::tr("This part is blocked: %1.").arg(textOf(Verdict::Blocked));
    return sentences;
}

} // namespace netloom::trace
