#include "core/formats/manifest_objects.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_bindings.h"
#include "core/formats/cluster_api.h"
#include "core/formats/limits.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {
namespace {

/// Where an object keeps other objects; empty if it keeps none.
yaml::Path contentsPathOf(const yaml::Node &node)
{
    const QString kind = aso::kindOf(node);
    if (kind.endsWith("List") && aso::nameOf(node).isEmpty() && !node[u"items"].isMissing())
        return {QStringLiteral("items")};
    if (capi::isHolderTemplate(kind)) {
        // Objects that leave even their names to the class's patches cannot be drawn.
        const yaml::Path path = yaml::parsePath(u"spec.template.spec.resources");
        const auto isNameless = [](const yaml::Node &item) { return aso::nameOf(item).isEmpty(); };
        return std::ranges::any_of(node.at(path).items(), isNameless) ? yaml::Path() : path;
    }
    return capi::isHolder(kind) ? capi::resourcesPath : yaml::Path();
}

/// Passing over a resource that the user evidently meant would give a false green.
QString whyIncomplete(const yaml::Node &node)
{
    const QString kind = aso::kindOf(node);
    const QString group = aso::groupOf(node);
    const auto isOfThatKind = [&](const Kind *known) { return !kind.isEmpty() && known->aso.kind == kind; };
    if (group.isEmpty() && (std::ranges::any_of(kinds::all(), isOfThatKind) || capa::isModelledPart(kind)))
        return Tr::tr("This %1 needs an “apiVersion” with its group and version.").arg(kind);
    if (aso::isAsoObject(node) && kind.isEmpty())
        return Tr::tr("This object has no “kind”.");
    if (kinds::byAsoType(group, kind) && aso::nameOf(node).isEmpty())
        return Tr::tr("This %1 has no “metadata.name”.").arg(kind);

    QStringList kindsOfGroup;
    for (const Kind *known : kinds::all()) {
        if (!group.isEmpty() && known->aso.group == group)
            kindsOfGroup << known->aso.kind;
    }
    if (const QString meant = kindsOfGroup.contains(kind) ? QString() : nearMiss(kind, kindsOfGroup);
        !meant.isEmpty())
        return Tr::tr("ASO has no kind “%1”. Did you mean “%2”?").arg(kind, meant);
    return {};
}

} // namespace

Result<ManifestObjects> ManifestObjects::from(const QList<yaml::Stream> &streams)
{
    ManifestObjects objects;
    objects.m_streams = streams;
    objects.m_documents.resize(streams.size());
    for (qsizetype file = 0; file < streams.size(); ++file) {
        for (const yaml::Node &document : streams[file].documents) {
            if (const Status status = objects.add(document, file, none); !status)
                return status.error();
        }
    }
    return objects;
}

Status ManifestObjects::add(const yaml::Node &node, qsizetype file, Index container)
{
    if (const QString problem = whyIncomplete(node); !problem.isEmpty())
        return Error::badInput(problem, m_streams[file].fileName, node.span().line);
    if (m_objects.size() == limits::resources)
        return limits::tooManyObjects(m_streams[file].fileName, node.span().line);

    const Index index = m_objects.size();
    const bool isEmbedded = container != none && capi::isHolder(aso::kindOf(m_objects[container].node));
    m_objects << Object{node, file, container,
                        isEmbedded ? m_objects[container].objectNamespace
                                   : node.at(aso::namespacePath).text()};
    (container == none ? m_documents[file] : m_objects[container].contents) << index;
    m_byKindAndName[{aso::kindOf(node), aso::nameOf(node)}] << index;

    const yaml::Node contents = isContainer(index) ? node.at(contentsPathOf(node)) : yaml::Node();
    for (const yaml::Node &item : contents.items()) {
        if (Status status = add(item, file, index); !status)
            return status;
    }
    for (const ClassPatch &patch :
         aso::kindOf(node) == "ClusterClass" ? ClassPatch::allIn(node) : QList<ClassPatch>()) {
        m_patches.insert(m_objects.size(), patch);
        if (Status status = add(patch.holder(), file, index); !status)
            return status;
    }
    return {};
}

bool ManifestObjects::isContainer(Index index) const
{
    return !contentsPathOf(m_objects[index].node).isEmpty();
}

ManifestObjects::Index ManifestObjects::find(const QString &kind, const QString &name, Index referrer) const
{
    const Object &from = m_objects[referrer];
    Index best = none;
    int bestScore = -1;
    for (const Index index : m_byKindAndName.value({kind, name})) {
        const Object &candidate = m_objects[index];
        const bool isSameNamespace = candidate.objectNamespace == from.objectNamespace;
        // An object that names no namespace lands in whichever one kubectl is told.
        if (!isSameNamespace && !candidate.objectNamespace.isEmpty() && !from.objectNamespace.isEmpty())
            continue;
        const int score = (isSameNamespace ? 2 : 0) + (candidate.file == from.file ? 1 : 0);
        if (score > bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

QList<yaml::Node> ManifestObjects::documentsOf(qsizetype file, const Changes &changes) const
{
    return changed(m_documents[file], {file, none}, changes);
}

QList<yaml::Node> ManifestObjects::changed(const QList<Index> &indices, const Destination &place,
                                           const Changes &changes) const
{
    QList<yaml::Node> nodes;
    for (const Index index : indices) {
        const Object &object = m_objects[index];
        yaml::Node node = changes.replaced.value(index, object.node);
        if (node.isMissing())
            continue;
        if (isContainer(index)) {
            const yaml::Path path = contentsPathOf(object.node);
            const yaml::Node old = object.node.at(path);
            const QList<yaml::Node> items = changed(object.contents, {place.file, index}, changes);
            if (old.isSequence() || !items.isEmpty())
                node =
                    node.withAt(path, old.isSequence() ? old.withItems(items) : yaml::Node::sequence(items));
        }
        for (const Index content : object.contents) {
            if (m_patches.contains(content))
                node = m_patches[content].writtenInto(
                    node, changed({content}, {place.file, index}, changes).first());
        }
        nodes << node;
    }
    for (const auto &[destination, node] : changes.added) {
        if (destination == place)
            nodes << node;
    }
    return nodes;
}

} // namespace netloom::formats
