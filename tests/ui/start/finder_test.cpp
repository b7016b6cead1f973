#include "core/operations/starters.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"
#include "ui/document/editor.h"
#include "ui/finder/finder.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace netloom::ui {

class FinderTest : public QObject
{
    Q_OBJECT

    struct Desk
    {
        Desk()
        {
            editor.setDocument(
                *operations::Document::fromText(*operations::starterText("aks-spoke-firewall")));
            window.addToolBar("Tools")->addWidget(finder);
            window.setCentralWidget(work);
            connect(finder, &Finder::resourcePicked, finder,
                    [this](ResourceId id) { picked << editor.analysis().network.find(id)->label; });
            window.resize(800, 500);
            window.show();
            work->setFocus();
        }

        void search(const QString &text)
        {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_K, Qt::ControlModifier);
            QTest::keyClicks(QApplication::focusWidget(), text);
        }

        Editor editor;
        QMainWindow window;
        QLineEdit *work = new QLineEdit;
        Finder *finder = new Finder(editor, *window.menuBar());
        HitList *list = finder->findChild<HitList *>();
        QStringList picked;
    };

private slots:
    void findsResourcesByKeyAndMouse()
    {
        Desk desk;
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.search("10.40.0.9");
        QTest::keyClick(desk.finder, Qt::Key_Down);
        QTest::keyClick(desk.finder, Qt::Key_Return);
        QVERIFY(desk.work->hasFocus() && !desk.list->isVisible());

        desk.search("fire");
        const QPoint row = desk.list->viewport()->mapTo(
            &desk.window, desk.list->visualItemRect(desk.list->item(0)).center());
        QTest::mouseClick(desk.window.windowHandle(), Qt::LeftButton, {}, row);

        desk.search("nothing like it");
        QTest::keyClick(desk.finder, Qt::Key_Return);
        VERIFY_CONTAINS(desk.finder->accessibleDescription(), "Nothing");
        QTest::keyClick(desk.finder, Qt::Key_Escape);
        QVERIFY(desk.work->hasFocus() && desk.finder->text().isEmpty());
        QCOMPARE(desk.picked, QStringList({"vnet/spoke", "appliance/AzureFirewallSubnet/firewall"}));
    }

    void followsAnEditWhileOpen()
    {
        Desk desk;
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.search("work");
        desk.editor.remove({idOf(desk.editor.design(), "pool/work")});
        QTRY_VERIFY(desk.list->item(0)->text() != "work");
    }

    void runsCommandsThatAreEnabled()
    {
        Desk desk;
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        QStringList ran;
        QMenu *file = desk.window.menuBar()->addMenu("&File");
        file->addAction("&Quit", [&] { ran << "quit"; })->setEnabled(false);
        QMenu *recent = file->addMenu("Open &Recent");
        connect(recent, &QMenu::aboutToShow, recent, [&] {
            recent->clear();
            recent
                ->addAction("R&&D.yaml",
                            [&] { ran << (desk.work->hasFocus() ? QString("recent") : QString()); })
                ->setShortcut(Qt::Key_F7);
        });

        desk.search("quit");
        QCOMPARE(desk.finder->accessibleDescription(), "Quit, File, Not available now");
        QTest::keyClick(desk.finder, Qt::Key_Return);
        desk.search("r&d");
        QCOMPARE(desk.finder->accessibleDescription(), QString("R&D.yaml, File › Open Recent, F7"));
        QTest::keyClick(desk.finder, Qt::Key_Return);
        QCOMPARE(ran, QStringList{"recent"});
    }
};

NETLOOM_TEST(FinderTest)

} // namespace netloom::ui

#include "finder_test.moc"
