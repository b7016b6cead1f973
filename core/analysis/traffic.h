#pragma once

#include "core/net/ports.h"
#include "core/net/prefix_set.h"

#include <QFlags>

namespace netloom::security {

enum class Direction { Inbound, Outbound };

enum class Protocol { Tcp = 0x1, Udp = 0x2, Icmp = 0x4, Esp = 0x8, Ah = 0x10, Other = 0x20, Any = 0x3f };
Q_DECLARE_FLAGS(Protocols, Protocol)
Q_DECLARE_OPERATORS_FOR_FLAGS(Protocols)

/// Reads a security rule's spelling: "Tcp", or "*".
std::optional<Protocols> parseProtocols(QStringView text);

inline net::PortSet allPorts()
{
    return {0, net::highestPort};
}

/// One end of some traffic. A design cannot list the addresses of most tags, so it has two bounds.
struct Endpoint
{
    net::PrefixSet certain;  ///< These belong to it.
    net::PrefixSet possible; ///< No others do.
    QString tag;             ///< Set if it is exactly one service tag.

    static Endpoint of(const net::PrefixSet &addresses) { return {addresses, addresses}; }
    static Endpoint any() { return of(net::PrefixSet::everything()); }
    static Endpoint unknown() { return {{}, net::PrefixSet::everything()}; }
};

/// New flows: every combination of these.
struct Traffic
{
    Protocols protocols = Protocol::Any;
    Endpoint source = Endpoint::any();
    net::PortSet sourcePorts = allPorts();
    Endpoint destination = Endpoint::any();
    net::PortSet ports = allPorts();
};

/// Every combination of five exact sets.
struct PacketSet
{
    Protocols protocols;
    net::PrefixSet sources;
    net::PortSet sourcePorts;
    net::PrefixSet destinations;
    net::PortSet ports;

    static PacketSet certainOf(const Traffic &traffic);
    static PacketSet possibleOf(const Traffic &traffic);

    bool isEmpty() const;
    bool overlaps(const PacketSet &other) const;
    bool contains(const PacketSet &other) const;
    PacketSet operator&(const PacketSet &other) const;
    /// What is left without `other`, as sets that are apart from each other and not empty.
    QList<PacketSet> without(const PacketSet &other) const;
};

} // namespace netloom::security
