#pragma once

#include "core/net/prefix.h"

#include <map>

namespace netloom {

/// Finds who holds a prefix or an address, in logarithmic time.
///
/// Two prefixes are nested or apart, so keeping only the outermost ones loses no overlap.
template<typename Holder>
class PrefixIndex
{
public:
    struct Entry
    {
        net::Prefix prefix;
        Holder holder;
    };

    /// The lowest entry that shares an address with `prefix`.
    std::optional<Entry> overlapping(const net::Prefix &prefix) const
    {
        const auto found = m_byLastAddress.lower_bound(prefix.first());
        if (found == m_byLastAddress.end() || !found->second.prefix.overlaps(prefix))
            return std::nullopt;
        return found->second;
    }

    /// Of two equal prefixes, the first stays.
    void add(const net::Prefix &prefix, const Holder &holder)
    {
        auto next = m_byLastAddress.lower_bound(prefix.first());
        if (next != m_byLastAddress.end() && next->second.prefix.contains(prefix))
            return;
        while (next != m_byLastAddress.end() && prefix.contains(next->second.prefix))
            next = m_byLastAddress.erase(next);
        m_byLastAddress.emplace_hint(next, prefix.last(), Entry{prefix, holder});
    }

private:
    std::map<net::Address, Entry> m_byLastAddress;
};

} // namespace netloom
