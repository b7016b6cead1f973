#include "core/deploy/changes.h"

#include "core/deploy/cautions.h"
#include "core/deploy/cluster_values.h"
#include "core/deploy/ids.h"
#include "core/deploy/ownership.h"
#include "core/deploy/replacement.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"

namespace netloom::deploy {
namespace {

/// The ids, in lower case, of the resources that the design or its record can name without one.
using Named = QSet<QString>;

QJsonValue shownItem(const Field &field, const QJsonValue &item, const Named &named)
{
    const QJsonValue value = unwrapped(field, item);
    if (field.key == keys::role && !azure::roleName(value.toString()).isEmpty())
        return azure::roleName(value.toString());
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
    if (&item.kind() == &kinds::grant()
        && (item.fate == Item::Fate::Create || item.fate == Item::Fate::Delete)) {
        // Its id says little, and an edit shows as one grant that goes and one that comes.
        const QJsonValue none = QJsonValue::Null;
        const QString scope = ids::parentOf(item.id());
        if (item.live)
            changes << FieldChange{keys::role,
                                   shownValue(*item.kind().field(keys::role), item.liveValue(keys::role),
                                              named),
                                   none}
                    << FieldChange{keys::scope, scope, none};
        else
            changes << FieldChange{keys::scope, none, scope};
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

Named namedIn(const Worksheet &sheet, const Desired &desired)
{
    Named named;
    for (const Item &item : sheet.items())
        named << item.id().toLower();
    for (const Wanted &wanted : desired.existing + desired.exported)
        named << wanted.id.toLower();
    return named;
}

/// The design cannot take up an API server subnet without the delegation that was made for it.
QList<Difference> delegationMadeOutside(const Item &subnet)
{
    const Field &field = *subnet.kind().field(keys::delegations);
    if (!subnet.isApplied || subnet.wanted.fields.contains(field.key)
        || subnet.finalValue(field).isUndefined())
        return {};
    return {{&field, subnet.finalValue(field), QJsonValue::Undefined}};
}

} // namespace

QList<Change> describeOutsideChanges(const Worksheet &sheet, const Desired &desired, const LiveState &live)
{
    const Named named = namedIn(sheet, desired);
    QList<Change> changes;
    const auto add = [&](const Wanted &wanted, const QList<Difference> &differences) {
        Change change{Action::Update, wanted.id, wanted.resource, wanted.kind, wanted.label};
        for (const auto &[field, from, to] : differences)
            change.fields << FieldChange{field->key, shownValue(*field, from, named),
                                         shownValue(*field, to, named)};
        if (!differences.isEmpty())
            changes << change;
    };

    for (const Wanted &wanted : desired.applied + desired.exported) {
        const Item *item = sheet.find(wanted.id);
        const std::optional<QJsonObject> body = live.find(wanted.id);
        if (!body || wanted.kind->layer != Kind::Layer::Cluster || (item && item->isRemoved()))
            continue;
        QList<Difference> differences =
            outsideDifferences(*wanted.kind, *body, wanted.fields, item ? item->entry.claims : Claims());
        // No apply will put right a cluster that clusterctl made.
        if (!item)
            differences += overlay(*wanted.kind, *body, wanted.fields, {}).differences;
        add(wanted, differences);
        for (const Difference &difference : std::as_const(differences)) {
            const Item *subnet = sheet.find(difference.from.toString());
            if (subnet && difference.field->key == keys::apiServerSubnet)
                add(subnet->wanted, delegationMadeOutside(*subnet));
        }
    }
    return changes;
}

QList<Change> describeChanges(const Worksheet &sheet, const Desired &desired, const LiveState &live)
{
    const Named named = namedIn(sheet, desired);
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
