#include "ui/trace/expectation_panel.h"

#include "core/base/text.h"
#include "ui/panels/following.h"
#include "ui/style/theme.h"
#include "ui/trace/verdict_sign.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace netloom::ui {

ExpectationPanel::ExpectationPanel(Editor &editor, QWidget *parent)
    : ReportView({tr("Name"), tr("Verdict"), tr("Must"), tr("Reason")}, 3, parent)
    , m_editor(editor)
    , m_hint(new EmptyHint(*this))
    , m_controls(new QWidget(this))
    , m_checker([this](const QList<Entry> &entries) { showEntries(entries); })
{
    setAccessibleName(tr("Expectations"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    controlsLayout(m_controls);
    addCommand(tr("Show Trace"), "trace", {}, [this](ResourceId id) { emit traceRequested(id); });
    addCommand(tr("Rename"), "rename", Qt::Key_F2, [this](ResourceId id) { emit renameRequested(id); });
    addCommand(tr("Delete"), "delete", Qt::Key_Delete, [this](ResourceId id) { m_editor.remove({id}); });

    // Ids mean something else in another document.
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_checker.cancel();
        showEntries({});
    });
    followAnalysis(editor, *this, [this] { check(); });
    connect(&editor, &Editor::selectionChanged, this, &ExpectationPanel::showSelection);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        for (QAction *action : actions())
            action->setEnabled(currentIndex().isValid());
    });
}

void ExpectationPanel::addCommand(const QString &text, const QString &iconName, const QKeySequence &keys,
                                  const std::function<void(ResourceId)> &act)
{
    QAction *action = addAction(actionIcon(iconName), text, keys, this, [this, act] {
        if (const ResourceId id = current())
            act(id);
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setEnabled(false);
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({14, 14});
    button->setAccessibleName(text);
    m_controls->layout()->addWidget(button);
}

bool ExpectationPanel::event(QEvent *event)
{
    // The window's own F2 is for the selection, which the current row need not be.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_F2 || !current())
        return ReportView::event(event);
    if (event->type() == QEvent::KeyPress)
        emit renameRequested(current());
    event->accept();
    return true;
}

void ExpectationPanel::showEvent(QShowEvent *event)
{
    ReportView::showEvent(event);
    check();
}

QList<ExpectationPanel::Entry> ExpectationPanel::entriesOf(const Network &network)
{
    trace::Tracer tracer(network);
    QList<Entry> entries;
    for (const Expectation *expectation : network.all<Expectation>())
        entries << Entry{trace::check(tracer, *expectation), expectation->name.text,
                         expectation->isProhibition()};
    return entries;
}

void ExpectationPanel::check()
{
    if (isVisible())
        m_checker.start([network = m_editor.analysis().network] { return entriesOf(network); });
}

void ExpectationPanel::showEntries(const QList<Entry> &entries)
{
    const QStringList states{tr("Met"), tr("Not proven"), tr("Broken"), tr("Invalid")};
    QList<ReportRow> shown;
    m_ids.clear();
    for (const Entry &entry : entries) {
        const ResourceId id = m_ids.emplaceBack(entry.outcome.expectation);
        shown << ReportRow{{printable(entry.name), states.at(int(entry.outcome.state)),
                            entry.isProhibition ? tr("Must never reach") : tr("Must reach"),
                            entry.outcome.message},
                           {{0, VerdictSign::of(entry.outcome.state).icon()}},
                           [this, id] {
                               if (m_editor.design().find(id))
                                   m_editor.setSelection({id});
                           },
                           [this, id] { emit traceRequested(id); }};
    }
    setRows(shown);
    m_hint->say(
        entries.isEmpty()
            ? tr("An expectation is a trace that every check repeats, like a unit test. Make a trace, then choose Save as expectation.")
            : QString());
    showSelection();
}

void ExpectationPanel::showSelection()
{
    if (const qsizetype row = m_ids.indexOf(m_editor.selection().value(0)); isVisible() && row >= 0)
        selectRow(int(row));
}

/// The list may lag behind the design.
ResourceId ExpectationPanel::current() const
{
    const ResourceId id = m_ids.value(currentIndex().row());
    return m_editor.design().find(id) ? id : ResourceId();
}

} // namespace netloom::ui
