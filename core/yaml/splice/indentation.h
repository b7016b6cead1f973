#pragma once

#include "core/yaml/splice/original.h"

namespace netloom::yaml {

/// How far a file sets things in, in columns.
struct Indentation
{
    qsizetype map = 2;      ///< From a key to the keys below it.
    qsizetype sequence = 2; ///< From a key to the dashes below it.
    qsizetype item = 2;     ///< From a dash to its content.

    static Indentation ofFile(const Original &original);

    /// This, corrected by what an original node and those in it show, the nearest first.
    Indentation around(const Original &original, const Node &node) const;
};

} // namespace netloom::yaml
