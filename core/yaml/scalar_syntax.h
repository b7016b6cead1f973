#pragma once

#include "core/yaml/node.h"

#include <QByteArray>

namespace netloom::yaml {

/// What surrounds a scalar, which decides how it can be written.
enum class Context { Block, Flow, Json };

bool hasPlaceholder(QStringView text);

/// Without quotes, such text could find its closing brace further on in the line.
bool hasOpenPlaceholder(QStringView text);

/// A placeholder that may stand for a number or a boolean, so that quotes would change its meaning.
bool isBarePlaceholder(const Node &node);

/// Whether the syntax allows `text` without quotes, whatever type it would then have.
bool fitsPlain(QStringView text, Context context);

/// Whether a literal block holds `text` exactly, with no help from indentation or blank lines around it.
bool fitsLiteral(QStringView text);

/// A scalar as it is written.
struct Spelling
{
    QByteArray head; ///< All of it, or the header of a block scalar.
    QByteArray body; ///< The lines of a block scalar, without indentation or a last line end.

    QByteArray indentedBody(qsizetype column) const;
};

/// Spells a scalar or null, without its tag, in `style` if that keeps its value and type.
Spelling spell(const Node &scalar, Node::Style style, Context context);

/// The style to try for a scalar that takes the place of `old`.
Node::Style styleReplacing(const Node &old, const Node &wanted);

QByteArray spellKey(const QString &key, Context context);

} // namespace netloom::yaml
