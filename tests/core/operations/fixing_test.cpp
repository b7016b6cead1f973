#include "core/kinds/kinds.h"
#include "core/operations/fixing.h"
#include "core/operations/starters.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::operations {

class FixingTest : public QObject
{
    Q_OBJECT

private slots:
    void renumbersOnlyWhenAsked()
    {
        const FixOutcome cautious = fixAll(m_overlapping, {}, {});
        QVERIFY(cautious.analysis.network.design() == m_overlapping);
        QCOMPARE(cautious.withheldCount, 1);
        QVERIFY(fixAll(m_overlapping, {}, {.rules = {"cidr-host-bits"}}).applied.isEmpty());
        QVERIFY(!fixAll(m_overlapping, {}, {.rules = {"subnet-overlap"}}).analysis.hasErrors());
        QCOMPARE(fixAll(m_overlapping, {}, {.includesDisruptive = true}).applied.size(), 1);
    }

    void neverOverwritesAPlaceholder()
    {
        const Design design =
            withField(withField(m_overlapping, "subnet/a", "addresses=${A}"), "subnet/b", "addresses=${A}");
        const FixOutcome outcome = fixAll(design, {{"A", "10.1.0.0/24"}}, {.includesDisruptive = true});
        QVERIFY(outcome.analysis.hasErrors());
        QVERIFY(outcome.analysis.network.design() == design);
    }

    void worksAFixOutAgainForTheCurrentDesign()
    {
        const rules::Finding stale = analyse(m_overlapping).findings.first();
        Design since = m_overlapping;
        since.add(kinds::subnet(), idOf(since, "vnet/net"),
                  {{keys::name, "c"}, {keys::addresses, Value::textList({"10.1.1.0/24"})}});
        const Result<Design> fixed = applyFix(since, {}, stale);
        VERIFY_OK(fixed);
        QVERIFY(!analyse(*fixed).hasErrors());
        QVERIFY(!applyFix(*fixed, {}, stale));
    }

    void startersAreFreeOfWarnings()
    {
        QVERIFY(!starters().isEmpty());
        for (const Starter &starter : starters()) {
            for (const rules::Finding &finding :
                 analyse(sourceOf(*starterText(starter.name))->design()).findings)
                QVERIFY2(finding.severity == rules::Severity::Note,
                         qPrintable(starter.name + ": " + finding.message));
        }
    }

private:
    const Design m_overlapping =
        sourceOf("netloom: 1\nresourceGroups:\n- name: g\n  location: westeurope\n  vnets:\n"
                 "  - name: net\n    addresses: [10.1.0.0/16]\n    subnets:\n"
                 "    - {name: a, addresses: [10.1.0.0/24]}\n    - {name: b, addresses: [10.1.0.0/24]}\n")
            ->design();
};

NETLOOM_TEST(FixingTest)

} // namespace netloom::operations

#include "fixing_test.moc"
