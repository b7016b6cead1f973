#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/network.h"
#include "tests/core/rules/aws_samples.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace netloom::rules {

class CapaTest : public QObject
{
    Q_OBJECT

    static QString objectWith(const QString &kind, const QString &spec)
    {
        return QString(
                   "---\napiVersion: infrastructure.cluster.x-k8s.io/v1beta2\nkind: %1\nmetadata: {name: cc}\nspec: {%2}\n")
            .arg(kind, spec);
    }

private slots:
    void raisesNoFalseAlarm_data()
    {
        QTest::addColumn<QString>("sample");
        const QString nlb = "controlPlaneLoadBalancer: {loadBalancerType: nlb}, ";
        const QString existing =
            nlb
            + "network: {vpc: {id: vpc-1, cidrBlock: 10.0.0.0/16}, subnets: [{id: subnet-1}, {id: b, cidrBlock: 100.64.0.0/20}]}";
        QTest::newRow("drawn") << awsClusterWith("bastions: [{name: b}], machineGroups: [{name: w}]");
        QTest::newRow("all variables") << capaManifestsWith(
            nlb
                + "network: {vpc: {cidrBlock: '${VPC}'}, subnets: [{id: a, cidrBlock: '${A}', availabilityZone: '${ONE}'}, "
                  "{id: b, cidrBlock: '${B}', availabilityZone: '${TWO}', isPublic: true}]}",
            "subnet: {id: '${SUBNET}'}, additionalSecurityGroups: [{id: '${SG}'}]");
        QTest::newRow("existing VPC")
            << capaManifestsWith(existing, "subnet: {id: subnet-1}, securityGroupOverrides: {node: sg-1}");
        QTest::newRow("IPAM") << capaManifestsWith(
            nlb + "network: {vpc: {ipamPool: {id: p, netmaskLength: 18}, ipv6: {}}}");
        QTest::newRow("filters at home")
            << capaManifestsWith(existing, "subnet: {filters: [{name: 'tag:Tier', values: [app]}]}");
        QTest::newRow("written back") << capaManifestsWith(
            nlb
            + "network: {vpc: {id: vpc-1, cidrBlock: 10.0.0.0/16, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/cc: owned}}, subnets: ["
              "{id: subnet-0123abcd, cidrBlock: 10.0.0.0/24, isPublic: true, availabilityZone: eu-west-1a, natGatewayId: nat-1}, "
              "{id: b, resourceID: subnet-0123abce, cidrBlock: 10.0.1.0/24, availabilityZone: eu-west-1a, routeTableId: rtb-1}]}");
        QTest::newRow("managed externally") << capaManifestsWith(
            "network: {vpc: {id: vpc-1}}", "subnet: {filters: [{name: vpc-id, values: [vpc-2]}]}",
            "annotations: {cluster.x-k8s.io/managed-by: terraform}");
        const QString zone = "{id: a, cidrBlock: 10.0.0.0/24, availabilityZone: eu-west-1a, isPublic: true}, "
                             "{id: b, cidrBlock: 10.0.1.0/24, availabilityZone: eu-west-1a}, ";
        QTest::newRow("IPv6-only subnets")
            << capaManifestsWith(nlb + "network: {vpc: {ipv6: {}}, subnets: [" + zone
                                 + "{id: c, isIpv6: true, availabilityZone: eu-west-1a}, "
                                   "{id: d, ipv6CidrBlock: '${D}', availabilityZone: eu-west-1a}]}");
        QTest::newRow("local zone without a type") << capaManifestsWith(
            nlb + "network: {subnets: [" + zone
                + "{id: c, cidrBlock: 10.0.2.0/24, availabilityZone: eu-west-1-dub-1a}]}",
            "subnet: {filters: [{name: 'tag:Name', values: [c]}]}");
        QTest::newRow("subnet in the pods' block")
            << eksManifestWith("secondaryCidrBlock: 100.64.0.0/16, network: {subnets: [" + zone
                               + "{id: c, cidrBlock: 100.64.0.0/18, availabilityZone: eu-west-1a}]}");
        QTest::newRow("rules of an external cluster") << capaManifestsWith(
            "network: {additionalNodeIngressRules: [{description: r, protocol: tcp, fromPort: 1, toPort: 1}]}",
            {}, "annotations: {cluster.x-k8s.io/managed-by: terraform}");
        QTest::newRow("owned, and its block not given") << capaManifestsWith(
            nlb
            + "network: {vpc: {id: vpc-1, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/cc: owned}}, subnets: ["
            + QString(zone).replace("10.0.", "10.5.") + "]}");
        QTest::newRow("patch") << objectWith(
            "AWSCluster",
            "network: {subnets: [{id: a, cidrBlock: 10.9.0.0/24}], securityGroupOverrides: {node: sg-1}}");
        QTest::newRow("class") << objectWith("AWSClusterTemplate", "template: {spec: {}}");
        QTest::newRow("machine alone") << objectWith(
            "AWSMachine",
            "instanceType: t3.large, subnet: {id: subnet-1}, securityGroupOverrides: {node: sg-1, lb: sg-1}");
    }

    void raisesNoFalseAlarm()
    {
        QFETCH(QString, sample);
        QCOMPARE(listed(findingsOf(readSample(sample)->design()), Severity::Warning), QString());
    }

