#include "core/account/keychain.h"

#include "core/base/tr.h"

#include <QTimer>

#include <qt6keychain/keychain.h>

namespace netloom::account {
namespace {

const QString keychainService = QStringLiteral("Netloom");

Result<QString> outcomeOf(QKeychain::Job *job)
{
    const bool isWrite = qobject_cast<QKeychain::WritePasswordJob *>(job) != nullptr;
    if (job->error() == QKeychain::EntryNotFound && !isWrite)
        return QString();
    if (job->error() != QKeychain::NoError)
        return Error::failed(job->errorString().simplified());
    const auto *reading = qobject_cast<QKeychain::ReadPasswordJob *>(job);
    return reading ? reading->textData() : QString();
}

void runJob(std::unique_ptr<QKeychain::Job> job, const QString &key, bool isEnabled, QObject *context,
            const Callback<QString> &done)
{
    if (!isEnabled) {
        QTimer::singleShot(0, context, [done] { done(Error::failed(Tr::tr("NETLOOM_KEYCHAIN is “off”."))); });
        return;
    }
    // A locked keychain waits for its password for ever, also where no one can see it ask.
    auto *patience = new QTimer(context);
    const auto finish = [patience, done](const Result<QString> &outcome) {
        if (!patience->isActive())
            return;
        patience->stop();
        patience->deleteLater();
        done(outcome);
    };
    patience->callOnTimeout(patience, [finish] {
        finish(Error::failed(Tr::tr("The keychain did not answer. It may be locked.")));
    });
    patience->start(std::chrono::minutes(2));
    QObject::connect(job.get(), &QKeychain::Job::finished, patience,
                     [finish](QKeychain::Job *finished) { finish(outcomeOf(finished)); });
    job->setKey(key);
    // The system calls back into the job, so it outlives the context and then deletes itself.
    job.release()->start();
}

Callback<QString> withoutText(const StatusCallback &done)
{
    return [done](const Result<QString> &outcome) { done(outcome ? Status() : outcome.error()); };
}

} // namespace

void Keychain::read(const QString &key, QObject *context, const Callback<QString> &done)
{
    runJob(std::make_unique<QKeychain::ReadPasswordJob>(keychainService), key, m_isEnabled, context, done);
}

void Keychain::write(const QString &key, const QString &text, QObject *context, const StatusCallback &done)
{
    auto job = std::make_unique<QKeychain::WritePasswordJob>(keychainService);
    job->setTextData(text);
    runJob(std::move(job), key, m_isEnabled, context, withoutText(done));
}

void Keychain::remove(const QString &key, QObject *context, const StatusCallback &done)
{
    runJob(std::make_unique<QKeychain::DeletePasswordJob>(keychainService), key, m_isEnabled, context,
           withoutText(done));
}

} // namespace netloom::account
