#include "core/kinds/keys.h"
#include "core/rules/aws/remote_workers.h"
#include "tests/core/rules/aws_samples.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

namespace netloom::rules {

class RemoteWorkersTest : public QObject
{
    Q_OBJECT

    static Design designWith(const QString &group, const QString &cluster = {}, const QString &home = {},
                             const QString &away = awayVpcWith())
    {
        return readSample(awsClusterWith(cluster + "machineGroups: [{name: w, " + group + "}]", home, away))
            ->design();
    }

    static const AwsMachineGroup &workersIn(const Network &network)
    {
        return *(*network.select("machineGroup/w"))->as<AwsMachineGroup>();
    }

    static Design settled(const Design &design, const remote::Setup &setup = {})
    {
        return remote::settle(workersIn(resolve(design)).id, setup)(design);
    }

    /// "group/rule source" for each typed rule.
    static QStringList rulesOf(const Design &design)
    {
        const Network network = resolve(design);
        QStringList lines;
        for (const AwsSecurityRule *rule : network.all<AwsSecurityRule>()) {
            if (!rule->isImplied())
                lines << rule->label.section('/', 1) + ' ' + rule->addresses.value(0).text;
        }
        lines.sort();
        return lines;
    }

    static QStringList peeredRoutesOf(const Design &design)
    {
        const Network network = resolve(design);
        QStringList lines;
        for (const AwsRoute *route : network.all<AwsRoute>()) {
            if (route->peering)
                lines << route->table->name.text + ' ' + route->destination.text;
        }
        lines.sort();
        return lines;
    }

private slots:
    void setsUpBothSides()
    {
        const Design design = settled(designWith("subnet: far"));
        const Network network = resolve(design);
        QCOMPARE(workersIn(network).groupFor(aws::GroupRole::Node)->label, "awsSecurityGroup/away/away-node");
        QCOMPARE(workersIn(network).groupFor(aws::GroupRole::Lb)->label, "awsSecurityGroup/away/away-lb");
        QCOMPARE(rulesOf(design),
                 (QStringList{
                     "away-node/calico-bgp 10.0.0.0/16", "away-node/calico-ip-in-ip 10.0.0.0/16",
                     "away-node/kubelet 10.0.0.0/16", "away-node/node-ports 10.0.0.0/16",
                     "shop-controlplane/away-api 10.1.0.0/16", "shop-node/away-calico-bgp 10.1.0.0/16",
                     "shop-node/away-calico-ip-in-ip 10.1.0.0/16", "shop-node/away-kubelet 10.1.0.0/16"}));
        QCOMPARE(peeredRoutesOf(design),
                 (QStringList{"away-main 10.0.0.0/16", "shop-rt-private-eu-west-1a 10.1.0.0/16",
                              "shop-rt-private-eu-west-1b 10.1.0.0/16",
                              "shop-rt-private-eu-west-1c 10.1.0.0/16"}));
        QList<Finding> left = findingsOf(design);
        left.removeIf([](const Finding &finding) { return finding.rule == "aws-no-egress"; });
        QCOMPARE(listed(left), QString());
    }

    void addsNothingTheSecondTime_data()
    {
        QTest::addColumn<Design>("design");
        QTest::newRow("drawn") << designWith("subnet: far");
        QTest::newRow("not drawn") << designWith("subnet: subnet-1");
        QTest::newRow("existing") << designWith(
            "subnet: far", {}, {}, "{name: away, existing: true, subnets: [{name: far, existing: true}]}");
        QTest::newRow("variables") << designWith(
            "subnet: far", "cniRules: [{name: c, protocol: udp, fromPort: '${PORT}'}],", {},
            "{name: away, addresses: ['${AWAY}'], subnets: [{name: far, addresses: ['${FAR}']}]}");
        QTest::newRow("EKS") << designWith("subnet: far", "controlPlane: EKS,");
        QTest::newRow("bastion") << designWith("subnet: far", "apiServer: internal, bastions: [{name: b}],");
    }

    void addsNothingTheSecondTime()
    {
        QFETCH(Design, design);
        const Design once = settled(design);
        QVERIFY(once != design);
        QVERIFY(settled(once) == once);
    }

    void sharesTheGroupsOfOtherMachinesThere()
    {
        const Design design =
            settled(designWith("subnet: far}, {name: first, subnet: far, nodeOverride: g, lbOverride: g", {},
                               {}, awayVpcWith("securityGroups: [{name: g}]")));
        const Network network = resolve(design);
        QCOMPARE(workersIn(network).securityGroups().size(), 1);
        QVERIFY(rulesOf(design).contains("g/cluster-kubelet 10.0.0.0/16"));
        QVERIFY(rulesOf(design).contains("g/nodes-kubelet 10.1.0.0/16"));
    }

    void takesTheChosenGroupsAndVariablesForTheRest()
    {
        const Design design =
            settled(designWith("subnet: subnet-1"), {.groups = {{aws::GroupRole::Node, "sg-1"}}});
        const Network network = resolve(design);
        QCOMPARE(workersIn(network).resource->value(keys::nodeOverride).text(), "sg-1");
        QCOMPARE(workersIn(network).resource->value(keys::lbOverride).text(), "${W_LB_SECURITY_GROUP_ID}");
        QVERIFY(rulesOf(design).contains("shop-controlplane/w-api ${W_VPC_CIDR}"));
    }

    void leavesWhatIsAllowedAlready()
    {
        const Design design = settled(designWith(
            "subnet: far", {},
            "securityGroups: [{name: n, cluster: shop, role: node, rules: [{name: all, protocol: '-1', addresses: [10.1.0.0/20]}]}]"));
        QCOMPARE(rulesOf(design).filter(" 10.1."), {"n/all 10.1.0.0/20"});
    }

    void opensALoadBalancerThatHasRulesOfItsOwn()
    {
        const QString own = "securityGroups: [{name: api, cluster: shop, role: apiserver-lb, rules: "
                            "[{name: office, protocol: tcp, fromPort: 6443, addresses: [192.0.2.0/24]}]}]";
        QVERIFY(rulesOf(settled(designWith("subnet: far", "apiServer: internal,", own)))
                    .contains("api/away-api 10.1.0.0/16"));
        QVERIFY(
            rulesOf(settled(designWith("subnet: far", {}, own))).contains("api/away-api ${AWAY_NAT_CIDR}"));
    }

    void trustsATransitGateway()
    {
        const Design design = settled(designWith(
            "subnet: far", {}, {},
            awayVpcWith(
                "routeTables: [{name: t, main: true, routes: [{name: r, to: 10.0.0.0/8, target: tgw-1}]}]")));
        QCOMPARE(peeredRoutesOf(design).filter("10.0.0.0"), QStringList());
    }

    void peersNoVpcsThatOverlap()
    {
        const Network network =
            resolve(designWith("subnet: far", {}, {}, QString(awayVpcWith()).replace("10.1.", "10.0.")));
        QVERIFY(!remote::connectVpcs(workersIn(network)).isPossible());
    }

    void dropsTheOverridesAtHome()
    {
        const Design design =
            settled(designWith("nodeOverride: g, lbOverride: '${LB}', additionalSecurityGroups: [g, sg-1]",
                               {}, {}, awayVpcWith("securityGroups: [{name: g}]")));
        const Network network = resolve(design);
        QVERIFY(workersIn(network).overrides.isEmpty());
        QCOMPARE(workersIn(network).resource->value(keys::additionalSecurityGroups),
                 Value::textList({"sg-1"}));
    }
};

NETLOOM_TEST(RemoteWorkersTest)

} // namespace netloom::rules

#include "remote_workers_test.moc"
