#include "ui/window/application_commands.h"

#include "core/base/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/summaries.h"
#include "ui/widgets/labels.h"
#include "ui/window/main_window.h"
#include "ui/window/opener.h"
#include "ui/window/preferences.h"
#include "ui/window/window_set.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>

namespace netloom::ui {
namespace {

/// One of several. Another window may change the choice, so it is asked for whenever the menu opens.
void addChoice(QMenu &menu, QActionGroup &group, const QString &text, const std::function<bool()> &isChosen,
               const std::function<void()> &choose)
{
    QAction *action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    group.addAction(action);
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [action, isChosen] { action->setChecked(isChosen()); });
}

} // namespace

ApplicationCommands::ApplicationCommands(WindowSet &windows, MainWindow &window)
    : QObject(&window)
    , m_windows(windows)
    , m_window(window)
{}

void ApplicationCommands::addRecentMenu(QMenu &parent)
{
    QMenu *menu = parent.addMenu(tr("Open &Recent"));
    // Queued, as the cause may be one of the actions that go.
    connect(
        &m_windows.preferences(), &Preferences::recentDocumentsChanged, menu,
        [this, menu] { listRecentDocuments(*menu); }, Qt::QueuedConnection);
    listRecentDocuments(*menu);
}

void ApplicationCommands::listRecentDocuments(QMenu &menu)
{
    Preferences &preferences = m_windows.preferences();
    const QList<QStringList> documents = preferences.recentDocuments();
    menu.clear();
    menu.setEnabled(!documents.isEmpty());
    for (const QStringList &paths : documents) {
        const QString path =
            menu.fontMetrics().elidedText(QDir::toNativeSeparators(paths.first()), Qt::ElideMiddle, 520);
        const QString text = andMore(path, paths.size() - 1);
        menu.addAction(withoutMnemonics(text), this, [this, paths] { m_window.opener().open(paths); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear Recent Files"), &preferences, &Preferences::clearRecentDocuments);
}

void ApplicationCommands::addThemeMenu(QMenu &parent)
{
    QMenu &menu = *parent.addMenu(tr("&Theme"));
    auto *group = new QActionGroup(&menu);
    Preferences *preferences = &m_windows.preferences();
    const auto add = [&](const QString &text, std::optional<Theme> theme) {
        addChoice(
            menu, *group, text, [=] { return preferences->theme() == theme; },
            [=] { preferences->setTheme(theme); });
    };
    add(tr("&System Theme"), std::nullopt);
    add(tr("&Light Theme"), Theme::Light);
    add(tr("&Dark Theme"), Theme::Dark);
}

void ApplicationCommands::addLanguageMenu(QMenu &parent)
{
    QMenu &menu = *parent.addMenu(tr("La&nguage"));
    auto *group = new QActionGroup(&menu);
    Preferences *preferences = &m_windows.preferences();
    const auto add = [&](const QString &text, const QString &code) {
        const auto choose = [preferences, code, window = &m_window] {
            preferences->setLanguage(code);
            prompts::inform(window, tr("The language changes when Netloom next starts."), {});
        };
        addChoice(menu, *group, text, [=] { return preferences->language() == code; }, choose);
    };
    add(tr("&System Language"), {});
    // Each in itself, for whoever cannot read the one in force.
    add("English", "en");
    add("Deutsch", "de");
    add("简体中文", "zh_CN");
}

void ApplicationCommands::addWindowMenu(QMenuBar &bar)
{
    QMenu *menu = bar.addMenu(tr("&Window"));
    menu->addAction(tr("&Minimize"), tr("Ctrl+M"), &m_window, &QWidget::showMinimized);
    menu->addAction(tr("&Next Window"), tr("Ctrl+`"), this, [this] {
        const QList<MainWindow *> windows = m_windows.windows();
        windows[(windows.indexOf(&m_window) + 1) % windows.size()]->bringToFront();
    });
    menu->addSeparator();

    auto *listed = new QActionGroup(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, listed] {
        qDeleteAll(listed->actions());
        for (MainWindow *window : m_windows.windows()) {
            const QString title = withoutMnemonics(documentTitle(window->editor().document()));
            QAction *action =
                menu->addAction(window->isWindowModified() ? tr("%1 (modified)").arg(title) : title, window,
                                &MainWindow::bringToFront);
            action->setCheckable(true);
            action->setChecked(window == &m_window);
            listed->addAction(action);
        }
    });
}

} // namespace netloom::ui