    void onlyWarnsOfMachinesThatAreNotShown()
    {
        const QString sample = objectWith(
            "AWSCluster",
            "region: eu-west-1, network: {subnets: [{id: a, cidrBlock: 10.0.0.0/24, isPublic: true}]}");
        const QList<Finding> findings = findingsOf(readSample(sample)->design(), "aws-machine-subnet");
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.first().severity, Severity::Warning);
    }

    void addsNothingToAnExternalCluster()
    {
        const auto source = readSample(capaManifestsWith({}, "securityGroupOverrides: {node: sg-1}",
                                                         "annotations: {cluster.x-k8s.io/managed-by: x}"));
        const Network network = resolve(source->design());
        QVERIFY(network.all<Vpc>().constFirst()->children.isEmpty());
        for (const AwsMachineGroup *group : network.all<AwsMachineGroup>())
            QVERIFY(group->securityGroups().isEmpty());
    }

    void renumberingTakesRoutesAlong()
    {
        const QString routes = "routeTables: [{name: t, routes: [{name: %1, to: 10.0.0.0/16, peering: p}]}]";
        const Design design =
            readSample(
                awsDesignWith(
                    "vpcs: [{name: v, addresses: [10.0.0.0/16], peerings: [{name: p, remote: w}], "
                    + routes.arg("to-w")
                    + "}, {name: w, addresses: [10.0.0.0/16], "
                      "subnets: [{name: s, addresses: [10.0.4.0/24]}], securityGroups: [{name: g, rules: "
                      "[{name: r, protocol: '-1', addresses: [10.0.4.0/24]}]}], "
                    + routes.arg("to-v") + "}]"))
                ->design();
        const Design moved =
            findingsOf(design, "peering-overlap").constFirst().fixes.constFirst().edit(design);
        const Network network = resolve(moved);
        const auto valueOf = [&](const QString &resource, const QString &key) {
            return (*network.select(resource))->texts(key).value(0).text;
        };
        QCOMPARE(valueOf("awsSubnet/s", "addresses"), "10.1.4.0/24");
        QCOMPARE(valueOf("awsSecurityRule/r", "addresses"), "10.1.4.0/24");
        QCOMPARE(valueOf("awsRoute/to-w", "to"), "10.1.0.0/16");
        QCOMPARE(valueOf("awsRoute/to-v", "to"), "10.0.0.0/16");
    }

    void pointsAtTheLine_data()
    {
        QTest::addColumn<QString>("network");
        QTest::addColumn<QString>("rule");
        QTest::newRow("overlap")
            << "subnets:\n    - {id: a, cidrBlock: 10.0.0.0/20, isPublic: true}\n    - id: b\n      cidrBlock: 10.0.1.0/24 # here"
            << "subnet-overlap";
        QTest::newRow("zone")
            << "subnets:\n    - {id: a, cidrBlock: 10.0.0.0/24, isPublic: true, availabilityZone: eu-west-1a}\n    - id: b\n"
               "      cidrBlock: 10.0.1.0/24\n      availabilityZone: eu-west-1b # here"
            << "capa-zone-without-public-subnet";
        QTest::newRow("second block")
            << "vpc:\n      cidrBlock: 10.0.0.0/16\n      secondaryCidrBlocks:\n      - ipv4CidrBlock: 10.1.0.0/16\n      - ipv4CidrBlock: 10.2.0.0/15 # here"
            << "aws-vpc-block";
        QTest::newRow("override") << "securityGroupOverrides:\n      node: sg-1 # here"
                                  << "capa-override-managed-vpc";
        QTest::newRow("role") << "securityGroupOverrides:\n      nodes: sg-1 # here" << "capa-override-key";
        QTest::newRow("rule")
            << "additionalNodeIngressRules:\n    - description: a\n      protocol: tcp\n      fromPort: 1\n      toPort: 1\n      cidrBlocks:\n      - 10.0.0.0/8\n      - any # here"
            << "cidr-syntax";
        QTest::newRow("missing key")
            << "vpc: {}\n  secondaryControlPlaneLoadBalancer: # here\n    name: b\n    loadBalancerType: nlb"
            << "capa-load-balancer";
        QTest::newRow("no subnets") << "vpc: # here\n      id: vpc-1" << "capa-existing-vpc";
    }

    void pointsAtTheLine()
    {
        QFETCH(QString, network);
        QFETCH(QString, rule);
        const QString text =
            "---\napiVersion: infrastructure.cluster.x-k8s.io/v1beta2\nkind: AWSCluster\nmetadata:\n  name: cc\n"
            "spec:\n  region: eu-west-1\n  network:\n    "
            + network + '\n';
        const auto source = readSample(text);
        const QList<Finding> findings = findingsOf(source->design(), rule);
        QCOMPARE(findings.size(), 1);
        const Finding &finding = findings.first();
        QCOMPARE(source->map().placeOf(finding.resource, finding.field, finding.item).line,
                 text.section("# here", 0, 0).count('\n') + 1);
    }

    void neverSpeaksOfAzure()
    {
        const Design design = readSample(R"(netloom: 1
awsEnvironments:
  - name: not a name!
    vpcs:
      - {name: v, addresses: [10.0.0.1/8], subnets: [{name: GatewaySubnet}, {name: GatewaySubnet, addresses: ['fd00::/64']}]}
    clusters:
      - {name: c, vpc: /subscriptions/1, podRanges: [x], machineGroups: [{name: w, subnet: GATEWAYSUBNET, lbOverride: v}]}
      - {name: d, nodePortRanges: [y], zoneLimit: many}
)")
                                  ->design();
        const QString said = listed(findingsOf(design));
        QVERIFY(said.count('\n') > 6);
        QVERIFY2(!said.contains(QRegularExpression("Azure|ASO|ARM|AKS|CAPZ|vnet ")), qPrintable(said));
    }
};

NETLOOM_TEST(CapaTest)

} // namespace netloom::rules

#include "capa_test.moc"
