#include "core/net/prefix.h"
#include "tests/support/testing.h"

#include <QHostAddress>
#include <QRandomGenerator>

namespace netloom::net {

class PrefixTest : public QObject
{
    Q_OBJECT

private slots:
    void parses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("canonical");
        QTest::addColumn<QString>("last");
        QTest::newRow("ordinary") << "10.20.0.0/21" << "10.20.0.0/21" << "10.20.7.255";
        QTest::newRow("all IPv4") << "0.0.0.0/0" << "0.0.0.0/0" << "255.255.255.255";
        QTest::newRow("one address") << "168.63.129.16/32" << "168.63.129.16/32" << "168.63.129.16";
        QTest::newRow("IPv6") << "FD00:0db8:0:1::/64" << "fd00:db8:0:1::/64"
                              << "fd00:db8:0:1:ffff:ffff:ffff:ffff";
        QTest::newRow("all IPv6") << "::/0" << "::/0" << "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff";
        QTest::newRow("dotted tail") << "64:ff9b::1.2.3.0/120" << "64:ff9b::102:300/120"
                                     << "64:ff9b::102:3ff";
    }

    void parses()
    {
        QFETCH(QString, text);
        const std::optional<Prefix> prefix = Prefix::parse(text);
        QVERIFY(prefix);
        QTEST(prefix->toString(), "canonical");
        QTEST(prefix->last().toString(), "last");
    }

    void refusesMalformedText()
    {
        const QStringList texts{"",
                                "10.0.0.0",
                                "10.0.0/8",
                                "10.0.0.0/33",
                                "10.0.0.256/32",
                                "010.0.0.0/8",
                                "10.0.0.0/08",
                                "10.0.0.0/+8",
                                " 10.0.0.0/8",
                                "10.0.0.0/8/8",
                                "١٠.0.0.0/8",
                                "fd00::/129",
                                "fd00:::/64",
                                "1::2::/64",
                                "fd00/8",
                                "fe80::%eth0/64",
                                "1:2:3:4:5:6:7::8/128",
                                "1.2.3.4::/64",
                                "12345::/16"};
        for (const QString &text : texts)
            QVERIFY2(!Prefix::parseMasking(text), qPrintable(text));
    }

    void masksHostBitsOnlyOnRequest()
    {
        QVERIFY(!Prefix::parse(u"10.0.2.0/22"));
        QCOMPARE(Prefix::parseMasking(u"10.0.2.0/22")->toString(), "10.0.0.0/22");
    }

    void keepsFamiliesApart() { QVERIFY(!Prefix::literal(u"::/0").overlaps(Prefix::literal(u"0.0.0.0/0"))); }

    void agreesWithQtOnRandomAddresses()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QStringList groups;
            for (int i = 0; i < 8; ++i)
                groups << QString::number(random.bounded(2) * random.bounded(0x10000), 16);
            const QString text = groups.join(':');
            const std::optional<Address> address = Address::parse(text);
            QVERIFY2(address, qPrintable(text));
            QCOMPARE(QHostAddress(address->toString()), QHostAddress(text));
            QVERIFY(Address::parse(QHostAddress(text).toString()) == address);

            const int length = random.bounded(129);
            const Prefix prefix(*address, length);
            const QHostAddress first(prefix.first().toString());
            QVERIFY(QHostAddress(text).isInSubnet(first, length));
            QVERIFY(QHostAddress(prefix.last().toString()).isInSubnet(first, length));
            QCOMPARE(QHostAddress((prefix.last() + 1).toString()).isInSubnet(first, length), length == 0);
        }
    }
};

NETLOOM_TEST(PrefixTest)

} // namespace netloom::net

#include "prefix_test.moc"
