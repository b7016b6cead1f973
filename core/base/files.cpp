#include "core/base/files.h"

#include "core/base/tr.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace netloom {

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::badInput(Tr::tr("Cannot read the file: %1").arg(file.errorString()), path);
    return readDevice(file, path);
}

Result<QByteArray> readDevice(QIODevice &device, const QString &name)
{
    // In pieces, because a pipe has no size to check beforehand.
    constexpr qint64 pieceSize = qint64{256} * 1024;
    QByteArray content;
    for (QByteArray piece = device.read(pieceSize); !piece.isEmpty(); piece = device.read(pieceSize)) {
        content += piece;
        if (content.size() > maxFileSize)
            return Error::badInput(Tr::tr("The file is larger than %1 MB.").arg(maxFileSize >> 20), name);
    }
    return content;
}

Status writeFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return Error::failed(Tr::tr("Cannot write the file: %1").arg(file.errorString()), path);
    return {};
}

QString userDataFolder()
{
    QString chosen = qEnvironmentVariable("NETLOOM_DATA_DIR");
    if (!chosen.isEmpty())
        return chosen;
    // Not AppDataLocation: that depends on the program's name, and both programs share this folder.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/netloom";
}

} // namespace netloom
