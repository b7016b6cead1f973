#include "core/base/files.h"
#include "core/kinds/keys.h"
#include "core/layout/arrange.h"
#include "core/operations/comparing.h"
#include "core/operations/exporting.h"
#include "tests/support/estate.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"
#include "ui/document/editor.h"

#include <QTemporaryDir>

#include <future>

namespace netloom::ui {

/// On a design that is large enough for analysis to use two threads. The tsan preset gets the most out of it.
class ThreadsTest : public QObject
{
    Q_OBJECT

    static Edit moveSubnet(ResourceId subnet, int third)
    {
        return edits::set(subnet, keys::addresses,
                          Value::textList({QStringLiteral("10.64.%1.32/27").arg(third)}));
    }

    static QStringList messagesOf(const operations::Analysis &analysis)
    {
        QStringList messages;
        for (const rules::Finding &finding : analysis.findings)
            messages << finding.message;
        return messages;
    }

    const QByteArray m_estate = estateOfSize(240);

private slots:
    void oneSnapshotServesSeveralThreads()
    {
        const Design design = sourceOf(m_estate)->design();
        const Design edited = moveSubnet(idOf(design, "subnet/spoke1/endpoints"), 4)(design);
        const operations::Analysis analysis = operations::analyse(design);
        const auto work = [&] {
            const layout::Measure measure = [](const QString &text, layout::TextStyle) {
                return int(text.size()) * 7;
            };
            const Result<formats::Export> exported = operations::exportDesign(analysis, {.target = "aso"});
            return messagesOf(operations::analyse(edited, {}, analysis))
                   << (exported ? QString::fromUtf8(exported->text) : exported.error().message)
                   << QString::number(layout::arrange(analysis.network, measure).cards.size())
                   << QString::number(operations::compareRevisions({design}, {edited}).flows.size());
        };
        std::future<QStringList> other = std::async(std::launch::async, work);
        const QStringList own = work();
        VERIFY_CONTAINS(own.first(), "overlaps");
        QCOMPARE(other.get(), own);
    }

    void editsInQuickSuccessionEndInTheLastOnesAnalysis()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("estate.yaml"), m_estate));
        const Result<operations::Document> document =
            operations::Document::open({folder.filePath("estate.yaml")});
        VERIFY_OK(document);
        Editor editor;
        editor.setDocument(*document);
        const ResourceId subnet = idOf(editor.design(), "subnet/spoke1/endpoints");
        for (const int last : {4, 5}) {
            for (const int third : {6, 4, 7, last}) {
                editor.perform("Move", moveSubnet(subnet, third));
                QCoreApplication::processEvents();
            }
            QTRY_VERIFY_WITH_TIMEOUT(editor.isAnalysisCurrent(), 60'000);
            QCOMPARE(editor.analysis().hasErrors(), last == 4);
            QCOMPARE(messagesOf(editor.analysis()), messagesOf(operations::analyse(editor.design())));
        }
    }
};

NETLOOM_TEST(ThreadsTest)

} // namespace netloom::ui

#include "threads_test.moc"
