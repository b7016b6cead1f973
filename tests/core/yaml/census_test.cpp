#include "core/yaml/scanned_file.h"
#include "tests/support/testing.h"

namespace netloom::yaml {

class CensusTest : public QObject
{
    Q_OBJECT

    static void holds(const char *name, const QByteArray &text, int documents, int values, int depth)
    {
        QTest::newRow(name) << text << qsizetype{documents} << qsizetype{values} << qsizetype{depth};
    }

private slots:
    void counts_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<qsizetype>("documents");
        QTest::addColumn<qsizetype>("values");
        QTest::addColumn<qsizetype>("depth");
        holds("nothing", "# a\n---\n", 0, 0, 0);
        holds("documents", "a\n---\n---\nb: 1\n...\n- c\n", 3, 5, 1);
        holds("dashes in the column of their key", "a:\n- b:\n  - 1\n  c: 2\n- 3\nd:\n", 1, 8, 4);
        holds("brackets", "{a: [1, [], 2,], b, c: , d: 3}", 1, 8, 3);
        holds("pairs", "[a: [b: 1], c]", 1, 6, 4);
        holds("long text", "a: " + QByteArray(640, 'x'), 1, 12, 1);
        holds("alias of a block", "a: &x\n- 1\n- [2]\nb:\n  c: *x\n", 1, 10, 4);
        holds("alias of an alias", "- &x [1]\n- &y [*x, *x]\n- *y\n", 1, 13, 3);
        holds("anchor of a key", "- &k a: [1, 2]\n- *k\n", 1, 6, 3);
        holds("anchor given again", "a: &x [1, 2]\n&x b: *x\n", 1, 5, 2);
    }

    void counts()
    {
        QFETCH(QByteArray, text);
        const Result<ScannedFile> file = ScannedFile::of(text);
        VERIFY_OK(file);
        QTEST(file->census().documents, "documents");
        QTEST(file->census().values, "values");
        QTEST(file->census().depth, "depth");
    }

    void countsListedMapsByTheirKey()
    {
        const Result<ScannedFile> file =
            ScannedFile::of("a:\n- b: [{}, 1]\n- {\"b\": [{c: 1},\n  {c: 1, d: 2}, {}]}\ne: [1]\n");
        VERIFY_OK(file);
        const auto &maps = file->census().listedMaps;
        QCOMPARE(maps.size(), 2);
        QCOMPARE(maps["a"].count, 2);
        QCOMPARE(maps["b"].count, 4);
        QCOMPARE(maps["b"].mostKeys, 2);
        QCOMPARE(maps["b"].lineOfMostKeys, 4);
    }
};

NETLOOM_TEST(CensusTest)

} // namespace netloom::yaml

#include "census_test.moc"
