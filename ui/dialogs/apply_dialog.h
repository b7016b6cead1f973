#pragma once

#include "core/deploy/deployment.h"
#include "ui/dialogs/apply_view.h"
#include "ui/dialogs/plan_marks.h"
#include "ui/document/editor.h"

#include <QDialog>
#include <QTimer>

namespace netloom::ui {

/// Leads from a design to a subscription: clears what stands in the way, plans, asks once and applies.
///
/// It is not modal, so that the canvas can show the same plan. An edit takes back a plan that has not
/// started.
class ApplyDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Purpose { Apply, Destroy };

    ApplyDialog(Editor &editor, deploy::Deployment &deployment, deploy::Target target,
                QWidget *parent = nullptr, Purpose purpose = Purpose::Apply);

    bool isApplying() const { return m_stage == Stage::Applying; }
    void takeFocus() { m_view->takeFocus(); }

    /// While an apply runs, this stops it and the dialog stays to say how far it came.
    void reject() override;

signals:
    /// The dialog goes on by itself once the editor has saved.
    void saveRequested();
    void problemsRequested();
    void marksChanged(const QList<netloom::ui::Mark> &marks);
    void resourcePicked(netloom::ResourceId id);

private:
    enum class Stage {
        Asking,
        AwaitingSave,
        Planned, ///< A plan is being made or shown.
        Applying,
    };
    using Continuation = std::function<void()>;

    void listen();
    void present(Stage stage, const ApplyView::Screen &screen, Continuation onProceed = {},
                 Continuation onAlternative = {});
    void start();
    void noticeEdit();
    void showPlan(const deploy::Plan &plan, bool isOutdated);
    void showRefusal(const Error &error);
    void askToAdopt(const Error &error);
    void apply();
    void takeProgress(const deploy::Progress &progress);
    void showProgress();
    void showMarks();
    void showOutcome(const Status &status);

    Editor &m_editor;
    deploy::Deployment &m_deployment;
    deploy::Target m_target;
    Purpose m_purpose;
    ApplyView *m_view;
    Continuation m_onProceed;
    Continuation m_onAlternative;
    Stage m_stage = Stage::Asking;
    Network m_network; ///< What the plan is for.
    deploy::Plan m_plan;
    PlanMarks m_marks;
    deploy::Progress m_latest;
    QTimer m_refresh;
    bool m_isDocumentGone = false;
    bool m_wasStopped = false;
};

} // namespace netloom::ui
