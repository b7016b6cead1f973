#pragma once

#include "core/analysis/network.h"

/// The addresses that private endpoints and appliances hold in a subnet.
namespace netloom::rules {

/// Whether the address is in the prefix, and not one of the five that Azure keeps.
bool isUsableIn(const net::Prefix &prefix, const net::Address &address);

std::optional<net::Address> firstFreeAddress(const Subnet &subnet, net::Family family);

/// Whether one range of the subnet could become `successor` and leave no fixed address stranded.
bool keepsFixedAddresses(const Subnet &subnet, qsizetype index, const net::Prefix &successor);

} // namespace netloom::rules
