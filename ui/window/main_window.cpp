#include "ui/window/main_window.h"

#include "ui/canvas/canvas_view.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/target_picker.h"
#include "ui/document/summaries.h"
#include "ui/style/theme.h"
#include "ui/widgets/mnemonics.h"
#include "ui/window/account_controller.h"
#include "ui/window/address_actions.h"
#include "ui/window/commands.h"
#include "ui/window/delivery_controller.h"
#include "ui/window/file_controller.h"
#include "ui/window/offerings_loader.h"
#include "ui/window/opener.h"
#include "ui/window/passing_notice.h"
#include "ui/window/reloader.h"
#include "ui/window/status_bar.h"
#include "ui/window/window_set.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QStackedWidget>
#include <QUndoStack>

#include <utility>

namespace netloom::ui {

MainWindow::MainWindow(Editor &editor, deploy::Services services, WindowSet *windows)
    : m_editor(editor)
    , m_pages(new QStackedWidget(this))
    , m_workspace(new Workspace(editor, m_pages))
    , m_status(new StatusBar(editor))
    , m_files(new FileController(editor, this))
    , m_opener(new Opener(*this, windows))
{
    services.account = deploy::accountOf(services);
    m_delivery = new DeliveryController(editor, *m_workspace, services, this);
    m_reloader = new Reloader(editor, *m_workspace, *m_delivery, this);
    m_targetPicker = new TargetPicker(services.account);
    auto *addresses = new AddressActions(editor, m_workspace->addresses(), this);
    new Commands({editor, *m_workspace, *m_files, *m_opener, *m_reloader, *m_delivery, *m_targetPicker,
                  *addresses, windows},
                 *this);
    auto *account = new AccountController(services.account, *m_targetPicker, windows, this);
    new OfferingsLoader(editor, services.account, this);
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);
    setStatusBar(m_status);
    setWindowIcon(actionIcon("app"));

    joinControllers();
    connect(account, &AccountController::message, m_status, &StatusBar::announce);
    connect(addresses, &AddressActions::message, m_status, &StatusBar::announce);
    connect(&m_workspace->canvas(), &CanvasView::menuOpening, addresses, [addresses](QMenu *menu) {
        addresses->addToContextMenu(*menu);
        keepMnemonicsUnique(*menu);
    });
    for (QMenu *menu : menuBar()->findChildren<QMenu *>())
        keepMnemonicsUnique(*menu);
    showTitle();
    m_workspace->canvas().setFocus();
}

void MainWindow::joinControllers()
{
    connect(m_workspace, &Workspace::message, m_status, &StatusBar::announce);
    connect(m_workspace, &Workspace::panelRaised, this, &MainWindow::showWorkspace);
    connect(&m_workspace->notice(), &PassingNotice::saveAsDesignRequested, m_files,
            [this] { m_files->saveAs([this] { m_editor.performHeldEdit(); }); });
    connect(m_files, &FileController::message, m_status, &StatusBar::announce);
    connect(m_files, &FileController::reloadRequested, m_reloader, &Reloader::reload);
    connect(m_reloader, &Reloader::message, m_status, &StatusBar::announce);
    connect(m_reloader, &Reloader::saveAsRequested, m_files, [this] { m_files->saveAs(); });
    connect(m_delivery, &DeliveryController::message, m_status, &StatusBar::announce);
    connect(m_delivery, &DeliveryController::saveRequested, m_files, [this] { m_files->save(); });
    connect(m_delivery, &DeliveryController::problemsRequested, m_workspace, &Workspace::showProblems);
    connect(&m_editor, &Editor::designChanged, this, &MainWindow::showWorkspace);
    connect(&m_editor, &Editor::designChanged, this, &MainWindow::showTitle);
    connect(&m_editor, &Editor::documentSaved, this, &MainWindow::showWorkspace);
    connect(&m_editor, &Editor::documentSaved, this, &MainWindow::showTitle);
}

deploy::Target MainWindow::target() const
{
    return m_targetPicker->target();
}

void MainWindow::showWelcome()
{
    if (!isShowingWelcome())
        m_pages->setCurrentIndex(m_pages->addWidget(m_opener->createWelcomePage()));
    m_pages->currentWidget()->setFocus();
    m_status->setCountsShown(false);
}

bool MainWindow::isShowingWelcome() const
{
    return m_pages->currentWidget() != m_workspace;
}

void MainWindow::showWorkspace()
{
    if (!isShowingWelcome())
        return;
    QWidget *welcome = m_pages->currentWidget();
    m_pages->removeWidget(welcome);
    welcome->deleteLater();
    m_status->setCountsShown(true);
    m_workspace->canvas().setFocus();
}

bool MainWindow::isVacant() const
{
    return !m_editor.document().hasFiles() && !m_editor.isModified() && m_editor.design() == Design()
           && m_editor.undoStack()->count() == 0 && prompts::frontOf(m_pages->window()) == this;
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::announce(const QString &text)
{
    m_status->announce(text);
}

void MainWindow::remark(const QString &text)
{
    m_workspace->notice().remark(text);
}

QVariantMap MainWindow::arrangement() const
{
    QVariantMap arrangement = m_workspace->arrangement();
    arrangement.insert("geometry", saveGeometry());
    return arrangement;
}

void MainWindow::setArrangement(const QVariantMap &arrangement)
{
    restoreGeometry(arrangement.value("geometry").toByteArray());
    m_workspace->setArrangement(arrangement);
}

bool MainWindow::asksBeforeClosing() const
{
    return m_delivery->isApplying() || m_editor.isModified();
}

void MainWindow::closeThen(const std::function<void()> &then)
{
    if (m_delivery->isApplying())
        return m_delivery->askToStop([this, then] { closeThen(then); });
    m_files->settleEdits([this, then] {
        m_mayClose = true;
        if (close() && then)
            then();
    });
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_reloader->check();
        emit activated();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(std::exchange(m_mayClose, false) || !asksBeforeClosing());
    if (event->isAccepted())
        emit closed();
    else
        closeThen({});
}

void MainWindow::showTitle()
{
    // Qt takes a lone "[*]" for the place of the mark that says modified.
    const QString name = documentTitle(m_editor.document()).replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Netloom").arg(name));
    setWindowModified(m_editor.isModified());
    if (const QString path = m_editor.document().openedPaths().value(0); path != windowFilePath())
        setWindowFilePath(path);
}

} // namespace netloom::ui
