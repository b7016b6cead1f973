#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"
#include "core/layout/arrange.h"
#include "core/layout/moving.h"
#include "core/operations/drawing.h"
#include "tests/core/layout/flaws.h"
#include "tests/support/estate.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace netloom::layout {
namespace {

using Peers = QList<std::pair<int, int>>;
using GroupOf = std::function<int(int)>;

/// The vnets v0, v1 and so on, peered both ways.
Design peeredVnets(int count, const Peers &peers, const GroupOf &groupOf)
{
    Design design;
    QHash<int, ResourceId> groups;
    QList<ResourceId> vnets;
    const auto named = [](const QString &prefix, int number) {
        return FieldValues{{keys::name, Value(prefix + QString::number(number))}};
    };
    for (int index = 0; index < count; ++index) {
        if (!groups.contains(groupOf(index)))
            groups[groupOf(index)] = design.add(kinds::resourceGroup(), {}, named("g", groupOf(index)));
        vnets << design.add(kinds::vnet(), Value(groups[groupOf(index)]), named("v", index));
    }
    for (const auto &[a, b] : peers) {
        design.set(design.add(kinds::peering(), Value(vnets[a]), named("to", b)), keys::remote,
                   Value(vnets[b]));
        design.set(design.add(kinds::peering(), Value(vnets[b]), named("to", a)), keys::remote,
                   Value(vnets[a]));
    }
    return design;
}

Peers star(int hub, int firstSpoke, int spokes)
{
    Peers peers;
    for (int spoke = firstSpoke; spoke < firstSpoke + spokes; ++spoke)
        peers.emplaceBack(hub, spoke);
    return peers;
}

const GroupOf ownGroups = [](int vnet) { return vnet; };
const GroupOf oneGroup = [](int) { return 0; };
const GroupOf spokesTogether = [](int vnet) { return std::min(vnet, 1); };

Diagram drawn(const Design &design)
{
    return arrange(resolve(design), evenWidthOf);
}

/// Where lines run up or down.
QSet<int> trunksOf(const Diagram &diagram)
{
    QSet<int> trunks;
    for (const Line &line : diagram.peerings) {
        for (const QPoint corner : line.points.mid(1, line.points.size() - 2))
            trunks << corner.x();
    }
    return trunks;
}

} // namespace

class EstateLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void spokesShareATrunkForEachColumn_data()
    {
        QTest::addColumn<GroupOf>("groupOf");
        QTest::newRow("groups of their own") << ownGroups;
        QTest::newRow("one group") << oneGroup;
        QTest::newRow("a group for the spokes") << spokesTogether;
    }

    void spokesShareATrunkForEachColumn()
    {
        QFETCH(const GroupOf, groupOf);
        const Design design = peeredVnets(26, star(0, 1, 25), groupOf);
        const Diagram diagram = drawn(design);
        QCOMPARE(trunksOf(diagram).size(), 5);
        for (const Line &line : diagram.peerings)
            QCOMPARE(line.label.text, "peered");
        QCOMPARE(flawsOf(resolve(design)), QString());
        QCOMPARE(drawn(pinContents(diagram, {})(design)).peerings, diagram.peerings);
    }

    void anEstateHasAScreensProportions()
    {
        for (const int spokes : {2, 5, 25, 50}) {
            const QRect bounds = drawn(sourceOf(estateOfSpokes(spokes))->design()).bounds();
            QVERIFY(bounds.width() > bounds.height() && bounds.width() < 2.2 * bounds.height());
        }
    }

    void aNewSpokeMovesNothingAndTakesItsPlaceAmongPinnedOnes()
    {
        Diagram before;
        for (int spokes = 1; spokes <= 11; ++spokes) {
            Design design = peeredVnets(spokes + 1, star(0, 1, spokes), ownGroups);
            const Diagram after = drawn(design);
            for (qsizetype index = 0; index < before.cards.size(); ++index)
                QCOMPARE(after.cards[index].rect, before.cards[index].rect);
            for (const ResourceId id : after.roots.first(spokes))
                design.setPosition(id, after.rectOf(id).topLeft());
            QVERIFY(drawn(design).hasGeometryOf(after));
            before = after;
        }
    }

    void otherPeeringsKeepOffTheTrunks_data()
    {
        QTest::addColumn<Peers>("peers");
        QTest::newRow("hub to hub") << star(0, 1, 4) + star(5, 6, 4) + star(0, 5, 1);
        QTest::newRow("two hubs for each spoke") << star(0, 2, 8) + star(1, 2, 8) + star(0, 1, 1);
        QTest::newRow("between spokes") << star(0, 1, 9) + Peers{{2, 7}, {3, 4}};
        QTest::newRow("mesh") << star(0, 1, 4) + star(1, 2, 3) + star(2, 3, 2) + star(3, 4, 1);
    }

    void otherPeeringsKeepOffTheTrunks()
    {
        QFETCH(const Peers, peers);
        for (const GroupOf &groupOf : {ownGroups, oneGroup, spokesTogether})
            QCOMPARE(flawsOf(resolve(peeredVnets(10, peers, groupOf))), QString());
        Diagram trunks = drawn(peeredVnets(10, peers, ownGroups));
        Diagram others = trunks;
        trunks.peerings.removeIf([](const Line &line) { return line.track != 0; });
        others.peerings.removeIf([](const Line &line) { return line.track == 0; });
        QVERIFY(!others.peerings.isEmpty());
        QVERIFY(!trunksOf(trunks).intersects(trunksOf(others)));
    }

    void anEditGivesTheDiagramThatOpeningWould_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("estate") << estateOfSpokes(3, 2);
        for (const char *file :
             {"every-kind.yaml", "private-services.yaml", "small-kubeadm.yaml", "two-vpcs.yaml"})
            QTest::newRow(file) << sample(QString::fromUtf8(file));
    }

    void anEditGivesTheDiagramThatOpeningWould()
    {
        QFETCH(const QByteArray, text);
        QRandomGenerator random(5);
        const Design original = sourceOf(text)->design();
        const Network opened = resolve(original);
        Arranger arranger(evenWidthOf);
        for (const Resource *resource : original.resources()) {
            QList<Design> edited(3, original);
            edited[0].remove(resource->id);
            edited[1].set(resource->id, keys::name, Value(QStringLiteral("renamed")));
            // Another range is where an edit reaches farthest: into what the peers offer next.
            const QString range = QStringLiteral("10.%1.0.0/14").arg(random.bounded(2) == 0 ? 20 : 64);
            edited[2].set(resource->id,
                          resource->kind->field(keys::addresses) ? keys::addresses : keys::serviceRange,
                          Value::textList({range}));
            const bool isFolded = random.bounded(4) == 0;
            const QSet<ResourceId> collapsed = isFolded ? overviewOf(opened) : QSet<ResourceId>();
            for (const Design &design : std::as_const(edited)) {
                arranger.arrange(opened, collapsed);
                const Network network = resolve(design);
                const Diagram reused = arranger.arrange(network, collapsed);
                const Diagram fresh = arrange(network, evenWidthOf, collapsed);
                QVERIFY2(reused.cards == fresh.cards && reused.peerings == fresh.peerings,
                         qPrintable(resource->name()));
            }
        }
    }

    void aRouteWithoutItsTableFollowsItsAppliance()
    {
        Design design;
        const ResourceId group = design.add(kinds::resourceGroup(), {}, {{keys::name, "hub"}});
        const ResourceId vnet = design.add(kinds::vnet(), group, {{keys::name, "hub"}});
        const ResourceId subnet = design.add(kinds::subnet(), vnet, {{keys::name, "edge"}});
        const ResourceId firewall =
            design.add(kinds::appliance(), subnet, {{keys::name, "old"}, {keys::address, "10.0.0.4"}});
        const ResourceId route =
            design.add(kinds::route(), "elsewhere",
                       {{keys::name, "out"}, {keys::nextHop, "VirtualAppliance"}, {keys::via, "10.0.0.4"}});
        Arranger arranger(evenWidthOf);
        arranger.arrange(resolve(design), {});

        design.set(firewall, keys::name, "new");
        const Diagram diagram = arranger.arrange(resolve(design), {});
        QCOMPARE(diagram.cardOf(route)->face.labels.constLast().text, QStringLiteral("→ new 10.0.0.4"));
    }
};

NETLOOM_TEST(EstateLayoutTest)

} // namespace netloom::layout

#include "estate_layout_test.moc"
