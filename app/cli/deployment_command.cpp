#include "app/cli/deployment_command.h"

#include "app/cli/input.h"
#include "app/cli/outcome.h"
#include "app/cli/progress_display.h"
#include "app/cli/signing_in.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/bastion_ips.h"
#include "core/deploy/plan_format.h"
#include "core/deploy/planner.h"
#include "core/operations/cloud_parts.h"

#include <QDir>

#include <algorithm>

namespace netloom::cli {
namespace {

Result<QString> homeOf(const Command &command, bool isRehearsal)
{
    if (command.has("record")) {
        const QString path = command.value("record");
        const QString &suffix = deploy::RecordFile::suffix;
        if (!path.endsWith(suffix) || QFileInfo(path).fileName() == suffix)
            return Error::badInput(Tr::tr("--record takes a file called NAME%1.").arg(suffix));
        return path.chopped(suffix.size());
    }
    const QStringList paths = command.arguments();
    if (paths.contains("-")) {
        if (isRehearsal)
            return QString();
        return Error::badInput(
            Tr::tr("Standard input has no file to keep the record beside. Name one with --record NAME%1.")
                .arg(deploy::RecordFile::suffix));
    }
    const QStringList recorded = deploy::pathsWithRecords(paths, isRehearsal);
    if (recorded.size() > 1) {
        return Error::refused(
            Tr::tr("These were applied separately, and each has a record of its own: %1. Keep them apart, or "
                   "choose a record with --record.")
                .arg(recorded.join(", ")));
    }
    return QDir::cleanPath(recorded.value(0, paths.value(0)));
}

QString commandToTakeUp(const Command &command, const deploy::Change &change)
{
    QStringList words = command.arguments() << "--resource" << change.label;
    for (const deploy::FieldChange &field : change.fields) {
        QStringList items;
        for (const auto &item : deploy::itemsOf(field.from))
            items << item.toVariant().toString();
        const QJsonObject entries = field.from.toObject();
        for (const QString &name : entries.keys())
            items << name + '=' + entries[name].toString();
        items.removeAll(QString());
        words << field.key + '=' + items.replaceInStrings(",", "\\,").join(',');
    }
    std::ranges::transform(words, words.begin(), shellQuoted);
    return "netloom set " + words.join(' ');
}

/// Nothing if the apply has ended, and the new plan if it did not start.
Result<std::optional<deploy::Plan>> awaitApply(Console &console, deploy::Deployment &deployment)
{
    const ProgressDisplay display(console, deployment);
    Result<std::optional<deploy::Plan>> result;
    QEventLoop loop;
    QObject::connect(&deployment, &deploy::Deployment::outdated, &loop, [&](const deploy::Plan &plan) {
        result = std::optional(plan);
        loop.quit();
    });
    QObject::connect(&deployment, &deploy::Deployment::finished, &loop, [&](const Status &status) {
        if (!status)
            result = status.error();
        loop.quit();
    });
    deployment.apply();
    loop.exec();
    return result;
}

} // namespace

QList<QCommandLineOption> withSubscriptionOptions(QList<QCommandLineOption> options)
{
    options.append({
        {"rehearse", Tr::tr("Uses the rehearsal subscription, a simulation that needs no account.")},
        {"subscription", Tr::tr("The Azure subscription."), "ID"},
    });
    return options + cloudOptions();
}

Result<deploy::Target> targetOf(const Command &command)
{
    if (command.has("rehearse") && (command.has("cloud") || command.has("endpoint")))
        return Error::badInput(Tr::tr("--rehearse goes with neither --cloud nor --endpoint."));
    const Result<arm::Cloud> cloud = cloudOf(command, account::Account().cloud());
    if (!cloud)
        return cloud.error();
    return deploy::Target{.isRehearsal = command.has("rehearse"),
                          .cloud = *cloud,
                          .subscription = command.value("subscription"),
                          .comparesForeign = true};
}

QList<QCommandLineOption> withDeploymentOptions(QList<QCommandLineOption> options)
{
    options.append({
        {"deployment", Tr::tr("Tells deployments of one design to one subscription apart."), "NAME",
         "default"},
        {"record", Tr::tr("The record of what was applied, if not the one beside the first file."), "FILE"},
        {"accept-variable",
         Tr::tr(
             "Accepts a new value for a variable, even if that deletes or replaces resources. May be repeated."),
         "NAME"},
    });
    return withVariableOptions(withSubscriptionOptions(options));
}

deploy::Services servicesFor(const Command &command)
{
    return {.account = openAccount(command.console())};
}

QCommandLineOption adoptOption()
{
    return {"adopt",
            Tr::tr("Takes over a resource that exists already, with what the design draws inside it. May be "
                   "repeated. “all” takes over every one."),
            "KIND/NAME"};
}

Result<Destination> destinationOf(const Command &command)
{
    Result<deploy::Target> target = targetOf(command);
    if (!target)
        return target.error();
    target->deployment = command.value("deployment");
    target->acceptedVariables = command.values("accept-variable");
    const Result<QString> home = homeOf(command, target->isRehearsal);
    if (!home)
        return home.error();
    return Destination{*target, *home};
}

Status checkAppliesToAzure(const Command &command, const Design &design, const Destination &destination)
{
    if (Status status = operations::checkHasPartToApply(design, destination.home, destination.target);
        !status)
        return status;
    if (const QString note = operations::noteOnPartNotApplied(design); !note.isEmpty())
        command.console().tell(note);
    return {};
}

Result<deploy::Plan> planFor(const Command &command, deploy::Deployment &deployment)
{
    Result<Destination> destination = destinationOf(command);
    if (!destination)
        return destination.error();
    destination->target.adoptions = command.values("adopt");
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();
    if (const Status status = checkAppliesToAzure(command, input->document.design(), *destination); !status)
        return status.error();
    const Network network = resolve(input->document.design(), input->variables);
    const operations::Analysis analysis = operations::partIn(
        operations::analyse(deploy::withBastionIps(network).design(), input->variables), Kind::Cloud::Azure);
    if (const int errors = int(analysis.count(rules::Severity::Error)); errors > 0) {
        tellErrors(command, *input, analysis);
        return Error::refused(Tr::tr("The design has %n error(s), so nothing was planned.", nullptr, errors));
    }

    deployment.plan(destination->target, destination->home, network);
    return awaitPlan(command, deployment);
}

Result<deploy::Plan> awaitPlan(const Command &command, deploy::Deployment &deployment)
{
    const ProgressDisplay display(command.console(), deployment);
    return outcomeOf<Result<deploy::Plan>>([&](QObject *context, const auto &done) {
        QObject::connect(&deployment, &deploy::Deployment::planned, context, done);
    });
}

void tellNotes(const Command &command, const deploy::Plan &plan)
{
    for (const QString &note : plan.notes)
        command.console().tell(note);
    if (const QStringList adoptable = plan.adoptable(); !adoptable.isEmpty())
        command.console().tell(deploy::adoptionAdvice(adoptable));
    for (const deploy::Change &change : plan.outsideChanges)
        command.console().tell(
            Tr::tr("To take Azure's values into the design: %1").arg(commandToTakeUp(command, change)));
}

Error refusalOfShownPlan()
{
    return Error::refused(Tr::tr("The plan cannot be applied. Nothing was written."));
}

Result<deploy::Plan> carryOut(const Command &command, deploy::Deployment &deployment, deploy::Plan plan,
                              const std::function<Status(const deploy::Plan &)> &consent)
{
    Console &console = command.console();
    constexpr int maxPlans = 3;
    for (int round = 0; round < maxPlans; ++round) {
        tellNotes(command, plan);
        console.print(deploy::toText(plan));
        if (plan.hasErrors())
            return refusalOfShownPlan();
        if (plan.isEmpty()) {
            if (const Status saved = deployment.updateRecord(); !saved)
                return saved.error();
            return plan;
        }
        if (const Status agreed = consent(plan); !agreed)
            return agreed.error();

        const Result<std::optional<deploy::Plan>> successor = awaitApply(console, deployment);
        if (!successor)
            return successor.error();
        if (!*successor)
            return plan;
        console.tell(Tr::tr("Azure has changed since that plan was made, so nothing was written."));
        plan = **successor;
    }
    return Error::refused(
        Tr::tr("Azure keeps changing. Try again when whoever is changing it has finished."));
}

} // namespace netloom::cli
