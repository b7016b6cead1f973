#pragma once

#include "core/formats/capz/bindings.h"
#include "core/model/design.h"

#include <QSet>

namespace netloom::formats {

/// Spells one cluster of one snapshot of a design in CAPZ's terms, a resource at a time and without what is
/// nested in it. What is implied is left out.
class CapzSpeller
{
public:
    /// `design` holds what is implied. `elsewhere` is what ASO objects beside the cluster describe.
    CapzSpeller(const Design &design, ResourceId cluster, const QSet<ResourceId> &elsewhere = {});

    const Design &design() const { return m_design; }
    const Resource &cluster() const { return m_design[m_cluster]; }
    const QString &mainPart() const { return parts::mainOf(*cluster().kind); }
    bool isTemplate() const;
    bool isElsewhere(ResourceId id) const { return m_elsewhere.contains(id); }

    /// The field's value, unless that is implied.
    Value typed(ResourceId id, const QString &key) const;

    /// A part of the cluster or of one of its groups of workers. Where there are two spellings, it follows
    /// `original`.
    yaml::Node part(ResourceId id, const QString &kind, const yaml::Node &original = {}) const;
    /// `id` may be any nested resource, except a peering.
    yaml::Node nested(ResourceId id) const;
    yaml::Node peering(ResourceId id) const;
    yaml::Node reversePeering(ResourceId id) const;

    /// What the spec lists, or null where it has nothing.
    ResourceId vnet() const;
    ResourceId bastion() const;
    QList<ResourceId> subnets() const;
    QList<ResourceId> peerings() const;
    ResourceId reverseOf(ResourceId peering) const;
    QList<ResourceId> rulesOf(ResourceId securityGroup) const;
    QList<ResourceId> endpointsIn(ResourceId subnet) const;

private:
    yaml::Node withValues(yaml::Node node, const Resource &resource, const Bindings &bindings) const;
    yaml::Node withKept(const Resource &resource, const Bindings &bindings) const;
    yaml::Node withClusterSpec(yaml::Node node) const;
    yaml::Node withNames(yaml::Node node, const Resource &resource) const;
    yaml::Node withSubnetName(yaml::Node node, const Resource &resource, const yaml::Node &hint) const;
    yaml::Node subnet(const Resource &resource) const;
    QString roleOf(ResourceId subnet) const;
    QString armIdOf(const Value &reference) const;
    QString clusterObjectName() const { return parts::clusterObjectNameOf(cluster()); }
    QList<ResourceId> drawnChildren(ResourceId parent, const Kind &kind) const;

    const Design m_design;
    const ResourceId m_cluster;
    const QSet<ResourceId> m_elsewhere;
    const QList<ResourceId> m_nodeSubnets;
};

} // namespace netloom::formats
