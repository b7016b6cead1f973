#include "app/cli/deployment_command.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/deploy/plan_format.h"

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
    Console &console = command.console();
    deploy::Deployment deployment;
    const Result<deploy::Plan> plan = planFor(command, deployment);
    if (!plan)
        return plan.error();
    console.print(deploy::toText(*plan));
    if (plan->isEmpty())
        return Exit::Done;
    if (const Status consent = getConsent(command, *plan); !consent)
        return consent.error();

    QObject::connect(
        &deployment, &deploy::Deployment::progressed, &deployment,
        [&console](const deploy::Progress &progress) { console.tell(deploy::toText(progress)); });
    deployment.apply();
    if (const Status status = waitFor(deployment, &deploy::Deployment::finished); !status)
        return status.error();

    const int count = int(plan->changes.size());
    console.print(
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
    return {"apply", "FILE...", Tr::tr("Plans, asks once, and then creates and updates the network."),
            withDeploymentOptions(
                {{"yes", Tr::tr("Does not ask.")},
                 {"allow-delete", Tr::tr("With --yes, accepts a plan that deletes or replaces.")}}),
            runApply};
}

} // namespace netloom::cli
