#include "tests/ui/window/window_driver.h"
#include "ui/canvas/canvas_view.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace netloom::ui {

class NoticesTest : public QObject
{
    Q_OBJECT

private slots:
    void neitherCoversNorMovesACard()
    {
        WindowDriver user(shopDesign);
        auto &canvas = user.find<CanvasView>();
        user.clickCard("vnet/spoke");
        const QPoint origin = canvas.mapFromScene(QPointF());
        user.press(Qt::Key_Delete);
        const auto &notice = user.find<Notice>("passingNotice");
        VERIFY_CONTAINS(notice.message(), "Deleted “spoke”.");
        QVERIFY(notice.mapToGlobal(QPoint()).y() >= canvas.mapToGlobal(canvas.rect().bottomLeft()).y());
        QCOMPARE(canvas.mapFromScene(QPointF()), origin);
        user.click("Dismiss");
        QVERIFY(!notice.isVisible());
        QVERIFY(user.editor().isModified());
    }

    void aBoxIsNoTallerThanItsText()
    {
        QWidget page;
        auto *box = new Notice;
        QVBoxLayout *layout = columnLayout(0, &page);
        layout->addWidget(box);
        layout->addStretch();
        box->setMessage(rules::Severity::Note, "The expectation is met.");
        page.resize(300, 400);
        page.show();
        QCOMPARE(box->height(), box->heightForWidth(box->width()));
    }

    void aStripHasItsButtonsAtTheEndWhereThereIsRoom()
    {
        Notice strip(Notice::Form::Strip);
        strip.setMessage(rules::Severity::Note, "The file has changed.", {"Reload", "Keep My Edits"});
        const auto *button = strip.findChildren<QAbstractButton *>().constLast();
        const auto place = [&] { return QRect(button->mapTo(&strip, QPoint()), button->size()); };
        for (const int width : {900, 300, 900}) {
            strip.resize(width, 100);
            QTRY_COMPARE(place().left() > strip.width() * 3 / 4, width == 900);
            QVERIFY(strip.rect().contains(place()));
            QCOMPARE(place().size(), button->sizeHint());
        }
    }
};

NETLOOM_TEST(NoticesTest)

} // namespace netloom::ui

#include "notices_test.moc"
