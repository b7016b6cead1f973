#include "core/yaml/splice.h"
#include "tests/core/yaml/trees.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

#include <functional>

namespace netloom::yaml {

using Edit = std::function<QList<Node>(const QList<Node> &)>;

class SpliceTest : public QObject
{
    Q_OBJECT

    static Edit onRoot(const std::function<Node(const Node &)> &change)
    {
        return [change](QList<Node> documents) {
            documents[0] = change(documents[0]);
            return documents;
        };
    }

    static Edit set(const QString &path, const Node &value)
    {
        return onRoot([=](const Node &root) { return root.withAt(parsePath(path), value); });
    }

    static Edit set(const QString &path, const QByteArray &yaml)
    {
        return set(path, rootOf(yaml).detached());
    }
    static Edit drop(const QString &path) { return set(path, Node()); }

    /// New documents with no tie to the old, whose spans point into another text.
    static Edit become(const QByteArray &yaml)
    {
        return [yaml](const QList<Node> &) { return documentsOf(yaml); };
    }

    /// Picks by position; -1 is something new.
    static QList<Node> picked(const QList<Node> &nodes, const QList<int> &positions)
    {
        QList<Node> result;
        for (const int position : positions)
            result.append(nodes.value(position, Node::map().with("new", Node::bare("1"))));
        return result;
    }

    static Edit documents(const QList<int> &positions)
    {
        return [positions](const QList<Node> &old) { return picked(old, positions); };
    }

    static Edit items(const QString &path, const QList<int> &positions)
    {
        return onRoot([=](const Node &root) {
            const Node list = root.at(parsePath(path));
            return root.withAt(parsePath(path), list.withItems(picked(list.items(), positions)));
        });
    }

    static Edit move(const QString &from, const QString &to)
    {
        return onRoot([=](const Node &root) {
            return root.withAt(parsePath(to), root.at(parsePath(from))).withAt(parsePath(from), {});
        });
    }

    static void row(const char *name, const QByteArray &before, const Edit &edit, const QByteArray &after)
    {
        QTest::newRow(name) << before << edit << after;
    }

    static void addScalarRows()
    {
        const Node x = Node::string("x");
        row("equal content", "b:   'x' # c\r\n\na: ~", become("{a: null, b: x}"), "b:   'x' # c\r\n\na: ~");
        row("comment and spacing", "a:   old  # c\nb: 1\n", set("a", x), "a:   x  # c\nb: 1\n");
        row("single quotes", "a: 'old'\n", set("a", Node::string("it's")), "a: 'it''s'\n");
        row("double quotes", "a: \"old\"\n", set("a", x), "a: \"x\"\n");
        row("gains quotes", "a: old\n", set("a", Node::string("22")), "a: \"22\"\n");
        row("loses quotes", "a: '1'\n", set("a", Node::bare("1")), "a: 1\n");
        row("bare placeholder", "a: '1'\n", set("a", Node::bare("${N}")), "a: ${N}\n");
        row("quoted placeholder", "a: x\n", set("a", Node::quoted("${N}")), "a: \"${N}\"\n");
        row("from null", "a: # c\nb:\n", become("a: 1\nb: 2"), "a: 1 # c\nb: 2\n");
        row("on its own line", "a: # c\n  old\n", set("a", x), "a: # c\n  x\n");
        row("tag goes", "a: !!str 1\n", set("a", Node::bare("1")), "a: 1\n");
        row("literal", "a: | # c\n    old\nb: 1\n", set("a", Node::string("p\nq\n")),
            "a: | # c\n    p\n    q\nb: 1\n");
        row("to literal", "a: x # c\n  # d\n", set("a", Node::string("p\nq")), "a: |- # c\n  p\n  q\n# d\n");
        row("to a block", "a: x # c\n", set("a", "b: 1"), "a: # c\n  b: 1\n");
        row("from a block", "a: # c\n  b: 1\nd: 1\n", set("a", x), "a: x # c\nd: 1\n");
    }

