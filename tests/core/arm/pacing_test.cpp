#include "core/arm/rate_limits.h"
#include "core/arm/retry.h"
#include "tests/core/arm/support/simulated_clock.h"
#include "tests/support/testing.h"

namespace netloom::arm {

class PacingTest : public QObject
{
    Q_OBJECT

private slots:
    void staysWithinEachLimit_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<QString>("provider");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("seconds");
        const auto row = [](const char *method, const QString &provider, int count, int seconds) {
            QTest::addRow("%s %d", method, count) << QByteArray(method) << provider << count << seconds;
        };
        row("GET", "Network", 250, 0);
        row("GET", "Network", 500, 10);
        row("PUT", "Network", 200, 0);
        row("PUT", "Network", 1000, 80);
        row("PUT", "Network", 1001, 300);
        row("PUT", "ContainerService", 1010, 81);
        row("DELETE", "Network", 230, 3);
        row("DELETE", "Network", 1001, 300);
    }

    void staysWithinEachLimit()
    {
        QFETCH(QByteArray, method);
        QFETCH(QString, provider);
        QFETCH(int, count);
        testing::SimulatedClock clock;
        RateLimits limits(clock);
        const Request request{method, QUrl("/g/providers/Microsoft." + provider + "/r")};
        while (count > 0) {
            const std::chrono::milliseconds wait = limits.admit(request);
            clock.advance(wait);
            count -= wait.count() == 0 ? 1 : 0;
        }
        QTEST(clock.elapsedSeconds(), "seconds");
    }

    void believesOnlyBadNewsAndOutlastsAClockSetBack()
    {
        testing::SimulatedClock clock;
        RateLimits limits(clock);
        const QByteArray header = "x-ms-ratelimit-remaining-subscription-writes";
        limits.learnFrom({"PUT"}, {200, {{header, "0"}}});
        limits.learnFrom({"PUT"}, {200, {{header, "2999"}}});
        QCOMPARE(limits.admit({"PUT"}).count(), 100);
        QCOMPARE(limits.admit({"GET"}).count(), 0);

        limits.learnFrom({"PUT"}, {429, {{"retry-after", "17"}}});
        clock.advance(-std::chrono::hours(5));
        QCOMPARE(limits.admit({"GET"}).count(), 17'000);
        QVERIFY(!limits.hasReadsToSpare());
    }

    void retriesByErrorCode_data()
    {
        QTest::addColumn<Failure>("failure");
        QTest::addColumn<Retry>("retry");
        // Status 200 stands for an operation that has failed.
        const auto row = [](int status, const QString &code, const QString &detail, Retry retry,
                            const QString &message = {}) {
            QTest::addRow("%d %s %s %s", status, qPrintable(code), qPrintable(detail), qPrintable(message))
                << Failure{status == 200 ? Failure::Source::Operation : Failure::Source::Reply,
                           status,
                           code,
                           message,
                           {detail}}
                << retry;
        };
        row(429, "SubscriptionRequestsThrottled", {}, Retry::Throttled);
        row(429, "RetryableError", "RetryableErrorDueToAnotherOperation", Retry::Busy);
        row(429, "RetryableError", "ReferencedResourceNotProvisioned", Retry::Busy);
        row(400, "ReferencedResourceNotProvisioned", {}, Retry::Busy);
        row(409, "AnotherOperationInProgress", {}, Retry::Busy);
        row(200, "Canceled", "CanceledAndSupersededDueToAnotherOperation", Retry::Changed);
        row(200, "RetryableError", {}, Retry::Busy);
        row(200, "StorageAccountOperationInProgress", {}, Retry::Busy);
        row(200, "SubnetIsFull", {}, Retry::Never);
        row(409, "OperationNotAllowed", {}, Retry::Busy, "There's an in progress update operation.");
        row(409, "OperationNotAllowed", {}, Retry::Never, "It would exceed the cores quota.");
        row(409, "EtagMismatch", {}, Retry::Busy, "Another operation is in progress.");
        row(409, "EtagMismatch", {}, Retry::Changed);
        row(412, "PreconditionFailed", "PreconditionFailedEtagMismatch", Retry::Changed);
        row(400, "PrincipalNotFound", {}, Retry::Busy);
        row(409, "ScopeLocked", {}, Retry::Never);
        row(403, "AuthorizationFailed", {}, Retry::Never);
        for (const int status : {408, 500, 502, 503, 504})
            row(status, {}, {}, Retry::Transient);
    }

    void retriesByErrorCode()
    {
        QFETCH(Failure, failure);
        QTEST(classify(failure), "retry");
    }

    void waitsOutABusyResourceForAsLongAsItsTypeMayTake()
    {
        const Failure busy{Failure::Source::Reply, 409, "AnotherOperationInProgress"};
        Backoff backoff(std::chrono::hours(2));
        std::chrono::milliseconds waited{};
        while (const auto delay = backoff.next(busy))
            waited += *delay;
        QCOMPARE(std::chrono::round<std::chrono::minutes>(waited).count(), 120);
    }
};

NETLOOM_TEST(PacingTest)

} // namespace netloom::arm

#include "pacing_test.moc"
