#pragma once

#include "core/rules/report.h"

/// The checks of field-required.
namespace netloom::rules {

void checkRequiredFields(const Element &element, Report &report);

/// Which of its references a bastion needs depends on its SKU.
void checkBastionParts(const Bastion &bastion, Report &report);
void checkClusterIdentity(const AksCluster &cluster, Report &report);

/// A grant applies to exactly one resource.
void checkGrantScope(const Grant &grant, Report &report);

} // namespace netloom::rules
