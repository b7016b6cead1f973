#include "ui/dialogs/apply_dialog.h"

#include "core/deploy/desired.h"
#include "core/deploy/plan_format.h"
#include "core/operations/variable_sources.h"
#include "ui/dialogs/plan_view.h"
#include "ui/inspector/variable_form.h"
#include "ui/style/theme.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>

namespace netloom::ui {
namespace {

using Body = ApplyView::Screen::Body;

QList<Placeholder> placeholdersToAskFor(const Network &network)
{
    const QMap<QString, QString> missing = deploy::missingVariables(network);
    QList<Placeholder> variables = operations::placeholdersOf(network.design());
    variables.removeIf([&](const Placeholder &variable) { return !missing.contains(variable.name); });
    return variables;
}

} // namespace

ApplyDialog::ApplyDialog(Editor &editor, deploy::Deployment &deployment, deploy::Target target,
                         QWidget *parent)
    : QDialog(parent)
    , m_editor(editor)
    , m_deployment(deployment)
    , m_target(std::move(target))
    , m_view(new ApplyView(editor))
{
    setWindowTitle(m_target.isRehearsal ? tr("Apply to the Rehearsal Subscription") : tr("Apply to Azure"));
    resize(720, 600);
    columnLayout(0, this)->addWidget(m_view);
    if (m_target.isRehearsal) {
        m_view->showDestination(rules::Severity::Note,
                                tr("The rehearsal subscription is a simulation. Nothing reaches Azure."));
    } else {
        m_view->showDestination(
            rules::Severity::Warning,
            tr("Subscription %1 at %2.").arg(m_target.subscription, m_target.cloud.endpoint.host()));
    }

    // Copies are called, as each continuation replaces itself.
    connect(m_view, &ApplyView::proceeded, this, [this] { Continuation{m_onProceed}(); });
    connect(m_view, &ApplyView::alternativeChosen, this, [this] { Continuation{m_onAlternative}(); });
    connect(m_view, &ApplyView::dismissed, this, &ApplyDialog::reject);
    connect(&editor, &Editor::documentSaved, this, &ApplyDialog::start);
    connect(&deployment, &deploy::Deployment::planned, this, &ApplyDialog::showPlan);
    connect(&deployment, &deploy::Deployment::progressed, this, &ApplyDialog::showProgress);
    connect(&deployment, &deploy::Deployment::finished, this, &ApplyDialog::showOutcome);
    connect(this, &QDialog::finished, this, [this] {
        m_editor.disconnect(this);
        m_deployment.disconnect(this);
    });
    start();
}

void ApplyDialog::reject()
{
    m_wasStopped = m_isApplying;
    if (m_deployment.isBusy())
        m_deployment.cancel();
    if (!m_isApplying)
        QDialog::reject();
}

void ApplyDialog::present(const ApplyView::Screen &screen, Continuation onProceed, Continuation onAlternative)
{
    m_onProceed = std::move(onProceed);
    m_onAlternative = std::move(onAlternative);
    m_view->showScreen(screen);
}

void ApplyDialog::start()
{
    if (m_isApplying)
        return;
    const operations::Analysis analysis = m_editor.currentAnalysis();
    if (analysis.hasErrors()) {
        showErrors(analysis);
    } else if (!m_target.isRehearsal && (m_editor.isModified() || !m_editor.document().hasFiles())) {
        askToSave();
    } else {
        present({.title = tr("Making a plan…"),
                 .text = tr("Netloom is reading the subscription. It writes nothing until you agree."),
                 .isBusy = true,
                 .dismiss = tr("Cancel")});
        m_deployment.plan(m_target, m_editor.document().homePath(), analysis.network);
    }
}

void ApplyDialog::showErrors(const operations::Analysis &analysis)
{
    QStringList errors;
    for (const rules::Finding &finding : analysis.findings) {
        if (finding.severity == rules::Severity::Error)
            errors << analysis.network.find(finding.resource)->label + '\n' + finding.message;
    }
    present({.title = tr("Fix the errors first"),
             .icon = severityIcon(rules::Severity::Error),
             .text = tr("The design has %n error(s), so it cannot be applied.", nullptr, int(errors.size())),
             .details = errors.join("\n\n"),
             .proceed = tr("Show Problems"),
             .dismiss = tr("Close")},
            [this] {
                reject();
                emit problemsRequested();
            });
}

void ApplyDialog::askToSave()
{
    present(
        {.title = tr("Save the design first"),
         .text = tr("Netloom keeps a record of what it creates beside the design's file, so that it never "
                    "changes or deletes anything else."),
         .proceed = tr("Save"),
         .dismiss = tr("Cancel")},
        [this] { emit saveRequested(); });
}

void ApplyDialog::showPlan(const Result<deploy::Plan> &plan)
{
    if (!plan) {
        showRefusal(plan.error());
        return;
    }
    m_view->showDestination(plan->isRehearsal ? rules::Severity::Note : rules::Severity::Warning,
                            deploy::headingOf(*plan));
    if (plan->isEmpty()) {
        present({.title = tr("Nothing to change"),
                 .icon = successIcon(Colors::of(palette())),
                 .text = tr("The subscription matches the design."),
                 .details = plan->notes.join('\n'),
                 .proceed = tr("Close")},
                [this] { accept(); });
        return;
    }
    m_changeCount = int(plan->changes.size());
    m_view->planView().showPlan(*plan);
    present({.title = plan->isDestructive() ? tr("This plan deletes or replaces resources")
                                            : tr("Review the plan"),
             .icon = plan->isDestructive() ? severityIcon(rules::Severity::Warning) : QIcon(),
             .text = deploy::summaryOf(*plan),
             .details = plan->notes.join('\n'),
             .body = Body::Plan,
             .proceed = tr("Apply %n Change(s)", nullptr, m_changeCount),
             .proceedsOnEnter = false,
             .dismiss = tr("Cancel")},
            [this] { apply(); });
}

void ApplyDialog::showRefusal(const Error &error)
{
    const QList<Placeholder> unset = placeholdersToAskFor(m_editor.currentNetwork());
    if (!m_deployment.adoptable().isEmpty()) {
        askToAdopt(error);
    } else if (error.cause == Error::Cause::Refused && !unset.isEmpty()) {
        askForVariables(unset);
    } else {
        present({.title = tr("No plan could be made"),
                 .icon = severityIcon(rules::Severity::Error),
                 .text = tr("Nothing was changed."),
                 .details = error.toString(),
                 .proceed = tr("Try Again"),
                 .dismiss = tr("Close")},
                [this] { start(); });
    }
}

void ApplyDialog::askForVariables(const QList<Placeholder> &variables)
{
    m_view->variableForm().setPlaceholders(variables);
    present({.title = tr("Some variables need values"),
             .text = tr("These values are used until you close Netloom. The design keeps its placeholders."),
             .body = Body::Variables,
             .proceed = tr("Continue"),
             .dismiss = tr("Cancel")},
            [this] { start(); });
}

void ApplyDialog::askToAdopt(const Error &error)
{
    const auto adopt = [this] {
        m_target.adoptions += m_deployment.adoptable();
        start();
    };
    const auto reset = [this] {
        if (const Status emptied = deploy::resetRehearsal(); !emptied)
            m_view->showDestination(rules::Severity::Error, emptied.error().toString());
        start();
    };
    present({.title = tr("Some resources exist already"),
             .icon = severityIcon(rules::Severity::Warning),
             .text = tr("This design did not create them. If it adopts them it will change them, but never "
                        "delete them. You see the plan first."),
             .details = error.toString(),
             .proceed = tr("Plan to Adopt Them"),
             .proceedsOnEnter = false,
             .alternative = m_target.isRehearsal ? tr("Empty the Rehearsal Subscription") : QString(),
             .dismiss = tr("Cancel")},
            adopt, reset);
}

void ApplyDialog::apply()
{
    m_isApplying = true;
    m_view->planView().showStart();
    present({.title = tr("Applying…"),
             .text = tr("Starting."),
             .body = Body::Plan,
             .isBusy = true,
             .alternative = tr("Stop")},
            {}, [this] { reject(); });
    m_deployment.apply();
}

void ApplyDialog::showProgress(const deploy::Progress &progress)
{
    m_view->planView().showProgress(progress);
    m_view->showSteps(progress.endedSteps, progress.stepCount, deploy::toText(progress));
}

void ApplyDialog::showOutcome(const Status &status)
{
    m_isApplying = false;
    m_view->planView().showEnd();
    ApplyView::Screen screen{.body = Body::Plan, .proceed = tr("Close")};
    if (status) {
        screen.title = m_target.isRehearsal ? tr("The rehearsal succeeded") : tr("Applied");
        screen.icon = successIcon(Colors::of(palette()));
        screen.text = tr("%n change(s) made.", nullptr, m_changeCount);
    } else {
        screen.title = std::exchange(m_wasStopped, false) ? tr("Stopped") : tr("The apply failed");
        screen.icon = severityIcon(rules::Severity::Error);
        screen.text = tr("What was done stays done. A new plan shows what is left.");
        screen.details = status.error().toString();
        screen.alternative = tr("Plan Again");
    }
    present(screen, [this] { accept(); }, [this] { start(); });
}

} // namespace netloom::ui
