#include "core/base/files.h"
#include "core/rules/rules.h"
#include "tests/support/testing.h"

namespace netloom::rules {

class DocumentationTest : public QObject
{
    Q_OBJECT

    static QString tables()
    {
        QString text;
        QString section;
        for (const RuleInfo &info : catalog()) {
            if (std::exchange(section, info.section) != info.section)
                text += "\n## " + section + "\n\n| Rule | Severity | Reported when |\n| --- | --- | --- |\n";
            text += QString("| `%1` | %2 | %3 |\n")
                        .arg(info.id, severityKey(info.severity), QString(info.summary).replace('*', "`*`"));
        }
        return text;
    }

private slots:
    void listsTheCatalog()
    {
        const QString path = testing::sourcePath("docs/rules.md");
        const QByteArray marker = "<!-- The rest of this page is generated from the rule catalog. -->\n";
        const QByteArray page = testing::contentOf(path);
        QVERIFY(page.contains(marker));
        const QByteArray current = page.left(page.indexOf(marker)) + marker + tables().toUtf8();
        if (qEnvironmentVariableIsSet("NETLOOM_UPDATE_DOCS"))
            VERIFY_OK(writeFile(path, current));
        QVERIFY2(
            testing::contentOf(path) == current,
            "docs/rules.md is stale. Regenerate it with: NETLOOM_UPDATE_DOCS=1 ctest --preset check -R rules/documentation");
    }
};

NETLOOM_TEST(DocumentationTest)

} // namespace netloom::rules

#include "documentation_test.moc"
