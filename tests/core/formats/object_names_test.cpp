#include "core/formats/object_names.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace netloom::formats {

class ObjectNamesTest : public QObject
{
    Q_OBJECT

private slots:
    void makesValidNamesThatStayPut()
    {
        Design design;
        const auto add = [&](const Kind &kind, ResourceId parent, const QString &name) {
            return design.add(kind, parent, {{keys::name, name}});
        };
        const ResourceId group = add(kinds::resourceGroup(), {}, "Shop-Prod");
        const ResourceId vnet = add(kinds::vnet(), group, "spoke");
        const ResourceId bastion = add(kinds::subnet(), vnet, "AzureBastionSubnet");
        const ResourceId underscored = add(kinds::subnet(), vnet, "a_b");
        const ResourceId cluster = add(kinds::aksCluster(), group, QString(63, 'k'));
        const QHash<ResourceId, QString> before = objectNamesOf(design);
        QCOMPARE(before[bastion], "shop-prod-spoke-azurebastionsubnet");

        const ResourceId twin = add(kinds::subnet(), vnet, "a-b");
        const ResourceId pool = add(kinds::nodePool(), cluster, "system");
        add(kinds::routeTable(), group, "路由");
        const QHash<ResourceId, QString> after = objectNamesOf(design);
        QCOMPARE(after[underscored], before[underscored]);
        QCOMPARE(after[twin], "shop-prod-spoke-a-b");
        QVERIFY(after[pool].size() <= 63);
        for (const QString &name : after)
            QVERIFY2(QRegularExpression("^[a-z0-9]+(-[a-z0-9]+)*$").match(name).hasMatch(), qPrintable(name));
    }

    void leavesPlaceholdersAlone()
    {
        Design design;
        const ResourceId group = design.add(kinds::resourceGroup(), {}, {{keys::name, "${NAME:=${A}_B}"}});
        const ResourceId vnet =
            design.add(kinds::vnet(), group, {{keys::name, "${NAME:=${A}_B}-Net-${ENV}"}});
        QCOMPARE(objectNamesOf(design)[vnet], "${NAME:=${A}_B}-net-${ENV,,}");
    }
};

NETLOOM_TEST(ObjectNamesTest)

} // namespace netloom::formats

#include "object_names_test.moc"
