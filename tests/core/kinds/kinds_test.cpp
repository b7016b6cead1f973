#include "core/kinds/aso_versions.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

namespace netloom {

class KindsTest : public QObject
{
    Q_OBJECT

private slots:
    void tablesAreConsistent()
    {
        for (const Kind *kind : kinds::all()) {
            QVERIFY(kind->parent.isEmpty()
                    || kinds::all().indexOf(kinds::byKey(kind->parent)) < kinds::all().indexOf(kind));
            QStringList keys = kind->fieldKeys();
            for (const Kind *child : kinds::childrenOf(*kind))
                keys << child->collection;
            QCOMPARE(keys.removeDuplicates(), 0);

            for (const Field &field : kind->fields) {
                const QByteArray where = (kind->key + '.' + field.key).toUtf8();
                QVERIFY2(!field.label.isEmpty() && field.help.endsWith('.'), where);
                QVERIFY2((field.type == FieldType::Reference) == (kinds::byKey(field.target) != nullptr),
                         where);
                const bool isApplied =
                    kind->layer != Kind::Layer::Cluster && !field.has(FieldFlag::ItemDetail);
                QVERIFY2(!isApplied || field.aso.isEmpty() == field.arm.isEmpty(), where);
                if (field.type == FieldType::Choice && !field.defaultValue.isEmpty())
                    QVERIFY2(field.choices.contains(field.defaultValue), where);
            }
        }
    }

    void knowsWhichVersionAValueNeeds()
    {
        Resource gateway{.kind = &kinds::natGateway(), .values = {{keys::sku, "Standard"}}};
        QCOMPARE(asoVersionNeeded(gateway), "");
        gateway.set(keys::sku, "StandardV2");
        QCOMPARE(asoVersionNeeded(gateway), "v20250301");
        QVERIFY(isOlderAsoVersion("v1api20240301", "v20250301"));
        QVERIFY(!isOlderAsoVersion("v20251002preview", "v1api20250801"));
    }
};

NETLOOM_TEST(KindsTest)

} // namespace netloom

#include "kinds_test.moc"
