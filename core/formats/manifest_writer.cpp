#include "core/formats/manifest_writer.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/formats/aso_changes.h"
#include "core/formats/capa/capa_meaning.h"
#include "core/formats/capa/capa_writer.h"
#include "core/formats/capz/capz_writer.h"
#include "core/formats/object_names.h"
#include "core/formats/read_back.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"
#include "core/yaml/splice.h"

#include <algorithm>

namespace netloom::formats {
namespace {

Error refusalOf(const Misfit &misfit)
{
    if (misfit.kind->cloud == Kind::Cloud::Aws)
        return capa::refusalOf(misfit);
    if (misfit.cause == Misfit::Cause::Removal)
        return Error::refused(
            Tr::tr("CAPZ creates %1 along with what is left, so it cannot be deleted alone.")
                .arg(misfit.label()));
    const QString what =
        misfit.cause == Misfit::Cause::Field
            ? Tr::tr("These CAPZ objects cannot hold that “%1” for %2.").arg(misfit.key, misfit.label())
            : Tr::tr("These CAPZ objects have no place for %1.").arg(misfit.label());
    if (misfit.kind == &kinds::aksCluster() || misfit.kind == &kinds::nodePool())
        return Error::refused(
            Tr::tr("%1 The target aks-aso can: import this to a design file, and export that.").arg(what));
    if (misfit.kind->aso.kind.isEmpty())
        return Error::refused(Tr::tr("%1 A design file can: import this to one.").arg(what));
    return Error::refused(
        Tr::tr(
            "%1 The target aso can: import this to a design file, export or apply its network, and export the "
            "cluster with an existing network.")
            .arg(what));
}

/// With what follows from writing the new resources among `ids` as ASO objects.
Design asAsoObjects(Design design, const QSet<ResourceId> &ids, const ManifestReading &original)
{
    const bool hasCapzCluster = std::ranges::any_of(
        design.resources(), [](const Resource *resource) { return capz::hasNestedNetwork(*resource); });
    const QHash<ResourceId, QString> names =
        hasCapzCluster ? objectNamesOf(design) : QHash<ResourceId, QString>();
    for (const ResourceId id : ids) {
        if (original.sites.contains(id))
            continue;
        if (design[id].kind == &kinds::aksCluster())
            design.set(id, keys::provisioning, "direct");
        // A MachinePool must have a version of its own.
        if (const ResourceId cluster = design[id].parent();
            design[id].kind == &kinds::nodePool() && !design[id].values.contains(keys::version)
            && !original.sites.value(cluster).wrappers.isEmpty())
            design.set(id, keys::version, design[cluster].value(keys::version));
        // CAPZ only reads such a subnet, so nothing is implied for it.
        if (design[id].kind == &kinds::subnet() && hasCapzCluster)
            design.set(id, keys::objectName, names[id]);
    }
    return withImplied(design);
}

struct Written
{
    Design design;
    ManifestObjects::Changes changes;
};

/// Whether ASO objects hold all of the design, and so need no reading back.
bool isAllAso(const ManifestReading &original, const Design &edited, const QSet<ResourceId> &aso)
{
    return original.capzSites.isEmpty() && original.capaSites.isEmpty() && aso.size() == edited.size();
}

Result<Written> writeObjects(const ManifestReading &original, const Design &previous, const Design &edited,
                             const QSet<ResourceId> &aso)
{
    Written written{asAsoObjects(capa::normalised(edited), aso, original),
                    changeAsoObjects(original, edited, aso)};
    if (isAllAso(original, edited, aso))
        return written;

    changeCapzObjects(original.objects, original.capzSites, original.content.design, edited, aso,
                      written.changes);
    changeCapaObjects(original.objects, original.capaSites, original.content.design, written.design,
                      written.changes);
    QList<yaml::Stream> streams = original.objects.streams();
    for (qsizetype file = 0; file < streams.size(); ++file)
        streams[file].documents = original.objects.documentsOf(file, written.changes);
    // With every object deleted, there is nothing to read.
    const Result<ManifestReading> reread = readManifests(streams);
    const ReadBack result =
        readBack(previous, written.design, reread ? withImplied(reread->content.design) : Design(), aso);
    if (!result.misfits.isEmpty())
        return refusalOf(result.misfits.first());
    written.design = result.design;
    return written;
}

} // namespace

Result<Design> fitToManifests(const ManifestReading &original, const Design &previous, const Design &edited)
{
    const Result<QSet<ResourceId>> aso = asoResourcesAfter(original, edited);
    if (!aso)
        return aso.error();
    if (isAllAso(original, edited, *aso))
        return asAsoObjects(edited, *aso, original);
    const Result<Written> written = writeObjects(original, previous, edited, *aso);
    if (!written)
        return written.error();
    return written->design;
}

Result<QList<File>> writeManifests(const ManifestReading &original, const Design &edited)
{
    const Result<QSet<ResourceId>> aso = asoResourcesAfter(original, edited);
    if (!aso)
        return aso.error();
    const Result<Written> written = writeObjects(original, original.content.design, edited, *aso);
    if (!written)
        return written.error();
    QList<File> files;
    for (const yaml::Stream &stream : original.objects.streams()) {
        const Result<QByteArray> text =
            yaml::splice(stream, original.objects.documentsOf(files.size(), written->changes));
        if (!text)
            return text.error();
        files << File{stream.fileName, *text};
    }
    return files;
}

} // namespace netloom::formats
