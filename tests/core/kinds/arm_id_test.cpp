#include "core/kinds/arm_id.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

namespace netloom {

class ArmIdTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAnyCaseAndWritesAzures()
    {
        const auto id = ArmId::parse(
            "/SUBSCRIPTIONS/1/resourcegroups/Hub/providers/microsoft.network/virtualnetworks/v/subnets/s");
        QVERIFY(id);
        QCOMPARE(&id->kind(), &kinds::subnet());
        QCOMPARE(
            id->toString(),
            "/subscriptions/1/resourceGroups/Hub/providers/Microsoft.Network/virtualNetworks/v/subnets/s");
        QCOMPARE(&ArmId::parse("/subscriptions/1/resourceGroups/hub")->kind(), &kinds::resourceGroup());
    }

    void refusesTheRest()
    {
        const QString group = "/subscriptions/1/resourceGroups/g";
        const QStringList texts{"",
                                "/",
                                "/subscriptions/1",
                                group + '/',
                                group + "/providers/Microsoft.Network",
                                group + "/providers/Microsoft.Network/virtualNetworks",
                                group + "/providers/Microsoft.Sql/servers/s",
                                "/subscriptions//resourceGroups/g",
                                group.mid(1)};
        for (const QString &text : texts)
            QVERIFY2(!ArmId::parse(text), qPrintable(text));
    }
};

NETLOOM_TEST(ArmIdTest)

} // namespace netloom

#include "arm_id_test.moc"
