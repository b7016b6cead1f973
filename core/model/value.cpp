#include "core/model/value.h"

#include "core/model/variables.h"

#include <algorithm>

namespace netloom {

Value::Value(QString text)
    : m_type(Type::Text)
    , m_text(std::move(text))
{}

Value::Value(ResourceId target)
    : m_type(target ? Type::Link : Type::Unset)
    , m_link(target)
{}

Value Value::wordedLink(const QString &word, ResourceId target)
{
    Value value(target);
    value.m_text = word;
    return value;
}

Value Value::boolean(bool on)
{
    return on ? Value("true") : Value("false");
}

Value Value::integer(qint64 number)
{
    return QString::number(number);
}

Value Value::list(const QList<Value> &items)
{
    Value value;
    value.m_type = Type::List;
    value.m_items = items;
    return value;
}

Value Value::textList(const QStringList &texts)
{
    return list({texts.begin(), texts.end()});
}

Value Value::map(const QMap<QString, Value> &entries)
{
    Value value;
    value.m_type = Type::Map;
    value.m_entries = entries;
    return value;
}

bool Value::isEmpty() const
{
    return m_text.isEmpty() && !m_link && m_items.isEmpty() && m_entries.isEmpty();
}

bool Value::holdsPlaceholder() const
{
    return hasLeaf([](const Value &leaf) { return hasPlaceholder(leaf.text()); });
}

bool Value::hasLeaf(const std::function<bool(const Value &)> &isWanted) const
{
    if (isText() || isLink())
        return isWanted(*this);
    const auto holdsOne = [&](const Value &inner) { return inner.hasLeaf(isWanted); };
    return std::ranges::any_of(m_items, holdsOne) || std::ranges::any_of(m_entries, holdsOne);
}

QList<Value> Value::items() const
{
    if (isList() || isEmpty())
        return m_items;
    return {*this};
}

std::optional<bool> Value::toBool() const
{
    static const QStringList yes{"true", "yes", "on", "y"};
    static const QStringList no{"false", "no", "off", "n"};
    if (m_text.isEmpty())
        return std::nullopt;
    if (m_text == yes.first() || m_text == no.first())
        return m_text == yes.first();
    if (yes.contains(m_text, Qt::CaseInsensitive))
        return true;
    if (no.contains(m_text, Qt::CaseInsensitive))
        return false;
    return std::nullopt;
}

std::optional<int> Value::toInt() const
{
    bool isNumber = false;
    const int number = m_text.toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

Value Value::transformed(const std::function<Value(const Value &)> &replace) const
{
    if (isText() || isLink())
        return replace(*this);

    Value result;
    result.m_type = m_type;
    for (const Value &item : m_items) {
        if (Value replaced = item.transformed(replace); replaced.isSet())
            result.m_items << std::move(replaced);
    }
    for (const auto &[key, entry] : m_entries.asKeyValueRange()) {
        if (const Value replaced = entry.transformed(replace); replaced.isSet())
            result.m_entries.insert(key, replaced);
    }
    return result;
}

bool Value::operator==(const Value &other) const
{
    return m_type == other.m_type && m_text == other.m_text && m_link == other.m_link
           && m_items == other.m_items && m_entries == other.m_entries;
}

} // namespace netloom
