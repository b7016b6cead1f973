#include "core/operations/fixing.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

#include <QDir>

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

    void fixingAllCleansHalfOfTheBadFilesAndWorsensNone()
    {
        const auto countFrom = [](Severity least, const QList<Finding> &findings) {
            return std::ranges::count_if(findings,
                                         [&](const Finding &finding) { return finding.severity <= least; });
        };
        const QStringList files = QDir(testing::referencePath("cases/azure")).entryList({"*.bad.yaml"});
        QStringList unclean;
        for (const QString &file : files) {
            const Design design = designIn("cases/azure/" + file);
            const QList<Finding> before = findingsOf(design);
            const QList<Finding> after =
                operations::fixAll(design, {}, {.includesDisruptive = true}).analysis.findings;
            for (const Severity least : {Severity::Error, Severity::Warning})
                QVERIFY2(countFrom(least, after) <= countFrom(least, before),
                         qPrintable(file + '\n' + listed(after)));
            if (countFrom(Severity::Warning, after) > 0)
                unclean << file;
        }
        const QString summary =
            QString("%1 of %2 are left: %3").arg(unclean.size()).arg(files.size()).arg(unclean.join(' '));
        qInfo().noquote() << summary;
        QVERIFY2(!files.isEmpty() && unclean.size() * 2 <= files.size(), qPrintable(summary));
    }

    void mendsTheRouteTableTemplateWithoutAChoice()
    {
        Design design = designIn("corpus/capz/cluster-template-aks-aso-route-table.yaml");
        QStringList labels;
        for (const Finding &finding : findingsOf(design)) {
            if (finding.rule == "aks-identity-role")
                continue;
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
