#pragma once

#include <QHashFunctions>

namespace netloom {

/// Identifies a resource for as long as its document is open, whatever it is renamed to. Never saved.
class ResourceId
{
public:
    constexpr ResourceId() = default;
    constexpr explicit ResourceId(quint64 number)
        : m_number(number)
    {}

    /// The id of something that is not in the design but follows from it. The same origin gives the same id.
    static ResourceId derivedFrom(QStringView origin)
    {
        quint64 hash = 0xcbf29ce484222325; // FNV-1a, as qHash has only 32 bits on some platforms.
        for (const QChar character : origin)
            hash = (hash ^ character.unicode()) * 0x100000001b3;
        return ResourceId(hash | quint64{1} << 63);
    }

    constexpr quint64 number() const { return m_number; }
    constexpr bool isDerived() const { return m_number >> 63 != 0; }
    constexpr explicit operator bool() const { return m_number != 0; }
    constexpr auto operator<=>(const ResourceId &) const = default;

    friend size_t qHash(ResourceId id, size_t seed = 0) { return qHash(id.m_number, seed); }

private:
    quint64 m_number = 0;
};

} // namespace netloom
