#include "tests/core/deploy/test_bed.h"

#include <QRandomGenerator>

namespace netloom::deploy {
namespace {

/// One of the edits that leave the shop valid in any combination.
void editAtRandom(testing::Shop &shop, QRandomGenerator &random)
{
    Design &design = shop.design;
    const auto pick = [&](const QList<ResourceId> &ids) { return ids[random.bounded(ids.size())]; };
    const auto trade = [&](ResourceId a, ResourceId b, const QString &key) {
        const Value first = design[a].value(key);
        design.set(a, key, design[b].value(key));
        design.set(b, key, first);
    };
    const QString number = QString::number(random.bounded(2, 99));
    switch (random.bounded(7)) {
    case 0:
    case 1: {
        const ResourceId id =
            pick({shop.hub, shop.spoke, shop.nodes, shop.pods, shop.toHub, shop.table, shop.route,
                  shop.securityGroup, shop.ssh, shop.nat, shop.natIp, shop.bastion, shop.bastionIp});
        return design.set(id, keys::name, design[id].name() + number);
    }
    case 2:
        return design.set(pick({shop.natIp, shop.bastionIp, shop.nat}), keys::zones,
                          QString::number(random.bounded(1, 4)));
    case 3:
        return trade(shop.https, shop.ssh, keys::priority);
    case 4:
        return trade(shop.nodes, shop.pods,
                     QStringList{keys::addresses, keys::routeTable, keys::natGateway}[random.bounded(3)]);
    case 5:
        design.set(shop.spoke, keys::addresses, "10." + number + ".0.0/16");
        design.set(shop.nodes, keys::addresses, "10." + number + ".0.0/24");
        return design.set(shop.pods, keys::addresses, "10." + number + ".1.0/24");
    default:
        const Value bastionIp = design[shop.bastion].value(keys::publicIp);
        design.set(shop.bastion, keys::publicIp, design[shop.nat].value(keys::publicIps).items().first());
        return design.set(shop.nat, keys::publicIps, Value::list({bastionIp}));
    }
}

} // namespace

class ConvergenceTest : public QObject
{
    Q_OBJECT

private slots:
    void appliesAnyMixOfEditsInOneGo_data() { addSeeds(); }

    void appliesAnyMixOfEditsInOneGo()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        testing::TestBed bed;
        VERIFY_OK(bed.converge());
        for (int round = 0; round < 2; ++round) {
            for (int edit = 0; edit < 4; ++edit)
                editAtRandom(bed, random);
            VERIFY_OK(bed.converge());
            QCOMPARE(bed.record().entries.size(), 17);
        }
    }

    void outlastsFaults_data() { addSeeds(); }

    void outlastsFaults()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        testing::TestBed bed;
        bed.operationFault = [&](const rehearsal::Request &) {
            return random.bounded(10) == 0 ? QJsonObject{{"code", "RetryableError"}} : QJsonObject();
        };
        bed.azure.setInterceptor([&](const rehearsal::Request &request) -> std::optional<rehearsal::Reply> {
            switch (random.bounded(40)) {
            case 0:
                return rehearsal::Reply{429, {{"retry-after", "5"}}};
            case 1:
                return rehearsal::Reply{503, {}, "<html>"};
            case 2:
                bed.azure.answer(request);
                return rehearsal::Reply{504};
            case 3:
                bed.azure.answer(request);
                return rehearsal::Reply{};
            default:
                return std::nullopt;
            }
        });
        VERIFY_OK(bed.converge());
        bed.design = {};
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live({}).isUndefined());
    }

private:
    static void addSeeds()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("NETLOOM_TEST_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
};

NETLOOM_TEST(ConvergenceTest)

} // namespace netloom::deploy

#include "convergence_test.moc"
