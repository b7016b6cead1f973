#pragma once

#include "core/yaml/node.h"

/// The parts of Kubernetes and ASO objects that are the same for every kind.
namespace netloom::formats::aso {

inline const QString apiVersionKey = QStringLiteral("apiVersion");
inline const QString kindKey = QStringLiteral("kind");
inline const QString specKey = QStringLiteral("spec");
inline const QString readOnlyPolicy = QStringLiteral("skip");

inline const yaml::Path namePath = yaml::parsePath(u"metadata.name");
inline const yaml::Path namespacePath = yaml::parsePath(u"metadata.namespace");
inline const yaml::Path annotationsPath = yaml::parsePath(u"metadata.annotations");
inline const yaml::Path credentialPath =
    annotationsPath + yaml::Path{QStringLiteral("serviceoperator.azure.com/credential-from")};
inline const yaml::Path policyPath =
    annotationsPath + yaml::Path{QStringLiteral("serviceoperator.azure.com/reconcile-policy")};
inline const yaml::Path azureNamePath = yaml::parsePath(u"spec.azureName");
inline const yaml::Path ownerPath = yaml::parsePath(u"spec.owner");
inline const yaml::Path inlinePoolsPath = yaml::parsePath(u"spec.agentPoolProfiles");
/// An identity publishes its principal's id in a ConfigMap, and a role assignment reads it from there.
inline const yaml::Path publishedPrincipalPath = yaml::parsePath(u"spec.operatorSpec.configMaps.principalId");
inline const yaml::Path grantedPrincipalPath = yaml::parsePath(u"spec.principalIdFromConfig");
/// Followed by a rule's id, the annotation that gives the reason for waiving it.
inline const QString waiverPrefix = QStringLiteral("netloom/waive.");

QString groupOf(const yaml::Node &object);
QString versionOf(const yaml::Node &object);
QString kindOf(const yaml::Node &object);
QString nameOf(const yaml::Node &object);

/// Whether it belongs to Azure Service Operator, whether or not Netloom models its kind.
bool isAsoObject(const yaml::Node &object);

/// Without what the API server and the operators add to an object that `kubectl get` prints.
yaml::Node withoutLiveState(const yaml::Node &object);

} // namespace netloom::formats::aso
