#include "core/base/files.h"
#include "core/formats/limits.h"
#include "core/formats/taken_ranges.h"
#include "core/model/expansion_limit.h"
#include "core/operations/checking.h"
#include "core/operations/document.h"
#include "core/operations/variable_sources.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace netloom {

/// The limits of a single YAML file are tested with its reader.
class InputLimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSmallFileTakesLittleMemory()
    {
        VERIFY_OK(writeFile(m_folder.filePath("small"), "a: 1\n"));
        QVERIFY(readFile(m_folder.filePath("small"))->capacity() < 100);
    }

    void refusesFilesThatAreTooLargeTogether()
    {
        QStringList paths;
        for (const QString &name : QStringList{"a.yaml", "b.yaml", "c.yaml"}) {
            QFile file(paths.emplace_back(m_folder.filePath(name)));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(formats::limits::bytes / 3 + 1));
        }
        VERIFY_CONTAINS(refusalOf(operations::Document::open(paths)),
                        "c.yaml: With this one, the files are larger than 64 MB");
    }

    void refusesManifestsWithTooManyValuesTogether()
    {
        const QByteArray text = "a: &a " + repeatedItem("1", 900) + "\nb: " + repeatedItem("*a", 900);
        VERIFY_CONTAINS(refusalOf(formats::read({{"a.yaml", text}, {"b.yaml", text}})),
                        "b.yaml: With this file, the manifests hold more than 1,500,000 values");
    }

    void refusesADesignWithTooManyResources()
    {
        const QByteArray text = "netloom: 1\nx-s: &s " + repeatedItem("{}", 400)
                                + "\nvnets: " + repeatedItem("{subnets: *s}", 400);
        VERIFY_CONTAINS(refusalOf(formats::read({{"a.yaml", text}})),
                        "a.yaml:2: The design has more than 100,000 resources");
    }

    void refusesTooMuchBeforeParsing_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("refusal");
        const int count = formats::limits::resources + 1;
        QTest::newRow("documents") << QByteArray("---\na\n").repeated(count) << "more than 100,000 objects";
        QTest::newRow("items") << "items: " + repeatedItem("{}", count) << "more than 100,000 objects";
        QTest::newRow("resources") << "vnets:\n"
                                          + ("- subnets: " + repeatedItem("{}", 400) + '\n').repeated(250)
                                   << "more than 100,000 resources";
    }

    void refusesTooMuchBeforeParsing()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, refusal);
        // Only the parser would find the unknown alias.
        VERIFY_CONTAINS(refusalOf(formats::read({{"a.yaml", "first: *unknown\n" + text}})), refusal);
    }

    void refusesAResourceWithTooManyKeys()
    {
        QByteArray text = "netloom: 1\nresourceGroups:\n- name: a\n";
        for (int key = 0; key < formats::limits::keysOfResource; ++key)
            text += "  k" + QByteArray::number(key) + ": 1\n";
        VERIFY_CONTAINS(refusalOf(formats::read({{"a.yaml", text}})),
                        "a.yaml:3: This resource has more than 1,000 keys");
    }

    void reportsPlaceholdersThatStandForTooMuch_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("nested") << QString("${A//a/").repeated(12) + "${A}" + QString(12, '}');
        QTest::newRow("side by side") << QString("${A}").repeated(maxExpansionSize / 1000 + 1);
        QTest::newRow("with defaults") << QString("${A:=x}").repeated(maxExpansionSize / 1000 + 1);
    }

    void reportsPlaceholdersThatStandForTooMuch()
    {
        QFETCH(QString, text);
        const Variables variables{{"A", QString(1000, 'a')}};
        QCOMPARE(expand(text, variables).text, text);
        QCOMPARE(substitute(text, variables), text);

        const auto source =
            sourceOf("netloom: 1\nresourceGroups:\n- {name: g, location: westeurope, tags: {t: '"
                     + text.toUtf8() + "'}}");
        const operations::Analysis analysis = operations::analyse(source->design(), variables);
        QVERIFY(analysis.hasErrors());
        QCOMPARE(analysis.findings.first().message,
                 "The placeholders in “tags” stand for more than 131,072 characters.");
    }

    void trimsByAPatternWithManyStars()
    {
        const QString value = QString(3000, 'a') + "b-rest";
        QCOMPARE(expand("${A##" + QString("*a").repeated(30) + "b}", {{"A", value}}).text, "-rest");
    }

    void refusesAnEnvFile_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("refusal");
        const QByteArray large = "A=" + QByteArray(100'000, 'a') + '\n';
        QTest::newRow("size") << QByteArray(formats::limits::envFileBytes + 1, '\n')
                              << "env: A file of variables may hold up to 1 MB";
        QTest::newRow("one value") << large + "B=$A$A\n"
                                   << "env:2: The placeholders in “B” stand for more than";
        QTest::newRow("all values") << large + QByteArray("B=x$A\n").repeated(20)
                                    << "env:11: A file of variables may hold";
        QTest::newRow("a quote left open")
            << "A=\"x\n" + QByteArray("B=1\n").repeated(50'000) << "env:1: The quotes around the value of A";
    }

    void refusesAnEnvFile()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, refusal);
        VERIFY_OK(writeFile(m_folder.filePath("env"), text));
        VERIFY_CONTAINS(refusalOf(operations::readEnvFile(m_folder.filePath("env"))), refusal);
    }

    void refusesASheet_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("size") << QByteArray(formats::limits::sheetBytes + 1, ',')
                              << "s.csv: The file is larger than 4 MB";
        QTest::newRow("lines") << QByteArray("a\r").repeated(formats::limits::sheetRows + 1)
                               << "s.csv: The sheet has more than 50,000 lines";
        QTest::newRow("columns") << "Name,Range\na,10.0.0.0/24"
                                        + QByteArray(formats::limits::sheetColumns, ',')
                                 << "s.csv:2: This row has more than 1,000 columns";
    }

    void refusesASheet()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, refusal);
        VERIFY_CONTAINS(refusalOf(formats::readTakenRanges(text, "s.csv")), refusal);
    }

private:
    static QByteArray repeatedItem(const QByteArray &item, int count)
    {
        return '[' + QByteArrayList(count, item).join(", ") + ']';
    }

    template<typename T>
    static QString refusalOf(const Result<T> &result)
    {
        return result ? QString("It was accepted.") : result.error().toString();
    }

    QTemporaryDir m_folder;
};

NETLOOM_TEST(InputLimitsTest)

} // namespace netloom

#include "limits_test.moc"
