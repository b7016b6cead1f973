#include "core/kinds/kinds.h"
#include "core/operations/drawing.h"
#include "core/operations/editing.h"
#include "core/operations/field_relevance.h"
#include "core/rules/rules.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::operations {
namespace {

/// As in the window: "subnet > vnet/net" adds, "pool/a > subnet/b" drops, and "delete > subnet/b" deletes.
Result<Design> afterGesturesIn(const formats::Source &source, const QString &gestures)
{
    Design design = source.design();
    for (const QString &gesture : gestures.split("; ")) {
        const QString subject = gesture.section(" > ", 0, 0);
        const ResourceId target = idOf(design, gesture.section(" > ", 1));
        const Network network = resolve(design);
        const Kind *kind = kinds::byKey(subject);
        Result<Addition> addition = kind ? add(network, *kind, target) : remove(network, {target});
        if (subject.contains('/'))
            addition = dropOn(network, idOf(design, subject), target);
        const Result<Design> fitted =
            addition ? source.fit(design, addition->edit(design)) : addition.error();
        if (!fitted)
            return fitted.error();
        design = *fitted;
    }
    return design;
}

} // namespace

class CapzDrawingTest : public QObject
{
    Q_OBJECT

    const std::shared_ptr<const formats::Source> m_kubeadm = sourceOf(sample("small-kubeadm.yaml"));
    const std::shared_ptr<const formats::Source> m_managed = sourceOf(sample("small-managed.yaml"));

private slots:
    void gesturesFitTheTemplate_data()
    {
        QTest::addColumn<bool>("isManaged");
        QTest::addColumn<QByteArray>("written");
        const auto row = [](const char *gestures, const QByteArray &written, bool isManaged = false) {
            QTest::newRow(gestures) << isManaged << written;
        };
        row("subnet > vnet/net", "10.2.0.0/24");
        row("subnet > vnet/net; machineGroup/web > subnet/subnet", "subnetName: subnet");
        row("delete > natGateway/lab-node-natgw-1; natGateway > subnet/nodes", "name: nodes-nat-ip");
        row("bastion > vnet/net", "azureBastion:");
        row("securityRule > securityGroup/lab-controlplane-nsg", "priority: 2210");
        row("peering > vnet/net", "remoteVnetName: ${PEER_VNET_NAME}");
        row("machineGroup > subnet/nodes", "name: lab-workers");
        row("pool > subnet/lab", "kind: AzureManagedMachinePool", true);
    }

    void gesturesFitTheTemplate()
    {
        QFETCH(const bool, isManaged);
        QFETCH(const QByteArray, written);
        const formats::Source &source = isManaged ? *m_managed : *m_kubeadm;
        const Result<Design> design = afterGesturesIn(source, QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_OK(design);
        VERIFY_CONTAINS(rendered(source, *design), written);
        for (const rules::Finding &finding : rules::validate(resolve(*design)))
            QVERIFY2(finding.severity != rules::Severity::Error, qPrintable(finding.message));
    }

    void refusesWithTheReason()
    {
        const auto reasonOf = [](const formats::Source &source, const QString &gestures) {
            const Result<Design> design = afterGesturesIn(source, gestures);
            return design ? QString() : design.error().message;
        };
        VERIFY_CONTAINS(reasonOf(*m_kubeadm, "delete > securityRule/allow_ssh"), "would come back");
        VERIFY_CONTAINS(reasonOf(*m_kubeadm, "natGateway > subnet/nodes"), "CAPZ already gives");
        VERIFY_CONTAINS(reasonOf(*m_managed, "identity > cluster/lab"), "creates no identity");
    }

    void saysWhatCapzAddsInstead()
    {
        const Design &design = m_kubeadm->design();
        VERIFY_CONTAINS(remove(resolve(design), {idOf(design, "subnet/masters")})->remark,
                        "lab-controlplane-subnet");
        const ResourceId nodes = idOf(design, "subnet/nodes");
        VERIFY_CONTAINS(detach(resolve(design), nodes, keys::routeTable)->remark, "lab-node-routetable");
        const Design detached = detach(resolve(design), nodes, keys::natGateway)->edit(design);
        QVERIFY(resolve(detached).all<NatGateway>().isEmpty());
    }

    void typingADefaultWritesItOut()
    {
        const Design design = withField(m_kubeadm->design(), "vnet/net", "addresses=10.0.0.0/8");
        VERIFY_CONTAINS(rendered(*m_kubeadm, design), "10.0.0.0/8");
    }

    void showsOnlyTheFieldsThatHaveAPlace()
    {
        const auto fieldsOf = [](const formats::Source &source, const QString &selector,
                                 Document::Format format) {
            return relevantFields(source.design(), idOf(source.design(), selector), format);
        };
        using enum Document::Format;
        QVERIFY(fieldsOf(*m_kubeadm, "subnet/nodes", Manifests).contains(keys::natGateway));
        QVERIFY(!fieldsOf(*m_kubeadm, "subnet/nodes", Manifests).contains(keys::delegations));
        QVERIFY(fieldsOf(*m_kubeadm, "subnet/nodes", DesignFile).contains(keys::delegations));
        QVERIFY(fieldsOf(*m_managed, "cluster/lab", DesignFile).contains(keys::clusterIdentity));
        QVERIFY(!fieldsOf(*m_managed, "cluster/lab", DesignFile).contains(keys::vnetIntegration));
        const QSet<QString> ofAso =
            fieldsOf(*sourceOf(sample("every-kind.yaml")), "cluster/shop", DesignFile);
        QVERIFY(ofAso.contains(keys::provisioning) && !ofAso.contains(keys::clusterIdentity));
    }
};

NETLOOM_TEST(CapzDrawingTest)

} // namespace netloom::operations

#include "capz_drawing_test.moc"
