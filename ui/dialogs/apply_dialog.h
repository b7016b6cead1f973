#pragma once

#include "core/deploy/deployment.h"
#include "ui/dialogs/apply_view.h"
#include "ui/document/editor.h"

#include <QDialog>

namespace netloom::ui {

/// Leads from a design to a subscription: clears what stands in the way, plans, asks once and applies.
class ApplyDialog : public QDialog
{
    Q_OBJECT

public:
    ApplyDialog(Editor &editor, deploy::Deployment &deployment, deploy::Target target,
                QWidget *parent = nullptr);

    /// While an apply runs, this stops it and the dialog stays to say how far it came.
    void reject() override;

signals:
    /// The dialog goes on by itself once the editor has saved.
    void saveRequested();
    void problemsRequested();

private:
    using Continuation = std::function<void()>;

    void present(const ApplyView::Screen &screen, Continuation onProceed = {},
                 Continuation onAlternative = {});
    void start();
    void showErrors(const operations::Analysis &analysis);
    void askToSave();
    void showPlan(const Result<deploy::Plan> &plan);
    void showRefusal(const Error &error);
    void askForVariables(const QList<Placeholder> &variables);
    void askToAdopt(const Error &error);
    void apply();
    void showProgress(const deploy::Progress &progress);
    void showOutcome(const Status &status);

    Editor &m_editor;
    deploy::Deployment &m_deployment;
    deploy::Target m_target;
    ApplyView *m_view;
    Continuation m_onProceed;
    Continuation m_onAlternative;
    int m_changeCount = 0;
    bool m_isApplying = false;
    bool m_wasStopped = false;
};

} // namespace netloom::ui
