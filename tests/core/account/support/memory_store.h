#pragma once

#include "core/account/secret_store.h"

#include <QMap>

namespace netloom::testing {

/// A keychain with the size limit of Windows, which can be made to fail.
class MemoryStore final : public account::SecretStore
{
public:
    void read(const QString &key, QObject *context, const account::Callback<QString> &done) override;
    void write(const QString &key, const QString &text, QObject *context,
               const account::StatusCallback &done) override;
    void remove(const QString &key, QObject *context, const account::StatusCallback &done) override;

    QMap<QString, QString> entries;
    /// How many more calls work. Negative for all.
    int callsLeft = -1;

private:
    Status admit();
};

} // namespace netloom::testing
