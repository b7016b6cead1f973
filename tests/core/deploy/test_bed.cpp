#include "tests/core/deploy/test_bed.h"

#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/waiting.h"

#include <QJsonDocument>

namespace netloom::testing {
namespace {

rehearsal::Reply callAsSomeoneElse(TestBed &bed, const QByteArray &method, const QString &path,
                                   const QJsonObject &body = {})
{
    const rehearsal::Reply reply = bed.azure.answer(
        {method, bed.target.cloud.urlOf(Shop::idOf(path), "1"), {}, QJsonDocument(body).toJson()});
    if (method != "GET") {
        if (reply.status >= 400)
            qFatal("%s", reply.body.constData());
        bed.clock.advance(std::chrono::minutes(15));
    }
    return reply;
}

} // namespace

Result<deploy::Plan> awaitPlan(deploy::Deployment &deployment, const deploy::Target &target,
                               const QString &path, const Network &network)
{
    return awaited<Result<deploy::Plan>>([&](QObject *context, auto done) {
        QObject::connect(&deployment, &deploy::Deployment::planned, context, done);
        deployment.plan(target, path, network);
    });
}

Status awaitApply(deploy::Deployment &deployment)
{
    return awaited<Status>([&](QObject *context, auto done) {
        QObject::connect(&deployment, &deploy::Deployment::finished, context, done);
        QObject::connect(&deployment, &deploy::Deployment::outdated, context,
                         [done](const deploy::Plan &plan) {
                             done(Error::refused("Outdated: " + outline(plan).join(", ")));
                         });
        deployment.apply();
    });
}

QStringList outline(const Result<deploy::Plan> &plan)
{
    if (!plan)
        return {plan.error().toString()};
    QStringList lines;
    for (const deploy::Change &change : plan->changes)
        lines << deploy::labelOf(change.action).toLower() + ' ' + change.label;
    lines.sort();
    return lines;
}

QStringList problemsIn(const Result<deploy::Plan> &plan)
{
    if (!plan)
        return {plan.error().toString()};
    QStringList lines;
    for (const deploy::Problem &problem : plan->problems) {
        const bool isError = problem.severity == deploy::Problem::Severity::Error;
        lines << problem.code + (isError ? ' ' : '?') + problem.label;
    }
    return lines;
}

TestBed::TestBed()
    : azure({}, {.pace = rehearsal::Pace::Recorded,
                 .pageSize = 3,
                 .now = [this] { return clock.now().toMSecsSinceEpoch(); },
                 .operationFault =
                     [this](const rehearsal::Request &request) {
                         return operationFault ? operationFault(request) : QJsonObject();
                     }})
{
    if (!azure.listen())
        qFatal("Cannot listen on loopback.");
    target = {.cloud = *arm::Cloud::atEndpoint(azure.url().toString()), .subscription = "s1"};
    QObject::connect(&azure, &rehearsal::Server::served,
                     [this](const rehearsal::Request &request, const rehearsal::Reply &reply) {
                         log << Exchange{request, reply};
                     });
    QObject::connect(&deployment, &deploy::Deployment::progressed,
                     [this](const deploy::Progress &news) { progress << news; });
}

Result<deploy::Plan> TestBed::plan()
{
    log.clear();
    progress.clear();
    return awaitPlan(deployment, target, designPath, resolve(design, variables));
}

Result<deploy::Plan> TestBed::planDestroy()
{
    log.clear();
    progress.clear();
    return awaited<Result<deploy::Plan>>([&](QObject *context, auto done) {
        QObject::connect(&deployment, &deploy::Deployment::planned, context, done);
        deployment.planDestroy(target, designPath, resolve(design, variables));
    });
}

Status TestBed::destroy()
{
    const Result<deploy::Plan> first = planDestroy();
    return first ? apply() : first.error();
}

Status TestBed::converge()
{
    const Result<deploy::Plan> first = plan();
    if (!first)
        return first.error();
    if (const Status applied = apply(); !applied)
        return Error::failed(applied.error().message + '\n' + deploy::toText(*first));
    const Result<deploy::Plan> second = awaitPlan(deployment, target, designPath, resolve(design, variables));
    if (!second)
        return second.error();
    return second->isEmpty() ? Status()
                             : Error::failed("The second plan is not empty. " + deploy::toText(*second));
}

QJsonValue TestBed::live(const QString &path)
{
    const rehearsal::Reply reply = callAsSomeoneElse(*this, "GET", path);
    return reply.status == 200 ? QJsonValue(QJsonDocument::fromJson(reply.body).object())
                               : QJsonValue::Undefined;
}

void TestBed::put(const QString &path, const QJsonObject &body)
{
    callAsSomeoneElse(*this, "PUT", path, body);
}

void TestBed::putProperty(const QString &path, const QString &name, const QJsonValue &value)
{
    QJsonObject body = live(path).toObject();
    QJsonObject properties = body.value("properties").toObject();
    properties.insert(name, value);
    body.insert("properties", properties);
    put(path, body);
}

void TestBed::putTag(const QString &path, const QString &name, const QJsonValue &value)
{
    QJsonObject body = live(path).toObject();
    QJsonObject tags = body.value("tags").toObject();
    tags.insert(name, value);
    body.insert("tags", tags);
    put(path, body);
}

void TestBed::remove(const QString &path)
{
    callAsSomeoneElse(*this, "DELETE", path);
}

QStringList TestBed::writes() const
{
    QStringList lines;
    for (const Exchange &exchange : log) {
        if (exchange.request.method != "GET")
            lines << QString::fromLatin1(exchange.request.method) + ' ' + exchange.request.url.fileName();
    }
    return lines;
}

deploy::Record TestBed::record() const
{
    return *deploy::RecordFile::beside(designPath).read({azure.url().toString(), "s1", target.deployment});
}

} // namespace netloom::testing
