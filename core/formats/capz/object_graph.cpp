#include "core/formats/capz/object_graph.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/cluster_api.h"

#include <algorithm>

namespace netloom::formats {

namespace {

using yaml::Node;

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

class ObjectGraph
{
    using Index = ManifestObjects::Index;
    static constexpr Index none = ManifestObjects::none;

public:
    explicit ObjectGraph(const ManifestObjects &objects)
        : m_objects(objects)
    {
        for (Index index = 0; index < objects.size(); ++index) {
            if (const QString group = aso::groupOf(nodeOf(index)); group.endsWith("cluster.x-k8s.io"))
                m_byKind[aso::kindOf(nodeOf(index))] << index;
        }
    }

    QList<ClusterObjects> clusters() const
    {
        QList<ClusterObjects> found;
        for (const QString &kind : {parts::azureCluster, parts::managedControlPlane}) {
            for (const Index index : m_byKind.value(kind))
                found << ofObject(index);
            for (const Index index : m_byKind.value(kind + "Template"))
                found << ofTemplate(index);
        }
        std::ranges::sort(found, {}, &ClusterObjects::main);
        return found;
    }

private:
    const Node &nodeOf(Index index) const { return m_objects[index].node; }

    bool areNeighbours(Index a, Index b) const
    {
        const QString &one = m_objects[a].objectNamespace;
        const QString &other = m_objects[b].objectNamespace;
        return one.isEmpty() || other.isEmpty() || one == other;
    }

    /// The objects of that kind in the namespace of `near` for which `matches` holds.
    template<typename Predicate>
    QList<Index> select(const QString &kind, Index near, Predicate matches) const
    {
        QList<Index> found = m_byKind.value(kind);
        found.removeIf([&](Index index) { return !areNeighbours(index, near) || !matches(nodeOf(index)); });
        // Copies of one template in several files each keep to their own objects.
        const auto isElsewhere = [&](Index index) { return m_objects[index].file != m_objects[near].file; };
        if (hasTwinInAnotherFile(near) && !std::ranges::all_of(found, isElsewhere))
            found.removeIf(isElsewhere);
        return found;
    }

    bool hasTwinInAnotherFile(Index index) const
    {
        return std::ranges::any_of(m_byKind.value(aso::kindOf(nodeOf(index))), [&](Index other) {
            return m_objects[other].file != m_objects[index].file
                   && aso::nameOf(nodeOf(other)) == aso::nameOf(nodeOf(index));
        });
    }

    bool names(const Node &reference, Index target) const
    {
        return aso::kindOf(reference) == aso::kindOf(nodeOf(target))
               && reference[u"name"].text() == aso::nameOf(nodeOf(target));
    }

    void follow(const Node &reference, Index from, QList<Index> &found) const
    {
        if (const Index target = m_objects.find(aso::kindOf(reference), reference[u"name"].text(), from);
            target != none)
            found << target;
    }

    bool isComplete(Index index) const
    {
        return !nodeOf(index)[aso::specKey][u"location"].isMissing()
               && !nodeOf(index)[aso::specKey][u"identityRef"].isMissing();
    }

    bool isPatch(Index main, bool isReferredTo) const
    {
        const auto isItsBase = [&](Index other) {
            return aso::nameOf(nodeOf(other)) == aso::nameOf(nodeOf(main)) && areNeighbours(other, main)
                   && isComplete(other);
        };
        if (isComplete(main))
            return false;
        return std::ranges::any_of(m_byKind.value(aso::kindOf(nodeOf(main))), isItsBase)
               || (!isReferredTo && nodeOf(main)[aso::specKey][u"location"].isMissing());
    }

    ClusterObjects ofObject(Index main) const
    {
        const bool isManaged = aso::kindOf(nodeOf(main)) == parts::managedControlPlane;
        const yaml::Path &toMain = isManaged ? capi::controlPlaneRefPath : capi::infrastructureRefPath;
        const yaml::Path &toOther = isManaged ? capi::infrastructureRefPath : capi::controlPlaneRefPath;
        const Index cluster = select(parts::cluster, main, [&](const Node &node) {
                                  return names(node.at(toMain), main);
                              }).value(0, none);

        ClusterObjects found{.main = main, .name = aso::nameOf(nodeOf(main))};
        found.clusterObjectName = cluster == none ? found.name : aso::nameOf(nodeOf(cluster));
        if (isPatch(main, cluster != none)) {
            found.partial = "patch";
            return found;
        }
        if (cluster != none) {
            found.others << cluster;
            follow(nodeOf(cluster).at(toOther), cluster, found.others);
            const Index controlPlane = found.others.last();
            follow(firstAt(nodeOf(controlPlane),
                           {u"spec.machineTemplate.infrastructureRef",
                            u"spec.machineTemplate.spec.infrastructureRef", u"spec.infrastructureTemplate"}),
                   controlPlane, found.others);
        }

        const QStringList machineKinds = isManaged ? QStringList{parts::managedPool}
                                                   : QStringList{parts::machineTemplate, parts::scaleSet};
        const auto isOfCluster = [&](const Node &node) {
            return node.at(capi::clusterNamePath).text() == found.clusterObjectName
                   && machineKinds.contains(aso::kindOf(node.at(capi::poolRefPath)));
        };
        QList<Index> groups = select(parts::machineDeployment, main, isOfCluster)
                              + select(parts::machinePool, main, isOfCluster);
        std::ranges::sort(groups);
        for (const Index group : std::as_const(groups)) {
            WorkerObjects workers{aso::nameOf(nodeOf(group)), {group}};
            follow(nodeOf(group).at(capi::poolRefPath), group, workers.parts);
            follow(firstAt(nodeOf(group), {u"spec.template.spec.bootstrap.configRef"}), group, workers.parts);
            found.workers << workers;
        }
        return found;
    }

    ClusterObjects ofTemplate(Index main) const
    {
        ClusterObjects found{.main = main, .partial = "template"};
        const Index owner = select("ClusterClass", main, [&](const Node &node) {
                                return names(templateRefIn(node[aso::specKey][u"infrastructure"]), main)
                                       || names(templateRefIn(node[aso::specKey][u"controlPlane"]), main);
                            }).value(0, none);
        if (owner == none)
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

    const ManifestObjects &m_objects;
    QHash<QString, QList<Index>> m_byKind;
};

} // namespace

QList<ClusterObjects> findCapzClusters(const ManifestObjects &objects)
{
    return ObjectGraph(objects).clusters();
}

} // namespace netloom::formats
