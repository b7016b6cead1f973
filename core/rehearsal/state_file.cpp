#include "core/rehearsal/state_file.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QUuid>

namespace netloom::rehearsal {
namespace {

constexpr QByteArrayView stampStem = "netloom rehearsal 1 ";

} // namespace

StateFile::StateFile(QString path)
    : m_path(std::move(path))
{}

Status StateFile::transact(Store &store, const std::function<bool()> &change)
{
    // Others hold the lock for one request only, so this hardly ever waits.
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(std::chrono::seconds(5)))
        return Error::failed(Tr::tr("Cannot lock the rehearsal subscription's file."), m_path);

    if (Status refreshed = refresh(store); !refreshed)
        return refreshed;
    if (!change())
        return {};
    // If saving fails, no file bears this stamp, and the next request drops the change.
    m_stamp = stampStem.toByteArray() + QUuid::createUuid().toByteArray(QUuid::Id128) + '\n';
    return writeFile(m_path, m_stamp + QJsonDocument(store.toJson()).toJson(QJsonDocument::Compact));
}

Status StateFile::refresh(Store &store)
{
    QFile file(m_path);
    if (!file.exists()) {
        store = {};
        m_stamp.clear();
        return {};
    }
    const QByteArray stamp = file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
    if (!stamp.isEmpty() && stamp == m_stamp)
        return {};

    const QJsonDocument document =
        stamp.startsWith(stampStem) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
    if (!document.isObject()) {
        return Error::failed(
            Tr::tr(
                "Cannot read the rehearsal subscription's file. Delete it to start with an empty subscription."),
            m_path);
    }
    store = Store::fromJson(document.object());
    m_stamp = stamp;
    return {};
}

} // namespace netloom::rehearsal
