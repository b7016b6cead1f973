#include "tests/app/shell.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QJsonObject>

namespace netloom::cli {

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

    void deletesOnlyWithLeave()
    {
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 0);
        VERIFY_EXIT(m_shell->netloom("set shop.yaml --resource securityRule/allow-web name=web priority=120"),
                    0);
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes"), 1);
        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --rehearse --yes --allow-delete"), 0);
        QVERIFY(m_shell->netloom("plan shop.yaml --rehearse --format json").json("changes").isEmpty());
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
        QProcess server;
        m_shell->start(server, "rehearsal");
        const auto stop = qScopeGuard([&server] {
            server.kill();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead());
        const QString subscription = "11111111-1111-1111-1111-111111111111";
        const QString target = " --subscription " + subscription + " --endpoint "
                               + QString::fromUtf8(server.readLine()).trimmed();

        VERIFY_EXIT(m_shell->netloom("apply shop.yaml --yes" + target), 0);
        const QByteArray text = m_shell->netloom("export shop.yaml --to aks-aso").output;
        QVERIFY2(!text.contains("kind: VirtualNetwork"), text);
        VERIFY_CONTAINS(text, "armId: /subscriptions/" + subscription.toUtf8() + "/resourceGroups/shop\n");

        m_shell->write("copy.yaml", m_shell->read("shop.yaml"));
        VERIFY_EXIT(m_shell->netloom("apply copy.yaml --yes" + target), 1);
    }

private:
    std::optional<Shell> m_shell;
};

NETLOOM_TEST(DeploymentCommandsTest)

} // namespace netloom::cli

#include "deployment_commands_test.moc"
