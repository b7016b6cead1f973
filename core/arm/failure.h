#pragma once

#include "core/arm/http.h"
#include "core/base/result.h"

#include <QStringList>

namespace netloom::arm {

/// Why a call to ARM did not do what it asked.
struct Failure
{
    enum class Source {
        Local,     ///< Netloom did not send it, or did not go on: no sign-in, another host, out of time.
        Network,   ///< No whole reply came. A write may still have landed.
        Reply,     ///< ARM refused it.
        Operation, ///< ARM accepted it, and the operation then failed.
    };

    Source source = Source::Local;
    int status = 0;
    QString code;
    QString message;         ///< Azure's words, with those of its details.
    QStringList detailCodes; ///< Often more telling than `code`.
    QString requestId;
    std::optional<std::chrono::milliseconds> retryAfter;

    static Failure local(const QString &message);

    /// Reads any of ARM's shapes: `{"error": {…}}`, the bare error, and a gateway's HTML or nothing.
    static Failure of(const Response &response);

    bool hasCode(QStringView wanted) const;

    /// The message, then the code and request id that Azure's support asks for.
    QString toString() const;
};

template<typename T>
using Outcome = Result<T, Failure>;

} // namespace netloom::arm
