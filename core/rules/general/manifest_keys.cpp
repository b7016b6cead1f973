#include "core/rules/general/manifest_keys.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// A modelled field, and one place in the spec where it may stand.
struct SpecSlot
{
    const Field *field = nullptr;
    yaml::Path path;
};

QList<SpecSlot> slotsBelow(const Kind &kind, const yaml::Path &holder)
{
    QList<SpecSlot> found;
    for (const Field &field : kind.fields) {
        if (field.aso.isEmpty())
            continue;
        found << SpecSlot{&field, field.aso.steps};
        if (!field.plural.isEmpty())
            found << SpecSlot{&field, field.aso.withSuffix(field.plural).steps};
    }
    found.removeIf([&](const SpecSlot &slot) { return slot.path.mid(0, holder.size()) != holder; });
    return found;
}

Value plainValueOf(const yaml::Node &node)
{
    if (node.isSequence()) {
        QList<Value> items;
        for (const yaml::Node &item : node.items())
            items << plainValueOf(item);
        return Value::list(items);
    }
    QMap<QString, Value> entries;
    for (const yaml::Entry &entry : node.entries())
        entries.insert(entry.key, plainValueOf(entry.value));
    return node.isMap() ? Value::map(entries) : Value(node.text());
}

/// Unset if it would take the manifest's reader to understand the item.
Value itemValueOf(const Field &field, const yaml::Node &item)
{
    const yaml::Node inner = item.at(field.aso.itemSteps);
    const bool hasMore = !field.aso.itemSteps.isEmpty() && item.entries().size() > 1;
    if (field.type != FieldType::Reference && field.type != FieldType::Foreign)
        return plainValueOf(hasMore || inner.isMissing() ? item : inner);
    const bool isByName = field.type == FieldType::Reference && inner[u"name"].isScalar();
    const yaml::Node target = isByName ? inner[u"name"] : inner[u"armId"];
    return target.isScalar() && !hasMore && !field.has(FieldFlag::Alternative) ? Value(target.text())
                                                                               : Value();
}

Value fieldValueOf(const Field &field, const yaml::Node &node)
{
    if (!node.isSequence() && field.shape != FieldShape::List)
        return itemValueOf(field, node);
    QList<Value> items;
    for (const yaml::Node &item : node.isSequence() ? node.items() : QList<yaml::Node>{node})
        items << itemValueOf(field, item);
    return std::ranges::all_of(items, &Value::isSet) ? Value::list(items) : Value();
}

Remedy withKeptSpec(const Remedy &remedy, const Element &element, const yaml::Node &spec)
{
    return withKeptValue(remedy, element, {element.kind->aso.kind, QStringLiteral("spec")},
                         spec.isEmpty() ? yaml::Node() : spec);
}

void reportKeptKey(const Element &element, const yaml::Path &holder, const yaml::Entry &entry,
                   const QString &meant, Report &report)
{
    const yaml::Path wrong = holder + yaml::Path{entry.key};
    const yaml::Path right = holder + yaml::Path{meant};
    report.error({element, "spec." + yaml::toString(wrong)},
                 Tr::tr("%1 has no field “%2”, so Kubernetes refuses or drops it. Did you mean “%3”?")
                     .arg(element.kind->aso.kind, entry.key, meant));

    const yaml::Node without = element.keptSpec().withAt(wrong, {});
    yaml::Node rest = without.withAt(right, entry.value);
    Remedy move(Tr::tr("Change to “%1”").arg(meant), Impact::Safe);
    bool isTaken = !without.at(right).isMissing();
    for (const auto &[field, path] : slotsBelow(*element.kind, right)) {
        const yaml::Node node = rest.at(path);
        if (node.isMissing())
            continue;
        const Value value = fieldValueOf(*field, node);
        move.set(element, field->key, value).onlyIf(value.isSet());
        rest = rest.withAt(path, {});
        if (element.isGiven(field->key))
            isTaken = true;
        else
            report.settle({element, field->key});
    }
    if (isTaken) {
        report.offer(withKeptSpec(Remedy(Tr::tr("Remove “%1”").arg(entry.key), Impact::NeedsChoice), element,
                                  without));
    } else {
        report.offer(withKeptSpec(move, element, rest));
    }
}

void checkKeysIn(const Element &element, const yaml::Path &path, const yaml::Node &node, Report &report)
{
    if (node.isEmpty() || !node.isCollection() || slotsBelow(*element.kind, path).isEmpty())
        return;
    if (node.isSequence())
        checkKeysIn(element, path + yaml::Path{qsizetype{0}}, node.items().first(), report);
    for (const yaml::Entry &entry : node.entries()) {
        if (const QString meant = asoKeyMeant(*element.kind, path, entry.key); !meant.isEmpty())
            reportKeptKey(element, path, entry, meant, report);
        else
            checkKeysIn(element, path + yaml::Path{entry.key}, entry.value, report);
    }
}

} // namespace

QString asoKeyMeant(const Kind &kind, const yaml::Path &holder, const QString &key)
{
    // Real fields that Netloom does not model, each a near miss of one that it does.
    static const QStringList lookalikes{"ddosSettings", "ipTags", "publicIpAddressesV6",
                                        "publicIpPrefixesV6"};
    QStringList modelled;
    for (const SpecSlot &slot : slotsBelow(kind, holder)) {
        const yaml::Step next = slot.path.value(holder.size(), qsizetype{0});
        if (const auto *name = std::get_if<QString>(&next))
            modelled << *name;
    }
    return modelled.contains(key) || lookalikes.contains(key) ? QString() : nearMiss(key, modelled);
}

void checkKeptKeys(const Element &element, Report &report)
{
    checkKeysIn(element, {}, element.keptSpec(), report);
}

} // namespace netloom::rules
