#include "core/deploy/changes.h"

#include "core/deploy/cautions.h"
#include "core/deploy/ids.h"
#include "core/deploy/ownership.h"
#include "core/deploy/replacement.h"

namespace netloom::deploy {
namespace {

/// The ids, in lower case, of the resources that the design or its record can name without one.
using Named = QSet<QString>;

QJsonValue shownItem(const Field &field, const QJsonValue &item, const Named &named)
{
    const QJsonValue value = unwrapped(field, item);
    const bool hasName = field.type == FieldType::Reference && named.contains(value.toString().toLower());
    return hasName ? ids::nameOf(value.toString()) : value;
}

QJsonValue shownValue(const Field &field, const QJsonValue &value, const Named &named)
{
    if (value.isUndefined())
        return QJsonValue::Null;
    if (field.type == FieldType::Tags) {
        // Its value is random, and the same input must give the same plan.
        QJsonObject tags = value.toObject();
        tags.remove(ownershipTag);
        return tags.isEmpty() ? QJsonValue(QJsonValue::Null) : tags;
    }
    if (!value.isArray())
        return shownItem(field, value, named);
    QJsonArray items;
    for (const auto &item : value.toArray())
        items << shownItem(field, item, named);
    return items;
}

QList<FieldChange> fieldChangesOf(const Item &item, const Named &named)
{
    QList<FieldChange> changes;
    if (item.fate == Item::Fate::Create) {
        for (const Field &field : item.kind().fields) {
            if (const QJsonValue to = shownValue(field, item.finalValue(field), named); !to.isNull())
                changes << FieldChange{field.key, QJsonValue::Null, to};
        }
    }
    for (const auto &[field, from, to] : item.differences) {
        FieldChange change{field->key, shownValue(*field, from, named), shownValue(*field, to, named),
                           forcesReplacement(item.kind(), *item.live, {field, from, to})};
        // Namesakes in two groups, or a change inside an item, show only in Azure's own terms.
        if (change.from == change.to)
            change = {change.key, from, to, change.forcesReplacement};
        changes << change;
    }
    return changes;
}

Action actionFor(Item::Fate fate)
{
    switch (fate) {
    case Item::Fate::Create:
        return Action::Create;
    case Item::Fate::Replace:
        return Action::Replace;
    case Item::Fate::Delete:
        return Action::Delete;
    default:
        return Action::Update;
    }
}

} // namespace

QList<Change> describeChanges(const Worksheet &sheet, const Desired &desired, const LiveState &live)
{
    Named named;
    for (const Item &item : sheet.items())
        named << item.id().toLower();
    for (const Wanted &wanted : desired.existing)
        named << wanted.id.toLower();

    QList<Change> changes;
    for (const Item &item : sheet.items()) {
        if (item.fate != Item::Fate::Keep) {
            changes << Change{actionFor(item.fate), item.id(),
                              item.wanted.resource, &item.kind(),
                              item.wanted.label,    fieldChangesOf(item, named),
                              item.reason,          cautionsFor(item, sheet, live)};
        }
    }
    return changes;
}

} // namespace netloom::deploy
