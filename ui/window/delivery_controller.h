#pragma once

#include "core/deploy/deployment.h"
#include "ui/document/editor.h"

class QWidget;

namespace netloom::ui {

/// The two ways in which a design leaves the window: Export and Apply.
class DeliveryController : public QObject
{
    Q_OBJECT

public:
    DeliveryController(Editor &editor, deploy::Services services, QWidget *window);

    void exportDesign();
    void apply(const deploy::Target &target);
    void emptyRehearsal();

signals:
    void message(const QString &text);
    void saveRequested();
    void problemsRequested();

private:
    void startAfresh();

    Editor &m_editor;
    deploy::Services m_services;
    QWidget *m_window;
    /// Outlasts the dialog, as it holds what an unsaved design has rehearsed.
    std::unique_ptr<deploy::Deployment> m_deployment;
};

} // namespace netloom::ui
