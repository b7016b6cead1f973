#pragma once

#include "core/yaml/node.h"

namespace netloom::yaml {

/// A child that the spliced collection is to have, and the old one whose text it starts from.
struct Match
{
    QString key;
    Node value;
    qsizetype old = -1; ///< The old child's position, or -1 if there is none.
    bool stays = false; ///< The old children that stay keep their order; the others move among them.
};

} // namespace netloom::yaml
