#include "core/base/files.h"
#include "core/deploy/flight_log.h"
#include "core/deploy/journal.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/core/deploy/test_bed.h"

#include <QSignalSpy>

namespace netloom::deploy {

using testing::outline;
using testing::TestBed;

class ResumptionTest : public QObject
{
    Q_OBJECT

private slots:
    void waitsForWhatACrashLeftInFlight_data()
    {
        QTest::addColumn<bool>("hasExpired");
        QTest::addColumn<bool>("leadsElsewhere");
        QTest::newRow("whole") << false << false;
        QTest::newRow("poll URL expired") << true << false;
        QTest::newRow("poll URL of another server") << false << true;
    }

    void waitsForWhatACrashLeftInFlight()
    {
        QFETCH(bool, hasExpired);
        QFETCH(bool, leadsElsewhere);
        TestBed bed;
        crashDuringTheBastion(bed);
        QByteArray flights = testing::contentOf(logOf(bed));
        QVERIFY(flights.contains("/operations/"));
        QVERIFY(!testing::contentOf(RecordFile::beside(bed.designPath).path()).contains("/operations/"));
        const testing::ScriptedServer other;
        if (hasExpired)
            flights.replace("/operations/", "/operations/x");
        if (leadsElsewhere)
            flights.replace(bed.azure.url().toEncoded(), other.url().toEncoded());
        VERIFY_OK(writeFile(logOf(bed), flights + "\n{\"id\": \"/subscr"));

        const QSignalSpy waits(&bed.deployment, &Deployment::waiting);
        const Result<Plan> plan = bed.plan();
        QCOMPARE(outline(plan), QStringList());
        VERIFY_CONTAINS(waits.last().first().toString(), "bastion/bastion");
        QCOMPARE(bed.live("bastionHosts/bastion")["properties"]["provisioningState"], "Succeeded");
        QVERIFY(bed.clock.elapsedSeconds() < 620);
        QVERIFY(!QFile::exists(logOf(bed)));
        QVERIFY(other.requests().isEmpty());
    }

    void tellsOfAnOperationThatFailedMeanwhile()
    {
        TestBed bed;
        bed.operationFault = [](const rehearsal::Request &request) {
            return request.url.fileName() == "bastion" ? QJsonObject{{"code", "NoRoom"}, {"message", "Full."}}
                                                       : QJsonObject();
        };
        crashDuringTheBastion(bed);
        const Result<Plan> plan = bed.plan();
        QCOMPARE(outline(plan), QStringList{"update bastion/bastion"});
        VERIFY_CONTAINS(plan->notes.join('\n'), "bastion/bastion has failed: Full. (NoRoom, request id ");
    }

    void keepsWaitingForTheNextRunIfCancelled()
    {
        TestBed bed;
        crashDuringTheBastion(bed);
        connect(&bed.deployment, &Deployment::waiting, &bed.deployment, &Deployment::cancel);
        VERIFY_REFUSED(bed.plan(), "cancelled");
        QCOMPARE(FlightLog::parse(testing::contentOf(logOf(bed))).size(), 1);
    }

    void givesUpOnAnOperationAtItsTypesLimit()
    {
        TestBed bed;
        bed.design.remove(bed.bastion);
        bed.azure.setInterceptor([](const rehearsal::Request &request) -> std::optional<rehearsal::Reply> {
            if (request.url.fileName() == "endless")
                return rehearsal::Reply{200, {{"retry-after", "60"}}, "{}"};
            if (request.method == "PUT" && request.url.fileName() == "ssh")
                return rehearsal::Reply{201,
                                        {{"azure-asyncoperation", "/endless"}, {"x-ms-request-id", "w7"}}};
            return std::nullopt;
        });
        VERIFY_OK(bed.plan());
        QVERIFY(bed.deployment.timeLeft() > std::chrono::seconds(15));
        const Status status = bed.apply();
        VERIFY_REFUSED(status, "has not finished after 15 minute");
        VERIFY_REFUSED(status, "request id w7");
        QCOMPARE(FlightLog::parse(testing::contentOf(logOf(bed))).first().label, "securityRule/web/ssh");
    }

    void sharesOneSaveAmongTheStepsOfALargeApply()
    {
        const QTemporaryDir folder;
        const RecordFile file(folder.filePath("record"));
        testing::SimulatedClock clock;
        Journal journal(file, {.id = "d"}, clock);
        const auto add = [&](int number) {
            journal.set({TestBed::idOf("routeTables/" + QString::number(number))});
        };
        const auto saved = [&] {
            return testing::awaited<Status>([&](auto... call) { journal.whenSaved(call...); });
        };
        for (int number = 0; number < 500; ++number)
            add(number);
        VERIFY_OK(saved());

        add(500);
        clock.after(std::chrono::milliseconds(100), this, [&] { add(501); });
        VERIFY_OK(saved());
        QCOMPARE(file.read({})->entries.size(), 502);
    }

private:
    static QString logOf(const TestBed &bed)
    {
        return flightLogFile(RecordFile::beside(bed.designPath), bed.record().key, false);
    }

    static void crashDuringTheBastion(TestBed &bed)
    {
        Deployment doomed({&bed.clock, &bed.clock});
        VERIFY_OK(testing::awaitPlan(doomed, bed.target, bed.designPath, resolve(bed.design)));
        doomed.apply();
        testing::awaited<bool>([&](QObject *context, auto done) {
            bed.clock.after(std::chrono::minutes(2), context, [done] { done(true); });
        });
    }
};

NETLOOM_TEST(ResumptionTest)

} // namespace netloom::deploy

#include "resumption_test.moc"
