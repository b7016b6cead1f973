#include "app/cli/console.h"

#include "core/base/standard_streams.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cstdio>

#ifdef Q_OS_WIN
#include <QScopeGuard>

#include <qt_windows.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace netloom::cli {
namespace {

/// Of the terminal on standard error. Zero if that is something else.
int terminalWidth()
{
#ifdef Q_OS_WIN
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) ? screen.dwSize.X : 0;
#else
    constexpr int usualWidth = 80;
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : usualWidth;
#endif
}

} // namespace

Console::Console()
{
    openAsBytes(m_input, stdin, QIODevice::ReadOnly);
    openAsBytes(m_output, stdout, QIODevice::WriteOnly);
    openAsBytes(m_errors, stderr, QIODevice::WriteOnly);
#ifdef Q_OS_WIN
    // The code pages belong to the console, which outlives this program.
    static const auto restore = qScopeGuard([input = GetConsoleCP(), output = GetConsoleOutputCP()] {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    // Unbuffered, a character could reach the console a byte at a time.
    std::setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
#endif
}

void Console::print(const QByteArray &bytes)
{
    showLiveLine({});
    if (m_output.write(bytes) != bytes.size() || !m_output.flush())
        m_isOutputWhole = false;
}

void Console::tell(const QString &message)
{
    showLiveLine({});
    for (const QString &line : message.split('\n'))
        m_errors.write(printable(line).toUtf8() + '\n');
    m_errors.flush();
}

QString Console::ask(const QString &prompt)
{
    m_errors.write(printable(prompt).toUtf8() + ' ');
    m_errors.flush();
    return QString::fromUtf8(m_input.readLine()).trimmed();
}

bool Console::hasLiveLine()
{
    return terminalWidth() > 0 && qEnvironmentVariable("TERM") != "dumb";
}

void Console::showLiveLine(const QString &text)
{
    if (text.isEmpty() && !m_showsLiveLine)
        return;
    // A line that wraps cannot be written over. Spaces erase it, as not every terminal knows escape codes.
    const qsizetype room = std::max(1, terminalWidth() - 1);
    const QString line = printable(text).left(room);
    m_errors.write('\r' + line.leftJustified(room).toUtf8() + '\r');
    m_errors.flush();
    m_showsLiveLine = !line.isEmpty();
}

bool Console::confirm(const QString &question)
{
    const QString answer = ask(Tr::tr("%1 [y/N]").arg(question)).toLower();
    return answer == "y" || answer == "yes";
}

} // namespace netloom::cli
