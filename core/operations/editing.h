#pragma once

#include "core/base/result.h"
#include "core/model/edits.h"

namespace netloom::operations {

/// A field's value on one line, as the inspector shows it and `netloom set` takes it: lists with commas, tags
/// as NAME=VALUE, references by name. Empty if the field is left to its default.
QString textOfField(const Design &design, ResourceId id, const QString &key);

/// The edit that gives the field that text. Empty text returns the field to its default. Text that is wrong
/// is taken all the same, for the rules to report; only a key that the kind lacks is an error.
Result<Edit> editFromText(const Design &design, ResourceId id, const QString &key, const QString &text);

} // namespace netloom::operations
