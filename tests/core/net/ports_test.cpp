#include "core/net/ports.h"
#include "tests/support/testing.h"

namespace netloom::net {

class PortsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatAzureTakes()
    {
        QVERIFY(parsePorts(u"*") == PortSet(0, 65535));
        QVERIFY(parsePorts(u"0") == PortSet(0, 0));
        QVERIFY(parsePorts(u"8000-65535") == PortSet(8000, 65535));
    }

    void refusesTheRest()
    {
        for (const QString &text :
             QStringList{"", "any", "80,443", "65536", "9-8", "-1", "1-", "1-2-3", " 80"})
            QVERIFY2(!parsePorts(text), qPrintable(text));
    }
};

NETLOOM_TEST(PortsTest)

} // namespace netloom::net

#include "ports_test.moc"
