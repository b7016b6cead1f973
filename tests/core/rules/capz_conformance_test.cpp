#include "core/operations/fixing.h"
#include "core/rules/admission/capz_shapes.h"
#include "core/rules/capz_scope.h"
#include "core/yaml/reader.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace netloom::rules {

/// Holds the rules against the verdicts of CAPZ's own admission, its schemas and its templates.
class CapzConformanceTest : public QObject
{
    Q_OBJECT

    static QByteArray reference(const QString &path)
    {
        return testing::contentOf(testing::referencePath(path));
    }

    static std::shared_ptr<const formats::Source> sourceIn(const QString &path)
    {
        return *formats::read({{path, reference(path)}});
    }

    /// CAPZ names some paths that are not in the YAML.
    static QString realPathOf(QString path, const QString &file)
    {
        const QList<std::pair<QString, QString>> mappings{
            {"networkSpec.cidrBlocks", "networkSpec.vnet.cidrBlocks"},
            {"networkSpec.peerings", "networkSpec.vnet.peerings"},
            {"frontendIPConfigs", "frontendIPs"},
            {"azureBastion.bastionSpec", "bastionSpec.azureBastion"},
            {"virtualNetwork.CIDRBlock", "virtualNetwork.subnet.cidrBlock"},
            {"metadata.Name", "metadata.name"}};
        for (const auto &[named, real] : mappings)
            path.replace(named, real);
        return file.startsWith("aks-dns-") ? QString("spec.dnsServiceIP") : path;
    }

    static int lastLineOf(const yaml::Node &node)
    {
        if (!node.items().isEmpty())
            return lastLineOf(node.items().last());
        return node.entries().isEmpty() ? node.span().line : lastLineOf(node.entries().last().value);
    }

    /// The lines of the field, or else the one of the nearest that would hold it.
    static std::pair<int, int> linesOf(const QByteArray &text, const QString &field)
    {
        const bool isOfCluster = field.startsWith("Cluster.");
        yaml::Path path = yaml::parsePath(isOfCluster ? field.section('.', 1) : field);
        // CAPZ names the first frontend, whichever is at fault.
        const yaml::Path inSecondFrontend =
            yaml::parsePath(QString(field).replace("frontendIPs[0]", "frontendIPs[1]"));
        const Result<yaml::Stream> stream = yaml::read(text);
        for (const yaml::Node &object : stream->documents) {
            if ((object[u"kind"].text() == "Cluster") != isOfCluster)
                continue;
            if (!object.at(inSecondFrontend).isMissing())
                path = inSecondFrontend;
            return {object.lineOf(path), std::max(object.lineOf(path), lastLineOf(object.at(path)))};
        }
        return {};
    }

