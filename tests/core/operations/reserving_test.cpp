#include "core/formats/address_csv.h"
#include "core/formats/csv.h"
#include "core/formats/range_text.h"
#include "core/operations/exporting.h"
#include "core/operations/reserving.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace netloom::operations {

class ReservingTest : public QObject
{
    Q_OBJECT

    static QString summaryOf(const QByteArray &sheet)
    {
        const auto ranges = formats::readTakenRanges(sheet, "t.csv");
        if (!ranges)
            return ranges.error().toString();
        QStringList words;
        for (const formats::TakenRange &range : *ranges) {
            words << range.name + ':';
            for (const net::Prefix &prefix : range.prefixes)
                words << prefix.toString();
        }
        return words.join(' ');
    }

    static Design reserving(const Design &design, const QByteArray &sheet)
    {
        return reserve(resolve(design), *formats::readTakenRanges(sheet, "t.csv")).edit(design);
    }

    static Design ledger() { return sourceOf(sample("private-services.yaml"))->design(); }

private slots:
    void readsSheetsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        const auto row = [](const char *name, const QByteArray &sheet) { QTest::newRow(name) << sheet; };
        row("plain", "Name,CIDR\nhq,10.1.0.0/16\nlab,10.2.0.0/24\n");
        row("no headings", "10.1.0.0/16,hq\n10.2.0.0/24,lab");
        row("semicolons",
            "\xef\xbb\xbfsep=;\r\nNotes;Range;Site\r\na, b, c, d;10.1.0.0/16;hq\r\n;;\r\n;10.2.0.0/24;lab\r\n");
        row("utf-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                          QString("Name\tPrefix\r\nhq\t10.1.0.0/16\r\nlab\t10.2.0.0/24\r\n")));
        row("titles",
            "Address plan for 10.0.0.0/8,\n\nSubnet,Name\nEurope,\n10.1.0.0/16,hq\nSubnet,Name\n10.2.0.0/24,lab\nTotal,2\n");
        row("quotes",
            "Notes,Name,Range\n\"a \"\"b\"\",\nc\", \"hq\" ,\" 10.1.0.0 / 16\"\n,lab,10.2.0.0 255.255.255.0\n");
        row("spans", "Name,Range\nhq,10.1.0.0 - 10.1.255.255\nlab,10.2.0.0–10.2.0.255\n");
        row("two ends", "EndIP,Name,StartIP\n10.1.255.255,hq,10.1.0.0\n10.2.0.255,lab,10.2.0.0\n");
        row("masks",
            "Gateway,Subnet mask,Network,Name\n10.1.0.1,255.255.0.0,10.1.0.0,hq\n10.2.0.1,255.255.255.0,10.2.0.0,lab\n");
        row("lengths", "VLAN,Name,Address,Prefix length\n10,hq,10.1.0.0,16\n20,lab,10.2.0.0,24\n");
        row("a name under Network",
            "Network,CIDR,Usable range\nhq,10.1.0.0/16,10.1.0.1-10.1.255.254\nlab,10.2.0.0/24,\n");
        row("free rows", "Name,CIDR,Status\nhq,10.1.0.0/16,Used\n,10.3.0.0/16,Available\nlab,10.2.0.0/24,\n");
    }
    void readsSheetsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, sheet);
        QCOMPARE(summaryOf(sheet), "hq: 10.1.0.0/16 lab: 10.2.0.0/24");
    }

    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &line, const QString &message) {
            QTest::newRow(name) << line << message;
        };
        row("host bits", "x,10.1.2.3/16", "Did you mean 10.1.0.0/16?");
        row("octet", "x,10.300.0.0/16", "is not an address range");
        row("word", "x,TBD", "“TBD” is not an address range");
        row("length", "x,10.1.0.0/33", "not a prefix length");
        row("no length", "x,10.1.0.0", "Add its length");
        row("backwards", "x,10.2.0.0-10.1.0.0", "ends before it starts");
        row("quote", "\"x,10.1.0.0/16", "never closed");
        row("encoding", "K\xf6ln,10.1.0.0/16", "UTF-8");
    }
    void namesTheLineAndTheCause()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, message);
        const QString error = summaryOf("Name,Range\n\"h\nq\",10.9.0.0/16\n" + line + "\n");
        VERIFY_CONTAINS(error, "t.csv:4: ");
        VERIFY_CONTAINS(error, message);
    }

    void refusesASheetWithoutRanges()
    {
        VERIFY_CONTAINS(summaryOf({}), "No column holds");
        VERIFY_CONTAINS(summaryOf("Name,Range\na,b\n"), "No column holds");
    }

    void aSpanHoldsExactlyItsAddresses()
    {
        QRandomGenerator random(11);
        const net::Address base = *net::Address::parse(u"255.255.254.0");
        for (int round = 0; round < 100; ++round) {
            const int first = random.bounded(512);
            const int last = round % 10 == 0 ? 511 : random.bounded(first, 512);
            net::PrefixSet expected;
            for (int offset = first; offset <= last; ++offset)
                expected.add(net::Prefix::single(base + offset));
            const auto read =
                formats::readRangeText((base + first).toString() + " - " + (base + last).toString());
            VERIFY_OK(read);
            QVERIFY(*read == expected.prefixes());
        }
    }

    void textNeverBecomesAFormula()
    {
        const QStringList cells{"=1+1", "@x", "-a", "a;=b", "say \"hi\",\nthen go"};
        const QString line = formats::csv::line(cells);
        QCOMPARE(line, "'=1+1,'@x,'-a,\"a;=b\",\"say \"\"hi\"\",\nthen go\"\r\n");
        QCOMPARE(formats::csv::read(line, ',').records.constFirst().cells, cells);
    }

    void exportsThePlan()
    {
        const auto exported = exportDesign(analyse(withField(ledger(), "pool/system", "count=10")),
                                           {.target = "csv", .force = true});
        VERIFY_OK(exported);
        const QByteArray &text = exported->text;
        VERIFY_CONTAINS(text, "vnet,vnet,vnet,10.30.0.0/22,10.30.0.0,10.30.3.255,1024,304,720,304,\r\n");
        VERIFY_CONTAINS(text, "subnet,nodes,vnet,10.30.0.0/24,10.30.0.0,10.30.0.255,256,10,241,11,\r\n");
        VERIFY_CONTAINS(
            text,
            "32,2,25,2,\r\nfree,,vnet,10.30.1.32/27,10.30.1.32,10.30.1.63,32,,32,,\r\nsubnet,api-server");
        VERIFY_CONTAINS(text,
                        "pods,ledger,vnet,10.244.0.0/16,10.244.0.0,10.244.255.255,65536,2560,62976,2816,");
        VERIFY_CONTAINS(text, "external,office,,10.1.0.0/16,");
    }

    void ourOwnPlanReadsBack()
    {
        const QByteArray plan = formats::addressCsv(resolve(ledger()));
        QVERIFY(reserving(ledger(), plan) == ledger());
        QCOMPARE(summaryOf(plan),
                 "vnet: 10.30.0.0/22 nodes: 10.30.0.0/24 endpoints: 10.30.1.0/27 api-server: 10.30.1.64/28 "
                 "ledger: 10.244.0.0/16 ledger: 172.16.0.0/16 office: 10.1.0.0/16");
    }

    void addsNothingTwice()
    {
        const QByteArray sheet =
            "Name,Range,Notes\nOffice,10.2.0.0/16,\nhq,10.1.0.0/16,\n${X},10.3.0.0/16,Lab\n";
        const Design once = reserving(ledger(), sheet);
        QVERIFY(reserving(once, sheet) == once);
        const Network network = resolve(once);
        const QList<const ExternalRange *> externals = network.all<ExternalRange>();
        QCOMPARE(externals.size(), 2);
        QCOMPARE(externals[0]->ranges.size(), 2);
        QCOMPARE(externals[1]->name.text, "${X}");
        QVERIFY(externals[1]->name.isKnown());
    }
};

NETLOOM_TEST(ReservingTest)

} // namespace netloom::operations

#include "reserving_test.moc"
