#include "core/deploy/desired.h"
#include "core/model/edits.h"
#include "tests/core/deploy/aks_bed.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QJsonArray>

namespace netloom::deploy {
namespace {

const QString vaultZonePath = QStringLiteral("privateDnsZones/privatelink.vaultcore.azure.net");

/// The shop, with a vault's endpoint, its DNS and a public IP prefix.
struct LinkedBed : testing::TestBed
{
    LinkedBed()
    {
        prefix = design.add(kinds::publicIpPrefix(), group, {{keys::name, "block"}});
        design.set(nat, keys::publicIpPrefixes, Value::list({prefix}));
        subnet =
            design.add(kinds::subnet(), spoke, {{keys::name, "links"}, {keys::addresses, "10.200.0.0/27"}});
        design = edits::appendItem(spoke, keys::addresses, "10.200.0.0/24")(design);
        design.add(kinds::appliance(), subnet, {{keys::name, "proxy"}, {keys::address, "10.200.0.20"}});
        zone = design.add(kinds::dnsZone(), group, {{keys::name, vaultZonePath.section('/', 1)}});
        link = design.add(kinds::dnsLink(), zone, {{keys::name, "ToSpoke"}, {keys::vnet, spoke}});
        endpoint = design.add(
            kinds::privateEndpoint(), group,
            {{keys::name, "vault"},
             {keys::subnet, subnet},
             {keys::target, "/subscriptions/s1/resourceGroups/k/providers/Microsoft.KeyVault/vaults/v"},
             {keys::groupIds, Value::textList({"vault"})}});
        zoneGroup = design.add(kinds::dnsZoneGroup(), endpoint,
                               {{keys::name, "default"}, {keys::dnsZones, Value::list({zone})}});
    }

    QByteArray refusedWrites() const
    {
        QByteArray bodies;
        for (const auto &[request, reply] : log)
            bodies += request.method != "GET" && reply.status >= 400 ? reply.body : QByteArray();
        return bodies;
    }

    ResourceId prefix, subnet, zone, link, endpoint, zoneGroup;
};

} // namespace

class PrivateLinkTest : public QObject
{
    Q_OBJECT

private slots:
    void createsAndDeletesInOrderWithoutARefusal()
    {
        LinkedBed bed;
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.refusedWrites(), QByteArray());
        const QJsonValue group = bed.live("privateEndpoints/vault/privateDnsZoneGroups/default");
        QCOMPARE(group["properties"]["privateDnsZoneConfigs"][0]["name"].toString(),
                 "privatelink-vaultcore-azure-net");
        QCOMPARE(bed.live(vaultZonePath + "/virtualNetworkLinks/ToSpoke")["name"].toString(), "tospoke");

