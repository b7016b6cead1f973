#include "core/deploy/field_json.h"

#include "core/base/text.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

const QJsonValue undefined(QJsonValue::Undefined);

QJsonValue valueAt(QJsonValue value, const yaml::Path &path)
{
    for (const yaml::Step &step : path) {
        const auto *key = std::get_if<QString>(&step);
        value = key ? std::as_const(value)[*key] : std::as_const(value)[std::get<qsizetype>(step)];
    }
    return value;
}

/// Makes the objects and items on the way. An undefined `value` removes the last key.
QJsonValue withValueAt(const QJsonValue &holder, const yaml::Path &path, const QJsonValue &value)
{
    if (path.isEmpty())
        return value;
    if (value.isUndefined() && valueAt(holder, path).isUndefined())
        return holder;
    if (const auto *key = std::get_if<QString>(&path.first())) {
        QJsonObject object = holder.toObject();
        object.insert(*key, withValueAt(holder[*key], path.mid(1), value));
        return object;
    }
    const qsizetype index = std::get<qsizetype>(path.first());
    QJsonArray array = holder.toArray();
    while (array.size() <= index)
        array.append(QJsonObject());
    array[index] = withValueAt(array.at(index), path.mid(1), value);
    return array;
}

bool isBlank(const QJsonValue &value)
{
    // As values: newer Qt converts the other side to an array or an object, so that any text equals an empty
    // one.
    return value.isUndefined() || value.isNull() || value == QString("") || value == QJsonValue(QJsonArray())
           || value == QJsonValue(QJsonObject());
}

/// `routeTable.id` goes with its whole object, of which Azure would not accept the rest. The profiles of a
/// cluster hold many settings, which stay.
yaml::Path pathToClear(const yaml::Path &path)
{
    const auto *section = path.size() > 2 ? std::get_if<QString>(&path[1]) : nullptr;
    if (section && section->endsWith("Profile"))
        return path;
    const auto *holder = path.size() > 2 ? std::get_if<QString>(&path[path.size() - 2]) : nullptr;
    return holder && *holder != "properties" ? path.first(path.size() - 1) : path;
}

QJsonValue withItemsNamed(QJsonValue body, const Field &field)
{
    yaml::Path path;
    for (const yaml::Step &step : field.arm.steps) {
        path << step;
        const yaml::Path name = path + yaml::Path{QString("name")};
        if (std::holds_alternative<qsizetype>(step) && valueAt(body, name).isUndefined())
            body = withValueAt(body, name, field.itemName({}));
    }
    return body;
}

/// A cluster's identities are the keys of a map, which no path can name.
bool isIdentityMap(const Field &field)
{
    return field.key == keys::identities && field.arm.isEmpty();
}

yaml::Path identityMapPath()
{
    return {QString("identity"), QString("userAssignedIdentities")};
}

} // namespace

bool isInBody(const Field &field)
{
    return !field.arm.isEmpty() || isIdentityMap(field);
}

QJsonValue readField(const QJsonObject &body, const Field &field)
{
    if (isIdentityMap(field)) {
        const QStringList identities = valueAt(body, identityMapPath()).toObject().keys();
        return identities.isEmpty() ? undefined : QJsonArray::fromStringList(identities);
    }
    QJsonValue value = valueAt(body, field.arm.steps);
    if (isBlank(value) && !field.plural.isEmpty())
        value = valueAt(body, field.arm.withSuffix(field.plural).steps);
    if (isBlank(value))
        return undefined;
    return field.shape == FieldShape::List ? itemsOf(value) : value;
}

void writeField(QJsonObject &body, const Field &field, const QJsonValue &value)
{
    const yaml::Path &path = field.arm.steps;
    QJsonValue result = body;
    if (isIdentityMap(field)) {
        QJsonObject identities;
        for (const auto &id : itemsOf(value))
            identities.insert(id.toString(), QJsonObject());
        result = withValueAt(result, identityMapPath(), identities.isEmpty() ? undefined : identities);
    } else if (!field.plural.isEmpty()) {
        const QJsonArray items = itemsOf(value);
        const bool isPlural = items.size() > 1 || (value.isArray() && field.shape == FieldShape::OneOrList);
        result = withValueAt(result, path, isPlural ? undefined : items.at(0));
        result = withValueAt(result, field.arm.withSuffix(field.plural).steps, isPlural ? value : undefined);
    } else if (field.shape == FieldShape::List) {
        // An empty list says "none" even where leaving it out would mean "as before".
        result = withValueAt(result, path, itemsOf(value));
    } else if (value.isUndefined()) {
        result = withValueAt(result, pathToClear(path), value);
    } else {
        result = withValueAt(result, path, value);
        if (field.has(FieldFlag::NamedItems))
            result = withItemsNamed(result, field);
    }
    body = result.toObject();
}

QJsonArray itemsOf(const QJsonValue &value)
{
    return value.isArray() || value.isUndefined() ? value.toArray() : QJsonArray{value};
}

QJsonValue unwrapped(const Field &field, const QJsonValue &item)
{
    return valueAt(item, field.arm.itemSteps);
}

QJsonValue wrapped(const Field &field, const QJsonValue &value, const QJsonObject &extras)
{
    const yaml::Path &path = field.arm.itemSteps;
    if (path.isEmpty())
        return value;
    QJsonObject beside = extras;
    const QJsonValue name = beside.take("name");
    QJsonObject item =
        withValueAt(withValueAt(undefined, path.first(path.size() - 1), beside), path, value).toObject();
    item.insert("name", name);
    return item;
}

QJsonValue typedValue(const Field &field, const QString &text)
{
    switch (field.type) {
    case FieldType::Integer: {
        const std::optional<int> number = Value(text).toInt();
        return number ? QJsonValue(*number) : undefined;
    }
    case FieldType::Boolean: {
        const std::optional<bool> on = Value(text).toBool();
        return on ? QJsonValue(*on) : undefined;
    }
    case FieldType::Choice:
        for (const QString &choice : field.choices) {
            if (equalsIgnoringCase(choice, text))
                return choice;
        }
        return text;
    case FieldType::Location:
        return azure::canonicalRegion(text);
    default:
        return text;
    }
}

QStringList idsIn(const Field &field, const QJsonValue &value)
{
    QStringList found;
    if (field.type == FieldType::Reference) {
        for (const auto &item : itemsOf(value))
            found << unwrapped(field, item).toString();
    }
    return found;
}

QStringList idsOfItems(const QJsonArray &items)
{
    QStringList found;
    for (const QJsonValue item : items)
        found << item["id"].toString();
    return found;
}

QList<net::Prefix> prefixesIn(const QJsonValue &value)
{
    QList<net::Prefix> prefixes;
    for (const auto &item : itemsOf(value)) {
        if (const std::optional<net::Prefix> prefix = net::Prefix::parse(item.toString()))
            prefixes << *prefix;
    }
    return prefixes;
}

bool anyOverlap(const QList<net::Prefix> &some, const QList<net::Prefix> &others)
{
    return std::ranges::any_of(some, [&](const net::Prefix &one) {
        return std::ranges::any_of(others, [&](const net::Prefix &other) { return one.overlaps(other); });
    });
}

} // namespace netloom::deploy
