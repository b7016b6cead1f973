#include "core/operations/editing.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/cluster_places.h"
#include "core/analysis/implied.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/model/name_index.h"
#include "core/rules/azure_clusters/cluster_setup.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::operations {
namespace {

/// Splits at commas, except inside a placeholder or after a backslash.
QStringList splitAtCommas(const QString &text)
{
    static const QRegularExpression comma(R"((?:(\$\{(?:[^{}]|(?1))*\})|\\,)(*SKIP)(*FAIL)|,)");
    QStringList items;
    for (const QString &part : text.split(comma)) {
        if (!part.trimmed().isEmpty())
            items << part.trimmed().replace("\\,", ",");
    }
    return items;
}

QString withCommasEscaped(QString text)
{
    static const QRegularExpression comma(R"((\$\{(?:[^{}]|(?1))*\})(*SKIP)(*FAIL)|,)");
    return text.replace(comma, R"(\,)");
}

Value tagsFromText(const QString &text)
{
    QMap<QString, Value> tags;
    for (const QString &pair : splitAtCommas(text))
        tags.insert(pair.section('=', 0, 0).trimmed(), pair.section('=', 1).trimmed());
    return Value::map(tags);
}

/// An item that was there before keeps what its text does not show, such as a service endpoint's locations.
Value listFromText(const Field &field, const QStringList &texts, const Value &old)
{
    const QList<Value> oldItems = old.items();
    QList<Value> items;
    for (const QString &text : texts) {
        const auto same = std::ranges::find_if(
            oldItems, [&](const Value &item) { return field.itemValue(item).text() == text; });
        items << (same == oldItems.end() ? Value(text) : *same);
    }
    return Value::list(items);
}

Value valueFromText(const Field &field, const QString &text, const Value &old)
{
    if (field.type == FieldType::Tags)
        return tagsFromText(text);
    if (field.shape == FieldShape::One)
        return text;
    const QStringList texts = splitAtCommas(text);
    if (field.shape == FieldShape::OneOrList && texts.size() == 1)
        return texts.first();
    return listFromText(field, texts, old);
}

/// An imported resource may also be named as its manifest names it.
Value withLinks(const Design &design, ResourceId referrer, const Field &field, const Value &value)
{
    if (!field.takesLinks())
        return value;
    return NameIndex(design).linked(value, field, referrer).transformed([&](const Value &leaf) -> Value {
        for (const Resource *candidate : leaf.isText() ? design.resources() : QList<const Resource *>()) {
            if (candidate->kind->key == field.target && candidate->value(keys::objectName) == leaf)
                return candidate->id;
        }
        return leaf;
    });
}

/// The owner is edited like a reference.
std::optional<Field> editableField(const Kind &kind, const QString &key)
{
    if (key == keys::owner && !kind.parent.isEmpty())
        return Field{.key = key, .type = FieldType::Reference, .target = kind.parent};
    const Field *field = kind.field(key);
    return field ? std::optional(*field) : std::nullopt;
}

Error noSuchField(const Kind &kind, const QString &key)
{
    const QString guess = nearMiss(key, kind.fieldKeys());
    if (!guess.isEmpty())
        return Error::badInput(
            Tr::tr("The kind %1 has no field “%2”. Did you mean “%3”?").arg(kind.key, key, guess));
    return Error::badInput(Tr::tr("The kind %1 has no field “%2”. Its fields are: %3.")
                               .arg(kind.key, key, kind.fieldKeys().join(", ")));
}

/// Empty unless that value asks for API Server VNet Integration, and the cluster can have it.
std::optional<Edit> integrationFor(const Design &design, ResourceId id, const QString &key,
                                   const Value &value, const Variables &overrides)
{
    const Value old = design[id].value(key);
    const bool turnsOn =
        key == keys::vnetIntegration && value.toBool().value_or(false) && !old.toBool().value_or(false);
    const bool choosesSubnet = key == keys::apiServerSubnet && !value.isEmpty() && value != old;
    if (design[id].kind != &kinds::aksCluster() || capz::hasNestedNetwork(design[id])
        || !(turnsOn || choosesSubnet))
        return std::nullopt;

    // A subnet that is named by its ARM id is in the network only once something refers to it.
    const bool isByText = choosesSubnet && !value.isLink();
    const Edit first = isByText ? edits::set(id, key, value) : edits::inOrder({});
    const Network network = resolve(first(design), overrides);
    const AksCluster &cluster = *network.findAs<AksCluster>(id);
    const Subnet *chosen = isByText ? cluster.apiServerSubnet.target : network.findAs<Subnet>(value.link());
    if (choosesSubnet && !chosen)
        return std::nullopt;
    const Result<Edit> rest = rules::integrateApiServer(cluster, chosen);
    return rest ? std::optional(edits::inOrder({first, *rest})) : std::nullopt;
}

/// The subnets that the cluster needs in the vnet, and what is drawn as attached to them.
QList<const Element *> providedWith(const Vnet &vnet, const Element &cluster)
{
    const auto isOfCluster = [&](const Element *user) {
        return user == &cluster || user->parent == &cluster;
    };
    QList<const Element *> found;
    for (const Subnet *subnet : vnet.subnets) {
        if (std::ranges::any_of(subnet->users, isOfCluster))
            found << subnet;
    }
    for (qsizetype next = 0; next < found.size(); ++next) {
        for (const Link &link : found.at(next)->links) {
            if (link.key != keys::owner && link.target && !link.target->isImplied()
                && !found.contains(link.target))
                found << link.target;
        }
    }
    found.removeIf([](const Element *element) { return element->isOpaque(); });
    return found;
}

/// Empty unless that value changes whether the vnet of a CAPZ cluster exists.
std::optional<Edit> existenceFor(const Design &design, ResourceId id, const QString &key, const Value &value)
{
    const bool exists = value.toBool().value_or(false);
    if (key != keys::existing || design[id].kind != &kinds::vnet()
        || exists == design[id].value(key).toBool().value_or(false))
        return std::nullopt;
    const Network network = resolve(design);
    const Vnet &vnet = *network.findAs<Vnet>(id);
    const Element *cluster = capzClusterIn(vnet);
    if (!cluster)
        return std::nullopt;
    QList<Edit> steps{edits::set(id, key, value)};
    for (const Element *element : providedWith(vnet, *cluster))
        steps << edits::set(element->id, key, exists ? value : Value());
    return edits::inOrder(steps);
}

/// The edit with all that the value brings along. Empty if it brings nothing.
std::optional<Edit> widerEditFor(const Design &design, ResourceId id, const QString &key, const Value &value,
                                 const Variables &overrides)
{
    const std::optional<Edit> existence = existenceFor(design, id, key, value);
    return existence ? existence : integrationFor(design, id, key, value, overrides);
}

/// Typing the very value that CAPZ implies writes it out.
Edit typing(ResourceId id, const QString &key, const Value &value)
{
    return [=](Design design) {
        design.set(id, key, value);
        return design[id].isImplied(key) && key != keys::owner ? writtenOut(design, id, {key}) : design;
    };
}

} // namespace

