#pragma once

#include <QString>

namespace netloom {

/// Installs the catalogues for a language code such as "de", or for the system's language if it is empty.
/// English is always installed beneath it, as its plurals come from a catalogue too. Call it before any text
/// is translated.
void installTranslations(const QString &language = {});

} // namespace netloom
