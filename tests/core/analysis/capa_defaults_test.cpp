#include "core/analysis/aws_placement.h"
#include "core/analysis/implied.h"
#include "core/analysis/typed_design.h"
#include "core/kinds/kinds.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom {

class CapaDefaultsTest : public QObject
{
    Q_OBJECT

    static QByteArray fileWith(const QByteArray &cluster, const QByteArray &vpcs = {})
    {
        return "netloom: 1\nawsEnvironments:\n  - name: env\n    location: eu-west-1\n"
               + (vpcs.isEmpty() ? vpcs : "    vpcs: [" + vpcs + "]\n") + "    clusters:\n      - {name: c, "
               + cluster + "}\n";
    }

    static Network networkWith(const QByteArray &cluster, const QByteArray &vpcs = {})
    {
        return resolve(sourceOf(fileWith(cluster, vpcs))->design());
    }

    static QStringList subnetsOf(const Network &network)
    {
        QStringList lines;
        for (const AwsSubnet *subnet : network.all<AwsSubnet>())
            lines << subnet->name.text + ' ' + subnet->ranges.value(0).text;
        lines.sort();
        return lines;
    }

    /// "ports sources" for each rule of the role's group.
    static QStringList ingressOf(const Network &network, aws::GroupRole role)
    {
        QStringList lines;
        for (const AwsSecurityRule *rule : network.all<AwsCluster>().constFirst()->groupFor(role)->rules) {
            QStringList words{rule->hasPorts() ? rule->fromPort.text + '-' + rule->toPort.text
                                               : rule->protocol.text};
            for (const Text &source : rule->roles)
                words << source.text;
            for (const Range &source : rule->addresses)
                words << source.text;
            if (rule->isFromNatGateways)
                words << "nat";
            lines << words.join(' ');
        }
        return lines;
    }

    static QStringList typedIn(const Design &design)
    {
        QStringList kindKeys;
        const Design completed = withImplied(design);
        for (const Resource *resource : completed.resources()) {
            if (!resource->impliedBy)
                kindKeys << resource->kind->key;
        }
        return kindKeys;
    }

private slots:
    void cutsTheDefaultSubnets()
    {
        QCOMPARE(subnetsOf(networkWith("")),
                 (QStringList{
                     "c-subnet-private-eu-west-1a 10.0.64.0/18", "c-subnet-private-eu-west-1b 10.0.128.0/18",
                     "c-subnet-private-eu-west-1c 10.0.192.0/18", "c-subnet-public-eu-west-1a 10.0.0.0/20",
                     "c-subnet-public-eu-west-1b 10.0.16.0/20", "c-subnet-public-eu-west-1c 10.0.32.0/20"}));
        QCOMPARE(subnetsOf(networkWith("vpc: v, zoneLimit: 1, subnetSchema: PreferPublic",
                                       "{name: v, addresses: [10.5.0.0/20]}")),
                 (QStringList{"c-subnet-private-eu-west-1a 10.5.0.0/21",
                              "c-subnet-public-eu-west-1a 10.5.8.0/21"}));
    }

