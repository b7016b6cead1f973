#pragma once

#include "core/model/design.h"

namespace netloom::operations {

/// One placeholder of a design, with everywhere that it stands.
struct VariableUses
{
    struct Use
    {
        ResourceId resource; ///< Null in an object that is only kept.
        QString key;         ///< Empty outside the resource's fields, where no check reads it.
        QString place;       ///< "Address range · Subnet nodes"

        bool operator==(const Use &) const = default;
    };

    QString name;
    QStringList defaults;    ///< As written, each once.
    bool isRequired = false; ///< Somewhere it has no default.
    QList<Use> uses;

    /// Whether its value can change what is drawn or found.
    bool isRead() const;
    bool operator==(const VariableUses &) const = default;
};

/// By name, with those in what an import kept.
QList<VariableUses> variableUsesOf(const Design &design);

} // namespace netloom::operations
