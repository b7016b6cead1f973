#include "core/trace/azure/shortcuts.h"
#include "core/trace/tracer.h"
#include "tests/core/trace/aws_one_packet.h"
#include "tests/core/trace/one_packet.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace netloom::trace {

/// Asks the engine about whole ranges, and compares its sets with the fate of single packets in them.
class AgreementTest : public QObject
{
    Q_OBJECT

    static net::Address addressIn(const net::Prefix &range, QRandomGenerator &random)
    {
        // Both ends and the middle of the range, and the place of the private endpoints.
        const QList<net::Address> edges{range.first(), range.last(),
                                        net::Prefix(range.last(), range.length() + 1).first(),
                                        net::Prefix(range.first(), range.length() + 2).last()};
        return random.bounded(4) == 0 ? range.first() + 9 : edges[random.bounded(edges.size())];
    }

    static QList<Verdict> verdictsFor(const Trace &trace, const plain::Packet &packet)
    {
        const int sourcePort = packet.port == 0 ? 0 : 50000;
        const security::PacketSet one{*security::parseProtocols(packet.protocol),
                                      {net::Prefix::single(packet.source)},
                                      {sourcePort, sourcePort},
                                      {net::Prefix::single(packet.destination)},
                                      {packet.port, packet.port}};
        QList<Verdict> verdicts;
        for (const Branch &branch : trace.branches) {
            for (const security::PacketSet &packets : branch.packets) {
                if (packets.overlaps(one))
                    verdicts << branch.verdict;
            }
        }
        return verdicts;
    }

    static QString describe(const plain::Packet &packet, const Trace &trace)
    {
        QStringList lines{QString("%1 %2 from %3 to %4")
                              .arg(packet.protocol, QString::number(packet.port), packet.source.toString(),
                                   packet.destination.toString())};
        for (const Branch &branch : trace.branches)
            lines << keyOf(branch.verdict) + ' ' + trace.textOf(branch) + ": " + branch.decidingHop().message;
        return lines.join('\n') + '\n';
    }

private slots:
    void agreesWithOnePacketAtATime()
    {
        QMap<Verdict, int> counts;
        int mixed = 0;
        for (quint32 seed = 1; seed <= 1000; ++seed) {
            QRandomGenerator random(seed);
            const plain::World world = plain::World::random(random);
            Tracer tracer(resolve(sourceOf(world.designFile())->design()));
            const QList<const Subnet *> subnets = tracer.network().all<Subnet>();
            for (int round = 0; round < 3; ++round) {
                const int home = random.bounded(int(subnets.size()));
                const qsizetype family = random.bounded(world.vnets.first().size());
                const bool leaves = family == 0 && random.bounded(4) == 0;
                const net::Prefix range = leaves
                                              ? net::Prefix::literal(u"8.8.8.0/24")
                                              : world.subnets[random.bounded(subnets.size())].ranges[family];
                const Trace trace = tracer.trace({End::of(*subnets[home]), End::of(range), everyProtocol});
                mixed += trace.isUniform() ? 0 : 1;
                for (int sample = 0; sample < 6; ++sample) {
                    const QString protocol = QStringList{"Tcp", "Udp", "Icmp"}[sample % 3];
                    plain::Packet packet{
                        protocol, home, addressIn(world.subnets[home].ranges[family], random),
                        addressIn(range, random), protocol == "Icmp" ? 0 : random.bounded(1, 16)};
                    if (packet.source == world.subnets[home].endpoint)
                        packet.source = packet.source + 1;
                    const Verdict expected = world.verdictOf(packet);
                    ++counts[expected];
                    if (verdictsFor(trace, packet) != QList{expected})
                        QFAIL(qPrintable(QString("Seed %1 should be %2: ").arg(seed).arg(keyOf(expected))
                                         + describe(packet, trace) + QString::fromUtf8(world.designFile())));
                }
            }
        }
        for (const Verdict verdict : {Verdict::Reachable, Verdict::Unknown, Verdict::Blocked})
            QVERIFY2(counts[verdict] > 1000,
                     qPrintable(keyOf(verdict) + ' ' + QString::number(counts[verdict])));
        QVERIFY2(mixed > 500, QByteArray::number(mixed));
    }

