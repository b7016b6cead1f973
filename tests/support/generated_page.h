#pragma once

#include <QString>

namespace netloom::testing {

/// Fails unless the page ends in `text`, after its marker line. With NETLOOM_UPDATE_DOCS set, it writes that.
void verifyGeneratedPage(const QString &page, const QString &text);

} // namespace netloom::testing
