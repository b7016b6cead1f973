#include "core/base/files.h"

#include "core/base/tr.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>

#include <array>
#include <list>

namespace netloom {
namespace {

Error writeErrorOf(const QSaveFile &file)
{
    return Error::failed(Tr::tr("Cannot write the file: %1").arg(file.errorString()), file.fileName());
}

bool stage(QSaveFile &file, const QByteArray &content)
{
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush();
}

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    Result<QByteArray> content = file.open(QIODevice::ReadOnly) ? readDevice(file, path) : QByteArray();
    // A read that fails half way looks like the end of the file.
    if (file.error() != QFileDevice::NoError)
        return Error::badInput(Tr::tr("Cannot read the file: %1").arg(file.errorString()), path);
    return content;
}

Result<QByteArray> readDevice(QIODevice &device, const QString &name)
{
    // In pieces, because a pipe has no size to check beforehand.
    std::array<char, 16384> piece{};
    QByteArray content;
    for (qint64 size = 0; (size = device.read(piece.data(), std::ssize(piece))) > 0;) {
        content.append(piece.data(), size);
        if (content.size() > maxFileSize)
            return Error::badInput(Tr::tr("The file is larger than %1 MB.").arg(maxFileSize >> 20), name);
    }
    content.squeeze();
    return content;
}

Status writeFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!stage(file, content) || !file.commit())
        return writeErrorOf(file);
    return {};
}

Status writeFiles(const QMap<QString, QByteArray> &contents)
{
    std::list<QSaveFile> staged;
    for (const auto &[path, content] : contents.asKeyValueRange()) {
        if (QSaveFile &file = staged.emplace_back(path); !stage(file, content))
            return writeErrorOf(file);
    }

    QMap<QString, QByteArray> replaced;
    QStringList created;
    for (QSaveFile &file : staged) {
        const bool isNew = !QFile::exists(file.fileName());
        const Result<QByteArray> old = readFile(file.fileName());
        if (!file.commit()) {
            // The first failure is the one to report.
            for (const auto &[path, content] : replaced.asKeyValueRange())
                static_cast<void>(writeFile(path, content));
            for (const QString &path : std::as_const(created))
                QFile::remove(path);
            return writeErrorOf(file);
        }
        if (isNew)
            created << file.fileName();
        else if (old)
            replaced.insert(file.fileName(), *old);
    }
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
