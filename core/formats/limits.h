#pragma once

#include "core/base/result.h"

namespace netloom::yaml {
struct Census;
}

/// What is read, beyond the limits of one YAML file. Each is far above real use: see docs/limits.md.
namespace netloom::formats::limits {

// Of the files that are opened together.
inline constexpr qsizetype files = 50'000;
inline constexpr qsizetype bytes = qsizetype{64} * 1024 * 1024;
inline constexpr qsizetype values = 1'500'000;

inline constexpr qsizetype resources = 100'000; ///< Of a design file, or objects in a set of manifests.
inline constexpr qsizetype keysOfResource = 1'000;

inline constexpr qsizetype sheetBytes = qsizetype{4} * 1024 * 1024;
inline constexpr qsizetype sheetRows = 50'000;
inline constexpr qsizetype sheetColumns = 1'000;

inline constexpr qsizetype envFileBytes = qsizetype{1024} * 1024;

Error tooManyObjects(const QString &file, int line);
Error tooManyResources(const QString &file, int line);
Error tooManyKeys(const QString &file, int line);

/// Refuses files that are opened together before any is parsed, which would take seconds. Objects and
/// resources that aliases stand for are left to the readers.
class Tally
{
public:
    /// Only a file that stands alone can be a design file.
    Status add(const yaml::Census &census, const QString &file, bool standsAlone);

private:
    qsizetype m_values = 0;
    qsizetype m_objects = 0;
};

} // namespace netloom::formats::limits