    void tellsTheFamilyOfATypedRange_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("isIPv6");
        QTest::newRow("IPv4") << "10.0.0.0/16" << false;
        QTest::newRow("IPv6") << "fd00::/56" << true;
        QTest::newRow("by its value") << "${BLOCK}" << true;
        QTest::newRow("by its value, not its name") << "${V6}" << false;
        QTest::newRow("by its default") << "${OTHER:=10.0.0.0/16}" << false;
        QTest::newRow("by its name") << "${VPC_IPV6_CIDR}" << true;
        QTest::newRow("by the rest") << "${PREFIX}::/56" << true;
        QTest::newRow("unknown") << "${OTHER}" << false;
    }

    void tellsTheFamilyOfATypedRange()
    {
        QFETCH(QString, typed);
        QTEST(isIPv6Range(typed, {{"BLOCK", "fd00::/56"}, {"V6", "10.0.0.0/16"}}), "isIPv6");
    }

    void cutsThePrimaryBlockAfterAnIPv6Variable()
    {
        const Network network = networkWith("vpc: v", "{name: v, addresses: ['${IPV6_CIDR}', 10.0.0.0/16]}");
        QCOMPARE(subnetsOf(network), subnetsOf(networkWith("")));
        QVERIFY(network.all<Vpc>().constFirst()->hasIPv6);
        QVERIFY(network.all<AwsSubnet>().constFirst()->hasIPv6);
    }

    void routesEachSubnetOutInItsOwnZone()
    {
        const Network network = networkWith("vpc: v", "{name: v, ipv6: true}");
        QCOMPARE(network.all<AwsNatGateway>().size(), 3);
        QCOMPARE(network.all<AwsRouteTable>().size(), 6);
        for (const AwsSubnet *subnet : network.all<AwsSubnet>()) {
            const QList<const AwsRoute *> routes = subnet->routeTable->routes;
            const bool isPublic = subnet->isPublic.value == true;
            QCOMPARE(routes.size(), 2);
            QCOMPARE(bool(routes.first()->internetGateway), isPublic);
            QVERIFY(isPublic || routes.first()->natGateway->subnet->zone.is(subnet->zone.text));
            QCOMPARE(routes.last()->internetGateway->isEgressOnly, !isPublic);
        }
    }

    void addsOnlyGroupsToAnExistingVpc()
    {
        const Network network =
            networkWith("vpc: v, lbOverride: sg-1", "{name: v, id: vpc-1, existing: true}");
        QStringList names;
        for (const Element *child : network.all<Vpc>().constFirst()->children)
            names << child->name.text;
        QCOMPARE(names, (QStringList{"c-controlplane", "c-node", "c-apiserver-lb"}));
    }

    void buildsInTheIngressOfEachRole()
    {
        using enum aws::GroupRole;
        const Network network = networkWith("loadBalancerType: nlb, bastions: [{name: b}]");
        QCOMPARE(ingressOf(network, ControlPlane),
                 (QStringList{"6443-6443 apiserver-lb controlplane node", "2379-2380 controlplane",
                              "179-179 controlplane node", "4 controlplane node", "22-22 bastion"}));
        QCOMPARE(ingressOf(network, Node),
                 (QStringList{"10250-10250 controlplane node", "30000-32767 0.0.0.0/0",
                              "179-179 controlplane node", "4 controlplane node", "22-22 bastion"}));
        QCOMPARE(ingressOf(network, ApiServerLb), (QStringList{"6443-6443 nat", "6443-6443 0.0.0.0/0"}));
        QCOMPARE(ingressOf(network, Lb), {"6443-6443 10.0.0.0/16"});
        QCOMPARE(ingressOf(network, Bastion), {"22-22 0.0.0.0/0 ::/0"});

        const Network closed = networkWith(
            "vpc: v, apiServer: internal, calicoRules: false",
            "{name: v, addresses: [10.5.0.0/16, '2001:db8::/56'], securityGroups: [{name: g, cluster: c, "
            "role: apiserver-lb, rules: [{name: r, protocol: tcp, fromPort: 6443, addresses: [10.9.0.0/16]}]}]}");
        QCOMPARE(ingressOf(closed, ApiServerLb),
                 (QStringList{"6443-6443 10.9.0.0/16", "6443-6443 10.5.0.0/16"}));
        QCOMPARE(ingressOf(closed, Node),
                 (QStringList{"10250-10250 controlplane node", "30000-32767 0.0.0.0/0 ::/0"}));
    }

    void writesOutWhatAnEditNeeds_data()
    {
        QTest::addColumn<Design>("edited");
        QTest::addColumn<QStringList>("written");
        const Design design = sourceOf(fileWith(""))->design();
        const QStringList subnets = QStringList{"vpc"} + QStringList(6, "awsSubnet");
        const auto withChild = [&](const Kind &kind, const QString &parent, const FieldValues &values) {
            Design grown = design;
            grown.add(kind, idOf(design, parent), values);
            return grown;
        };
        QTest::newRow("nothing") << design << QStringList();
        QTest::newRow("new name") << withField(design, "cluster/c", "name=d") << QStringList();
        QTest::newRow("new block") << withField(design, "vpc/c-vpc", "addresses=10.7.0.0/16")
                                   << QStringList{"vpc"};
        QTest::newRow("touched subnet")
            << withField(design, "subnet/c-subnet-public-eu-west-1b", "name=edge") << subnets;
        QTest::newRow("added subnet") << withChild(
            kinds::awsSubnet(), "vpc/c-vpc",
            {{keys::name, "s"}, {keys::zone, "a"}, {keys::addresses, Value::textList({"10.0.48.0/24"})}})
                                      << subnets + QStringList{"awsSubnet"};
        QTest::newRow("added route") << withChild(
            kinds::awsRoute(), "routeTable/c-rt-private-eu-west-1b",
            {{keys::name, "r"}, {keys::to, "10.1.0.0/16"}, {keys::target, "tgw-1"}})
                                     << subnets + QStringList{"awsRouteTable", "awsRoute"};
        QTest::newRow("added rule") << withChild(kinds::awsSecurityRule(), "securityGroup/c-node",
                                                 {{keys::name, "r"}, {keys::protocol, "4"}})
                                    << QStringList{"vpc", "awsSecurityGroup", "awsSecurityRule"};
        QTest::newRow("added CNI rule")
            << withChild(kinds::cniRule(), "cluster/c", {{keys::name, "r"}, {keys::protocol, "50"}})
            << QStringList(3, "cniRule");
        QTest::newRow("control plane")
            << withField(design, "machineGroup/control-plane", "count=3") << QStringList{"awsMachineGroup"};
    }

    void writesOutWhatAnEditNeeds()
    {
        QFETCH(Design, edited);
        QFETCH(QStringList, written);
        QStringList typed = typedIn(edited);
        written << "awsEnvironment" << "awsCluster";
        typed.sort();
        written.sort();
        QCOMPARE(typed, written);

        const Design completed = withImplied(edited);
        QVERIFY(withImplied(completed) == completed);
        const QByteArray saved = rendered(*sourceOf(fileWith("")), edited);
        QCOMPARE(meaningOf(sourceOf(saved)->design()), meaningOf(completed));
        QCOMPARE(resolve(edited).all<AwsNatGateway>().size(), 3);
    }

    void defaultsFollowTheClustersName()
    {
        const Network network = resolve(withField(sourceOf(fileWith(""))->design(), "cluster/c", "name=d"));
        VERIFY_OK(network.select("securityGroup/d-node"));
        VERIFY_OK(network.select("subnet/d-subnet-public-eu-west-1a"));
    }

    void findsWhatAnIdNames()
    {
        const Network network = networkWith(
            "machineGroups: [{name: a, subnet: subnet-1}, {name: b, subnet: subnet-2}, {name: d, subnet: subnet-2}]",
            "{name: v, existing: true, subnets: [{name: s, id: subnet-1, existing: true}]}");
        const QList<const AwsMachineGroup *> groups = network.all<AwsMachineGroup>();
        QCOMPARE(groups[0]->subnet->name.text, "s");
        QVERIFY(groups[1]->subnet->isOpaque());
        QCOMPARE(groups[1]->subnet.target, groups[2]->subnet.target);
        QCOMPARE(referenceTo(*groups[1]->subnet).text(), "subnet-2");
    }

    void placesMachines_data()
    {
        using enum aws::Placement::Where;
        QTest::addColumn<QByteArray>("group");
        QTest::addColumn<aws::Placement::Where>("where");
        QTest::addColumn<QString>("subnets");
        const auto row = [](const QByteArray &group, aws::Placement::Where where, const QString &subnets) {
            QTest::newRow(group.constData()) << group << where << subnets;
        };
        row("count: 1", ClusterVpc, "a b");
        row("zone: b", ClusterVpc, "b");
        row("nodePublicIp: true", ClusterVpc, "edge");
        row("subnet: subnet-a", ClusterVpc, "a");
        row("subnet: subnet-far", OtherVpc, "far");
        row("subnet: subnet-9", Unknown, "subnet-9");
        row("subnet: '${SUBNET}'", Unknown, "${SUBNET}");
        row("subnetFilters: {tag:Tier: app}", ClusterVpc, "a");
        row("subnetFilters: {tag:Tier: 'a*', vpc-id: 'vpc-3, vpc-2'}", OtherVpc, "far");
        row("subnetFilters: {vpc-id: vpc-2, tag:Unknown: x}", OtherVpc, "");
        row("subnetFilters: {vpc-id: vpc-9}", OtherVpc, "");
        row("subnetFilters: {vpc-id: '${VPC}'}", Unknown, "");
        row("subnetFilters: {tag:Unknown: x}", Unknown, "");
    }

    void placesMachines()
    {
        QFETCH(QByteArray, group);
        const Network network = networkWith("vpc: v, machineGroups: [{name: w, " + group + "}]", R"(
            {name: v, id: vpc-1, existing: true, subnets: [{name: edge, existing: true, zone: a, public: true},
                {name: a, id: subnet-a, existing: true, zone: a, public: false, tags: {Tier: app}},
                {name: b, existing: true, zone: b, public: false}]},
            {name: o, id: vpc-2, existing: true, subnets: [{name: far, id: subnet-far, existing: true, tags: {Tier: app}}]})");
        const aws::Placement placement = aws::placementOf(*network.all<AwsMachineGroup>().constFirst());
        QStringList names;
        for (const AwsSubnet *subnet : placement.subnets)
            names << subnet->name.text;
        QTEST(placement.where, "where");
        QTEST(names.join(' '), "subnets");
    }
};

NETLOOM_TEST(CapaDefaultsTest)

} // namespace netloom

#include "capa_defaults_test.moc"
