#include "core/base/files.h"
#include "core/kinds/kinds.h"
#include "tests/support/testing.h"
#include "ui/document/editor.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QUndoStack>

namespace netloom::ui {

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        VERIFY_OK(writeFile(path(), R"(netloom: 1
resourceGroups:
  - name: shop
    location: ${REGION}
    vnets:
      - name: spoke
        addresses: [10.20.0.0/16]
        subnets:
          - {name: nodes, addresses: [10.20.0.0/24]}
          - {name: data, addresses: [10.20.1.0/24]}
)"));
        const auto document = operations::Document::open({path()});
        VERIFY_OK(document);
        m_editor = std::make_unique<Editor>();
        m_editor->setDocument(*document);
        m_data = (*m_editor->analysis().network.select("subnet/data"))->id;
    }

    void skipsAnEditThatChangesNothing()
    {
        rename("data");
        QCOMPARE(m_editor->undoStack()->count(), 0);
        QVERIFY(!m_editor->isModified());
    }

    void mergesEditsWithOneKey()
    {
        rename("d", "typing");
        rename("db", "typing");
        rename("dbs", "more typing");
        QCOMPARE(m_editor->undoStack()->count(), 2);
        m_editor->undoStack()->undo();
        QCOMPARE(m_editor->design()[m_data].name(), "db");
        m_editor->undoStack()->undo();
        QVERIFY(!m_editor->isModified());
    }

    void dropsAStepThatReturnsToItsStart()
    {
        rename("dat", "typing");
        rename("data", "typing");
        QCOMPARE(m_editor->undoStack()->count(), 0);
    }

    void deliversOnlyTheLatestAnalysis()
    {
        const QSignalSpy analysed(m_editor.get(), &Editor::analysisChanged);
        for (int number = 0; number < 20; ++number)
            rename(QString("data-%1").arg(number));
        QVERIFY(!m_editor->isAnalysisCurrent());
        QCOMPARE(m_editor->currentNetwork().find(m_data)->name.text, "data-19");
        QTRY_VERIFY(m_editor->isAnalysisCurrent());
        QCOMPARE(analysed.size(), 1);
        QCOMPARE(m_editor->analysis().network.find(m_data)->name.text, "data-19");
    }

    void forgetsTheAnalysisOfAReplacedDocument()
    {
        rename("db");
        m_editor->setDocument({});
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(m_editor->analysis().network.elements().isEmpty());
        QCOMPARE(m_editor->undoStack()->count(), 0);
    }

    void deselectsWhatIsRemoved()
    {
        m_editor->setSelection({m_data});
        m_editor->perform("Delete", edits::remove({m_data}));
        QVERIFY(m_editor->selection().isEmpty());
    }

    void worksAFixOutAgain()
    {
        m_editor->perform("Overlap", edits::set(m_data, keys::addresses, Value::textList({"10.20.0.0/24"})));
        const rules::Finding overlap = m_editor->currentAnalysis().findings.first();
        QCOMPARE(overlap.rule, "subnet-overlap");

        // Takes the block that the fix had in mind.
        m_editor->perform("Add", [&](Design design) {
            design.add(kinds::subnet(), design[m_data].owner,
                       {{keys::name, "late"}, {keys::addresses, Value::textList({"10.20.1.0/24"})}});
            return design;
        });
        VERIFY_OK(m_editor->applyFix(overlap));
        QVERIFY(!m_editor->currentAnalysis().hasErrors());
        QVERIFY(!m_editor->applyFix(overlap));
    }

    void savesAndNoticesAnOutsideChange()
    {
        rename("db", "typing");
        VERIFY_OK(m_editor->save());
        QVERIFY(!m_editor->isModified());
        VERIFY_CONTAINS(testing::contentOf(path()), "name: db,");

        rename("dbs", "typing");
        VERIFY_OK(writeFile(path(), "netloom: 1\n"));
        QCOMPARE(m_editor->save().error().cause, Error::Cause::ChangedOnDisk);
        QVERIFY(m_editor->isModified());
        m_editor->undoStack()->undo();
        QVERIFY(!m_editor->isModified());
    }

    void prefersPreviewValuesAndKeepsThemOutOfTheDesign()
    {
        m_editor->setEnvironment({{"REGION", "westus"}});
        m_editor->setPreviewValue("REGION", "eastus");
        QTRY_COMPARE(m_editor->analysis().network.find(m_data)->location.text, "eastus");
        m_editor->setPreviewValue("REGION", {});
        QTRY_COMPARE(m_editor->analysis().network.find(m_data)->location.text, "westus");
        QVERIFY(!m_editor->isModified());
    }

private:
    QString path() const { return m_folder.filePath("shop.yaml"); }

    void rename(const QString &name, const QString &mergeKey = {})
    {
        m_editor->perform("Rename", edits::set(m_data, keys::name, name), mergeKey);
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Editor> m_editor;
    ResourceId m_data;
};

NETLOOM_TEST(EditorTest)

} // namespace netloom::ui

#include "editor_test.moc"
