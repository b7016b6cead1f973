#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// Fixes that give a subnet, a vnet or a VPC other addresses. Each takes a pass over the network or the
/// design.
namespace netloom::rules {

/// The longest IPv4 prefix that suits the subnet's purpose.
int longestLengthFor(const Segment &subnet);

/// The addresses that one range of a subnet may take without causing an error.
class SubnetRoom
{
public:
    /// An index past the subnet's ranges stands for a new one.
    SubnetRoom(const Segment &subnet, qsizetype index);

    bool fits(const net::Prefix &prefix) const;
    /// The first free block of that length, or of the nearest that is legal.
    std::optional<net::Prefix> freeBlock(net::Family family, int length) const;
    /// The same, or else the largest smaller one.
    std::optional<net::Prefix> freeBlockUpTo(net::Family family, int length) const;

    Remedy moveTo(const std::optional<net::Prefix> &block, Impact impact = Impact::Disruptive) const;
    /// Grows or shrinks the range in place if there is room, and moves it otherwise.
    Remedy resize(const net::Prefix &current, int length) const;
    Remedy addIPv4() const;

private:
    Remedy place(const QString &label, Impact impact, const net::Prefix &block) const;

    const Segment &m_subnet;
    qsizetype m_index;
    net::PrefixSet m_room;
    bool m_isSpaceKnown;
};

/// Whether the vnet could have `prefix` without using reserved addresses, or meeting a peer or a peer's peer.
bool canHoldRange(const AddressSpace &vnet, const net::Prefix &prefix);

/// Moves one range of a vnet to a free private block, with the subnets in it.
Remedy renumber(const Network &network, const AddressSpace &vnet, const Range &range);

/// Has the security rules that name exactly `from` name `to`. Where other routes or rules would be left
/// behind, the fix becomes the user's choice.
Remedy &admitNewRange(Remedy &remedy, const Network &network, const net::Prefix &from, const net::Prefix &to);

} // namespace netloom::rules
