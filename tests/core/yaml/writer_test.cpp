#include "core/yaml/writer.h"
#include "tests/core/yaml/trees.h"
#include "tests/support/testing.h"

namespace netloom::yaml {

class WriterTest : public QObject
{
    Q_OBJECT

    static QByteArray writtenValue(const Node &value) { return write({Node::map().with("k", value)}); }

private slots:
    void quotesOnlyWhereNeeded_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isQuoted");
        const QString retyped =
            "y|N|on|Off|true|null|~||22|-1|+1|1e3|0755|089|0o17|0b1|1.10|.5|1.|0x1f|1_000|.inf|"
            "1:30|1:30.5|2024-01-02|2024-01-02T03:04:05Z|=|<<";
        const QString syntax =
            "*|*.a|&a|!a|-|- a|?|a: b|a:|fd00::|a #b|#a| a|a |[a]|{a}|@a|%a|`a|'a|>|---|a{{ b }}";
        const QString bare =
            "web|10.0.0.0/16|fd00::/64|::/0|10.0.0.4|${X}|${X:=a}|v1.30|1.2.3|80-90|a,b|a#b|-a|"
            "--flag|it's|yEs|é|http://a/b?c";
        for (const QString &text : (retyped + u'|' + syntax).split(u'|'))
            QTest::addRow("<%s>", qPrintable(text)) << text << true;
        for (const QString &text : bare.split(u'|'))
            QTest::addRow("<%s>", qPrintable(text)) << text << false;
    }

    void quotesOnlyWhereNeeded()
    {
        QFETCH(QString, text);
        QFETCH(bool, isQuoted);
        const QByteArray written = (isQuoted ? u'"' + text + u'"' : text).toUtf8();
        QCOMPARE(writtenValue(Node::string(text)), "k: " + written + '\n');
        QCOMPARE(write({Node::map().with(text, Node::bare("1"))}), written + ": 1\n");
    }

    void writesTextOfSeveralLines()
    {
        QCOMPARE(writtenValue(Node::string("a\n\n  b\n")), "k: |\n  a\n\n    b\n");
        QCOMPARE(writtenValue(Node::string("a\nb")), "k: |-\n  a\n  b\n");
        QCOMPARE(writtenValue(Node::string(" a\nb")), "k: \" a\\nb\"\n");
        QCOMPARE(writtenValue(Node::string("a\r\n\x1b")), "k: \"a\\r\\n\\u001b\"\n");
    }

    void neverFolds()
    {
        const QString text = QString("word ").repeated(100).trimmed();
        QCOMPARE(writtenValue(Node::string(text)), "k: " + text.toUtf8() + '\n');
    }

    void keepsFlowValidBeforeSubstitution()
    {
        const auto listOf = [](const Node &item) {
            return writtenValue(Node::sequence({item}, Node::Style::Flow));
        };
        QCOMPARE(listOf(Node::string("10.0.0.0/16")), "k: [10.0.0.0/16]\n");
        QCOMPARE(listOf(Node::string("a,b")), "k: [\"a,b\"]\n");
        QCOMPARE(listOf(Node::string("${A}")), "k: [\"${A}\"]\n");
        QCOMPARE(listOf(Node::bare("${A}")), "k:\n  - ${A}\n");
        QCOMPARE(listOf(Node::string("${A:=\"\"}")), "k:\n  - ${A:=\"\"}\n");
        QCOMPARE(listOf(Node::map().with("a", Node::string("b\nc"))), "k: [{a: \"b\\nc\"}]\n");
    }

    void keepsWhatWasRead()
    {
        const QByteArray text =
            "a: 'x'\nb: \"y\"\nc: 1:30\nd: |\n  z\ne: >-\n  w\nf: [1, {g: h}]\ni: {}\nj: []\n"
            "k: null\nl: !Ref m\no: !Set\n  - - p\n    - q\n---\n- r: 1\n  s: 2\n";
        QCOMPARE(write(documentsOf(text)), text);
        QCOMPARE(write(documentsOf("- !!str 22\n- !!int '22'\n")), "- \"22\"\n- 22\n");
    }

    void followsTheFormat()
    {
        const QList<Node> documents = documentsOf("a:\n b:\n  - c:\n     d: 1\n");
        QCOMPARE(write(documents), "a:\n  b:\n    - c:\n        d: 1\n");
        QCOMPARE(write(documents, {4, false}), "a:\n    b:\n    - c:\n          d: 1\n");
    }

    void readsBackWhatItWrote()
    {
        for (quint32 seed = 0; seed < 1500; ++seed) {
            RandomTrees random(seed);
            const QList<Node> documents{random.collection(3), Node::string(random.text()),
                                        random.collection(2)};
            const QByteArray text = write(documents, {static_cast<int>(1 + seed % 4), seed % 3 == 0});
            const Result<Stream> stream = read(text);
            QVERIFY2(stream && stream->documents == documents, text.constData());
            QCOMPARE(write(stream->documents), write(documents));
        }
    }
};

NETLOOM_TEST(WriterTest)

} // namespace netloom::yaml

#include "writer_test.moc"
