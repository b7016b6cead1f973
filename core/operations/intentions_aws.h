#pragma once

#include "core/operations/drawing.h"
#include "core/rules/aws/remote_workers.h"

/// Whole intentions in AWS.
namespace netloom::operations {

/// A public or a private subnet in the VPC around `place`, in the zone that lacks one most.
Result<Addition> addVpcSubnet(const Network &network, ResourceId place, bool isPublic);

/// Whether it is a machine group that is not known to run in its cluster's VPC.
bool runsInAnotherVpc(const Element &element);

/// Gives such machines their overrides, and whatever else `setup` asks for.
Result<Addition> settleMachines(const Network &network, ResourceId group, const rules::remote::Setup &setup);

} // namespace netloom::operations
