#include "core/net/prefix_set.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <bitset>

namespace netloom::net {

/// Holds the set against one bit for each address of a block of 256.
class PrefixSetTest : public QObject
{
    Q_OBJECT

    using Bits = std::bitset<256>;

    struct Pair
    {
        PrefixSet set;
        Bits bits;
    };

private slots:
    void agreesWithBruteForce_data()
    {
        QTest::addColumn<QString>("block");
        QTest::newRow("lowest IPv4") << "0.0.0.0/24";
        QTest::newRow("highest IPv4") << "255.255.255.0/24";
        QTest::newRow("highest IPv6") << "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ff00/120";
    }

    void agreesWithBruteForce()
    {
        QFETCH(QString, block);
        m_block = Prefix::literal(block);
        for (int round = 0; round < 150; ++round) {
            const Pair a = randomSet();
            const Pair b = randomSet();
            QCOMPARE(bitsOf(a.set), a.bits);
            QCOMPARE(bitsOf(a.set | b.set), a.bits | b.bits);
            QCOMPARE(bitsOf(a.set & b.set), a.bits & b.bits);
            QCOMPARE(bitsOf(a.set - b.set), a.bits & ~b.bits);
            QVERIFY(PrefixSet(a.set.prefixes()) == a.set);
            QCOMPARE(a.set.ipv4Count(), m_block.isIPv4() ? a.bits.count() : 0);

            const Prefix probe = randomPrefix();
            QCOMPARE(a.set.overlaps(probe), (a.bits & bitsOf(probe)).any());
            QCOMPARE(a.set.contains(probe), (bitsOf(probe) & ~a.bits).none());
            QVERIFY(a.set.firstBlock(probe.family(), probe.length()) == firstBlockIn(a.bits, probe.length()));
        }
    }

    void carriesAcrossTheMiddleOfAnIPv6Address()
    {
        const PrefixSet free =
            PrefixSet{Prefix::literal(u"fd00::/48")} - PrefixSet{Prefix::literal(u"fd00::/65")};
        QCOMPARE(free.firstBlock(Family::IPv6, 64)->toString(), "fd00:0:0:1::/64");
        QCOMPARE(PrefixSet::everything().prefixes().size(), 2);
    }

private:
    Prefix randomPrefix()
    {
        return {m_block.first() + m_random.bounded(256), m_block.length() + m_random.bounded(9)};
    }

    Pair randomSet()
    {
        Pair pair;
        for (int i = 0; i < 12; ++i) {
            const Prefix prefix = randomPrefix();
            if (m_random.bounded(2) == 0) {
                pair.set.add(prefix);
                pair.bits |= bitsOf(prefix);
            } else {
                pair.set.remove(prefix);
                pair.bits &= ~bitsOf(prefix);
            }
        }
        return pair;
    }

    template<typename Addresses>
    Bits bitsOf(const Addresses &addresses) const
    {
        Bits bits;
        for (size_t i = 0; i < bits.size(); ++i)
            bits[i] = addresses.contains(m_block.first() + i);
        return bits;
    }

    std::optional<Prefix> firstBlockIn(const Bits &bits, int length) const
    {
        const size_t size = Prefix(m_block.first(), length).size();
        const Bits run = Bits().set() >> (bits.size() - size);
        for (size_t start = 0; start < bits.size(); start += size) {
            if ((run << start & ~bits).none())
                return Prefix(m_block.first() + start, length);
        }
        return std::nullopt;
    }

    QRandomGenerator m_random{2};
    Prefix m_block;
};

NETLOOM_TEST(PrefixSetTest)

} // namespace netloom::net

#include "prefix_set_test.moc"
