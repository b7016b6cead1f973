#pragma once

#include "core/analysis/aws_elements.h"

/// Which route of a VPC subnet takes which addresses.
namespace netloom::trace {

enum class AwsTarget { Local, Peering, NatGateway, InternetGateway, Other, Unclear, None };

AwsTarget targetOf(const AwsRoute &route);

struct AwsRouteEntry
{
    net::Prefix prefix;
    const AwsRoute *route = nullptr; ///< Null for the local route.
};

/// In the order in which they win. Routes that can never apply, or whose destination is not known, are left
/// out.
QList<AwsRouteEntry> effectiveRoutesOf(const AwsSubnet &subnet);

/// Whether the design shows the subnet's table, and all that is in it.
bool showsAllRoutes(const AwsSubnet &subnet);

/// The route that some addresses take.
struct AwsWay
{
    net::PrefixSet addresses;
    AwsTarget target = AwsTarget::None;
    AwsRouteEntry entry;
    QString doubt; ///< Why another route may win. Empty if none can.
};

QList<AwsWay> waysFrom(const AwsSubnet &subnet, const net::PrefixSet &addresses);

} // namespace netloom::trace
