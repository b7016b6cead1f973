#include "ui/dialogs/plan_view.h"

#include "core/deploy/plan_format.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QPainter>

namespace netloom::ui {
namespace {

struct StateLook
{
    QString text;
    QIcon icon;
    QColor color;
};

StateLook lookOf(const deploy::Progress &progress, const Colors &colors)
{
    using State = deploy::Progress::State;
    switch (progress.state) {
    case State::Succeeded:
        if (progress.completesChange)
            return {PlanView::tr("Done"), successIcon(colors), colors.success};
        [[fallthrough]];
    case State::Running:
        return {PlanView::tr("In progress…"), {}, colors.accent};
    case State::Retrying:
        return {PlanView::tr("Retrying…"), severityIcon(rules::Severity::Note), colors.accent};
    case State::Failed:
        return {PlanView::tr("Failed"), severityIcon(rules::Severity::Error), colors.error};
    case State::Skipped:
        return {PlanView::tr("Skipped"), severityIcon(rules::Severity::Warning), colors.warning};
    case State::Cancelled:
        return {PlanView::tr("May still finish"), severityIcon(rules::Severity::Warning), colors.warning};
    }
    Q_UNREACHABLE();
}

void showState(QTreeWidgetItem &item, const StateLook &look)
{
    item.setText(PlanView::StateColumn, look.text);
    QPixmap blank(16, 16); // Keeps the texts in line.
    blank.fill(Qt::transparent);
    item.setIcon(PlanView::StateColumn, look.icon.isNull() ? QIcon(blank) : look.icon);
    item.setForeground(PlanView::StateColumn, look.color);
}

QTreeWidgetItem *addDetail(QTreeWidgetItem &change, const QString &text)
{
    auto *detail = new QTreeWidgetItem(&change, {text});
    detail->setToolTip(PlanView::ChangeColumn, plainToolTip(text));
    detail->setFirstColumnSpanned(true);
    return detail;
}

} // namespace

QIcon successIcon(const Colors &colors)
{
    QPixmap tick = actionIcon("done").pixmap(64, 64);
    QPainter painter(&tick);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(tick.rect(), colors.success);
    painter.end();
    return {tick};
}

PlanView::PlanView(QWidget *parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Plan"));
    setColumnCount(2);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(ChangeColumn, QHeaderView::Stretch);
    header()->resizeSection(StateColumn, 150);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
}

void PlanView::showPlan(const deploy::Plan &plan)
{
    clear();
    m_waiting.clear();
    for (const deploy::Change &change : plan.changes)
        addChange(change);
    expandAll();
}

void PlanView::showStart()
{
    collapseAll();
    for (int change = 0; change < topLevelItemCount(); ++change) {
        m_waiting << change;
        showState(*topLevelItem(change), {tr("Waiting"), {}, Colors::of(palette()).mutedText});
    }
}

void PlanView::showProgress(const deploy::Progress &progress)
{
    m_waiting.remove(progress.change);
    QTreeWidgetItem &item = *topLevelItem(int(progress.change));
    // The later steps of a change that has failed are skipped, which must not hide the failure.
    if (item.data(StateColumn, Qt::UserRole).toBool())
        return;
    item.setData(StateColumn, Qt::UserRole, progress.state == deploy::Progress::State::Failed);
    showState(item, lookOf(progress, Colors::of(palette())));
    item.setToolTip(StateColumn, plainToolTip(progress.message));
    if (progress.state == deploy::Progress::State::Running)
        scrollToItem(&item);
}

void PlanView::showEnd()
{
    for (const qsizetype change : std::exchange(m_waiting, {}))
        showState(*topLevelItem(int(change)), {tr("Not started"), {}, Colors::of(palette()).mutedText});
}

void PlanView::addChange(const deploy::Change &change)
{
    auto *item = new QTreeWidgetItem(this, {change.label});
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    item->setFont(ChangeColumn, strong);
    item->setIcon(ChangeColumn, kindIcon(*change.kind));
    item->setToolTip(ChangeColumn, plainToolTip(change.id));
    showState(*item, {deploy::labelOf(change.action), {}, colorOf(change.action)});
    for (const deploy::FieldChange &field : change.fields)
        addDetail(*item, deploy::toText(field, change.action))->setFont(ChangeColumn, monospaceFont());
    if (!change.reason.isEmpty())
        addDetail(*item, change.reason);
}

QColor PlanView::colorOf(deploy::Action action) const
{
    const Colors &colors = Colors::of(palette());
    if (action == deploy::Action::Create)
        return colors.success;
    return action == deploy::Action::Update ? colors.accent : colors.error;
}

} // namespace netloom::ui