    static void addAdditionRows()
    {
        row("key in its place", "a: 1\n# about c\nc: 3\n", become("{z: 0, a: 1, b: 2, c: 3}"),
            "z: 0\na: 1\nb: 2\n# about c\nc: 3\n");
        row("first key below the header", "# header\nb: 1\n", become("{a: 0, b: 1}"),
            "# header\na: 0\nb: 1\n");
        row("first key of an item", "- b: 1\n", become("[{a: 0, b: 1}]"), "- a: 0\n  b: 1\n");
        row("the file's indentation", "a:\n    b:\n    - 1\n", set("c", "d:\n  e:\n    - 2"),
            "a:\n    b:\n    - 1\nc:\n    d:\n        e:\n        - 2\n");
        row("the nearest indentation", "a:\n- 1\nb:\n  c:\n    - 2\n", set("b.d", "- 3"),
            "a:\n- 1\nb:\n  c:\n    - 2\n  d:\n    - 3\n");
        row("wide dashes", "-   a: 1\n", set("[1]", "b: 1\nc: 2"), "-   a: 1\n-   b: 1\n    c: 2\n");
        row("items set apart", "- a\n\n- b\n", items("", {-1, 0, 1, -1}),
            "- new: 1\n\n- a\n\n- b\n\n- new: 1\n");
        row("above the next key's comment", "a:\n- 1\n\n# b\nb: 1\n", set("a[1]", "2"),
            "a:\n- 1\n- 2\n\n# b\nb: 1\n");
        row("null grows", "a:\nb: 1\n", set("a.c", "1"), "a:\n  c: 1\nb: 1\n");
        row("braces grow", "a: {} # c\n", set("a.b", "1"), "a: # c\n  b: 1\n");
        row("brackets grow", "a: []\n", set("a[0]", "1"), "a:\n  - 1\n");
        row("brackets grow as asked", "a: []\n", set("a", "[1]"), "a: [1]\n");
        row("an item grows", "- {}\n", set("[0].a", "1"), "- a: 1\n");
        row("a root grows", "{}\n", set("a", "1"), "a: 1\n");
        row("CRLF", "a: 1\r\n", set("b", "c: |\n  d\n"), "a: 1\r\nb:\r\n  c: |\r\n    d\r\n");
        row("lone CR", "a: 1\r", set("b", "2"), "a: 1\rb: 2\r");
        row("no final break", "a: 1", set("b", "2"), "a: 1\nb: 2");
        row("below a cut-off literal", "a: |\n  x", set("b", "2"), "a: |-\n  x\nb: 2");
        row("above a cut-off literal", "b: 1\na: |\n  x", set("b", "2"), "b: 2\na: |\n  x");
        row("empty file", "", become("a: 1\n---\nb: 2"), "a: 1\n---\nb: 2\n");
        row("only comments", "# note\n", become("a: 1"), "# note\na: 1\n");
    }

    static void addRemovalRows()
    {
        row("with its comments", "a: 1\n# b\nb: 2 # t\n  # more\n# c\nc: 3\n", drop("b"),
            "a: 1\n# c\nc: 3\n");
        row("not the header", "# header\na: 1\nb: 2\n", drop("a"), "# header\nb: 2\n");
        row("below the header", "# header\n\n# a\na: 1\nb: 2\n", drop("a"), "# header\n\nb: 2\n");
        row("not a loose comment", "a: 1\n\n# part\n\nb: 2\nc: 3\n", drop("b"), "a: 1\n\n# part\n\nc: 3\n");
        row("one blank line stays", "- a\n\n- b\n\n- c\n", drop("[1]"), "- a\n\n- c\n");
        row("last item", "- a\n\n# b\n- b\n", drop("[1]"), "- a\n");
        row("the key with the dash", "- a: 1\n  b: 2\n", drop("[0].a"), "- b: 2\n");
        row("the dash passes a comment", "- a: 1\n  # b\n  b: 2\n", drop("[0].a"), "# b\n- b: 2\n");
        row("only item", "a: # c\n  # x\n  - x\nb: 1\n", items("a", {}), "a: [] # c\nb: 1\n");
        row("only key", "- a: 1\n", become("[{}]"), "- {}\n");
        row("last line without a break", "a: 1\nb: 2", drop("b"), "a: 1");
        row("below a keeping literal", "a: |+\n  x\nb: 1\n\nc: 1\n", drop("b"), "a: |+\n  x\nc: 1\n");
    }

