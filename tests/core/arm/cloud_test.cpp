#include "core/arm/cloud.h"
#include "tests/support/testing.h"

namespace netloom::arm {

class CloudTest : public QObject
{
    Q_OBJECT

private slots:
    void acceptsPlainHttpForLoopbackOnly_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("accepted");
        QTest::newRow("https") << "https://arm.example/" << true;
        QTest::newRow("loopback") << "http://127.0.0.1:8080" << true;
        QTest::newRow("localhost") << "http://localhost:8080" << true;
        QTest::newRow("IPv6 loopback") << "http://[::1]:8080" << true;
        QTest::newRow("plain") << "http://arm.example" << false;
        QTest::newRow("lookalike") << "http://127.0.0.1.example" << false;
        QTest::newRow("password") << "https://me:secret@arm.example" << false;
        QTest::newRow("query") << "https://arm.example?a=b" << false;
        QTest::newRow("no scheme") << "arm.example" << false;
        QTest::newRow("file") << "file://localhost/tmp" << false;
    }

    void acceptsPlainHttpForLoopbackOnly()
    {
        QFETCH(QString, url);
        QTEST(bool(Cloud::atEndpoint(url)), "accepted");
    }

    void knowsACloudByItsEndpoint()
    {
        QCOMPARE(Cloud::atEndpoint("https://management.chinacloudapi.cn/")->audience,
                 Cloud::named("china")->audience);
        VERIFY_CONTAINS(Cloud::named("germany").error().message, "public, usgov, china");
    }

    void servesItsOwnOriginOnly()
    {
        const Cloud cloud = *Cloud::atEndpoint("https://arm.example");
        QVERIFY(cloud.serves(QUrl("https://ARM.example:443/operations/1")));
        QVERIFY(!cloud.serves(QUrl("http://arm.example:443/")));
        QVERIFY(!cloud.serves(QUrl("https://arm.example:444/")));
        QVERIFY(!cloud.serves(QUrl("https://arm.example.other.example/")));
        QVERIFY(!cloud.serves(QUrl("https://arm.example@other.example/")));
    }

    void encodesNames()
    {
        QCOMPARE(Cloud::atEndpoint("https://arm.example/")
                     ->urlOf(QString::fromUtf8("/g/é a?b#c%41"), "1")
                     .toEncoded(),
                 "https://arm.example/g/%C3%A9%20a%3Fb%23c%2541?api-version=1");
    }
};

NETLOOM_TEST(CloudTest)

} // namespace netloom::arm

#include "cloud_test.moc"
