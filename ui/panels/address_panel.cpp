#include "ui/panels/address_panel.h"

#include "core/analysis/address_plan.h"
#include "core/base/text.h"
#include "ui/panels/address_meter.h"
#include "ui/panels/following.h"
#include "ui/style/theme.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QToolButton>

namespace netloom::ui {
namespace {

using planning::PlanRow;

ResourceId resourceOfRow(const QTreeWidgetItem &item)
{
    return ResourceId(item.data(AddressPanel::Name, Qt::UserRole).toULongLong());
}

QString titleOfRow(const PlanRow &row)
{
    QString name = row.element ? printable(row.element->name.text) : QString();
    switch (row.type) {
    case PlanRow::Type::Gap:
        return AddressPanel::tr("free");
    case PlanRow::Type::Pods:
        return AddressPanel::tr("%1 pods").arg(name);
    case PlanRow::Type::Services:
        return AddressPanel::tr("%1 services").arg(name);
    default:
        return name;
    }
}

/// Keeps the items that are there, and with them what is scrolled to and what is folded.
void setRowCount(QTreeWidgetItem &parent, int count)
{
    while (parent.childCount() > count)
        delete parent.takeChild(parent.childCount() - 1);
    const bool wasEmpty = parent.childCount() == 0;
    QList<QTreeWidgetItem *> added;
    for (int row = parent.childCount(); row < count; ++row)
        added << new QTreeWidgetItem;
    parent.addChildren(added);
    if (wasEmpty && count > 0)
        parent.setExpanded(true);
}

} // namespace

AddressPanel::AddressPanel(Editor &editor, QWidget *parent)
    : QTreeWidget(parent)
    , m_editor(editor)
    , m_hint(new EmptyHint(*this))
    , m_controls(new QWidget(this))
{
    setAccessibleName(tr("Addresses"));
    setFrameShape(NoFrame);
    setHeaderLabels({tr("Name"), tr("Range"), tr("Size"), tr("Used"), tr("Free"), tr("Needed"), QString()});
    for (const Column column : {Size, Used, Free, Needed})
        headerItem()->setData(column, Qt::TextAlignmentRole, int(Qt::AlignRight | Qt::AlignVCenter));
    headerItem()->setToolTip(Free,
                             tr("The cloud keeps five addresses of each subnet, which are never free."));
    headerItem()->setToolTip(Needed, tr("With every pool at its largest, during an upgrade."));
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    setItemDelegateForColumn(Meter, new AddressMeter(this));
    setIndentation(14);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    createControls();

    followAnalysis(editor, *this, [this] { showPlan(); });
    connect(&editor, &Editor::selectionChanged, this, &AddressPanel::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &AddressPanel::publishSelection);
}

void AddressPanel::createControls()
{
    QHBoxLayout *layout = controlsLayout(m_controls);
    const auto addButton = [&](const QString &text, void (AddressPanel::*request)()) {
        auto *button = new QToolButton;
        button->setText(text);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, request);
    };
    addButton(tr("Import taken ranges…"), &AddressPanel::importRequested);
    addButton(tr("Export CSV…"), &AddressPanel::exportRequested);
}

void AddressPanel::changeEvent(QEvent *event)
{
    QTreeWidget::changeEvent(event);
    // The items hold colours of the theme.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &AddressPanel::showPlan, Qt::QueuedConnection);
}

void AddressPanel::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    showPlan();
}

void AddressPanel::showPlan()
{
    if (!isVisible())
        return;
    {
        const QScopedValueRollback mirroring(m_isMirroring, true);
        const QList<PlanRow> plan = planning::addressPlan(m_editor.analysis().network);
        setRowCount(*invisibleRootItem(), int(plan.size()));
        for (int row = 0; row < plan.size(); ++row) {
            QTreeWidgetItem &item = *topLevelItem(row);
            showRow(item, plan[row]);
            setRowCount(item, int(plan[row].parts.size()));
            for (int part = 0; part < item.childCount(); ++part)
                showRow(*item.child(part), plan[row].parts[size_t(part)]);
        }
    }
    m_hint->say(topLevelItemCount() == 0
                    ? tr("Draw a virtual network, or import the ranges that are already taken.")
                    : QString());
    fitColumns();
    showSelection();
}

void AddressPanel::showRow(QTreeWidgetItem &item, const PlanRow &row)
{
    item.setData(Name, Qt::UserRole, row.element ? row.element->id.number() : quint64{0});
    item.setText(Name, titleOfRow(row));
    item.setIcon(Name, row.element ? kindIcon(*row.element->kind) : QIcon());
    item.setToolTip(Name, row.element ? plainToolTip(row.element->label) : QString());
    item.setText(Addresses, printable(row.range.text));
    item.setFont(Addresses, monospaceFont());
    const auto showCount = [&](Column column, std::optional<quint64> count) {
        item.setText(column, count ? groupedNumber(*count) : QString());
        item.setData(column, Qt::TextAlignmentRole, int(Qt::AlignRight | Qt::AlignVCenter));
    };
    showCount(Size, row.size);
    showCount(Used, row.used);
    showCount(Free, row.free);
    showCount(Needed, row.needed);
    item.setIcon(Needed, row.isShort() ? severityIcon(rules::Severity::Warning) : QIcon());
    for (int column = Name; column < Meter; ++column)
        item.setData(column, Qt::ForegroundRole,
                     row.element ? QVariant() : QVariant(QBrush(Colors::of(palette()).mutedText)));

    const auto shareOf = [&](std::optional<quint64> count) {
        return count && row.capacity() > 0 ? QVariant(qreal(*count) / qreal(row.capacity())) : QVariant();
    };
    item.setData(Meter, AddressMeter::UsedShare, shareOf(row.used));
    item.setData(Meter, AddressMeter::NeededShare, shareOf(row.needed));
}

/// Measures every row, where Qt would measure only the first thousand that are unfolded.
void AddressPanel::fitColumns()
{
    constexpr int padding = 24;
    constexpr int widestName = 280;
    const int icon = style()->pixelMetric(QStyle::PM_SmallIconSize) + 6;
    for (int column = Name; column < Meter; ++column) {
        const QFontMetrics metrics(column == Addresses ? monospaceFont().resolve(font()) : font());
        int width = fontMetrics().horizontalAdvance(headerItem()->text(column));
        for (QTreeWidgetItemIterator item(this); *item; ++item)
            width = std::max(width, metrics.horizontalAdvance((*item)->text(column))
                                        + ((*item)->icon(column).isNull() ? 0 : icon));
        setColumnWidth(column,
                       padding + (column == Name ? std::min(width + 2 * indentation(), widestName) : width));
    }
}

void AddressPanel::showSelection()
{
    if (!isVisible() || m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    const QSet<ResourceId> selected(m_editor.selection().begin(), m_editor.selection().end());
    QItemSelection selection;
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (selected.contains(resourceOfRow(**item)))
            selection.select(indexFromItem(*item), indexFromItem(*item, Meter));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selected.size() == 1 && !selection.isEmpty() && !selection.contains(currentIndex()))
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void AddressPanel::publishSelection()
{
    if (m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    QList<ResourceId> ids;
    for (const QTreeWidgetItem *item : selectedItems()) {
        if (const ResourceId id = resourceOfRow(*item); id && !ids.contains(id))
            ids << id;
    }
    m_editor.setSelection(ids);
    if (ids.size() == 1)
        emit resourcePicked(ids.first());
}

} // namespace netloom::ui
