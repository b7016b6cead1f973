#include "core/analysis/network.h"
#include "core/analysis/route_evaluator.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <algorithm>

namespace netloom::routing {

class RouteEvaluatorTest : public QObject
{
    Q_OBJECT

    /// A spoke, 10.1.0.0/16, with an endpoint at 10.1.1.5. Its hub, 10.2.0.0/16, has a firewall at 10.2.0.4
    /// and a second spoke, 10.3.0.0/16. `routes` are like "10.0.0.0/8>None" or "0.0.0.0/0>10.2.0.4".
    static Network hubAndSpokes(const QString &routes, const QString &option = {})
    {
        Design design;
        const ResourceId root = design.add(kinds::resourceGroup(), {}, {{keys::name, "rg"}});
        const auto add = [&](const Kind &kind, ResourceId owner, const QString &name, const QString &range) {
            return design.add(kind, owner, {{keys::name, name}, {keys::addresses, range}});
        };
        const auto peer = [&](ResourceId from, ResourceId to) {
            design.add(kinds::peering(), from, {{keys::remote, to}});
        };
        const ResourceId spoke = add(kinds::vnet(), root, "spoke", "10.1.0.0/16");
        const ResourceId hub = add(kinds::vnet(), root, "hub", "10.2.0.0/16");
        const ResourceId other = add(kinds::vnet(), root, "other", "10.3.0.0/16");
        const ResourceId source = add(kinds::subnet(), spoke, "source", "10.1.0.0/24");
        const ResourceId data = add(kinds::subnet(), spoke, "data", "10.1.1.0/24");
        const ResourceId edge = add(kinds::subnet(), hub, "edge", "10.2.0.0/24");
        design.add(kinds::appliance(), edge, {{keys::name, "fw"}, {keys::address, "10.2.0.4"}});
        const ResourceId endpoint =
            design.add(kinds::privateEndpoint(), root, {{keys::subnet, data}, {keys::address, "10.1.1.5"}});
        peer(spoke, hub);
        peer(hub, other);
        peer(other, hub);
        if (option != "one-way")
            peer(hub, spoke);

        const ResourceId table = design.add(kinds::routeTable(), root, {{keys::name, "t"}});
        design.set(source, keys::routeTable, table);
        for (const QString &route : routes.split(' ', Qt::SkipEmptyParts)) {
            const QString hop = route.section('>', 1);
            design.add(
                kinds::route(), table,
                {{keys::to, route.section('>', 0, 0)}, {hop.contains('.') ? keys::via : keys::nextHop, hop}});
        }
        if (option.startsWith("gateway"))
            add(kinds::subnet(), spoke, "GatewaySubnet", "10.1.2.0/24");
        if (option == "gateway off")
            design.set(table, keys::disableBgpPropagation, Value::boolean(true));
        if (option == "policies")
            design.set(data, keys::privateEndpointPolicies, "RouteTableEnabled");
        if (option == "dynamic")
            design.set(endpoint, keys::address, {});
        if (option == "storage")
            design.set(source, keys::serviceEndpoints, Value::textList({"Microsoft.Storage"}));
        if (option == "existing")
            design.set(table, keys::existing, Value::boolean(true));
        if (option == "loop")
            design.set(edge, keys::routeTable, table);
        return resolve(design);
    }

    static const Subnet &sourceIn(const Network &network) { return *network.all<Subnet>().constFirst(); }
    static net::PrefixSet setOf(const QString &prefix) { return {net::Prefix::literal(prefix)}; }

    static QString nameOf(const Entry &entry)
    {
        static const QStringList names{"vnet",     "peering",   "endpoint", "service", "platform",
                                       "internet", "appliance", "gateway",  "drop",    "unknown"};
        return entry.drops() ? QString("drop") : names[static_cast<int>(entry.hop)];
    }

    /// The decider of each part, each rival after a question mark.
    static QString answerOf(const QList<Part> &parts)
    {
        QStringList answers;
        for (const Part &part : parts) {
            answers << nameOf(*part.route);
            for (const Entry *rival : part.rivals)
                answers.last() += '?' + nameOf(*rival);
        }
        return answers.join(' ');
    }

    using ModelRoute = std::pair<net::Prefix, QString>;

