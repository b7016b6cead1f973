#pragma once

#include "core/yaml/text_view.h"

/// Respellings that keep a scalar's value, and steer round yaml-cpp's faults.
namespace netloom::yaml {

/// A scalar in double quotes without the escapes that yaml-cpp gets wrong: "\_", "\N" and JSON's surrogate
/// pairs.
QByteArray withSafeEscapes(TextView quoted);

/// A block scalar whose body stands further in. One whose header gives its indentation stays as it is.
QByteArray withBodyIndented(TextView scalar, qsizetype columns);

} // namespace netloom::yaml
