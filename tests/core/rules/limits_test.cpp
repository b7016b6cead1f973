#include "core/kinds/kinds.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

namespace netloom::rules {

/// Designs at Azure's limits, which are also the largest that validation must cope with.
class LimitsTest : public QObject
{
    Q_OBJECT

    static QString blockNumbered(int number)
    {
        return QString("10.%1.%2.0/24").arg(number / 256).arg(number % 256);
    }

    /// Adds `count` resources to one parent, or to the group if `parentKind` is null.
    static Design designWith(const Kind *parentKind, const Kind &kind, int count,
                             const std::function<FieldValues(int)> &valuesOf)
    {
        Design design;
        ResourceId parent =
            design.add(kinds::resourceGroup(), {}, {{keys::name, "rg"}, {keys::location, "eastus"}});
        if (parentKind)
            parent = design.add(*parentKind, parent, {{keys::name, "big"}});
        if (parentKind == &kinds::vnet())
            design.set(parent, keys::addresses, "10.0.0.0/8");
        for (int number = 0; number < count; ++number) {
            FieldValues values = valuesOf(number);
            values.insert(keys::name, "n" + QString::number(number));
            design.add(kind, parent, values);
        }
        return design;
    }

    static void compareAtLimit(const Kind *parentKind, const Kind &kind, int limit, const QString &message,
                               const std::function<FieldValues(int)> &valuesOf)
    {
        QCOMPARE(listed(findingsOf(designWith(parentKind, kind, limit, valuesOf)), Severity::Warning),
                 QString());
        VERIFY_CONTAINS(
            listed(findingsOf(designWith(parentKind, kind, limit + 1, valuesOf), "limit-exceeded")), message);
    }

private slots:
    void subnets()
    {
        compareAtLimit(&kinds::vnet(), kinds::subnet(), 3000, "3,001 subnets",
                       [](int number) { return FieldValues{{keys::addresses, blockNumbered(number)}}; });
    }

    void securityRules()
    {
        compareAtLimit(&kinds::securityGroup(), kinds::securityRule(), 1000, "1,001 rules", [](int number) {
            return FieldValues{{keys::priority, Value::integer(100 + number)},
                               {keys::source, blockNumbered(number)}};
        });
    }

    void findsShadowsBehindManyOverlappingRules()
    {
        const Design design = designWith(&kinds::securityGroup(), kinds::securityRule(), 401, [](int number) {
            FieldValues values{{keys::priority, Value::integer(100 + number)},
                               {keys::access, number <= 200 ? Value("Deny") : Value("Allow")}};
            if (number != 200)
                values.insert(number < 200 ? keys::source : keys::ports,
                              number < 200 ? blockNumbered(2 * number) : QString::number(number));
            return values;
        });
        const QList<Finding> findings = findingsOf(design, "nsg-rule-shadowed");
        QCOMPARE(findings.size(), 200);
        QCOMPARE(findings.last().severity, Severity::Warning);
    }

    void routes()
    {
        compareAtLimit(&kinds::routeTable(), kinds::route(), 400, "401 routes", [](int number) {
            return FieldValues{{keys::to, blockNumbered(number)}, {keys::nextHop, "None"}};
        });
        compareAtLimit(
            &kinds::routeTable(), kinds::route(), 25, "26 routes with a service tag", [](int number) {
                return FieldValues{{keys::to, "Tag" + QString::number(number)}, {keys::nextHop, "None"}};
            });
    }

    void routeTablesInARegion()
    {
        compareAtLimit(nullptr, kinds::routeTable(), 200, "routeTable/n200",
                       [](int) { return FieldValues(); });
    }

    void reportsEveryClashButSearchesFixesForTheFirst()
    {
        const Design design = designWith(&kinds::vnet(), kinds::subnet(), 500,
                                         [](int) { return FieldValues{{keys::addresses, "10.0.0.0/24"}}; });
        const QList<Finding> findings = findingsOf(design, "subnet-overlap");
        QCOMPARE(findings.size(), 499);
        QCOMPARE(findings.first().fixes.size(), 1);
        QCOMPARE(findings.last().fixes.size(), 0);
    }

    void searchesFixesForTheFirstExpectationsOnly()
    {
        QString sample = R"(netloom: 1
resourceGroups: [{name: rg, location: westeurope, securityGroups: [{name: g, rules: [{name: r, priority: 200, access: Deny}]}],
  vnets: [{name: v, addresses: [10.1.0.0/16], subnets: [
    {name: a, addresses: [10.1.0.0/24]}, {name: b, addresses: [10.1.1.0/24], securityGroup: g}]}]}]
expectations:
)";
        for (int port = 1; port <= 60; ++port)
            sample += QString("- {name: e%1, from: subnet/a, to: subnet/b, ports: '%1'}\n").arg(port);
        const QList<Finding> findings = findingsOf(readSample(sample)->design(), "expectation-broken");
        QCOMPARE(findings.size(), 60);
        QCOMPARE(findings.first().fixes.size(), 1);
        QCOMPARE(findings.last().fixes.size(), 0);
    }
};

NETLOOM_TEST(LimitsTest)

} // namespace netloom::rules

#include "limits_test.moc"
