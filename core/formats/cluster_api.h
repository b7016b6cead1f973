#pragma once

#include "core/formats/aso_writer.h"

/// The Cluster API objects around an AKS cluster and its pools, which are called their wrappers here.
namespace netloom::formats::capi {

inline const QString clusterKind = QStringLiteral("Cluster");
inline const QString machinePoolKind = QStringLiteral("MachinePool");
inline const QString infrastructureKind = QStringLiteral("AzureASOManagedCluster");
inline const QString controlPlaneKind = QStringLiteral("AzureASOManagedControlPlane");
inline const QString poolHolderKind = QStringLiteral("AzureASOManagedMachinePool");

inline const yaml::Path resourcesPath = yaml::parsePath(u"spec.resources");
inline const yaml::Path controlPlaneRefPath = yaml::parsePath(u"spec.controlPlaneRef");
inline const yaml::Path infrastructureRefPath = yaml::parsePath(u"spec.infrastructureRef");
inline const yaml::Path poolRefPath = yaml::parsePath(u"spec.template.spec.infrastructureRef");
inline const yaml::Path clusterNamePath = yaml::parsePath(u"spec.clusterName");
inline const yaml::Path templateClusterNamePath = yaml::parsePath(u"spec.template.spec.clusterName");

/// Cluster API writes "v1.34.1" where AKS, and so the design, has "1.34.1".
QString withoutV(QString version);
QString withV(QString version);

/// Whether objects of that kind embed ASO objects.
bool isHolder(const QString &kind);
/// The same for a ClusterClass's templates of those kinds.
bool isHolderTemplate(const QString &kind);

/// A field that CAPZ copies from a wrapper into the ASO object, where a different value is an error.
struct Mirror
{
    const Kind *kind = nullptr;
    QString key;
    QString wrapperKind;
    yaml::Path path;
    bool isWrapperOnly = false; ///< The ASO object is no place for it, even if the wrapper has no value yet.

    Value read(const yaml::Node &wrapper) const;
    yaml::Node spell(const Value &value) const;
};

const QList<Mirror> &mirrors();

/// What is left of a wrapper without all that wrapper() would write again, and without its embedded objects.
yaml::Node restOf(const yaml::Node &wrapper, const Resource &resource);

/// A wrapper with all that the resource kept of it, embedding `objects` ahead of those that it kept.
/// `version` is Cluster API's, for a wrapper that does not need the one that it was read in.
yaml::Node wrapper(const AsoWriter &writer, const Resource &resource, const QString &wrapperKind,
                   const QList<yaml::Node> &objects = {}, const QString &version = "v1beta2");

/// An ASO object as a holder embeds it: without its namespace, and without what CAPZ fills in.
yaml::Node embedded(const yaml::Node &object);

} // namespace netloom::formats::capi
