#include "tests/core/arm/support/recordings.h"
#include "tests/core/rehearsal/estate.h"
#include "tests/support/testing.h"

namespace netloom::rehearsal {

class ErrorsConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    /// In a set-up, "@" is the resource that the recorded request names and "#" its parent. Its last call is
    /// still under way if it begins with "!". Left out: permissions, regions, the other answer for a busy
    /// vnet, and faults of Azure's own.
    void refusesTheRecordedRequest_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<QByteArrayList>("setUp");
        const auto row = [](int index, const QByteArrayList &setUp) {
            QTest::addRow("%d", index) << index << setUp;
        };
        const QByteArray space = " 'addressSpace': {'addressPrefixes': ['10.0.0.0/8']}";
        const QByteArray cluster =
            "PUT # 'dnsPrefix': 'k', 'agentPoolProfiles': [{'name': 's', 'mode': 'System'}]";
        const QByteArray card = "PUT ~networkInterfaces/i ";
        row(0, {"PUT @", card + "'publicIPAddress': {'id': '@'}"});
        row(1, {"PUT @" + space, "PUT @/subnets/s 'addressPrefix': '10.0.0.0/24'",
                card + "'subnet': {'id': '@/subnets/s'}"});
        row(3, {"PUT @", card + "'networkSecurityGroup': {'id': '@'}"});
        row(4, {"PUT @", "PUT @/virtualNetworkLinks/l 'virtualNetwork': {'id': '~virtualNetworks/a'}"});
        row(6, {"PUT #" + space, "!PUT #2" + space});
        row(7, {"!PUT #" + space});
        row(9,
            {"!PUT #/providers/Microsoft.Network/publicIPAddresses/asotest-publicip-yznzum | 'location': 'westus2'"});
        row(13, {"PUT #", "PUT @"});
        row(14, {"PUT #" + space});
        row(20,
            {"PUT #" + space,
             "PUT #/providers/Microsoft.Authorization/roleAssignments/11111111-2222-3333-4444-555555555555 "
             "'roleDefinitionId': 'b24988ac-6180-42a0-ab88-20f7382dd24c', "
             "'principalId': '00000000-0000-0000-0000-000000000001'"});
        row(21, {cluster});
        row(22, {cluster});
        for (const int index : {2, 5, 10, 11, 12, 15, 18})
            row(index, {});
    }

    void refusesTheRecordedRequest()
    {
        QFETCH(int, index);
        QFETCH(QByteArrayList, setUp);
        const auto [request, recorded] =
            testing::recording("errors.json", QUrl("http://127.0.0.1")).at(index);
        const Address address(request.url.path());
        Estate estate;
        if (codeOf(recorded) != "ResourceGroupNotFound")
            setUp.prepend("PUT " + address.group().id().toUtf8());
        for (QByteArray line : std::as_const(setUp)) {
            const bool isUnderWay = line.startsWith('!');
            line.replace('@', address.id().toUtf8()).replace('#', address.parent().id().toUtf8());
            QCOMPARE(codeOf(isUnderWay ? call(estate.server, line.mid(1)) : estate.run({line})), QString());
        }

        const Reply simulated = estate.server.answer(request);
        QCOMPARE(codeOf(simulated), codeOf(recorded));
        QCOMPARE(simulated.status, recorded.status);
        QCOMPARE(bodyOf(simulated)["error"].toObject().keys(), bodyOf(recorded)["error"].toObject().keys());
        QCOMPARE(bodyOf(simulated)["error"]["details"][0]["code"],
                 bodyOf(recorded)["error"]["details"][0]["code"]);
        for (const char *header : {"retry-after", "x-ms-failure-cause"})
            QCOMPARE(simulated.headers.contains(header), recorded.headers.contains(header));
    }
};

NETLOOM_TEST(ErrorsConformanceTest)

} // namespace netloom::rehearsal

#include "errors_conformance_test.moc"
