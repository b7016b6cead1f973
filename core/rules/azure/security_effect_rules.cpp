// The order of security rules, and what they let through.

#include "core/analysis/address_spaces.h"
#include "core/analysis/security_evaluator.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/priorities.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>
#include <map>

namespace netloom::rules {
namespace {

using security::Direction;

bool isLegalPriority(int priority)
{
    return lowestPriority <= priority && priority <= highestPriority;
}

/// Whether taking that priority would change the rule's place among those that decide the opposite way.
bool passesAnOpponent(const SecurityRule &rule, int priority)
{
    const int current = *rule.priority.value;
    const auto isPassed = [&](const SecurityRule *other) {
        const int theirs = other->priority.value.value_or(current);
        return other->direction.is(rule.direction.text) && !other->access.is(rule.access.text)
               && std::min(current, priority) < theirs && theirs < std::max(current, priority);
    };
    return rule.group && std::ranges::any_of(rule.group->rules, isPassed);
}

/// Moves to the nearest free priority, a later one for choice. Safe unless the rule passes another.
Remedy takeFreePriority(const SecurityRule &rule, Impact leastImpact)
{
    const Priorities priorities(rule);
    const int current = *rule.priority.value;
    std::optional<int> free = priorities.from(current);
    if (!free)
        free = priorities.upTo(current);
    if (!free)
        return {};
    const Impact impact = priorities.isAnyBetween(current, *free) ? Impact::Disruptive : leastImpact;
    return Remedy(Tr::tr("Use priority %1").arg(*free),
                  passesAnOpponent(rule, *free) ? Impact::NeedsChoice : impact)
        .set(rule, keys::priority, Value::integer(*free));
}

void checkPriorityRange(const SecurityRule &rule, Report &report)
{
    if (!rule.priority.value || isLegalPriority(*rule.priority.value))
        return;
    report
        .error({rule, keys::priority}, Tr::tr("Rule %1 has priority %2, and Azure takes only 100 to 4096.")
                                           .arg(rule.name.text, rule.priority.text))
        .search([&] { return Remedies{takeFreePriority(rule, Impact::Safe)}; });
}

void checkPrioritiesUnique(const SecurityGroup &group, Report &report)
{
    std::map<std::pair<Direction, int>, const SecurityRule *> earlier;
    for (const SecurityRule *rule : existingFirst(group.rules)) {
        const std::optional<Direction> direction = security::directionOf(*rule);
        if (!direction || !isStated(*rule, rule->direction)
            || !isLegalPriority(rule->priority.value.value_or(0)))
            continue;
        const SecurityRule *first =
            earlier.try_emplace({*direction, *rule->priority.value}, rule).first->second;
        if (first == rule)
            continue;
        QString message =
            direction == Direction::Inbound
                ? Tr::tr("Inbound rules %1 and %2 both have priority %3, which Azure refuses.")
                : Tr::tr("Outbound rules %1 and %2 both have priority %3, which Azure refuses.");
        if (first->isImplied())
            message = Tr::tr(
                "CAPZ adds inbound rule %1 at priority %3, which rule %2 has too. Azure refuses that.");
        // Between rules that disagree, the order decides what passes.
        const Impact impact = rule->access.is(first->access.text) ? Impact::Safe : Impact::Disruptive;
        report
            .error({*rule, keys::priority},
                   message.arg(first->name.text, rule->name.text, rule->priority.text))
            .search([&] { return Remedies{takeFreePriority(*rule, impact)}; });
    }
}

QString namesOfEntries(const QList<const security::Entry *> &entries)
{
    QStringList names;
    for (const security::Entry *entry : entries.mid(0, mostChoices))
        names << QString("%1 (%2)").arg(entry->name, QString::number(*entry->priority));
    if (entries.size() > mostChoices)
        names << "…";
    return names.join(", ");
}

/// Whether a denial that takes effect could stop what a bastion or a cluster behind the group needs.
bool couldCutOffService(const SecurityRule &denial)
{
    const auto holdsNodes = [](const Element *subnet) {
        return std::ranges::any_of(
            subnet->users, [](const Element *user) { return user->kind->layer == Kind::Layer::Cluster; });
    };
    const auto isOutsider = [](const Range &source) {
        return source.is(security::internetTag)
               || (source.value && !spaces::privateSpace().overlaps(*source.value));
    };
    const QList<const Element *> &subnets = denial.group->users;
    return std::ranges::any_of(subnets, isBastionSubnet)
           || (std::ranges::any_of(subnets, holdsNodes)
               && !std::ranges::all_of(denial.source.addresses.items, isOutsider));
}

Remedy moveAhead(const security::Shadow &shadow)
{
    const SecurityRule &rule = *shadow.entry->rule;
    const security::Entry &blocker = *shadow.deciders.first();
    if (!*shadow.entry->allows && couldCutOffService(rule))
        return {};
    const std::optional<int> free = Priorities(rule).upTo(*blocker.priority - 1);
    if (!free && blocker.rule) {
        return Remedy(Tr::tr("Swap priorities with %1").arg(blocker.name), Impact::NeedsChoice)
            .set(rule, keys::priority, Value::integer(*blocker.priority))
            .set(*blocker.rule, keys::priority, Value::integer(*shadow.entry->priority));
    }
    if (!free)
        return {};
    return Remedy(Tr::tr("Move ahead of %1, to priority %2").arg(blocker.name, QString::number(*free)),
                  Impact::NeedsChoice)
        .set(rule, keys::priority, Value::integer(*free));
}

void reportShadow(const security::Shadow &shadow, Report &report)
{
    const SecurityRule &rule = *shadow.entry->rule;
    const bool isOverruled = std::ranges::none_of(
        shadow.deciders, [&](const security::Entry *other) { return other->allows == shadow.entry->allows; });
    // Bastion's documented rules admit its control plane by name, right after all of the internet.
    if (!isOverruled && rule.source.addresses.items.value(0).is(u"GatewayManager"))
        return;
    QString message = Tr::tr("Rule %1 (%2) has no effect: all that it matches is decided earlier, by %3.");
    if (isOverruled) {
        message = *shadow.entry->allows
                      ? Tr::tr("Rule %1 (%2) allows nothing: all that it matches is denied earlier, by %3.")
                      : Tr::tr("Rule %1 (%2) denies nothing: all that it matches is allowed earlier, by %3.");
    }
    // Getting ahead of a rule that CAPZ adds is a way to replace it.
    if (rule.isImplied())
        report.settle({rule, keys::priority});
    report.add(isOverruled ? Severity::Warning : Severity::Note, {rule, keys::priority},
               message.arg(rule.name.text, rule.priority.text, namesOfEntries(shadow.deciders)));
    if (isOverruled)
        report.search([&] { return Remedies{moveAhead(shadow)}; });
    report.offer(Remedy(Tr::tr("Remove rule %1").arg(rule.name.text), Impact::NeedsChoice).remove(rule));
    // A rule that matches nothing opens nothing.
    for (const Range &source : rule.source.addresses.items)
        report.settle({rule, keys::source, source.index});
}

void checkShadows(const Network &network, Report &report)
{
    security::TagScopes &scopes = report.tracer().evaluators().scopes();
    for (const SecurityGroup *group : network.all<SecurityGroup>()) {
        if (group->rules.size() < 2)
            continue;
        const security::TagScope scope = scopes.of(group->usersOfType<Subnet>());
        for (const Direction direction : {Direction::Inbound, Direction::Outbound}) {
            const security::Evaluator evaluator(*group, direction, scope);
            for (const security::Shadow &shadow : evaluator.shadows()) {
                if (shadow.entry->rule->isDesigned() && isLegalPriority(*shadow.entry->priority))
                    reportShadow(shadow, report);
            }
        }
    }
}

bool isWholeInternet(const Range &source)
{
    return source.is(u"*") || source.is(security::internetTag)
           || (source.value && source.value->length() == 0);
}

bool coversInboundTcp(const SecurityRule &rule, int port)
{
    const auto holdsIt = [&](const Reading<net::PortSet> &item) {
        return item.value && item.value->contains(port, port);
    };
    return rule.direction.is(u"Inbound") && (rule.protocol.is(u"*") || rule.protocol.is(u"Tcp"))
           && std::ranges::any_of(rule.destination.ports.items, holdsIt);
}

bool isClosedBefore(const SecurityRule &rule, int port)
{
    const auto closesIt = [&](const SecurityRule *other) {
        return other->access.is(u"Deny") && other->priority.value
               && other->priority.value < rule.priority.value && coversInboundTcp(*other, port)
               && std::ranges::any_of(other->source.addresses.items, isWholeInternet)
               && other->source.ports.items.value(0).is(u"*")
               && other->destination.addresses.items.value(0).is(u"*");
    };
    return rule.group && std::ranges::any_of(rule.group->rules, closesIt);
}

void checkManagementPorts(const SecurityRule &rule, Report &report)
{
    const QList<Range> &sources = rule.source.addresses.items;
    const auto anyone = std::ranges::find_if(sources, isWholeInternet);
    if (!rule.access.is(u"Allow") || anyone == sources.end() || !isStated(rule, *anyone))
        return;

    QStringList opened;
    for (const int port : {22, 3389}) {
        if (coversInboundTcp(rule, port) && !isClosedBefore(rule, port))
            opened << QString::number(port);
    }
    if (opened.isEmpty())
        return;
    // Editing one of CAPZ's rules writes it out, which must wait until its priority is its own.
    const bool isContested =
        rule.isImplied() && Priorities(rule).from(*rule.priority.value) != rule.priority.value;
    report
        .add(rule.isImplied() ? Severity::Note : Severity::Warning, {rule, keys::source, anyone->index},
             Tr::tr("Rule %1 opens remote login (TCP %2) to the whole internet.")
                 .arg(rule.name.text, opened.join(", ")))
        .offer(Remedy(Tr::tr("Allow only VirtualNetwork"), Impact::NeedsChoice)
                   .set(rule, keys::source, security::virtualNetworkTag)
                   .onlyIf(!isContested)
                   .onlyIf(!rule.group || std::ranges::none_of(rule.group->users, isBastionSubnet)));
}

} // namespace

QList<Rule> securityEffectRules()
{
    return {
        {"nsg-priority-range",
         Severity::Error,
         Tr::tr("A priority is outside 100 to 4096."),
         {checkPriorityRange}},
        {"nsg-priority-duplicate",
         Severity::Error,
         Tr::tr("Two rules of one group have the same priority and direction."),
         {checkPrioritiesUnique}},
        {"nsg-rule-shadowed",
         Severity::Warning,
         Tr::tr(
             "Earlier rules decide every packet that a rule matches the opposite way. A note if any decides the same way."),
         {checkShadows}},
        {"nsg-open-management",
         Severity::Warning,
         Tr::tr("A rule allows TCP 22 or 3389 from the whole internet. A note for the one that CAPZ adds."),
         {checkManagementPorts}},
    };
}

} // namespace netloom::rules