    static void addMoveRows()
    {
        row("reordered", "# h\n\n# a\n- a # ta\n# b\n- b\n- c\n", items("", {1, 2, 0}),
            "# h\n\n# b\n- b\n- c\n# a\n- a # ta\n");
        row("copied", "l:\n# a\n- &x a: 1\n- &y b\n", items("l", {0, 1, 1}),
            "l:\n# a\n- &x a: 1\n- &y b\n- b\n");
        row("to another parent", "a:\n- k\n# m\n- n: 1 # t\n  s: |\n    x\nb:\n  c:\n    - z\n",
            move("a[1]", "b.c[1]"),
            "a:\n- k\nb:\n  c:\n    - z\n    # m\n    - n: 1 # t\n      s: |\n        x\n");
        row("to a new parent", "a:\n  # m\n  - m # t\n  - k\n", move("a[0]", "b.c[0]"),
            "a:\n  - k\nb:\n  c:\n    # m\n    - m # t\n");
        row("renamed key", "z: 0\n# a\na: # t\n  b: 1\n", move("a", "c"), "z: 0\n# a\nc: # t\n  b: 1\n");
        row(
            "to another document", "- k\n# m\n- m\n---\nl:\n  - z\n",
            [](const QList<Node> &old) {
                return QList{old[0].withAt({qsizetype{1}}, {}),
                             old[1].withAt(parsePath(u"l[1]"), old[0].items()[1])};
            },
            "- k\n---\nl:\n  - z\n  # m\n  - m\n");
        row(
            "document to item", "l:\n- z\n---\n# m\nm: 1 # t\n",
            [](const QList<Node> &old) { return QList{old[0].withAt(parsePath(u"l[1]"), old[1])}; },
            "l:\n- z\n# m\n- m: 1 # t\n");
        row("fresh list", "l:\n- 'a' # ta\n- b # tb\n- c\n", set("l", "[x, a, c]"),
            "l:\n- x\n- 'a' # ta\n- c\n");
        row("fresh items by name", "- name: a # ta\n  v: 1\n- name: b # tb\n  v: 2\n",
            become("[{name: b, v: 3}]"), "- name: b # tb\n  v: 3\n");
        row("foreign spans", "- a # 1\n- b # 2\n", become("- b # 3\n- a # 4\n"), "- b # 2\n- a # 1\n");
    }

    static void addFlowRows()
    {
        row("fresh list stays flow", "l: ['a', b] # c\n", set("l", "- a\n- b\n- c"), "l: ['a', b, c] # c\n");
        row("padding", "l: [ a, b ]\n", items("l", {1, 0, -1}), "l: [ b, a, {new: 1} ]\n");
        row("quoted like its neighbour", "l: ['a']\n", set("l[1]", "b"), "l: ['a', 'b']\n");
        row("flow keys", "{a: 1, b: 2, c}\n", become("{b: 3, c: 4, d: x y}"), "{b: 3, c: 4, d: x y}\n");
        row("a line each", "l: [\n  a, # ta\n  # b\n  b # tb\n]\n", items("l", {1, -1}),
            "l: [\n  # b\n  b, # tb\n  {new: 1}\n]\n");
        row("final comma", "[\n  a,\n]\n", set("[1]", "b"), "[\n  a,\n  b,\n]\n");
        row("placeholders stay", "l: [${A}, ${B:=x}]\n", set("l[1]", Node::string("${C}")),
            "l: [${A}, ${C}]\n");
        row("first placeholder", "l: [a]\n", set("l[0]", Node::string("${A}")), "l: [\"${A}\"]\n");
        row("first bare placeholder", "l: {a: 1}\n", set("l.a", Node::bare("${A}")), "l:\n  a: ${A}\n");
        row("pretty JSON", "{\n\t\"a\": []\n}\n", become("{a: [x], b: {c: true}}"),
            "{\n\t\"a\": [\n\t\t\"x\"\n\t],\n\t\"b\": {\n\t\t\"c\": true\n\t}\n}\n");
        row("last of JSON", "{\n  \"a\": 1,\n  \"b\": 2\n}", drop("b"), "{\n  \"a\": 1\n}");
        row("compact JSON", R"({"a":[1]})", become("{a: [1, x], b: {c: d}}"),
            R"({"a":[1,"x"],"b":{"c":"d"}})");
    }

    static void addAliasRows()
    {
        const QByteArray aliased = "a: &x\n  k: 1\nb: *x # c\nz: 0\n";
        row("beside aliases", aliased, set("z", "1"), "a: &x\n  k: 1\nb: *x # c\nz: 1\n");
        row("through an alias", aliased, set("b.k", "2"), "a: &x\n  k: 1\nb: # c\n  k: 2\nz: 0\n");
        row("under an anchor", aliased, set("a.k", "2"), "a: &x\n  k: 2\nb: # c\n  k: 1\nz: 0\n");
        row("both alike", aliased, become("{a: {k: 2}, b: {k: 2}, z: 0}"),
            "a: &x\n  k: 2\nb: *x # c\nz: 0\n");
        row("anchor removed", aliased, drop("a"), "b: # c\n  k: 1\nz: 0\n");
        row("alias before its anchor", "- &x a\n- *x\n- b\n", items("", {1, 2, 0}), "- a\n- b\n- &x a\n");
        row(
            "anchor from another document", "- &x a\n---\n- &x b\n- *x\n",
            [](const QList<Node> &old) { return QList{old[1].withItems(old[0].items() + old[1].items())}; },
            "- a\n- &x b\n- *x\n");
        const QByteArray merging = "a: &x {p: 1, q: 2}\nb:\n  <<: *x\n";
        row("merged key overridden", merging, set("b.p", "3"), merging + "  p: 3\n");
        row("merged key removed", merging, drop("b.p"), "a: &x {p: 1, q: 2}\nb:\n  q: 2\n");
        row("merged map changed", merging, set("a.p", "3"), "a: &x {p: 3, q: 2}\nb:\n  <<: *x\n  p: 1\n");
        row("merged map grown", merging, set("a.r", "3"), "a: &x {p: 1, q: 2, r: 3}\nb:\n  p: 1\n  q: 2\n");
    }

