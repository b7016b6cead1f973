#pragma once

#include "core/model/kind.h"
#include "core/net/prefix.h"

#include <QJsonArray>
#include <QJsonObject>

namespace netloom::deploy {

/// Values as ARM takes them, by the keys of their fields. A list's items are in their wrappers.
using Fields = QMap<QString, QJsonValue>;

/// Whether the field has a place in ARM's body.
bool isInBody(const Field &field);

/// Undefined if the body has no value, or an empty one.
QJsonValue readField(const QJsonObject &body, const Field &field);

/// An undefined `value` clears the field.
void writeField(QJsonObject &body, const Field &field, const QJsonValue &value);

/// A list's items. Any other value that is defined counts as a list of one.
QJsonArray itemsOf(const QJsonValue &value);

/// The value inside a list item's wrapper.
QJsonValue unwrapped(const Field &field, const QJsonValue &item);

/// A list item for `value`, with `extras` beside it in the wrapper.
QJsonValue wrapped(const Field &field, const QJsonValue &value, const QJsonObject &extras = {});

/// Text from a design as the JSON type of its field. Undefined if it is not of that type.
QJsonValue typedValue(const Field &field, const QString &text);

/// The ids in a reference field's value.
QStringList idsIn(const Field &field, const QJsonValue &value);

/// The `id` of each object in a list.
QStringList idsOfItems(const QJsonArray &items);

/// The ranges in a field's value, without any that cannot be read.
QList<net::Prefix> prefixesIn(const QJsonValue &value);

bool anyOverlap(const QList<net::Prefix> &some, const QList<net::Prefix> &others);

} // namespace netloom::deploy
