#pragma once

#include "core/model/resource.h"

#include <QIcon>

class QPainter;

namespace netloom::ui {

struct Colors;

/// What a plan or an apply has to say about one resource.
struct Mark
{
    /// Where several share a place, the last of these shows.
    enum class Type { Done, Create, Update, Replace, Delete, Stopped, Running, Problem, Failed };

    ResourceId id;
    Type type = Type::Create;
    /// False for what the design does not draw, and then `id` is what holds it.
    bool isAboutId = true;
    QString label;   ///< "subnet/spoke/nodes".
    QString title;   ///< "Create", "Failed".
    QString message; ///< Plain text.
    QString requestId;

    bool operator==(const Mark &) const = default;
};

QColor colorOfMark(Mark::Type type, const Colors &colors);

/// Each type has its own shape and sign, as well as its colour.
void paintMark(QPainter &painter, Mark::Type type, const QRectF &rect, const Colors &colors);
QIcon markIcon(Mark::Type type, const Colors &colors);

} // namespace netloom::ui
