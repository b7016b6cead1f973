#include "tests/app/shell.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QJsonObject>

namespace netloom::cli {

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_shell.emplace();
        m_shell->write("lab.yaml", sample("plain-aso.yaml"));
    }

    void reservesASheetsRangesOnce()
    {
        m_shell->write("ledger.yaml", sample("private-services.yaml"));
        m_shell->write("taken.csv", "Site;CIDR\r\nlab;10.2.0.0/16\r\n");
        VERIFY_EXIT(m_shell->netloom("reserve ledger.yaml --from taken.csv"), 0);
        VERIFY_EXIT(m_shell->netloom("reserve ledger.yaml --from taken.csv"), 0);
        QCOMPARE(m_shell->read("ledger.yaml").count("10.2.0.0/16"), 1);
        VERIFY_CONTAINS(m_shell->netloom("export ledger.yaml --to csv --force").output,
                        "external,lab,,10.2.0.0/16");
    }

    void explainsWrongUsage_data()
    {
        QTest::addColumn<QString>("commandLine");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char *commandLine, const QByteArray &message) {
            QTest::newRow(commandLine) << commandLine << message;
        };
        row("valdiate lab.yaml", "Did you mean “validate”?");
        row("validate", "Name a design file");
        row("validate absent.yaml", "absent.yaml: Cannot read");
        row("validate lab.yaml --colour", "netloom validate --help");
        row("validate lab.yaml --format xml", "--format takes one of");
        row("validate lab.yaml --var A", "--var takes NAME=VALUE");
        row("fix lab.yaml --rule subnet-overlaps", "Did you mean “subnet-overlap”?");
        row("set lab.yaml name=a", "needs --resource");
        row("set lab.yaml --resource subnet/web name=a", "There is no “subnet/web”");
        row("set lab.yaml --resource subnet/nodes name=a colour=red", "has no field “colour”");
        row("export lab.yaml --to terraform", "The targets are: aso");
        row("export lab.yaml --to aso -o ./lab.yaml", "would replace this input");
        row("import lab.yaml -o lab.yaml", "would replace this input");
        row("new aks-overlay-nat -o lab.yaml", "exists already");
        row("plan lab.yaml --rehearse --cloud china", "neither --cloud");
        row("rehearsal --port 70000", "--port takes a number");
    }

    void explainsWrongUsage()
    {
        QFETCH(QString, commandLine);
        QFETCH(QByteArray, message);
        const Run run = m_shell->netloom(commandLine);
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.errors, message);
        QCOMPARE(run.output, "");
        QCOMPARE(m_shell->read("lab.yaml"), sample("plain-aso.yaml"));
    }

    void raisesAVersionAndSaysSo()
    {
        m_shell->write("aks.yaml", sample("template.yaml"));
        const Run run =
            m_shell->netloom("set aks.yaml --resource cluster/${CLUSTER_NAME} vnetIntegration=true");
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.errors, "from v1api20240901 to v1api20250801");
        QCOMPARE(m_shell->read("aks.yaml").count("v1api20250801"), 1);
    }

    void reportsFindingsAsJson()
    {
        VERIFY_EXIT(m_shell->netloom("validate lab.yaml"), 0);
        VERIFY_EXIT(m_shell->netloom("set lab.yaml --resource subnet/nodes addresses=10.9.0.0/24"), 0);
        const Run run = m_shell->netloom("validate lab.yaml --format json");
        VERIFY_EXIT(run, 1);
        QJsonObject finding = run.json("findings").first().toObject();
        VERIFY_CONTAINS(finding.take("message").toString(), "10.9.0.0/24");
        QCOMPARE(finding.take("fixes").toArray().first(), "Move to 10.1.0.0/24");
        QCOMPARE(finding, (QJsonObject{{"rule", "subnet-outside-vnet"},
                                       {"severity", "error"},
                                       {"resource", "subnet/lab-vnet/nodes"},
                                       {"field", "addresses"},
                                       {"file", "lab.yaml"},
                                       {"line", 33}}));
    }

    void acceptsAWaiverWithAReason()
    {
        VERIFY_EXIT(
            m_shell->netloom(
                "set lab.yaml --resource subnet/nodes addresses=10.9.0.0/24 waive=subnet-outside-vnet="),
            0);
        VERIFY_EXIT(m_shell->netloom("validate lab.yaml"), 1);
        VERIFY_EXIT(m_shell->netloom(
                        "set lab.yaml --resource subnet/nodes \"waive=subnet-outside-vnet=Added by policy\""),
                    0);
        VERIFY_CONTAINS(m_shell->read("lab.yaml"), "netloom/waive.subnet-outside-vnet: ");
        const Run run = m_shell->netloom("validate lab.yaml --format json");
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json("waived").first()[u"reason"].toString(), "Added by policy");

        const QJsonValue results =
            m_shell->netloom("validate lab.yaml --format sarif").json("runs").first()[u"results"];
        QCOMPARE(results.toArray().last()[u"suppressions"][0][u"justification"].toString(),
                 "Added by policy");
    }

    void reportsFindingsAsSarif()
    {
        m_shell->write("my lab#1.yaml", sample("plain-aso.yaml").replace("[10.1.0.0/24]", "[10.9.0.0/24]"));
        const Run run = m_shell->netloom("validate \"my lab#1.yaml\" --format sarif");
        VERIFY_EXIT(run, 1);
        const QJsonValue log = run.json("runs").first();
        const QJsonValue result = log[u"results"][0];
        QCOMPARE(result[u"level"].toString(), "error");
        QCOMPARE(log[u"tool"][u"driver"][u"rules"][result[u"ruleIndex"].toInt()][u"id"].toString(),
                 "subnet-outside-vnet");
        const QJsonValue place = result[u"locations"][0][u"physicalLocation"];
        QCOMPARE(place[u"artifactLocation"][u"uri"].toString(), "my%20lab%231.yaml");
        QCOMPARE(place[u"region"][u"startLine"].toInt(), 33);
    }

    void importReplacesOnlyAnImport()
    {
        VERIFY_EXIT(m_shell->netloom("import lab.yaml -o design.yaml"), 0);
        VERIFY_EXIT(m_shell->netloom("import lab.yaml -o design.yaml"), 0);
        m_shell->write("design.yaml", sample("every-kind.yaml"));
        VERIFY_EXIT(m_shell->netloom("import lab.yaml -o design.yaml"), 2);
        QCOMPARE(m_shell->read("design.yaml"), sample("every-kind.yaml"));
    }

    void saysWhatItDidNotCheck()
    {
        VERIFY_CONTAINS(m_shell->netloom("validate lab.yaml").errors, "PrivateLinkService");
    }

    void exportsErrorsOnlyByForce()
    {
        VERIFY_EXIT(m_shell->netloom("set lab.yaml --resource subnet/nodes addresses=10.9.0.0/24"), 0);
        const Run refused = m_shell->netloom("export lab.yaml --to aso");
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.errors, "lab.yaml:33: error");
        QCOMPARE(refused.output, "");
        VERIFY_CONTAINS(m_shell->netloom("export lab.yaml --to aso --force").output, "10.9.0.0/24");
    }

    void fixesInPlaceOrThroughAPipe()
    {
        const QByteArray broken = sample("plain-aso.yaml").replace("[10.1.0.0/24]", "[10.9.0.0/24]");
        QCOMPARE(m_shell->netloom("fix - --all", broken).output, sample("plain-aso.yaml"));

        m_shell->write("lab.yaml", broken);
        VERIFY_EXIT(m_shell->netloom("fix lab.yaml"), 1);
        VERIFY_CONTAINS(m_shell->netloom("fix lab.yaml --all --dry-run").output,
                        "lab.yaml:33: subnet/lab-vnet/nodes: Move to 10.1.0.0/24");
        QCOMPARE(m_shell->read("lab.yaml"), broken);
        VERIFY_EXIT(m_shell->netloom("fix lab.yaml --rule subnet-outside-vnet"), 0);
        QCOMPARE(m_shell->read("lab.yaml"), sample("plain-aso.yaml"));
    }

    void takesVariablesInOrderOfPrecedence()
    {
        const QByteArray design =
            "netloom: 1\nresourceGroups:\n- name: ${NETLOOM_GROUP:=default}\n  location: westeurope\n";
        const auto nameWith = [this](const QString &options) {
            return m_shell->netloom("export d.yaml --to aso --resolve " + options).output;
        };
        m_shell->write("d.yaml", design);
        VERIFY_CONTAINS(nameWith(""), "azureName: default\n");
        m_shell->write("d.yaml", design + "variables: {NETLOOM_GROUP: design}\n");
        VERIFY_CONTAINS(nameWith(""), "azureName: design\n");
        m_shell->setVariable("NETLOOM_GROUP", "environment");
        VERIFY_CONTAINS(nameWith(""), "azureName: environment\n");
        m_shell->write("env", "NETLOOM_GROUP=file\n");
        VERIFY_CONTAINS(nameWith("--env-file env"), "azureName: file\n");
        VERIFY_CONTAINS(nameWith("--var NETLOOM_GROUP=flag --env-file env"), "azureName: flag\n");
        VERIFY_CONTAINS(m_shell->netloom("export d.yaml --to aso --var NETLOOM_GROUP=flag").output,
                        "azureName: ${NETLOOM_GROUP:=default}\n");
    }

    void givesTheSameBytesEachTime()
    {
        m_shell->write("shop.yaml", sample("every-kind.yaml"));
        for (const QString &commandLine :
             QStringList{"import lab.yaml", "export shop.yaml --to aks-aso", "plan shop.yaml --rehearse"}) {
            const Run first = m_shell->netloom(commandLine);
            VERIFY_EXIT(first, 0);
            QCOMPARE(m_shell->netloom(commandLine).output, first.output);
        }
    }

private:
    std::optional<Shell> m_shell;
};

NETLOOM_TEST(CommandsTest)

} // namespace netloom::cli

#include "commands_test.moc"
