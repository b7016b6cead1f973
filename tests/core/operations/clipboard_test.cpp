#include "core/analysis/implied.h"
#include "core/kinds/kinds.h"
#include "core/operations/checking.h"
#include "core/operations/clipboard.h"
#include "core/operations/document.h"
#include "core/operations/editing.h"
#include "core/operations/starters.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <algorithm>

namespace netloom::operations {
namespace {

Design designToCopyFrom(const QString &name)
{
    return name.isEmpty() ? Design()
                          : sourceOf(name.endsWith(".yaml") ? sample(name) : *starterText(name))->design();
}

QStringList errorsOfPasted(const Design &design)
{
    QStringList errors;
    for (const rules::Finding &finding : analyse(design).findings) {
        if (finding.severity == rules::Severity::Error)
            errors << finding.message;
    }
    return errors;
}

/// Each is "KIND/NAME KEY=VALUE", and comes back with the value that the design has.
QStringList factsIn(const Design &design, const QStringList &facts)
{
    const Network network = resolve(design);
    QStringList found;
    for (const QString &fact : facts) {
        const QString place = fact.section('=', 0, 0);
        const Result<const Element *> element = network.select(place.section(' ', 0, 0));
        found << place + '='
                     + (element ? textOfField(design, (*element)->id, place.section(' ', 1)) : "(none)");
    }
    return found;
}

} // namespace

class ClipboardTest : public QObject
{
    Q_OBJECT

private slots:
    void pastes_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("copied");
        QTest::addColumn<QString>("into");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QStringList>("facts");
        const auto row = [](const char *name, const QString &from, const QString &copied, const QString &into,
                            const QString &target, const QStringList &facts) {
            QTest::newRow(name) << from << copied << into << target << facts;
        };
        const QString spoke = "aks-spoke-firewall";
        const QString shop = "every-kind.yaml";
        const QString ledger = "private-services.yaml";
        row("a spoke is peered again", spoke, "vnet/spoke", spoke, "",
            {"vnet/spoke-2 addresses=10.1.0.0/22", "subnet/spoke-2/nodes addresses=10.1.0.0/24",
             "subnet/spoke-2/nodes routeTable=egress", "peering/spoke-2/to-hub remote=hub",
             "peering/hub/to-orders-2 remote=spoke-2"});
        row("references follow the copies", spoke, "resourceGroup/orders", spoke, "",
            {"subnet/spoke-2/nodes routeTable=egress-2", "pool/orders-2/work subnet=nodes",
             "grant/cluster-2/network vnet=spoke-2", "route/egress-2/default via=10.0.0.4"});
        row("a cluster gets roles on its network", spoke, "vnet/spoke cluster/orders", spoke, "",
            {"pool/orders-2/work subnet=spoke-2/nodes"});
        row("mentions follow", shop, "vnet/spoke securityGroup/nodes", shop, "",
            {"securityRule/nodes-2/ssh source=10.1.4.0/26", "securityRule/nodes/ssh source=10.20.4.0/26"});
        row("a NAT gateway serves one vnet", shop, "vnet/spoke", shop, "",
            {"subnet/spoke-2/jobs natGateway=nat-2", "natGateway/nat-2 publicIps=nat-ip-2"});
        row("but all of it", shop, "subnet/jobs", shop, "",
            {"subnet/jobs-2 natGateway=nat", "subnet/jobs-2 addresses=10.20.6.0/24"});
        row("a subnet in another vnet", shop, "subnet/nodes", shop, "vnet/hub",
            {"subnet/hub/nodes addresses=10.0.0.0/22"});
        row("what exists is copied as one's own", spoke, "vnet/hub", spoke, "resourceGroup/orders",
            {"vnet/hub-2 existing=", "appliance/hub-2/AzureFirewallSubnet/firewall address=10.1.0.4"});
        row("and so it is in another parent", spoke, "subnet/AzureFirewallSubnet", spoke, "vnet/spoke",
            {"subnet/spoke/AzureFirewallSubnet existing="});
        row("a rule", shop, "securityRule/web", shop, "", {"securityRule/web-2 priority=101"});
        row("a pool", shop, "pool/work", shop, "", {"pool/work2 subnet=nodes"});
        row("an endpoint", ledger, "privateEndpoint/vault", ledger, "",
            {"privateEndpoint/vault-2 address=10.30.1.4"});
        row("a link comes along", ledger, "vnet/vnet", ledger, "",
            {"dnsLink/vnet-2 vnet=vnet-2", "appliance/vnet-2/endpoints/proxy address=10.2.1.20"});
        row("into an empty design", spoke, "vnet/spoke", "", "",
            {"vnet/orders/spoke addresses=10.40.0.0/22", "route/egress/default via=10.0.0.4",
             "peering/to-hub remote=(none)"});
        row("into another design", shop, "subnet/jobs", ledger, "vnet/vnet",
            {"subnet/jobs addresses=10.30.2.0/24", "natGateway/ledger/nat publicIps=nat-ip"});
    }

