#pragma once

#include "core/model/value.h"

namespace netloom {

/// As `==`, but quick for the usual cases: keys that differ at once, and copies of one constant.
inline bool isSameKey(const QString &a, const QString &b)
{
    return a.size() == b.size()
           && (a.constData() == b.constData() || (a.isEmpty() || (a.front() == b.front() && a == b)));
}

/// Values by the keys of their fields, in the order in which they were first inserted.
///
/// Not a map: an analysis looks up tens of thousands of keys, and scanning a dozen, most of which differ in
/// length, takes a fraction of the time that ordering them does.
class FieldValues
{
public:
    using Entry = std::pair<QString, Value>;

    FieldValues() = default;
    FieldValues(std::initializer_list<Entry> entries);

    bool isEmpty() const { return m_entries.isEmpty(); }
    qsizetype size() const { return m_entries.size(); }
    bool contains(const QString &key) const { return find(key) != nullptr; }
    /// Unset if there is none. Valid until these values are next modified.
    const Value &operator[](const QString &key) const
    {
        const Entry *entry = find(key);
        return entry ? entry->second : unset();
    }
    Value value(const QString &key, const Value &fallback = {}) const;
    QStringList keys() const;
    /// With Value::transformed() applied to each. Those that come out unset go.
    FieldValues transformed(const std::function<Value(const Value &)> &replace) const;

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

    void reserve(qsizetype size) { m_entries.reserve(size); }
    void insert(const QString &key, Value value);
    void insert(const FieldValues &others);
    void remove(const QString &key);
    void clear() { *this = {}; }

    /// Order does not count.
    bool operator==(const FieldValues &other) const;

private:
    static const Value &unset();
    static quint64 bitOf(const QString &key)
    {
        if (key.isEmpty())
            return 1;
        return quint64{1} << (size_t(key.size()) * 7 + key.front().unicode() * size_t{3}
                              + key.back().unicode())
                                 % 64;
    }

    const Entry *find(const QString &key) const
    {
        return (m_keyBits & bitOf(key)) != 0 ? scan(key) : nullptr;
    }
    const Entry *scan(const QString &key) const;
    void append(const QString &key, Value value);

    QList<Entry> m_entries;
    quint64 m_keyBits = 0; ///< Most keys that are asked for are absent, which this tells without a scan.
};

} // namespace netloom
