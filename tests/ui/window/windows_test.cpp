#include "core/base/files.h"
#include "core/operations/starters.h"
#include "tests/ui/window/desk.h"
#include "ui/canvas/canvas_view.h"
#include "ui/panels/yaml_panel.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

namespace netloom::ui {

class WindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        m_desk.emplace(m_home->path());
    }

    void cleanup() { m_desk.reset(); }

    void leadsFromTheWelcomePageToADesign()
    {
        MainWindow &window = *m_desk->windows.frontWindow();
        window.showWelcome();
        WindowDriver user(window);
        user.click(operations::starters().first().title);
        user.click("Cancel");
        QVERIFY(window.isShowingWelcome());
        user.click(operations::starters().first().title);
        user.fill(user.find("Name"), "zoo");
        user.click("Create");
        QCOMPARE(user.editor().design().name(), "zoo");
        QCOMPARE(titles(), QStringList{"zoo"});
        VERIFY_CONTAINS(WindowDriver::textIn(window), "Not saved yet");
        QCOMPARE(window.focusWidget(), &user.find<CanvasView>());
        user.press(QKeySequence::Save);
        user.chooseFile(path("zoo.yaml"));
        user.press(QKeySequence("Ctrl+W"));

        m_desk.emplace(m_home->path());
        m_desk->windows.frontWindow()->showWelcome();
        WindowDriver again(*m_desk->windows.frontWindow());
        again.click("zoo.yaml");
        QCOMPARE(titles(), QStringList{"zoo.yaml"});
        again.press(QKeySequence::New);
        QCOMPARE(titles(), (QStringList{"zoo.yaml", "Untitled"}));
    }

    void givesEachDocumentOneWindow()
    {
        MainWindow *first = m_desk->windows.frontWindow();
        QCOMPARE(&m_desk->open(path("a.yaml")), first);
        MainWindow &second = m_desk->open(path("b.yaml"));
        QVERIFY(&second != first);

        WindowDriver user(second);
        user.press(QKeySequence::Open);
        user.chooseFile(path("./a.yaml"));
        QTRY_VERIFY(first->isActiveWindow());
        QCOMPARE(titles(), (QStringList{"a.yaml", "b.yaml"}));

        WindowDriver(*first).choose({"&Window", "b.yaml"});
        QTRY_VERIFY(second.isActiveWindow());
        user.press(QKeySequence("Ctrl+W"));
        QCOMPARE(titles(), QStringList{"a.yaml"});
    }

    void quitAsksEachWindowAndStopsAtCancel()
    {
        WindowDriver first(m_desk->open(path("a.yaml")));
        renameDesign(first.window(), "x");
        WindowDriver second(m_desk->open(path("b.yaml")));
        renameDesign(second.window(), "y");

        second.press(QKeySequence("Ctrl+Q"));
        first.click("Save");
        second.click("Cancel");
        QCOMPARE(titles(), QStringList{"b.yaml"});
        VERIFY_CONTAINS(testing::contentOf(path("a.yaml")), "name: x");

        QEvent fromTheDock(QEvent::Quit);
        QCoreApplication::sendEvent(qApp, &fromTheDock);
        second.click("Discard");
        QCOMPARE(titles(), QStringList());
        QCOMPARE(testing::contentOf(path("b.yaml")), shopDesign);
        QTRY_COMPARE(m_desk->autosaves(), QStringList());
    }

    void opensWhatIsDroppedOrSentByTheSystem()
    {
        for (const QString &name : QStringList{"a.yaml", "b.yaml", "c.yaml"})
            VERIFY_OK(writeFile(path(name), shopDesign));
        MainWindow &window = *m_desk->windows.frontWindow();
        QVERIFY(!drop(window, {QUrl("https://example.invalid/a.yaml")}));
        QVERIFY(drop(window, {QUrl::fromLocalFile(path("a.yaml")), QUrl::fromLocalFile(path("b.yaml"))}));
        QTRY_COMPARE(titles(), (QStringList{"a.yaml", "b.yaml"}));

        QFileOpenEvent fromTheFinder(path("c.yaml"));
        QCoreApplication::sendEvent(qApp, &fromTheFinder);
        QCOMPARE(titles().last(), "c.yaml");
    }

    void remembersTheLayoutAndTheChoices()
    {
        WindowDriver user(m_desk->open(path("a.yaml")));
        user.window().resize(760, 600);
        user.press(QKeySequence("Ctrl+5"));
        user.press(QKeySequence("Ctrl+B"));
        user.choose({"&View", "&Theme", "&Dark Theme"});
        user.choose({"&View", "La&nguage", "Deutsch"});
        user.click("OK");
        user.find<Workspace>().setSizes({0, 400, 359});
        const QSize canvasSize = user.find<CanvasView>().size();
        user.press(QKeySequence("Ctrl+Q"));

        m_desk.emplace(m_home->path());
        QCOMPARE(m_desk->preferences.theme(), std::optional(Theme::Dark));
        QCOMPARE(m_desk->preferences.language(), "de");
        WindowDriver again(*m_desk->windows.frontWindow());
        const auto &workspace = again.find<Workspace>();
        QCOMPARE(again.find<CanvasView>().size(), canvasSize);
        QVERIFY(!workspace.isAreaShown(Panes::Area::Side));
        QVERIFY(workspace.findChild<YamlPanel *>()->isVisible());

        again.choose({"&View", "&Panels", "&Reset Layout"});
        QVERIFY(workspace.isAreaShown(Panes::Area::Side));
        QVERIFY(!workspace.findChild<YamlPanel *>()->isVisible());
        again.choose({"&File", "Open &Recent", path("a.yaml")});
        QCOMPARE(titles(), QStringList{"a.yaml"});
    }

private:
    QString path(const QString &name) const { return m_home->filePath(name); }

    QStringList titles() const
    {
        QStringList titles;
        for (const MainWindow *window : m_desk->windows.windows())
            titles << window->windowTitle().section('[', 0, 0);
        return titles;
    }

    /// On the canvas, through the window system's own way.
    static bool drop(MainWindow &window, const QList<QUrl> &urls)
    {
        QMimeData data;
        data.setUrls(urls);
        const QWidget *canvas = window.findChild<CanvasView *>();
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        using Point = QPointF;
#else
        using Point = QPoint;
#endif
        const Point point = canvas->mapTo(&window, canvas->rect().center());
        QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent release(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        return enter.isAccepted() && QCoreApplication::sendEvent(window.windowHandle(), &release)
               && release.dropAction() == Qt::CopyAction;
    }

    std::optional<QTemporaryDir> m_home;
    std::optional<Desk> m_desk;
};

NETLOOM_TEST(WindowsTest)

} // namespace netloom::ui

#include "windows_test.moc"
