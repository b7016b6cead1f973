#include "ui/panels/outline.h"

#include "ui/panels/following.h"
#include "ui/panels/outline_delegate.h"
#include "ui/panels/outline_model.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace netloom::ui {

Outline::Outline(Editor &editor, QWidget *parent)
    : QTreeView(parent)
    , m_editor(editor)
    , m_model(new OutlineModel(this))
    , m_filter(new QLineEdit)
    , m_hint(new EmptyHint(*this))
{
    setAccessibleName(tr("Outline"));
    setFrameShape(NoFrame);
    setModel(m_model);
    setItemDelegate(new OutlineDelegate(this));
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setExpandsOnDoubleClick(false);
    createFilter();

    followAnalysis(editor, *this, [this] { showAnalysis(); });
    connect(&editor, &Editor::selectionChanged, this, &Outline::showSelection);
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_collapsed.clear();
        m_foldedOnce.clear();
        restoreFolds();
    });
    connect(m_model, &OutlineModel::modelReset, this, &Outline::restoreFolds);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::publishSelection);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit resourceActivated(m_model->idAt(index)); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_collapsed << m_model->idAt(index); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_collapsed.remove(m_model->idAt(index)); });
}

bool Outline::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Find)) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

bool Outline::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_filter || event->type() != QEvent::KeyPress)
        return QTreeView::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape) {
        m_filter->clear();
    } else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
        // What holds a match is listed only for its sake.
        QModelIndex first = m_model->index(0, 0);
        while (!m_filter->text().isEmpty() && first.isValid() && m_model->hasChildren(first))
            first = m_model->index(0, 0, first);
        selectionModel()->setCurrentIndex(first, QItemSelectionModel::ClearAndSelect);
    } else {
        return false;
    }
    setFocus();
    return true;
}

void Outline::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Find)) {
        m_filter->setFocus();
        m_filter->selectAll();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void Outline::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    header()->setFixedHeight(header()->layout()->sizeHint().height());
    updateGeometries();
    showAnalysis();
    showSelection();
}

void Outline::createFilter()
{
    m_filter->setAccessibleName(tr("Filter the outline"));
    m_filter->setPlaceholderText(tr("Name, kind or range"));
    // The theme takes an input within a view for the editor of a cell.
    m_filter->setStyleSheet("QLineEdit { border-radius: 6px; padding: 4px 7px; }");
    m_filter->installEventFilter(this);
    connect(m_filter, &QLineEdit::textChanged, this, &Outline::showAnalysis);

    // It lies over the header, the one part of a tree view that does not scroll.
    auto *strip = new QWidget;
    strip->setAutoFillBackground(true);
    QHBoxLayout *layout = rowLayout(0, strip);
    layout->setContentsMargins(8, 8, 8, 6);
    layout->addWidget(m_filter);
    rowLayout(0, header())->addWidget(strip);
    header()->setSectionsMovable(false);
}

void Outline::showAnalysis()
{
    if (!isVisible())
        return;
    const int scrolled = verticalScrollBar()->value();
    {
        const QScopedValueRollback mirroring(m_isMirroring, true);
        m_model->show(m_editor.analysis(), m_filter->text());
    }
    viewport()->update();
    verticalScrollBar()->setValue(scrolled);
    if (!selectionModel()->hasSelection())
        showSelection();

    if (m_model->rowCount() > 0)
        m_hint->say({});
    else if (m_editor.design().size() > 0)
        m_hint->say(tr("Nothing matches. Press Esc in the filter to see everything."));
    else
        m_hint->say(tr("Drag something from the palette onto the canvas, and it is listed here."));
}

void Outline::restoreFolds()
{
    const QSignalBlocker blocker(this);
    expandAll();
    // The rows of all the tables and groups that a cluster implies in its VPC would bury the rest.
    for (const Element *element : m_editor.analysis().network.elements()) {
        const bool isFitting =
            element->parent && element->parent->as<AddressSpace>() && !element->as<Segment>();
        if (element->isImplied() && isFitting && !m_foldedOnce.contains(element->id)) {
            m_foldedOnce << element->id;
            m_collapsed << element->id;
        }
    }
    if (m_collapsed.isEmpty() || !m_filter->text().isEmpty())
        return;
    // With a layout pending, each fold is only noted.
    scheduleDelayedItemsLayout();
    for (const ResourceId id : std::as_const(m_collapsed))
        collapse(m_model->indexOf(id));
    executeDelayedItemsLayout();
}

void Outline::showSelection()
{
    if (!isVisible() || m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    QItemSelection selection;
    for (const ResourceId id : m_editor.selection()) {
        if (const QModelIndex index = m_model->indexOf(id); index.isValid())
            selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selection.size() == 1)
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void Outline::publishSelection()
{
    if (m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    QList<ResourceId> ids;
    for (const QModelIndex &index : selectionModel()->selectedIndexes()) {
        // The tree may lag behind the design.
        if (m_editor.analysis().network.find(m_model->idAt(index)))
            ids << m_model->idAt(index);
    }
    m_editor.setSelection(ids);
    if (ids.size() == 1)
        emit resourcePicked(ids.first());
}

} // namespace netloom::ui
