#pragma once

#include "app/cli/console.h"

namespace netloom::cli {

/// One line of standard input. A terminal is asked with `question`, and does not show what is typed.
QString readSecret(Console &console, const QString &question);

} // namespace netloom::cli
