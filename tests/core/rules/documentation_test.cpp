#include "core/rules/rules.h"
#include "tests/support/generated_page.h"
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
    void listsTheCatalog() { testing::verifyGeneratedPage("docs/rules.md", tables()); }
};

NETLOOM_TEST(DocumentationTest)

} // namespace netloom::rules

#include "documentation_test.moc"
