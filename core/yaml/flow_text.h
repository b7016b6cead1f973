#pragma once

#include "core/yaml/scalar_syntax.h"

namespace netloom::yaml {

/// How to write between brackets.
struct FlowFormat
{
    Context context = Context::Flow;
    QByteArray space = " "; ///< After a colon or a comma.
    QByteArray indent;      ///< One level, if each child has a line of its own.
};

bool holdsBarePlaceholder(const Node &node);

/// Whether a collection is written as lines of keys or dashes, where it has the choice.
bool isWrittenAsBlock(const Node &node);

/// Any node in flow style, without its own tag. `margin` is the indentation of the line where it starts.
QByteArray flowText(const Node &node, const FlowFormat &format = {}, const QByteArray &margin = {});

/// The node's tag and a space, or nothing.
QByteArray tagPrefix(const Node &node);

} // namespace netloom::yaml
