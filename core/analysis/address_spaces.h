#pragma once

#include "core/net/prefix_set.h"

/// The parts of the address space that Azure treats specially.
namespace netloom::spaces {

/// The host's own address: DNS, DHCP and load balancer probes.
net::Prefix platformAddress();
net::Prefix metadataAddress();

/// The vnet that AKS makes for a cluster that names no subnet.
net::Prefix managedVnetOfAks();
/// The default route's destination, 0.0.0.0/0.
net::Prefix allIPv4();

/// RFC 1918, the shared space 100.64.0.0/10, and unique local IPv6.
const net::PrefixSet &privateSpace();

/// What no vnet may use: multicast, broadcast, loopback, link-local and the platform's address.
const net::PrefixSet &reservedSpace();

/// What AKS keeps for itself, so that no range or subnet of a cluster may meet it.
const net::PrefixSet &reservedByAks();
/// What is reached over the internet.
const net::PrefixSet &publicSpace();

} // namespace netloom::spaces
