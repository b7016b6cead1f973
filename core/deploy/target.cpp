#include "core/deploy/target.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>

namespace netloom::deploy {
namespace {

QString rehearsalFolder()
{
    return userDataFolder() + "/rehearsal";
}

QString fileNameFor(const QString &subject)
{
    const QByteArray hash = QCryptographicHash::hash(subject.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(16).toHex());
}

} // namespace

QString rehearsalStateFile()
{
    return rehearsalFolder() + "/subscription";
}

RecordFile rehearsalRecordOf(const QString &designPath)
{
    return RecordFile(rehearsalFolder() + '/' + fileNameFor(RecordFile::beside(designPath).path())
                      + RecordFile::suffix);
}

QStringList pathsWithRecords(const QStringList &paths, bool isRehearsal)
{
    QMap<QString, QString> byRecord;
    for (const QString &path : paths) {
        const RecordFile file = isRehearsal ? rehearsalRecordOf(path) : RecordFile::beside(path);
        if (QFileInfo::exists(file.path()))
            byRecord.insert(file.path(), path);
    }
    return byRecord.values();
}

QString applyLockFile(const RecordFile &record)
{
    return userDataFolder() + "/locks/" + fileNameFor(record.path());
}

QString flightLogFile(const RecordFile &record, const DeploymentKey &key, bool isRehearsal)
{
    // A rehearsal's goes when its subscription does.
    const QString folder = isRehearsal ? QFileInfo(record.path()).path() : userDataFolder();
    return folder + "/operations/"
           + fileNameFor(QStringList{record.path(), key.endpoint, key.subscription, key.name}.join('\n'));
}

Status resetRehearsal()
{
    if (!QDir(rehearsalFolder()).removeRecursively())
        return Error::failed(Tr::tr("Cannot remove the rehearsal subscription's folder."), rehearsalFolder());
    return {};
}

} // namespace netloom::deploy
