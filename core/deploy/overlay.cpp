#include "core/deploy/overlay.h"

#include "core/base/text.h"
#include "core/deploy/cluster_values.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/net/prefix.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

/// Service endpoints and delegations are objects of their own, which Azure's services add to.
bool isSharedList(const Field &field)
{
    return !field.arm.itemSteps.isEmpty();
}

/// Asked for several zones, Azure may grant more.
bool mayGrowInAzure(const Field &field)
{
    return field.shape == FieldShape::List && field.has(FieldFlag::Replaces);
}

QString canonicalText(const Field &field, const QJsonValue &item)
{
    QString text = unwrapped(field, item).toVariant().toString();
    if (field.key == keys::location)
        return azure::canonicalRegion(text);
    if (field.type == FieldType::Text && field.shape == FieldShape::One)
        return text;
    if (const std::optional<net::Prefix> prefix = net::Prefix::parse(text))
        return prefix->toString();
    if (const std::optional<net::Address> address = net::Address::parse(text))
        return address->toString();
    return text.toLower();
}

QStringList canonicalTexts(const Field &field, const QJsonValue &value)
{
    QStringList texts;
    for (const auto &item : itemsOf(value))
        texts << canonicalText(field, item);
    if (!field.has(FieldFlag::Ordered)) {
        texts.sort();
        texts.removeDuplicates();
    }
    return texts;
}

QJsonValue orAzureDefault(const Field &field, const QJsonValue &value)
{
    if (!value.isUndefined() || field.defaultValue.isEmpty() || field.writesDefault())
        return value;
    return typedValue(field, field.defaultValue);
}

bool isSameValue(const Field &field, const QJsonValue &a, const QJsonValue &b)
{
    if (field.type == FieldType::Tags)
        return a.toObject() == b.toObject();
    if (isSharedList(field))
        return a.toArray() == b.toArray();
    return canonicalTexts(field, orAzureDefault(field, a)) == canonicalTexts(field, orAzureDefault(field, b));
}

/// Whether `live` has all that `wanted` says, and perhaps more. An item's name does not count.
bool covers(const QJsonValue &live, const QJsonValue &wanted)
{
    if (wanted.isArray()) {
        const QVariantList have = live.toArray().toVariantList();
        return std::ranges::all_of(wanted.toArray().toVariantList(), [&](const QVariant &item) {
            return std::ranges::any_of(
                have, [&](const QVariant &other) { return covers(other.toJsonValue(), item.toJsonValue()); });
        });
    }
    if (!wanted.isObject())
        return equalsIgnoringCase(live.toVariant().toString(), wanted.toVariant().toString());
    return std::ranges::all_of(wanted.toObject().keys(), [&](const QString &key) {
        return key == "name" || covers(live[key], wanted[key]);
    });
}

QJsonObject mergedTags(const QJsonObject &live, QJsonObject wanted, const QStringList &claimed)
{
    QJsonObject tags;
    const QStringList wantedNames = wanted.keys();
    for (const QString &name : live.keys()) {
        // Azure keeps the case in which a name was first written.
        const auto same = std::ranges::find_if(
            wantedNames, [&](const QString &other) { return equalsIgnoringCase(name, other); });
        if (same != wantedNames.end())
            tags.insert(name, wanted.take(*same));
        else if (!claimed.contains(name, Qt::CaseInsensitive))
            tags.insert(name, live[name]);
    }
    for (const QString &name : wanted.keys())
        tags.insert(name, wanted.value(name));
    return tags;
}

QJsonArray mergedItems(const Field &field, const QJsonArray &live, const QJsonArray &wanted,
                       const QStringList &claimed)
{
    QJsonArray items;
    QStringList liveTexts;
    QStringList wantedTexts;
    for (const QJsonValue item : wanted)
        wantedTexts << canonicalText(field, item);
    for (const QJsonValue item : live) {
        liveTexts << canonicalText(field, item);
        if (const qsizetype index = wantedTexts.indexOf(liveTexts.last()); index >= 0)
            items << (covers(item, wanted[index]) ? item : wanted[index]);
        else if (!claimed.contains(liveTexts.last(), Qt::CaseInsensitive))
            items << item;
    }
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        if (!liveTexts.contains(wantedTexts[index]) && wantedTexts.indexOf(wantedTexts[index]) == index)
            items << wanted[index];
    }
    return items;
}

bool includesAll(const QStringList &texts, const QStringList &part)
{
    return std::ranges::all_of(
        part, [&](const QString &text) { return texts.contains(text, Qt::CaseInsensitive); });
}

QJsonValue mergedValue(const Field &field, const QJsonValue &live, const QJsonValue &wanted,
                       const QStringList &claimed)
{
    if (field.type == FieldType::Tags)
        return mergedTags(live.toObject(), wanted.toObject(), claimed);
    if (isSharedList(field))
        return mergedItems(field, live.toArray(), wanted.toArray(), claimed);
    if (wanted.isUndefined()) {
        const bool isTakenOver =
            field.type == FieldType::Reference && !includesAll(claimed, canonicalTexts(field, live));
        return isTakenOver ? live : orAzureDefault(field, wanted);
    }
    const QStringList asked = canonicalTexts(field, wanted);
    const bool hasGrown = mayGrowInAzure(field) && asked.size() > 1
                          && includesAll(canonicalTexts(field, live), asked) && includesAll(asked, claimed);
    return hasGrown ? live : wanted;
}

} // namespace

Claims claimsFor(const Kind &kind, const Fields &wanted)
{
    Claims claims;
    for (const auto &[key, value] : wanted.asKeyValueRange()) {
        const Field &field = *kind.field(key);
        if (field.type == FieldType::Tags)
            claims[key] = value.toObject().keys();
        else if (field.type == FieldType::Reference || isSharedList(field) || mayGrowInAzure(field))
            claims[key] = canonicalTexts(field, value);
        else
            claims[key] = QStringList();
    }
    return claims;
}

Overlay overlay(const Kind &kind, const QJsonObject &live, const Fields &wanted, const Claims &claims)
{
    Overlay result{live};
    for (const Field &field : kind.fields) {
        if (!isInBody(field) || (!wanted.contains(field.key) && !claims.contains(field.key)))
            continue;
        if (kind.layer == Kind::Layer::Cluster && isLeftToAzure(kind, field, live, wanted, claims))
            continue;
        const QJsonValue from = readField(live, field);
        const QJsonValue to =
            mergedValue(field, from, wanted.value(field.key, QJsonValue::Undefined), claims.value(field.key));
        if (!isSameValue(field, from, to)) {
            writeField(result.body, field, to);
            result.differences << Difference{&field, from, readField(result.body, field)};
        }
    }
    if (&kind == &kinds::aksCluster() && !result.differences.isEmpty())
        dropSupersededSettings(result.body);
    return result;
}

QJsonObject newBody(const Kind &kind, const Fields &wanted)
{
    QJsonObject body;
    if (&kind != &kinds::identity())
        body.insert("properties", QJsonObject());
    for (const auto &[key, value] : wanted.asKeyValueRange())
        writeField(body, *kind.field(key), value);
    return body;
}

} // namespace netloom::deploy
