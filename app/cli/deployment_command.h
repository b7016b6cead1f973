#pragma once

#include "app/cli/command.h"
#include "core/deploy/deployment.h"

namespace netloom::cli {

/// `options`, and those that choose a subscription.
QList<QCommandLineOption> withSubscriptionOptions(QList<QCommandLineOption> options);
Result<deploy::Target> targetOf(const Command &command);

/// `options`, and those that choose a subscription and give variables their values.
QList<QCommandLineOption> withDeploymentOptions(QList<QCommandLineOption> options);

/// With the user's sign-in, whose prompts go to standard error.
deploy::Services servicesFor(const Command &command);

QCommandLineOption adoptOption();

struct Destination
{
    deploy::Target target;
    QString home; ///< What the record lies beside. Empty for a rehearsal of standard input.
};

Result<Destination> destinationOf(const Command &command);

/// Refuses a design that is all AWS, and says so of one that is in part.
Status checkAppliesToAzure(const Command &command, const Design &design, const Destination &destination);

/// Opens and checks the command's files, and waits for their plan.
Result<deploy::Plan> planFor(const Command &command, deploy::Deployment &deployment);

/// Waits for the plan that is being made. Ctrl+C cancels it.
Result<deploy::Plan> awaitPlan(const Command &command, deploy::Deployment &deployment);

/// Prints the plan's notes, and what to do about resources that exist already, on standard error.
void tellNotes(const Command &command, const deploy::Plan &plan);

/// For a plan whose errors have been printed with it.
Error refusalOfShownPlan();

/// Shows the plan, gets `consent` and applies it. If Azure has changed by then, does the same with the new
/// plan. Gives the plan that was carried out.
Result<deploy::Plan> carryOut(const Command &command, deploy::Deployment &deployment, deploy::Plan plan,
                              const std::function<Status(const deploy::Plan &)> &consent);

} // namespace netloom::cli
