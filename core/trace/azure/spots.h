#pragma once

#include "core/analysis/traffic.h"
#include "core/trace/end.h"
#include "core/trace/hop.h"

namespace netloom::trace {

/// Addresses of one end that Azure treats alike.
struct Spot
{
    enum class Type {
        Machines,
        PodRange, ///< Addresses that only the cluster routes, under the rules of their nodes' subnet.
        PrivateEndpoint,
        Addresses, ///< In no subnet of the design.
        Internet,
        Service,
        Unplaced, ///< The design does not say where it is.
    };

    Type type = Type::Machines;
    const Subnet *subnet = nullptr;
    net::PrefixSet addresses;
    /// What stands there, if more is known than the subnet: a pool, a cluster, a bastion, an endpoint.
    const Element *element = nullptr;
    bool isVague = false; ///< It has only some of `addresses`, and the design cannot say which.
    QString tag;
    bool isMasqueraded = false;     ///< These are the addresses of nodes, which send for their pods.
    bool isPublicApiServer = false; ///< Of the cluster `element`. It is reached through the internet.
    /// The TCP ports that it serves, where it is known to serve nothing else.
    std::optional<net::PortSet> openPorts;

    /// The element to show for it. May be null.
    const Element *holder() const { return element ? element : subnet; }
    /// Its holder's label, or else its spelling as an end.
    QString label() const;
    /// The cluster whose nodes, pods or API server these are.
    const Element *cluster() const;
    bool isApiServer() const { return isPublicApiServer || (openPorts && cluster()); }
    Hop hop(Hop::Stage stage, Verdict verdict, const QString &message) const;
};

/// Each list has at least one.
struct Spots
{
    QList<Spot> from;
    QList<Spot> to;
};

/// Both ends at once, as what an end stands for depends on who talks to it.
Spots spotsOf(const Network &network, const End &from, const End &to);

/// Those of an AKS or a kubeadm cluster.
QList<const Subnet *> nodeSubnetsIn(const Element &cluster);

/// An address in the cloud's own public ranges, in the region of `element`.
Spot somewhereInAzure(const Element &element);

} // namespace netloom::trace
