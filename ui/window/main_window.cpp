#include "ui/window/main_window.h"

#include "ui/canvas/canvas_view.h"
#include "ui/dialogs/target_picker.h"
#include "ui/document/summaries.h"
#include "ui/style/theme.h"
#include "ui/window/account_controller.h"
#include "ui/window/address_actions.h"
#include "ui/window/commands.h"
#include "ui/window/delivery_controller.h"
#include "ui/window/file_controller.h"
#include "ui/window/offerings_loader.h"
#include "ui/window/passing_notice.h"
#include "ui/window/status_bar.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>

namespace netloom::ui {

MainWindow::MainWindow(Editor &editor, deploy::Services services, QWidget *parent)
    : QMainWindow(parent)
    , m_editor(editor)
    , m_files(new FileController(editor, this))
{
    services.account = deploy::accountOf(services);
    auto *workspace = new Workspace(editor);
    auto *status = new StatusBar(editor);
    auto *delivery = m_delivery = new DeliveryController(editor, *workspace, services, this);
    auto *targetPicker = new TargetPicker(services.account);
    auto *addresses = new AddressActions(editor, workspace->addresses(), this);
    new Commands({editor, *workspace, *m_files, *delivery, *targetPicker, *addresses}, this);
    auto *account = new AccountController(services.account, *targetPicker, this);
    new OfferingsLoader(editor, services.account, this);
    setCentralWidget(workspace);
    setStatusBar(status);
    setWindowIcon(actionIcon("app"));

    connect(workspace, &Workspace::message, status, &StatusBar::announce);
    connect(m_files, &FileController::message, status, &StatusBar::announce);
    connect(&workspace->notice(), &PassingNotice::saveAsDesignRequested, m_files,
            [this] { m_files->saveAs([this] { m_editor.performHeldEdit(); }); });
    connect(addresses, &AddressActions::message, status, &StatusBar::announce);
    connect(&workspace->canvas(), &CanvasView::menuOpening, addresses,
            [addresses](QMenu *menu) { addresses->addToContextMenu(*menu); });
    connect(delivery, &DeliveryController::message, status, &StatusBar::announce);
    connect(delivery, &DeliveryController::saveRequested, m_files, [this] { m_files->save(); });
    connect(delivery, &DeliveryController::problemsRequested, workspace,
            [workspace] { workspace->showPanel(Workspace::Panel::Problems); });
    connect(account, &AccountController::message, status, &StatusBar::announce);
    connect(&editor, &Editor::designChanged, this, &MainWindow::showTitle);
    connect(&editor, &Editor::documentSaved, this, &MainWindow::showTitle);
    showTitle();
    workspace->canvas().setFocus();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_delivery->isApplying()) {
        event->ignore();
        m_delivery->askToStop([this] { close(); });
        return;
    }
    event->setAccepted(std::exchange(m_areEditsSettled, false) || !m_editor.isModified());
    if (event->isAccepted())
        return;
    m_files->settleEdits([this] {
        m_areEditsSettled = true;
        close();
    });
}

void MainWindow::showTitle()
{
    // Qt takes a lone "[*]" for the place of the mark that says modified.
    const QString name = documentTitle(m_editor.document()).replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Netloom").arg(name));
    setWindowModified(m_editor.isModified());
}

} // namespace netloom::ui
