#include "core/rules/capz_scope.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/private_link_elements.h"
#include "core/kinds/keys.h"

namespace netloom::rules {
namespace {

bool isCapzCluster(const Element &element)
{
    return element.resource && capz::hasNestedNetwork(*element.resource);
}

/// Those that would have the element nested in them, each a step nearer to a cluster.
QList<const Element *> nestersOf(const Element &element)
{
    if (const auto *endpoint = element.as<PrivateEndpoint>())
        return {endpoint->subnet.target};
    if (const auto *bastion = element.as<Bastion>())
        return {bastion->subnet.target};
    if (const auto *peering = element.as<Peering>())
        return {peering->vnet, peering->remote.target};
    if (element.as<SecurityRule>() || element.as<NodePool>() || element.as<MachineGroup>())
        return {element.parent};
    if (!element.as<Vnet>() && !element.as<Subnet>())
        return element.as<AksCluster>() ? QList<const Element *>() : element.users;

    QList<const Element *> nesters = element.users;
    nesters.removeIf([](const Element *user) { return user->kind->layer != Kind::Layer::Cluster; });
    if (element.as<Subnet>())
        nesters << element.parent;
    return nesters;
}

const QString &mainKindOf(const Element &cluster)
{
    return cluster.as<KubeadmCluster>() ? azureClusterKind : managedControlPlaneKind;
}

} // namespace

const Element *capzClusterOf(const Element &element)
{
    if (isCapzCluster(element))
        return &element;
    for (const Element *nester : nestersOf(element)) {
        if (const Element *cluster = nester ? capzClusterOf(*nester) : nullptr)
            return cluster;
    }
    return nullptr;
}

QString capzObjectOf(const Element &element)
{
    // With an object name, a part of the network is an ASO object of its own.
    if (element.isOpaque()
        || (element.kind->layer != Kind::Layer::Cluster && element.isGiven(keys::objectName)))
        return {};
    const Element *cluster = capzClusterOf(element);
    return cluster && !cluster->resource->kept[mainKindOf(*cluster)].isMissing() ? mainKindOf(*cluster)
                                                                                 : QString();
}

yaml::Node keptInCapzObject(const Element &element)
{
    if (element.isOpaque())
        return {};
    const yaml::Node &kept = element.resource->kept;
    return kept[kept[azureClusterKind].isMissing() ? managedControlPlaneKind : azureClusterKind];
}

yaml::Node keptAt(const Element &element, const QString &path)
{
    return keptInCapzObject(element).at(yaml::parsePath(path));
}

Remedy setKept(Remedy remedy, const Element &element, const QString &path, const yaml::Node &value)
{
    const yaml::Path whole = yaml::Path{capzObjectOf(element)} + yaml::parsePath(path);
    return withKeptValue(remedy.onlyIf(standsInCapzObject(element)), element, whole, value);
}

std::optional<bool> isSaidToExist(const Element &element)
{
    return element.isOpaque() ? std::optional(true) : typedValue(element, keys::existing).toBool();
}

bool mayExistAlready(const Subnet &subnet)
{
    return standsInCapzObject(subnet) && isSaidToExist(subnet) != false
           && (!subnet.vnet || isSaidToExist(*subnet.vnet) != false);
}

bool ignoresListedRules(const KubeadmCluster &cluster)
{
    return standsInCapzObject(cluster) && cluster.vnet && !cluster.vnet->isDesigned();
}

bool showsClusterRanges(const Element &cluster)
{
    return !cluster.isPartial()
           && (!standsInCapzObject(cluster) || !cluster.resource->kept[u"Cluster"].isMissing());
}

} // namespace netloom::rules
