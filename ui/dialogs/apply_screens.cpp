#include "ui/dialogs/apply_screens.h"

#include "core/deploy/plan_format.h"
#include "ui/style/theme.h"

#include <algorithm>

namespace netloom::ui {
namespace {

using ScreenBody = ApplyView::Screen::Body;

/// So that none is missed for being far down the list.
QString tallyOfCautions(const deploy::Plan &plan)
{
    using Type = deploy::Caution::Type;
    const auto count = [&](Type type) {
        return int(std::ranges::count_if(plan.changes,
                                         [type](const deploy::Change &change) { return change.has(type); }));
    };
    QStringList sentences;
    if (const int n = count(Type::OneWay))
        sentences << ApplyScreens::tr("%n change(s) cannot be undone.", nullptr, n);
    if (const int n = count(Type::Disruptive))
        sentences << ApplyScreens::tr("%n change(s) will interrupt traffic or workloads.", nullptr, n);
    if (const int n = count(Type::Billed))
        sentences << ApplyScreens::tr("%n resource(s) will be billed by the hour.", nullptr, n);
    if (const int n = count(Type::Foreign))
        sentences << ApplyScreens::tr("%n change(s) will write into someone else's resource.", nullptr, n);
    return sentences.join(' ');
}

} // namespace

ApplyScreens::Screen ApplyScreens::errors(const operations::Analysis &analysis)
{
    QStringList errors;
    for (const rules::Finding &finding : analysis.findings) {
        if (finding.severity == rules::Severity::Error)
            errors << analysis.network.find(finding.resource)->label + '\n' + finding.message;
    }
    return {.title = tr("Fix the errors first"),
            .icon = severityIcon(rules::Severity::Error),
            .text = tr("The design has %n error(s), so it cannot be applied.", nullptr, int(errors.size())),
            .details = errors.join("\n\n"),
            .proceed = tr("Show Problems"),
            .dismiss = tr("Close")};
}

ApplyScreens::Screen ApplyScreens::unsaved()
{
    return {.title = tr("Save the design first"),
            .text = tr("Netloom keeps a record of what it creates beside the design's file, so that it never "
                       "changes or deletes anything else."),
            .proceed = tr("Save"),
            .dismiss = tr("Cancel")};
}

ApplyScreens::Screen ApplyScreens::planning()
{
    return {.title = tr("Making a plan…"),
            .text = tr("Netloom is reading the subscription. It writes nothing until you agree."),
            .isBusy = true,
            .dismiss = tr("Cancel")};
}

ApplyScreens::Screen ApplyScreens::refusal(const Error &error)
{
    return {.title = tr("No plan could be made"),
            .icon = severityIcon(rules::Severity::Error),
            .text = tr("Nothing was changed."),
            .details = error.toString(),
            .proceed = tr("Try Again"),
            .dismiss = tr("Close")};
}

ApplyScreens::Screen ApplyScreens::variables()
{
    return {.title = tr("Some variables need values"),
            .text = tr("These values are used until you close Netloom. The design keeps its placeholders."),
            .body = ScreenBody::Variables,
            .proceed = tr("Continue"),
            .dismiss = tr("Cancel")};
}

ApplyScreens::Screen ApplyScreens::adoption(const QStringList &names, const Error &error, bool isRehearsal)
{
    return {
        .title = tr("Some resources exist already"),
        .icon = severityIcon(rules::Severity::Warning),
        .text = tr(
            "This design did not create them. It will change those that it adopts, with what it draws "
            "inside them, but never delete them. Rename the others, or mark them as existing. You see the plan first."),
        .details = error.toString(),
        .body = ScreenBody::Choices,
        .choices = names,
        .proceed = tr("Plan to Adopt"),
        .proceedsOnEnter = false,
        .alternative = isRehearsal ? tr("Empty the Rehearsal") : QString(),
        .dismiss = tr("Cancel")};
}

ApplyScreens::Screen ApplyScreens::stale()
{
    return {.title = tr("The design has changed"),
            .text = tr("The plan was for the design as it was before."),
            .proceed = tr("Plan Again"),
            .dismiss = tr("Close")};
}

ApplyScreens::Screen ApplyScreens::nothingToDo(const deploy::Plan &plan)
{
    const bool hasRows = !plan.problems.isEmpty() || !plan.outsideChanges.isEmpty();
    return {.title = plan.isDestroy ? tr("Nothing to destroy") : tr("Nothing to change"),
            .icon = successIcon(),
            .text = plan.isDestroy ? tr("The subscription holds nothing that this design may delete.")
                                   : tr("The subscription matches the design."),
            .details = plan.notes.join('\n'),
            .body = hasRows ? ScreenBody::Plan : ScreenBody::Nothing,
            .proceed = tr("Close")};
}

ApplyScreens::Screen ApplyScreens::blocked(const deploy::Plan &plan)
{
    return {.title = tr("This plan cannot be carried out"),
            .icon = severityIcon(rules::Severity::Error),
            .text = tr("Something in the subscription stands in its way. Nothing was changed."),
            .details = plan.notes.join('\n'),
            .body = ScreenBody::Plan,
            .proceed = tr("Plan Again"),
            .dismiss = tr("Close")};
}

ApplyScreens::Screen ApplyScreens::review(const deploy::Plan &plan, std::chrono::milliseconds duration,
                                          const QString &name)
{
    Screen screen{.title = tr("Review the plan"),
                  .text = deploy::summaryOf(plan) + ' ' + deploy::durationText(duration),
                  .caution = tallyOfCautions(plan),
                  .details = plan.notes.join('\n'),
                  .body = ScreenBody::Plan,
                  .proceed = tr("Apply %n Change(s)", nullptr, int(plan.changes.size())),
                  .proceedsOnEnter = false,
                  .dismiss = tr("Cancel")};
    if (plan.isDestructive()) {
        screen.title = tr("This plan deletes or replaces resources");
        screen.icon = severityIcon(rules::Severity::Warning);
    }
    if (plan.isDestroy) {
        screen.title = tr("Destroy what this design created?");
        screen.confirmation = name;
        screen.proceed = tr("Destroy");
    }
    return screen;
}

ApplyScreens::Screen ApplyScreens::outdated(Screen screen)
{
    screen.title = tr("Azure changed since the plan");
    screen.icon = severityIcon(rules::Severity::Warning);
    screen.text = tr("Nothing was written. This is the new plan.") + '\n' + screen.text;
    return screen;
}

ApplyScreens::Screen ApplyScreens::applying(const deploy::Plan &plan)
{
    return {.title = plan.isDestroy ? tr("Destroying…") : tr("Applying…"),
            .text = tr("Checking that Azure is still as the plan found it."),
            .body = ScreenBody::Plan,
            .isBusy = true,
            .alternative = tr("Stop")};
}

ApplyScreens::Screen ApplyScreens::success(const deploy::Plan &plan)
{
    const QString title = plan.isDestroy ? tr("Destroyed") : tr("Applied");
    return {.title = plan.isRehearsal ? tr("The rehearsal succeeded") : title,
            .icon = successIcon(),
            .text = tr("%n change(s) made.", nullptr, int(plan.changes.size())),
            .body = ScreenBody::Plan,
            .proceed = tr("Close")};
}

ApplyScreens::Screen ApplyScreens::failure(const deploy::Plan &plan, const Error &error, bool wasStopped)
{
    const QString title = plan.isDestroy ? tr("The destroy failed") : tr("The apply failed");
    return {.title = wasStopped ? tr("Stopped") : title,
            .icon = severityIcon(wasStopped ? rules::Severity::Warning : rules::Severity::Error),
            .text = tr("What was done stays done. A new plan shows what is left."),
            .details = error.toString(),
            .body = ScreenBody::Plan,
            .proceed = tr("Close"),
            .alternative = tr("Plan Again")};
}

} // namespace netloom::ui
