#include "ui/window/delivery_controller.h"

#include "ui/dialogs/apply_dialog.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/prompts.h"

namespace netloom::ui {

DeliveryController::DeliveryController(Editor &editor, deploy::Services services, QWidget *window)
    : QObject(window)
    , m_editor(editor)
    , m_services(std::move(services))
    , m_window(window)
{
    connect(&editor, &Editor::documentReplaced, this, &DeliveryController::startAfresh);
    startAfresh();
}

void DeliveryController::exportDesign()
{
    auto *dialog = new ExportDialog(m_editor, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::message, this, &DeliveryController::message);
    dialog->open();
}

void DeliveryController::apply(const deploy::Target &target)
{
    auto *dialog = new ApplyDialog(m_editor, *m_deployment, target, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ApplyDialog::saveRequested, this, &DeliveryController::saveRequested);
    connect(dialog, &ApplyDialog::problemsRequested, this, &DeliveryController::problemsRequested);
    dialog->open();
}

void DeliveryController::emptyRehearsal()
{
    const auto empty = [this] {
        startAfresh();
        if (const Status status = deploy::resetRehearsal())
            emit message(tr("The rehearsal subscription is empty."));
        else
            prompts::showError(m_window, tr("The rehearsal subscription was not emptied."), status.error());
    };
    prompts::ask(m_window, tr("Empty the rehearsal subscription?"),
                 tr("This forgets what every design has rehearsed. Nothing in Azure changes."),
                 {{tr("Empty It"), QMessageBox::DestructiveRole, empty}});
}

void DeliveryController::startAfresh()
{
    m_deployment = std::make_unique<deploy::Deployment>(m_services);
}

} // namespace netloom::ui
