#pragma once

#include "core/deploy/progress.h"

#include <QTreeWidget>

namespace netloom::ui {

struct Colors;

QIcon successIcon(const Colors &colors);

/// A plan's changes field by field, and then the progress of each.
class PlanView : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column { ChangeColumn, StateColumn };

    explicit PlanView(QWidget *parent = nullptr);

    void showPlan(const deploy::Plan &plan);
    /// Folds the fields away, and marks every change as waiting.
    void showStart();
    void showProgress(const deploy::Progress &progress);
    /// Marks what has not been started as left out.
    void showEnd();

private:
    void addChange(const deploy::Change &change);
    QColor colorOf(deploy::Action action) const;

    QSet<qsizetype> m_waiting;
};

} // namespace netloom::ui
