#include "app/cli/command.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace netloom::cli {

Result<QString> Command::required(const QString &option) const
{
    if (value(option).isEmpty())
        return Error::badInput(Tr::tr("This command needs --%1.").arg(option));
    return value(option);
}

Result<QString> Command::choice(const QString &option, const QStringList &allowed) const
{
    if (!has(option))
        return allowed.first();
    if (!allowed.contains(value(option)))
        return Error::badInput(
            Tr::tr("--%1 takes one of %2, and not “%3”.").arg(option, allowed.join(", "), value(option)));
    return value(option);
}

Status Command::checkReplaceable(const QString &path) const
{
    if (QFileInfo(path).size() > 0 && !has("force"))
        return Error::badInput(Tr::tr("The file exists already. Add --force to replace it."), path);
    return {};
}

Status Command::writeResult(const QString &path, const QByteArray &content) const
{
    if (!path.isEmpty() && path != "-")
        return writeFile(path, content);
    m_console.print(content);
    return {};
}

QStringList flagsOf(const QCommandLineOption &option)
{
    QStringList flags;
    for (const QString &name : option.names())
        flags << QString(name.size() == 1 ? 1 : 2, '-') + name;
    return flags;
}

QCommandLineOption outputOption(const QString &help)
{
    return {QStringList{"o", "output"}, help, "FILE"};
}

QCommandLineOption formatOption(const QStringList &formats)
{
    return {"format", Tr::tr("The form of the result."), formats.join('|')};
}

} // namespace netloom::cli
