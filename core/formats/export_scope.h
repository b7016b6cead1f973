#pragma once

#include "core/formats/aso_writer.h"
#include "core/formats/export.h"

namespace netloom::formats {

/// Which resources an export writes, and how it names the others, so that nothing has two creators.
class ExportScope
{
public:
    /// With no `cluster`, the export is of the whole design.
    ExportScope(const Network &network, const ExportSettings &settings, const AksCluster *cluster);

    const AsoWriter &writer() const { return m_writer; }
    /// In an order in which each comes after what it needs, as far as kinds tell.
    const QList<const Resource *> &written() const { return m_written; }
    const QStringList &notes() const { return m_notes; }
    /// Those of the design's kept objects that this export holds.
    const QList<yaml::Node> &keptObjects() const { return m_ownKeptObjects; }

    /// The object with ids in place of its references to resources that are not written. For what was kept.
    yaml::Node redirected(const yaml::Node &object) const;

private:
    yaml::Node withRedirectedReferences(const yaml::Node &node) const;
    using ObjectKey = std::pair<QString, QString>; ///< An ASO kind and an object's name.
    ObjectKey ownerOf(const yaml::Node &object) const;
    void chooseKeptObjects(const Design &design, QSet<ObjectKey> owners);

    AsoWriter m_writer{Design()};
    QList<const Resource *> m_written;
    QHash<ObjectKey, QString> m_omitted; ///< With their ARM ids.
    QList<yaml::Node> m_ownKeptObjects;
    QList<yaml::Node> m_keptObjects;
    QStringList m_notes;
};

/// The objects that a resource's wrappers embed and that Netloom does not model.
QList<yaml::Node> keptInHolders(const Resource &resource);

} // namespace netloom::formats
