#pragma once

#include <QList>
#include <QString>

#include <variant>

namespace netloom::yaml {

/// A key of a map, or a position in a sequence.
using Step = std::variant<QString, qsizetype>;

/// The way from a node down to one of its descendants.
using Path = QList<Step>;

/// Reads a path written as "spec.ipConfigurations[0].subnet". Keys that hold a dot need a Path of steps.
Path parsePath(QStringView text);

QString toString(const Path &path);

} // namespace netloom::yaml
