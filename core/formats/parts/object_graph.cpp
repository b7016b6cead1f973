#include "core/formats/parts/object_graph.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/parts/binding.h"
#include "core/formats/parts/capi_versions.h"

#include <algorithm>

namespace netloom::formats {

using yaml::Node;

namespace {

/// What stands at the first of the paths that leads somewhere.
Node firstAt(const Node &node, std::initializer_list<QStringView> paths)
{
    for (const QStringView path : paths) {
        if (Node found = node.at(yaml::parsePath(path)); !found.isEmpty())
            return found;
    }
    return {};
}

Node templateRefIn(const Node &holder)
{
    return firstAt(holder, {u"ref", u"templateRef"});
}

} // namespace

ObjectGraph::ObjectGraph(const ManifestObjects &objects)
    : m_objects(objects)
{
    for (Index index = 0; index < objects.size(); ++index) {
        if (capi::isClusterApiObject(nodeOf(index))) {
            m_all << index;
            m_byKind[aso::kindOf(nodeOf(index))] << index;
        }
    }
}

bool ObjectGraph::areNeighbours(Index a, Index b) const
{
    const QString &one = m_objects[a].objectNamespace;
    const QString &other = m_objects[b].objectNamespace;
    return one.isEmpty() || other.isEmpty() || one == other;
}

QList<ObjectGraph::Index> ObjectGraph::select(const QString &kind, Index near,
                                              const std::function<bool(const Node &)> &matches) const
{
    QList<Index> found = ofKind(kind);
    found.removeIf([&](Index index) { return !areNeighbours(index, near) || !matches(nodeOf(index)); });
    // Copies of one template in several files each keep to their own objects.
    const auto isElsewhere = [&](Index index) { return m_objects[index].file != m_objects[near].file; };
    if (hasTwinInAnotherFile(near) && !std::ranges::all_of(found, isElsewhere))
        found.removeIf(isElsewhere);
    return found;
}

bool ObjectGraph::hasTwinInAnotherFile(Index index) const
{
    return std::ranges::any_of(ofKind(aso::kindOf(nodeOf(index))), [&](Index other) {
        return m_objects[other].file != m_objects[index].file
               && aso::nameOf(nodeOf(other)) == aso::nameOf(nodeOf(index));
    });
}

bool ObjectGraph::names(const Node &reference, Index target) const
{
    return aso::kindOf(reference) == aso::kindOf(nodeOf(target))
           && reference[u"name"].text() == aso::nameOf(nodeOf(target));
}

ObjectGraph::Index ObjectGraph::clusterNaming(Index target, const yaml::Path &path) const
{
    const auto namesIt = [&](const Node &cluster) { return names(cluster.at(path), target); };
    return select(parts::cluster, target, namesIt).value(0, ManifestObjects::none);
}

void ObjectGraph::follow(const Node &reference, Index from, QList<Index> &found) const
{
    if (const Index target = m_objects.find(aso::kindOf(reference), reference[u"name"].text(), from);
        target != ManifestObjects::none)
        found << target;
}

WorkerObjects ObjectGraph::machinesOf(Index head) const
{
    const Node &node = nodeOf(head);
    WorkerObjects found{aso::nameOf(node), {head}};
    if (const yaml::Path path = parts::machinesRefPathOf(node); !path.isEmpty())
        follow(node.at(path), head, found.parts);
    follow(firstAt(node, {u"spec.template.spec.bootstrap.configRef", u"spec.bootstrap.configRef"}), head,
           found.parts);
    return found;
}

bool ObjectGraph::isPatch(Index main, bool isReferredTo, const QStringList &required) const
{
    const auto isComplete = [&](Index index) {
        return std::ranges::none_of(
            required, [&](const QString &key) { return nodeOf(index)[aso::specKey][key].isMissing(); });
    };
    const auto isItsBase = [&](Index other) {
        return aso::nameOf(nodeOf(other)) == aso::nameOf(nodeOf(main)) && areNeighbours(other, main)
               && isComplete(other);
    };
    if (isComplete(main))
        return false;
    return std::ranges::any_of(ofKind(aso::kindOf(nodeOf(main))), isItsBase)
           || (!isReferredTo && nodeOf(main)[aso::specKey][required.first()].isMissing());
}

ClusterObjects ObjectGraph::ofTemplate(Index main) const
{
    ClusterObjects found{.main = main, .partial = "template"};
    const Index owner = select("ClusterClass", main, [&](const Node &node) {
                            return names(templateRefIn(node[aso::specKey][u"infrastructure"]), main)
                                   || names(templateRefIn(node[aso::specKey][u"controlPlane"]), main);
                        }).value(0, ManifestObjects::none);
    if (owner == ManifestObjects::none)
        return found;

    const QList<Index> clusters = select(parts::cluster, owner, [&](const Node &node) {
        return firstAt(node, {u"spec.topology.class", u"spec.topology.classRef.name"}).text()
               == aso::nameOf(nodeOf(owner));
    });
    if (clusters.size() == 1) {
        found.others = clusters;
        found.name = found.clusterObjectName = aso::nameOf(nodeOf(clusters.first()));
    }
    const Node spec = nodeOf(owner)[aso::specKey];
    follow(templateRefIn(spec[u"controlPlane"][u"machineInfrastructure"]), owner, found.others);
    for (const Node &item :
         spec[u"workers"][u"machineDeployments"].items() + spec[u"workers"][u"machinePools"].items()) {
        WorkerObjects workers{item[u"class"].text()};
        follow(templateRefIn(firstAt(item, {u"template.infrastructure", u"infrastructure"})), owner,
               workers.parts);
        if (!workers.parts.isEmpty())
            found.workers << workers;
    }
    return found;
}

} // namespace netloom::formats
