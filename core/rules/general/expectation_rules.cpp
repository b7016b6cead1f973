// The design's own tests: the traces that must, or must never, get through.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/obstacles.h"
#include "core/rules/rule.h"
#include "core/trace/expectations.h"

namespace netloom::rules {
namespace {

const QString invalidRule = QStringLiteral("expectation-invalid");
const QString unknownRule = QStringLiteral("expectation-unknown");

/// The rules about fields speak for a wrong choice, a missing end, and a value of the wrong shape.
bool isFieldFault(const Expectation &expectation, const QString &key)
{
    const Value value = expectation.values.value(key);
    return key != keys::ports
           && (value.isEmpty() ? key == keys::from || key == keys::to
                               : !value.isText() || key == keys::must || key == keys::protocol);
}

Remedies remediesFor(trace::Tracer &tracer, const Expectation &expectation, const trace::Trace &trace)
{
    if (expectation.isProhibition())
        return {};
    return {
        clearObstacle(tracer, *trace::questionOf(tracer.network(), expectation), trace, "allow-expected")};
}

/// One trace serves all three rules. Each is begun only once, as that renews its allowance of searches.
void checkExpectations(const Network &network, Report &report)
{
    using enum trace::Outcome::State;
    trace::Tracer &tracer = report.tracer();
    QList<std::pair<const Expectation *, trace::Outcome>> undecided;
    for (const Expectation *expectation : network.all<Expectation>()) {
        const trace::Outcome outcome = trace::check(tracer, *expectation);
        if (outcome.state == Broken) {
            report.error({*expectation}, outcome.message).search([&] {
                return remediesFor(tracer, *expectation, *outcome.trace);
            });
        } else if (outcome.state != Met) {
            undecided.emplaceBack(expectation, outcome);
        }
    }
    report.beginRule(unknownRule);
    for (const auto &[expectation, outcome] : std::as_const(undecided)) {
        if (outcome.state == Unproven)
            report.warning({*expectation}, outcome.message);
    }
    report.beginRule(invalidRule);
    for (const auto &[expectation, outcome] : std::as_const(undecided)) {
        if (outcome.state == Invalid && !isFieldFault(*expectation, outcome.field)) {
            report.error({*expectation, outcome.field}, outcome.message)
                .offer(Remedy(Tr::tr("Remove the expectation"), Impact::NeedsChoice)
                           .edit(*expectation, edits::remove({expectation->id})));
        }
    }
}

} // namespace

QList<Rule> expectationRules()
{
    return {
        {"expectation-broken",
         Severity::Error,
         Tr::tr("Some of the traffic that must arrive is blocked, or some that must never arrive passes."),
         {checkExpectations}},
        {unknownRule, Severity::Warning,
         Tr::tr(
             "The design cannot prove an expectation, or the name of the end that it must reach does not resolve.")},
        {invalidRule, Severity::Error,
         Tr::tr("An expectation names an end that is not in the design, or ports that cannot be read.")},
    };
}

} // namespace netloom::rules