        bed.design = {};
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.refusedWrites(), QByteArray());
        QVERIFY(bed.live({}).isUndefined());
    }

    void appliesEachEditInOneGo()
    {
        LinkedBed bed;
        VERIFY_OK(bed.converge());
        const qsizetype count = bed.record().entries.size();
        const Value tags = Value::map({{"stage", "1"}});
        for (const Edit &edit : {
                 edits::set(bed.link, keys::name, "other"),
                 edits::set(bed.zoneGroup, keys::name, "other"),
                 edits::set(bed.link, keys::registration, "true"),
                 edits::inOrder({edits::set(bed.zone, keys::tags, tags),
                                 edits::set(bed.endpoint, keys::tags, tags),
                                 edits::set(bed.zone, keys::location, "Global")}),
                 edits::set(bed.endpoint, keys::connectionName, "keys"),
                 edits::set(bed.endpoint, keys::connectionName, {}),
                 edits::set(bed.subnet, keys::name, "other"),
                 edits::set(bed.zone, keys::name, "other.example"),
                 edits::set(bed.prefix, keys::prefixLength, "31"),
                 edits::set(bed.spoke, keys::name, "other"),
             }) {
            bed.design = edit(bed.design);
            VERIFY_OK(bed.converge());
            QVERIFY(!bed.writes().isEmpty());
            QCOMPARE(bed.record().entries.size(), count);
        }
    }

    void ownsItsLinkInSomeoneElsesZone()
    {
        LinkedBed bed;
        VERIFY_OK(bed.converge());
        bed.put("privateDnsZones/corp.example", {{"location", "global"}});
        const ResourceId zone = bed.design.add(kinds::dnsZone(), bed.group,
                                               {{keys::name, "corp.example"}, {keys::existing, "true"}});
        const ResourceId link =
            bed.design.add(kinds::dnsLink(), zone, {{keys::name, "mine"}, {keys::vnet, bed.spoke}});
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList{"PUT mine"});
        bed.design.remove(link);
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList{"DELETE mine"});
    }

    void keepsAZoneWithSomeoneElsesLink()
    {
        LinkedBed bed;
        VERIFY_OK(bed.converge());
        const QJsonObject hub{{"id", LinkedBed::idOf("virtualNetworks/hub")}};
        bed.put(vaultZonePath + "/virtualNetworkLinks/theirs",
                {{"location", "global"}, {"properties", QJsonObject{{"virtualNetwork", hub}}}});
        bed.design = edits::remove({bed.endpoint, bed.zone})(bed.design);
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live(vaultZonePath + "/virtualNetworkLinks/theirs").isObject());
        QVERIFY(bed.live("privateEndpoints/vault").isUndefined());
    }

    void keepsAZoneWithSomeoneElsesRecords()
    {
        LinkedBed bed;
        VERIFY_OK(bed.converge());
        bed.put(vaultZonePath + "/A/theirs", {{"properties", QJsonObject{{"ttl", 60}}}});
        bed.design = edits::remove({bed.endpoint, bed.zone})(bed.design);
        // Whose the records are shows only once the design's own have gone.
        QVERIFY(!bed.converge());
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live(vaultZonePath + "/A/theirs").isObject());
    }

    void keepsAZoneWithRecordsAndARoleOnIt()
    {
        testing::AksBed bed;
        const ResourceId zone = bed.design.add(kinds::dnsZone(), bed.group, {{keys::name, "corp.example"}});
        const ResourceId role =
            bed.design.add(kinds::grant(), bed.identity, {{keys::name, "names"}, {keys::dnsZone, zone}});
        VERIFY_OK(bed.converge());
        bed.put("privateDnsZones/corp.example/A/api", {{"properties", QJsonObject{{"ttl", 60}}}});
        bed.design.remove(role);
        bed.design.remove(zone);
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.grantIds().size(), 1);
        QVERIFY(bed.live("privateDnsZones/corp.example/A/api").isObject());
    }

    void refusesATargetThatIsNoArmId()
    {
        LinkedBed bed;
        bed.design.set(bed.endpoint, keys::target, "keyvault.azure.com/Vault/keys");
        VERIFY_REFUSED(bed.plan(), "Give its ARM id");
    }

    void rehearsesWholeDesigns_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("private-services") << testing::sourcePath("tests/data/private-services.yaml");
        const QDir starters(testing::sourcePath("resources/starters"));
        for (const QString &name : starters.entryList({"aks-*.yaml", "kubeadm-*.yaml"}))
            QTest::newRow(qPrintable(name)) << starters.filePath(name);
    }

    void rehearsesWholeDesigns()
    {
        QFETCH(QString, path);
        testing::TestBed bed;
        bed.design = sourceOf(testing::contentOf(path))->design();
        const Result<Desired> desired = desiredState(resolve(bed.design), bed.target.subscription);
        VERIFY_OK(desired);
        QVERIFY(desired->notes.filter("was not checked").isEmpty());
        VERIFY_OK(bed.azure.seed(seedsFor(*desired)));
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes().size(), desired->applied.size());
        bed.design = {};
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes().size(), desired->applied.size());
    }
};

NETLOOM_TEST(PrivateLinkTest)

} // namespace netloom::deploy

#include "private_link_test.moc"
