#include "core/base/files.h"
#include "core/operations/variable_sources.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace netloom::operations {

class VariableSourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAFileAsAShellWould()
    {
        const Result<Variables> variables = readText(
            "\xEF\xBB\xBF# settings\r\nexport A=shop # why\r\n\r\nB=\"${A} \\\"x\\\"\"\r\nC='${A}#'\r\nD=\r\nE = a#b");
        VERIFY_OK(variables);
        QCOMPARE(*variables,
                 (Variables{{"A", "shop"}, {"B", "shop \"x\""}, {"C", "${A}#"}, {"D", ""}, {"E", "a#b"}}));
    }

    void readsBareNamesAndValuesOfSeveralLines()
    {
        const Result<Variables> variables = readText("# old Mac\rA=10.1\rKEY=\"a\rb\"\rB=$A.0.0/16\r");
        VERIFY_OK(variables);
        QCOMPARE(*variables, (Variables{{"A", "10.1"}, {"KEY", "a\nb"}, {"B", "10.1.0.0/16"}}));
    }

    void namesTheLineWithoutQuotingIt()
    {
        for (const QByteArray &text : QByteArrayList{"A=1\nhunter2\n", "A=1\nB=\"hunter2\n"}) {
            const Result<Variables> variables = readText(text);
            QVERIFY(!variables);
            QCOMPARE(variables.error().line, 2);
            QVERIFY(!variables.error().message.contains("hunter2"));
        }
    }

private:
    static Result<Variables> readText(const QByteArray &text)
    {
        const QTemporaryDir folder;
        if (const Status status = writeFile(folder.filePath("env"), text); !status)
            return status.error();
        return readEnvFile(folder.filePath("env"));
    }
};

NETLOOM_TEST(VariableSourcesTest)

} // namespace netloom::operations

#include "variable_sources_test.moc"
