#include "tests/ui/window/window_driver.h"

#include "core/base/files.h"
#include "core/operations/editing.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/palette.h"
#include "ui/dialogs/apply_dialog.h"
#include "ui/panels/outline.h"
#include "ui/style/theme.h"
#include "ui/window/opener.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>

#include <algorithm>

namespace netloom::ui {

const QByteArray shopDesign = R"(netloom: 1
name: shop
resourceGroups:
  - name: shop
    location: westeurope
    vnets:
      - name: spoke
        addresses: [10.20.0.0/16]
        subnets:
          # Keep this comment.
          - name: nodes
            addresses: [10.20.0.0/22]
            routeTable: egress
          - name: data
            addresses: [10.20.4.0/24]
            serviceEndpoints:
              - {service: Microsoft.Storage, locations: [westeurope]}
    routeTables:
      - name: egress
        routes:
          - {name: out, to: 0.0.0.0/0, nextHop: Internet}
)";

namespace {

constexpr int patience = 20'000;

void require(bool isMet, const QString &what)
{
    if (!isMet)
        qFatal("The window never showed %s.", qPrintable(what));
}

deploy::Services prepareApplication(std::shared_ptr<account::Account> account)
{
    // Before the window is made, as in the program.
    if (qApp->styleSheet().isEmpty())
        applyTheme(*qApp, Theme::Light);
    return {.rehearsalPace = rehearsal::Pace::Instant, .account = std::move(account)};
}

QString captionOf(const QWidget &widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    return button ? button->text().remove('&') : QString();
}

bool isCalled(const QWidget &widget, const QString &name)
{
    return name.isEmpty() || widget.objectName() == name || widget.accessibleName() == name
           || captionOf(widget).startsWith(name);
}

} // namespace

WindowDriver::WindowDriver(const QByteArray &design, std::shared_ptr<account::Account> account)
    : m_ownEditor(std::make_unique<Editor>())
    , m_ownWindow(std::make_unique<MainWindow>(*m_ownEditor, prepareApplication(std::move(account))))
    , m_editor(m_ownEditor.get())
    , m_window(*m_ownWindow)
{
    require(bool(deploy::resetRehearsal()), "an empty rehearsal subscription");
    m_window.resize(m_window.sizeHint());
    m_window.show();
    require(QTest::qWaitForWindowActive(&m_window), "itself");
    if (!design.isEmpty()) {
        require(bool(writeFile(path(), design)), path());
        m_window.opener().open({path()});
        require(m_editor->document().hasFiles(), "the design: " + textIn(front()));
    }
    settle();
}

WindowDriver::WindowDriver(MainWindow &window)
    : m_editor(&window.editor())
    , m_window(window)
{
    settle();
}

ResourceId WindowDriver::id(const QString &selector) const
{
    const Result<const Element *> element = m_editor->analysis().network.select(selector);
    require(bool(element), selector);
    return (*element)->id;
}

QString WindowDriver::valueOf(const QString &selector, const QString &key) const
{
    return operations::textOfField(m_editor->design(), id(selector), key);
}

QStringList WindowDriver::rules() const
{
    QStringList ids;
    for (const rules::Finding &finding : m_editor->analysis().findings)
        ids << finding.rule;
    return ids;
}

QWidget &WindowDriver::front()
{
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : m_window;
}

QString WindowDriver::textIn(const QWidget &widget)
{
    QStringList lines;
    for (const QLabel *label : widget.findChildren<QLabel *>()) {
        if (label->isVisible())
            lines << label->text();
    }
    return lines.join('\n');
}

void WindowDriver::click(const QString &button, QWidget *within)
{
    auto &found = find<QAbstractButton>(button, within);
    require(QTest::qWaitFor([&found] { return found.isEnabled(); }, patience), button + " enabled");
    clickAt(found, {8, found.height() / 2});
}

void WindowDriver::clickAt(QWidget &widget, const QPoint &position)
{
    keyboardTarget();
    QTest::mouseClick(&widget, Qt::LeftButton, {}, position);
    settle();
}

void WindowDriver::press(const QKeySequence &keys)
{
    QTest::keyClick(&keyboardTarget(), keys[0].key(), keys[0].keyboardModifiers());
    settle();
}

void WindowDriver::type(const QString &text)
{
    for (const QChar character : text) {
        QTest::keyClicks(&keyboardTarget(), character);
        settle();
    }
}

void WindowDriver::fill(QWidget &input, const QString &text)
{
    clickAt(input, {12, input.height() / 2});
    if (QApplication::activePopupWidget())
        press(Qt::Key_Escape);
    press(QKeySequence::SelectAll);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
    if (QApplication::activePopupWidget())
        press(Qt::Key_Escape);
}

void WindowDriver::fillField(const QString &key, const QString &text)
{
    fill(find<QLineEdit>({}, &find(key)), text);
}

void WindowDriver::pick(const QString &text)
{
    QWidget *popup = QApplication::activePopupWidget();
    require(popup, "a list with " + text);
    if (auto *menu = qobject_cast<QMenu *>(popup)) {
        const QList<QAction *> actions = menu->actions();
        // A mnemonic may have given way to another command's.
        const auto unmarked = [](const QAction *action) { return action->text().remove('&'); };
        const auto action = std::ranges::find(actions, QString(text).remove('&'), unmarked);
        require(action != actions.end(), text);
        clickAt(*menu, menu->actionGeometry(*action).center());
        return;
    }
    auto *list = qobject_cast<QAbstractItemView *>(popup);
    if (!list)
        list = popup->findChild<QAbstractItemView *>();
    const QModelIndex index =
        list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text).value(0);
    require(index.isValid(), text);
    list->scrollTo(index);
    clickAt(*list->viewport(), list->visualRect(index).center());
}

