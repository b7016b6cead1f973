#pragma once

#include "core/account/secret_store.h"

#include <QLockFile>
#include <QObject>
#include <QQueue>

namespace netloom::account {

/// Keeps secrets of any length in a store whose entries are as short as those of Windows.
///
/// A secret's chunks go into whichever of two slots is idle. Its head entry is written last, and names the
/// slot, the count and a digest. So a write that is cut short leaves the earlier secret whole.
class Vault : public QObject
{
    Q_OBJECT

public:
    /// `lockPath` keeps other processes' calls apart from these.
    Vault(SecretStore &store, QString lockPath);

    /// Gives an empty text if there is no such secret, or only a part of it.
    void read(const QString &name, QObject *context, const Callback<QString> &done);
    /// A write or removal that has been asked for goes on without its context.
    void write(const QString &name, const QString &secret, QObject *context, const StatusCallback &done);
    void remove(const QString &name, QObject *context, const StatusCallback &done);

private:
    struct Head;

    void enqueue(const std::function<void()> &call);
    void startNext();
    template<typename T>
    std::function<void(const T &)> ending(QObject *context, const std::function<void(const T &)> &done);

    void readChunks(const QString &name, const Head &head, const QStringList &chunks,
                    const Callback<QString> &done);
    void replace(const QString &name, const QString &secret, int slot, const StatusCallback &done);
    void writeEntries(QList<std::pair<QString, QString>> entries, const StatusCallback &done);
    void sweep(const QString &name, int slot, qsizetype index, const StatusCallback &done);

    SecretStore &m_store;
    QString m_lockPath;
    QLockFile m_lock;
    QQueue<std::function<void()>> m_calls; ///< The first is in hand.
};

} // namespace netloom::account
