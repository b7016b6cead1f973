#pragma once

#include "core/kinds/aws_catalog.h"
#include "core/model/design.h"

/// How CAPA's objects name the resources of a design.
namespace netloom::capa {

inline const QString resourceIdKey = QStringLiteral("resourceID");

/// The first cluster whose own VPC it is. Null if there is none.
const Resource *clusterIn(const Design &design, ResourceId vpc);
/// Whether CAPA creates the VPC.
bool isManagedVpc(const Design &design, ResourceId vpc);
/// The role for which CAPA creates the security group for that cluster, if it does.
std::optional<aws::GroupRole> roleOfGroup(const Resource &group, ResourceId cluster);

/// What a subnet kept from its item in a main part.
yaml::Node keptOfItem(const Resource &resource);
/// Whether the cluster lists the subnet under its name, and not under AWS's id.
bool isListedByName(const Design &design, const Resource &subnet);
/// The subnets and ids that the cluster lists, be they implied or not.
QList<Value> listedSubnets(const Design &design, const Resource &cluster);

/// "${WORKERS_A_SUBNET_ID}", which no other resource has.
QString variableFor(const Design &design, const Resource &resource);
/// The id in AWS, or a variable for it. Empty for what CAPA has yet to create or to find.
QString idOf(const Design &design, const Value &reference);
/// A link to the subnet in the environment that has that id, or else the id.
Value linkedById(const Design &design, ResourceId environment, const Value &id);
/// EC2's filters for a subnet of the cluster that has no id.
QMap<QString, Value> filtersFinding(const Design &design, ResourceId subnet);
/// A machine group's own filters, with those for its subnet if that has no id.
QMap<QString, Value> filtersOf(const Design &design, const Resource &group);

/// The field's value or default as CAPA wants it: a zone in full, both ports, a description. Links stay.
Value completeValue(const Design &design, const Resource &resource, const Field &field);

const QString &mainKindOf(const Resource &cluster);
/// The name of the first part of a machine group.
QString headNameOf(const Design &design, const Resource &group);
bool isControlPlane(const Resource &group);

} // namespace netloom::capa
