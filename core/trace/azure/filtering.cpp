#include "core/trace/azure/filtering.h"

#include "core/analysis/endpoint_policies.h"
#include "core/base/tr.h"
#include "core/trace/azure/tagged_parts.h"
#include "core/trace/sentences.h"

namespace netloom::trace {
namespace {

using security::Direction;

Hop::Stage stageOf(Direction direction)
{
    return direction == Direction::Inbound ? Hop::Stage::InboundFilter : Hop::Stage::OutboundFilter;
}

QString sureSentence(bool allows, bool isDefault, Direction direction)
{
    if (direction == Direction::Inbound) {
        if (isDefault)
            return allows
                       ? Tr::tr("Default rule %1 of security group %2 lets it into %3.")
                       : Tr::tr(
                             "No rule of security group %2 lets it into %3, so default rule %1 denies it.");
        return allows ? Tr::tr("Rule %1 of security group %2 lets it into %3.")
                      : Tr::tr("Rule %1 of security group %2 keeps it out of %3.");
    }
    if (isDefault)
        return allows
                   ? Tr::tr("Default rule %1 of security group %2 lets it out of %3.")
                   : Tr::tr("No rule of security group %2 lets it out of %3, so default rule %1 denies it.");
    return allows ? Tr::tr("Rule %1 of security group %2 lets it out of %3.")
                  : Tr::tr("Rule %1 of security group %2 keeps it from leaving %3.");
}

QString doubtSentence(const security::Entry *entry, const SecurityGroup &group)
{
    const QString &groupName = group.name.text;
    if (!entry)
        return Tr::tr("The rules of security group %1 cut it into too many parts to follow.").arg(groupName);
    if (!entry->rule && !entry->isSure)
        return sentences::groupExists(groupName);
    if (!entry->isSure)
        return sentences::ruleUnread(entry->name, groupName);
    if (entry->rule
        && (entry->rule->source.hasApplicationGroups || entry->rule->destination.hasApplicationGroups)) {
        return Tr::tr("Rule %1 of security group %2 may decide, depending on the members of an application "
                      "security group.")
            .arg(entry->name, groupName);
    }
    QStringList tags{entry->traffic.source.tag, entry->traffic.destination.tag};
    tags.removeAll(QString());
    tags.removeDuplicates();
    if (!entry->traffic.protocols.testAnyFlags(security::Protocol::Tcp | security::Protocol::Udp)
        && entry->traffic.ports != security::allPorts())
        return Tr::tr(
                   "Rule %1 of security group %2 may decide, but names ports for a protocol that has none.")
            .arg(entry->name, groupName);
    return (entry->rule
                ? Tr::tr(
                      "Rule %1 of security group %2 may decide, depending on which addresses Azure counts as %3.")
                : Tr::tr(
                      "Default rule %1 of security group %2 may decide, depending on which addresses Azure counts as %3."))
        .arg(entry->name, groupName, tags.join(", "));
}

Hop hopFor(const security::Portion &portion, const Subnet &subnet, Direction direction)
{
    const SecurityGroup &group = *subnet.securityGroup;
    const security::Entry *entry = portion.decider;
    Hop hop = Hop::of(stageOf(direction), Verdict::Unknown, &subnet, {});
    if (portion.allows == true && !entry->rule && !entry->priority) {
        hop.verdict = Verdict::Reachable;
        hop.message = Tr::tr("Security group %1 lets it pass, as none of its rules denies %2 by name.")
                          .arg(group.name.text, entry->name);
    } else if (portion.allows) {
        hop.verdict = *portion.allows ? Verdict::Reachable : Verdict::Blocked;
        hop.message = sureSentence(*portion.allows, !entry->rule, direction)
                          .arg(entry->name, group.name.text, subnet.name.text);
    } else {
        hop.message = doubtSentence(entry, group);
    }
    if (entry && entry->rule)
        return hop.by(entry->rule);
    return hop.by(&group, entry ? entry->name : QString());
}

Streams filterAtEnd(Evaluators &evaluators, const Stream &stream, Direction direction, const Spot &from,
                    const Spot &to)
{
    const Subnet &subnet = *(direction == Direction::Inbound ? to : from).subnet;
    if (subnet.securityGroup)
        return filterIn(evaluators, stream, subnet, direction, from, to);
    Verdict verdict = Verdict::Unknown;
    QString sentence;
    if (subnet.securityGroup.isGiven) {
        sentence = Tr::tr("The security group that subnet %1 names is not in the design.");
    } else if (!subnet.isDesigned() || subnet.isPartial()) {
        sentence = Tr::tr("Subnet %1 is defined elsewhere, and may have a security group that is not drawn.");
    } else {
        verdict = Verdict::Reachable;
        sentence = direction == Direction::Inbound ? Tr::tr("Subnet %1 has no security group to keep it out.")
                                                   : Tr::tr("Subnet %1 has no security group to keep it in.");
    }
    return {stream.after(Hop::of(stageOf(direction), verdict, &subnet, sentence.arg(subnet.name.text)))};
}

} // namespace

Streams filterIn(Evaluators &evaluators, const Stream &stream, const Subnet &subnet, Direction direction,
                 const Spot &from, const Spot &to)
{
    const security::PacketSet &packets = stream.packets;
    const security::Traffic traffic{packets.protocols,
                                    {{}, packets.sources, from.tag},
                                    packets.sourcePorts,
                                    {{}, packets.destinations, to.tag},
                                    packets.ports};
    const security::Evaluator &rules = evaluators.rulesOf(subnet, direction);
    const bool leavesForInternet =
        to.type == Spot::Type::Internet && direction == Direction::Outbound && stream.crossings.isEmpty();
    Streams streams;
    for (const security::Portion &portion : rules.split(traffic)) {
        QList<TaggedPart> parts =
            leavesForInternet ? partsByTag(portion, packets.destinations, rules) : QList<TaggedPart>();
        if (parts.isEmpty())
            parts << TaggedPart{portion, stream.destinationName};
        for (const TaggedPart &part : std::as_const(parts)) {
            streams << stream.after(hopFor(part.portion, subnet, direction));
            streams.last().packets = part.portion.packets;
            streams.last().destinationName = part.destinationName;
        }
    }
    return streams;
}

Streams filterAtSource(Evaluators &evaluators, const Stream &stream, const Spot &from, const Spot &to)
{
    return filterAtEnd(evaluators, stream, Direction::Outbound, from, to);
}

Streams filterAtDestination(Evaluators &evaluators, const Stream &stream, const Spot &from, const Spot &to)
{
    const Subnet &subnet = *to.subnet;
    const std::optional<bool> obeys =
        to.type == Spot::Type::PrivateEndpoint ? endpointsObey(subnet, EndpointPolicy::SecurityGroup) : true;
    if (obeys == false && subnet.securityGroup.isGiven) {
        return {stream.after(Hop::of(
            Hop::Stage::InboundFilter, Verdict::Reachable, &subnet,
            Tr::tr("The private endpoint policies of subnet %1 exempt its endpoints from its security group.")
                .arg(subnet.name.text)))};
    }
    Streams streams = filterAtEnd(evaluators, stream, Direction::Inbound, from, to);
    for (Stream &part : streams) {
        if (obeys.has_value() || part.fate != Stream::Fate::Stopped)
            continue;
        part.fate = stream.fate;
        Hop &hop = part.hops.last();
        hop.verdict = Verdict::Unknown;
        hop.message = Tr::tr("Rule %1 denies it if the private endpoints of subnet %2 obey security groups, "
                             "which the design does not say.")
                          .arg(hop.deciderName, subnet.name.text);
    }
    return streams;
}

} // namespace netloom::trace
