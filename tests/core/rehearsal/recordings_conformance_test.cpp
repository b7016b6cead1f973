#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/server.h"
#include "tests/core/arm/support/recordings.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace netloom::rehearsal {
namespace {

/// The paths in `recorded` that `simulated` lacks, or holds with another type.
QStringList missingParts(const QJsonValue &recorded, const QJsonValue &simulated, const QString &path = {})
{
    if (recorded.type() != simulated.type())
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
    const bool isOddity =
        address.isResource() && exchange.reply.status == 201 && !exchange.reply.body.contains("\"Updating\"");
    return !isOddity && address.group().isGroup() && factsOf(address).type != Type::Other
           && exchange.reply.status != 429 && !isUnfinished;
}

} // namespace

class RecordingsConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void answersAsAzureDid_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *name : {"aso-resource-group",
                                 "aso-vnet-subnet",
                                 "aso-vnet-put-resends-subnets",
                                 "aso-vnet-put-omits-peerings",
                                 "aso-peering",
                                 "aso-route-table",
                                 "aso-route-table-busy",
                                 "aso-route-table-put-resends-routes",
                                 "aso-nsg",
                                 "aso-nat-gateway",
                                 "aso-public-ip",
                                 "aso-bastion",
                                 "aso-public-ip-prefix",
                                 "aso-private-endpoint",
                                 "aso-private-dns",
                                 "cpa-private-dns-link",
                                 "cpa-vnet",
                                 "cpa-subnet",
                                 "cpa-route-table",
                                 "cpa-nsg",
                                 "cpa-public-ip",
                                 "cli-subnet-put-drops-nsg",
                                 "cli-subnet-service-endpoint",
                                 "cli-subnet-delegation",
                                 "cli-nsg-plural-fields"})
            QTest::newRow(name) << QString::fromUtf8(name) + ".json";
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
        // The Azure CLI's recorder leaves out the making of the group.
        if (const testing::Exchange &first = exchanges.first(); file.startsWith("cli-")) {
            const QString group = Address(first.request.url.path()).group().id();
            VERIFY_OK(server.seed({{group, QJsonDocument::fromJson(first.reply.body).object()}}));
        }

        for (const auto &[request, recorded] : std::as_const(exchanges)) {
            const Reply simulated = server.answer(request);
            const QByteArray label = request.method + ' ' + request.url.toEncoded() + '\n' + simulated.body;
            QVERIFY2(simulated.status == recorded.status, QByteArray::number(recorded.status) + ' ' + label);
            for (const char *header : {"azure-asyncoperation", "location", "etag"})
                QVERIFY2(simulated.headers.contains(header) == recorded.headers.contains(header),
                         header + (' ' + label));
            if (recorded.status >= 400)
                continue;
            const QStringList missing = missingParts(QJsonDocument::fromJson(recorded.body).object(),
                                                     QJsonDocument::fromJson(simulated.body).object());
            QVERIFY2(missing.isEmpty(), missing.join(' ').toUtf8() + ' ' + label);
        }
    }
};

NETLOOM_TEST(RecordingsConformanceTest)

} // namespace netloom::rehearsal

#include "recordings_conformance_test.moc"
