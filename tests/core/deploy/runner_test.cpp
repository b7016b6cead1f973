#include "core/deploy/plan_format.h"
#include "tests/core/deploy/test_bed.h"

namespace netloom::deploy {

using testing::outline;
using testing::TestBed;

class RunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void runsIndependentStepsTogether()
    {
        TestBed bed;
        const ResourceId subnet =
            bed.design.add(kinds::subnet(), bed.spoke,
                           {{keys::name, "AzureBastionSubnet"}, {keys::addresses, "10.1.5.0/26"}});
        const ResourceId ip = bed.design.add(kinds::publicIp(), bed.group, {{keys::name, "second"}});
        bed.design.add(kinds::bastion(), bed.group,
                       {{keys::name, "second"}, {keys::subnet, subnet}, {keys::publicIp, ip}});
        VERIFY_OK(bed.converge());
        // On the simulated clock, each bastion takes 574 seconds.
        QVERIFY(bed.clock.elapsedSeconds() > 574 && bed.clock.elapsedSeconds() < 640);
        QCOMPARE(bed.writes().size(), 20);
        QCOMPARE(toText(bed.progress.first()), "[0/20] Creating resourceGroup/shop");
        QCOMPARE(bed.progress.last().endedSteps, 20);
    }

    void finishesWhatDoesNotNeedAFailedStep()
    {
        TestBed bed;
        bed.operationFault = [](const rehearsal::Request &request) {
            return request.url.fileName() == "nat-ip"
                       ? QJsonObject{{"code", "DnsRecordInUse"}, {"message", "Taken."}}
                       : QJsonObject();
        };
        VERIFY_OK(bed.plan());
        VERIFY_REFUSED(bed.apply(), "publicIp/nat-ip: Taken. (DnsRecordInUse, request id ");
        QCOMPARE(inState(bed, Progress::State::Failed), QList{bed.natIp});
        QCOMPARE(inState(bed, Progress::State::Skipped), QList({bed.nat, bed.nodes}));
        QCOMPARE(inState(bed, Progress::State::Succeeded).size(), 14);

        bed.operationFault = {};
        QCOMPARE(outline(bed.plan()), QStringList({"create natGateway/nat", "create subnet/spoke/nodes",
                                                   "update publicIp/nat-ip"}));
        VERIFY_OK(bed.converge());
    }

    void doesNotClaimWhatAzureRefused()
    {
        TestBed bed;
        bed.design.set(bed.pods, keys::addresses, "192.168.0.0/24");
        VERIFY_REFUSED(bed.converge(), "NetcfgSubnetRangeOutsideVnet");
        QCOMPARE(bed.writes().count("PUT pods"), 1);
        QVERIFY(!bed.record().find(bed.idOf("virtualNetworks/spoke/subnets/pods")));
    }

    void readsAgainWhenSomeoneWritesInBetween()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.table, keys::disableBgpPropagation, "true");
        bool hasInterfered = false;
        bed.azure.setInterceptor([&](const rehearsal::Request &request) {
            if (request.method == "PUT" && !std::exchange(hasInterfered, true))
                bed.put("routeTables/egress/routes/node-0",
                        {{"properties",
                          QJsonObject{{"addressPrefix", "10.244.0.0/24"}, {"nextHopType", "None"}}}});
            return std::nullopt;
        });
        VERIFY_OK(bed.converge());
        QCOMPARE(inState(bed, Progress::State::Retrying), QList{bed.table});
        QVERIFY(bed.live("routeTables/egress/routes/node-0").isObject());
    }

    void recordsEachResourceBeforeItIsCreated()
    {
        TestBed bed;
        QStringList unrecorded;
        bed.azure.setInterceptor([&](const rehearsal::Request &request) {
            if (request.method == "PUT" && !bed.record().find(request.url.path()))
                unrecorded << request.url.path();
            return std::nullopt;
        });
        VERIFY_OK(bed.converge());
        QCOMPARE(unrecorded, QStringList());
    }

    void writesNothingIfItCannotKeepARecord()
    {
        TestBed bed;
        bed.designPath = bed.folder.filePath("no/such/folder/shop.yaml");
        VERIFY_REFUSED(bed.converge(), "Cannot write");
        QCOMPARE(bed.writes(), QStringList());
    }

    void goesOnAfterACancel()
    {
        TestBed bed;
        VERIFY_OK(bed.plan());
        const auto connection =
            connect(&bed.azure, &rehearsal::Server::served, [&](const rehearsal::Request &request) {
                if (request.method == "PUT" && request.url.fileName() == "https")
                    bed.deployment.cancel();
            });
        VERIFY_REFUSED(bed.apply(), "cancelled");
        QVERIFY(inState(bed, Progress::State::Cancelled).contains(bed.https));
        QVERIFY(!bed.writes().contains("PUT nodes"));
        disconnect(connection);
        VERIFY_OK(bed.converge());
    }

private:
    static QList<ResourceId> inState(const TestBed &bed, Progress::State state)
    {
        QList<ResourceId> resources;
        for (const Progress &news : bed.progress) {
            if (news.state == state)
                resources << news.resource;
        }
        return resources;
    }
};

NETLOOM_TEST(RunnerTest)

} // namespace netloom::deploy

#include "runner_test.moc"
