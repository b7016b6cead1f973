#include "ui/dialogs/plan_view.h"

#include "core/deploy/plan_format.h"
#include "ui/canvas/mark_item.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QStyledItemDelegate>

namespace netloom::ui {
namespace {

constexpr int wrapsRole = Qt::UserRole;

/// Gives a sentence as many lines as it needs, which a tree does not do by itself.
class SentenceDelegate final : public QStyledItemDelegate
{
public:
    explicit SentenceDelegate(QTreeView *view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!index.data(wrapsRole).toBool())
            return QStyledItemDelegate::sizeHint(option, index);
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const int indent = m_view->indentation() * (index.parent().isValid() ? 2 : 1);
        item.rect = {0, 0, m_view->viewport()->width() - indent, 0};
        QRect room = textRect(item);
        room.setHeight(QWIDGETSIZE_MAX);
        return {0, QFontMetrics(item.font).boundingRect(room, flagsFor(item), item.text).height()
                       + (2 * padding)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!index.data(wrapsRole).toBool())
            return QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        QStyleOptionViewItem blank = item;
        blank.text.clear();
        blank.icon = {};
        m_view->style()->drawControl(QStyle::CE_ItemViewItem, &blank, painter, m_view);
        item.icon.paint(painter, QRect(item.rect.topLeft() + QPoint(4, padding + 1), QSize(14, 14)));
        painter->save();
        painter->setFont(item.font);
        painter->setPen(item.palette.color(QPalette::Text));
        painter->drawText(textRect(item), flagsFor(item), item.text);
        painter->restore();
    }

private:
    static constexpr int padding = 3;

    static QRect textRect(const QStyleOptionViewItem &item)
    {
        return item.rect.adjusted(item.icon.isNull() ? 4 : 24, padding, -6, 0);
    }

    /// An ARM id is one word, and longer than a line.
    static int flagsFor(const QStyleOptionViewItem &item)
    {
        const QFontMetrics metrics(item.font);
        const int width = textRect(item).width();
        const bool fits = metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, item.text).width() <= width;
        return fits ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
    }

    QTreeView *m_view;
};

QTreeWidgetItem *addSentence(QTreeWidgetItem &parent, const QString &text, const QIcon &icon = {})
{
    auto *sentence = new QTreeWidgetItem(&parent, {text});
    sentence->setIcon(PlanView::ChangeColumn, icon);
    sentence->setData(PlanView::ChangeColumn, wrapsRole, true);
    sentence->setFirstColumnSpanned(true);
    return sentence;
}

void addFields(QTreeWidgetItem &item, const deploy::Change &change)
{
    for (const deploy::FieldChange &field : change.fields)
        addSentence(item, deploy::toText(field, change.action))
            ->setFont(PlanView::ChangeColumn, monospaceFont());
    if (!change.reason.isEmpty())
        addSentence(item, change.reason);
}

QString sentenceFor(const deploy::Caution &caution)
{
    switch (caution.type) {
    case deploy::Caution::Type::OneWay:
        return PlanView::tr("One-way: %1").arg(caution.message);
    case deploy::Caution::Type::Disruptive:
        return PlanView::tr("Disruptive: %1").arg(caution.message);
    case deploy::Caution::Type::Billed:
        return PlanView::tr("Billed: %1").arg(caution.message);
    case deploy::Caution::Type::Foreign:
        return PlanView::tr("Someone else's: %1").arg(caution.message);
    }
    Q_UNREACHABLE();
}

} // namespace

PlanView::PlanView(QWidget *parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Plan"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(16);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(ChangeColumn, QHeaderView::Stretch);
    header()->resizeSection(StateColumn, fontMetrics().horizontalAdvance(tr("May still finish")) + 40);
    setItemDelegate(new SentenceDelegate(this));
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto pick = [this](QTreeWidgetItem *item) {
        if (const ResourceId id = m_resources.value(item->parent() ? item->parent() : item))
            emit resourcePicked(id);
    };
    connect(this, &QTreeWidget::itemClicked, this, pick);
    connect(this, &QTreeWidget::itemActivated, this, pick);
}

void PlanView::showPlan(const deploy::Plan &plan, const QList<Mark> &marks)
{
    constexpr qsizetype mostInFull = 200;
    clear();
    m_changes.clear();
    m_resources.clear();
    m_icons.clear();
    m_shown = QList<Mark>(marks.size());
    for (const deploy::Problem &problem : plan.problems) {
        const bool isError = problem.severity == deploy::Problem::Severity::Error;
        const QIcon icon = severityIcon(isError ? rules::Severity::Error : rules::Severity::Warning);
        m_resources.insert(addSentence(*invisibleRootItem(), problem.message, icon), problem.resource);
    }
    for (const deploy::Change &change : plan.changes)
        addChange(change, plan.changes.size() > mostInFull);
    for (const deploy::Change &change : plan.outsideChanges)
        addOutsideChange(change);
    showMarks(marks);
}

void PlanView::showMarks(const QList<Mark> &marks)
{
    for (qsizetype change = 0; change < marks.size(); ++change) {
        if (marks[change] != m_shown[change])
            showMark(*m_changes[change], marks[change]);
    }
    m_shown = marks;
}

void PlanView::showMark(QTreeWidgetItem &item, const Mark &mark)
{
    const Colors &colors = Colors::of(palette());
    if (!m_icons.contains(mark.type))
        m_icons.insert(mark.type, markIcon(mark.type, colors));
    item.setText(StateColumn, mark.title);
    item.setIcon(StateColumn, m_icons.value(mark.type));
    item.setForeground(StateColumn, colorOfMark(mark.type, colors));
    QStringList lines{mark.message,
                      mark.requestId.isEmpty() ? QString() : MarkItem::requestIdText(mark.requestId)};
    lines.removeAll(QString());
    item.setToolTip(StateColumn, lines.isEmpty() ? QString() : plainToolTip(lines.join(' ')));
}

void PlanView::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

QTreeWidgetItem *PlanView::addResource(const deploy::Change &change)
{
    auto *item = new QTreeWidgetItem(this, {change.label});
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    item->setFont(ChangeColumn, strong);
    item->setIcon(ChangeColumn, kindIcon(*change.kind));
    item->setToolTip(ChangeColumn, plainToolTip(change.id));
    m_resources.insert(item, change.resource);
    return item;
}

void PlanView::addChange(const deploy::Change &change, bool isBrief)
{
    QTreeWidgetItem *item = addResource(change);
    for (const deploy::Caution &caution : change.cautions) {
        const bool isMild = caution.type == deploy::Caution::Type::Billed;
        addSentence(*item, sentenceFor(caution),
                    severityIcon(isMild ? rules::Severity::Note : rules::Severity::Warning));
    }
    addFields(*item, change);
    item->setExpanded(!isBrief || change.action != deploy::Action::Create || !change.cautions.isEmpty());
    m_changes << item;
}

void PlanView::addOutsideChange(const deploy::Change &change)
{
    QTreeWidgetItem *item = addResource(change);
    item->setText(StateColumn, tr("Left alone"));
    item->setIcon(StateColumn, severityIcon(rules::Severity::Note));
    item->setForeground(StateColumn, Colors::of(palette()).mutedText);
    for (const deploy::FieldChange &field : change.fields) {
        const QString value = deploy::toText({.key = field.key, .to = field.from}, deploy::Action::Create);
        addSentence(*item, tr("Changed in Azure to %1").arg(value));
    }
    if (!change.reason.isEmpty())
        addSentence(*item, change.reason);
    item->setExpanded(true);
}

} // namespace netloom::ui
