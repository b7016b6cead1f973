#include "core/analysis/element.h"

#include "core/kinds/keys.h"

namespace netloom {
namespace {

template<typename Parse>
auto readWith(const Text &text, Parse parse)
{
    using Parsed = std::invoke_result_t<Parse, QString>;
    return Reading<typename Parsed::value_type>{text, text.isKnown() ? parse(text.text) : Parsed()};
}

} // namespace

bool Element::isWritten(const Field &field) const
{
    return !values[field.key].isEmpty() && (isGiven(field.key) || field.writesDefault());
}

bool Element::isPartial() const
{
    return values.contains(keys::partial);
}

Text Element::subscription() const
{
    return root().text(keys::subscription);
}

std::optional<ArmId> Element::armId(const QString &fallbackSubscription) const
{
    std::optional<ArmId> result;
    if (parent)
        result = parent->armId(fallbackSubscription);
    else if (kind->layer == Kind::Layer::Group)
        result = ArmId{subscription().isEmpty() ? fallbackSubscription : subscription().text};
    if (result)
        result->levels << ArmId::Level{kind, name.text};
    return result;
}

QString Element::waiverOf(const QString &rule) const
{
    return values[keys::waive].entries().value(rule).text().trimmed();
}

yaml::Node Element::keptSpec() const
{
    return resource ? resource->kept[kind->aso.kind][u"spec"] : yaml::Node();
}

Text Element::textOf(const QString &key, const Value &value, qsizetype index) const
{
    return {value.text(), symbolicTexts.contains(value.text()),
            resource && (!resource->values.contains(key) || isImplied(key)), index};
}

Text Element::text(const QString &key) const
{
    return textOf(key, values[key], 0);
}

QList<Text> Element::texts(const QString &key) const
{
    const Value &value = values[key];
    if (value.isText() && !value.isEmpty())
        return {textOf(key, value, 0)};
    QList<Text> found;
    for (const Value &item : value.items())
        found << textOf(key, item.isMap() ? kind->field(key)->itemValue(item) : item, found.size());
    return found;
}

Reading<int> Element::integer(const QString &key) const
{
    return readWith(text(key), [](const QString &digits) { return Value(digits).toInt(); });
}

Reading<bool> Element::boolean(const QString &key) const
{
    return readWith(text(key), [](const QString &word) { return Value(word).toBool(); });
}

Reading<net::Address> Element::address(const QString &key) const
{
    return readWith(text(key), net::Address::parse);
}

Range Element::range(const QString &key) const
{
    return readWith(text(key), net::Prefix::parse);
}

QList<Range> Element::ranges(const QString &key) const
{
    QList<Range> found;
    for (const Text &item : texts(key))
        found << readWith(item, net::Prefix::parse);
    return found;
}

} // namespace netloom
