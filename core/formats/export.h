#pragma once

#include "core/analysis/network.h"

namespace netloom::formats {

enum class NetworkMode {
    Create,   ///< The export creates the network.
    Existing, ///< Something else does, and the export only refers to it.
};

struct ExportSettings
{
    NetworkMode network = NetworkMode::Create;
    /// The one cluster to write. If null, `aso` writes all, and a template needs the design to have just one.
    ResourceId cluster;
    /// For the ids of what the export only refers to, where no group names one. A variable if empty.
    QString subscription;
    /// The name under which the header's command mentions the export.
    QString fileName;
};

struct Export
{
    QByteArray text;
    QString command;              ///< What sends it to a management cluster. Also in the header.
    QList<Placeholder> variables; ///< By name, each once.
    QStringList notes;
};

struct ExportTarget
{
    QString key; ///< As in `--to`.
    QString label;
    QString help;
    Result<Export> (*write)(const Network &, const ExportSettings &) = nullptr;
    bool isManifest = true; ///< YAML for a management cluster, and not a report for people.
};

const QList<ExportTarget> &exportTargets();

} // namespace netloom::formats