void WindowDriver::choose(const QStringList &menuPath)
{
    QMenuBar &bar = *m_window.menuBar();
    const QList<QAction *> titles = bar.actions();
    const auto title = std::ranges::find(titles, menuPath.first(), &QAction::text);
    require(title != titles.end(), menuPath.first());
    clickAt(bar, bar.actionGeometry(*title).center());
    for (const QString &text : menuPath.sliced(1)) {
        const auto isOffered = [&text] {
            const QWidget *menu = QApplication::activePopupWidget();
            return menu && std::ranges::count(menu->actions(), text, &QAction::text) > 0;
        };
        require(QTest::qWaitFor(isOffered, patience), text);
        pick(text);
    }
}

void WindowDriver::chooseInCombo(const QString &name, const QString &item)
{
    // A combo box ignores clicks for a moment after it opens, so this goes by keyboard.
    auto &box = find<QComboBox>(name);
    const int steps = box.findText(item, Qt::MatchContains) - box.currentIndex();
    require(box.findText(item, Qt::MatchContains) >= 0, item);
    for (int step = 0; step < std::abs(steps); ++step)
        QTest::keyClick(&box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void WindowDriver::showTab(const QString &title)
{
    for (QTabBar *bar : m_window.findChildren<QTabBar *>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(title))
                clickAt(*bar, bar->tabRect(tab).center());
        }
    }
}

void WindowDriver::chooseFile(const QString &path)
{
    require(QTest::qWaitFor([this] { return qobject_cast<QFileDialog *>(&front()) != nullptr; }, patience),
            "a file dialog");
    // Pasted, as the dialog lists a folder for each key typed.
    QApplication::clipboard()->setText(path);
    auto &name = find<QLineEdit>("fileNameEdit");
    name.selectAll();
    QTest::keyClick(&name, Qt::Key_V, Qt::ControlModifier);
    if (QWidget *completions = QApplication::activePopupWidget())
        completions->hide();
    QTest::keyClick(&name, Qt::Key_Return);
    settle();
}

void WindowDriver::select(const QString &selector)
{
    showTab("Outline");
    auto &outline = find<Outline>();
    const QModelIndex index = outline.model()
                                  ->match(outline.model()->index(0, 0), Qt::UserRole, id(selector).number(),
                                          1, Qt::MatchExactly | Qt::MatchRecursive)
                                  .value(0);
    require(index.isValid(), selector + " in the outline");
    outline.scrollTo(index);
    clickAt(*outline.viewport(), outline.visualRect(index).center());
}

void WindowDriver::clickCard(const QString &selector)
{
    clickAt(*find<CanvasView>().viewport(), titleOf(selector));
}

void WindowDriver::drop(const Kind &kind, const QString &selector)
{
    showTab("Palette");
    auto &palette = find<Palette>();
    auto &canvas = find<CanvasView>();
    const QPoint target = selector.isEmpty() ? canvas.viewport()->rect().center() : titleOf(selector);

    QWidget *source = palette.viewport();
    const QPoint from = palette.viewportRectOf(kind).center();
    const QPoint to = source->mapFromGlobal(canvas.viewport()->mapToGlobal(target));
    QTest::mousePress(source, Qt::LeftButton, {}, from);
    QTest::mouseMove(source, (from + to) / 2);
    QTest::mouseMove(source, to);
    QTest::mouseRelease(source, Qt::LeftButton, {}, to);
    settle();
}

void WindowDriver::settle()
{
    // Not qWaitFor(), which sleeps between looks and so makes typing slow.
    do {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (m_editor && !m_editor->isAnalysisCurrent());
    QCoreApplication::processEvents();
}

QWidget &WindowDriver::awaitWidget(const QMetaObject &type, const QString &name, QWidget *within)
{
    QWidget *found = nullptr;
    const auto look = [&] {
        QList<QWidget *> widgets = (within ? *within : front()).findChildren<QWidget *>();
        // A dialog that lies in the window comes before the rest of that.
        if (const auto *apply = within ? nullptr : front().findChild<ApplyDialog *>())
            widgets = apply->findChildren<QWidget *>() + widgets;
        widgets.removeIf([&](const QWidget *widget) {
            return !type.cast(widget) || !widget->isVisible() || !isCalled(*widget, name);
        });
        // "Save" before "Save a Copy…".
        const auto exact = std::ranges::find_if(
            widgets, [&name](const QWidget *widget) { return captionOf(*widget) == name; });
        found = name.isEmpty() || exact == widgets.end() ? widgets.value(0) : *exact;
        return found != nullptr;
    };
    const bool isFound = QTest::qWaitFor(look, patience);
    require(isFound, QString::fromLatin1(type.className()) + ' ' + name + " in:\n" + textIn(front()));
    return *found;
}

QPoint WindowDriver::titleOf(const QString &selector)
{
    const QRect card = find<CanvasView>().viewportRectOf(id(selector));
    return {card.center().x(), card.top() + 12};
}

QWidget &WindowDriver::keyboardTarget()
{
    if (QWidget *popup = QApplication::activePopupWidget())
        return *popup;
    // Without a window manager, nothing gives the focus back when a dialog closes.
    if (!front().isActiveWindow()) {
        front().activateWindow();
        require(QTest::qWaitForWindowActive(&front()), "itself as active");
    }
    return front().focusWidget() ? *front().focusWidget() : front();
}

} // namespace netloom::ui
