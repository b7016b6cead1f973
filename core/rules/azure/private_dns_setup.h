#pragma once

#include "core/analysis/network.h"
#include "core/model/edits.h"

namespace netloom::rules {

/// Gives the endpoint its DNS: reuses or adds each zone that fits its target, links that to the endpoint's
/// vnet, and lists it in the endpoint's zone group. What is there already stays.
Result<Edit> addPrivateDns(const Network &network, const PrivateEndpoint &endpoint);

/// The link through which the vnet resolves a zone of that name. It can have only one.
const DnsLink *dnsLinkFor(const Vnet &vnet, const QString &zoneName);

/// Adds a link to `zone`, which is what a reference to the zone holds.
Edit addDnsLink(const Value &zone, const Vnet &vnet);

} // namespace netloom::rules
