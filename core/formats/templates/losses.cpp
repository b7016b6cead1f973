#include "core/formats/templates/losses.h"

#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/formats/manifest_reader.h"
#include "core/formats/parts/node_reading.h"

namespace netloom::formats {
namespace {

void collectFieldNames(const yaml::Node &node, const QString &path, QStringList &found)
{
    static const QStringList structural{"apiVersion",
                                        "metadata.name",
                                        "spec.controlPlaneRef",
                                        "spec.identityRef",
                                        "spec.infrastructureRef",
                                        "spec.resources",
                                        "spec.template.spec.bootstrap.configRef",
                                        "spec.template.spec.infrastructureRef"};
    if (structural.contains(path) || holdsNothing(node))
        return;
    if (!node.isMap())
        found << path;
    for (const yaml::Entry &entry : node.entries())
        collectFieldNames(entry.value, path.isEmpty() ? entry.key : path + '.' + entry.key, found);
}

} // namespace

QStringList notesOnDropping(const yaml::Node &kept, const Resource &resource)
{
    QStringList notes;
    for (const yaml::Entry &part : kept.entries()) {
        QStringList fields;
        collectFieldNames(part.value, {}, fields);
        if (!fields.isEmpty()) {
            notes << Tr::tr("This export has no place for what %1 kept from its %2: %3.")
                         .arg(resource.kind->key + '/' + resource.name(), part.key, fields.join(", "));
        }
    }
    return notes;
}

QStringList notesOnAdding(const yaml::Node &imported, const yaml::Node &completed, const QString &label)
{
    QStringList added;
    for (const yaml::Entry &part : completed.entries()) {
        if (imported[part.key].isMissing())
            added << part.key;
    }
    if (imported.isEmpty() || added.isEmpty())
        return {};
    return {Tr::tr("%1 was imported without these objects, so they are Netloom's own: %2.")
                .arg(label, added.join(", "))};
}

Result<QList<Misfit>> misfitsOf(const QList<yaml::Node> &objects, const Design &design,
                                const std::function<bool(const Resource &)> &isToHold)
{
    const Result<ManifestReading> reread =
        readManifests({yaml::Stream{.documents = objects}}, design.variables());
    if (!reread)
        return reread.error();
    QSet<ResourceId> exempt;
    for (const Resource *resource : design.resources()) {
        if (!isToHold(*resource))
            exempt << resource->id;
    }
    return readBack({}, design, withImplied(reread->content.design), exempt).misfits;
}

QString phraseFor(const Misfit &misfit)
{
    return misfit.key.isEmpty() ? misfit.label() : Tr::tr("the “%1” of %2").arg(misfit.key, misfit.label());
}

} // namespace netloom::formats
