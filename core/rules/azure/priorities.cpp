#include "core/rules/azure/priorities.h"

#include "core/analysis/security_entry.h"

#include <algorithm>

namespace netloom::rules {

Priorities::Priorities(const SecurityGroup &group, security::Direction direction)
{
    for (const SecurityRule *rule : group.rules) {
        if (rule->priority.value && security::directionOf(*rule).value_or(direction) == direction)
            take(*rule->priority.value);
    }
}

Priorities::Priorities(const SecurityRule &rule)
{
    if (!rule.group)
        return;
    for (const SecurityRule *other : rule.group->rules) {
        const auto direction = security::directionOf(*other);
        if (other != &rule && other->priority.value
            && (!direction || security::directionOf(rule).value_or(*direction) == direction))
            take(*other->priority.value);
    }
}

std::optional<int> Priorities::from(int start) const
{
    for (int priority = std::max(start, lowestPriority); priority <= highestPriority; ++priority) {
        if (!m_taken.contains(priority))
            return priority;
    }
    return std::nullopt;
}

std::optional<int> Priorities::upTo(int end) const
{
    for (int priority = std::min(end, highestPriority); priority >= lowestPriority; --priority) {
        if (!m_taken.contains(priority))
            return priority;
    }
    return std::nullopt;
}

std::optional<int> Priorities::afterAll() const
{
    constexpr int step = 10; // Leaves room for rules in between.
    const int last = m_taken.empty() ? 0 : std::min(*m_taken.rbegin(), highestPriority);
    const std::optional<int> next = from(last + step);
    return next ? next : upTo(highestPriority);
}

bool Priorities::isAnyBetween(int a, int b) const
{
    const auto next = m_taken.upper_bound(std::min(a, b));
    return next != m_taken.end() && *next < std::max(a, b);
}

} // namespace netloom::rules
