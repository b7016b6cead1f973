#include "core/formats/parts/part_maker.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"
#include "core/formats/parts/binding.h"
#include "core/formats/tree_edits.h"
#include "core/yaml/reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::formats {
namespace {

using yaml::Node;

/// Where one of the parts names the part of that kind, from the top of `kept`. Empty if none does.
yaml::Path referenceToPart(const Node &kept, const QString &kind)
{
    static const QList<yaml::Path> places{capi::controlPlaneRefPath,
                                          capi::infrastructureRefPath,
                                          capi::poolRefPath,
                                          yaml::parsePath(u"spec.template.spec.bootstrap.configRef"),
                                          yaml::parsePath(u"spec.bootstrap.configRef"),
                                          yaml::parsePath(u"spec.machineTemplate.infrastructureRef"),
                                          yaml::parsePath(u"spec.machineTemplate.spec.infrastructureRef")};
    for (const yaml::Entry &part : kept.entries()) {
        for (const yaml::Path &place : places) {
            if (aso::kindOf(part.value.at(place)) == kind)
                return yaml::Path{part.key} + place + yaml::Path{keys::name};
        }
    }
    return {};
}

} // namespace

/// The files are compiled in, so reading one cannot fail.
QList<Node> skeletonCalled(const QString &name)
{
    QList<Node> objects = yaml::read(*readFile(":/templates/" + name + ".yaml"))->documents;
    for (Node &object : objects)
        object = object.detached();
    return objects;
}

Node withTokensFilledIn(const Node &node, const Tokens &tokens)
{
    static const QRegularExpression token(R"(\$\((\w+)\))");
    return withTextsReplaced(node, [&](const QString &text) {
        QString filled;
        qsizetype end = 0;
        for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
            filled += text.sliced(end, match.capturedStart() - end)
                      + tokens.value(match.captured(1), match.captured());
            end = match.capturedEnd();
        }
        return QString(filled + text.sliced(end));
    });
}

Status checkObjectNames(const QList<Node> &parts)
{
    static const QRegularExpression valid(R"(\A[a-z0-9]+(([.]|-+)[a-z0-9]+)*\z)");
    for (const Node &part : parts) {
        if (const QString name = aso::nameOf(part); !hasPlaceholder(name) && !valid.match(name).hasMatch()) {
            return Error::refused(
                Tr::tr(
                    "The %1 would be called “%2”, and a Kubernetes name has only lower-case letters, digits, “-” and “.”. "
                    "Rename the cluster or its group of workers.")
                    .arg(aso::kindOf(part), name));
        }
    }
    return {};
}

PartMaker::PartMaker(CapiVersion version, const QList<Node> &neighbours)
    : m_version(version)
    , m_neighbours(neighbours)
{}

PartMaker::PartMaker(const ManifestObjects &objects)
    : m_version(CapiVersion::V1Beta2)
{
    for (ManifestObjects::Index index = 0; index < objects.size(); ++index)
        m_neighbours << objects[index].node;
    const QList<Node> &nodes = m_neighbours;
    if (const auto core = std::ranges::find(nodes, QStringLiteral("cluster.x-k8s.io"), aso::groupOf);
        core != nodes.end())
        m_version = capi::versionOf(*core);
}

Node PartMaker::find(const QString &kind, const QString &name) const
{
    const auto found = std::ranges::find_if(m_neighbours, [&](const Node &object) {
        return aso::kindOf(object) == kind && aso::nameOf(object) == name;
    });
    return found == m_neighbours.end() ? Node() : *found;
}

Node PartMaker::firstOfKind(const QString &kind) const
{
    const auto found = std::ranges::find(m_neighbours, kind, aso::kindOf);
    return found == m_neighbours.end() ? Node() : *found;
}

bool PartMaker::clashesWith(const QList<Node> &parts) const
{
    return std::ranges::any_of(parts, [this](const Node &part) {
        const Node other = find(aso::kindOf(part), aso::nameOf(part));
        return !other.isMissing() && other != part;
    });
}

QString PartMaker::freeName(const QString &kind, const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; !find(kind, name).isMissing(); ++number)
        name = wanted + '-' + QString::number(number);
    return name;
}

Node PartMaker::withOwnNames(Node kept, const QString &name) const
{
    const Node original = kept;
    for (const yaml::Entry &part : original.entries()) {
        const yaml::Path reference = referenceToPart(kept, part.key);
        if (reference.isEmpty()) {
            const QString label = "cluster.x-k8s.io/deployment-name";
            for (const QStringView labels :
                 {u"metadata.labels", u"spec.selector.matchLabels", u"spec.template.metadata.labels"})
                kept = without(kept, yaml::Path{part.key} + yaml::parsePath(labels) + yaml::Path{label});
            kept = withAdditions(kept,
                                 Node().withAt({part.key, aso::specKey, QStringLiteral("selector")},
                                               part.key == parts::machineDeployment ? Node::map() : Node()));
            continue;
        }
        const QString own = freeName(part.key, name);
        kept = kept.withAt(reference, Node::string(own))
                   .withAt(yaml::Path{part.key} + aso::namePath, Node::string(own));
    }
    return kept;
}

Node PartMaker::completed(Node kept, const QList<Node> &skeleton, const Tokens &tokens,
                          const QString &mainKind) const
{
    QStringList added;
    for (const Node &object : skeleton) {
        const QString kind = aso::kindOf(object);
        const yaml::Path reference = referenceToPart(kept, kind);
        if (!kept[kind].isMissing() || (reference.isEmpty() && object != skeleton.first()))
            continue;
        Node part = withTokensFilledIn(object, tokens).with(aso::kindKey, {});
        if (!reference.isEmpty() && !kept.at(reference).isMissing()) {
            const bool isNamedHere = added.contains(std::get<QString>(reference.first()));
            const QString given = kept.at(reference).text();
            const Node name = Node::string(isNamedHere && kind != mainKind ? freeName(kind, given) : given);
            kept = kept.withAt(reference, name);
            part = part.withAt(aso::namePath, name);
        }
        kept = kept.with(kind, part);
        added << kind;
    }

    return kept;
}

} // namespace netloom::formats
