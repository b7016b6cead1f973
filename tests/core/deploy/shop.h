#pragma once

#include "core/kinds/kinds.h"
#include "core/model/design.h"

namespace netloom::testing {

/// A design with every kind: a hub with a bastion, peered with a spoke that holds a cluster.
struct Shop
{
    Shop();

    /// The ARM id of something in its group, such as "virtualNetworks/spoke". Empty gives the group's, and
    /// an id gives itself.
    static QString idOf(const QString &path = {});

    Design design;
    ResourceId group, hub, spoke, nodes, pods, bastionSubnet, toHub, toSpoke;
    ResourceId table, route, securityGroup, https, ssh, natIp, nat, bastionIp, bastion, cluster;
};

} // namespace netloom::testing
