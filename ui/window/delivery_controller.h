#pragma once

#include "core/formats/export.h"
#include "ui/dialogs/apply_dialog.h"

#include <QPointer>

namespace netloom::ui {

class Workspace;

/// The two ways in which a design leaves the window: Export and Apply. And the way back from Azure.
class DeliveryController : public QObject
{
    Q_OBJECT

public:
    DeliveryController(Editor &editor, Workspace &workspace, deploy::Services services, QWidget *window);

    void exportDesign();
    void apply(const deploy::Target &target);
    void destroy(const deploy::Target &target);
    void emptyRehearsal();
    /// Replaces the document, so settle its edits first.
    void importFromAzure(const deploy::Target &target);

    bool isApplying() const { return m_dialog && m_dialog->isApplying(); }
    /// Asks whether to stop the apply in hand, and calls `then` once it has stopped.
    void askToStop(const std::function<void()> &then);

signals:
    void message(const QString &text);
    void saveRequested();
    void problemsRequested();

private:
    void openDialog(const deploy::Target &target, ApplyDialog::Purpose purpose);
    bool refuseWhileApplying();
    void openExport(ResourceId cluster, std::optional<formats::NetworkMode> mode);
    /// If the design has a cluster that clusterctl is to create.
    void offerExport();
    void startAfresh();

    Editor &m_editor;
    Workspace &m_workspace;
    deploy::Services m_services;
    QWidget *m_window;
    /// Outlasts the dialog, as it holds what an unsaved design has rehearsed.
    std::unique_ptr<deploy::Deployment> m_deployment;
    QPointer<ApplyDialog> m_dialog;
};

} // namespace netloom::ui
