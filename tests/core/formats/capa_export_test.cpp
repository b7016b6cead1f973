#include "core/analysis/aws_placement.h"
#include "core/formats/capa/capa_references.h"
#include "core/operations/exporting.h"
#include "core/operations/starters.h"
#include "core/yaml/reader.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class CapaExportTest : public QObject
{
    Q_OBJECT

    static Design starter(const QString &name) { return sourceOf(*operations::starterText(name))->design(); }

    static Result<Export> exported(const Design &design, operations::ExportRequest request = {})
    {
        if (request.target.isEmpty())
            request.target = "capa";
        request.force = true;
        return operations::exportDesign({.network = resolve(design)}, request);
    }

    /// For each group, its subnets and its overrides, by the ids or names that a template knows them by.
    static QStringList placementsIn(const Design &design)
    {
        const Network network = resolve(design);
        const auto nameOf = [&](const Element &element) {
            const QString id = capa::idOf(network.design(), referenceTo(element));
            return id.isEmpty() ? element.name.text : id;
        };
        QStringList lines;
        for (const AwsMachineGroup *group : network.all<AwsMachineGroup>()) {
            QStringList words{group->name.text, group->count.text};
            for (const AwsSubnet *subnet : aws::placementOf(*group).subnets)
                words << nameOf(*subnet);
            for (const auto &[role, target] : group->overrides.asKeyValueRange())
                words << aws::nameOf(role) + '=' + nameOf(*target);
            lines << words.join(' ');
        }
        return lines;
    }

private slots:
    void startersReadBackWithTheirPlacement_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("last");
        QTest::newRow("zones") << "aws-three-zones" << "work-c 1 private-c";
        QTest::newRow("peered")
            << "aws-peered-workers"
            << "remote 3 ${WORKERS_A_SUBNET_ID} node=${WORKERS_NODE_SG_ID} lb=${WORKERS_LB_SG_ID}";
    }

    void startersReadBackWithTheirPlacement()
    {
        QFETCH(QString, name);
        const Design design = starter(name);
        QTEST(placementsIn(design).last(), "last");
        for (const CapiVersion version : {CapiVersion::V1Beta2, CapiVersion::V1Beta1}) {
            const Result<Export> result = exported(design, {.capiVersion = version});
            VERIFY_OK(result);
            const Design reread = sourceOf(result->text)->design();
            QCOMPARE(placementsIn(reread), placementsIn(design));
            QCOMPARE(operations::analyse(reread).count(rules::Severity::Error), 0);
            QCOMPARE(result->text.count("\nkind: ClusterResourceSet"), 2);
        }
    }

    void addOnsAreYaml()
    {
        int objects = 0;
        const Design reread = sourceOf(exported(starter("aws-three-zones"))->text)->design();
        for (const yaml::Node &kept : reread.keptObjects()) {
            for (const yaml::Entry &file : kept[u"data"].entries()) {
                const Result<yaml::Stream> stream = yaml::read(file.value.text().toUtf8());
                VERIFY_OK(stream);
                objects += int(stream->documents.size());
            }
        }
        QCOMPARE(objects, 14);
    }

    void listsPrerequisitesInTheirOrder()
    {
        const QString text = QString::fromUtf8(exported(starter("aws-peered-workers"))->text);
        const QString first = text.section("only after", 0, 0);
        const QString later = text.section("only after", 1).section("apiVersion", 0, 0);
        for (const QString &line : QStringList{
                 "VPC workers: 10.71.0.0/16",
                 "10.71.64.0/18; zone <AWS_REGION>a; route table workers-private", "id $WORKERS_A_SUBNET_ID",
                 "to 0.0.0.0/0; through the NAT gateway workers", "tcp 30000-32767; from 10.70.0.0/16"})
            VERIFY_CONTAINS(first, line);
        for (const QString &line : QStringList{
                 "Peering to-workers", "CAPA's table of the subnet private-a: to 10.71.0.0/16",
                 "workers-private: to 10.70.0.0/16", "AWS_REGION is eu-west-1", "export WORKERS_LB_SG_ID="})
            VERIFY_CONTAINS(later, line);
        QVERIFY(!text.contains("ASO"));
        QVERIFY(!exported(starter("aws-three-zones"))->text.contains("must exist first"));
    }

    void refersToAnExistingNetworkByIds()
    {
        const Result<Export> result =
            exported(starter("aws-peered-workers"), {.network = NetworkMode::Existing});
        VERIFY_OK(result);
        for (const char *part :
             {"id: ${BRIDGE_VPC_ID}", "- id: ${PRIVATE_A_SUBNET_ID}", "#   NAT gateway bridge-nat"})
            VERIFY_CONTAINS(result->text, part);
        QVERIFY(!result->text.contains("only after"));
    }

    void fillsInVariablesOnRequest()
    {
        VERIFY_CONTAINS(exported(starter("aws-three-zones"), {.resolveVariables = true})->text,
                        "availabilityZone: eu-west-1c");
    }

    void tellsAVariablesFamilyByItsValue()
    {
        const Design design =
            sourceOf("netloom: 1\nvariables: {BLOCK: '2001:db8::/56', PART: '2001:db8::/64'}\n"
                     "awsEnvironments:\n- name: env\n  location: eu-west-1\n  clusters: [{name: c, vpc: v}]\n"
                     "  vpcs:\n  - name: v\n    ipv6: true\n    addresses: [10.0.0.0/16, '${BLOCK}']\n"
                     "    subnets: [{name: s, zone: a, addresses: [10.0.0.0/24, '${PART}']}]\n")
                ->design();
        const Result<Export> result = exported(design);
        VERIFY_OK(result);
        const yaml::Node network = yaml::read(result->text)->documents.at(1)[u"spec"][u"network"];
        QCOMPARE(network.at(yaml::parsePath(u"vpc.ipv6.cidrBlock")).text(), "${BLOCK}");
        QVERIFY(network[u"vpc"][u"secondaryCidrBlocks"].isMissing());
        QCOMPARE(network.at(yaml::parsePath(u"subnets[0].ipv6CidrBlock")).text(), "${PART}");
    }

    void refusesWhatCapaCannotBeTold()
    {
        const Result<Export> result = exported(
            withField(starter("aws-peered-workers"), "awsSecurityRule/workers-api", "direction=Outbound"));
        QVERIFY(!result);
        VERIFY_CONTAINS(result.error().message, "“direction” of awsSecurityRule/workers-api");
    }

    void servesEachCloudOfADesign()
    {
        const QByteArray aws = *operations::starterText("aws-three-zones");
        const QByteArray azure = *operations::starterText("kubeadm-public");
        for (const QString &target : QStringList{"aso", "aks-aso", "aks", "capz"})
            VERIFY_CONTAINS(exported(sourceOf(aws)->design(), {.target = target}).error().message,
                            "export to capa");
        VERIFY_CONTAINS(exported(sourceOf(azure)->design()).error().message, "export to capz");

        const Design both = sourceOf(azure + aws.sliced(aws.indexOf("awsEnvironments:")))->design();
        QCOMPARE(exported(both)->text, exported(sourceOf(aws)->design())->text);
        QCOMPARE(exported(both, {.target = "capz"})->text,
                 exported(sourceOf(azure)->design(), {.target = "capz"})->text);
        VERIFY_CONTAINS(exported(both)->notes.last(), "only the AWS part");
        VERIFY_CONTAINS(exported(both, {.target = "capz", .cluster = "delta"}).error().message, "capa");
        QCOMPARE(operations::suitableTarget(resolve(both), idOf(both, "cluster/delta")), "capa");
    }

    void holdsOneClusterOfSeveral()
    {
        const QByteArray second = *operations::starterText("aws-peered-workers");
        const Design design = sourceOf(*operations::starterText("aws-three-zones")
                                       + second.sliced(second.indexOf("  - name: bridge")))
                                  ->design();
        VERIFY_CONTAINS(exported(design).error().message, "delta, bridge");
        const Result<Export> result = exported(design, {.cluster = "delta"});
        VERIFY_OK(result);
        QVERIFY(!result->text.contains("must exist first"));
        VERIFY_CONTAINS(result->notes.join(' '), "vpc/workers");
    }

    void completesWhatWasImportedInPart()
    {
        const QByteArray head = "---\napiVersion: infrastructure.cluster.x-k8s.io/v1beta2\nkind: ";
        const Design design =
            sourceOf(head + "AWSCluster\nmetadata: {name: c}\nspec: {region: eu-west-1}\n" + head
                     + "AWSMachine\nmetadata: {name: m}\nspec: {instanceType: t3.large}\n")
                ->design();
        const Result<Export> result = exported(design);
        VERIFY_OK(result);
        for (const char *kind : {"Cluster", "KubeadmControlPlane", "Machine", "KubeadmConfig"})
            VERIFY_CONTAINS(result->text, QByteArray("\nkind: " + QByteArray(kind) + '\n'));
    }
};

NETLOOM_TEST(CapaExportTest)

} // namespace netloom::formats

#include "capa_export_test.moc"
