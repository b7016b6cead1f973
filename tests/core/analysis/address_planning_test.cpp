#include "core/analysis/address_planning.h"
#include "core/analysis/prefix_index.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <algorithm>

namespace netloom::planning {

class AddressPlanningTest : public QObject
{
    Q_OBJECT

    /// With a service range, a cluster runs in the first subnet.
    static Network vnetWith(const QString &space, const QStringList &subnets,
                            const QString &serviceRange = {})
    {
        Design design;
        const ResourceId group = design.add(kinds::resourceGroup(), {}, {{keys::name, "rg"}});
        const ResourceId vnet = design.add(kinds::vnet(), group, {{keys::addresses, space}});
        for (const QString &range : subnets)
            design.add(kinds::subnet(), vnet, {{keys::addresses, range}});
        if (!serviceRange.isEmpty()) {
            const ResourceId cluster =
                design.add(kinds::aksCluster(), group, {{keys::serviceRange, serviceRange}});
            design.add(kinds::nodePool(), cluster, {{keys::subnet, design.children(vnet).constFirst()}});
        }
        return resolve(design);
    }

    static QString textOf(const std::optional<net::Prefix> &prefix)
    {
        return prefix ? prefix->toString() : QString();
    }

    static net::Prefix randomBlock(QRandomGenerator &random)
    {
        return {*net::Address::parse(u"10.0.0.0") + random.bounded(1024), random.bounded(24, 30)};
    }

    static std::optional<net::Prefix> firstBlockClearOf(const QList<net::Prefix> &taken, QStringView within,
                                                        int length)
    {
        const net::Prefix space = net::Prefix::literal(within);
        for (net::Prefix block(space.first(), length); space.contains(block);
             block = {block.last() + 1, length}) {
            if (std::ranges::none_of(taken, [&](const net::Prefix &other) { return other.overlaps(block); }))
                return block;
        }
        return std::nullopt;
    }

private slots:
    void keepsFiveAddressesOfASubnet()
    {
        const net::Prefix subnet = net::Prefix::literal(u"10.0.0.8/29");
        QCOMPARE(usableAddresses(subnet), 3);
        QCOMPARE(usableAddresses(net::Prefix::literal(u"10.0.0.0/30")), 0);
        QList<int> reserved;
        for (int offset = 0; offset < 9; ++offset) {
            if (isReservedAddress(subnet, subnet.first() + offset))
                reserved << offset;
        }
        QCOMPARE(reserved, (QList{0, 1, 2, 3, 7}));
    }

    void findsTheNextSubnet_data()
    {
        QTest::addColumn<QStringList>("subnets");
        QTest::addColumn<QString>("serviceRange");
        QTest::addColumn<QString>("next");
        QTest::newRow("in a gap") << QStringList{"10.0.0.0/26", "10.0.2.0/24"} << "" << "10.0.1.0/24";
        QTest::newRow("past host bits") << QStringList{"10.0.1.0/23"} << "" << "10.0.2.0/24";
        QTest::newRow("smaller") << QStringList{"10.0.0.0/23", "10.0.2.0/24", "10.0.3.0/26"} << ""
                                 << "10.0.3.128/25";
        QTest::newRow("full") << QStringList{"10.0.0.0/22"} << "" << "";
        QTest::newRow("past services") << QStringList{"10.0.0.0/24"} << "10.0.1.0/24" << "10.0.2.0/24";
        QTest::newRow("services cover all") << QStringList{"10.0.0.0/24"} << "10.0.0.0/16" << "10.0.1.0/24";
    }
    void findsTheNextSubnet()
    {
        QFETCH(QStringList, subnets);
        QFETCH(QString, serviceRange);
        const Network network = vnetWith("10.0.0.0/22", subnets, serviceRange);
        QTEST(textOf(nextSubnetRange(*network.all<Vnet>().constFirst())), "next");
    }

    void keepsVnetsAndClustersApart()
    {
        QCOMPARE(textOf(nextVnetRange(Network())), "10.1.0.0/16");
        QCOMPARE(textOf(nextVnetRange(vnetWith("10.1.0.0/24", {"10.1.0.0/24"}, "10.2.0.0/16"))),
                 "10.3.0.0/16");
        QCOMPARE(textOf(nextVnetRange(Network(), 8)), "");
        const net::PrefixSet pods{net::Prefix::literal(u"172.17.0.0/16")};
        QCOMPARE(textOf(nextClusterRange(vnetWith("172.16.0.0/20", {}), pods, net::Family::IPv4, 16)),
                 "172.18.0.0/16");
    }

