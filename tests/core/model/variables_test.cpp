#include "core/model/variables.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace netloom {

class VariablesTest : public QObject
{
    Q_OBJECT

private slots:
    void expands_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("unset");
        const auto row = [](const char *text, const char *expected, const char *unset = "") {
            QTest::newRow(text) << text << expected << unset;
        };
        row("${A}-nodes", "Shop.eu-nodes");
        row("${B}-${A}-${B}", "${B}-Shop.eu-${B}", "B");
        row("${B:=d}", "d");
        row("${B:-d}", "d");
        row("${B=d}", "d");
        row("${A:=${B}}", "Shop.eu");
        row("${EMPTY:=d}", "d");
        row("x${EMPTY}", "x");
        row("${B:=${A}-vnet}", "Shop.eu-vnet");
        row("${B:=${C}-vnet}", "${C}-vnet", "C");
        row("${B:=}", "${B:=}", "B");
        row("${B:=\"\"}", "");
        row("${B:=d} ${B}", "d ${B}", "B");
        row("${A:0:4}", "Shop");
        row("${A:5}", "eu");
        row("${A%.*}", "Shop");
        row("${A#S}", "hop.eu");
        row("${A##*.}", "eu");
        row("${A//./-}", "Shop-eu");
        row("${A/#Sh/St}", "Stop.eu");
        row("${A,,}", "shop.eu");
        row("${A^^}", "SHOP.EU");
        row("${#A}", "7");
        row("$A $(A) 5$", "$A $(A) 5$");
        row("$$ $${A}", "$ ${A}");
        row("${B:=$$}", "$$");
    }

    void expands()
    {
        QFETCH(QString, text);
        const Expansion result = expand(text, m_variables);
        QTEST(result.text, "expected");
        QTEST(result.unset.join(','), "unset");
        QVERIFY(!result.isMalformed);
    }

    void spotsWhatClusterctlRefuses()
    {
        for (const QString &text :
             QStringList{"${", "${}", "${A", "${A-d}", "${ A}", "${A,,x}", QString("${A:=").repeated(5000)})
            QVERIFY2(expand(text, m_variables).isMalformed, qPrintable(text.left(20)));
    }

    void recordsTheValuesUsed()
    {
        QCOMPARE(expand("${A}${B:=d}", m_variables).used, (Variables{{"A", "Shop.eu"}}));
    }

    void listsNestedPlaceholders()
    {
        QVERIFY(placeholdersIn("$${X} ${A:=${B}-x}") == (QList<Placeholder>{{"A", "${B}-x"}, {"B", {}}}));
    }

    void knowsWhatCouldMatch()
    {
        QVERIFY(couldBeEqual("${A}", "${B}"));
        QVERIFY(couldBeEqual("${A}-nodes", "shop-NODES"));
        QVERIFY(!couldBeEqual("${A}-nodes", "${A}-nodez"));
        QVERIFY(!couldBeEqual("${A}-nodes", "${A}"));
        QVERIFY(!couldBeEqual("hub-${A}", "spoke-${B}"));
    }

    void substitutingInTwoStepsEqualsExpanding()
    {
        const QStringList pieces{"${A}",  "${B}", "${MONEY}x", "${C:=${B}}", "$$",
                                 "$${A}", "-",    "x",         "{",          "}"};
        const Variables first{{"A", "a"}, {"MONEY", "${5} $$"}};
        const Variables second{{"B", "b"}};
        Variables both = first;
        both.insert(second);
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (int i = 0; i < 5; ++i)
                text += pieces[random.bounded(pieces.size())];
            QCOMPARE(expand(substitute(text, first), second).text, expand(text, both).text);
        }
    }

private:
    const Variables m_variables{{"A", "Shop.eu"}, {"EMPTY", ""}};
};

NETLOOM_TEST(VariablesTest)

} // namespace netloom

#include "variables_test.moc"
