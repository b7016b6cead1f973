#include "app/cli/deployment_command.h"
#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/discover/drift.h"

namespace netloom::cli {
namespace {

Result<Exit> runTakeDrift(const Command &command)
{
    if (command.arguments().contains("-"))
        return Error::badInput(Tr::tr("Drift is taken into files, so this cannot read standard input."));
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();
    const Network network = resolve(input->document.design(), input->variables);
    ResourceId only;
    if (command.has("resource")) {
        const Result<const Element *> element = network.select(command.value("resource"));
        if (!element)
            return element.error();
        only = (*element)->id;
    }

    deploy::Deployment deployment(servicesFor(command));
    const Result<deploy::Plan> plan = planFor(command, deployment);
    if (!plan)
        return plan.error();
    const discover::Drift drift = discover::driftOf(network, *plan, only);
    const bool isDryRun = command.has("dry-run");
    if (!isDryRun && !drift.changes.isEmpty()) {
        if (const Status status = saveInput(command, *input, drift.edit(network.design())); !status)
            return status.error();
    }

    const QStringList lines = discover::toLines(drift);
    for (const QString &line : lines)
        command.console().print(line + '\n');
    for (const QString &note : drift.notes)
        command.console().tell(note);
    command.console().tell(isDryRun ? Tr::tr("Would take %n value(s) from Azure.", nullptr, int(lines.size()))
                                    : Tr::tr("Took %n value(s) from Azure.", nullptr, int(lines.size())));
    return drift.notes.isEmpty() ? Exit::Done : Exit::No;
}

} // namespace

Verb takeDriftVerb()
{
    return {"take-drift", "FILE...",
            Tr::tr("Edits the design, in place, to say what Azure has where they differ."),
            withDeploymentOptions(
                {{"resource", Tr::tr("Takes the differences of this resource alone."), "KIND/NAME"},
                 {"dry-run", Tr::tr("Lists the values and changes nothing.")},
                 adoptOption()}),
            runTakeDrift};
}

} // namespace netloom::cli