    void keepsClearOfReservedRanges()
    {
        const auto next = [](const QString &space) {
            const Network network = vnetWith(space, {});
            return textOf(freeSpace(*network.all<Vnet>().constFirst()).prefixes().constLast());
        };
        QCOMPARE(next("172.28.0.0/14"), "172.28.0.0/15");
        QCOMPARE(next("168.63.128.0/23"), "168.63.129.128/25");
    }

    void keepsClearOfEveryKindOfNeighbour()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 60; ++round) {
            QList<net::Prefix> taken;
            const auto block = [&] {
                taken << randomBlock(random);
                return Value(taken.last().toString());
            };
            Design design;
            const ResourceId group = design.add(kinds::resourceGroup(), {}, {{keys::name, "rg"}});
            const ResourceId vnet = design.add(kinds::vnet(), group, {{keys::addresses, "10.0.0.0/22"}});
            const ResourceId peer = design.add(kinds::vnet(), group, {{keys::addresses, block()}});
            design.add(kinds::peering(), peer, {{keys::remote, vnet}});
            const ResourceId nodes = design.add(kinds::subnet(), vnet, {{keys::addresses, block()}});
            const ResourceId cluster = design.add(
                kinds::aksCluster(), group,
                {{keys::networkPlugin, "kubenet"}, {keys::serviceRange, block()}, {keys::podRange, block()}});
            design.add(kinds::nodePool(), cluster, {{keys::subnet, nodes}});
            for (int count = random.bounded(6); count > 0; --count)
                design.add(kinds::externalRange(), {}, {{keys::addresses, block()}});

            const int wanted = random.bounded(23, 30);
            std::optional<net::Prefix> expected;
            for (int length = wanted; !expected && length <= smallestSubnetLength; ++length)
                expected = firstBlockClearOf(taken, u"10.0.0.0/22", length);
            const Network network = resolve(design);
            QCOMPARE(textOf(nextSubnetRange(*network.findAs<Vnet>(vnet), wanted)), textOf(expected));
        }
    }

    void placesVnetsAsTryingEveryBlockWould()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            Design design;
            QList<net::Prefix> taken{net::Prefix::literal(u"10.0.0.0/16")};
            for (int count = random.bounded(24); count > 0; --count) {
                taken << net::Prefix(*net::Address::parse(u"10.0.0.0") + random.bounded(1 << 19),
                                     random.bounded(15, 23));
                design.add(random.bounded(2) == 0 ? kinds::vnet() : kinds::externalRange(), {},
                           {{keys::addresses, taken.last().toString()}});
            }
            const int length = random.bounded(15, 21);
            QCOMPARE(textOf(nextVnetRange(resolve(design), length)),
                     textOf(firstBlockClearOf(taken, u"10.0.0.0/12", length)));
        }
    }

    void agreesWithTryingEveryBlock()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 100; ++round) {
            QList<net::Prefix> taken;
            QStringList texts;
            PrefixIndex<int> index;
            const auto isTaken = [&](const net::Prefix &block) {
                return std::ranges::any_of(taken,
                                           [&](const net::Prefix &other) { return other.overlaps(block); });
            };
            for (int count = random.bounded(20); count > 0; --count) {
                const net::Prefix block = randomBlock(random);
                QCOMPARE(index.overlapping(block).has_value(), isTaken(block));
                index.add(block, count);
                taken << block;
                texts << block.toString();
            }

            std::optional<net::Prefix> expected;
            for (int length = usualSubnetLength; !expected && length <= smallestSubnetLength; ++length) {
                for (int offset = 0; !expected && offset < 1024; offset += 8) {
                    if (const net::Prefix block(*net::Address::parse(u"10.0.0.0") + offset, length);
                        !isTaken(block))
                        expected = block;
                }
            }
            const Network network = vnetWith("10.0.0.0/22", texts);
            QCOMPARE(textOf(nextSubnetRange(*network.all<Vnet>().constFirst())), textOf(expected));
        }
    }
};

NETLOOM_TEST(AddressPlanningTest)

} // namespace netloom::planning

#include "address_planning_test.moc"
