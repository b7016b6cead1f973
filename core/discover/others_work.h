#pragma once

#include "core/discover/inventory.h"

/// What Kubernetes and controllers leave in a network, which a design should not take over.
namespace netloom::discover {

/// A node's route or a service's security rule, which come and go with those.
bool isKeptByKubernetes(const Found &found);

/// The route table or security group that AKS attaches to a subnet which has none.
bool isAttachedByAks(const QString &id);

/// The controller that reconciles the resource. Empty if none is known to.
QString controllerOf(const Found &found);

} // namespace netloom::discover