    static QStringList differences(const Shape &shape, const QJsonValue &given, bool isTemplate)
    {
        if (shape.type == Shape::Type::Any)
            return {};
        const QJsonValue schema = shape.isList ? given["items"] : given;
        const QStringList types{"string", "integer", "boolean", "object"};
        if (schema["type"].toString() != types[static_cast<int>(shape.type)])
            return {shape.key + " has another type"};
        QStringList found;
        for (const Shape &member : shape.members) {
            if (shape.member(member.key, isTemplate) && !schema["properties"][member.key].isObject())
                found << shape.key + " has no " + member.key;
        }
        for (const QString &key : schema["properties"].toObject().keys()) {
            const Shape *member = shape.member(key, isTemplate);
            found << (member ? differences(*member, schema["properties"][key], isTemplate)
                             : QStringList{shape.key + " lacks " + key});
        }
        return found;
    }

private slots:
    void agreesWithAdmission_data()
    {
        QTest::addColumn<QStringList>("cells");
        for (const QString &line :
             QString::fromUtf8(reference("cases/capz/verdicts.tsv")).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void agreesWithAdmission()
    {
        QFETCH(QStringList, cells);
        const QString path = "cases/capz/" + cells[0];
        const auto source = sourceIn(path);
        const QList<Finding> findings = findingsOf(source->design());
        if (cells[1] == "accept") {
            QCOMPARE(listed(findings, Severity::Error), QString());
            return;
        }
        const auto [first, last] = linesOf(reference(path), realPathOf(cells[2], cells[0]));
        const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
        QVERIFY2(errors == 1, qPrintable(listed(findings)));
        const Finding &error = findings.first();
        const int line = source->map().placeOf(error.resource, error.field, error.item).line;
        QVERIFY2(
            first <= line && line <= last,
            qPrintable(QString("%1, not %2 to %3: %4").arg(line).arg(first).arg(last).arg(error.message)));
        QCOMPARE(brokenPromise(source->design()), QString());

        const auto fixed = operations::fixAll(source->design(), {}, {.includesDisruptive = true});
        const auto files = source->render(fixed.analysis.network.design());
        VERIFY_OK(files);
        const QList<Finding> left = findingsOf((*formats::read(*files))->design());
        QCOMPARE(listed(left, Severity::Error), listed(fixed.analysis.findings, Severity::Error));
        QVERIFY(std::ranges::count(left, Severity::Error, &Finding::severity) <= errors);
    }

    void knowsTheKeysOfTheSchemas()
    {
        for (const QString &kind : {azureClusterKind, managedControlPlaneKind}) {
            const auto specIn = [&](const QString &suffix) -> QJsonValue {
                return QJsonDocument::fromJson(reference("schemas/infrastructure.cluster.x-k8s.io/"
                                                         + kind.toLower() + suffix
                                                         + "_v1beta1.json"))["properties"]["spec"];
            };
            QCOMPARE(differences(specShapeOf(kind), specIn({}), false), QStringList());
            QCOMPARE(differences(specShapeOf(kind),
                                 specIn("template")["properties"]["template"]["properties"]["spec"], true),
                     QStringList());
        }
    }

    void findsNoErrorInStockTemplates_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString &file : QDir(testing::referencePath("corpus/capz")).entryList({"*.yaml"})) {
            if (!file.endsWith("-route-table.yaml"))
                QTest::newRow(qPrintable(file)) << file;
        }
    }

    void findsNoErrorInStockTemplates()
    {
        QFETCH(QString, file);
        const Design design = sourceIn("corpus/capz/" + file)->design();
        const Variables realistic{{"CLUSTER_NAME", "shop-prod"},
                                  {"AZURE_LOCATION", "westeurope"},
                                  {"AZURE_SUBSCRIPTION_ID", "00000000-0000-0000-0000-000000000001"},
                                  {"AZURE_RESOURCE_GROUP", "rg-shop"},
                                  {"CLUSTER_IDENTITY_NAME", "identity"},
                                  {"KUBERNETES_VERSION", "v1.34.1"},
                                  {"CONTROL_PLANE_MACHINE_COUNT", "3"},
                                  {"WORKER_MACHINE_COUNT", "5"},
                                  {"AZURE_CUSTOM_VNET_NAME", "shared"},
                                  {"AZURE_CUSTOM_VNET_RESOURCE_GROUP", "rg-network"},
                                  {"AZURE_EDGEZONE_NAME", "losangeles"},
                                  {"AZURE_EXTENDEDLOCATION_TYPE", "EdgeZone"}};
        const bool needsGate = file.endsWith("-apiserver-ilb.yaml") || file.endsWith("-edgezone.yaml");
        for (Variables variables : {Variables(), realistic}) {
            const QList<Finding> findings = validate(resolve(design, variables));
            QCOMPARE(listed(findings.mid(needsGate ? 1 : 0), Severity::Error), QString());
            if (!needsGate)
                continue;
            QCOMPARE(findings.value(0).rule, "capz-feature-gate");
            const Design declared = findings.first().fixes.first().edit(design);
            QCOMPARE(listed(validate(resolve(declared, variables)), Severity::Error), QString());
            variables.insert(Variables{{"EXP_APISERVER_ILB", "true"}, {"EXP_EDGEZONE", "true"}});
            QCOMPARE(listed(validate(resolve(design, variables)), Severity::Error), QString());
        }
    }
};

NETLOOM_TEST(CapzConformanceTest)

} // namespace netloom::rules

#include "capz_conformance_test.moc"
