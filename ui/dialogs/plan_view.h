#pragma once

#include "core/deploy/plan.h"
#include "ui/canvas/mark.h"

#include <QTreeWidget>

namespace netloom::ui {

/// A plan's problems and its changes field by field, and then the progress of each.
class PlanView : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column { ChangeColumn, StateColumn };

    explicit PlanView(QWidget *parent = nullptr);

    /// `marks` are those of the plan's changes, here and below.
    void showPlan(const deploy::Plan &plan, const QList<Mark> &marks);
    void showMarks(const QList<Mark> &marks);

signals:
    void resourcePicked(netloom::ResourceId id);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QTreeWidgetItem *addResource(const deploy::Change &change);
    void addChange(const deploy::Change &change, bool isBrief);
    void addOutsideChange(const deploy::Change &change);
    void showMark(QTreeWidgetItem &item, const Mark &mark);

    QList<QTreeWidgetItem *> m_changes;
    QList<Mark> m_shown;
    QHash<QTreeWidgetItem *, ResourceId> m_resources;
    QMap<Mark::Type, QIcon> m_icons;
};

} // namespace netloom::ui
