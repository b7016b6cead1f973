#pragma once

#include "core/model/design.h"

namespace netloom::formats {

/// Spells the resources of one design as ASO objects.
class AsoWriter
{
public:
    /// `armIds` holds those resources that are not written, and are referred to by id instead of by name.
    explicit AsoWriter(const Design &design, QHash<ResourceId, QString> armIds = {});

    const Design &design() const { return m_design; }
    QString objectName(ResourceId id) const { return m_names.value(id); }
    /// The value of one of the fields that every kind has, inherited if need be.
    QString commonValue(const Resource &resource, const QString &key) const;

    /// The object with all that the resource kept. Where there are two spellings, it follows `original`.
    yaml::Node object(const Resource &resource, const yaml::Node &original = {}) const;
    /// A ManagedCluster with `pools` as its `agentPoolProfiles`.
    yaml::Node clusterObject(const Resource &cluster, const QList<ResourceId> &pools,
                             const yaml::Node &original = {}) const;

    /// The pools that a new plain ManagedCluster lists: Azure wants one to create a cluster, and takes no
    /// others that way afterwards.
    QList<ResourceId> inlinePoolsOf(const Resource &cluster) const;
    /// The pools of a cluster that are marked as listed in it.
    QList<ResourceId> markedPoolsOf(const Resource &cluster) const;

private:
    yaml::Node principalSource(const Resource &identity) const;
    yaml::Node withFields(yaml::Node spec, const Resource &resource, const yaml::Node &originalSpec) const;
    yaml::Node fieldNode(const Field &field, const Value &value) const;
    yaml::Node itemNode(const Field &field, const Value &item) const;
    yaml::Node reference(const Value &value, const Kind *target) const;

    Design m_design;
    QHash<ResourceId, QString> m_names;
    QHash<ResourceId, QString> m_armIds;
};

} // namespace netloom::formats
