#include "ui/panels/outline.h"

#include "ui/document/summaries.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace netloom::ui {
namespace {

enum OutlineColumn { NameColumn, SeverityColumn };

ResourceId resourceOf(const QTreeWidgetItem &item)
{
    return ResourceId(item.data(NameColumn, Qt::UserRole).toULongLong());
}

} // namespace

Outline::Outline(Editor &editor, QWidget *parent)
    : QTreeWidget(parent)
    , m_editor(editor)
{
    setAccessibleName(tr("Outline"));
    setFrameShape(NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(SeverityColumn, 26);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setExpandsOnDoubleClick(false);

    connect(&editor, &Editor::analysisChanged, this, &Outline::showAnalysis);
    connect(&editor, &Editor::selectionChanged, this, &Outline::showSelection);
    connect(&editor, &Editor::documentReplaced, this, [this] { rebuild({}); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outline::publishSelection);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { emit resourceActivated(resourceOf(*item)); });
}

void Outline::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (!m_items.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(Colors::of(palette()).mutedText);
    painter.drawText(viewport()->rect().adjusted(14, 14, -14, 0), Qt::TextWordWrap,
                     tr("What you draw is listed here."));
}

void Outline::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    showAnalysis();
    showSelection();
}

void Outline::showAnalysis()
{
    if (!isVisible())
        return;
    const QList<const Element *> &elements = m_editor.analysis().network.elements();
    Shape shape;
    for (const Element *element : elements)
        shape.append({element->id, element->parent ? element->parent->id : ResourceId()});
    if (shape != m_shape)
        rebuild(shape);

    const QHash<ResourceId, rules::Severity> worst = worstSeverities(m_editor.analysis());
    for (const Element *element : elements) {
        QTreeWidgetItem *item = m_items.value(element->id);
        item->setText(NameColumn, element->name.text);
        item->setIcon(NameColumn, kindIcon(*element->kind));
        item->setToolTip(NameColumn,
                         plainToolTip(element->isImplied()
                                          ? tr("%1, which CAPZ adds by default").arg(element->label)
                                          : element->label));
        QFont letters = font();
        letters.setItalic(element->isImplied());
        item->setFont(NameColumn, letters);
        item->setIcon(SeverityColumn,
                      worst.contains(element->id) ? severityIcon(worst[element->id]) : QIcon());
    }
}

void Outline::rebuild(const Shape &shape)
{
    const QScopedValueRollback mirroring(m_isMirroring, true);
    const int scrolled = verticalScrollBar()->value();
    QSet<ResourceId> collapsed;
    for (const QTreeWidgetItem *item : std::as_const(m_items)) {
        if (item->childCount() > 0 && !item->isExpanded())
            collapsed << resourceOf(*item);
    }
    clear();
    m_items.clear();
    m_shape = shape;

    // An opaque parent comes after its children, so all are made before any is placed.
    for (const auto &[id, parentId] : shape) {
        m_items[id] = new QTreeWidgetItem;
        m_items[id]->setData(NameColumn, Qt::UserRole, id.number());
    }
    for (const auto &[id, parentId] : shape)
        m_items.value(parentId, invisibleRootItem())->addChild(m_items[id]);
    expandAll();
    for (const ResourceId id : std::as_const(collapsed)) {
        if (QTreeWidgetItem *item = m_items.value(id))
            item->setExpanded(false);
    }
    verticalScrollBar()->setValue(scrolled);
    showSelection();
}

void Outline::showSelection()
{
    if (!isVisible())
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    QItemSelection selection;
    for (const ResourceId id : m_editor.selection()) {
        if (const QTreeWidgetItem *item = m_items.value(id))
            selection.select(indexFromItem(item), indexFromItem(item, SeverityColumn));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selection.size() == 1)
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void Outline::publishSelection()
{
    if (m_isMirroring)
        return;
    QList<ResourceId> ids;
    for (const QTreeWidgetItem *item : selectedItems())
        ids << resourceOf(*item);
    m_editor.setSelection(ids);
    if (ids.size() == 1)
        emit resourcePicked(ids.first());
}

} // namespace netloom::ui
