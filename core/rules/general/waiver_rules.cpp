// Waivers that waive nothing.

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/rule.h"
#include "core/rules/rules.h"

namespace netloom::rules {
namespace {

const QStringList &knownRuleIds()
{
    static const QStringList ids = [] {
        QStringList found;
        for (const RuleInfo &info : catalog())
            found << info.id;
        return found;
    }();
    return ids;
}

/// An empty `successor` removes the waiver.
Edit moveWaiver(ResourceId id, const QString &rule, const QString &successor)
{
    return [=](Design design) {
        QMap<QString, Value> reasons = design[id].value(keys::waive).entries();
        const Value reason = reasons.take(rule);
        if (!successor.isEmpty())
            reasons.insert(successor, reason);
        design.set(id, keys::waive, reasons.isEmpty() ? Value() : Value::map(reasons));
        return design;
    };
}

void checkWaivers(const Element &element, Report &report)
{
    const Value waivers = element.values.value(keys::waive);
    const Place place{element, keys::waive};
    for (const QString &rule : waivers.entries().keys()) {
        const bool isKnown = knownRuleIds().contains(rule);
        const bool hasReason = !element.waiverOf(rule).isEmpty();
        if (isKnown && hasReason)
            continue;
        if (isKnown) {
            report.warning(place, Tr::tr("The waiver of %1 gives no reason, so it has no effect.").arg(rule));
        } else if (const QString guess = nearMiss(rule, knownRuleIds()); guess.isEmpty()) {
            report.warning(place, Tr::tr("There is no rule “%1” to waive.").arg(rule));
        } else {
            report
                .warning(place, Tr::tr("There is no rule “%1” to waive. Did you mean “%2”?").arg(rule, guess))
                .offer(Remedy(Tr::tr("Change to “%1”").arg(guess), Impact::Safe)
                           .edit(element, moveWaiver(element.id, rule, guess))
                           .onlyIf(hasReason && !waivers.entries().contains(guess)));
        }
        report.offer(Remedy(Tr::tr("Remove the waiver"), Impact::NeedsChoice)
                         .edit(element, moveWaiver(element.id, rule, {})));
    }
}

} // namespace

QList<Rule> waiverRules()
{
    return {
        {"waiver-invalid",
         Severity::Warning,
         Tr::tr("A waiver gives no reason, or names no known rule."),
         {Check::local(checkWaivers)}},
    };
}

} // namespace netloom::rules
