#pragma once

#include "app/cli/console.h"
#include "app/cli/interruption.h"
#include "core/deploy/deployment.h"

#include <QElapsedTimer>

namespace netloom::cli {

/// Accompanies a deployment's work on standard error, and lets Ctrl+C cancel it. A terminal gets a line for
/// each step that ends, and under those a live one. A log gets plain lines.
class ProgressDisplay : public QObject
{
public:
    ProgressDisplay(Console &console, deploy::Deployment &deployment);
    ~ProgressDisplay() override;

private:
    void show(const deploy::Progress &progress);
    void refresh();
    QString status() const;

    Console &m_console;
    deploy::Deployment &m_deployment;
    Interruption m_interruption;
    QTimer m_tick;
    QElapsedTimer m_sinceStatus;
    QMap<qsizetype, QString> m_running; ///< Labels, by their place in the plan.
    deploy::Progress m_latest;
};

} // namespace netloom::cli
