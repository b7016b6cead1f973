#include "app/cli/deployment_command.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/deploy/plan_format.h"

namespace netloom::cli {
namespace {

const QStringList planFormats{"text", "json"};

/// Comparing manifests with what their controller made is a use of its own, and no failure.
bool isOnlyComparison(const deploy::Plan &plan)
{
    QSet<QString> codes;
    for (const deploy::Problem &problem : plan.problems) {
        if (problem.severity == deploy::Problem::Severity::Error)
            codes << problem.code;
    }
    return codes.contains("controlled")
           && QSet<QString>{"controlled", "foreign", "unsupported"}.contains(codes);
}

Result<Exit> runPlan(const Command &command)
{
    const Result<QString> format = command.choice("format", planFormats);
    if (!format)
        return format.error();
    deploy::Deployment deployment(servicesFor(command));
    const Result<deploy::Plan> plan = planFor(command, deployment);
    if (!plan)
        return plan.error();

    tellNotes(command, *plan);
    command.console().print(*format == "json" ? deploy::toJson(*plan) : deploy::toText(*plan).toUtf8());
    if (plan->hasErrors() && !isOnlyComparison(*plan))
        return *format == "json" ? deploy::refusalOf(*plan) : refusalOfShownPlan();
    return command.has("detailed-exitcode") && !plan->isEmpty() ? Exit::Changes : Exit::Done;
}

} // namespace

Verb planVerb()
{
    return {"plan", "FILE...", Tr::tr("Shows what apply would change."),
            withDeploymentOptions({formatOption(planFormats),
                                   adoptOption(),
                                   {"detailed-exitcode", Tr::tr("Exits with 3 if there are changes.")}}),
            runPlan};
}

} // namespace netloom::cli
