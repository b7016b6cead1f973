#include "app/cli/secret_input.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace netloom::cli {
namespace {

/// Gives false if standard input is not a terminal.
bool setEcho(bool isOn)
{
#ifdef Q_OS_WIN
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(input, &mode)
           && SetConsoleMode(input, isOn ? mode | ENABLE_ECHO_INPUT : mode & ~DWORD(ENABLE_ECHO_INPUT));
#else
    termios mode{};
    if (tcgetattr(STDIN_FILENO, &mode) != 0)
        return false;
    mode.c_lflag = isOn ? mode.c_lflag | ECHO : mode.c_lflag & ~tcflag_t(ECHO);
    return tcsetattr(STDIN_FILENO, TCSANOW, &mode) == 0;
#endif
}

} // namespace

QString readSecret(Console &console, const QString &question)
{
    const bool isTerminal = setEcho(false);
    if (isTerminal)
        console.tell(question);
    const QByteArray line = console.input().readLine();
    if (isTerminal)
        setEcho(true);
    return QString::fromUtf8(line).trimmed();
}

} // namespace netloom::cli
