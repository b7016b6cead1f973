#include "core/formats/aso_syntax.h"
#include "core/yaml/reader.h"
#include "tests/app/shell.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>

namespace netloom::cli {

class StockTemplatesConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void survivesImportAndExport_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QDir corpus(testing::referencePath("corpus/capz"));
        for (const QString &name : corpus.entryList({"*.yaml"})) {
            if (!name.contains("clusterclass"))
                QTest::newRow(qPrintable(name)) << testing::contentOf(corpus.filePath(name));
        }
    }

    void survivesImportAndExport()
    {
        QFETCH(QByteArray, text);
        const QString target =
            QString::fromLatin1(text.contains("kind: AzureCluster\n")          ? "capz"
                                : text.contains("kind: AzureManagedCluster\n") ? "aks"
                                                                               : "aks-aso");
        const Shell shell;
        shell.write("stock.yaml", text);
        VERIFY_EXIT(shell.netloom("import stock.yaml -o design.yaml"), 0);
        const QString options = " --force --to " + target;
        VERIFY_EXIT(shell.netloom("export design.yaml -o newer.yaml" + options), 0);
        VERIFY_EXIT(shell.netloom("export design.yaml -o older.yaml --capi-version v1beta1" + options), 0);
        // The newer version spells values in other ways, so they are looked for after the way back.
        VERIFY_EXIT(shell.netloom("export newer.yaml -o back.yaml --capi-version v1beta1" + options), 0);
        VERIFY_EXIT(shell.netloom("export design.yaml -o plain.yaml --force --to aso"), 0);
        QVERIFY(!shell.read("newer.yaml").contains("\napiVersion: cluster.x-k8s.io/v1beta1"));
        VERIFY_EXIT(
            shell.checkManifests("--each --skip-unknown-kinds newer.yaml older.yaml back.yaml plain.yaml"),
            0);

        for (const char *file : {"older.yaml", "back.yaml"}) {
            const QSet<QString> lost = leavesIn(text) - leavesIn(shell.read(QString::fromLatin1(file)));
            QVERIFY2(lost.isEmpty(), qPrintable(lost.values().join('\n')));
        }
    }

    void refusesAClass()
    {
        const Shell shell;
        shell.write("class.yaml", testing::contentOf(testing::referencePath(
                                      "corpus/capz/cluster-template-clusterclass.yaml")));
        VERIFY_CONTAINS(shell.netloom("export class.yaml --to capz --force").errors, "ClusterClass");
    }

private:
    static void collectLeaves(const yaml::Node &node, const QString &path, QSet<QString> &found)
    {
        static const QRegularExpression duration(R"(\A(\d+)([sm])\z)");
        if (const QRegularExpressionMatch match = duration.match(node.text()); match.hasMatch())
            found << path + " = "
                         + QString::number(match.captured(1).toInt() * (match.captured(2) == "m" ? 60 : 1))
                         + 's';
        else if (node.isScalar() && !node.text().isEmpty())
            found << path + QLatin1String(node.isString() ? " = string " : " = ") + node.text();
        for (const yaml::Node &item : node.items())
            collectLeaves(item, path + "[]", found);
        for (const yaml::Entry &entry : node.entries())
            collectLeaves(entry.value, path + '.' + entry.key, found);
    }

    static QSet<QString> leavesIn(const QByteArray &text)
    {
        QSet<QString> found;
        for (const yaml::Node &object : QList<yaml::Node>(yaml::read(text)->documents))
            collectLeaves(object, formats::aso::kindOf(object) + '/' + formats::aso::nameOf(object), found);
        return found;
    }
};

NETLOOM_TEST(StockTemplatesConformanceTest)

} // namespace netloom::cli

#include "stock_templates_conformance_test.moc"
