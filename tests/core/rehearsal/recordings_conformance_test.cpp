#include "core/base/text.h"
#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/server.h"
#include "tests/core/arm/support/recordings.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace netloom::rehearsal {
namespace {

/// The paths in `recorded` that `simulated` lacks, or holds with another type.
QStringList missingParts(const QJsonValue &recorded, const QJsonValue &simulated, const QString &path = {})
{
    if (recorded.isNull() ? simulated.isUndefined() : recorded.type() != simulated.type())
        return {path};
    QStringList missing;
    const QJsonObject object = recorded.toObject();
    for (auto it = object.begin(); it != object.end(); ++it)
        missing += missingParts(*it, simulated[it.key()], path + '.' + it.key());
    if (!recorded.toArray().isEmpty())
        missing += missingParts(recorded[0], simulated[0], path + "[0]");
    return missing;
}

/// Polls have URLs of their own, and what a race or an unfinished operation caused does not recur at an
/// instant pace.
bool recurs(const testing::Exchange &exchange)
{
    const Address address(exchange.request.url.path());
    const bool isUnfinished =
        exchange.request.method == "GET"
        && (exchange.reply.body.contains("\"Deleting\"") || exchange.reply.body.contains("\"Updating\""));
    // One recording answers the update of a vnet with 201, where all others have 200.
    const bool isOddity = typeOf(address.id()) == Type::Vnet && exchange.reply.status == 201
                          && !exchange.reply.body.contains("\"Updating\"");
    const bool isRace = exchange.reply.status == 429 || exchange.reply.body.contains("PrincipalNotFound");
    return !isOddity && address.group().isGroup()
           && (factsOf(address).type != Type::Other || address.isAuthorization()) && !isRace && !isUnfinished;
}

/// What came of the recording subscription's policies, of a preview api-version, or is only an echo of an
/// empty map in a first reply.
bool isBesideThePoint(const QString &path)
{
    static const QRegularExpression paths(R"(addonProfiles|\.(tags|nodeLabels|version)$)");
    return path.contains(paths);
}

Request firstPutOf(const QString &id, const QList<testing::Exchange> &exchanges)
{
    for (const auto &[request, reply] : exchanges) {
        if (request.method == "PUT" && equalsIgnoringCase(request.url.path(), id))
            return request;
    }
    return {};
}

/// Puts in place what a recording found there already: its group, what an earlier run left, someone's role.
Status prepare(Server &server, const QList<testing::Exchange> &exchanges)
{
    QStringList seen;
    for (const auto &[request, reply] : exchanges) {
        const Address address(request.url.path());
        const QJsonObject body = QJsonDocument::fromJson(reply.body).object();
        const bool wasThere = reply.status == 200 && !seen.contains(address.id(), Qt::CaseInsensitive);
        QMap<QString, QJsonObject> seeds;
        if (seen.isEmpty() && !address.isGroup())
            seeds.insert(address.group().id(), {{"location", "westus"}});
        else if (wasThere && address.isGroup())
            seeds.insert(address.id(), body);
        else if (wasThere && address.isAuthorization() && body["value"][0]["properties"]["scope"] == "/")
            seeds.insert(body["value"][1]["id"].toString(), body["value"][1].toObject());
        else if (wasThere && address.isResource() && !address.isChild())
            server.answer(firstPutOf(address.id(), exchanges));
        if (Status seeded = server.seed(seeds); !seeded)
            return seeded;
        seen << address.id();
    }
    return {};
}

} // namespace

class RecordingsConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void answersAsAzureDid_data()
    {
        QTest::addColumn<QString>("file");
        const QDir folder(testing::referencePath("arm-recordings"));
        for (const QString &file : folder.entryList(
                 {"aso-*", "cpa-*", "cli-subnet-*", "cli-nsg-*", "cli-lock*", "cli-aks-*", "ext-aks-vnet-*"}))
            QTest::newRow(qPrintable(file)) << file;
    }

    void answersAsAzureDid()
    {
        QFETCH(QString, file);
        Server server({}, {.pace = Pace::Instant});
        QList<testing::Exchange> exchanges = testing::recording(file, QUrl("http://127.0.0.1"));
        exchanges.removeIf([](const testing::Exchange &exchange) { return !recurs(exchange); });
        // A zone is refused until the deletion of its link has ended, which is at once here.
        bool isLinkGoing = false;
        exchanges.removeIf([&](const testing::Exchange &exchange) {
            isLinkGoing |=
                exchange.request.method == "DELETE" && typeOf(exchange.request.url.path()) == Type::DnsLink;
            return isLinkGoing && exchange.reply.status == 409;
        });
        QVERIFY(exchanges.size() > 3);
        VERIFY_OK(prepare(server, exchanges));

        for (const auto &[request, recorded] : std::as_const(exchanges)) {
            const Reply simulated = server.answer(request);
            const QByteArray label = request.method + ' ' + request.url.toEncoded() + '\n' + simulated.body;
            QVERIFY2(simulated.status == recorded.status, QByteArray::number(recorded.status) + ' ' + label);
            for (const char *header : {"azure-asyncoperation", "location", "etag", "x-ms-failure-cause"})
                QVERIFY2(simulated.headers.contains(header) == recorded.headers.contains(header),
                         header + (' ' + label));
            if (recorded.status >= 400)
                continue;
            QStringList missing = missingParts(QJsonDocument::fromJson(recorded.body).object(),
                                               QJsonDocument::fromJson(simulated.body).object());
            missing.removeIf(isBesideThePoint);
            // A NAT gateway has a type only in versions later than the one that is imitated.
            if (typeOf(request.url.path()) == Type::NatGateway)
                missing.removeIf([](const QString &path) { return path.endsWith(".properties.type"); });
            QVERIFY2(missing.isEmpty(), missing.join(' ').toUtf8() + ' ' + label);
        }
    }
};

NETLOOM_TEST(RecordingsConformanceTest)

} // namespace netloom::rehearsal

#include "recordings_conformance_test.moc"
