#include "core/base/files.h"
#include "tests/ui/window/desk.h"
#include "ui/canvas/canvas_view.h"
#include "ui/window/recovery_offer.h"

#include <QDir>
#include <QProcess>

namespace netloom::ui {

class AutosaveTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        m_path = m_home->filePath("shop.yaml");
    }

    void cleanup() { m_desk.reset(); }

    void recoversFromAProcessThatWasKilled()
    {
        // The process that is killed is this test again.
        if (const QString home = qEnvironmentVariable("NETLOOM_TEST_VICTIM_HOME"); !home.isEmpty()) {
            Desk desk(home);
            renameDesign(desk.open(home + "/shop.yaml"), "x");
            QTest::qWait(60'000);
            QFAIL("Nothing killed this process.");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("NETLOOM_TEST_VICTIM_HOME", m_home->path());
        environment.insert("TMPDIR", m_home->path());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"autosave_test", QString::fromLatin1(QTest::currentTestFunction())});
        m_desk.emplace(m_home->path());
        QTRY_COMPARE_WITH_TIMEOUT(m_desk->autosaves().size(), 1, 50'000);
        WindowDriver user(m_desk->open(m_path));
        offerRecovery(m_desk->windows);
        QCOMPARE(&user.front(), &user.window());

        victim.kill();
        QVERIFY(victim.waitForFinished());
        offerRecovery(m_desk->windows);
        user.click("Recover");
        QCOMPARE(m_desk->windows.windows().size(), 1);
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(testing::contentOf(m_path), shopDesign);
        // As any design that was just opened, it follows the size of the window.
        const auto &canvas = user.find<CanvasView>();
        const qreal zoom = canvas.zoom();
        user.window().resize(user.window().size() + QSize(200, 200));
        QTRY_VERIFY(canvas.zoom() > zoom);
        user.press(QKeySequence::Save);
        QCOMPARE(testing::contentOf(m_path), QByteArray(shopDesign).replace("\nname: shop", "\nname: x"));
        QTRY_VERIFY(QDir(m_desk->windows.autosaveFolder()).isEmpty());
    }

    void keepsAPrivateFileOnlyWhileThereAreEdits()
    {
        m_desk.emplace(m_home->path());
        WindowDriver user(*m_desk->windows.frontWindow());
        renameDesign(user.window(), "x");
        QTRY_COMPARE(m_desk->autosaves().size(), 1);
#ifndef Q_OS_WIN
        QVERIFY(!QFile::permissions(m_desk->autosaves().first())
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        user.click("Undo");
        QTRY_COMPARE(m_desk->autosaves().size(), 0);
    }

    void offersANewDesignUntilItIsDiscarded()
    {
        crashAfterEditing({});
        WindowDriver(restart()).click("Cancel");
        WindowDriver user(restart());
        user.click("Recover");
        QCOMPARE(user.editor().design().name(), "x");
        WindowDriver(restart()).click("Discard");
        QCOMPARE(m_desk->autosaves(), QStringList());
    }

    void leavesAFileThatHasChangedAlone()
    {
        crashAfterEditing(m_path);
        VERIFY_OK(writeFile(m_path, "netloom: 1\nname: theirs\n"));
        WindowDriver user(restart());
        user.click("Recover");
        QCOMPARE(user.editor().design().name(), "x");
        QVERIFY(user.editor().isModified() && !user.editor().document().hasFiles());
        VERIFY_CONTAINS(WindowDriver::textIn(user.window()), "shop.yaml has changed or gone");
    }

    void setsADamagedOneAside()
    {
        crashAfterEditing(m_path);
        const QString autosave = m_desk->autosaves().value(0);
        m_desk.reset();
        QVERIFY(QFile::resize(autosave, 100));
        WindowDriver user(restart());
        VERIFY_CONTAINS(WindowDriver::textIn(user.front()), QDir::toNativeSeparators(autosave) + ".damaged");
        QCOMPARE(m_desk->autosaves(), QStringList());
    }

private:
    void crashAfterEditing(const QString &path)
    {
        m_desk.emplace(m_home->path());
        renameDesign(path.isEmpty() ? *m_desk->windows.frontWindow() : m_desk->open(path), "x");
        QTRY_COMPARE(m_desk->autosaves().size(), 1);
    }

    MainWindow &restart()
    {
        m_desk.emplace(m_home->path());
        offerRecovery(m_desk->windows);
        return *m_desk->windows.frontWindow();
    }

    std::optional<QTemporaryDir> m_home;
    std::optional<Desk> m_desk;
    QString m_path;
};

NETLOOM_TEST(AutosaveTest)

} // namespace netloom::ui

#include "autosave_test.moc"
