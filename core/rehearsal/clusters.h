#pragma once

#include "core/rehearsal/address.h"
#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

#include <QJsonArray>

/// What AKS adds to clusters and pools, and what it creates for them.
namespace netloom::rehearsal {

inline const QString aksService = QStringLiteral("Microsoft.ContainerService/managedClusters");

/// The body without what AKS takes for unset (empty strings and lists), over the settings that it keeps from
/// `before` when a PUT leaves them out.
QJsonObject withKeptSettings(const QJsonObject &body, const Stored &before);

void completeCluster(Store &store, Stored &cluster);
void completePool(const Store &store, Stored &pool);

QList<Stored> poolsOf(const Store &store, const QString &cluster);

/// Writes the pools that the body of a cluster lists. Only a new cluster may bring new ones.
Refusal replacePools(Store &store, const Stored &cluster, const QJsonArray &profiles, bool isNew,
                     QStringList &written);

/// The pools as their cluster shows them.
QJsonArray profilesOf(const Store &store, const Stored &cluster);

QString nodeGroupOf(const Stored &cluster);
QString scaleSetOf(const Stored &cluster, const Stored &pool);

/// Fills the node resource group, whose scale sets and load balancer take addresses in the cluster's subnets.
void provisionNodes(Store &store, const QString &clusterId);

} // namespace netloom::rehearsal
