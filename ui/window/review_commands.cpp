#include "ui/window/review_commands.h"

#include "ui/canvas/canvas_view.h"
#include "ui/compare/live_comparison.h"
#include "ui/dialogs/file_prompts.h"
#include "ui/dialogs/prompts.h"
#include "ui/window/review_panels.h"
#include "ui/window/workspace.h"

#include <QMenu>

namespace netloom::ui {

ReviewCommands::ReviewCommands(const Editor &editor, Workspace &workspace, QMenu &menu)
    : QObject(&menu)
    , m_editor(editor)
    , m_workspace(workspace)
    , m_review(workspace.review())
{
    addTracing(menu);
    menu.addSeparator();
    addComparing(menu);
    connect(&workspace.canvas(), &CanvasView::menuOpening, this,
            [this](QMenu *opening) { addToContextMenu(*opening); });
}

void ReviewCommands::addTracing(QMenu &menu)
{
    m_trace = menu.addAction(tr("&Trace"), tr("Ctrl+T"), &m_review, &ReviewPanels::startTrace);
    QAction *from = menu.addAction(tr("Trace fro&m Here"), &m_review, &ReviewPanels::traceFromSelection);
    QAction *to = menu.addAction(tr("Trace to &Here"), &m_review, &ReviewPanels::traceToSelection);
    menu.addAction(tr("E&xpectations"), &m_review, &ReviewPanels::showExpectations);
    menu.addAction(tr("&Reachability Matrix"), tr("Ctrl+Shift+T"), &m_review, &ReviewPanels::showMatrix);
    const auto enable = [this, from, to] {
        const bool isOneEnd = m_editor.selection().size() == 1 && m_review.selectedEnds().size() == 1;
        from->setEnabled(isOneEnd);
        to->setEnabled(isOneEnd);
    };
    connect(&m_editor, &Editor::selectionChanged, this, enable);
    connect(&m_editor, &Editor::analysisChanged, this, enable);
    enable();
}

void ReviewCommands::addComparing(QMenu &menu)
{
    LiveComparison *live = &m_review.comparison();
    const auto use = [this](const QStringList &paths) { compareWith(paths); };
    QAction *saved =
        menu.addAction(tr("Compare with &Saved Version"), tr("Ctrl+Shift+D"), this, [this, live] {
            live->startWithSaved();
            m_review.showChanges();
        });
    menu.addAction(tr("Compare with &File…"), this, [this, use] {
        prompts::askForFiles(m_workspace.window(), tr("Compare with an Older Design or Manifests"),
                             prompts::folderOf(m_editor.document()), use);
    });
    menu.addAction(tr("Compare with F&older…"), this, [this, use] {
        prompts::askForFolder(m_workspace.window(), tr("Compare with a Folder of Older Manifests"),
                              prompts::folderOf(m_editor.document()), use);
    });
    QAction *end = menu.addAction(tr("&End Comparison"), live, &LiveComparison::end);
    const auto enable = [this, live, saved, end] {
        saved->setEnabled(m_editor.document().hasFiles());
        end->setEnabled(live->isOn());
    };
    connect(&m_editor, &Editor::documentReplaced, this, enable);
    connect(&m_editor, &Editor::documentSaved, this, enable);
    connect(live, &LiveComparison::changed, this, enable);
    enable();
}

void ReviewCommands::addToContextMenu(QMenu &menu) const
{
    const qsizetype count = m_review.selectedEnds().size();
    if (count != m_editor.selection().size() || (count != 1 && count != 2))
        return;
    menu.addSeparator();
    if (count == 2) {
        menu.addAction(tr("Trace Between These"), &m_review, &ReviewPanels::startTrace);
    } else {
        menu.addAction(tr("Trace from Here"), &m_review, &ReviewPanels::traceFromSelection);
        menu.addAction(tr("Trace to Here"), &m_review, &ReviewPanels::traceToSelection);
    }
}

void ReviewCommands::compareWith(const QStringList &paths)
{
    if (const Status status = m_review.comparison().startWithFiles(paths))
        m_review.showChanges();
    else
        prompts::showError(m_workspace.window(), tr("There is nothing to compare with."), status.error());
}

} // namespace netloom::ui
