#pragma once

#include "core/analysis/network.h"
#include "core/formats/parts/capi_versions.h"

namespace netloom::formats {

enum class NetworkMode {
    Create,   ///< The export creates the network.
    Existing, ///< Something else does, and the export only refers to it.
};

struct ExportSettings
{
    NetworkMode network = NetworkMode::Create;
    CapiVersion capiVersion = CapiVersion::V1Beta2;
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
    /// Null where that takes more than a network: the report needs its findings, and a picture needs fonts.
    Result<Export> (*write)(const Network &, const ExportSettings &) = nullptr;
    bool isManifest = true;  ///< YAML for a management cluster, and not a report for people.
    bool isTemplate = false; ///< For clusterctl: it holds one cluster, and has a Cluster API version.
    bool isPicture = false;
    bool showsErrors = false;               ///< So the design's errors are no reason to refuse it.
    QString suffix = "yaml";                ///< Of its file.
    Kind::Cloud cloud = Kind::Cloud::Azure; ///< Whose part of a design a manifest holds.
};

const QList<ExportTarget> &exportTargets();
/// Null if there is none.
const ExportTarget *exportTarget(const QString &key);

/// The clusters of every kind that the design creates, of which a template holds one.
QList<const Element *> exportableClusters(const Network &network);

} // namespace netloom::formats
