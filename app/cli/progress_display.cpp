#include "app/cli/progress_display.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/plan_format.h"

namespace netloom::cli {

ProgressDisplay::ProgressDisplay(Console &console, deploy::Deployment &deployment)
    : m_console(console)
    , m_deployment(deployment)
    , m_interruption([&deployment] { deployment.cancel(); })
{
    connect(&deployment, &deploy::Deployment::progressed, this, &ProgressDisplay::show);
    connect(&deployment, &deploy::Deployment::waiting, this,
            [this](const QString &message) { m_console.tell(message); });
    m_tick.callOnTimeout(this, &ProgressDisplay::refresh);
    m_tick.start(std::chrono::seconds(1));
}

ProgressDisplay::~ProgressDisplay()
{
    m_console.showLiveLine({});
}

void ProgressDisplay::show(const deploy::Progress &progress)
{
    using State = deploy::Progress::State;
    m_latest = progress;
    if (progress.state == State::Running || progress.state == State::Retrying)
        m_running.insert(progress.change, progress.label);
    else
        m_running.remove(progress.change);
    if (progress.state != State::Running || !Console::hasLiveLine())
        m_console.tell(deploy::toText(progress));
    refresh();
}

void ProgressDisplay::refresh()
{
    // Often enough that a CI system does not take a bastion's ten minutes for a hang.
    constexpr qint64 plainInterval = 30'000;
    if (Console::hasLiveLine()) {
        m_console.showLiveLine(m_running.isEmpty() ? QString() : status());
    } else if (!m_running.isEmpty()
               && (!m_sinceStatus.isValid() || m_sinceStatus.hasExpired(plainInterval))) {
        m_console.tell(status());
        m_sinceStatus.start();
    }
}

QString ProgressDisplay::status() const
{
    constexpr qsizetype mostNamed = 3;
    const QString names = abridged(m_running.values(), mostNamed);
    return Tr::tr("[%1/%2] Working, %3: %4")
        .arg(QString::number(m_latest.endedSteps), QString::number(m_latest.stepCount),
             deploy::timeLeftText(m_deployment.timeLeft()), names);
}

} // namespace netloom::cli
