#include "app/cli/deployment_command.h"
#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/deploy/plan_format.h"

namespace netloom::cli {
namespace {

/// What to destroy comes from the record, so files that can no longer be read must not stand in the way.
Result<Network> whatIsLeftOf(const Command &command, const Destination &destination)
{
    const Result<Input> input = openInput(command, command.arguments());
    if (input)
        return resolve(input->document.design(), input->variables);
    if (destination.home.isEmpty()
        || deploy::pathsWithRecords({destination.home}, destination.target.isRehearsal).isEmpty())
        return input.error();
    const Result<Variables> variables = variablesOf(command);
    if (!variables)
        return variables.error();
    command.console().tell(input.error().toString() + '\n' + Tr::tr("Going by the record alone."));
    return resolve({}, *variables);
}

Status askForName(const Command &command, const QString &name)
{
    if (command.has("yes")
        || command.console().ask(Tr::tr("This cannot be undone. Type “%1” to destroy it:").arg(name)) == name)
        return {};
    return Error::refused(Tr::tr("Nothing was destroyed. Add --yes to destroy without being asked."));
}

Result<Exit> runDestroy(const Command &command)
{
    const Result<Destination> destination = destinationOf(command);
    if (!destination)
        return destination.error();
    const Result<Network> network = whatIsLeftOf(command, *destination);
    if (!network)
        return network.error();
    if (const Status status = checkAppliesToAzure(command, network->design(), *destination); !status)
        return status.error();

    deploy::Deployment deployment(servicesFor(command));
    deployment.planDestroy(destination->target, destination->home, *network);
    const Result<deploy::Plan> plan = awaitPlan(command, deployment);
    if (!plan)
        return plan.error();

    const QString name = deploy::nameToConfirm(network->design(), destination->home);
    const Result<deploy::Plan> done =
        carryOut(command, deployment, *plan, [&](const deploy::Plan &) { return askForName(command, name); });
    if (!done)
        return done.error();
    if (const int count = int(done->count(deploy::Action::Delete)); !done->isEmpty()) {
        command.console().print(
            (done->isRehearsal
                 ? Tr::tr("Destroyed %n resource(s). This was a simulation: nothing in Azure has changed.",
                          nullptr, count)
                 : Tr::tr("Destroyed %n resource(s).", nullptr, count))
            + '\n');
    }
    return Exit::Done;
}

} // namespace

Verb destroyVerb()
{
    return {"destroy", "FILE...", Tr::tr("Deletes what this design created, and releases what it adopted."),
            withDeploymentOptions({{"yes", Tr::tr("Does not ask for the design's name.")}}), runDestroy};
}

} // namespace netloom::cli
