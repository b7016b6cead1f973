#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/operations/fixing.h"
#include "core/operations/reports.h"

namespace netloom::cli {
namespace {

Status checkRuleIds(const QStringList &ids)
{
    QStringList known;
    for (const rules::RuleInfo &rule : rules::catalog())
        known << rule.id;
    for (const QString &id : ids) {
        if (known.contains(id))
            continue;
        const QString guess = nearMiss(id, known);
        return Error::badInput(guess.isEmpty()
                                   ? Tr::tr("There is no rule “%1”.").arg(id)
                                   : Tr::tr("There is no rule “%1”. Did you mean “%2”?").arg(id, guess));
    }
    return {};
}

void reportFixes(const Command &command, const Input &input, const operations::FixOutcome &outcome)
{
    Console &console = command.console();
    const bool isDryRun = command.has("dry-run");
    for (const operations::AppliedFix &fix : outcome.applied) {
        const QString line = QString("%1%2: %3 [%4]")
                                 .arg(operations::placePrefix(input.document, fix.finding), fix.resourceLabel,
                                      fix.fixLabel, fix.finding.rule);
        // Otherwise standard output carries the fixed text.
        if (input.document.hasFiles() || isDryRun)
            console.print(printable(line) + '\n');
        else
            console.tell(printable(line));
    }

    const int count = int(outcome.applied.size());
    const QString summary = isDryRun ? Tr::tr("Would make %n fix(es), leaving %1.", nullptr, count)
                                     : Tr::tr("Made %n fix(es), leaving %1.", nullptr, count);
    console.tell(summary.arg(operations::findingsSummary(outcome.analysis)));
    if (outcome.withheldCount > 0) {
        console.tell(Tr::tr(
            "%n more fix(es) would renumber, reroute or replace something. Add --all or --rule ID for that.",
            nullptr, int(outcome.withheldCount)));
    }
}

Result<Exit> runFix(const Command &command)
{
    if (const Status status = checkRuleIds(command.values("rule")); !status)
        return status.error();
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();

    const operations::FixOutcome outcome =
        operations::fixAll(input->document.design(), input->variables,
                           {command.values("rule"), command.has("all"), input->document});
    if (!command.has("dry-run")) {
        if (const Status status = saveInput(command, *input, outcome.analysis.network.design()); !status)
            return status.error();
    }
    reportFixes(command, *input, outcome);
    return outcome.analysis.hasErrors() ? Exit::No : Exit::Done;
}

} // namespace

Verb fixVerb()
{
    return {"fix", "FILE...", Tr::tr("Makes, in place, the fixes that need no choice."),
            withVariableOptions({
                {"rule", Tr::tr("Makes only this rule's fixes, disruptive or not. May be repeated."), "ID"},
                {"all", Tr::tr("Also makes the fixes that renumber, reroute or replace something.")},
                {"dry-run", Tr::tr("Lists the fixes and changes nothing.")},
            }),
            runFix};
}

} // namespace netloom::cli
