#include "core/account/vault.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPointer>
#include <QTimer>

namespace netloom::account {
namespace {

/// Windows holds 2,560 bytes an entry, and this fits even as UTF-16.
constexpr qsizetype chunkLength = 1200;

/// Windows names an entry by its key alone, so the key names the product.
QString headKey(const QString &name)
{
    return "netloom/" + name;
}

QString chunkKey(const QString &name, int slot, qsizetype index)
{
    return QString("%1/%2.%3").arg(headKey(name), QString::number(slot), QString::number(index));
}

QString digestOf(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

struct Vault::Head
{
    int slot = 0;
    qsizetype count = 0;
    QString digest;

    static Head parse(const QString &text)
    {
        const QStringList words = text.split(' ');
        return {words.value(0) == "1" ? 1 : 0, words.value(1).toInt(), words.value(2)};
    }

    QString toString() const
    {
        return QString("%1 %2 %3").arg(QString::number(slot), QString::number(count), digest);
    }
};

Vault::Vault(SecretStore &store, QString lockPath)
    : m_store(store)
    , m_lockPath(std::move(lockPath))
    , m_lock(m_lockPath)
{}

/// The callback with which a call ends, and lets the next begin.
template<typename T>
std::function<void(const T &)> Vault::ending(QObject *context, const std::function<void(const T &)> &done)
{
    return [this, context = QPointer(context), done](const T &outcome) {
        m_lock.unlock();
        m_calls.dequeue();
        if (context)
            QTimer::singleShot(0, context.data(), [done, outcome] { done(outcome); });
        startNext();
    };
}

void Vault::read(const QString &name, QObject *context, const Callback<QString> &done)
{
    enqueue([this, name, end = ending(context, done)] {
        m_store.read(headKey(name), this, [=, this](const Result<QString> &head) {
            if (!head)
                return end(head);
            readChunks(name, Head::parse(*head), {}, end);
        });
    });
}

void Vault::write(const QString &name, const QString &secret, QObject *context, const StatusCallback &done)
{
    enqueue([this, name, secret, end = ending(context, done)] {
        m_store.read(headKey(name), this, [=, this](const Result<QString> &head) {
            if (!head)
                return end(head.error());
            replace(name, secret, 1 - Head::parse(*head).slot, end);
        });
    });
}

void Vault::remove(const QString &name, QObject *context, const StatusCallback &done)
{
    enqueue([this, name, end = ending(context, done)] {
        m_store.remove(headKey(name), this, [=, this](const Status &removed) {
            if (!removed)
                return end(removed);
            sweep(name, 0, 0,
                  [=, this](const Status &swept) { swept ? sweep(name, 1, 0, end) : end(swept); });
        });
    });
}

void Vault::enqueue(const std::function<void()> &call)
{
    m_calls.enqueue(call);
    if (m_calls.size() == 1)
        startNext();
}

void Vault::startNext()
{
    if (m_calls.isEmpty())
        return;
    QDir().mkpath(QFileInfo(m_lockPath).path());
    // Where no lock can be made, the digest still tells a mixed secret from a whole one.
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError)
        QTimer::singleShot(std::chrono::milliseconds(50), this, &Vault::startNext);
    else
        m_calls.head()();
}

void Vault::readChunks(const QString &name, const Head &head, const QStringList &chunks,
                       const Callback<QString> &done)
{
    if (chunks.size() >= head.count) {
        const QString encoded = chunks.join(QString());
        const bool isWhole = digestOf(encoded) == head.digest;
        return done(isWhole ? QString::fromUtf8(QByteArray::fromBase64(encoded.toLatin1())) : QString());
    }
    m_store.read(chunkKey(name, head.slot, chunks.size()), this, [=, this](const Result<QString> &chunk) {
        if (!chunk || chunk->isEmpty())
            return done(chunk);
        readChunks(name, head, chunks + QStringList{*chunk}, done);
    });
}

void Vault::replace(const QString &name, const QString &secret, int slot, const StatusCallback &done)
{
    const QString encoded = QString::fromLatin1(secret.toUtf8().toBase64());
    QList<std::pair<QString, QString>> entries;
    for (qsizetype start = 0; start < encoded.size(); start += chunkLength)
        entries.append({chunkKey(name, slot, entries.size()), encoded.mid(start, chunkLength)});
    const qsizetype count = entries.size();
    entries.append({headKey(name), Head{slot, count, digestOf(encoded)}.toString()});

    writeEntries(entries, [=, this](const Status &written) {
        if (!written)
            return done(written);
        // The secret is safe by now. What a failed sweep leaves, the next one takes.
        sweep(name, slot, count,
              [=, this](const Status &) { sweep(name, 1 - slot, 0, [done](const Status &) { done({}); }); });
    });
}

void Vault::writeEntries(QList<std::pair<QString, QString>> entries, const StatusCallback &done)
{
    if (entries.isEmpty())
        return done({});
    const auto [key, text] = entries.takeFirst();
    m_store.write(key, text, this, [=, this](const Status &written) {
        written ? writeEntries(entries, done) : done(written);
    });
}

/// A store cannot be listed, so this finds the chunks from `index` on by reading. It removes the last first,
/// which leaves no gap for the next sweep to stop at.
void Vault::sweep(const QString &name, int slot, qsizetype index, const StatusCallback &done)
{
    const QString key = chunkKey(name, slot, index);
    m_store.read(key, this, [=, this](const Result<QString> &chunk) {
        if (!chunk || chunk->isEmpty())
            return done(chunk ? Status() : chunk.error());
        sweep(name, slot, index + 1,
              [=, this](const Status &swept) { swept ? m_store.remove(key, this, done) : done(swept); });
    });
}

} // namespace netloom::account
