#pragma once

#include <QString>

namespace netloom::yaml {

/// Whether a plain scalar is one of the words for null.
bool spellsNull(QStringView text);

/// Whether Kubernetes, which follows YAML 1.1, reads a plain scalar as null, a boolean or a number.
bool kubernetesRetypes(const QString &text);

/// Whether Kubernetes or PyYAML reads a plain scalar as anything but a string.
bool anyParserRetypes(const QString &text);

} // namespace netloom::yaml
