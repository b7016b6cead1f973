#include "app/cli/deployment_command.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/deploy/plan_format.h"

namespace netloom::cli {
namespace {

const QStringList planFormats{"text", "json"};

Result<Exit> runPlan(const Command &command)
{
    const Result<QString> format = command.choice("format", planFormats);
    if (!format)
        return format.error();
    deploy::Deployment deployment;
    const Result<deploy::Plan> plan = planFor(command, deployment);
    if (!plan)
        return plan.error();

    command.console().print(*format == "json" ? deploy::toJson(*plan) : deploy::toText(*plan).toUtf8());
    return command.has("detailed-exitcode") && !plan->isEmpty() ? Exit::Changes : Exit::Done;
}

} // namespace

Verb planVerb()
{
    return {"plan", "FILE...", Tr::tr("Shows what apply would change."),
            withDeploymentOptions({formatOption(planFormats),
                                   {"detailed-exitcode", Tr::tr("Exits with 3 if there are changes.")}}),
            runPlan};
}

} // namespace netloom::cli