QString textOfField(const Design &design, ResourceId id, const QString &key)
{
    const Resource &resource = design[id];
    const Field field = editableField(*resource.kind, key).value_or(Field());
    Value value = key == keys::owner ? resource.owner : resource.value(key);
    if (field.takesLinks() && !value.isEmpty())
        value = NameIndex(design).named(value, id);
    if (value.isText())
        return value.text();

    QStringList parts;
    for (const auto &[name, entry] : value.entries().asKeyValueRange())
        parts << withCommasEscaped(name + '=' + entry.text());
    for (const Value &item : value.isList() ? value.items() : QList<Value>())
        parts << withCommasEscaped(field.itemValue(item).text());
    return parts.join(", ");
}

Result<Edit> plainEditFromText(const Design &design, ResourceId id, const QString &key, const QString &text)
{
    const Resource &resource = design[id];
    const std::optional<Field> field = editableField(*resource.kind, key);
    const QString trimmed = text.trimmed();
    if (!field && trimmed.isEmpty() && resource.values.contains(key))
        return edits::set(id, key, {});
    if (!field)
        return noSuchField(*resource.kind, key);

    // As in a design file, this says "none, not even the default".
    if (trimmed == "\"\"" && field->type == FieldType::Reference)
        return edits::set(id, key, "");
    const Value value = valueFromText(*field, trimmed, resource.value(key));
    return typing(id, key, value.isEmpty() ? Value() : withLinks(design, id, *field, value));
}

Edit editFromValue(const Design &design, ResourceId id, const QString &key, const Value &value,
                   const Variables &overrides)
{
    return widerEditFor(design, id, key, value, overrides).value_or(typing(id, key, value));
}

Result<Edit> editFromText(const Design &design, ResourceId id, const QString &key, const QString &text,
                          const Variables &overrides)
{
    const Result<Edit> plain = plainEditFromText(design, id, key, text);
    if (!plain)
        return plain.error();
    return widerEditFor(design, id, key, (*plain)(design)[id].value(key), overrides).value_or(*plain);
}

QStringList inEditingOrder(QStringList assignments)
{
    const QStringList last{keys::apiServerSubnet, keys::vnetIntegration};
    std::ranges::stable_sort(assignments, {}, [&](const QString &assignment) {
        return last.indexOf(assignment.section('=', 0, 0));
    });
    return assignments;
}

} // namespace netloom::operations
