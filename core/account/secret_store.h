#pragma once

#include "core/base/result.h"

#include <functional>

class QObject;

namespace netloom::account {

template<typename T>
using Callback = std::function<void(const Result<T> &)>;
using StatusCallback = std::function<void(const Status &)>;

/// Keeps short texts secret. Contexts and callbacks work as in arm::Transport.
class SecretStore
{
public:
    virtual ~SecretStore() = default;

    /// Gives an empty text if there is no such entry.
    virtual void read(const QString &key, QObject *context, const Callback<QString> &done) = 0;
    virtual void write(const QString &key, const QString &text, QObject *context,
                       const StatusCallback &done) = 0;
    /// Finding it gone already is success.
    virtual void remove(const QString &key, QObject *context, const StatusCallback &done) = 0;
};

} // namespace netloom::account
