#pragma once

#include "core/formats/parts/binding.h"
#include "core/kinds/aws_catalog.h"

/// Where each field stands in the objects of Cluster API Provider AWS.
namespace netloom::capa {

inline const QString clusterPart = QStringLiteral("AWSCluster");
inline const QString eksPart = QStringLiteral("AWSManagedControlPlane");
inline const QString machinePart = QStringLiteral("AWSMachine");
inline const QString templatePart = QStringLiteral("AWSMachineTemplate");

inline const yaml::Path regionPath = yaml::parsePath(u"spec.region");
inline const yaml::Path vpcPath = yaml::parsePath(u"spec.network.vpc");
inline const yaml::Path vpcIdPath = yaml::parsePath(u"spec.network.vpc.id");
inline const yaml::Path primaryBlockPath = yaml::parsePath(u"spec.network.vpc.cidrBlock");
inline const yaml::Path secondaryBlocksPath = yaml::parsePath(u"spec.network.vpc.secondaryCidrBlocks");
inline const yaml::Path ipv6Path = yaml::parsePath(u"spec.network.vpc.ipv6");
inline const yaml::Path ipv6BlockPath = yaml::parsePath(u"spec.network.vpc.ipv6.cidrBlock");
inline const yaml::Path subnetsPath = yaml::parsePath(u"spec.network.subnets");
inline const yaml::Path cniPath = yaml::parsePath(u"spec.network.cni");
inline const yaml::Path cniRulesPath = yaml::parsePath(u"spec.network.cni.cniIngressRules");
inline const yaml::Path hasBastionPath = yaml::parsePath(u"spec.bastion.enabled");

bool isMainPart(const QString &kind);
bool isMachinesPart(const QString &kind);
bool isModelledPart(const QString &kind);
/// Cluster API's contract gives every provider's control plane the same fields.
bool isControlPlanePart(const QString &kind);

/// What a main part of that kind is called if its cluster gives no object name.
QString usualMainName(const QString &kind, const QString &clusterName);
/// Where an AWSMachine or a template has what it says about a machine.
yaml::Path machineSpecPath(const QString &kind);

/// The lists in which a main part of that kind adds rules to its cluster's groups.
QList<std::pair<aws::GroupRole, yaml::Path>> ruleListsOf(const QString &mainKind);

/// The plain fields of a resource of that kind, in a part of that kind or in the resource's own list item.
formats::Bindings bindingsOf(const Kind &kind, const QString &partKind = {});

} // namespace netloom::capa
