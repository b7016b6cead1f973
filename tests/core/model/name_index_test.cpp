#include "core/kinds/kinds.h"
#include "core/model/name_index.h"
#include "tests/support/testing.h"

namespace netloom {

class NameIndexTest : public QObject
{
    Q_OBJECT

private slots:
    void qualifiesOnlyAsFarAsNeeded()
    {
        Design design;
        const auto add = [&](const Kind &kind, ResourceId parent, const QString &name) {
            return design.add(kind, parent, {{keys::name, name}});
        };
        const ResourceId prod = add(kinds::resourceGroup(), {}, "prod");
        const ResourceId test = add(kinds::resourceGroup(), {}, "test");
        const ResourceId third = add(kinds::resourceGroup(), {}, "third");
        const ResourceId prodNodes = add(kinds::subnet(), add(kinds::vnet(), prod, "spoke"), "nodes");
        const ResourceId testNodes = add(kinds::subnet(), add(kinds::vnet(), test, "spoke"), "nodes");
        const ResourceId labNodes = add(kinds::subnet(), add(kinds::vnet(), test, "lab"), "nodes");

        const NameIndex names(design);
        QCOMPARE(names.shortestName(prodNodes, prod), "nodes");
        QCOMPARE(names.shortestName(testNodes, test), "spoke/nodes");
        QCOMPARE(names.shortestName(testNodes, prod), "test/spoke/nodes");
        QCOMPARE(names.find("subnet", "LAB/Nodes", third), labNodes);
        QVERIFY(!names.find("subnet", "nodes", third));
        QVERIFY(!names.find("vnet", "nodes", prod));
    }
};

NETLOOM_TEST(NameIndexTest)

} // namespace netloom

#include "name_index_test.moc"
