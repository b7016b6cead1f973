#include "tests/app/shell.h"
#include "tests/support/testing.h"

#include <QJsonObject>

#include <csignal>

namespace netloom::cli {
namespace {

/// `netloom rehearsal`, for commands to reach as they would Azure.
class ServedRehearsal
{
public:
    explicit ServedRehearsal(const Shell &shell)
    {
        shell.start(m_process, "rehearsal");
        m_process.waitForReadyRead();
        m_url = QString::fromUtf8(m_process.readLine()).trimmed();
    }

    ~ServedRehearsal()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    QString optionsFor(const QString &subscription) const
    {
        return " --subscription " + subscription + " --endpoint=" + m_url;
    }

private:
    QProcess m_process;
    QString m_url;
};

} // namespace

class DeploymentCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_shell.emplace();
        VERIFY_EXIT(m_shell->netloom("new aks-overlay-nat -o shop.yaml"), 0);
    }

    void asksOnceAndThenHasNothingToDo()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse", "n\n"), 1);
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse"), 1);
        VERIFY_EXIT(m_shell->netloom("plan shop.yaml --rehearse --detailed-exitcode"), 3);

        const Run run = m_shell->netloom("apply shop.yaml --rehearse", "y\n");
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.output, "simulation");
        VERIFY_CONTAINS(run.errors, "Created subnet/vnet/nodes");
        VERIFY_EXIT(m_shell->netloom("plan shop.yaml --rehearse --detailed-exitcode"), 0);

        // A rehearsal leaves no trace beside the design, and does not change what exports create.
        QCOMPARE(m_shell->files(), {"shop.yaml"});
        VERIFY_CONTAINS(m_shell->netloom("export shop.yaml --to aso").output, "kind: VirtualNetwork\n");
    }

    void stopsAtCtrlCAndGoesOnNextTime()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows cannot send Ctrl+C to one process.");
