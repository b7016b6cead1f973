#include "core/trace/azure/evaluators.h"

namespace netloom::trace {

const security::Evaluator &Evaluators::rulesOf(const Subnet &subnet, security::Direction direction)
{
    if (const auto known = m_rules.find({&subnet, direction}); known != m_rules.end())
        return known->second;
    return m_rules.try_emplace({&subnet, direction}, *subnet.securityGroup, direction, m_scopes.of(subnet))
        .first->second;
}

} // namespace netloom::trace
