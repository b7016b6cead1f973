#pragma once

#include "core/analysis/element.h"

namespace netloom::compare {

/// What is the same in one cloud, however a design or a manifest spells it.
struct CloudMeaning
{
    /// What an element is known by apart from its name. Empty if there is nothing.
    QString (*identityOf)(const Element &element) = nullptr;
    /// The field's value, in one spelling for all that mean the same.
    Value (*valueInForce)(const Element &element, const Field &field) = nullptr;
    /// Whether the design's element leaves the field to its export, so that manifests may say anything.
    bool (*isLeftToExport)(const Element &drawn, const Element &written, const QString &key) = nullptr;
    /// Resources name each other by their ids, so one with a new name is no other target.
    bool refersById = false;
};

/// It also serves the kinds that belong to no cloud.
const CloudMeaning &azureMeaning();
const CloudMeaning &awsMeaning();

inline const CloudMeaning &cloudMeaningOf(const Element &element)
{
    return element.kind->cloud == Kind::Cloud::Aws ? awsMeaning() : azureMeaning();
}

} // namespace netloom::compare