#else
        QProcess process;
        m_shell->start(process, "apply shop.yaml --rehearse --yes");
        QByteArray errors;
        QTRY_VERIFY_WITH_TIMEOUT((errors += process.readAllStandardError()).contains("Creating natGateway"),
                                 60'000);
        QCOMPARE(kill(pid_t(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished());
        errors += process.readAllStandardError();
        VERIFY_CONTAINS(errors, "Working, a few seconds left: resourceGroup/shop");
        VERIFY_CONTAINS(errors, "The apply was cancelled.");
        QVERIFY(!errors.contains('\r'));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 1);

        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        VERIFY_EXIT(m_shell->netloom("plan shop.yaml --rehearse --detailed-exitcode"), 0);
#endif
    }

    void discoversAndTakesDrift()
    {
        const QByteArray starter = m_shell->read("shop.yaml");
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        VERIFY_EXIT(m_shell->netloom("discover --rehearse --resource-group absent -o found.yaml"), 1);
        VERIFY_EXIT(m_shell->netloom("discover --rehearse --resource-group shop -o shop.yaml"), 2);
        VERIFY_EXIT(
            m_shell->netloom("discover --rehearse --resource-group shop --for-adoption -o found.yaml"), 0);
        VERIFY_EXIT(m_shell->netloom("validate found.yaml"), 0);

        VERIFY_EXIT(m_shell->netloom("set shop.yaml --resource securityRule/allow-web priority=120"), 0);
        VERIFY_CONTAINS(m_shell->netloom("take-drift shop.yaml --rehearse --dry-run").output,
                        "priority: 120 -> ");
        VERIFY_CONTAINS(m_shell->read("shop.yaml"), "120");
        VERIFY_EXIT(m_shell->netloom("take-drift shop.yaml --rehearse"), 0);
        QCOMPARE(m_shell->read("shop.yaml"), starter);
    }

    /// CAPZ adds none of these to a vnet that it did not create.
    void appliesWhatAKubeadmClusterNeeds()
    {
        m_shell->write("lab.yaml", "netloom: 1\nresourceGroups:\n- name: lab\n  location: westeurope\n"
                                   "  kubeadmClusters:\n  - {name: lab, machineGroups: [{name: work}]}\n");
        const QByteArray plan = m_shell->netloom("plan lab.yaml --rehearse --format json").output;
        VERIFY_EXIT(m_shell->netloom("apply lab.yaml --rehearse --yes"), 0);
        VERIFY_EXIT(m_shell->netloom("plan lab.yaml --rehearse --detailed-exitcode"), 0);
        VERIFY_CONTAINS(plan, "/networkSecurityGroups/lab-controlplane-nsg/securityRules/allow_apiserver\"");
        VERIFY_CONTAINS(plan, "/natGateways/lab-node-natgw\"");

        const QByteArray exported = m_shell->netloom("export lab.yaml --to capz --network existing").output;
        for (const QByteArray &id :
             QByteArrayList{"virtualNetworks/lab-vnet", "subnets/lab-controlplane-subnet",
                            "subnets/lab-node-subnet", "networkSecurityGroups/lab-controlplane-nsg",
                            "networkSecurityGroups/lab-node-nsg", "routeTables/lab-node-routetable"}) {
            VERIFY_CONTAINS(plan, id + '"');
            VERIFY_CONTAINS(exported, "name: " + id.split('/').last() + '\n');
        }
    }

    void deletesOnlyWithLeave()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        VERIFY_EXIT(m_shell->netloom("set shop.yaml --resource securityRule/allow-web name=web priority=120"),
                    0);
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 1);
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes --allow-delete"), 0);
        QVERIFY(m_shell->netloom("plan shop.yaml --rehearse --format json").json("changes").isEmpty());
    }

    void destroysOnceTheNameIsTyped()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        VERIFY_EXIT(m_shell->netloom("destroy shop.yaml --rehearse", "y\n"), 1);
        VERIFY_EXIT(m_shell->netloom("plan shop.yaml --rehearse --detailed-exitcode"), 0);

        VERIFY_EXIT(m_shell->netloom("set shop.yaml --resource subnet/nodes addresses=10.9.0.0/24"), 0);
        const Run run = m_shell->netloom("destroy shop.yaml --rehearse", "shop\n");
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.errors, "Deleted resourceGroup/shop");
        VERIFY_CONTAINS(m_shell->netloom("destroy shop.yaml --rehearse").output, "Nothing to destroy");
    }

    void destroysWhatADamagedFileCreated()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        m_shell->write("shop.yaml", "netloom: [");
        m_shell->write("other.yaml", "netloom: [");
        VERIFY_EXIT(m_shell->netloom("destroy other.yaml --rehearse --yes"), 2);
        VERIFY_CONTAINS(m_shell->netloom("destroy shop.yaml --rehearse --yes").output, "Destroyed");
    }

    void comparesWhatExistsAndAdoptsItWhenTold()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        m_shell->write("copy.yaml", m_shell->read("shop.yaml"));
        VERIFY_EXIT(m_shell->netloom("set copy.yaml --resource securityRule/allow-web priority=120"), 0);
        const Run run = m_shell->netloom("plan copy.yaml --rehearse --format json");
        VERIFY_EXIT(run, 1);
        QCOMPARE(run.json("changes").size(), 1);
        QCOMPARE(run.json("problems").first().toObject().value("code"), "foreign");
        VERIFY_CONTAINS(run.errors, "--adopt resourceGroup/shop");
        VERIFY_EXIT(m_shell->netloom("apply copy.yaml --rehearse --yes --adopt all"), 0);
    }

    void suppliesABastionsPublicIp()
    {
        VERIFY_EXIT(m_shell->netloom("new aks-private-bastion -o ledger.yaml"), 0);
        VERIFY_EXIT(m_shell->netloom("set ledger.yaml --resource bastion/bastion publicIp="), 0);
        VERIFY_CONTAINS(m_shell->netloom("plan ledger.yaml --rehearse").output, "create publicIp/bastion-ip");
    }

    void asksAgainIfAzureChangedWhileItWaited()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        m_shell->write("copy.yaml", m_shell->read("shop.yaml"));
        VERIFY_EXIT(m_shell->netloom("set shop.yaml --resource securityRule/allow-web priority=120"), 0);
        QProcess apply;
        m_shell->start(apply, "apply shop.yaml --rehearse");
        QVERIFY(apply.waitForReadyRead());
        VERIFY_EXIT(m_shell->netloom("apply copy.yaml --rehearse --yes --adopt all"), 0);
        apply.write("y\ny\n");
        QVERIFY(apply.waitForFinished());
        QCOMPARE(apply.exitCode(), 1);
        VERIFY_CONTAINS(apply.readAllStandardError(), "Azure has changed");
    }

    void refusesADesignWithErrors()
    {
        VERIFY_EXIT(m_shell->netloom("set shop.yaml --resource subnet/nodes addresses=10.9.0.0/24"), 0);
        const Run run = m_shell->netloom("apply shop.yaml --rehearse --yes");
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "[subnet-outside-vnet]");
    }

    void exportsOnlyReferToAnAppliedNetwork()
    {
        const ServedRehearsal server(*m_shell);
        const QString subscription = "11111111-1111-1111-1111-111111111111";
        const QString target = server.optionsFor(subscription);

        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --yes" + target), 0);
        const QByteArray text = m_shell->netloom("export shop.yaml --to aks-aso").output;
        QVERIFY2(!text.contains("kind: VirtualNetwork"), text);
        VERIFY_CONTAINS(text, "armId: /subscriptions/" + subscription.toUtf8() + "/resourceGroups/shop\n");

        m_shell->write("copy.yaml", m_shell->read("shop.yaml"));
        VERIFY_EXIT(m_shell->netloom("apply copy.yaml --yes" + target), 1);
    }

    void keepsOneRecordForManifestsHoweverTheyAreNamed()
    {
        const ServedRehearsal server(*m_shell);
        const QString target = server.optionsFor("s1");
        const QByteArray group = "apiVersion: resources.azure.com/v1api20200601\nkind: ResourceGroup\n"
                                 "metadata: {name: g}\nspec: {location: westeurope}\n";
        const QByteArray table = "apiVersion: network.azure.com/v1api20240301\nkind: RouteTable\n"
                                 "metadata: {name: t}\nspec: {location: westeurope, owner: {name: g}}\n";
        m_shell->write("group.yaml", group);
        m_shell->write("table.yaml", table);

        VERIFY_EXIT(m_shell->netloom("apply table.yaml group.yaml --yes" + target), 0);
        QVERIFY(m_shell->files().contains("table.yaml.netloom-record"));
        VERIFY_EXIT(m_shell->netloom("plan group.yaml table.yaml --detailed-exitcode" + target), 0);

        const QByteArray both = group + "---\n" + table;
        VERIFY_EXIT(m_shell->netloom("plan -" + target, both), 2);
        VERIFY_EXIT(
            m_shell->netloom("plan - --detailed-exitcode --record table.yaml.netloom-record" + target, both),
            0);

        m_shell->write("shop.yaml.netloom-record", m_shell->read("table.yaml.netloom-record"));
        VERIFY_CONTAINS(m_shell->netloom("destroy shop.yaml table.yaml --yes" + target).errors,
                        "applied separately");
        VERIFY_CONTAINS(m_shell->netloom("destroy group.yaml table.yaml --yes" + target).output,
                        "Destroyed 2");
    }

private:
    std::optional<Shell> m_shell;
};

NETLOOM_TEST(DeploymentCommandsTest)

} // namespace netloom::cli

#include "deployment_commands_test.moc"
