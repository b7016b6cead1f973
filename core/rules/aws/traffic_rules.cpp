// What must pass for an AWS cluster to work.

#include "core/base/tr.h"
#include "core/rules/aws/traffic_parties.h"
#include "core/rules/rule.h"

namespace netloom::rules {

QList<Rule> awsTrafficRules()
{
    return {
        {"aws-no-path",
         Severity::Error,
         Tr::tr(
             "The machines of a cluster have no peering between their VPCs, or no route to each other. A note if the design cannot tell."),
         {awsTraffic::checkPaths}},
        {"aws-traffic-denied",
         Severity::Error,
         Tr::tr(
             "Security groups do not allow what a cluster's machines need of each other: the API, etcd, the kubelet or the CNI's protocols."),
         {awsTraffic::checkGroups}},
        {"aws-no-egress",
         Severity::Error,
         Tr::tr(
             "Machines cannot reach the internet, for images, AWS's APIs and an internet-facing API server."),
         {awsTraffic::checkEgress}},
        {"aws-api-closed",
         Severity::Error,
         Tr::tr(
             "An internet-facing load balancer does not admit the public addresses that a cluster's own machines leave with."),
         {awsTraffic::checkPublicApi}},
    };
}

} // namespace netloom::rules
