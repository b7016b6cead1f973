#pragma once

#include "core/analysis/azure_elements.h"
#include "core/analysis/traffic.h"

#include <set>

namespace netloom::rules {

inline constexpr int lowestPriority = 100;
inline constexpr int highestPriority = 4096;

/// The priorities that are in use in one direction of a security group.
class Priorities
{
public:
    Priorities(const SecurityGroup &group, security::Direction direction);
    /// Those of the other rules that compete with this one.
    explicit Priorities(const SecurityRule &rule);

    /// The first free one from `start` on.
    std::optional<int> from(int start) const;
    /// The last free one up to `end`.
    std::optional<int> upTo(int end) const;
    std::optional<int> afterAll() const;
    /// Whether a rule that moves from one to the other passes a third.
    bool isAnyBetween(int a, int b) const;

    void take(int priority) { m_taken.insert(priority); }

private:
    std::set<int> m_taken;
};

} // namespace netloom::rules
