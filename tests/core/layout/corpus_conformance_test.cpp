#include "core/operations/document.h"
#include "tests/core/layout/flaws.h"
#include "tests/support/testing.h"

#include <QDirIterator>

namespace netloom::layout {

class CorpusConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFileThatOpensIsDrawnWell()
    {
        int drawn = 0;
        QDirIterator files(testing::referencePath("corpus"), {"*.yaml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            if (const Result<operations::Document> document = operations::Document::open({path})) {
                const QString flaws = flawsOf(resolve(document->design()));
                QVERIFY2(flaws.isEmpty(), qPrintable(path + ": " + flaws));
                drawn += document->design().size() > 0 ? 1 : 0;
            }
        }
        QVERIFY(drawn > 10);
    }
};

NETLOOM_TEST(CorpusConformanceTest)

} // namespace netloom::layout

#include "corpus_conformance_test.moc"
