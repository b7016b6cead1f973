#include "core/kinds/kinds.h"
#include "core/layout/arrange.h"
#include "core/layout/lines.h"
#include "core/layout/moving.h"
#include "core/layout/wording.h"
#include "core/operations/drawing.h"
#include "tests/core/layout/flaws.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace netloom::layout {
namespace {

Diagram diagramOf(const Design &design)
{
    return arrange(resolve(design), evenWidthOf);
}

QString textsOn(const Design &design, const QString &selector)
{
    const Face face = diagramOf(design).cardOf(idOf(design, selector))->face;
    QStringList texts;
    for (const Label &label : face.labels)
        texts << label.text;
    for (const Badge &badge : face.badges)
        texts << '[' + badge.label.text + ']';
    return texts.join('|');
}

/// Those that both diagrams have.
QList<ResourceId> cardsThatMoved(const Diagram &before, const Diagram &after)
{
    QList<ResourceId> moved;
    for (const Card &card : before.cards) {
        if (after.rectOf(card.id).topLeft() != card.rect.topLeft())
            moved << card.id;
    }
    return moved;
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

    const Design m_shop = sourceOf(sample("every-kind.yaml"))->design();

private slots:
    void drawsSamplesWithoutFlaw_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file :
             {"every-kind.yaml", "half-typed.yaml", "plain-aso.yaml", "private-services.yaml",
              "small-kubeadm.yaml", "small-managed.yaml", "template.yaml"})
            QTest::newRow(file) << QString::fromUtf8(file);
    }

    void drawsSamplesWithoutFlaw()
    {
        QFETCH(const QString, file);
        QCOMPARE(flawsOf(resolve(sourceOf(sample(file))->design())), QString());
    }

    void cardsSayWhatMatters_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("texts");
        QTest::newRow("group") << "resourceGroup/hub-rg" << "hub-rg · westeurope · existing";
        QTest::newRow("vnet")
            << "vnet/spoke"
            << "spoke|10.20.0.0/21|704 of 2,048 free|fd20::/48|+  Add subnet|next free /24: 10.20.6.0/24";
        QTest::newRow("existing vnet") << "vnet/hub" << "hub|10.0.0.0/22|existing";
        QTest::newRow("subnet")
            << "subnet/nodes"
            << "nodes|needs 10 of 1,019|10.20.0.0/22|fd20::/64|AKS cluster shop · CNI overlay|[egress]|[nodes]|[KeyVault, Storage]";
        QTest::newRow("bastion's subnet")
            << "subnet/AzureBastionSubnet" << "AzureBastionSubnet|59 usable|10.20.4.0/26|[bastion]";
        QTest::newRow("route table") << "routeTable/egress"
                                     << "egress|Route table|0.0.0.0/0|→ 10.0.0.4|10.90.0.0/16|→ drop";
    }

    void cardsSayWhatMatters()
    {
        QFETCH(const QString, selector);
        QFETCH(const QString, texts);
        QCOMPARE(textsOn(m_shop, selector), texts);
    }

    void saysThatAnAksClustersApiIsPrivate()
    {
        Design design = m_shop;
        QVERIFY(!textsOn(design, "cluster/shop").contains("private API"));
        design.set(idOf(design, "cluster/shop"), keys::privateCluster, Value::boolean(true));
        VERIFY_CONTAINS(textsOn(design, "cluster/shop"), "CNI overlay · private API");
    }

    void showsPrivateServices()
    {
        Design design = sourceOf(sample("private-services.yaml"))->design();
        QCOMPARE(textsOn(design, "subnet/endpoints"),
                 "endpoints|27 usable|10.30.1.0/27|[proxy 10.30.1.20]|[vault]");
        VERIFY_CONTAINS(textsOn(design, "subnet/api-server"), "[API server of ledger]|[delegated to AKS]");
        VERIFY_CONTAINS(textsOn(design, "identity/cluster"),
                        "[Network Contributor on vnet]|[Key Vault Crypto User on ledger]");
        VERIFY_CONTAINS(textsOn(design, "dnsZone/privatelink.vaultcore.azure.net"), "[vnet]");
        QCOMPARE(textsOn(design, "externalRange/office"), "office|Range in use elsewhere|10.1.0.0/16");
        QVERIFY(!diagramOf(design).cardOf(idOf(design, "externalRange/office"))->face.lock.isNull());
        QVERIFY(diagramOf(design).cardOf(idOf(design, "vnet/vnet"))->face.lock.isNull());

        const ResourceId proxy = idOf(design, "appliance/proxy");
        design = operations::add(resolve(design), kinds::routeTable(), proxy)->edit(design);
        VERIFY_CONTAINS(textsOn(design, "routeTable/proxy-routes"), "0.0.0.0/0|→ proxy 10.30.1.20");
        for (const ResourceId end : {proxy, idOf(design, "routeTable/proxy-routes")}) {
            const QList<Line> lines = linkLines(diagramOf(design), resolve(design), {end});
            QCOMPARE(lines.size(), 1);
            QCOMPARE(lines.first().to, idOf(design, "subnet/endpoints"));
        }
    }

    void showsCapzClustersAndTheirDefaults()
    {
        const Design design = sourceOf(sample("small-kubeadm.yaml"))->design();
        const Diagram diagram = diagramOf(design);
        const auto cardOf = [&](const QString &selector) { return *diagram.cardOf(idOf(design, selector)); };
        QCOMPARE(textsOn(design, "subnet/masters"),
                 "masters|needs 2 of 65,531|10.0.0.0/16|Control plane subnet of lab|"
                 "[routes]|[lab-controlplane-nsg]|[Control plane]");
        QCOMPARE(cardOf("subnet/masters").face.badges.last().id, idOf(design, "kubeadmCluster/lab"));
        QCOMPARE(cardOf("machineGroup/web").holder, idOf(design, "subnet/nodes"));
        QVERIFY(cardOf("natGateway/lab-node-natgw-1").isImplied);
        const Card vnet = cardOf("vnet/net");
        QVERIFY(!vnet.isImplied && !vnet.face.labels[0].isImplied && vnet.face.labels[1].isImplied);

        const QString managed = textsOn(sourceOf(sample("small-managed.yaml"))->design(), "subnet/lab");
        QCOMPARE(managed, "lab|65,531 usable|10.240.0.0/16|AKS cluster lab · Azure CNI");
    }

    void shortensVariablesAndNeverTheAddress()
    {
        const QString range =
            "${THE_FIRST_OCTET_OF_THE_NETWORK}.${THE_SECOND_OCTET_OF_THIS_ENVIRONMENT}.128.0/17";
        VERIFY_CONTAINS(textsOn(withField(m_shop, "subnet/jobs", "addresses=" + range), "subnet/jobs"),
                        "${THE_FI…ETWORK}.${THE_SE…ONMENT}.128.0/17");
    }

    void metersWhatThePoolsNeed()
    {
        const Design design = sourceOf(sample("private-services.yaml"))->design();
        const auto meterOf = [](const Design &drawn) {
            return diagramOf(drawn).cardOf(idOf(drawn, "subnet/nodes"))->face.meter;
        };
        VERIFY_CONTAINS(textsOn(design, "subnet/nodes"), "needs 4 of 251");
        QVERIFY(meterOf(design).fill.width() < meterOf(design).track.width() / 10);
        const Meter full = meterOf(withField(design, "pool/system", "count=300"));
        QVERIFY(full.isOverfull);
        QCOMPARE(full.fill, full.track);
    }

    void nestsAsDrawn()
    {
        const Diagram diagram = diagramOf(m_shop);
        const auto holderOf = [&](const QString &selector) {
            return diagram.cardOf(idOf(m_shop, selector))->holder;
        };
        QCOMPARE(holderOf("pool/work"), idOf(m_shop, "subnet/nodes"));
        QCOMPARE(holderOf("subnet/nodes"), idOf(m_shop, "vnet/spoke"));
        QCOMPARE(holderOf("cluster/shop"), idOf(m_shop, "resourceGroup/shop-prod"));
        QCOMPARE(diagram.rectOf(idOf(m_shop, "vnet/spoke")).topLeft()
                     - diagram.rectOf(holderOf("vnet/spoke")).topLeft(),
                 QPoint(20, 40));
    }

    void shortensNamesInTheMiddle()
    {
        QCOMPARE(elided("abcdefghij", TextStyle::Name, 70, evenWidthOf), "abcdefghij");
        QCOMPARE(elided("abcdefghij", TextStyle::Name, 42, evenWidthOf), "abc…ij");
        QCOMPARE(elided("😀😀😀😀", TextStyle::Name, 42, evenWidthOf), "😀…😀");
    }

    void wrapsNotes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("lines");
        QTest::newRow("words") << "ask the hub team" << "ask the|hub team";
        QTest::newRow("paragraphs") << "one\n\ntwo\n" << "one||two";
        QTest::newRow("a long word") << "abcdefghijkl" << "abcdefgh|ijkl";
        QTest::newRow("Chinese") << "这个子网由平台组。请勿修改" << "这个子网由平台|组。请勿修改";
        QTest::newRow("too long") << "1\n2\n3\n4" << "1|2|…";
        QTest::newRow("empty") << " " << "";
    }

    void wrapsNotes()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, lines);
        QCOMPARE(wrapped(text, TextStyle::Prose, 8 * 7, 3, evenWidthOf).join('|'), lines);
    }

    void addingMovesNothingThatIsNotInTheWay_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("needsRoom");
        QTest::newRow("group") << "resourceGroup" << "" << false;
        QTest::newRow("vnet") << "vnet" << "resourceGroup/shop-prod" << false;
        QTest::newRow("small card") << "securityGroup" << "resourceGroup/shop-prod" << false;
        QTest::newRow("rule") << "securityRule" << "securityGroup/nodes" << false;
        QTest::newRow("subnet") << "subnet" << "vnet/spoke" << true;
        QTest::newRow("pool") << "pool" << "subnet/nodes" << true;
    }

    void addingMovesNothingThatIsNotInTheWay()
    {
        QFETCH(const QString, kind);
        QFETCH(const QString, target);
        QFETCH(const bool, needsRoom);
        const auto addition = operations::add(resolve(m_shop), *kinds::byKey(kind),
                                              target.isEmpty() ? ResourceId() : idOf(m_shop, target));
        VERIFY_OK(addition);
        const Diagram before = diagramOf(m_shop);
        const Diagram after = diagramOf(addition->edit(m_shop));
        const QList<ResourceId> moved = cardsThatMoved(before, after);
        QCOMPARE(!moved.isEmpty(), needsRoom);
        for (const ResourceId id : moved) {
            QCOMPARE(after.rectOf(id).left(), before.rectOf(id).left());
            QVERIFY(after.rectOf(id).top() > before.rectOf(id).top());
        }
    }

    void aLongRunOfAdditionsNeverRewraps_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("target");
        QTest::newRow("groups") << "resourceGroup" << "vnet/vnet";
        QTest::newRow("small cards") << "publicIp" << "resourceGroup/network";
        QTest::newRow("subnets") << "subnet" << "vnet/vnet";
    }

    void aLongRunOfAdditionsNeverRewraps()
    {
        QFETCH(const QString, kind);
        QFETCH(const QString, target);
        Design design = operations::add(Network(), kinds::vnet())->edit({});
        const ResourceId targetId = idOf(design, target);
        Diagram diagram = diagramOf(design);
        for (int count = 0; count < 70; ++count) {
            design = operations::add(resolve(design), *kinds::byKey(kind), targetId)->edit(design);
            const Diagram before = std::exchange(diagram, diagramOf(design));
            QCOMPARE(cardsThatMoved(before, diagram), QList<ResourceId>());
        }
        QCOMPARE(flawsOf(resolve(design)), QString());
    }

    void movingOneCardLeavesTheOthers_data()
    {
        QTest::addColumn<QPoint>("offset");
        QTest::newRow("down") << QPoint(0, 600);
        QTest::newRow("out past the top of its group") << QPoint(40, -1200);
    }

    void movingOneCardLeavesTheOthers()
    {
        QFETCH(const QPoint, offset);
        const ResourceId table = idOf(m_shop, "routeTable/egress");
        const Diagram before = diagramOf(m_shop);
        const Diagram after = diagramOf(moveBy(before, {table}, offset)(m_shop));
        QCOMPARE(after.rectOf(table), before.rectOf(table).translated(offset));
        QList<ResourceId> moved = cardsThatMoved(before, after);
        moved.removeOne(m_shop[table].parent());
        QCOMPARE(moved, QList{table});
    }

    void aGrowingVnetPushesPinnedCardsStraightDown()
    {
        const ResourceId vnet = idOf(m_shop, "vnet/spoke");
        Design design = withField(m_shop, "vnet/spoke", "addresses=10.20.0.0/16");
        const Diagram before = diagramOf(design);
        design = pinContents(before, design[vnet].parent())(design);
        for (int count = 0; count < 10; ++count)
            design = operations::add(resolve(design), kinds::subnet(), vnet)->edit(design);
        const Diagram after = diagramOf(design);
        QVERIFY(!cardsThatMoved(before, after).isEmpty());
        for (const ResourceId id : cardsThatMoved(before, after))
            QCOMPARE(after.rectOf(id).left(), before.rectOf(id).left());
    }

    void tidyingForgetsEveryPosition()
    {
        const Design tidy = clearPositions()(m_shop);
        QVERIFY(tidy != m_shop);
        QCOMPARE(clearPositions()(moveBy(diagramOf(tidy), {idOf(tidy, "subnet/jobs")}, {90, 9})(tidy)), tidy);
    }

    void staysFlawlessThroughRandomGestures()
    {
        QRandomGenerator random(11);
        Design design = m_shop;
        for (int step = 1; step <= 150; ++step) {
            const Network network = resolve(design);
            const ResourceId target = network.elements()[random.bounded(design.size())]->id;
            const QPoint point(random.bounded(-400, 900), random.bounded(-400, 900));
            const Kind &kind = *kinds::all()[random.bounded(kinds::all().size())];
            if (step % 4 == 0)
                design = moveBy(diagramOf(design), {target}, point)(design);
            else if (const auto addition = operations::add(network, kind, target, point))
                design = addition->edit(design);
            if (step % 15 == 0)
                QCOMPARE(flawsOf(resolve(design)), QString());
        }
        QCOMPARE(flawsOf(resolve(clearPositions()(design))), QString());
    }
};

NETLOOM_TEST(LayoutTest)

} // namespace netloom::layout

#include "layout_test.moc"
