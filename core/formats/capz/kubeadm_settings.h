#pragma once

#include "core/model/design.h"

/// What a kubeadm cluster's machines must be told about its network.
namespace netloom::formats::kubeadm {

/// A part fresh from a skeleton, with what pods need in order to have IPv6.
yaml::Node withIpFamilies(const yaml::Node &part, const Design &design, const Resource &cluster);

/// A KubeadmControlPlane in either version, in step with the API server's port and load balancer.
yaml::Node withApiServer(yaml::Node controlPlane, const Resource &cluster, const QString &clusterObjectName);

/// The same for the pod ranges, where its controller manager is told them.
yaml::Node withPodRanges(const yaml::Node &controlPlane, const Resource &cluster);

} // namespace netloom::formats::kubeadm
