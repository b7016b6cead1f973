#include "tests/core/yaml/trees.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace netloom::yaml {

class ReaderTest : public QObject
{
    Q_OBJECT

    static void accepts(const char *name, const QByteArray &text, const QString &outline)
    {
        QTest::newRow(name) << text << outline;
    }

    static void refuses(const char *name, const QByteArray &text, int line, const QString &cause)
    {
        QTest::newRow(name) << text << line << cause;
    }

    static QByteArray encoded(const QString &text, QStringConverter::Encoding encoding)
    {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
    }

    static QByteArray aliasBomb()
    {
        QByteArray text = "a: &a [x, x, x, x, x, x, x, x, x, x]\n";
        for (char name = 'b'; name <= 'j'; ++name) {
            const QByteArray alias = QByteArray("*") + static_cast<char>(name - 1) + ", ";
            text += name + QByteArray(": &") + name + " [" + alias.repeated(10) + "]\n";
        }
        return text;
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("outline");
        accepts("an item of several lines with an anchor", "- &a |\n  x\n\n   y\n- *a\n",
                "[<x\n\n y\n>, <x\n\n y\n>]");
        accepts(
            "documents of one shape",
            "--- [&a p, *a, \"\\t\", !!str 1]\n--- [&a q, *a, \"\\t\", !!str 2]\n--- [&a r, *a, \"\\t\", !!str 3]\n"
            "--- [&a s, *a, \"\\n\", !!str 4]\n",
            "[<p>, <p>, <\t>, <1>] | [<q>, <q>, <\t>, <2>] | [<r>, <r>, <\t>, <3>] | [<s>, <s>, <\n>, <4>]");
        accepts("nothing", "", "");
        accepts("only comments", "# a\n\n# b", "");
        accepts("empty documents", "---\n---\na: 1\n---\n# x\n---\n~\n---\nb: 2\n...\n---\n",
                "{a: 1} | {b: 2}");
        accepts("after an end marker", "a: 1\n...\nb: 2\n", "{a: 1} | {b: 2}");
        accepts("an end marker first", "...\n---\na: 1\n", "{a: 1}");
        accepts("directive", "%YAML 1.1\n---\na: 1\n", "{a: 1}");
        accepts("on the marker's line", "--- {a: 1}\n--- x\n", "{a: 1} | <x>");
        accepts("nulls", "a:\nnull: ~\nc: Null\nd: 'null'\ne:\n-\n- x\n-",
                "{a: null, null: null, c: null, d: <null>, e: [null, <x>, null]}");
        accepts("types", "[y, on, 1e3, 0755, 1.10, 0x1f, 1_000, 1:30, 2024-01-02, 1.2.3, '1']",
                "[y, on, 1e3, 0755, 1.10, 0x1f, 1_000, <1:30>, <2024-01-02>, <1.2.3>, <1>]");
        accepts("tags", "a: !!str 22\nb: !!int '22'\nc: !!str null\nd: !!str\ne: !!null ''\nf: ! 1\n",
                "{a: <22>, b: 22, c: <null>, d: <>, e: null, f: <1>}");
        accepts("folded plain", "a: one\n  two 'x\n\n  - three\nb: 1\n", "{a: <one two 'x\n- three>, b: 1}");
        accepts("folded quotes", "a: 'it''s\n  so'\nb: \"x\\\n  y\"\n", "{a: <it's so>, b: <xy>}");
        accepts("break before the closing quote", "a: 'x\n\n  '\nb: \"y\n\"\n", "{a: <x\n>, b: <y >}");
        accepts("braces that are no template", "a: x{{y\n", "{a: <x{{y>}");
        accepts("folded with kept lines", "a: >+\n  x\n  y\n\n\nb: >+\n  z\nc: >+\n\nd: >+\n  w",
                "{a: <x y\n\n\n>, b: <z\n>, c: <\n>, d: <w>}");
        accepts("block scalars",
                "a: |\n  \"x {{ y\n  # z\nb: >- # c\n  p\n  q\nc: |+\n  r\n\n# d\n\ne: |\nf: 1",
                "{a: <\"x {{ y\n# z\n>, b: <p q>, c: <r\n\n>, e: <>, f: 1}");
        accepts("indentation indicator", "- a: |2\n      x\n    y\n  b: 1\n", "[{a: <  x\ny\n>, b: 1}]");
        accepts("escapes", R"(["\_\N", "\\_", "\xe9\u00e9\/", "\ud83d\ude00"])",
                "[<\u00a0\xc2\x85>, <\\_>, <éé/>, <😀>]");
        accepts("flow placeholders", "[${A}, ${B:=10.0.0.0/16}]", "[<${A}>, <${B:=10.0.0.0/16}>]");
        accepts("placeholder with a suffix", "{name: ${N}-x, ${K}: v}", "{name: <${N}-x>, ${K}: <v>}");
        accepts("nested placeholders", "[${A:=${B:-x}-y}]", "[<${A:=${B:-x}-y}>]");
        accepts("punctuation in placeholders", "a: [${A,,}, ${B:=x: #y]}]\nb: ${C:=p #q} # r\n",
                "{a: [<${A,,}>, <${B:=x: #y]}>], b: <${C:=p #q}>}");
        accepts("quoted half placeholder", R"({"a": "${X:=", "b": "}"})", "{a: <${X:=>, b: <}>}");
        accepts("quoted templates", "a: '{{ .X }}' # {{ y }}\n", "{a: <{{ .X }}>}");
        accepts("addresses in flow", "[::/0, fd00::/64, http://a/b?c#d]",
                "[<::/0>, <fd00::/64>, <http://a/b?c#d>]");
        accepts("flow shorthands", "[a: 1, {b, c: }, x,]", "[{a: 1}, {b: null, c: null}, <x>]");
        accepts("tabs in JSON", "\t{\n\t\"a\":\t[\n\t\t1\t,\n\t\ttrue\n\t],\"b\":null\n}",
                "{a: [1, true], b: null}");
        accepts("tabs as separation", "a:\tb\t\n\t\nc: d\t# e\n", "{a: <b>, c: <d>}");
        accepts("aliases", "a: &x {b: 1}\nc: *x\n&k d: &e\nf: [*k, *e]\n",
                "{a: {b: 1}, c: {b: 1}, d: null, f: [<d>, null]}");
        accepts("merge", "- &a {p: 1, q: 1}\n- &b {q: 2, r: 2}\n- {r: 3, <<: [*a, *b], s: 3}\n",
                "[{p: 1, q: 1}, {q: 2, r: 2}, {r: 3, p: 1, q: 1, s: 3}]");
        accepts("quoted merge key", "'<<': 1", "{<<: 1}");
        accepts("CRLF", "a: |\r\n  x\r\n  y\r\nb: c\r\n", "{a: <x\ny\n>, b: <c>}");
        accepts("lone CR", "a: |\r  x\r# c\rb: c\r", "{a: <x\n>, b: <c>}");
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
              QStringConverter::Utf32LE, QStringConverter::Utf32BE})
            accepts(QStringConverter::nameForEncoding(encoding), encoded("é: 😀\n", encoding), "{é: <😀>}");
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        const Result<Stream> stream = read(text);
        VERIFY_OK(stream);
        QTEST(outlineOf(stream->documents), "outline");
        QCOMPARE(stream->bytes, text);
    }

    void explainsRefusals_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        refuses("lone comma", ",", 1, "\",\" is not allowed");
        refuses("comma after a root", "[a], b", 1, "\",\" is not allowed");
        refuses("no-break space", "a: 1\nb:\xC2\xA0x\nc: 3\n", 2, "no-break space");
        refuses("two roots", "[a]\n[b]\n", 2, "does not fit");
        refuses("less indented than the root", "  a: 1\nb: 2\n", 2, "does not fit");
        refuses("too indented", "a: 1\n  b: 2\n", 2, "indentation");
        refuses("between levels", "a:\n    b: 1\n  c: 2\n", 3, "indentation");
        refuses("no colon", "a: 1\nb", 2, "missing colon");
        refuses("no colon below an empty value", "a:\n  b:\n  c\n# d\n", 3, "missing colon");
        refuses("no colon before a comment", "a:\nb # c\nd: 1\n", 2, "missing colon");
        refuses("no dash before a comment", "-\nb # c\n- d\n", 2, "missing colon");
        refuses("second colon", "a: 1\nb: c: d\n", 2, "second colon");
        refuses("dash after a key", "a: - b\n", 1, "must start a line");
        refuses("anchor below a comment", "a: b # c\n  &x\nd: 1\n", 2, "does not fit");
        refuses("directive without a marker", "%YAML 1.1\na: 1\n", 1, "\"%\" is not allowed");
        refuses("directive at the end", "a: 1\n...\n%YAML 1.1\n", 3, "\"%\" is not allowed");
        refuses("syntax in a later document", "a: 1\n---\na: 1\n---\na: [\n'b'\n'c']\n", 7, "comma");
        refuses("duplicate in a recurring shape",
                QByteArray("---\na: 1\nb: 2\n").repeated(3) + "---\na: 1\na: 2\n", 12, "given twice");
        refuses("tab", "a:\n\tb: 1\n", 2, "tab");
        refuses("reserved character", "a: @b\n", 1, "\"@\"");
        refuses("unclosed double quote", "a: 1\nb: \"x\nc: 2\n", 2, "quote that opens");
        refuses("unclosed single quote", "a: 'x\n---\nb: 'y'\n", 1, "quote that opens");
        refuses("closed by the next string", "a: \"x\nb: \"y\"\n", 1, "quote that opens");
        refuses("unclosed bracket", "a: [x\nb: 1\n", 1, "bracket that opens");
        refuses("wrong bracket", "a: {b: [x}\n", 1, "bracket that opens");
        refuses("missing comma", "[\n'a'\n'b']\n", 3, "comma");
        refuses("two commas", "[a,,b]", 1, "empty place");
        refuses("bad escape", "a: 1\nb: \"C:\\dir\"\n", 2, "backslash");
        refuses("duplicate key", "a: 1\nb: 2\n'a': 3\n", 3, "\"a\" is given twice, on lines 1 and 3");
        refuses("list as key", "a: 1\n[b]: 2\n", 2, "simple text");
        refuses("explicit key", "? a\n: 1\n", 1, "simple text");
        refuses("empty key", ": 1\n", 1, "simple text");
        refuses("template value", "a: 1\nb: {{ .X }}\n", 2, "Render it first");
        refuses("template line", "a: 1\n{{- if .X }}\nb: 1\n{{- end }}\n", 2, "Render it first");
        refuses("template in a word", "a: x-{{ .X }}\n", 1, "Render it first");
        refuses("template with quotes", "a: \"{{ include \"x\" . }}\"\n", 1, "Render it first");
        refuses("variable for syntax", "a:\n  b: 1\n${OFF}  # c\n${OFF}  d: 1\n", 3, "Substitute it first");
        refuses("unknown alias", "a: &x 1\n---\nb: *x\n", 3, "no anchor");
        refuses("bare star", "ports: *\n", 1, "put it in quotes");
        refuses("cycle", "a: &x\n  b: *x\n", 2, "inside the value");
        refuses("merge of a scalar", "a: 1\n<<: 2\n", 2, "needs a map");
        refuses("alias bomb", aliasBomb(), 6, "1,000,000 values");
        refuses("deep brackets", QByteArray(2'000'000, '['), 1, "100 levels");
        refuses("deep dashes", QByteArray("- ").repeated(5000), 1, "100 levels");
        const QByteArray open(60, '[');
        const QByteArray close(60, ']');
        refuses("deep through aliases", "- &a " + open + close + "\n- " + open + "*a" + close, 2,
                "100 levels");
        refuses("too many tokens", '[' + QByteArray(limits::tokens, ','), 1, "Split it");
        refuses("too large", QByteArray(limits::bytes + 1, ' '), 0, "32 MB");
        refuses("Latin-1", "a: 1\nb: caf\xe9\n", 2, "not valid UTF-8");
        refuses("cut UTF-8", "a: 1\nb: \xc3", 2, "not valid UTF-8");
        refuses("cut UTF-16", encoded("a: 1\nb: 2", QStringConverter::Utf16LE).chopped(1), 2,
                "not valid UTF-16");
        refuses("control character", QByteArray("a: 1\nb: \0", 9), 2, "control character");
        refuses("joined files", "a: 1\n---\n\xEF\xBB\xBFz: 1\n", 3, "byte order mark");
    }

    void explainsRefusals()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Result<Stream> stream = read(text, "in.yaml");
        QVERIFY2(!stream, qPrintable(stream ? outlineOf(stream->documents) : QString()));
        VERIFY_CONTAINS(stream.error().message, cause);
        QTEST(stream.error().line, "line");
        QCOMPARE(stream.error().file, "in.yaml");
        QCOMPARE(stream.error().cause, Error::Cause::BadInput);
    }

    void givesExactSpans_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<int>("line");
        QTest::newRow("plain") << "é" << QByteArray("ü x") << 1;
        QTest::newRow("without anchor and tag") << "b" << QByteArray("'q''r'") << 2;
        QTest::newRow("block list") << "c" << QByteArray("- [1, {d: *x} ]\r\n  -") << 4;
        QTest::newRow("flow list") << "c[0]" << QByteArray("[1, {d: *x} ]") << 4;
        QTest::newRow("alias") << "c[0][1].d" << QByteArray("*x") << 4;
        QTest::newRow("empty") << "c[1]" << QByteArray() << 5;
        QTest::newRow("literal") << "e" << QByteArray("|\r\n  text") << 6;
    }

    void givesExactSpans()
    {
        QFETCH(QString, path);
        const QByteArray text = "é: ü x  # c\r\nb: &x !!str 'q''r'\r\nc:\r\n  - [1, {d: *x} ]\r\n  -\r\n"
                                "e: |\r\n  text\r\n\r\n# end\r\n";
        const Span span = rootOf(text).at(parsePath(path)).span();
        QTEST(text.sliced(span.begin, span.end - span.begin), "written");
        QTEST(span.line, "line");
    }
};

NETLOOM_TEST(ReaderTest)

} // namespace netloom::yaml

#include "reader_test.moc"
