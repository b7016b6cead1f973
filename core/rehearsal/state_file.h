#pragma once

#include "core/base/result.h"
#include "core/rehearsal/store.h"

#include <functional>

namespace netloom::rehearsal {

/// Keeps a store in a file that several processes may use at once.
class StateFile
{
public:
    explicit StateFile(QString path);

    /// Under a lock: brings `store` up to date, lets `change` work on it, and saves it if that returns true.
    Status transact(Store &store, const std::function<bool()> &change);

private:
    Status refresh(Store &store);

    QString m_path;
    QByteArray m_stamp; ///< The file's first line, which every save makes unique.
};

} // namespace netloom::rehearsal
