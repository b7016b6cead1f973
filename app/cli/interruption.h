#pragma once

#include <QTimer>

#include <functional>

namespace netloom::cli {

/// While it lives, the first Ctrl+C or request to terminate calls `stop` from the event loop. A second one
/// ends the program as usual.
class Interruption
{
public:
    explicit Interruption(std::function<void()> stop);
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

private:
    using Handler = void (*)(int);

    QTimer m_check;
    Handler m_earlierForInterrupt;
    Handler m_earlierForTerminate;
};

} // namespace netloom::cli
