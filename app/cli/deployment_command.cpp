#include "app/cli/deployment_command.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace netloom::cli {
namespace {

Result<deploy::Target> targetOf(const Command &command)
{
    if (command.has("rehearse") && (command.has("cloud") || command.has("endpoint")))
        return Error::badInput(Tr::tr("--rehearse goes with neither --cloud nor --endpoint."));
    const Result<QString> cloudName = command.choice("cloud", arm::Cloud::names());
    if (!cloudName)
        return cloudName.error();
    Result<arm::Cloud> cloud = arm::Cloud::named(*cloudName);
    if (cloud && command.has("endpoint"))
        cloud = arm::Cloud::atEndpoint(command.value("endpoint"), *cloud);
    if (!cloud)
        return cloud.error();
    return deploy::Target{.isRehearsal = command.has("rehearse"),
                          .cloud = *cloud,
                          .subscription = command.value("subscription"),
                          .deployment = command.value("deployment"),
                          .adoptions = command.values("adopt")};
}

} // namespace

QList<QCommandLineOption> withDeploymentOptions(QList<QCommandLineOption> options)
{
    options.append({
        {"rehearse", Tr::tr("Uses the rehearsal subscription, a simulation that needs no account.")},
        {"subscription", Tr::tr("The Azure subscription."), "ID"},
        {"deployment", Tr::tr("Tells deployments of one design to one subscription apart."), "NAME",
         "default"},
        {"cloud", Tr::tr("The Azure cloud: %1.").arg(arm::Cloud::names().join(", ")), "CLOUD"},
        {"endpoint", Tr::tr("The address of Azure Resource Manager. Plain HTTP is for loopback only."),
         "URL"},
        {"adopt", Tr::tr("Takes over a resource that exists already. May be repeated."), "KIND/NAME"},
    });
    return withVariableOptions(options);
}

Result<deploy::Plan> planFor(const Command &command, deploy::Deployment &deployment)
{
    const Result<deploy::Target> target = targetOf(command);
    if (!target)
        return target.error();
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();
    const operations::Analysis analysis = input->analyse();
    if (const int errors = int(analysis.count(rules::Severity::Error)); errors > 0) {
        tellErrors(command, *input, analysis);
        return Error::refused(Tr::tr("The design has %n error(s), so nothing was planned.", nullptr, errors));
    }

    deployment.plan(*target, input->document.homePath(), analysis.network);
    Result<deploy::Plan> plan = waitFor(deployment, &deploy::Deployment::planned);
    if (plan) {
        for (const QString &note : std::as_const(plan->notes))
            command.console().tell(note);
    } else if (!deployment.adoptable().isEmpty()) {
        QStringList flags;
        for (const QString &label : deployment.adoptable())
            flags << "--adopt " + shellQuoted(label);
        return Error::refused(plan.error().toString() + '\n'
                              + Tr::tr("To take over what is there, add: %1").arg(flags.join(' ')));
    }
    return plan;
}

} // namespace netloom::cli
