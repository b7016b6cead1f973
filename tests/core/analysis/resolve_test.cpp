#include "core/kinds/kinds.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom {

class ResolveTest : public QObject
{
    Q_OBJECT

private slots:
    void followsReferencesBothWays()
    {
        const Subnet &nodes = *m_network.findAs<Subnet>(idOf(m_network.design(), "subnet/nodes"));
        QCOMPARE(nodes.label, "subnet/spoke/nodes");
        QCOMPARE(nodes.routeTable->usersOfType<Subnet>(), {&nodes});
        QCOMPARE(nodes.usersOfType<NodePool>().size(), 2);
        QCOMPARE(nodes.vnet->peers().first()->name.text, "hub");
        QCOMPARE(nodes.ranges.last().value->toString(), "fd20::/64");
        QCOMPARE(nodes.serviceEndpoints.last().text, "Microsoft.Storage");
        QCOMPARE(
            nodes.armId("1")->toString(),
            "/subscriptions/1/resourceGroups/shop-prod/providers/Microsoft.Network/virtualNetworks/spoke/subnets/nodes");
    }

    void addsDefaultsAndFillsInVariables()
    {
        const Network network = resolve(m_network.design(), {{"AZURE_LOCATION", "North Europe"}});
        QCOMPARE(network.all<Subnet>().first()->location.text, "northeurope");
        QCOMPARE(network.all<Route>().first()->nextHop.text, "VirtualAppliance");
        QVERIFY(network.all<Route>().first()->nextHop.isDefault);
        QCOMPARE(network.all<ResourceGroup>().last()->values[keys::tags].entries()["team"].text(),
                 "payments");
        QCOMPARE(resolve(m_network.design(), {{"TEAM", "ops"}})
                     .all<ResourceGroup>()
                     .last()
                     ->values[keys::tags]
                     .entries()["team"]
                     .text(),
                 "ops");
    }

    void leavesAnUnsetVariableSymbolic()
    {
        const Network network = resolve(withField(m_network.design(), "subnet/jobs", "addresses=${JOBS}"));
        const Subnet &jobs = *network.findAs<Subnet>(idOf(network.design(), "subnet/jobs"));
        QVERIFY(jobs.ranges.first().isSymbolic);
        QVERIFY(!jobs.ranges.first().isMalformed());
        QCOMPARE(jobs.unsetVariables[keys::addresses], {"JOBS"});
    }

    void decidesASymbolicReferenceOnceItHasAValue()
    {
        const Design design = withField(m_network.design(), "subnet/jobs", "routeTable=${TABLE}");
        const auto linkWith = [&](const Variables &variables) {
            const Network network = resolve(design, variables);
            const Link link = network.find(idOf(design, "subnet/jobs"))->links[1];
            return link.target ? link.target->label
                               : QString::fromLatin1(link.isUndecided ? "undecided" : "missing");
        };
        QCOMPARE(linkWith({}), "undecided");
        QCOMPARE(linkWith({{"TABLE", "egress"}}), "routeTable/egress");
        QCOMPARE(linkWith({{"TABLE", "other"}}), "missing");
    }

    void drawsWhatIsKnownOnlyByItsId()
    {
        const QString id =
            "/subscriptions/${SUB}/resourceGroups/far/providers/Microsoft.Network/virtualNetworks/net/subnets/a";
        const Design design = withField(withField(m_network.design(), "pool/work", "subnet=" + id),
                                        "pool/system", "subnet=" + id);
        const Network network = resolve(design, {{"SUB", "7"}});
        const Subnet &subnet = *network.all<NodePool>().first()->subnet;
        QVERIFY(subnet.isOpaque() && subnet.vnet->isOpaque());
        QCOMPARE(subnet.users.size(), 2);
        QCOMPARE(subnet.subscription().text, "7");
        QCOMPARE(referenceTo(subnet).text(), id);
        QCOMPARE(network.elements().size(), design.size() + 3);
    }

    void recognisesTheIdOfWhatIsDrawn()
    {
        const QString id =
            "/subscriptions/%1/resourcegroups/HUB-RG/providers/Microsoft.Network/virtualNetworks/hub";
        const auto isOpaqueIn = [&](const QString &subscription) {
            return resolve(withField(m_network.design(), "peering/to-hub", "remote=" + id.arg(subscription)))
                .all<Peering>()
                .first()
                ->remote->isOpaque();
        };
        QVERIFY(!isOpaqueIn("11111111-2222-3333-4444-555555555555"));
        QVERIFY(isOpaqueIn("other"));
    }

    void selectsOrSaysWhyNot()
    {
        Design design = m_network.design();
        design.add(kinds::subnet(), idOf(design, "vnet/hub"), {{keys::name, "nodes"}});
        const Network network = resolve(design);
        VERIFY_OK(network.select("Subnet/shop-prod/spoke/NODES"));
        VERIFY_CONTAINS(network.select("subnet/nodes").error().message,
                        "subnet/hub/nodes, subnet/spoke/nodes");
        VERIFY_CONTAINS(network.select("vnet/spok").error().message, "Did you mean “vnet/spoke”?");
        VERIFY_CONTAINS(network.select("spoke").error().message, "is not KIND/NAME");
    }

    void leavesAGroupOfClustersToTheirCreator()
    {
        Design design;
        const ResourceId group = design.add(kinds::resourceGroup(), {}, {});
        design.add(kinds::aksCluster(), group, {});
        QVERIFY(!Network::isAppliedDirectly(*resolve(design).find(group)));
        design.add(kinds::vnet(), group, {});
        QVERIFY(Network::isAppliedDirectly(*resolve(design).find(group)));
    }

private:
    const Network m_network = resolve(sourceOf(sample("every-kind.yaml"))->design());
};

NETLOOM_TEST(ResolveTest)

} // namespace netloom

#include "resolve_test.moc"
