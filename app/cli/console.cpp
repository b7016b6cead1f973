#include "app/cli/console.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace netloom::cli {
namespace {

bool openStream(QFile &file, FILE *stream, QIODevice::OpenMode mode)
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return file.open(stream, mode);
}

} // namespace

Console::Console()
{
    openStream(m_input, stdin, QIODevice::ReadOnly);
    openStream(m_output, stdout, QIODevice::WriteOnly);
    openStream(m_errors, stderr, QIODevice::WriteOnly);
}

void Console::print(const QByteArray &bytes)
{
    if (m_output.write(bytes) != bytes.size() || !m_output.flush())
        m_isOutputWhole = false;
}

void Console::tell(const QString &message)
{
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

bool Console::confirm(const QString &question)
{
    const QString answer = ask(Tr::tr("%1 [y/N]").arg(question)).toLower();
    return answer == "y" || answer == "yes";
}

} // namespace netloom::cli
