#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace netloom::rules {

/// Failures that people have reported, each beside its corrected twin.
class CasesConformanceTest : public QObject
{
    Q_OBJECT

    static Design designIn(const QString &relativePath)
    {
        return readSample("---\n"
                          + QString::fromUtf8(testing::contentOf(testing::referencePath(relativePath))))
            ->design();
    }

    static void addVerdicts()
    {
        QTest::addColumn<QString>("stem");
        QTest::addColumn<QString>("severity");
        QTest::addColumn<QString>("rule");
        const QString table =
            QString::fromUtf8(testing::contentOf(testing::referencePath("cases/azure/verdicts.tsv")));
        for (const QString &line : table.split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.split('\t');
            QTest::newRow(qPrintable(cells[0])) << "cases/azure/" + cells[0] << cells[1] << cells[2];
        }
    }

private slots:
    void goodFilesAreClean_data() { addVerdicts(); }
    void goodFilesAreClean()
    {
        QFETCH(QString, stem);
        QCOMPARE(listed(findingsOf(designIn(stem + ".good.yaml")), Severity::Warning), QString());
    }

    void badFilesRaiseTheirRuleAndNoOtherError_data() { addVerdicts(); }
    void badFilesRaiseTheirRuleAndNoOtherError()
    {
        QFETCH(QString, stem);
        QFETCH(QString, severity);
        QFETCH(QString, rule);
        const Design design = designIn(stem + ".bad.yaml");
        QList<Finding> findings = findingsOf(design);
        if (std::ranges::count(catalog(), rule, &RuleInfo::id) > 0)
            VERIFY_CONTAINS(listed(findings), severity + ' ' + rule + ':');
        findings.removeIf([&](const Finding &finding) { return finding.rule == rule; });
        QCOMPARE(listed(findings, Severity::Error), QString());
        QCOMPARE(brokenPromise(design), QString());
    }

    void mendsTheRouteTableTemplateWithoutAChoice()
    {
        Design design = designIn("corpus/capz/cluster-template-aks-aso-route-table.yaml");
        QStringList labels;
        for (const Finding &finding : findingsOf(design)) {
            QCOMPARE(finding.fixes.size(), 1);
            QCOMPARE(finding.fixes[0].impact, Fix::Impact::Disruptive);
            labels << finding.fixes[0].label;
            design = finding.fixes[0].edit(design);
        }
        QCOMPARE(labels, (QStringList{"Move services to 172.16.0.0/16", "Attach to ${CLUSTER_NAME}-nodes"}));
        QCOMPARE(listed(findingsOf(design), Severity::Error), QString());
    }
};

NETLOOM_TEST(CasesConformanceTest)

} // namespace netloom::rules

#include "cases_conformance_test.moc"
