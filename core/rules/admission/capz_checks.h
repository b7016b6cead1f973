#pragma once

#include "core/analysis/kubeadm_elements.h"
#include "core/rules/report.h"

/// The checks that several of CAPZ's admission rules share. An error settles its place.
namespace netloom::rules {

/// For subnets, load balancers, private endpoints and their connections.
void checkCapzName(const Place &place, const Text &name, Report &report);
void checkCapzGroupName(const Place &place, const Text &name, Report &report);

/// For a field or a kept key with fewer choices in CAPZ than in Azure. `key` is CAPZ's.
void checkCapzChoice(const Place &place, const QString &key, const QStringList &choices, Report &report);
void checkCapzBounds(const Place &place, const QString &key, std::pair<int, int> bounds, Report &report);

/// A fix that sets a field, or else what is kept at the path that the place names.
Remedy setAt(const Place &place, const QString &label, Impact impact, const yaml::Node &value);

/// Reports something of the subnet that CAPZ ignores, if it does not manage the vnet or may not. Both
/// messages take the names of the vnet and of the place's element.
void reportIfUnmanaged(const Place &place, const Subnet &subnet, const QString &ifSure,
                       const QString &ifLikely, Report &report);

/// Whether CAPZ surely gives it a public load balancer.
bool hasPublicApiServer(const KubeadmCluster &cluster);

struct FeatureGate
{
    QString name;
    QString variable; ///< The one with which clusterctl turns it on.

    bool isOn(const Network &network, const KubeadmCluster &cluster) const;
};

inline const FeatureGate internalAddressGate{"APIServerILB", "EXP_APISERVER_ILB"};
inline const FeatureGate edgeZoneGate{"EdgeZone", "EXP_EDGEZONE"};

} // namespace netloom::rules
