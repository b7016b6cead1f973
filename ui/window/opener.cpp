#include "ui/window/opener.h"

#include "ui/dialogs/file_prompts.h"
#include "ui/start/starter_dialog.h"
#include "ui/start/welcome_page.h"
#include "ui/window/delivery_controller.h"
#include "ui/window/file_controller.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/window_set.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace netloom::ui {
namespace {

using operations::Document;

/// Empty unless all that is dragged is on this machine.
QStringList localPathsIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (!url.isLocalFile())
            return {};
        paths << url.toLocalFile();
    }
    return paths;
}

bool isDesignFileAt(const QString &path)
{
    const Result<Document> document = Document::open({path});
    return document && document->format() == Document::Format::DesignFile;
}

} // namespace

Opener::Opener(MainWindow &window, WindowSet *windows)
    : QObject(&window)
    , m_window(window)
    , m_windows(windows)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void Opener::startNew()
{
    // Reusing the blank canvas that is in view would look as if nothing had happened.
    if (m_windows && !m_window.isShowingWelcome())
        m_windows->addWindow();
    else
        present(Document());
}

void Opener::startFrom(const operations::Starter &starter)
{
    auto *dialog = new StarterDialog(starter, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { present(Document::fromText(dialog->text())); });
    dialog->open();
}

void Opener::chooseFiles()
{
    prompts::askForFiles(&m_window, tr("Open a Design or Manifests"),
                         prompts::folderOf(m_window.editor().document()),
                         [this](const QStringList &paths) { open(paths); });
}

void Opener::chooseFolder()
{
    prompts::askForFolder(&m_window, tr("Open a Folder of Manifests"),
                          prompts::folderOf(m_window.editor().document()),
                          [this](const QStringList &paths) { open(paths); });
}

void Opener::open(const QStringList &paths)
{
    if (MainWindow *holder = m_windows ? m_windows->windowWith(paths) : nullptr)
        return holder->bringToFront();
    const Result<Document> document = Document::open(paths);
    // Design files make no set, so each gets a window.
    if (!document && m_windows && paths.size() > 1 && std::ranges::all_of(paths, isDesignFileAt)) {
        for (const QString &path : paths)
            open({path});
        return;
    }
    present(document);
}

void Opener::importFromAzure()
{
    withVacantWindow(
        [target = m_window.target()](MainWindow &window) { window.delivery().importFromAzure(target); });
}

QWidget *Opener::createWelcomePage()
{
    auto *page = new WelcomePage;
    connect(page, &WelcomePage::starterChosen, this, &Opener::startFrom);
    connect(page, &WelcomePage::emptyDesignRequested, this, &Opener::startNew);
    connect(page, &WelcomePage::openRequested, this, &Opener::chooseFiles);
    connect(page, &WelcomePage::importRequested, this, &Opener::importFromAzure);
    if (!m_windows)
        return page;

    // The page knows each document by its first path.
    const Preferences *preferences = &m_windows->preferences();
    const auto listRecent = [page, preferences] {
        QStringList firstPaths;
        for (const QStringList &paths : preferences->recentDocuments())
            firstPaths << paths.first();
        page->setRecentFiles(firstPaths);
    };
    connect(preferences, &Preferences::recentDocumentsChanged, page, listRecent);
    listRecent();
    connect(page, &WelcomePage::recentFileChosen, this, [this, preferences](const QString &first) {
        for (const QStringList &paths : preferences->recentDocuments()) {
            if (paths.first() == first)
                return open(paths);
        }
    });
    return page;
}

void Opener::present(const Result<Document> &document)
{
    if (document)
        withVacantWindow([document](MainWindow &window) { window.editor().setDocument(*document); });
    else
        m_window.files().showOpenError(document.error());
}

void Opener::withVacantWindow(const std::function<void(MainWindow &)> &use)
{
    if (m_windows)
        use(m_window.isVacant() ? m_window : m_windows->vacantWindow());
    else
        m_window.files().settleEdits([this, use] { use(m_window); });
}

bool Opener::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove
        && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    const QStringList paths = localPathsIn(*drop->mimeData());
    if (paths.isEmpty())
        return false;
    // Never a move, after which the source would delete the files.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(drop->dropAction() != Qt::MoveAction);
    // Queued, so that the source need not wait while they are read.
    if (event->type() == QEvent::Drop)
        QMetaObject::invokeMethod(this, [this, paths] { open(paths); }, Qt::QueuedConnection);
    return true;
}

} // namespace netloom::ui