    void pastes()
    {
        QFETCH(QString, from);
        QFETCH(QString, copied);
        QFETCH(QString, into);
        QFETCH(QString, target);
        QFETCH(QStringList, facts);
        const Design source = designToCopyFrom(from);
        QList<ResourceId> ids;
        for (const QString &selector : copied.split(' '))
            ids << idOf(source, selector);
        const Result<QByteArray> text = copy(resolve(source), ids);
        VERIFY_OK(text);
        const Design before = designToCopyFrom(into);
        const Result<Addition> pasted =
            paste(resolve(before), *text, target.isEmpty() ? ResourceId() : idOf(before, target));
        VERIFY_OK(pasted);
        const Design after = pasted->edit(before);
        QCOMPARE(factsIn(after, facts), facts);
        QCOMPARE(errorsOfPasted(after), errorsOfPasted(before));
        QCOMPARE(pasted->alsoSelected.size(), ids.size() - 1);
    }

    void everyStarterCanBeDoubled()
    {
        for (const Starter &starter : starters()) {
            const Network network = resolve(designToCopyFrom(starter.name));
            QList<ResourceId> own = network.design().children();
            own.removeIf([&](ResourceId id) { return network.design()[id].isExisting(); });
            const Result<Addition> doubled = duplicate(network, own);
            VERIFY_OK(doubled);
            QCOMPARE(errorsOfPasted(doubled->edit(network.design())), QStringList());
        }
    }

    void whateverIsCopiedCanBeSavedAndTakesNothingAway()
    {
        for (const char *name :
             {"half-typed.yaml", "kubeadm-spoke.yaml", "small-kubeadm.yaml", "small-managed.yaml"}) {
            const Network network = resolve(sourceOf(sample(QString::fromLatin1(name)))->design());
            for (const Resource *resource : network.design().resources()) {
                const Result<QByteArray> text = copy(network, {resource->id});
                VERIFY_OK(text);
                for (const Network &into : {network, Network()}) {
                    const Result<Addition> pasted = paste(into, *text);
                    if (!pasted)
                        continue;
                    const Design after = withImplied(pasted->edit(into.design()));
                    QVERIFY(after.find(pasted->selected));
                    // What CAPZ implies may give way to a copy.
                    QVERIFY(std::ranges::all_of(into.design().resources(), [&](const Resource *old) {
                        return old->impliedBy || after.find(old->id);
                    }));
                    VERIFY_OK(Document().renderAsDesign(after));
                }
            }
        }
    }

    void takesTextFromAnEditor()
    {
        const Design shop = designToCopyFrom("every-kind.yaml");
        const Network network = resolve(shop);
        const Result<Addition> list = paste(
            network, "    subnets:\n      - {name: db, addresses: [10.9.0.0/27], routeTable: egress}\n");
        VERIFY_OK(list);
        const Resource subnet = list->edit(shop)[list->selected];
        QCOMPARE(subnet.value(keys::addresses), Value::textList({"10.20.4.64/27"}));
        QCOMPARE(subnet.value(keys::routeTable), Value(idOf(shop, "routeTable/egress")));

        const Result<Addition> manifests = paste(Network(), sample("plain-aso.yaml"));
        VERIFY_OK(manifests);
        QCOMPARE(manifests->edit({}).size(), designToCopyFrom("plain-aso.yaml").size());
    }

    void givesARuleAPriorityThatAzureTakes_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("priority");
        QTest::newRow("a step on") << QByteArray("priority: 110") << "120";
        QTest::newRow("none is left after it") << QByteArray("priority: 4096") << "4095";
        QTest::newRow("no step is left after it") << QByteArray("priority: 4090") << "4091";
        QTest::newRow("the other direction") << QByteArray("priority: 110, direction: Outbound") << "110";
    }

    void givesARuleAPriorityThatAzureTakes()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, priority);
        Design design = designToCopyFrom("every-kind.yaml");
        const ResourceId group = idOf(design, "securityGroup/nodes");
        for (const int taken : {4090, 4096})
            design.add(kinds::securityRule(), group,
                       {{keys::name, QString("at-%1").arg(taken)}, {keys::priority, Value::integer(taken)}});
        const Result<Addition> pasted =
            paste(resolve(design),
                  "netloom: 1\nsecurityGroups: [{name: nodes, rules: [{name: new, " + fields
                      + "}]}]\nx-copied: [securityRule/nodes/new]",
                  group);
        VERIFY_OK(pasted);
        QCOMPARE(pasted->edit(design)[pasted->selected].value(keys::priority).text(), priority);
    }

    void saysWhyNot()
    {
        const auto refusalOf = [](const QByteArray &text) {
            const Result<Addition> pasted = paste(Network(), text);
            return pasted ? QString() : pasted.error().message;
        };
        for (const char *text :
             {"", "hello", "- a\n- b", "apiVersion: v1\nkind: Secret\nmetadata: {name: a}"})
            VERIFY_CONTAINS(refusalOf(text), "nothing that Netloom draws");
        VERIFY_CONTAINS(refusalOf("vnets:\n  - name: a\n  b: c\n"), "Line 3");
        VERIFY_CONTAINS(refusalOf("subnets: [{name: a}]"), "needs something to go in");
    }
};

NETLOOM_TEST(ClipboardTest)

} // namespace netloom::operations

#include "clipboard_test.moc"
