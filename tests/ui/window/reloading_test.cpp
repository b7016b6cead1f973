#include "core/base/files.h"
#include "core/rehearsal/server.h"
#include "tests/ui/window/desk.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/disk_watcher.h"
#include "ui/window/delivery_controller.h"
#include "ui/window/opener.h"

#include <QDir>
#include <QSignalSpy>

namespace netloom::ui {

class ReloadingTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheViewAndTheSelection()
    {
        WindowDriver user(shopDesign);
        user.clickCard("subnet/data");
        auto &canvas = user.find<CanvasView>();
        auto &scene = *qobject_cast<CanvasScene *>(canvas.scene());
        scene.setCollapsed(user.id("vnet/spoke"), true);
        canvas.setZoom(1.5, {200, 100});
        const QTransform view = canvas.viewportTransform();

        // Replaced, as by git. The new group comes first, so every id shifts.
        VERIFY_OK(
            writeFile(user.path(), theirs().replace("resourceGroups:\n", "resourceGroups:\n  - name: a\n")));
        QTRY_COMPARE(user.editor().design().name(), "theirs");
        QCOMPARE(user.editor().selection(), QList{user.id("subnet/data")});
        QCOMPARE(scene.collapsed(), QSet{user.id("vnet/spoke")});
        QCOMPARE(canvas.viewportTransform(), view);
        QVERIFY(!user.editor().isModified());

        QFile inPlace(user.path());
        QVERIFY(inPlace.open(QIODevice::WriteOnly) && inPlace.write(shopDesign) > 0 && inPlace.flush());
        QTRY_COMPARE(user.editor().design().name(), "shop");
    }

    void asksIfThereAreEditsAndIgnoresItsOwnSaves()
    {
        WindowDriver user(shopDesign);
        renameDesign(user.window(), "x");
        user.press(QKeySequence::Save);
        QVERIFY(!user.editor().document().reopenedIfChanged());
        renameDesign(user.window(), "y");

        VERIFY_OK(writeFile(user.path(), theirs()));
        user.click("Keep My Edits");
        QCOMPARE(user.editor().design().name(), "y");
        VERIFY_OK(writeFile(user.path(), theirs() + "# More.\n"));
        user.click("Reload and Lose My Edits");
        QCOMPARE(user.editor().design().name(), "theirs");
    }

    void followsTheFilesOfAFolder()
    {
        WindowDriver user;
        const auto write = [&user](const QString &folder, const QString &name) {
            return QDir().mkpath(user.path(folder))
                   && writeFile(user.path(folder + '/' + name + ".yaml"),
                                "apiVersion: resources.azure.com/v1api20200601\nkind: ResourceGroup\n"
                                "metadata: {name: "
                                    + name.toUtf8() + "}\n");
        };
        QVERIFY(write("net", "one"));
        user.window().opener().open({user.path("net")});
        QVERIFY(write("net/deep", "two"));
        QTRY_COMPARE(user.editor().design().size(), 2);
        QVERIFY(QFile::remove(user.path("net/one.yaml")));
        QTRY_COMPARE(user.editor().document().paths(), QStringList{user.path("net/deep/two.yaml")});
        QVERIFY(write("net/deep", "three"));
        QTRY_COMPARE(user.editor().design().size(), 2);
    }

    void keepsTheDesignWhileTheFileCannotBeRead()
    {
        WindowDriver user(shopDesign);
        const Design before = user.editor().design();
        const QList<std::pair<QByteArray, QString>> states{
            {shopDesign.first(shopDesign.indexOf("/16]")), "design.yaml:8: "},
            {"netloom: 1\n<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> main\n",
             "design.yaml:2: A merge conflict"},
            {"", "design.yaml:1: Found neither"}};
        for (const auto &state : states) {
            VERIFY_OK(writeFile(user.path(), state.first));
            QTRY_VERIFY2(WindowDriver::textIn(user.window()).contains(state.second),
                         qPrintable(WindowDriver::textIn(user.window())));
        }
        QVERIFY(QFile::remove(user.path()));
        QTRY_VERIFY(WindowDriver::textIn(user.window()).contains("deleted or moved"));
        QCOMPARE(user.editor().design(), before);

        VERIFY_OK(writeFile(user.path(), theirs()));
        QTRY_COMPARE(user.editor().design().name(), "theirs");
        QVERIFY(!user.window().findChild<QWidget *>("diskNotice")->isVisible());
    }

    void waitsForAnApplyToEnd()
    {
        // On a clock that stands still, no operation ever ends.
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Recorded, .now = [] { return qint64{1}; }});
        QVERIFY(azure.listen());
        WindowDriver user(shopDesign);
        user.window().delivery().apply({.cloud = arm::Cloud{azure.url()}, .subscription = "1234"});
        user.click("Apply 6");
        QTRY_VERIFY(user.window().delivery().isApplying());

        QSignalSpy noticed(user.window().findChild<DiskWatcher *>(), &DiskWatcher::changed);
        VERIFY_OK(writeFile(user.path(), theirs()));
        QVERIFY(noticed.wait());
        QCOMPARE(user.editor().design().name(), "shop");
        user.click("Stop");
        user.click("Reload");
        QCOMPARE(user.editor().design().name(), "theirs");
    }

private:
    static QByteArray theirs() { return QByteArray(shopDesign).replace("\nname: shop", "\nname: theirs"); }
};

NETLOOM_TEST(ReloadingTest)

} // namespace netloom::ui

#include "reloading_test.moc"
