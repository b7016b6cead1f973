#include "core/trace/azure/tagged_parts.h"

#include "core/analysis/service_tags.h"
#include "core/base/tr.h"

namespace netloom::trace {
namespace {

using security::PacketSet;

bool isServiceTag(const security::Endpoint &endpoint)
{
    return !endpoint.tag.isEmpty() && endpoint.certain.isEmpty() && endpoint.tag != security::internetTag
           && endpoint.tag != security::virtualNetworkTag;
}

bool isMostOf(const net::PrefixSet &part, const net::PrefixSet &whole)
{
    return part == whole || part.ipv4Count() > whole.ipv4Count() / 2;
}

/// `tagged` are the entries for service tags that come before `last`, which matches all of the packets.
QList<TaggedPart> cutByTags(const PacketSet &packets, const QList<const security::Entry *> &tagged,
                            const security::Entry &last, bool holdsWholeTags)
{
    QList<TaggedPart> parts;
    QStringList tags;
    bool isContested = false; // Tags overlap, so an earlier one with the other answer may win.
    for (const security::Entry *entry : tagged) {
        if (entry->allows == last.allows) {
            isContested = true;
            continue;
        }
        const security::Traffic &own = entry->traffic;
        const PacketSet common = packets & PacketSet::possibleOf(own);
        const bool isSure = holdsWholeTags && !isContested && own.source.certain.contains(common.sources);
        parts << TaggedPart{{common, isSure ? entry->allows : std::nullopt, entry}, own.destination.tag};
        tags << own.destination.tag;
    }
    tags.removeDuplicates();
    if (!parts.isEmpty())
        parts << TaggedPart{{packets, last.allows, &last},
                            Tr::tr("all addresses but %1").arg(tags.join(", "))};
    return parts;
}

} // namespace

QList<TaggedPart> partsByTag(const security::Portion &portion, const net::PrefixSet &internet,
                             const security::Evaluator &rules)
{
    const PacketSet &packets = portion.packets;
    if (portion.allows || !portion.decider || !isServiceTag(portion.decider->traffic.destination)
        || !isMostOf(packets.destinations, internet))
        return {};
    QList<const security::Entry *> tagged;
    for (const security::Entry &entry : rules.effectiveRules()) {
        if (!packets.overlaps(PacketSet::possibleOf(entry.traffic)))
            continue;
        if (!entry.isSure || !entry.allows)
            return {};
        if (isServiceTag(entry.traffic.destination)) {
            tagged << &entry;
            continue;
        }
        PacketSet matched = PacketSet::certainOf(entry.traffic);
        if (entry.traffic.destination.tag == security::internetTag)
            matched.destinations = internet;
        if (!matched.contains(packets))
            return {};
        return cutByTags(packets, tagged, entry, packets.destinations == internet);
    }
    return {};
}

} // namespace netloom::trace
