#pragma once

#include "core/yaml/splice/original.h"

namespace netloom::yaml {

/// The text between a collection's brackets, cut so that each child takes its comments with it.
struct FlowLayout
{
    struct Cell
    {
        Range lead; ///< Spaces, or a line break with the comments above the child.
        Child child;
        Range beforeComma;
        Range trail; ///< The rest of the line, if no child follows on it.
    };

    FlowLayout(const Original &original, const Node &collection);

    Range opening; ///< The bracket, with a trail.
    QList<Cell> cells;
    bool hasFinalComma = false;
    Range closing; ///< The bracket, with a lead.
};

/// Whether a node of the original is written as JSON, but for placeholders.
bool isJson(const Original &original, const Node &node);

} // namespace netloom::yaml
