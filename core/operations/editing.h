#pragma once

#include "core/base/result.h"
#include "core/model/edits.h"

namespace netloom::operations {

/// A field's value on one line, as the inspector shows it and `netloom set` takes it: lists with commas, tags
/// as NAME=VALUE, references by name. Empty if the field is left to its default.
QString textOfField(const Design &design, ResourceId id, const QString &key);

/// The edit that gives the field that text, and no more. Empty text returns the field to its default. Text
/// that is wrong is taken all the same, for the rules to report; only a key that the kind lacks is an error.
Result<Edit> plainEditFromText(const Design &design, ResourceId id, const QString &key, const QString &text);

/// The edit for a user who gives the field that value. Choosing a cluster's API server subnet, or turning its
/// integration on, also brings all that the integration needs, where that can be had. Saying that the
/// vnet of a CAPZ cluster exists says the same of the cluster's subnets and their attachments.
Edit editFromValue(const Design &design, ResourceId id, const QString &key, const Value &value,
                   const Variables &overrides = {});

/// The same for a value that is given as text, as in plainEditFromText().
Result<Edit> editFromText(const Design &design, ResourceId id, const QString &key, const QString &text,
                          const Variables &overrides = {});

/// Puts KEY=VALUE assignments in an order in which none makes something that a later one replaces.
QStringList inEditingOrder(QStringList assignments);

} // namespace netloom::operations
