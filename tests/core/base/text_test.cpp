#include "core/base/text.h"
#include "tests/support/testing.h"

namespace netloom {

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void findsNearMisses_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("expected");
        QTest::newRow("case") << "routetable" << "routeTable";
        QTest::newRow("swap") << "nmae" << "name";
        QTest::newRow("two letters short") << "address" << "addresses";
        QTest::newRow("short words allow one slip") << "nose" << "";
        QTest::newRow("unrelated") << "colour" << "";
    }

    void findsNearMisses()
    {
        QFETCH(QString, word);
        QTEST(nearMiss(word, {"name", "addresses", "routeTable"}), "expected");
    }

    void groupsDigits()
    {
        QCOMPARE(groupedNumber(999), "999");
        QCOMPARE(groupedNumber(1019), "1,019");
        QCOMPARE(groupedNumber(16777216), "16,777,216");
    }

    void countsWhatItLeavesOut()
    {
        QCOMPARE(abridged({}, 2), "");
        QCOMPARE(abridged({"a", "b"}, 2), "a, b");
        QCOMPARE(abridged({"a", "b", "c", "d", "e"}, 2, "; "), "a; b and 3 more");
    }

    void quotesForTheShell()
    {
        QCOMPARE(shellQuoted("out/shop.yaml"), "out/shop.yaml");
        QCOMPARE(shellQuoted("it's $(x)"), "'it'\\''s $(x)'");
        QCOMPARE(shellQuoted("a\n"), "'a\n'");
        QCOMPARE(shellQuoted(""), "''");
    }

    void keepsTextOnOneLine() { QCOMPARE(printable("a\nb\x1b[0m é"), "a\\nb\\u001b[0m é"); }
};

NETLOOM_TEST(TextTest)

} // namespace netloom

#include "text_test.moc"
