#include "tests/support/generated_page.h"

#include "core/base/files.h"
#include "tests/support/testing.h"

namespace netloom::testing {

void verifyGeneratedPage(const QString &page, const QString &text)
{
    const QString path = sourcePath(page);
    const QByteArray old = contentOf(path);
    const qsizetype marker = old.indexOf("<!-- The rest of this page is generated");
    QVERIFY(marker >= 0);
    const QByteArray current = old.left(old.indexOf('\n', marker) + 1) + text.toUtf8();
    if (qEnvironmentVariableIsSet("NETLOOM_UPDATE_DOCS"))
        VERIFY_OK(writeFile(path, current));
    QVERIFY2(contentOf(path) == current,
             qPrintable(
                 page + " is stale. Regenerate it with: NETLOOM_UPDATE_DOCS=1 ./dev test -R documentation"));
}

} // namespace netloom::testing
