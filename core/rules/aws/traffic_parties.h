#pragma once

#include "core/analysis/aws_placement.h"
#include "core/rules/report.h"
#include "core/trace/aws/spots.h"

/// What the checks of an AWS cluster's traffic have in common.
namespace netloom::rules::awsTraffic {

/// The machines of a cluster that have the same subnets and groups, or its load balancer.
struct Party
{
    const AwsMachineGroup *machines = nullptr; ///< The first of them. Null for the load balancer.
    aws::Placement placement;
    QList<trace::AwsSpot> spots; ///< Those whose addresses are known.

    bool isRemote() const { return placement.where == aws::Placement::Where::OtherVpc; }
    bool isControlPlane() const { return machines && machines->isControlPlane; }
};

/// Those in a drawn VPC. None for a cluster that is only a patch or a class.
QList<Party> partiesOf(const AwsCluster &cluster);

/// Whether CAPA made the group, and nobody has added to it.
bool isAsCapaMakesIt(const AwsSecurityGroup &group);

/// Whether a rule about routes or gateways reports the hop's cause, whatever traffic it stops.
bool hasFindingOfItsOwn(const Network &network, const trace::Hop &hop);

void checkPaths(const AwsCluster &cluster, Report &report);
void checkGroups(const AwsCluster &cluster, Report &report);
void checkEgress(const AwsCluster &cluster, Report &report);
void checkPublicApi(const AwsCluster &cluster, Report &report);

} // namespace netloom::rules::awsTraffic
