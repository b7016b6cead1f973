#pragma once

#include "core/analysis/aws_cluster_elements.h"
#include "core/trace/hop.h"
#include "core/trace/question.h"

namespace netloom::trace {

/// Addresses of one end that AWS treats alike.
struct AwsSpot
{
    enum class Type {
        Machines,     ///< Those of `element`. Without one, anything in the subnet: it is bare.
        LoadBalancer, ///< In front of the API server of the cluster `element`.
        PodRange,     ///< Addresses that only the cluster `element` routes.
        Addresses,    ///< In no subnet of the design.
        Internet,
        Unplaced, ///< The design does not say where it is.
    };

    Type type = Type::Machines;
    const AwsSubnet *subnet = nullptr;
    net::PrefixSet addresses;
    const Element *element = nullptr;

    QList<const AwsSecurityGroup *> groups; ///< The one that is meant to admit traffic comes first.
    bool hasUnknownGroups = false;
    /// A group that it is given but cannot have, as that is in another VPC.
    const AwsSecurityGroup *strayGroup = nullptr;
    std::optional<bool> hasPublicIp;
    bool isMasqueraded = false; ///< These are the addresses of nodes, which send for their pods.
    bool isVague = false;       ///< It has only some of `addresses`, and the design cannot say which.
    /// For a source on the internet that is in fact in a VPC: the gateway that it left by. Its own subnet, if
    /// that is not known.
    const Element *outlet = nullptr;
    QString obscurity; ///< Why it is unplaced.

    bool isBare() const { return type == Type::Machines && !element; }
    const Vpc *vpc() const { return subnet ? subnet->vpc : nullptr; }
    /// The element to show for it. May be null.
    const Element *holder() const { return element ? element : subnet; }
    QString label() const;
    /// The cluster whose nodes, pods or load balancer these are.
    const AwsCluster *cluster() const;
    Hop hop(Hop::Stage stage, Verdict verdict, const QString &message) const;
};

/// Each list has at least one.
struct AwsSpots
{
    QList<AwsSpot> from;
    QList<AwsSpot> to;
};

/// Both ends at once, as what an end stands for depends on who talks to it.
AwsSpots awsSpotsOf(const Network &network, const Question &question);

/// One for each subnet that the machines may be launched in.
QList<AwsSpot> awsSpotsOf(const AwsMachineGroup &group);

/// One for each subnet of the load balancer.
QList<AwsSpot> loadBalancerSpotsOf(const AwsCluster &cluster);

/// Some public IPv4 address that AWS picks, as seen from `near`.
AwsSpot somePublicAddress(const AwsSpot &near);

} // namespace netloom::trace
