#pragma once

#include "core/analysis/element.h"

#include <vector>

namespace netloom::rules {

/// One key of the schema of AzureCluster or AzureManagedControlPlane, and what is below it.
struct Shape
{
    enum class Type { String, Integer, Boolean, Map, Any };

    QString key;
    Type type = Type::String;
    QString field; ///< The field of the resource that takes its value, if one does.
    std::vector<Shape> members;
    bool isList = false;
    bool isInTemplates = true;

    /// Null if there is no such member.
    const Shape *member(QStringView name, bool isTemplate = false) const;
};

/// The `spec` of an object of that kind. What is not about the network may hold anything.
const Shape &specShapeOf(const QString &objectKind);

/// That of the element's own node in such an object. Null for a cluster's workers, which have none.
const Shape *shapeOf(const Element &element, const QString &objectKind);

} // namespace netloom::rules
