#pragma once

#include "core/formats/export.h"
#include "core/operations/checking.h"

namespace netloom::operations {

struct ExportRequest
{
    QString target;  ///< The key of one of formats::exportTargets().
    QString cluster; ///< A name or a label; empty if there is no need to choose.
    /// If not given, defaultNetworkMode().
    std::optional<formats::NetworkMode> network;
    QString subscription;          ///< For ARM ids. If empty, the one that the design was applied to.
    bool resolveVariables = false; ///< Fills in the variables that have values.
    bool force = false;            ///< Exports a design with errors.
    QString homePath;              ///< The document's, to look for a record of an apply.
    QString fileName;              ///< Where the export will go, for the command in its header.
};

/// Existing once the document has been applied to a real subscription, so that nothing has two creators.
formats::NetworkMode defaultNetworkMode(const QString &homePath);

Result<formats::Export> exportDesign(const Analysis &analysis, const ExportRequest &request);

} // namespace netloom::operations
