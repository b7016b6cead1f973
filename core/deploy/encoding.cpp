#include "core/deploy/encoding.h"

#include "core/base/tr.h"
#include "core/deploy/ids.h"

namespace netloom::deploy {
namespace {

/// Turns the values of one element into JSON.
class Encoder
{
public:
    Encoder(const Network &network, const Element &element, const QString &subscription)
        : m_network(network)
        , m_element(element)
        , m_subscription(subscription)
    {}

    Result<QJsonValue> encode(const Field &field) const
    {
        const Value value = m_element.values.value(field.key);
        if (field.type == FieldType::Tags)
            return value.isMap() ? Result<QJsonValue>(plain(value)) : unfit(field);
        if (field.shape == FieldShape::One || (field.shape == FieldShape::OneOrList && !value.isList()))
            return scalar(field, value);

        QJsonArray items;
        for (const Value &item : value.items()) {
            const Result<QJsonValue> inner = scalar(field, field.itemValue(item));
            if (!inner)
                return inner;
            items << wrapped(field, *inner, extrasOf(field, item, *inner));
        }
        return QJsonValue(items);
    }

private:
    static QJsonValue plain(const Value &value)
    {
        if (value.isList()) {
            QJsonArray items;
            for (const Value &item : value.items())
                items << plain(item);
            return items;
        }
        QJsonObject entries;
        for (const auto &[key, entry] : value.entries().asKeyValueRange())
            entries.insert(key, plain(entry));
        return value.isMap() ? QJsonValue(entries) : QJsonValue(value.text());
    }

    static QJsonObject extrasOf(const Field &field, const Value &item, const QJsonValue &encoded)
    {
        QJsonObject extras = plain(item).toObject();
        if (field.has(FieldFlag::NamedItems))
            extras.insert("name", field.itemName(item.isLink() ? Value(encoded.toString()) : item));
        return extras;
    }

    Result<QJsonValue> scalar(const Field &field, const Value &value) const
    {
        if (value.isLink()) {
            const Result<QString> id = armIdOf(*m_network.find(value.link()), m_subscription);
            return id ? Result<QJsonValue>(QJsonValue(*id)) : id.error();
        }
        if (field.type == FieldType::Reference) {
            return Error::refused(
                Tr::tr("%1 refers to “%2”, which is not in the design.").arg(m_element.label, value.text()));
        }
        if (field.type == FieldType::Foreign && !ArmId::isIntended(value.text())) {
            return Error::refused(
                Tr::tr(
                    "%1 names “%2”, which Azure does not know by that name. Give its ARM id in “%3”, or export the design.")
                    .arg(m_element.label, value.text(), field.key));
        }
        const QJsonValue typed = typedValue(field, value.text());
        if (!value.isText() || typed.isUndefined() || m_element.symbolicTexts.contains(value.text()))
            return unfit(field);
        return typed;
    }

    Error unfit(const Field &field) const
    {
        return Error::refused(
            Tr::tr("The value of “%1” in %2 cannot be sent to Azure.").arg(field.key, m_element.label));
    }

    const Network &m_network;
    const Element &m_element;
    const QString &m_subscription;
};

} // namespace

bool isSent(const Element &element, const Field &field)
{
    return isInBody(field) && element.isWritten(field);
}

Result<QString> armIdOf(const Element &element, const QString &subscription)
{
    const std::optional<ArmId> id = element.armId(subscription);
    if (!id)
        return Error::refused(
            Tr::tr("%1 cannot be applied, because what holds it is not in the design.").arg(element.label));
    const QString text = id->toString();
    const std::optional<ArmId> reread = ArmId::parse(text);
    if (!reread || reread->levels.size() != id->levels.size() || !ids::staysInPlace(text)
        || text.contains("${"))
        return Error::refused(Tr::tr("%1 has no valid id: %2").arg(element.label, text));
    return text;
}

Result<QJsonValue> encodeField(const Network &network, const Element &element, const Field &field,
                               const QString &subscription)
{
    return Encoder(network, element, subscription).encode(field);
}

} // namespace netloom::deploy
