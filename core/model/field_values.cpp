#include "core/model/field_values.h"

#include <algorithm>

namespace netloom {

FieldValues::FieldValues(std::initializer_list<Entry> entries)
{
    for (const auto &[key, value] : entries)
        insert(key, value);
}

const Value &FieldValues::unset()
{
    static const Value none;
    return none;
}

Value FieldValues::value(const QString &key, const Value &fallback) const
{
    const Entry *entry = find(key);
    return entry ? entry->second : fallback;
}

QStringList FieldValues::keys() const
{
    QStringList found;
    for (const Entry &entry : m_entries)
        found << entry.first;
    return found;
}

FieldValues FieldValues::transformed(const std::function<Value(const Value &)> &replace) const
{
    FieldValues result;
    for (const auto &[key, value] : m_entries) {
        if (Value replaced = value.transformed(replace); replaced.isSet())
            result.append(key, std::move(replaced));
    }
    return result;
}

void FieldValues::insert(const QString &key, Value value)
{
    if (const Entry *entry = find(key)) {
        const qsizetype index = entry - m_entries.constData();
        m_entries[index].second = std::move(value);
    } else {
        append(key, std::move(value));
    }
}

void FieldValues::insert(const FieldValues &others)
{
    for (const auto &[key, value] : others)
        insert(key, value);
}

void FieldValues::remove(const QString &key)
{
    if (const Entry *entry = find(key))
        m_entries.removeAt(entry - m_entries.constData());
}

bool FieldValues::operator==(const FieldValues &other) const
{
    const auto isInOther = [&other](const Entry &entry) {
        const Entry *twin = other.find(entry.first);
        return twin && twin->second == entry.second;
    };
    return size() == other.size() && std::ranges::all_of(m_entries, isInOther);
}

void FieldValues::append(const QString &key, Value value)
{
    m_entries.emplaceBack(key, std::move(value));
    m_keyBits |= bitOf(key);
}

const FieldValues::Entry *FieldValues::scan(const QString &key) const
{
    for (const Entry &entry : m_entries) {
        if (isSameKey(entry.first, key))
            return &entry;
    }
    return nullptr;
}

} // namespace netloom
