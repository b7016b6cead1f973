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

    void comesToTheSameFromAnEarlierNetwork()
    {
        const Design original = withField(m_network.design(), "subnet/jobs", "routeTable=${TABLE:=egress}");
        const Network earlier = resolve(original);
        for (const Resource *resource : original.resources()) {
            QList<Design> edited(4, original);
            edited[0].remove(resource->id);
            edited[1].set(resource->id, keys::name, "${NAME}");
            edited[2].set(resource->id, keys::location, "North Europe");
            edited[3].setVariables({{"AZURE_LOCATION", resource->name()}});
            for (const Design &design : std::as_const(edited)) {
                const Network fresh = resolve(design);
                const Network reused = resolve(design, {}, earlier);
                QCOMPARE(reused.elements().size(), fresh.elements().size());
                for (const Element *element : fresh.elements()) {
                    const Element &twin = *reused.find(element->id);
                    QVERIFY2(twin.values == element->values && twin.label == element->label
                                 && twin.location.text == element->location.text
                                 && twin.symbolicTexts == element->symbolicTexts
                                 && twin.unsetVariables == element->unsetVariables
                                 && twin.provenance == element->provenance,
                             qPrintable(resource->name() + " affects " + element->label));
                }
            }
        }
    }

    void carriesOverOnlyWhatAnEditLeavesAlone()
    {
        const Network network =
            resolve(withField(m_network.design(), "vnet/spoke", "dnsServers=10.0.0.4"), {}, m_network);
        const auto isCarriedOver = [&](const QString &selector) {
            return network.find(idOf(network.design(), selector))->isCarriedOver;
        };
        QVERIFY(!isCarriedOver("vnet/spoke"));
        QVERIFY(!isCarriedOver("subnet/nodes"));
        QVERIFY(isCarriedOver("routeTable/egress"));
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
