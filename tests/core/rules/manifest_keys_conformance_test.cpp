#include "core/kinds/kinds.h"
#include "core/rules/general/manifest_keys.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloom::rules {

class ManifestKeysConformanceTest : public QObject
{
    Q_OBJECT

    static QStringList flaggedIn(const Kind &kind, const QJsonValue &schema, const yaml::Path &path)
    {
        QStringList flagged;
        if (schema["items"].isObject())
            flagged += flaggedIn(kind, schema["items"], path + yaml::Path{qsizetype{0}});
        for (const QString &key : schema["properties"].toObject().keys()) {
            const yaml::Path below = path + yaml::Path{key};
            if (!asoKeyMeant(kind, path, key).isEmpty())
                flagged << kind.aso.kind + ' ' + yaml::toString(below);
            flagged += flaggedIn(kind, schema["properties"][key], below);
        }
        return flagged;
    }

private slots:
    void takesNoRealFieldForAMisspelling()
    {
        QStringList flagged;
        for (const Kind *kind : kinds::all()) {
            if (kind->aso.kind.isEmpty())
                continue;
            const QDir folder(testing::referencePath("schemas/" + kind->aso.group));
            const QStringList files = folder.entryList({kind->aso.kind.toLower() + "_*.json"});
            QVERIFY2(!files.isEmpty(), qPrintable(kind->key));
            for (const QString &file : files) {
                const QJsonValue spec =
                    QJsonDocument::fromJson(testing::contentOf(folder.filePath(file)))["properties"]["spec"];
                QVERIFY2(spec["properties"].isObject(), qPrintable(file));
                flagged += flaggedIn(*kind, spec, {});
                if (kind == &kinds::aksCluster())
                    flagged +=
                        flaggedIn(kinds::nodePool(), spec["properties"]["agentPoolProfiles"]["items"], {});
            }
        }
        flagged.removeDuplicates();
        QVERIFY2(flagged.isEmpty(), qPrintable(flagged.join(", ")));
    }
};

NETLOOM_TEST(ManifestKeysConformanceTest)

} // namespace netloom::rules

#include "manifest_keys_conformance_test.moc"
