#include "tests/support/testing.h"
#include "ui/start/starter_dialog.h"
#include "ui/start/starter_preview.h"
#include "ui/start/welcome_page.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>

namespace netloom::ui {

class WelcomeTest : public QObject
{
    Q_OBJECT

    static void press(const QList<Qt::Key> &keys)
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(QApplication::focusWidget(), key);
    }

    static void typeOver(const QString &text)
    {
        QTest::keySequence(QApplication::focusWidget(), QKeySequence::SelectAll);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    static QString shownIn(const QWidget &widget)
    {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QLabel *label : widget.findChildren<QLabel *>()) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts.join('\n');
    }

private slots:
    void pageWorksFromTheKeyboard()
    {
        WelcomePage page;
        page.setRecentFiles({"/old.yaml"});
        page.setRecentFiles(
            {"/a/one.yaml", "/a/<b>two.yaml", "/a/3.yaml", "/a/4.yaml", "/a/5.yaml", "/a/6.yaml"});
        page.resize(1000, 560);
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page));
        QCOMPARE(page.verticalScrollBar()->maximum(), 0);
        QCOMPARE(page.horizontalScrollBar()->maximum(), 0);

        const QSignalSpy empty(&page, &WelcomePage::emptyDesignRequested);
        const QSignalSpy open(&page, &WelcomePage::openRequested);
        const QSignalSpy fromAzure(&page, &WelcomePage::importRequested);
        const QSignalSpy recent(&page, &WelcomePage::recentFileChosen);
        const QSignalSpy starter(&page, &WelcomePage::starterChosen);
        page.setFocus();
        press({Qt::Key_Return, Qt::Key_Down, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Enter, Qt::Key_Tab,
               Qt::Key_Down, Qt::Key_Return});
        QVERIFY(empty.size() == 1 && open.size() == 1 && fromAzure.size() == 1);
        QCOMPARE(recent.value(0).value(0), "/a/<b>two.yaml");

        page.setFocus();
        press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(starter.value(0).value(0).value<operations::Starter>().name, "kubeadm-private-bastion");
    }

    void dialogPreviewsAndBlamesTheField()
    {
        StarterDialog dialog(*std::ranges::find(operations::starters(), QString("aks-private-bastion"),
                                                &operations::Starter::name));
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const auto *preview = dialog.findChild<StarterPreview *>();
        VERIFY_CONTAINS(shownIn(*preview), "10.30.1.64/28");

        typeOver("pay");
        press({Qt::Key_Tab, Qt::Key_Tab});
        QWidget *range = QApplication::focusWidget();
        typeOver("10.8.0.0/24");
        press({Qt::Key_Tab});
        typeOver("300");
        QCOMPARE(range->property("severity"), "error");
        VERIFY_CONTAINS(shownIn(dialog), "/22 or larger");
        press({Qt::Key_Return});
        QVERIFY(dialog.isVisible());

        range->setFocus();
        typeOver("10.8.0.0/22");
        VERIFY_CONTAINS(shownIn(*preview), "10.8.0.0/23");
        press({Qt::Key_Return});
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.text(),
                 operations::sizeStarter("aks-private-bastion", {"pay", {}, "10.8.0.0/22", "300"})->text);
    }
};

NETLOOM_TEST(WelcomeTest)

} // namespace netloom::ui

#include "welcome_test.moc"

#include <algorithm>
