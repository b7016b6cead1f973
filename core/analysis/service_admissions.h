#pragma once

#include "core/analysis/network.h"

namespace netloom {

/// A network rule of an imported storage account or vault, which admits a subnet of the design.
struct ServiceAdmission
{
    QString resource; ///< The account's or vault's name.
    QString region;   ///< Empty if it is not known.
    QString service;  ///< The endpoint that the subnet needs: "Microsoft.Storage".
    const Subnet *subnet = nullptr;
    bool ignoresMissingEndpoint = false;
};

QList<ServiceAdmission> serviceAdmissions(const Network &network);

} // namespace netloom
