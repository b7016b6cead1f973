#include "app/cli/deployment_command.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

namespace netloom::cli {
namespace {

Status getConsent(const Command &command, const deploy::Plan &plan)
{
    if (!command.has("yes")) {
        if (command.console().confirm(Tr::tr("Apply this plan?")))
            return {};
        return Error::refused(Tr::tr("Nothing was applied. Add --yes to apply without being asked."));
    }
    if (plan.isDestructive() && !command.has("allow-delete"))
        return Error::refused(Tr::tr(
            "Nothing was applied. The plan deletes or replaces resources, so --yes also needs --allow-delete."));
    return {};
}

Result<Exit> runApply(const Command &command)
{
    deploy::Deployment deployment(servicesFor(command));
    Result<deploy::Plan> plan = planFor(command, deployment);
    if (plan)
        plan = carryOut(command, deployment, *plan, std::bind_front(getConsent, command));
    if (!plan)
        return plan.error();
    if (plan->isEmpty())
        return Exit::Done;

    const int count = int(plan->changes.size());
    command.console().print(
        (plan->isRehearsal
             ? Tr::tr("Rehearsed %n change(s). This was a simulation: nothing in Azure has changed.", nullptr,
                      count)
             : Tr::tr("Applied %n change(s).", nullptr, count))
        + '\n');
    return Exit::Done;
}

} // namespace

Verb applyVerb()
{
    return {"apply", "FILE...", Tr::tr("Plans, asks once, and then makes Azure match the design."),
            withDeploymentOptions(
                {{"yes", Tr::tr("Does not ask.")},
                 {"allow-delete", Tr::tr("With --yes, accepts a plan that deletes or replaces.")},
                 adoptOption()}),
            runApply};
}

} // namespace netloom::cli
