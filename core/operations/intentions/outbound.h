#pragma once

#include "core/operations/intentions/work.h"

/// What the intentions about the way to the internet have in common.
namespace netloom::operations::intentions {

using Subnets = QList<const Subnet *>;

template<typename T>
void appendNew(QList<const T *> &list, const QList<const T *> &more)
{
    for (const T *item : more) {
        if (item && !list.contains(item))
            list << item;
    }
}

/// An AKS cluster has one way out for all its subnets.
Subnets withClusterMates(Subnets subnets);
/// Its default route, if it has one.
const Route *wayOutOf(const Subnet &subnet);
/// Of the AKS clusters that run in the subnets.
Status setOutboundType(Work &work, const Subnets &subnets, const QString &type);
Error noLeavingSubnetError();

} // namespace netloom::operations::intentions
