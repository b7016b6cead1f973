#include "tests/core/yaml/trees.h"
#include "tests/support/testing.h"

namespace netloom::yaml {

class NodeTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAndWritesPaths()
    {
        const Path path = parsePath(u"spec.rules[0][12].name");
        QCOMPARE(path,
                 (Path{QString("spec"), QString("rules"), qsizetype{0}, qsizetype{12}, QString("name")}));
        QCOMPARE(toString(path), "spec.rules[0][12].name");
        QCOMPARE(toString(parsePath(u"[1].a")), "[1].a");
        QCOMPARE(parsePath(u"a[b]"), Path{QString("a[b]")});
        QCOMPARE(parsePath(u"1]"), Path{QString("1]")});
        QVERIFY(parsePath(u"").isEmpty());
    }

    void chainsLookUps()
    {
        const Node root = rootOf("a:\n  b: [x, {c: 1}]\n");
        QCOMPARE(root.at(parsePath(u"a.b[1].c")).text(), "1");
        QVERIFY(root[u"a"][u"b"][u"c"][u"d"].isMissing());
        QVERIFY(root.at(parsePath(u"a.b[2]")).isMissing());
        QVERIFY(root.at(parsePath(u"a[0]")).isMissing());
    }

    void findsEveryKeyOfALargeMap()
    {
        QByteArray text;
        for (int i = 0; i < 5000; ++i)
            text += "key" + QByteArray::number(i) + ": " + QByteArray::number(i) + '\n';
        const Node map = rootOf(text).with("key0", {});
        for (int i = 1; i < 5000; ++i)
            QCOMPARE(map["key" + QString::number(i)].text(), QString::number(i));
        QVERIFY(map[u"key0"].isMissing());
    }

    void givesTheNearestLine()
    {
        const Node root = rootOf("# note\na:\n  b:\n    - x\n    - y\n");
        QCOMPARE(root.lineOf(parsePath(u"a.b")), 3);
        QCOMPARE(root.lineOf(parsePath(u"a.b[1]")), 5);
        QCOMPARE(root.lineOf(parsePath(u"a.b[2].c")), 3);
        QCOMPARE(root.lineOf(parsePath(u"z")), 2);
    }

    void setsDescendants_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("removes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("in place") << "a" << false << "{a: 9, d: {}}";
        QTest::newRow("new maps") << "e.f" << false << "{a: {b: [{c: 1}]}, d: {}, e: {f: 9}}";
        QTest::newRow("new item") << "a.b[1].c" << false << "{a: {b: [{c: 1}, {c: 9}]}, d: {}}";
        QTest::newRow("over a scalar") << "a.b[0].c.x" << false << "{a: {b: [{c: {x: 9}}]}, d: {}}";
        QTest::newRow("prunes") << "a.b[0].c" << true << "{d: {}}";
        QTest::newRow("absent prunes nothing") << "d.x" << true << "{a: {b: [{c: 1}]}, d: {}}";
    }

    void setsDescendants()
    {
        QFETCH(QString, path);
        QFETCH(bool, removes);
        const Node root = rootOf("{a: {b: [{c: 1}]}, d: {}}");
        const Node changed = root.withAt(parsePath(path), removes ? Node() : Node::bare("9"));
        QTEST(outlineOf({changed}), "expected");
        QCOMPARE(changed.span(), root.span());
        QCOMPARE(changed.style(), Node::Style::Flow);
    }

    void detaches()
    {
        const Node root = rootOf("a: ['x']\n");
        const Node copy = root.detached();
        QCOMPARE(copy, root);
        QCOMPARE(copy.lineOf(parsePath(u"a[0]")), 0);
        QCOMPARE(copy[u"a"].items()[0].style(), Node::Style::SingleQuoted);
    }

    void comparesMeaning()
    {
        QVERIFY(rootOf("{a: x, b: ~}") == rootOf("b:\na: 'x'\n"));
        QVERIFY(rootOf("a: 22") != rootOf("a: '22'"));
        QVERIFY(rootOf("a: !!str 22") == rootOf("a: '22'"));
        QVERIFY(rootOf("a: !Ref x") != rootOf("a: x"));
        QVERIFY(rootOf("[a, b]") != rootOf("[b, a]"));
        QVERIFY(rootOf("{a: 1}") != rootOf("{b: 1}"));
        QVERIFY(Node::map() != Node::sequence());
        QVERIFY(Node() != Node::null());
    }
};

NETLOOM_TEST(NodeTest)

} // namespace netloom::yaml

#include "node_test.moc"
