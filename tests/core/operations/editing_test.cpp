#include "core/kinds/kinds.h"
#include "core/operations/editing.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::operations {

class EditingTest : public QObject
{
    Q_OBJECT

private slots:
    void showsWhatWasTyped_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<int>("items");
        QTest::newRow("list") << "vnet/spoke" << "addresses" << " a,b , " << "a, b" << 2;
        QTest::newRow("comma in a placeholder")
            << "vnet/spoke" << "addresses" << "${A:=${B},c}" << "${A:=${B},c}" << 1;
        QTest::newRow("comma in text") << "securityRule/web" << "description" << "a,b" << "a,b" << 1;
        QTest::newRow("tags") << "vnet/spoke" << "tags" << "b=x\\,y,a=1=2" << "a=1=2, b=x\\,y" << 1;
        QTest::newRow("reference") << "subnet/jobs" << "routeTable" << "shop-prod/EGRESS" << "egress" << 1;
        QTest::newRow("missing target") << "subnet/jobs" << "routeTable" << "gone" << "gone" << 1;
        QTest::newRow("unset") << "subnet/nodes" << "routeTable" << "" << "" << 0;
    }

    void showsWhatWasTyped()
    {
        QFETCH(QString, selector);
        QFETCH(QString, key);
        QFETCH(QString, typed);
        const Design design = withField(m_design, selector, key + '=' + typed);
        const ResourceId id = idOf(design, selector);
        QTEST(textOfField(design, id, key), "shown");
        QTEST(int(design[id].value(key).items().size()), "items");
    }

    void retypingEveryFieldChangesNothing()
    {
        for (const Resource *resource : m_design.resources()) {
            for (const QString &key : resource->values.keys()) {
                const Result<Edit> edit =
                    editFromText(m_design, resource->id, key, textOfField(m_design, resource->id, key));
                QVERIFY2(edit && (*edit)(m_design) == m_design, qPrintable(resource->name() + ' ' + key));
            }
        }
    }

    void suggestsTheFieldThatWasMeant()
    {
        VERIFY_CONTAINS(
            editFromText(m_design, idOf(m_design, "subnet/jobs"), "adresses", "x").error().message,
            "Did you mean “addresses”?");
    }

private:
    const Design m_design = sourceOf(sample("every-kind.yaml"))->design();
};

NETLOOM_TEST(EditingTest)

} // namespace netloom::operations

#include "editing_test.moc"
