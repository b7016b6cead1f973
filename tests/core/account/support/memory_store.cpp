#include "tests/core/account/support/memory_store.h"

#include <QTimer>

namespace netloom::testing {

Status MemoryStore::admit()
{
    if (callsLeft == 0)
        return Error::failed("The store is away.");
    --callsLeft;
    return {};
}

void MemoryStore::read(const QString &key, QObject *context, const account::Callback<QString> &done)
{
    const Status admitted = admit();
    const Result<QString> text = admitted ? Result<QString>(entries.value(key)) : admitted.error();
    QTimer::singleShot(0, context, [done, text] { done(text); });
}

void MemoryStore::write(const QString &key, const QString &text, QObject *context,
                        const account::StatusCallback &done)
{
    const Status admitted = text.size() * 2 > 2560 ? Error::failed("Too long.") : admit();
    if (admitted)
        entries.insert(key, text);
    QTimer::singleShot(0, context, [done, admitted] { done(admitted); });
}

void MemoryStore::remove(const QString &key, QObject *context, const account::StatusCallback &done)
{
    const Status admitted = admit();
    if (admitted)
        entries.remove(key);
    QTimer::singleShot(0, context, [done, admitted] { done(admitted); });
}

} // namespace netloom::testing
