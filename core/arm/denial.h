#pragma once

#include <QString>

namespace netloom::arm {

/// Why Microsoft Entra ID gave no token.
struct Denial
{
    QString error; ///< OAuth's word, such as "invalid_grant". Empty if no such answer came.
    QString description;

    /// Whether the user could mend it by signing in again.
    bool needsInteraction() const;

    /// Entra's words, and what to do about them where its AADSTS code is a known one.
    QString toString() const;
};

} // namespace netloom::arm
