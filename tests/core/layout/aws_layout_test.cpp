#include "core/kinds/kinds.h"
#include "core/layout/arrange.h"
#include "core/layout/wording.h"
#include "core/operations/drawing.h"
#include "tests/core/layout/flaws.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace netloom::layout {

class AwsLayoutTest : public QObject
{
    Q_OBJECT

    const Design m_design = sourceOf(sample("two-vpcs.yaml"))->design();

    static const Card &cardIn(const Diagram &diagram, const Network &network, const QString &selector)
    {
        return *diagram.cardOf((*network.select(selector))->id);
    }

    static QString textOn(const Card &card)
    {
        QStringList texts;
        for (const Label &label : card.face.labels)
            texts << label.text;
        for (const Badge &badge : card.face.badges)
            texts << '(' + badge.label.text + ')';
        return texts.join('|');
    }

private slots:
    void zonesAreColumnsWithThePublicSubnetsOnTop()
    {
        const Network network = resolve(m_design);
        const Diagram diagram = arrange(network, evenWidthOf);
        const auto subnet = [&](const QString &sort, char zone) {
            return cardIn(diagram, network,
                          "awsSubnet/shop-subnet-" + sort + "-eu-west-1" + QChar::fromLatin1(zone));
        };
        for (const char zone : {'a', 'b', 'c'}) {
            QCOMPARE(subnet("public", zone).rect.left(), subnet("private", zone).rect.left());
            QVERIFY(subnet("public", zone).rect.bottom() < subnet("private", 'a').rect.top());
        }
        QVERIFY(subnet("public", 'a').rect.right() < subnet("public", 'b').rect.left());
        VERIFY_CONTAINS(textOn(subnet("private", 'a')),
                        "needs 8 of 16,379|10.0.64.0/18|(private · eu-west-1a)|(→ NAT gateway)");
        QCOMPARE(cardIn(diagram, network, "awsMachineGroup/web").holder, subnet("private", 'a').id);
    }

    void aNeedThatIsWhollyUnknownIsNotShown()
    {
        Design design = m_design;
        design.add(kinds::awsMachineGroup(), idOf(design, "awsCluster/shop"),
                   {{keys::name, "brain"}, {keys::role, "controlPlane"}});
        for (const ResourceId id : design.children(idOf(design, "awsCluster/shop"))) {
            if (design[id].kind == &kinds::awsMachineGroup())
                design.set(id, keys::count, "${COUNT}");
        }
        const Network network = resolve(design);
        const Diagram diagram = arrange(network, evenWidthOf);
        VERIFY_CONTAINS(textOn(cardIn(diagram, network, "awsSubnet/shop-subnet-private-eu-west-1a")),
                        "16,379 usable");
    }

    void impliedTablesAndGroupsAreOnlyBadges()
    {
        const Network network = resolve(m_design);
        const Diagram diagram = arrange(network, evenWidthOf);
        QCOMPARE(std::ranges::count(diagram.cards, &kinds::awsRouteTable(), &Card::kind), 2);
        QCOMPARE(std::ranges::count(diagram.cards, &kinds::awsSecurityGroup(), &Card::kind), 1);
        VERIFY_CONTAINS(textOn(cardIn(diagram, network, "vpc/home")), "(shop-node)");
        VERIFY_CONTAINS(textOn(cardIn(diagram, network, "vpc/away")), "(prerequisite");
        VERIFY_CONTAINS(textOn(cardIn(diagram, network, "awsSecurityGroup/monitoring")),
                        "tcp 9100|← 10.1.0.0/16");
    }

    void overridesAreRowsAndAdditionalGroupsBadges()
    {
        Design design = m_design;
        for (const char *assignment :
             {"subnet=jobs", "nodeOverride=sg-0123456789", "additionalSecurityGroups=monitoring"})
            design = withField(design, "awsMachineGroup/batch", QString::fromUtf8(assignment));
        const Network network = resolve(design);
        const Diagram diagram = arrange(network, evenWidthOf);
        const QString text = textOn(cardIn(diagram, network, "awsMachineGroup/batch"));
        VERIFY_CONTAINS(text, "node override|sg-0123456789|lb override|missing");
        VERIFY_CONTAINS(text, "(+ monitoring)");
        QCOMPARE(flawsOf(network), QString());
    }

    void aPeeringIsOneLineForBothWays()
    {
        const Network apart = resolve(m_design);
        const Network network =
            resolve(operations::dropOn(apart, idOf(m_design, "vpc/away"), idOf(m_design, "vpc/home"))
                        ->edit(apart.design()));
        const QList<Line> lines = arrange(network, evenWidthOf).peerings;
        QCOMPARE(lines.size(), 1);
        QVERIFY(!lines.first().isOneWay);
        QCOMPARE(flawsOf(network), QString());
    }

    void whatIsKnownOnlyByItsIdHasAPlace()
    {
        Design design = withField(m_design, "awsCluster/shop", "vpc=vpc-0123456789");
        design = withField(design, "awsCluster/shop", "subnets=subnet-0aaaaaaaa");
        const Network network =
            resolve(withField(design, "awsMachineGroup/batch", "subnet=subnet-0bbbbbbbb"));
        const Diagram diagram = arrange(network, evenWidthOf);
        const auto holderOfCard = [&](const Card &card) -> const Card & {
            return *diagram.cardOf(card.holder);
        };
        QCOMPARE(holderOfCard(holderOfCard(cardIn(diagram, network, "awsMachineGroup/web"))).face.name,
                 "vpc-0123456789");
        QVERIFY(!holderOfCard(cardIn(diagram, network, "awsMachineGroup/batch")).holder);
        QCOMPARE(flawsOf(network), QString());
    }
};

NETLOOM_TEST(AwsLayoutTest)

} // namespace netloom::layout

#include "aws_layout_test.moc"
