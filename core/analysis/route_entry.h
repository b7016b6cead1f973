#pragma once

#include "core/analysis/next_hops.h"

namespace netloom::routing {

/// In the order in which they win a tie.
enum class Origin { User, Gateway, System };

enum class Hop {
    Vnet,
    Peering,
    PrivateEndpoint,
    ServiceEndpoint,
    Platform, ///< The host's own addresses.
    Internet,
    Appliance,
    Gateway,
    Drop,
    Unknown,
};

/// One of a subnet's effective routes, or a stand-in for routes that a design cannot list.
struct Entry
{
    Origin origin = Origin::System;
    Hop hop = Hop::Unknown;
    /// Empty for a tag, a variable, an address that Azure picks and routes that are not drawn.
    std::optional<net::Prefix> prefix;
    net::PrefixSet possible; ///< The most that it matches.
    /// It surely exists and has `prefix`. Any other entry can only cast doubt.
    bool isSure = false;
    /// The Route, RouteTable, Subnet, Vnet, Peering or PrivateEndpoint behind it. Null for Azure's defaults.
    const Element *cause = nullptr;
    QString tag;                ///< The service tag, or the service of a service endpoint.
    NextHop nextHop;            ///< For Hop::Appliance.
    bool yieldsToUsers = false; ///< For Hop::PrivateEndpoint: its subnet's policies let user routes win.

    const Route *userRoute() const { return cause ? cause->as<Route>() : nullptr; }
    bool drops() const { return hop == Hop::Drop || nextHop.isUnreachable; }

    /// Whether it wins an address that both match. For entries with no prefix, whether it could.
    bool beats(const Entry &other) const;
};

/// Whether the subnet may have user routes that the design does not show.
bool hasUndrawnRoutes(const Subnet &subnet);

/// The sure entries in the order in which they win, followed by the others.
QList<Entry> entriesOf(const Subnet &subnet, NextHopFinder &finder);

} // namespace netloom::routing
