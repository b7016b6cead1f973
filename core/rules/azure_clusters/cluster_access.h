#pragma once

#include "core/analysis/cluster_elements.h"

/// The roles that a cluster's identity needs, and whether the design grants them.
namespace netloom::rules {

/// One role on one resource.
struct Access
{
    QString role;
    QString scopeName;
    QString scopeKey; ///< The field of a grant that takes the scope.
    Value scope;      ///< Unset if the design does not say where the resource is.
    /// To compare with the scopes of grants: the resource, or else its id. Neither, if that is not known.
    const Element *element = nullptr;
    QString id;
};

Access networkAccessTo(const Element &element);

/// What it needs on the subnets of its nodes and pods, a kubenet table, its own DNS zone and a KMS vault.
QList<Access> accessForNodesAndServices(const AksCluster &cluster);

/// The same, and on the subnet of its API server.
QList<Access> accessNeededBy(const AksCluster &cluster);

/// Whether one of the cluster's identities has the role there, or on something that holds the resource.
bool isGranted(const AksCluster &cluster, const Access &access);

/// Whether the cluster names a private DNS zone by its id, and does not leave the zone to AKS.
bool hasOwnDnsZone(const AksCluster &cluster);

} // namespace netloom::rules
