#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace netloom::cli {
namespace {

// A handler may do little more than set a flag, and Windows runs it on another thread.
std::atomic<bool> isInterrupted = false;

void noteInterruption(int signal)
{
    isInterrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

Interruption::Interruption(std::function<void()> stop)
    : m_earlierForInterrupt(std::signal(SIGINT, noteInterruption))
    , m_earlierForTerminate(std::signal(SIGTERM, noteInterruption))
{
    m_check.callOnTimeout([stop = std::move(stop)] {
        if (isInterrupted.exchange(false))
            stop();
    });
    m_check.start(std::chrono::milliseconds(50));
}

Interruption::~Interruption()
{
    std::signal(SIGINT, m_earlierForInterrupt);
    std::signal(SIGTERM, m_earlierForTerminate);
    // One that came too late to stop the work still stops the program, rather than let it go on to write.
    if (isInterrupted.exchange(false))
        std::raise(SIGINT);
}

} // namespace netloom::cli
