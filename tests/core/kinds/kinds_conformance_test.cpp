#include "core/kinds/aso_versions.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloom {

class KindsConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    /// Each field is in exactly those versions of ASO's schema that its row claims, with that type and those
    /// choices.
    void rowsAgreeWithAsoSchemas()
    {
        const QJsonObject index = jsonAt("index.json");
        int checked = 0;
        for (const Kind *kind : kinds::all()) {
            if (kind->aso.kind.isEmpty())
                continue;
            const QJsonObject entry = index[kind->aso.group + '/' + kind->aso.kind].toObject();
            QCOMPARE(entry["armType"].toString().toLower(), kind->arm.type.toLower());
            const QJsonObject versions = entry["versions"].toObject();
            QVERIFY(versions.contains(kind->aso.version));
            for (const QString &version : versions.keys()) {
                if (version.endsWith("preview"))
                    continue;
                const QJsonValue spec =
                    jsonAt(versions[version]["file"].toString()).value("properties")["spec"];
                for (const Field &field : kind->fields) {
                    const QString fault = field.aso.isEmpty() ? QString() : faultOf(field, spec, version);
                    QVERIFY2(fault.isEmpty(),
                             qPrintable(kind->key + '.' + field.key + " in " + version + ": " + fault));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 300);
    }

private:
    static QJsonObject jsonAt(const QString &file)
    {
        return QJsonDocument::fromJson(testing::contentOf(testing::referencePath("schemas/" + file)))
            .object();
    }

    static QJsonValue schemaAt(QJsonValue schema, const yaml::Path &path)
    {
        for (const yaml::Step &step : path) {
            const QString *key = std::get_if<QString>(&step);
            schema = key ? schema["properties"][*key] : schema["items"];
        }
        return schema;
    }

    static QString faultOf(const Field &field, const QJsonValue &spec, const QString &version)
    {
        QJsonValue schema = schemaAt(spec, field.aso.steps);
        if (schema.isObject() == isOlderAsoVersion(version, field.since))
            return "the first version is wrong";
        if (!schema.isObject())
            return {};
        if (!field.plural.isEmpty() && !schemaAt(spec, field.aso.withSuffix(field.plural).steps).isObject())
            return "there is no plural";
        if (field.shape == FieldShape::List && field.plural.isEmpty())
            schema = schemaAt(schema["items"], field.aso.itemSteps);

        static const QMap<FieldType, QString> types{{FieldType::Integer, "integer"},
                                                    {FieldType::Boolean, "boolean"},
                                                    {FieldType::Reference, "object"},
                                                    {FieldType::Foreign, "object"},
                                                    {FieldType::Tags, "object"}};
        if (schema["type"].toString() != types.value(field.type, "string"))
            return "the type is " + schema["type"].toString();

        QStringList choices = field.type == FieldType::Choice ? field.choices : QStringList();
        choices.removeIf([&](const QString &choice) {
            return isOlderAsoVersion(version, asoVersionNeeded(field, choice));
        });
        QStringList allowed = schema["enum"].toVariant().toStringList();
        choices.sort();
        allowed.sort();
        return choices == allowed ? QString() : "the choices are " + allowed.join(", ");
    }
};

NETLOOM_TEST(KindsConformanceTest)

} // namespace netloom

#include "kinds_conformance_test.moc"
