#include "ui/widgets/report_view.h"

#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace netloom::ui {
namespace {

/// The selected row shows the focus, and no frame around one of its cells.
class WholeRowDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state &= ~QStyle::State_HasFocus;
    }
};

} // namespace

class ReportView::Model : public QAbstractTableModel
{
public:
    Model(QStringList titles, QObject *parent)
        : QAbstractTableModel(parent)
        , m_titles(std::move(titles))
    {}

    const QList<ReportRow> &rows() const { return m_rows; }

    /// Without a reset, which would lose the view's place.
    void setRows(const QList<ReportRow> &rows)
    {
        const int before = rowCount();
        const int after = int(rows.size());
        if (after < before)
            beginRemoveRows({}, after, before - 1);
        else if (after > before)
            beginInsertRows({}, before, after - 1);
        m_rows = rows;
        if (after < before)
            endRemoveRows();
        else if (after > before)
            endInsertRows();
        if (after > 0)
            emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_titles.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section)
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const ReportRow &row = m_rows.at(index.row());
        const QString text = row.cells.value(index.column());
        switch (role) {
        case Qt::DisplayRole:
            return text;
        case Qt::ToolTipRole:
            return plainToolTip(text);
        case Qt::AccessibleTextRole: // The cursor stays in the first column, which so speaks for the row.
            return index.column() == 0 ? (QStringList{row.spokenPrefix} + row.cells).join(u' ').simplified()
                                       : text;
        case Qt::DecorationRole:
            return row.icons.contains(index.column()) ? row.icons.value(index.column()) : QVariant();
        case Qt::FontRole: {
            QFont font;
            font.setWeight(QFont::DemiBold);
            return row.isHeading ? font : QVariant();
        }
        default:
            return {};
        }
    }

private:
    QStringList m_titles;
    QList<ReportRow> m_rows;
};

ReportView::ReportView(const QStringList &titles, int wideColumn, QWidget *parent)
    : QTableView(parent)
    , m_model(new Model(titles, this))
    , m_wideColumn(wideColumn)
{
    setModel(m_model);
    setItemDelegate(new WholeRowDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setIconSize({18, 18});
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    // Queued, as a row's new height moves the scroll bar in turn.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ReportView::fitRowsInSight,
            Qt::QueuedConnection);
}

const QList<ReportRow> &ReportView::rows() const
{
    return m_model->rows();
}

void ReportView::setRows(const QList<ReportRow> &rows)
{
    clearSpans();
    m_model->setRows(rows);
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row].isHeading)
            setSpan(row, 0, 1, m_model->columnCount());
    }
    fitColumns();
    fitRowsInSight();
}

void ReportView::focusInEvent(QFocusEvent *event)
{
    QTableView::focusInEvent(event);
    if (currentIndex().isValid() && !selectionModel()->hasSelection())
        selectRow(currentIndex().row());
}

void ReportView::keyPressEvent(QKeyEvent *event)
{
    const int before = currentIndex().row();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        perform(&ReportRow::activate, currentIndex());
        return;
    }
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != before || event->key() == Qt::Key_Space)
        perform(&ReportRow::pick, currentIndex());
}

void ReportView::mousePressEvent(QMouseEvent *event)
{
    QTableView::mousePressEvent(event);
    perform(&ReportRow::pick, indexAt(event->pos()));
}

void ReportView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        perform(&ReportRow::activate, indexAt(event->pos()));
}

void ReportView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
    fitRowsInSight();
}

QModelIndex ReportView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action == MoveHome || action == MoveEnd)
        return m_model->index(action == MoveHome ? 0 : m_model->rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers).siblingAtColumn(0);
}

void ReportView::perform(std::function<void()> ReportRow::*command, const QModelIndex &index) const
{
    // A copy, as it may replace the rows.
    if (const std::function<void()> act = rows().value(index.row()).*command)
        act();
}

void ReportView::fitColumns()
{
    constexpr int padding = 18;
    constexpr qsizetype mostMeasured = 300;
    const QList<ReportRow> measured = rows().mid(0, mostMeasured);
    const int widest = viewport()->width() * 3 / (5 * (m_model->columnCount() - 1));
    int rest = viewport()->width();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (column == m_wideColumn)
            continue;
        int width = 0;
        for (const ReportRow &row : measured) {
            const int icon = row.icons.contains(column) ? iconSize().width() + 8 : 0;
            if (const QString text = row.cells.value(column); !row.isHeading && !text.isEmpty())
                width = std::max(width, fontMetrics().size(0, text).width() + icon + padding);
        }
        setColumnWidth(column, std::clamp(width, 1, std::max(1, widest)));
        rest -= columnWidth(column);
    }
    setColumnWidth(m_wideColumn, rest);
}

void ReportView::fitRowsInSight()
{
    constexpr int padding = 6;
    for (int row = std::max(0, rowAt(0));
         row < rows().size() && rowViewportPosition(row) < viewport()->height(); ++row) {
        const int height = rows().at(row).isHeading ? fontMetrics().height() + 4 : sizeHintForRow(row);
        setRowHeight(row, height + padding);
    }
}

} // namespace netloom::ui
