#include "core/formats/design_file.h"
#include "core/kinds/kinds.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class DesignFileTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { m_source = sourceOf(m_text); }

    void readsLinksAndLines()
    {
        const Design &design = m_source->design();
        const ResourceId nodes = idOf(design, "subnet/nodes");
        QCOMPARE(design.name(), "shop");
        QCOMPARE(design.variables().value("TEAM"), "payments");
        QCOMPARE(design[nodes].value(keys::routeTable).link(), idOf(design, "routeTable/egress"));
        QCOMPARE(design[idOf(design, "vnet/spoke")].position, QPoint(20, 40));
        QCOMPARE(m_source->map().placeOf(nodes).line, 23);
        QCOMPARE(m_source->map().placeOf(nodes, keys::routeTable).line, 25);
        QCOMPARE(m_source->map().placeOf(nodes, keys::serviceEndpoints, 1).line, 29);
    }

    void savesUneditedByteForByte() { QCOMPARE(rendered(*m_source, m_source->design()), m_text); }

    void changesOnlyWhatAnEditTouches_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QByteArray>("lines");
        QTest::newRow("a value")
            << "subnet/jobs" << "addresses=10.20.6.0/24"
            << QByteArray("-            addresses: [10.20.5.0/24]\n+            addresses: [10.20.6.0/24]\n");
        QTest::newRow("a new field") << "vnet/spoke" << "dnsServers=10.0.0.4"
                                     << QByteArray("+        dnsServers: [10.0.0.4]\n");
        QTest::newRow("a removed field")
            << "subnet/jobs" << "natGateway=" << QByteArray("-            natGateway: nat\n");
        QTest::newRow("a rename reaches its references")
            << "routeTable/egress" << "name=out"
            << QByteArray(
                   "-            routeTable: egress # through the firewall\n+            routeTable: out # through the firewall\n"
                   "-      - name: egress\n+      - name: out\n");
        QTest::newRow("a rename reaches the layout")
            << "vnet/spoke" << "name=web"
            << QByteArray(
                   "-      - name: spoke\n+      - name: web\n-  vnet/shop-prod/spoke: [20, 40]\n+  vnet/shop-prod/web: [20, 40]\n");
    }

    void changesOnlyWhatAnEditTouches()
    {
        QFETCH(QString, selector);
        QFETCH(QString, assignment);
        QTEST(changedLines(m_text, rendered(*m_source, withField(m_source->design(), selector, assignment))),
              "lines");
    }

    void qualifiesAReferenceThatBecomesAmbiguous()
    {
        Design design = m_source->design();
        const ResourceId lab =
            design.add(kinds::vnet(), idOf(design, "resourceGroup/shop-prod"), {{keys::name, "lab"}});
        design.add(kinds::subnet(), lab, {{keys::name, "nodes"}});
        const QByteArray text = rendered(*m_source, design);
        VERIFY_CONTAINS(text, "{name: work, subnet: spoke/nodes, count: 5}");
        QCOMPARE(meaningOf(sourceOf(text)->design()), meaningOf(design));
    }

    void writesAnyDesignFromScratch()
    {
        const QByteArray text = rendered(*blankDesignFile(), m_source->design());
        QVERIFY(text.startsWith("netloom: 1\nname: shop\n"));
        QVERIFY(text.endsWith("layout:\n  vnet/shop-prod/spoke: [20, 40]\n"));
        QVERIFY(sourceOf(text)->design() == m_source->design());
    }

    void holdsWhatWasTyped()
    {
        const auto source = sourceOf(
            "netloom: 1\nsubnets:\n- {name: a, owner: gone, addresses: 10.0.0, routeTable: [x], colour: red}\n- {}\n");
        const Design copy = sourceOf(rendered(*blankDesignFile(), source->design()))->design();
        QVERIFY(copy == source->design());
        QCOMPARE(copy[idOf(copy, "subnet/a")].value("colour").text(), "red");
        QCOMPARE(copy[idOf(copy, "subnet/a")].owner.text(), "gone");
    }

    void keepsUsersTextAsText()
    {
        for (const QString &name :
             QStringList{"no", "1e3", "a: b", "#x", "- y", "é\n\"z\"", "${X:=a,b}", "*", "null"}) {
            Design design;
            design.add(kinds::resourceGroup(), {},
                       {{keys::name, name}, {keys::tags, Value::map({{name, name}})}});
            QVERIFY2(sourceOf(rendered(*blankDesignFile(), design))->design() == design, qPrintable(name));
        }
    }

    void refusesWithLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &text, const char *expected) {
            QTest::newRow(name) << text << expected;
        };
        row("newer", "# hello\nnetloom: 2\nthings: []\n",
            "net.yaml:2: This design is in format 2, from a newer Netloom");
        row("no version", "resourceGroups: []\n", "net.yaml:1: A design file starts with its format version");
        row("misspelt", "netloom: 1\nresourcegroups: []\n",
            "net.yaml:2: A design file has no “resourcegroups”. Did you mean “resourceGroups”?");
        row("no dash", "netloom: 1\nresourceGroups:\n  name: a\n",
            "net.yaml:2: “resourceGroups” must be a list");
        row("bare item", "netloom: 1\nresourceGroups:\n- name: a\n  vnets: [b]\n",
            "net.yaml:4: Each item of “vnets”");
        row("position", "netloom: 1\nlayout:\n  vnet/a: [1]\n",
            "net.yaml:3: A position is two whole numbers");
        row("two documents", "netloom: 1\n---\na: b\n", "net.yaml:3: A design file holds one document");
        row("empty", "", "net.yaml:1: Found neither");
    }

    void refusesWithLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const auto source = read({{"net.yaml", text}});
        QVERIFY(!source);
        VERIFY_CONTAINS(source.error().toString(), expected);
    }

private:
    const QByteArray m_text = sample("every-kind.yaml");
    std::shared_ptr<const Source> m_source;
};

NETLOOM_TEST(DesignFileTest)

} // namespace netloom::formats

#include "design_file_test.moc"
