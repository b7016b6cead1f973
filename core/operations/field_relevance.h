#pragma once

#include "core/operations/document.h"

#include <QSet>

namespace netloom::operations {

/// The keys of the resource's fields that are worth showing: those that its API and a document of that format
/// have a place for, and any other that is set.
QSet<QString> relevantFields(const Design &design, ResourceId id, Document::Format format);

} // namespace netloom::operations