    static void addDocumentRows()
    {
        const QByteArray three = "# header\na: 1\n---\n# b\nb: 1\n\n# c\n---\nc: 1\n";
        row("first document", three, documents({1, 2}), "# header\n---\n# b\nb: 1\n\n# c\n---\nc: 1\n");
        row("middle document", three, documents({0, 2}), "# header\na: 1\n\n# c\n---\nc: 1\n");
        row("last document", three, documents({0, 1}), "# header\na: 1\n---\n# b\nb: 1\n");
        row("all documents", three, documents({}), "# header\n");
        row("no marker is left on top", "a: 1\n---\nb: 1\n", documents({1}), "b: 1\n");
        row("the top marker stays", "---\na: 1\n---\nb: 1\n", documents({1}), "---\nb: 1\n");
        row("documents swapped", "a: 1 # t\n---\nb: 1\n", documents({1, 0}), "b: 1\n---\na: 1 # t\n");
        row("documents added", "---\na: 1\n\n# end\n", documents({-1, 0, -1}),
            "---\nnew: 1\n---\na: 1\n\n# end\n---\nnew: 1\n");
        row("with its end marker", "a: 1\n...\n---\nb: 1\n", documents({1}), "b: 1\n");
        row("each with its directive", "%YAML 1.1\n--- a\n...\n%YAML 1.2\n--- b\n", documents({1}),
            "%YAML 1.2\n--- b\n");
        row("below a header and a directive", "# h\n%YAML 1.1\n--- a\n", documents({0, -1}),
            "# h\n%YAML 1.1\n--- a\n---\nnew: 1\n");
        row("after kept lines that end in a space", "a: |+\n  x\n\n ", documents({0, -1}),
            "a: |+\n  x\n\n---\nnew: 1");
        row("after a final marker", "a: 1\n---\n", documents({0, -1}), "a: 1\n---\nnew: 1\n");
        row("a commented-out document", "a: 1\n---\n# x: 1\n---\nb: 1\n", documents({0}),
            "a: 1\n---\n# x: 1\n");
    }

private slots:
    void changesWhatAPersonWould_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QByteArray>("after");
        addScalarRows();
        addAdditionRows();
        addRemovalRows();
        addMoveRows();
        addFlowRows();
        addAliasRows();
        addDocumentRows();
    }

    void changesWhatAPersonWould()
    {
        QFETCH(QByteArray, before);
        QFETCH(Edit, edit);
        const Result<Stream> stream = read(before);
        VERIFY_OK(stream);
        const Result<QByteArray> result = splice(*stream, edit(stream->documents));
        VERIFY_OK(result);
        QTEST(*result, "after");
    }

    void keepsTheEncoding()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            const auto encoded = [encoding](const QString &text) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            };
            const Result<QByteArray> result = splice({.bytes = encoded("é: 1 # 😀\n")}, documentsOf("é: ü"));
            VERIFY_OK(result);
            QCOMPARE(*result, encoded("é: ü # 😀\n"));
        }
    }

    void anEmptyJsonFileStaysJson()
    {
        const Result<QByteArray> result = splice({"a.json", "{}\n"}, documentsOf("a: b"));
        VERIFY_OK(result);
        QCOMPARE(*result, "{\n  \"a\": \"b\"\n}\n");
    }

    void refusesWhatWouldNotReadBack()
    {
        const Node twice = Node::map({{"a", Node::bare("1")}, {"a", Node::bare("2")}});
        const Result<QByteArray> result = splice({"in.yaml", "b: 1\n"}, {twice});
        QVERIFY(!result);
        QCOMPARE(result.error().file, "in.yaml");
        VERIFY_CONTAINS(result.error().message, "given twice");
    }

    void editsLongFiles_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("documents") << QByteArray("---\nname: n%\n");
        QTest::newRow("items") << QByteArray("- name: n%\n");
        QTest::newRow("keys") << QByteArray("k%: n%\n");
    }

    void editsLongFiles()
    {
        QFETCH(QByteArray, pattern);
        QByteArray before;
        for (int i = 0; i < 5000; ++i)
            before += QByteArray(pattern).replace('%', QByteArray::number(i));
        const QByteArray after = QByteArray(before).replace("n2500", "changed");
        const Result<QByteArray> result = splice({.bytes = before}, documentsOf(after));
        VERIFY_OK(result);
        QVERIFY(*result == after);
    }
};

NETLOOM_TEST(SpliceTest)

} // namespace netloom::yaml

#include "splice_test.moc"
