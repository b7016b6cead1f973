#pragma once

#include <QString>

namespace netloom {

/// Why something could not be done, in words for the user.
struct Error
{
    enum class Cause {
        BadInput,      ///< Wrong usage, or input that cannot be read.
        Refused,       ///< The request was understood, and the answer is no.
        Failed,        ///< The disk, the network or Azure did not do it.
        ChangedOnDisk, ///< Saving would overwrite someone else's change.
    };

    Cause cause = Cause::Failed;
    QString message;
    QString file;
    int line = 0; ///< Counts from 1; 0 if there is none.

    static Error badInput(const QString &message, const QString &file = {}, int line = 0);
    static Error refused(const QString &message);
    static Error failed(const QString &message, const QString &file = {});

    /// "file:line: message", without the parts that are not known.
    QString toString() const;
};

} // namespace netloom
