#pragma once

#include <QString>

namespace netloom {

/// The ARM type of what a Foreign field names, such as "Microsoft.KeyVault/vaults". Empty if it cannot be
/// told.
QString foreignArmType(const QString &text);

} // namespace netloom
