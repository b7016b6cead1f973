#include "core/rules/azure/denials.h"

#include "core/analysis/address_spaces.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/priorities.h"
#include "core/trace/question.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool isSureDenial(const security::Entry &entry)
{
    return entry.rule && entry.isSure && entry.allows == false;
}

security::Endpoint surelyWithin(const security::Endpoint &traffic, const security::Endpoint &rule)
{
    if (security::tagIncludes(rule.tag, traffic.tag) || rule.certain.contains(traffic.possible))
        return traffic;
    return security::Endpoint::of(traffic.certain & rule.certain);
}

Value oneOrMany(const QStringList &texts)
{
    return texts.size() == 1 ? Value(texts.first()) : Value::textList(texts);
}

Value endpointValue(const security::Endpoint &endpoint)
{
    if (!endpoint.tag.isEmpty())
        return endpoint.tag;
    if (endpoint.possible == net::PrefixSet::everything())
        return "*";
    QStringList texts;
    for (const net::Prefix &prefix : endpoint.possible.prefixes())
        texts << prefix.toString();
    return oneOrMany(texts);
}

Value portsValue(const net::PortSet &ports)
{
    if (ports == security::allPorts())
        return "*";
    return oneOrMany(trace::portTexts(ports));
}

Value protocolValue(security::Protocols protocols)
{
    if (protocols == security::Protocols(security::Protocol::Tcp))
        return "Tcp";
    if (protocols == security::Protocols(security::Protocol::Icmp))
        return "Icmp";
    return protocols == security::Protocols(security::Protocol::Udp) ? Value("Udp") : Value("*");
}

Remedy::Creation newAllowRule(const SecurityGroup &group, const Opening &opening, int priority)
{
    const bool isInbound = opening.direction == security::Direction::Inbound;
    return newChild(group, kinds::securityRule(), opening.name,
                    {{keys::priority, Value::integer(priority)},
                     {keys::direction, isInbound ? Value("Inbound") : Value("Outbound")},
                     {keys::protocol, protocolValue(opening.traffic.protocols)},
                     {keys::source, endpointValue(opening.traffic.source)},
                     {keys::destination, endpointValue(opening.traffic.destination)},
                     {keys::ports, portsValue(opening.traffic.ports)}});
}

/// Priorities ahead of `denier`, which moves down if there is room only behind it. Too few if there is none.
QList<int> prioritiesAheadOf(const SecurityRule &denier, qsizetype count, Remedy &remedy)
{
    const int own = *denier.priority.value;
    const Priorities others(denier);
    QList<int> found;
    for (auto next = others.upTo(own - 1); next && found.size() < count; next = others.upTo(*next - 1))
        found.prepend(*next);
    int moved = own;
    while (found.size() < count && others.from(moved + 1) == moved + 1)
        found << moved++;
    if (moved != own)
        remedy.set(denier, keys::priority, Value::integer(moved));
    return found;
}

void addOpeningsOfOneDirection(Remedy &remedy, const SecurityGroup &group, QList<Opening> openings)
{
    QList<security::PacketSet> opened;
    for (const Opening &opening : std::as_const(openings))
        opened << security::PacketSet::possibleOf(opening.traffic);
    const auto isOpened = [&](const security::Entry &denier) {
        const security::PacketSet denied = security::PacketSet::possibleOf(denier.traffic);
        return std::ranges::any_of(opened, [&](const auto &packets) { return packets.contains(denied); });
    };

    const SecurityRule *first = nullptr;
    for (Opening &opening : openings) {
        for (const security::Entry &denier : std::as_const(opening.deniers)) {
            if (isOpened(denier))
                remedy.remove(*denier.rule);
            else if (!first || denier.priority < first->priority.value)
                first = denier.rule;
        }
        opening.deniers.removeIf(isOpened);
    }
    if (!first)
        return;
    openings.removeIf([](const Opening &opening) { return opening.deniers.isEmpty(); });
    const QList<int> priorities = prioritiesAheadOf(*first, openings.size(), remedy);
    remedy.onlyIf(priorities.size() == openings.size());
    for (qsizetype index = 0; index < priorities.size(); ++index)
        remedy.create(newAllowRule(group, openings[index], priorities[index]));
}

} // namespace

security::Endpoint onlyIPv4(const security::Endpoint &endpoint)
{
    const net::PrefixSet space{spaces::allIPv4()};
    return {endpoint.certain & space, endpoint.possible & space, endpoint.tag};
}

const SecurityRule *firstDenier(const security::Evaluator &evaluator, const security::Traffic &traffic)
{
    const security::Outcome outcome = evaluator.evaluate(traffic);
    for (const security::Entry *entry : outcome.deciders) {
        if (!isSureDenial(*entry))
            continue;
        // What a rule surely matches never reaches the defaults.
        const security::Traffic &rule = entry->traffic;
        const security::Traffic matched{
            traffic.protocols & rule.protocols, surelyWithin(traffic.source, rule.source),
            traffic.sourcePorts & rule.sourcePorts, surelyWithin(traffic.destination, rule.destination),
            traffic.ports & rule.ports};
        if (security::PacketSet::possibleOf(matched).isEmpty())
            continue;
        const security::Verdict verdict = evaluator.evaluate(matched).verdict;
        if (verdict == security::Verdict::Denied || verdict == security::Verdict::Mixed)
            return entry->rule;
    }
    return nullptr;
}

Opening Opening::of(const QString &name, security::Direction direction, const security::Traffic &traffic,
                    const security::Evaluator &evaluator)
{
    Opening opening{name, direction, traffic};
    const security::Outcome outcome = evaluator.evaluate(traffic);
    for (const security::Entry *entry : outcome.deciders) {
        if (isSureDenial(*entry))
            opening.deniers << *entry;
    }
    return opening;
}

Remedy &addOpenings(Remedy &remedy, const SecurityGroup &group, const QList<Opening> &openings)
{
    for (const security::Direction direction :
         {security::Direction::Inbound, security::Direction::Outbound}) {
        QList<Opening> own = openings;
        own.removeIf([&](const Opening &opening) { return opening.direction != direction; });
        addOpeningsOfOneDirection(remedy, group, own);
    }
    return remedy;
}

Remedy &addOpening(Remedy &remedy, const SecurityGroup &group, const Opening &opening)
{
    if (!opening.deniers.isEmpty())
        return addOpenings(remedy, group, {opening}).onlyIf(group.isDesigned());
    const std::optional<int> priority = Priorities(group, opening.direction).afterAll();
    return remedy.onlyIf(priority && group.isDesigned())
        .create(newAllowRule(group, opening, priority.value_or(0)));
}

} // namespace netloom::rules
