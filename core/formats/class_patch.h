#pragma once

#include "core/yaml/reader.h"

#include <QMap>

namespace netloom::formats {

/// A patch of a ClusterClass that gives an AzureASOManaged template its objects, in a string of Go template.
///
/// It can be read if all its actions are plain variables. `{{ .builtin.cluster.name }}` then counts as the
/// placeholder `${builtin_cluster_name}`.
class ClassPatch
{
public:
    /// Those that can be read, and that always apply.
    static QList<ClassPatch> allIn(const yaml::Node &clusterClass);

    /// A template with nothing but what the patch puts there. Its lines are those of the class's file.
    yaml::Node holder() const;
    /// `clusterClass` with this patch changed to make `edited`, which derives from holder().
    yaml::Node writtenInto(const yaml::Node &clusterClass, const yaml::Node &edited) const;

private:
    QString m_kind;
    yaml::Path m_pathInClass;
    yaml::Path m_pathInHolder;
    yaml::Stream m_stream;
    qsizetype m_padding = 0; ///< Empty lines ahead of the text, so that its lines count as in the file.
    QMap<QString, QString> m_actions; ///< Of the whole class, by their placeholders.
};

} // namespace netloom::formats