    /// What hubAndSpokes() does with one address, with no sets involved.
    static QString modelAnswer(const QList<ModelRoute> &user, bool hasPolicies, net::Address address)
    {
        QList<ModelRoute> all = user;
        all << ModelRoute{net::Prefix::literal(u"10.1.0.0/16"), "vnet"}
            << ModelRoute{net::Prefix::literal(u"10.2.0.0/16"), "peering"}
            << ModelRoute{net::Prefix::literal(u"0.0.0.0/0"), "internet"};
        if (std::ranges::none_of(user, [](const ModelRoute &route) { return route.first.length() == 0; }))
            all << ModelRoute{net::Prefix::literal(u"10.0.0.0/8"), "drop"};
        qsizetype best = -1;
        for (qsizetype index = 0; index < all.size(); ++index) {
            const net::Prefix prefix = all[index].first;
            if (prefix.contains(address) && (best < 0 || prefix.length() > all[best].first.length()))
                best = index;
        }
        const bool yields = hasPolicies && best < user.size() && all[best].first.length() >= 16;
        return address.toString() == "10.1.1.5" && !yields ? QString("endpoint") : all[best].second;
    }

private slots:
    void decides_data()
    {
        QTest::addColumn<QString>("routes");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("destination");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char *name, const QString &routes, const QString &option,
                            const QString &destination, const QString &answer) {
            QTest::newRow(name) << routes << option << destination << answer;
        };
        const QString firewall = "0.0.0.0/0>10.2.0.4";
        row("the whole vnet is local", "", "", "10.1.200.0/24", "vnet");
        row("a connected peer", "", "", "10.2.0.0/16", "peering");
        row("a one-way peering", "", "one-way", "10.2.0.0/16", "drop");
        row("peering is not transitive", "", "", "10.2.0.0/15", "peering drop");
        row("the internet", "", "", "8.8.8.0/24", "internet");
        row("shared space is dropped", "", "", "100.64.0.0/10", "drop");
        row("a default route ends the drops", "0.0.0.0/0>Internet", "", "192.168.0.0/16", "internet");
        row("a gateway may announce anything", "", "gateway", "192.168.0.0/16", "drop?gateway");
        row("but not with propagation off", "", "gateway off", "192.168.0.0/16", "drop");
        row("nor for a peer", "", "gateway", "10.2.0.0/16", "peering");
        row("nor against a full-length route", "8.8.8.8/32>None", "gateway", "8.8.8.8/32", "drop");
        row("a service endpoint", firewall, "storage", "20.0.0.0/8", "appliance?service");
        row("a default route spares the vnet", firewall, "", "10.1.0.0/16", "endpoint vnet");
        row("a user route wins a tie", "10.1.0.0/16>None", "", "10.1.0.0/24", "drop");
        row("an endpoint ignores user routes", "10.1.1.5/32>None", "", "10.1.1.5/32", "endpoint");
        row("unless it has policies", "10.1.0.0/16>None", "policies", "10.1.1.5/32", "drop");
        row("and the route is long enough", "10.0.0.0/15>None", "policies", "10.1.1.5/32", "endpoint");
        row("an address that Azure picks", "", "dynamic", "10.1.0.0/23", "vnet?endpoint vnet");
        row("tags in order", "AzureCloud>None Storage>VnetLocal Storage.WestEurope>10.2.0.4", "",
            "20.0.0.0/8", "internet?appliance?vnet?drop");
        row("tags are public", "Storage>None", "", "10.2.0.0/16", "peering");
        row("a table that is not drawn", "", "existing", "10.1.0.0/24", "vnet?unknown");
        row("an appliance out of reach", firewall, "one-way", "8.8.8.0/24", "drop");
        row("the platform", "168.63.129.0/24>None", "existing", "168.63.129.16/32", "platform");
        row("metadata", "0.0.0.0/0>None", "", "169.254.169.254/32", "platform");
    }

    void decides()
    {
        QFETCH(QString, routes);
        QFETCH(QString, option);
        QFETCH(QString, destination);
        QFETCH(QString, answer);
        const Network network = hubAndSpokes(routes, option);
        Router router;
        QCOMPARE(answerOf(router.of(sourceIn(network)).split(setOf(destination))), answer);
    }

    void goesOnFromTheApplianceAndRepliesApart()
    {
        const Network network = hubAndSpokes("10.3.0.0/16>10.2.0.4");
        Router router;
        const QList<Path> paths = router.follow(sourceIn(network), setOf("10.3.0.0/24"));
        QCOMPARE(paths.size(), 1);
        QCOMPARE(paths[0].steps.size(), 2);
        QCOMPARE(paths[0].steps[0].route->nextHop.appliance->name.text, "fw");
        QCOMPARE(nameOf(*paths[0].steps[1].route), "peering");
        QVERIFY(!paths[0].loops);
        QCOMPARE(answerOf(router.of(*network.all<Subnet>().at(1)).split(setOf("10.3.0.0/24"))), "drop");
    }

    void stopsAtARepeat()
    {
        const Network network = hubAndSpokes("0.0.0.0/0>10.2.0.4", "loop");
        Router router;
        const QList<Path> paths = router.follow(sourceIn(network), setOf("8.8.8.0/24"));
        QCOMPARE(paths.size(), 1);
        QVERIFY(paths[0].loops);
    }

    void agreesWithAModelOfOneAddress()
    {
        QRandomGenerator random(7);
        const QList<std::pair<QString, QString>> hops{
            {"None", "drop"}, {"Internet", "internet"}, {"VnetLocal", "vnet"}, {"10.2.0.4", "appliance"}};
        const QList<int> lengths{0, 7, 8, 14, 15, 16, 23, 24, 30, 32};
        const auto anyAddress = [&] {
            QStringList bytes{QString::number(random.bounded(8) == 0 ? 11 : 10)};
            for (const int bound : {4, 2})
                bytes << QString::number(random.bounded(bound));
            return *net::Address::parse(bytes.join('.') + '.' + QString::number(random.bounded(4, 7)));
        };
        for (int round = 0; round < 200; ++round) {
            QList<ModelRoute> user;
            QStringList texts;
            for (int count = random.bounded(7); count > 0; --count) {
                const net::Prefix prefix(anyAddress(), lengths[random.bounded(int(lengths.size()))]);
                const auto &[hop, answer] = hops[random.bounded(int(hops.size()))];
                user << ModelRoute{prefix, answer};
                texts << prefix.toString() + '>' + hop;
            }
            const bool hasPolicies = round % 2 == 0;
            const Network network =
                hubAndSpokes(texts.join(' '), hasPolicies ? QString("policies") : QString());
            Router router;
            const QList<Part> parts = router.of(sourceIn(network)).split(net::PrefixSet::everything());
            for (int sample = 0; sample < 40; ++sample) {
                const net::Address address = anyAddress();
                QList<Part> holding = parts;
                holding.removeIf([&](const Part &part) { return !part.destinations.contains(address); });
                QVERIFY2(answerOf(holding) == modelAnswer(user, hasPolicies, address),
                         qPrintable(texts.join(' ') + " for " + address.toString()));
            }
        }
    }
};

NETLOOM_TEST(RouteEvaluatorTest)

} // namespace netloom::routing

#include "route_evaluator_test.moc"
