#include "core/formats/aso_syntax.h"
#include "core/formats/design_file.h"
#include "core/formats/manifest_objects.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"
#include "core/operations/document.h"
#include "core/operations/exporting.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>

namespace netloom::formats {

class RoundTripConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void losesNothing_data() { addCorpus(); }

    /// Through a design file and out again, every value of every ASO object is where it was.
    void losesNothing()
    {
        QFETCH(QString, path);
        const Result<operations::Document> document = operations::Document::open({path});
        VERIFY_OK(document);
        const Result<QList<File>> files = document->render(document->design());
        VERIFY_OK(files);
        for (const File &file : *files)
            QCOMPARE(file.content, testing::contentOf(file.path));

        const Design imported = sourceOf(rendered(*blankDesignFile(), document->design()))->design();
        const auto result =
            operations::exportDesign(operations::analyse(imported), {.target = "aso", .force = true});
        VERIFY_OK(result);
        QSet<QString> lost = valuesIn(*files) - valuesIn({{"export", result->text}});
        QVERIFY2(lost.isEmpty(), qPrintable(lost.values().join('\n')));
    }

    void survivesRandomEdits_data() { addCorpus(); }

    void survivesRandomEdits()
    {
        QFETCH(QString, path);
        const Result<operations::Document> document = operations::Document::open({path});
        VERIFY_OK(document);
        QRandomGenerator random(qChecksum(QByteArray(QTest::currentDataTag())));
        Design design = document->design();
        for (int round = 0; round < 6 && design.size() > 1; ++round)
            design = randomEdit(design, random)(design);

        const Result<QList<File>> files = document->render(design);
        VERIFY_OK(files);
        const auto reread = read(*files);
        VERIFY_OK(reread);
        QCOMPARE(meaningOf((*reread)->design()), meaningOf(design));
    }

private:
    static void addCorpus()
    {
        QTest::addColumn<QString>("path");
        QStringList paths{"corpus/aso/network/v1api20201101",
                          "corpus/aso/network/v1api20240301",
                          "corpus/aso/containerservice",
                          "corpus/aso/authorization",
                          "corpus/aso/resources",
                          "corpus/wild/stolostron-infrastructure.yaml",
                          "corpus/wild/polarsquad-aks.yaml",
                          "corpus/capz/cluster-template-aks-aso.yaml",
                          "corpus/capz/cluster-template-aks-aso-maintenance.yaml",
                          "corpus/capz/cluster-template-aks-aso-route-table.yaml",
                          "tools/manifest_check/example-aks.yaml"};
        for (const QString &name : QDir(testing::referencePath("cases/azure")).entryList({"*.good.yaml"}))
            paths << "cases/azure/" + name;
        for (const QString &path : std::as_const(paths))
            QTest::newRow(qPrintable(path)) << testing::referencePath(path);
    }

    static void collectValues(const yaml::Node &node, const QString &path, QSet<QString> &found)
    {
        // An export puts a subnet's only range in the singular field, which every Azure tool understands.
        if (node.isScalar())
            found << QString(path).replace("spec.addressPrefixes[]", "spec.addressPrefix")
                         + QLatin1String(node.isString() ? " = string " : " = ") + node.text();
        for (const yaml::Node &item : node.items())
            collectValues(item, path + "[]", found);
        for (const yaml::Entry &entry : node.entries())
            collectValues(entry.value, path + '.' + entry.key, found);
    }

    static QSet<QString> valuesIn(const QList<File> &files)
    {
        QList<yaml::Stream> streams;
        for (const File &file : files)
            streams << *yaml::read(file.content);
        const ManifestObjects objects = *ManifestObjects::from(streams);
        QSet<QString> found;
        for (qsizetype i = 0; i < objects.size(); ++i) {
            const yaml::Node &node = objects[i].node;
            if (aso::isAsoObject(node))
                collectValues(node, aso::kindOf(node) + '/' + aso::nameOf(node), found);
        }
        return found;
    }

    static Edit randomEdit(const Design &design, QRandomGenerator &random)
    {
        const QList<const Resource *> resources = design.resources();
        const Resource &resource = *resources[random.bounded(resources.size())];
        if (random.bounded(5) == 0 && design.children(resource.id).isEmpty())
            return edits::remove({resource.id});

        QList<Field> fields = resource.kind->fields;
        fields.removeIf([&](const Field &field) {
            if (field.key == keys::name)
                return resource.kind == &kinds::grant();
            // Setting one of these alone writes or drops a neighbour as well.
            return field.flags.testAnyFlags(FieldFlag::Alternative | FieldFlag::ItemDetail
                                            | FieldFlag::NamedItems)
                   || (field.aso.isEmpty() || field.type == FieldType::Reference
                       || field.type == FieldType::Tags);
        });
        const Field &field = fields[random.bounded(fields.size())];
        const QString number = QString::number(random.bounded(1000));
        const Value value = field.type == FieldType::Boolean
                                ? Value::boolean(true)
                                : Value(field.type == FieldType::Integer ? number : 'x' + number);
        return edits::set(resource.id, field.key,
                          field.shape == FieldShape::List ? Value::list({value, "${X}"}) : value);
    }
};

NETLOOM_TEST(RoundTripConformanceTest)

} // namespace netloom::formats

#include "round_trip_conformance_test.moc"
