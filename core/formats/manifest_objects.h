#pragma once

#include "core/base/result.h"
#include "core/formats/class_patch.h"
#include "core/yaml/reader.h"

#include <QHash>

namespace netloom::formats {

/// Every Kubernetes object in a set of files: the documents, the items of Lists, and what CAPZ's kinds and
/// the patches of a ClusterClass embed.
class ManifestObjects
{
public:
    using Index = qsizetype;
    static constexpr Index none = -1;

    struct Object
    {
        yaml::Node node;
        qsizetype file = 0;
        Index container = none;  ///< The List or CAPZ object that holds it.
        QString objectNamespace; ///< Its holder's, if it is embedded.
        QList<Index> contents;
    };

    /// Where a new object goes: into a container, or at the end of a file.
    struct Destination
    {
        qsizetype file = 0;
        Index container = none;

        bool operator==(const Destination &) const = default;
    };

    struct Changes
    {
        /// A missing node removes the object. Contents are changed separately.
        QHash<Index, yaml::Node> replaced;
        QList<std::pair<Destination, yaml::Node>> added;
    };

    static Result<ManifestObjects> from(const QList<yaml::Stream> &streams);

    const QList<yaml::Stream> &streams() const { return m_streams; }
    qsizetype size() const { return m_objects.size(); }
    const Object &operator[](Index index) const { return m_objects[index]; }
    const QString &fileOf(Index index) const { return m_streams[m_objects[index].file].fileName; }
    bool isContainer(Index index) const;

    /// The object that `referrer` means by that kind and name: one in its namespace, and best of all in its
    /// file.
    Index find(const QString &kind, const QString &name, Index referrer) const;

    QList<yaml::Node> documentsOf(qsizetype file, const Changes &changes) const;

private:
    Status add(const yaml::Node &node, qsizetype file, Index container);
    QList<yaml::Node> changed(const QList<Index> &indices, const Destination &place,
                              const Changes &changes) const;

    QList<yaml::Stream> m_streams;
    QList<Object> m_objects;
    QList<QList<Index>> m_documents;
    /// By the holders that stand for them, among their classes' contents.
    QHash<Index, ClassPatch> m_patches;
    QHash<std::pair<QString, QString>, QList<Index>> m_byKindAndName;
};

} // namespace netloom::formats
