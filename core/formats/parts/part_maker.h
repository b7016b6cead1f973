#pragma once

#include "core/formats/manifest_objects.h"
#include "core/formats/parts/capi_versions.h"

namespace netloom::formats {

/// What stands for each $(token) of a skeleton.
using Tokens = QMap<QString, QString>;

/// The objects of a file in resources/templates.
QList<yaml::Node> skeletonCalled(const QString &name);
/// A token that is not among them stays.
yaml::Node withTokensFilledIn(const yaml::Node &node, const Tokens &tokens);

/// Parts are named after their resources, whose names Kubernetes may not take.
Status checkObjectNames(const QList<yaml::Node> &parts);

/// Gives a cluster or a group of workers the parts that it does not keep: see binding.h.
class PartMaker
{
public:
    /// New parts are in `version`, and take none of the names of `neighbours`.
    PartMaker(CapiVersion version, const QList<yaml::Node> &neighbours);
    /// New parts follow the files' version of Cluster API, and avoid even the names of objects that are
    /// deleted.
    explicit PartMaker(const ManifestObjects &objects);

    CapiVersion version() const { return m_version; }

    /// Makes objects that were written neighbours of the next.
    void add(const QList<yaml::Node> &objects) { m_neighbours += objects; }
    /// Missing if no neighbour has that kind and name.
    yaml::Node find(const QString &kind, const QString &name) const;
    yaml::Node firstOfKind(const QString &kind) const;
    /// Whether a neighbour has the name of one of them and differs from it. Groups may share an object for as
    /// long as they agree on it.
    bool clashesWith(const QList<yaml::Node> &parts) const;
    QString freeName(const QString &kind, const QString &wanted) const;

    /// Names each part that another refers to after the group.
    yaml::Node withOwnNames(yaml::Node kept, const QString &name) const;
    /// Adds the skeleton's first part, and then each that a part refers to, under the name that it is known
    /// by. All but the cluster's main part give way to a neighbour of that name.
    yaml::Node completed(yaml::Node kept, const QList<yaml::Node> &skeleton, const Tokens &tokens,
                         const QString &mainKind) const;

private:
    CapiVersion m_version;
    QList<yaml::Node> m_neighbours;
};

} // namespace netloom::formats
