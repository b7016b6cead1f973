#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace netloom::formats::capi {

/// A field whose place or spelling differs between Cluster API's v1beta1 and v1beta2.
struct Move
{
    enum class Spelling {
        Same,
        Duration,  ///< "1m30s", and then 90.
        Arguments, ///< A map, and then a list of names and values.
        Reference, ///< With an apiVersion, and then with an apiGroup.
        Redundant, ///< It says nothing that the object does not say elsewhere.
    };

    /// Either is empty if that version lacks the field. In both, "[]" stands for each item of a list.
    QString older;
    QString newer;
    Spelling spelling = Spelling::Same;
};

/// In the order that leads to v1beta2, so that a list moves before its items' fields. Nothing for a kind that
/// cannot be converted.
std::optional<QList<Move>> movesOf(const QString &kind);

} // namespace netloom::formats::capi
