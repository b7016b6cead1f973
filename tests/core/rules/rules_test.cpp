#include "tests/core/rules/cases.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {

class RulesTest : public QObject
{
    Q_OBJECT

    static QList<Case> allCases()
    {
        return fieldCases() + privateLinkCases() + addressCases() + trafficCases() + accessCases()
               + clusterCases() + egressCases() + capzCases() + kubeadmCases() + awsNetworkCases()
               + awsClusterCases() + capaCases() + awsTrafficCases() + expectationCases();
    }

    static std::shared_ptr<const formats::Source> readVariant(const Case &row, const QString &capture)
    {
        static const QRegularExpression alternatives(R"(<([^<|>]*)\|([^<|>]*)>)");
        return readSample(QString(row.sample).replace(alternatives, capture));
    }

    static void addCases()
    {
        QTest::addColumn<Case>("row");
        QHash<QString, int> counts;
        for (const Case &row : allCases())
            QTest::addRow("%s %d", qPrintable(row.rule), ++counts[row.rule]) << row;
    }

private slots:
    void fires_data() { addCases(); }
    void fires()
    {
        QFETCH(Case, row);
        const Design design = readVariant(row, R"(\1)")->design();
        const QList<Finding> findings = findingsOf(design, row.rule);
        QVERIFY2(findings.size() == 1, qPrintable(listed(findingsOf(design))));

        const Finding &finding = findings.first();
        QCOMPARE(severityKey(finding.severity), severityKey(row.severity));
        QCOMPARE(resolve(design).find(finding.resource)->label + ' ' + finding.field, row.place);
        VERIFY_CONTAINS(finding.message, row.message);
        const QString fix = finding.fixes.value(0).label;
        QCOMPARE(row.fix.isEmpty() ? fix : fix.left(row.fix.size()), row.fix);
    }

    void isSilentOnTheNearMiss_data() { addCases(); }
    void isSilentOnTheNearMiss()
    {
        QFETCH(Case, row);
        QCOMPARE(listed(findingsOf(readVariant(row, R"(\2)")->design(), row.rule)), QString());
    }

    void reportsTheCauseOnce_data() { addCases(); }
    void reportsTheCauseOnce()
    {
        QFETCH(Case, row);
        const QList<Finding> unrelated = findingsOf(readVariant(row, R"(\2)")->design());
        QList<Finding> others = findingsOf(readVariant(row, R"(\1)")->design());
        others.removeIf([&](const Finding &finding) {
            return finding.rule == row.rule
                   || std::ranges::count(unrelated, finding.rule, &Finding::rule) > 0;
        });
        QCOMPARE(listed(others, Severity::Error), QString());
    }

    void fixesKeepTheirPromises_data() { addCases(); }
    void fixesKeepTheirPromises()
    {
        QFETCH(Case, row);
        const QString problem = brokenPromise(readVariant(row, R"(\1)")->design());
        QVERIFY2(problem.isEmpty(), qPrintable(problem));
    }

    void fixesSurviveSaving_data() { addCases(); }
    void fixesSurviveSaving()
    {
        QFETCH(Case, row);
        const auto source = readVariant(row, R"(\1)");
        for (const Fix &fix : findingsOf(source->design(), row.rule).value(0).fixes) {
            const Design fixed = fix.edit(source->design());
            const auto files = source->render(fixed);
            VERIFY_OK(files);
            const auto reopened = formats::read(*files);
            VERIFY_OK(reopened);
            QCOMPARE(listed(findingsOf((*reopened)->design(), row.rule)),
                     listed(findingsOf(fixed, row.rule)));
        }
    }

    void findsTheSameAfterAnEditAsAfresh_data() { addCases(); }
    void findsTheSameAfterAnEditAsAfresh()
    {
        QFETCH(Case, row);
        const Design bad = readVariant(row, R"(\1)")->design();
        const QList<Finding> findings = findingsOf(bad);
        const QString ofBad = listed(findings);
        // Only a fix leaves the other resources as they were, so that their checks are spared.
        const auto own = std::ranges::find(findings, row.rule, &Finding::rule);
        QVERIFY(own != findings.end());
        const Design good =
            own->fixes.isEmpty() ? readVariant(row, R"(\2)")->design() : own->fixes.first().edit(bad);
        Network network = resolve(good);
        Validation validation = revalidate(network, {});
        const QString ofGood = listed(validation.findings);
        for (const Design *design : {&bad, &bad, &good}) {
            network = resolve(*design, {}, network);
            validation = revalidate(network, validation.locallyFaulty);
            QCOMPARE(listed(validation.findings), design == &bad ? ofBad : ofGood);
        }
    }

    void everyRuleFiresAtItsSeverityAndNoWorse()
    {
        QMap<QString, Severity> worst;
        for (const Case &row : allCases())
            worst[row.rule] = std::min(worst.value(row.rule, Severity::Note), row.severity);
        QCOMPARE(worst.size(), catalog().size());
        for (const RuleInfo &info : catalog())
            QVERIFY2(worst.contains(info.id) && worst[info.id] == info.severity, qPrintable(info.id));
    }

    void listsTheWorstFirstAndThenInDesignOrder()
    {
        QStringList ids;
        const auto source = readSample(
            "publicIps: [{name: a, idleTimeout: 99}, {name: b, allocation: Dynamic}, {name: c, sku: x}]");
        for (const Finding &finding : findingsOf(source->design()).mid(0, 4))
            ids << finding.rule;
        QCOMPARE(ids,
                 (QStringList{"public-ip-dynamic", "field-value", "nat-idle-timeout", "route-table-unused"}));
    }
};

NETLOOM_TEST(RulesTest)

} // namespace netloom::rules

#include "rules_test.moc"
