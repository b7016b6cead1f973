#include "core/kinds/kinds.h"
#include "core/rules/admission/capa_shapes.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloom::rules {

/// Holds the rules against CAPA's own templates and schemas.
class CapaConformanceTest : public QObject
{
    Q_OBJECT

    static void compare(const Shape &shape, QJsonObject schema, const QString &path, QStringList &faults)
    {
        static const QStringList types{"string", "integer", "boolean", "object"};
        if (shape.type == Shape::Type::Any)
            return;
        if (shape.isList)
            schema = schema["items"].toObject();
        if (schema["type"].toString() != types[qsizetype(shape.type)])
            faults << path + " has another type";
        if (!shape.choices.isEmpty() && QJsonArray::fromStringList(shape.choices) != schema["enum"].toArray())
            faults << path + " has other choices";
        if (shape.bounds && shape.bounds != std::pair(schema["minimum"].toInt(), schema["maximum"].toInt()))
            faults << path + " has other bounds";
        const QJsonObject properties = schema["properties"].toObject();
        if (properties.size() != qsizetype(shape.members.size()))
            faults << path + " has other members";
        for (const Shape &member : shape.members) {
            if (properties.contains(member.key))
                compare(member, properties[member.key].toObject(), path + '.' + member.key, faults);
            else
                faults << path + " lacks " + member.key;
        }
    }

private slots:
    void shapesAreThoseOfTheSchemas_data()
    {
        QTest::addColumn<QString>("group");
        QTest::newRow("AWSCluster") << "infrastructure";
        QTest::newRow("AWSMachine") << "infrastructure";
        QTest::newRow("AWSManagedControlPlane") << "controlplane";
    }

    void shapesAreThoseOfTheSchemas()
    {
        QFETCH(QString, group);
        const QString object = QString::fromUtf8(QTest::currentDataTag());
        const QJsonDocument schema = QJsonDocument::fromJson(testing::contentOf(testing::referencePath(
            "schemas/" + group + ".cluster.x-k8s.io/" + object.toLower() + "_v1beta2.json")));
        Element element;
        element.kind = object == "AWSMachine" ? &kinds::awsMachineGroup() : &kinds::awsCluster();
        QStringList faults;
        compare(*capaShapeOf(element, object), schema["properties"]["spec"].toObject(), "spec", faults);
        QCOMPARE(faults, QStringList());
    }

    void templatesHaveNoErrorAndSoundFixes_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(testing::referencePath("corpus/capa")).entryInfoList({"*.yaml"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void templatesHaveNoErrorAndSoundFixes()
    {
        QFETCH(QString, path);
        const auto source = formats::read({{path, testing::contentOf(path)}});
        VERIFY_OK(source);
        QCOMPARE(listed(findingsOf((*source)->design()), Severity::Error), QString());
        QCOMPARE(brokenPromise((*source)->design()), QString());
    }
};

NETLOOM_TEST(CapaConformanceTest)

} // namespace netloom::rules

#include "capa_conformance_test.moc"
