#pragma once

#include "core/deploy/deployment.h"
#include "core/rehearsal/server.h"
#include "tests/core/arm/support/recordings.h"
#include "tests/core/arm/support/simulated_clock.h"
#include "tests/core/deploy/shop.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace netloom::testing {

Result<deploy::Plan> awaitPlan(deploy::Deployment &deployment, const deploy::Target &target,
                               const QString &path, const Network &network);
Status awaitApply(deploy::Deployment &deployment);

/// "update subnet/spoke/nodes" for each change, sorted. A refusal gives its message.
QStringList outline(const Result<deploy::Plan> &plan);

/// "missing vnet/hub" for each error, and "differs?vnet/hub" for each warning.
QStringList problemsIn(const Result<deploy::Plan> &plan);

/// The shop, a stand-in for Azure at its recorded pace, and a deployment that reaches it over HTTP.
struct TestBed : Shop
{
    TestBed();

    Result<deploy::Plan> plan();
    Status apply() { return awaitApply(deployment); }

    Result<deploy::Plan> planDestroy();
    Status destroy();

    /// Plans and applies. Fails unless the plan after that is empty.
    Status converge();

    /// The resource as Azure has it; undefined if it has none. Paths are those of Shop::idOf().
    QJsonValue live(const QString &path);

    /// Someone else writes or deletes a resource, and waits for that to end.
    void put(const QString &path, const QJsonObject &body);
    void putProperty(const QString &path, const QString &name, const QJsonValue &value);
    void putTag(const QString &path, const QString &name, const QJsonValue &value);
    void remove(const QString &path);

    /// "PUT nodes" for each write that the deployment sent.
    QStringList writes() const;
    deploy::Record record() const;

    QTemporaryDir folder;
    QString designPath = folder.filePath("shop.yaml");
    Variables variables;
    deploy::Target target;
    std::function<QJsonObject(const rehearsal::Request &)> operationFault;
    QList<Exchange> log;
    QList<deploy::Progress> progress;

    SimulatedClock clock;
    rehearsal::Server azure;
    deploy::Deployment deployment{{&clock, &clock}};
};

} // namespace netloom::testing

#define VERIFY_REFUSED(result, words)                                                                        \
    do {                                                                                                     \
        const auto &refusedResult = (result);                                                                \
        QVERIFY(!refusedResult);                                                                             \
        VERIFY_CONTAINS(refusedResult.error().toString(), words);                                            \
    } while (false)