    void agreesWithOnePacketAtATimeInAws()
    {
        QMap<Verdict, int> counts;
        for (quint32 seed = 1; seed <= 300; ++seed) {
            QRandomGenerator random(seed);
            const plainAws::World world = plainAws::World::random(random);
            Tracer tracer(resolve(sourceOf(world.designFile())->design()));
            const auto machinesIn = [&](int subnet) {
                return End::of(**tracer.network().select("pool/m" + QString::number(subnet)));
            };
            for (int round = 0; round < 10; ++round) {
                const int from = random.bounded(int(world.subnets.size()));
                const int to = random.bounded(-1, int(world.subnets.size()));
                const net::Prefix range =
                    to < 0 ? net::Prefix::literal(u"8.8.8.0/24") : world.subnets[to].range;
                const Trace trace =
                    tracer.trace({machinesIn(from), to < 0 ? End() : machinesIn(to), everyProtocol});
                for (int sample = 0; sample < 6; ++sample) {
                    const QString protocol = QStringList{"tcp", "udp", "icmp"}[sample % 3];
                    const plain::Packet packet{protocol, from, addressIn(world.subnets[from].range, random),
                                               addressIn(range, random),
                                               protocol == "icmp" ? 0 : random.bounded(1, 16)};
                    const Verdict expected =
                        world.verdictOf({protocol, packet.port, from, packet.source, to, packet.destination});
                    ++counts[expected];
                    if (verdictsFor(trace, packet) != QList{expected})
                        QFAIL(qPrintable(QString("Seed %1 should be %2: ").arg(seed).arg(keyOf(expected))
                                         + describe(packet, trace) + QString::fromUtf8(world.designFile())));
                }
            }
        }
        for (const Verdict verdict : {Verdict::Reachable, Verdict::Unknown, Verdict::Blocked})
            QVERIFY2(counts[verdict] > 1000,
                     qPrintable(keyOf(verdict) + ' ' + QString::number(counts[verdict])));
    }

    void nothingPassesBetweenUnroutedSubnets()
    {
        int skipped = 0;
        for (quint32 seed = 1; seed <= 60; ++seed) {
            QRandomGenerator random(seed);
            Tracer tracer(resolve(sourceOf(plain::World::random(random).designFile())->design()));
            const QList<const Subnet *> subnets = tracer.network().all<Subnet>();
            for (const Subnet *from : subnets) {
                for (const Subnet *to : subnets) {
                    if (!areUnrouted(tracer.evaluators().router(), *from, *to))
                        continue;
                    ++skipped;
                    const Trace trace = tracer.trace({End::of(*from), End::of(*to), everyProtocol});
                    QVERIFY2(trace.isUniform() && trace.verdict() == Verdict::Blocked,
                             QByteArray::number(seed));
                }
            }
        }
        QVERIFY2(skipped > 50, QByteArray::number(skipped));
    }

    void aGlanceHidesNoDenial()
    {
        int skipped = 0;
        for (quint32 seed = 1; seed <= 150; ++seed) {
            QRandomGenerator random(seed);
            Tracer tracer(resolve(sourceOf(plain::World::random(random).designFile())->design()));
            const QList<const Subnet *> subnets = tracer.network().all<Subnet>();
            for (int round = 0; round < 20; ++round) {
                const Subnet &from = *subnets[random.bounded(subnets.size())];
                const Subnet &to = *subnets[random.bounded(subnets.size())];
                const int port = random.bounded(1, 12);
                const security::Traffic traffic{Protocol::Tcp,
                                                security::Endpoint::of(from.space()),
                                                security::allPorts(),
                                                security::Endpoint::of(to.space()),
                                                {port, port + 1}};
                if (!hasDenials(to, security::Direction::Inbound)
                    || mayDeny(to, security::Direction::Inbound, traffic))
                    continue;
                ++skipped;
                const QList<security::Portion> portions =
                    tracer.evaluators().rulesOf(to, security::Direction::Inbound).split(traffic);
                QVERIFY2(std::ranges::none_of(portions,
                                              [](const security::Portion &portion) {
                                                  return portion.allows == false && portion.decider->rule;
                                              }),
                         QByteArray::number(seed));
            }
        }
        QVERIFY(skipped > 100);
    }
};

NETLOOM_TEST(AgreementTest)

} // namespace netloom::trace

#include "agreement_test.moc"
