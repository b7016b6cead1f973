#include "core/kinds/keys.h"
#include "tests/support/testing.h"
#include "tests/ui/canvas/canvas_driver.h"

#include <QScreen>

namespace netloom::ui {

class RepaintingTest : public QObject
{
    Q_OBJECT

    /// Rounding differs by a shade where a smoothed edge is painted in pieces.
    static int differingPixels(const QImage &a, const QImage &b)
    {
        constexpr int shade = 8;
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > shade ? 1 : 0;
        }
        return count;
    }

    static QImage shownTo(CanvasDriver &user)
    {
        // The scene reports its changes in one round, and the view paints them in the next.
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        return user.window.screen()->grabWindow(user.window.winId()).toImage();
    }

private slots:
    void anEditLeavesNothingStale_data()
    {
        QTest::addColumn<double>("zoom");
        QTest::newRow("in full") << 1.0;
        QTest::newRow("scaled") << 0.65;
        QTest::newRow("cards from afar") << 0.4;
        QTest::newRow("networks from afar") << 0.25;
    }
    void anEditLeavesNothingStale()
    {
        QFETCH(double, zoom);
        CanvasDriver user("every-kind.yaml");
        const ResourceId subnet = user.id("subnet/jobs");
        user.canvas.reveal(subnet);
        user.canvas.setZoom(zoom, user.rectOf("subnet/jobs").center());
        // Elsewhere, into an overlap, and out of it.
        for (const char *range : {"10.20.7.0/27", "10.20.0.0/27", "10.20.6.0/26"}) {
            const QImage before = shownTo(user);
            user.editor.perform("Edit",
                                edits::set(subnet, keys::addresses, Value::textList({QLatin1String(range)})));
            QTRY_VERIFY(user.editor.isAnalysisCurrent());
            const QImage edited = shownTo(user);
            QVERIFY(differingPixels(before, edited) > 0);
            user.canvas.viewport()->update();
            QCOMPARE(differingPixels(edited, shownTo(user)), 0);
        }
    }

    void panningLeavesNothingStale_data() { anEditLeavesNothingStale_data(); }
    void panningLeavesNothingStale()
    {
        QFETCH(double, zoom);
        CanvasDriver user("every-kind.yaml");
        user.editor.setSelection({user.id("vnet/spoke")});
        user.canvas.setZoom(zoom, user.rectOf("vnet/spoke").center());
        const QImage before = shownTo(user);
        QImage panned;
        for (const QPoint offset : {QPoint(23, 13), QPoint(-140, 61), QPoint(0, -90)}) {
            user.canvas.panBy(offset);
            panned = shownTo(user);
        }
        QVERIFY(differingPixels(before, panned) > 0);
        user.canvas.viewport()->update();
        QCOMPARE(differingPixels(panned, shownTo(user)), 0);
    }
};

NETLOOM_TEST(RepaintingTest)

} // namespace netloom::ui

#include "repainting_test.moc"
