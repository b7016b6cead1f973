#pragma once

#include "core/formats/source.h"
#include "core/yaml/reader.h"

namespace netloom::formats {

inline constexpr int designFormatVersion = 1;

/// The keys of the design file that are not fields or collections.
namespace designKeys {
inline const QString version = QStringLiteral("netloom");
inline const QString variables = QStringLiteral("variables");
inline const QString kept = QStringLiteral("kept");
inline const QString layout = QStringLiteral("layout");
} // namespace designKeys

bool isDesignFile(const yaml::Stream &stream);

Result<std::shared_ptr<const Source>> readDesignFile(const yaml::Stream &stream);

/// The source of a design file that has no text yet. It renders any design from scratch.
std::shared_ptr<const Source> blankDesignFile();

} // namespace netloom::formats
