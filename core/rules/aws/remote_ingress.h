#pragma once

#include "core/analysis/aws_cluster_elements.h"
#include "core/rules/remedy.h"

namespace netloom::rules::remote {

/// A group for that role in the machines' VPC, which must be drawn, with the ingress that the role needs.
Remedy::Creation newGroupFor(const AwsMachineGroup &group, aws::GroupRole role, const QString &name);

} // namespace netloom::rules::remote
