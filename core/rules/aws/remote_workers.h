#pragma once

#include "core/analysis/aws_cluster_elements.h"
#include "core/model/variables.h"
#include "core/rules/remedy.h"

/// What machines need in another VPC than their cluster's. The canvas and the fixes share these edits.
///
/// Each looks at the group where it is now, and adds only what is missing: a remedy that has nothing to do is
/// not possible. Its edit is for the design of the group's network.
namespace netloom::rules::remote {

/// For each role a link to a group, the id of one, or a `${VARIABLE}`.
using GroupChoices = QMap<aws::GroupRole, Value>;

/// The roles that have no override, or one that is known to be in another VPC than the machines.
QList<aws::GroupRole> rolesToOverride(const AwsMachineGroup &group);

/// The drawn groups of the machines' VPC that may serve as overrides.
QList<const AwsSecurityGroup *> candidatesFor(const AwsMachineGroup &group);

/// The candidate that serves the role for other machines, or is named after it. Null if there is none.
const AwsSecurityGroup *suggestionFor(const AwsMachineGroup &group, aws::GroupRole role);

/// Sets the chosen overrides. Each other role to override gets its suggestion, or else a new group with the
/// ingress that nodes need, or else, if the VPC is not drawn, a variable. An unset choice asks for a new
/// group.
Remedy overrideGroups(const AwsMachineGroup &group, const GroupChoices &chosen = {});

/// Has the machines' own node group let in the kubelet's, the CNI's and the node ports' traffic.
Remedy admitCluster(const AwsMachineGroup &group);

/// Has the cluster's groups let the machines reach the API server, the kubelets and the pod network.
Remedy admitNodes(const AwsMachineGroup &group);

/// Peers the two VPCs, and routes between the cluster's machines and these, on both sides.
Remedy connectVpcs(const AwsMachineGroup &group);

/// The same between two groups, neither of which is in the cluster's VPC.
Remedy connectGroups(const AwsMachineGroup &one, const AwsMachineGroup &other);

/// For machines that are back in their cluster's VPC: drops each override that is not known to be there, and
/// each additional group that is known not to be.
Remedy comeHome(const AwsMachineGroup &group);

/// For a remedy that changes the machines' groups: then also gives a designed node group the ingress it
/// lacks.
Remedy thenAdmitCluster(Remedy remedy, const AwsMachineGroup &group, const Variables &variables);

/// What to set up besides the overrides.
struct Setup
{
    GroupChoices groups;
    bool addsIngress = true;
    bool connects = true;
};

/// All of the above that applies, for an edit that follows the one that moves the group.
Edit settle(ResourceId id, const Setup &setup = {}, const Variables &variables = {});

} // namespace netloom::rules::remote
