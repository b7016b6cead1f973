#pragma once

#include "core/analysis/aws_placement.h"
#include "core/rules/report.h"

/// What CAPA does with the elements of a design, and what is known of them.
namespace netloom::rules {

/// Whether it was read from CAPA's objects, and not drawn.
bool standsInCapaObject(const AwsCluster &cluster);

/// Whether something else builds the cluster's network, so that CAPA leaves all of it alone.
bool isExternallyManaged(const AwsCluster &cluster);

/// Whether CAPA builds the cluster from what the design shows, with nothing to come from elsewhere.
bool isBuiltAsShown(const AwsCluster &cluster);

/// The cluster for which CAPA creates the VPC from what the design shows. Null if there is none.
const AwsCluster *builderOf(const Vpc &vpc);

/// Whether both are given, and are surely two VPCs.
bool areDifferentVpcs(const Vpc *a, const Vpc *b);

/// Whether both zones are given, and no values of the variables could make them one.
bool areDifferentZones(const Text &a, const Text &b);

/// Whether both are in regions that AWS is known to have, and not in the same one.
bool areInDifferentAwsRegions(const Element &a, const Element &b);

/// The VPC that the element is, or that holds it. Null if that is not drawn.
const Vpc *vpcOf(const Element &element);

/// Whether a reference field of an AWS resource could name `target` without causing an error.
bool canReferInAws(const Element &from, const Element &target);

/// Overrides for a subnet that nobody knows are a sign of another VPC too.
bool isMeantForOtherVpc(const AwsMachineGroup &group, const aws::Placement &placement);
/// The field that decides where the machines are.
Place placeOfPlacement(const AwsMachineGroup &group);

} // namespace netloom::rules
