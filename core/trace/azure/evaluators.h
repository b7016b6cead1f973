#pragma once

#include "core/analysis/route_evaluator.h"
#include "core/analysis/security_evaluator.h"

#include <map>

namespace netloom::trace {

/// The effective routes and security rules of one Network's subnets, each worked out when first asked for.
class Evaluators
{
public:
    routing::Router &router() { return m_router; }
    const routing::Evaluator &routesOf(const Subnet &subnet) { return m_router.of(subnet); }
    security::TagScopes &scopes() { return m_scopes; }
    /// The subnet must have a security group.
    const security::Evaluator &rulesOf(const Subnet &subnet, security::Direction direction);

private:
    routing::Router m_router;
    security::TagScopes m_scopes;
    std::map<std::pair<const Subnet *, security::Direction>, security::Evaluator> m_rules;
};

} // namespace netloom::trace
