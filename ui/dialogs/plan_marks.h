#pragma once

#include "core/analysis/network.h"
#include "core/deploy/progress.h"
#include "ui/canvas/mark.h"

#include <QCoreApplication>

namespace netloom::ui {

/// Where each change of a plan stands, for the dialog's list and the canvas alike.
class PlanMarks
{
    Q_DECLARE_TR_FUNCTIONS(netloom::ui::PlanMarks)

public:
    PlanMarks() = default;
    PlanMarks(const deploy::Plan &plan, const Network &network);

    /// Every change is now waiting.
    void start();
    void take(const deploy::Progress &progress);
    /// What is still waiting has been left out.
    void end();

    /// In the order of Plan::changes.
    const QList<Mark> &changes() const { return m_changes; }
    /// With the plan's problems.
    QList<Mark> all() const { return m_changes + m_problems; }

private:
    QList<Mark> m_changes;
    QList<Mark> m_problems;
    QSet<qsizetype> m_waiting;
};

} // namespace netloom::ui
