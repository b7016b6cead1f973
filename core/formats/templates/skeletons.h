#pragma once

#include "core/formats/export.h"

namespace netloom::formats {

inline const QString clusterIdentityKind = QStringLiteral("AzureClusterIdentity");

/// Gives a cluster or a group of workers the parts that it does not keep: see bindings.h.
class PartMaker
{
public:
    /// New parts are in `version`, and take none of the names of `neighbours`. A cluster that names no
    /// identity gets the first of those.
    PartMaker(CapiVersion version, const QList<yaml::Node> &neighbours);

    /// What the resource must keep for partsOf() to write all its objects. A machine group with no parts
    /// copies those of a sibling in `models`, so that it boots the same way.
    yaml::Node keptFor(const Design &design, ResourceId id, const Design &models) const;

    /// The AzureClusterIdentity that a skeleton among `parts` asks for, unless a neighbour is that.
    QList<yaml::Node> identityFor(const QList<yaml::Node> &parts) const;

    /// Makes objects that were written neighbours of the next.
    void add(const QList<yaml::Node> &objects) { m_neighbours += objects; }
    /// Missing if no neighbour has that kind and name.
    yaml::Node find(const QString &kind, const QString &name) const;

private:
    using Tokens = QMap<QString, QString>;

    Tokens tokensFor(const Design &design, const Resource &resource) const;
    QString freeName(const QString &kind, const QString &wanted) const;
    yaml::Node withOwnNames(yaml::Node kept, const QString &name) const;
    yaml::Node completed(yaml::Node kept, const QList<yaml::Node> &skeleton, Tokens tokens) const;

    CapiVersion m_version;
    QList<yaml::Node> m_neighbours;
};

} // namespace netloom::formats
