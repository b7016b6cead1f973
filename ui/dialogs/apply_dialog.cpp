#include "ui/dialogs/apply_dialog.h"

#include "core/deploy/bastion_ips.h"
#include "core/deploy/desired.h"
#include "core/deploy/plan_format.h"
#include "core/discover/drift.h"
#include "core/operations/cloud_parts.h"
#include "core/operations/variable_sources.h"
#include "ui/dialogs/apply_screens.h"
#include "ui/dialogs/plan_view.h"
#include "ui/dialogs/variable_form.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>

#include <algorithm>

namespace netloom::ui {
namespace {

QList<Placeholder> placeholdersToAskFor(const Network &network)
{
    const QMap<QString, QString> missing = deploy::missingVariables(network);
    QList<Placeholder> variables = operations::placeholdersOf(network.design());
    variables.removeIf([&](const Placeholder &variable) { return !missing.contains(variable.name); });
    return variables;
}

/// Moving a card changes the design, and not the plan.
bool asksForTheSame(const Network &a, const Network &b)
{
    const auto isSame = [](const Resource *one, const Resource *other) {
        return one == other
               || (one->id == other->id && one->owner == other->owner && one->values == other->values);
    };
    return a.variables() == b.variables()
           && std::ranges::equal(a.design().resources(), b.design().resources(), isSame);
}

/// An apply gives a bastion the public IP that it lacks, so that is no error here.
operations::Analysis analysisAsApplied(const Editor &editor)
{
    const operations::Analysis analysis = editor.currentAnalysis();
    return analysis.hasErrors()
               ? operations::analyse(deploy::withBastionIps(analysis.network).design(), editor.overrides())
               : analysis;
}

} // namespace

ApplyDialog::ApplyDialog(Editor &editor, deploy::Deployment &deployment, deploy::Target target,
                         QWidget *parent, Purpose purpose)
    : QDialog(parent)
    , m_editor(editor)
    , m_deployment(deployment)
    , m_target(std::move(target))
    , m_purpose(purpose)
    , m_view(new ApplyView(editor))
{
    setWindowTitle(purpose == Purpose::Destroy ? tr("Destroy") : tr("Apply"));
    columnLayout(0, this)->addWidget(m_view);
    if (m_target.isRehearsal) {
        m_view->showDestination(rules::Severity::Note,
                                tr("The rehearsal subscription is a simulation. Nothing reaches Azure."));
    } else {
        m_view->showDestination(
            rules::Severity::Warning,
            tr("Subscription %1 at %2.").arg(m_target.subscription, m_target.cloud.endpoint.host()));
    }
    // Steps can end faster than a large plan can be drawn, and the time left changes while none does.
    m_refresh.setInterval(std::chrono::milliseconds(200));
    m_refresh.callOnTimeout(this, &ApplyDialog::showProgress);
    listen();
    start();
}

void ApplyDialog::listen()
{
    // Copies are called, as each continuation replaces itself.
    connect(m_view, &ApplyView::proceeded, this, [this] { Continuation{m_onProceed}(); });
    connect(m_view, &ApplyView::alternativeChosen, this, [this] { Continuation{m_onAlternative}(); });
    connect(m_view, &ApplyView::dismissed, this, &ApplyDialog::reject);
    connect(&m_view->planView(), &PlanView::resourcePicked, this, [this](ResourceId id) {
        if (!m_isDocumentGone && m_editor.design().find(id))
            emit resourcePicked(id);
    });

    connect(&m_editor, &Editor::documentSaved, this, [this] {
        // Saving under another name leads to another record.
        if (m_stage == Stage::AwaitingSave || m_stage == Stage::Planned)
            start();
    });
    connect(&m_editor, &Editor::analysisChanged, this, &ApplyDialog::noticeEdit);
    connect(&m_editor, &Editor::documentReplaced, this, [this] {
        m_isDocumentGone = true;
        emit marksChanged({});
    });

    using deploy::Deployment;
    connect(&m_deployment, &Deployment::planned, this, [this](const Result<deploy::Plan> &plan) {
        if (m_stage == Stage::Planned)
            plan ? showPlan(*plan, false) : showRefusal(plan.error());
    });
    connect(&m_deployment, &Deployment::outdated, this,
            [this](const deploy::Plan &plan) { showPlan(plan, true); });
    connect(&m_deployment, &Deployment::waiting, m_view, &ApplyView::showText);
    connect(&m_deployment, &Deployment::progressed, this, &ApplyDialog::takeProgress);
    connect(&m_deployment, &Deployment::finished, this, &ApplyDialog::showOutcome);
    connect(this, &QDialog::finished, this, [this] {
        m_editor.disconnect(this);
        m_deployment.disconnect(this);
        emit marksChanged({});
    });
}

void ApplyDialog::reject()
{
    m_wasStopped = isApplying();
    if (m_deployment.isBusy())
        m_deployment.cancel();
    if (!isApplying())
        QDialog::reject();
}

void ApplyDialog::present(Stage stage, const ApplyView::Screen &screen, Continuation onProceed,
                          Continuation onAlternative)
{
    m_stage = stage;
    m_onProceed = std::move(onProceed);
    m_onAlternative = std::move(onAlternative);
    isApplying() ? m_refresh.start() : m_refresh.stop();
    if (screen.body != ApplyView::Screen::Body::Plan)
        emit marksChanged({});
    m_view->showScreen(screen);
}

void ApplyDialog::start()
{
    m_isDocumentGone = false;
    m_network = m_editor.currentNetwork();
    const bool isDestroy = m_purpose == Purpose::Destroy;
    const operations::Analysis analysis =
        isDestroy ? operations::Analysis()
                  : operations::partIn(analysisAsApplied(m_editor), Kind::Cloud::Azure);
    const bool isUnsaved = !m_editor.document().hasFiles() || (m_editor.isModified() && !isDestroy);
    if (analysis.hasErrors()) {
        present(Stage::Asking, ApplyScreens::errors(analysis), [this] {
            reject();
            emit problemsRequested();
        });
    } else if (isUnsaved && !m_target.isRehearsal) {
        present(Stage::AwaitingSave, ApplyScreens::unsaved(), [this] { emit saveRequested(); });
    } else {
        present(Stage::Planned, ApplyScreens::planning());
        if (isDestroy)
            m_deployment.planDestroy(m_target, m_editor.document().homePath(), m_network);
        else
            m_deployment.plan(m_target, m_editor.document().homePath(), m_network);
    }
}

void ApplyDialog::noticeEdit()
{
    if (m_stage != Stage::Planned || asksForTheSame(m_network, m_editor.currentNetwork()))
        return;
    m_deployment.cancel();
    present(Stage::Asking, ApplyScreens::stale(), [this] { start(); });
}

void ApplyDialog::showPlan(const deploy::Plan &plan, bool isOutdated)
{
    if (plan.isEmpty() && !plan.hasErrors()) {
        if (const Status saved = m_deployment.updateRecord(); !saved)
            return showRefusal(saved.error());
    }
    m_plan = plan;
    m_marks = PlanMarks(plan, m_network);
    m_view->showDestination(plan.isRehearsal ? rules::Severity::Note : rules::Severity::Warning,
                            deploy::headingOf(plan));
    m_view->planView().showPlan(plan, m_marks.changes());
    showMarks();

    const discover::Drift drift = plan.isDestroy ? discover::Drift() : discover::driftOf(m_network, plan);
    const auto takeDrift = [this, edit = drift.edit] {
        // The analysis of the very last edit may not have come yet.
        noticeEdit();
        if (m_stage != Stage::Planned)
            return;
        m_editor.perform(tr("Take into Design"), edit);
        start();
    };
    const auto offer = [&](ApplyView::Screen screen, const Continuation &onProceed) {
        if (!drift.changes.isEmpty())
            screen.alternative = tr("Take into Design");
        present(Stage::Planned, isOutdated ? ApplyScreens::outdated(screen) : screen, onProceed, takeDrift);
    };
    const QString name = deploy::nameToConfirm(m_network.design(), m_editor.document().homePath());
    if (plan.hasErrors())
        offer(ApplyScreens::blocked(plan), [this] { start(); });
    else if (plan.isEmpty())
        offer(ApplyScreens::nothingToDo(plan), [this] { accept(); });
    else
        offer(ApplyScreens::review(plan, m_deployment.timeLeft(), name), [this] { apply(); });
}

void ApplyDialog::showRefusal(const Error &error)
{
    const QList<Placeholder> unset = placeholdersToAskFor(m_network);
    if (!m_deployment.adoptable().isEmpty()) {
        askToAdopt(error);
    } else if (error.cause == Error::Cause::Refused && !unset.isEmpty() && m_purpose == Purpose::Apply) {
        m_view->variableForm().setPlaceholders(unset);
        present(Stage::Asking, ApplyScreens::variables(), [this] { start(); });
    } else {
        present(Stage::Asking, ApplyScreens::refusal(error), [this] { start(); });
    }
}

void ApplyDialog::askToAdopt(const Error &error)
{
    const auto adopt = [this] {
        m_target.adoptions += m_view->chosen();
        start();
    };
    const auto reset = [this] {
        if (const Status emptied = deploy::resetRehearsal(); !emptied)
            m_view->showDestination(rules::Severity::Error, emptied.error().toString());
        start();
    };
    present(Stage::Asking, ApplyScreens::adoption(m_deployment.adoptable(), error, m_target.isRehearsal),
            adopt, reset);
}

void ApplyDialog::apply()
{
    // The analysis of the very last edit may not have come yet.
    noticeEdit();
    if (m_stage != Stage::Planned)
        return;
    m_latest = {};
    m_wasStopped = false;
    m_marks.start();
    m_view->planView().collapseAll();
    showMarks();
    present(Stage::Applying, ApplyScreens::applying(m_plan), {}, [this] { reject(); });
    m_deployment.apply();
}

void ApplyDialog::takeProgress(const deploy::Progress &progress)
{
    m_latest = progress;
    m_marks.take(progress);
}

void ApplyDialog::showProgress()
{
    if (m_latest.stepCount == 0)
        return;
    showMarks();
    m_view->showSteps(m_latest.endedSteps, m_latest.stepCount);
    m_view->showText(
        tr("%1 of %n step(s), %2.", nullptr, int(m_latest.stepCount))
            .arg(QString::number(m_latest.endedSteps), deploy::timeLeftText(m_deployment.timeLeft())));
}

void ApplyDialog::showMarks()
{
    m_view->planView().showMarks(m_marks.changes());
    if (!m_isDocumentGone)
        emit marksChanged(m_marks.all());
}

void ApplyDialog::showOutcome(const Status &status)
{
    m_marks.end();
    showMarks();
    present(
        Stage::Asking,
        status ? ApplyScreens::success(m_plan) : ApplyScreens::failure(m_plan, status.error(), m_wasStopped),
        [this] { accept(); }, [this] { start(); });
}

} // namespace netloom::ui
