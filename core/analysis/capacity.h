#pragma once

#include "core/analysis/cluster_elements.h"

/// How many addresses clusters need. What is unknown counts as its least, so every figure is a lower
/// bound.
namespace netloom::capacity {

inline constexpr quint64 addressesOfApiServer = 9;
inline constexpr int apiServerSubnetLength = 28;
/// Overlay and kubenet give each node a block of the pod range.
inline constexpr int nodeBlockLength = 24;
inline constexpr int largestIPv6ServiceLength = 108;
inline constexpr int fewestPods = 10;
inline constexpr int mostPods = 250;

/// Where pods get their addresses.
enum class Mode {
    Overlay,
    NodeSubnet,
    PodSubnet,
    Kubenet,
    OwnCni,
    OverlayOrKubenet, ///< No plugin is named, and the default depends on the API version.
    Unknown,
};

Mode modeOf(const AksCluster &cluster);
Mode modeOf(const NodePool &pool);
/// Whether each node takes a block of the cluster's pod range.
bool usesPodRange(Mode mode);
/// How many nodes an IPv4 pod range holds.
quint64 nodeBlocksIn(const net::Prefix &podRange);

struct Nodes
{
    quint64 now = 0;
    quint64 peak = 0;  ///< As far as the autoscaler may go.
    quint64 surge = 0; ///< What an upgrade adds to the peak.
    bool isPartial = false;

    quint64 withSurge() const { return peak + surge; }
    Nodes &operator+=(const Nodes &other);
};

Nodes nodesOf(const NodePool &pool);
Nodes nodesOf(const AksCluster &cluster);

/// As given, or else the default of the cluster's mode.
std::optional<int> maxPodsOf(const NodePool &pool);

/// The pool that the cluster is created with. Null if it has none.
const NodePool *firstPoolOf(const AksCluster &cluster);
/// Whether no pool names a subnet, so that AKS makes a vnet of its own.
bool usesManagedVnet(const AksCluster &cluster);
/// A pool that names no subnet, in a cluster whose first pool does, inherits that one.
const Subnet *nodeSubnetOf(const NodePool &pool);

/// What one pool takes from one subnet.
struct Share
{
    const NodePool *pool = nullptr;
    Nodes nodes;
    quint64 nodesAtCreation = 0; ///< Those that AKS checks for: the peak with overlay, else those there now.
    quint64 eachNow = 0;         ///< Addresses for each node.
    quint64 eachAtPeak = 0;      ///< The same, with the node full of pods.
    int pods = 0;                ///< On each node, if they take their addresses here.
    bool isPartial = false;
};

struct Demand
{
    quint64 now = 0;
    quint64 atCreation = 0; ///< AKS refuses a subnet with fewer.
    quint64 atPeak = 0;     ///< With every pool at its peak, full of pods, and being upgraded.
    QList<Share> shares;
    quint64 machines = 0; ///< Those of kubeadm clusters.
    quint64 privateEndpoints = 0;
    quint64 apiServers = 0;
    bool isPartial = false; ///< Part of it is unknown, so more may be needed.
};

/// The clusters whose API server is in the subnet.
QList<const AksCluster *> apiServersIn(const Subnet &subnet);

/// Empty if no pool, machine, API server or private endpoint draws on the subnet.
std::optional<Demand> demandOn(const Subnet &subnet);

/// The longest IPv4 prefix of a subnet that has that many usable addresses.
int lengthFor(quint64 addresses);

/// The usable addresses in the subnet's IPv4 ranges. Empty if it has none, or one is unknown.
std::optional<quint64> usableIn(const Subnet &subnet);

} // namespace netloom::capacity
