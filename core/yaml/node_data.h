#pragma once

#include "core/yaml/node.h"

#include <QHash>

#include <mutex>

namespace netloom::yaml {

struct Node::Data
{
    /// How the type of a scalar is decided, and so whether it may gain or lose quotes.
    enum class Typing : quint8 {
        ByText,    ///< As for a plain scalar, once its placeholders are filled in.
        String,    ///< Whatever it looks like.
        NotString, ///< A tag says so.
    };

    /// The positions of a large map's keys, worked out at the first look-up.
    struct KeyIndex
    {
        std::once_flag built;
        QHash<QStringView, qsizetype> positions;
    };

    std::variant<std::monostate, std::nullptr_t, QString, QList<Node>, QList<Entry>> content; ///< As in Type.
    Style style = Style::Plain;
    Typing typing = Typing::ByText;
    Span span;
    size_t origin = 0; ///< A hash of the text that `span` points into.
    QByteArray tag;    ///< As written, and only if it says more than the content and `typing` do.
    std::shared_ptr<KeyIndex> keyIndex;
};

} // namespace netloom::yaml
