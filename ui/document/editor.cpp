#include "ui/document/editor.h"

#include <QThreadPool>
#include <QUndoStack>
#include <QUuid>

namespace netloom::ui {

/// The one undo command: the design before and after.
class Editor::Step : public QUndoCommand
{
public:
    Step(Editor &editor, const QString &text, Design after, QString mergeKey)
        : QUndoCommand(text)
        , m_editor(editor)
        , m_before(editor.design())
        , m_after(std::move(after))
        , m_mergeKey(std::move(mergeKey))
    {}

    void undo() override { m_editor.showDesign(m_before); }
    void redo() override { m_editor.showDesign(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &next = static_cast<const Step &>(*other);
        if (next.m_mergeKey != m_mergeKey)
            return false;
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Editor &m_editor;
    Design m_before;
    Design m_after;
    QString m_mergeKey;
};

Editor::Editor(QObject *parent)
    : QObject(parent)
    , m_design(m_document.design())
    , m_analysis(operations::analyse(m_design))
    , m_network(m_analysis.network)
    , m_undoStack(new QUndoStack(this))
    , m_resolver([this](const Network &network) { takeNetwork(network); })
    , m_analyser([this](const operations::Analysis &analysis) { takeAnalysis(analysis); })
{}

Network Editor::currentNetwork() const
{
    return m_resolver.isPending() ? resolve(m_design, overrides(), m_network) : m_network;
}

operations::Analysis Editor::currentAnalysis() const
{
    if (m_resolver.isPending())
        return operations::analyse(m_design, overrides(), m_analysis);
    return m_analyser.isPending() ? operations::analyseResolved(m_network, m_analysis) : m_analysis;
}

void Editor::setDocument(const operations::Document &document)
{
    // Ids mean something else in another document, so no view may see a mixture of the two.
    setSelection({});
    m_resolver.cancel();
    m_analyser.cancel();
    m_held.reset();
    m_document = document;
    m_design = document.design();
    m_analysis = operations::analyse(m_design, overrides());
    m_network = m_analysis.network;
    m_undoStack->clear();
    emit documentReplaced();
    emit designChanged();
    emit analysisChanged();
}

Status Editor::save(operations::Document::OnConflict onConflict)
{
    return takeSaved(m_document.save(m_design, onConflict));
}

Status Editor::saveAsDesign(const QString &path)
{
    return takeSaved(m_document.saveAsDesign(m_design, path));
}

Status Editor::takeSaved(const Result<operations::Document> &saved)
{
    if (!saved)
        return saved.error();
    m_document = *saved;
    m_undoStack->setClean(); // Further typing starts a new step, so undo can return to what was saved.
    emit documentSaved();
    return {};
}

bool Editor::perform(const QString &text, const Edit &edit, const QString &mergeKey)
{
    const Design edited = edit(m_design);
    const QList<operations::VersionRaise> raises = operations::versionRaisesFor(m_design, edited);
    return push({text, operations::withVersionsRaised(edited, raises), mergeKey}, raises);
}

bool Editor::perform(const operations::Addition &gesture, QString mergeKey)
{
    if (gesture.isUnsettled && mergeKey.isEmpty())
        mergeKey = QUuid::createUuid().toString();
    const bool isMade = perform(gesture.text, gesture.edit, mergeKey);
    if (isMade && !gesture.remark.isEmpty())
        emit remarked(gesture.remark);
    if (isMade && gesture.isUnsettled)
        emit leftUnsettled(gesture.selected, mergeKey);
    return isMade;
}

void Editor::performHeldEdit()
{
    if (const std::optional<HeldEdit> held = m_held)
        push(*held, {});
}

bool Editor::push(const HeldEdit &edit, const QList<operations::VersionRaise> &raises)
{
    const Result<Design> after = m_document.fit(m_design, edit.edited);
    if (!after || !raises.isEmpty()) {
        m_held = edit;
        if (after)
            emit raiseOffered(raises);
        else
            emit editRefused(edit.text, after.error());
        return false;
    }
    m_held.reset();
    emit editAccepted();
    if (*after != m_design)
        m_undoStack->push(new Step(*this, edit.text, *after, edit.mergeKey));
    return true;
}

Result<operations::Addition> Editor::preview(const Result<operations::Addition> &gesture) const
{
    if (!gesture)
        return gesture;
    const Result<Design> after = m_document.fit(m_design, gesture->edit(m_design));
    return after ? gesture : after.error();
}

void Editor::remove(const QList<ResourceId> &ids)
{
    if (const Result<operations::Addition> removal = operations::remove(currentNetwork(), ids))
        perform(*removal);
    else
        emit remarked(removal.error().message);
}

Status Editor::applyFix(const rules::Finding &finding, qsizetype fixIndex)
{
    const Result<Design> fixed = operations::applyFix(m_design, overrides(), finding, fixIndex);
    if (!fixed)
        return fixed.error();
    perform(finding.fixes.value(fixIndex).label, [&](const Design &) { return *fixed; });
    return {};
}

void Editor::setSelection(const QList<ResourceId> &ids)
{
    if (ids == m_selection)
        return;
    m_selection = ids;
    emit selectionChanged();
}

void Editor::setEnvironment(const Variables &variables)
{
    m_environment = variables;
    startAnalysis();
}

void Editor::setPreviewValue(const QString &name, const QString &value)
{
    if (m_previewValues.value(name) == value)
        return;
    if (value.isEmpty())
        m_previewValues.remove(name);
    else
        m_previewValues.insert(name, value);
    startAnalysis();
}

Variables Editor::overrides() const
{
    Variables variables = m_environment;
    variables.insert(m_previewValues);
    return variables;
}

void Editor::showDesign(const Design &design)
{
    m_held.reset();
    const Design before = std::exchange(m_design, design);
    const auto hasLeft = [&](ResourceId id) { return before.find(id) && !m_design.find(id); };
    const bool selectionShrank = m_selection.removeIf(hasLeft) > 0;
    startAnalysis();
    if (selectionShrank)
        emit selectionChanged();
    emit designChanged();
}

void Editor::startAnalysis()
{
    m_analyser.cancel();
    m_resolver.start([design = m_design, variables = overrides(), earlier = m_analysis.network] {
        return resolve(design, variables, earlier);
    });
}

/// The canvas lays it out while the rules run.
void Editor::takeNetwork(const Network &network)
{
    m_network = network;
    m_analyser.start(
        [network, earlier = m_analysis] { return operations::analyseResolved(network, earlier); });
    emit networkResolved();
}

void Editor::takeAnalysis(const operations::Analysis &analysis)
{
    operations::Analysis outdated = std::exchange(m_analysis, analysis);
    // An opaque element goes with the last reference to it, which only the analysis shows.
    if (m_selection.removeIf([&](ResourceId id) { return !m_analysis.network.find(id); }) > 0)
        emit selectionChanged();
    emit analysisChanged();
    // Freeing a large network takes a tenth of a frame.
    QThreadPool::globalInstance()->start([outdated = std::move(outdated)] {});
}

} // namespace netloom::ui
