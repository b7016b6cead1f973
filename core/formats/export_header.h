#pragma once

#include "core/formats/export.h"

namespace netloom::formats {

/// What goes around an export's objects so that a stock CAPZ accepts them.
struct ExportFrame
{
    QString title;
    QString fileName;
    QList<yaml::Node> asoObjects; ///< Also those that are embedded.
    yaml::Node cluster;           ///< The Cluster, if this is a template for `clusterctl generate cluster`.
    Variables designVariables;
    QStringList notes;
};

/// The documents under a comment that says what to install, what to set and what to run.
Export framedExport(const QList<yaml::Node> &documents, const ExportFrame &frame);

/// The ClusterRole that lets CAPZ manage those embedded kinds that it does not know. Missing if there are
/// none.
yaml::Node generatedRole(const QString &clusterName, const QList<yaml::Node> &embeddedObjects);

/// Whether generatedRole() made it, so that the next export will make it again.
bool isGeneratedRole(const yaml::Node &object);

} // namespace netloom::formats
