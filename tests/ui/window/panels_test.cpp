#include "core/kinds/keys.h"
#include "tests/ui/window/window_driver.h"
#include "ui/panels/outline.h"
#include "ui/panels/problem_list.h"
#include "ui/panels/problem_model.h"
#include "ui/widgets/yaml_view.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QUndoStack>

namespace netloom::ui {

class PanelsTest : public QObject
{
    Q_OBJECT

private slots:
    void problemsLeadToTheirPlace()
    {
        WindowDriver user(overlapping());
        auto &problems = user.find<ProblemList>();
        const QModelIndex first = problems.model()->index(0, 0);
        QCOMPARE(first.data(ProblemModel::ResourceRole), "data");
        QCOMPARE(first.data(ProblemModel::PlaceRole), "design.yaml:15");
        user.clickAt(*problems.viewport(), problems.visualRect(first).center());
        QCOMPARE(user.editor().selection(), QList{user.id("subnet/data")});
        user.press(Qt::Key_Return);
        QVERIFY(user.find<QLineEdit>("Address range").hasFocus());
    }

    void problemsAreFixedFromTheKeyboard()
    {
        WindowDriver user(overlapping());
        user.press(QKeySequence("Ctrl+4"));
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QVERIFY(!user.editor().analysis().hasErrors());
    }

    void aDoubleClickMakesOneFix()
    {
        WindowDriver user(overlapping().replace("[10.20.0.0/22]", "[10.20.0.0/22, 10.20.9.1/24]"));
        auto &problems = user.find<ProblemList>();
        const QPoint link = problems.fixRect(problems.model()->index(0, 0)).center();
        user.clickAt(*problems.viewport(), link);
        QTest::mouseDClick(problems.viewport(), Qt::LeftButton, {}, link);
        QCOMPARE(user.editor().undoStack()->count(), 1);
    }

    void severalFixesAreInAMenu()
    {
        WindowDriver user(QByteArray(shopDesign).replace("10.20.4.0/24", "10.99.4.0/24"));
        auto &problems = user.find<ProblemList>();
        const QModelIndex first = problems.model()->index(0, 0);
        const QStringList fixes = first.data(ProblemModel::FixesRole).toStringList();
        QVERIFY(fixes.size() > 1);
        user.clickAt(*problems.viewport(), problems.moreFixesRect(first).center());
        user.pick(fixes.last());
        QCOMPARE(user.editor().undoStack()->undoText(), fixes.last());
    }

    void yamlFollowsEditsAndKeepsItsPlace()
    {
        WindowDriver user(shopDesign);
        auto *view = user.window().findChild<YamlView *>();
        QVERIFY(view->toPlainText().isEmpty());
        user.showTab("YAML");
        QTRY_COMPARE(view->toPlainText().toUtf8(), shopDesign);

        view->verticalScrollBar()->setValue(6);
        user.select("subnet/nodes");
        user.fillField(keys::name, "web");
        const QByteArray renamed = QByteArray(shopDesign).replace("nodes", "web");
        QTRY_COMPARE(view->toPlainText().toUtf8(), renamed);
        QCOMPARE(view->verticalScrollBar()->value(), 6);
        user.click("Copy");
        QCOMPARE(QApplication::clipboard()->text().toUtf8(), renamed);

        user.chooseInCombo("Format", "Plain ASO");
        QTRY_VERIFY(view->toPlainText().contains("kind: VirtualNetworksSubnet"));
    }

    void yamlViewShowsExactlyItsText()
    {
        YamlView view;
        for (const QString &text : QStringList{"a: 1\r\nb: 2\r\n", "a: 1\r\nb: 22\r\n", "a: 1\rb: 😀\n",
                                               "a: 1\rb: 😁\n", "", "aaa", "aa"}) {
            view.setYaml(text);
            QCOMPARE(view.toPlainText(), QString(text).replace("\r\n", "\n").replace('\r', '\n'));
        }
    }

    void outlineSharesTheSelectionAndDeletes()
    {
        WindowDriver user(shopDesign);
        user.clickCard("subnet/data");
        user.showTab("Outline");
        QCOMPARE(user.find<Outline>().selectedItems().first()->text(0), "data");
        user.select("route/out");
        user.press(Qt::Key_Delete);
        QVERIFY(user.find<Outline>().findItems("out", Qt::MatchRecursive).isEmpty());
        QCOMPARE(user.editor().design().size(), 5);
    }

private:
    static QByteArray overlapping() { return QByteArray(shopDesign).replace("10.20.4.0/24", "10.20.1.0/24"); }
};

NETLOOM_TEST(PanelsTest)

} // namespace netloom::ui

#include "panels_test.moc"
