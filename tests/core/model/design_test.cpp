#include "core/kinds/kinds.h"
#include "core/model/diff.h"
#include "core/model/edits.h"
#include "tests/support/testing.h"

namespace netloom {

class DesignTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_design = {};
        m_group =
            m_design.add(kinds::resourceGroup(), {}, {{keys::name, "shop"}, {keys::location, "westeurope"}});
        m_vnet = m_design.add(kinds::vnet(), m_group, {{keys::name, "spoke"}});
        m_table = m_design.add(kinds::routeTable(), m_group, {{keys::name, "egress"}});
        m_subnet =
            m_design.add(kinds::subnet(), m_vnet, {{keys::name, "nodes"}, {keys::routeTable, m_table}});
    }

    void anEditLeavesTheSnapshotAlone()
    {
        const Design renamed = edits::set(m_table, keys::name, "out")(m_design);
        QCOMPARE(m_design[m_table].name(), "egress");
        QCOMPARE(renamed[renamed[m_subnet].value(keys::routeTable).link()].name(), "out");
        QCOMPARE(renamed.find(m_subnet), m_design.find(m_subnet));
        QVERIFY(renamed != m_design);
        QVERIFY(edits::set(m_table, keys::name, "egress")(renamed) == m_design);
    }

    void removingTakesContentsAndLinks()
    {
        const ResourceId ip = m_design.add(kinds::publicIp(), m_group, {});
        const ResourceId nat =
            m_design.add(kinds::natGateway(), m_group, {{keys::publicIps, Value::list({ip, "other"})}});
        const Design after = edits::remove({m_table, ip})(m_design);
        QVERIFY(!after[m_subnet].values.contains(keys::routeTable));
        QVERIFY(after[nat].value(keys::publicIps) == Value::textList({"other"}));
        QCOMPARE(edits::remove({m_group, m_subnet})(m_design).size(), 0);
    }

    void changingTheOwnerMovesIt()
    {
        const ResourceId other = m_design.add(kinds::vnet(), m_group, {{keys::name, "hub"}});
        m_design.set(m_subnet, keys::owner, other);
        QVERIFY(m_design.children(m_vnet).isEmpty());
        QCOMPARE(m_design.children(other), {m_subnet});
    }

    void emptyTextSuppressesADefault()
    {
        const Field &location = *kinds::vnet().field(keys::location);
        QCOMPARE(m_design.valueOrDefault(m_design[m_vnet], location).text(), "westeurope");
        m_design.set(m_vnet, keys::location, "");
        QCOMPARE(m_design.valueOrDefault(m_design[m_vnet], location).text(), "");
    }

    void editsItemsOfLists()
    {
        const Design design = edits::inOrder({edits::appendItem(m_vnet, keys::addresses, "a"),
                                              edits::appendItem(m_vnet, keys::addresses, "b"),
                                              edits::setItem(m_vnet, keys::addresses, 1, "c"),
                                              edits::setItem(m_vnet, keys::addresses, 0, {})})(m_design);
        QVERIFY(design[m_vnet].value(keys::addresses) == Value::textList({"c"}));
    }

    void diffsById()
    {
        Design after = edits::remove({m_table})(m_design);
        const ResourceId added = after.add(kinds::bastion(), m_group, {});
        const DesignDiff changes = diff(m_design, after);
        QCOMPARE(changes.added, {added});
        QCOMPARE(changes.removed, {m_table});
        QCOMPARE(changes.changed, {m_subnet});
        QVERIFY(diff(after, after).isEmpty());
    }

    void findsAnUnusedName()
    {
        QCOMPARE(unusedName(m_design, kinds::subnet(), m_vnet, "Nodes"), "Nodes-2");
        QCOMPARE(unusedName(m_design, kinds::peering(), m_vnet, "nodes"), "nodes");
    }

private:
    Design m_design;
    ResourceId m_group;
    ResourceId m_vnet;
    ResourceId m_table;
    ResourceId m_subnet;
};

NETLOOM_TEST(DesignTest)

} // namespace netloom

#include "design_test.moc"
