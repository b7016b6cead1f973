#include "core/base/error.h"

namespace netloom {

Error Error::badInput(const QString &message, const QString &file, int line)
{
    return {Cause::BadInput, message, file, line};
}

Error Error::refused(const QString &message)
{
    return {Cause::Refused, message};
}

Error Error::failed(const QString &message, const QString &file)
{
    return {Cause::Failed, message, file};
}

QString Error::toString() const
{
    if (file.isEmpty())
        return message;
    if (line == 0)
        return file + ": " + message;
    return file + ':' + QString::number(line) + ": " + message;
}

} // namespace netloom
