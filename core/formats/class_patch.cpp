#include "core/formats/class_patch.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"
#include "core/yaml/splice.h"
#include "core/yaml/writer.h"

#include <QRegularExpression>

namespace netloom::formats {

namespace {

using yaml::Node;

/// Replaces each plain variable by a placeholder, and notes how to spell that and its lower case again.
QString withPlaceholders(const QString &text, QMap<QString, QString> &actions)
{
    static const QRegularExpression action(R"(\{\{\s*\.([A-Za-z_][\w.]*)\s*(\|\s*lower\s*)?\}\})");
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : action.globalMatch(text)) {
        const QString name = match.captured(1).replace('.', '_');
        const QString lowered = "${" + name + ",,}";
        const QString placeholder = match.capturedLength(2) > 0 ? lowered : "${" + name + '}';
        if (!actions.contains(lowered))
            actions.insert(lowered, "{{ ." + match.captured(1) + " | lower }}");
        actions.insert(placeholder, match.captured());
        result += text.sliced(end, match.capturedStart() - end) + placeholder;
        end = match.capturedEnd();
    }
    return result + text.sliced(end);
}

/// The paths of the items of the list at `path`.
QList<yaml::Path> itemsAt(const Node &root, const yaml::Path &path)
{
    QList<yaml::Path> paths;
    for (qsizetype index = 0; index < root.at(path).items().size(); ++index)
        paths << path + yaml::Path{index};
    return paths;
}

/// Each JSON patch that always applies, with the kind that it patches.
QList<std::pair<yaml::Path, QString>> jsonPatchesIn(const Node &clusterClass)
{
    QList<std::pair<yaml::Path, QString>> found;
    for (const yaml::Path &patch : itemsAt(clusterClass, yaml::parsePath(u"spec.patches"))) {
        if (!clusterClass.at(patch)[u"enabledIf"].isMissing())
            continue;
        for (const yaml::Path &definition : itemsAt(clusterClass, patch + yaml::parsePath(u"definitions"))) {
            for (const yaml::Path &step : itemsAt(clusterClass, definition + yaml::parsePath(u"jsonPatches")))
                found.append({step, aso::kindOf(clusterClass.at(definition)[u"selector"])});
        }
    }
    return found;
}

} // namespace

QList<ClassPatch> ClassPatch::allIn(const Node &clusterClass)
{
    QList<ClassPatch> patches;
    QMap<QString, QString> actions;
    for (const auto &[path, kind] : jsonPatchesIn(clusterClass)) {
        const QString pointer = clusterClass.at(path)[u"path"].text();
        if (!capi::isHolderTemplate(kind)
            || (pointer != "/spec/template/spec" && pointer != "/spec/template/spec/resources"))
            continue;
        ClassPatch patch;
        patch.m_kind = kind;
        patch.m_pathInClass = path + yaml::parsePath(u"valueFrom.template");
        patch.m_pathInHolder = yaml::parsePath(pointer.sliced(1).replace('/', '.'));
        patch.m_padding = clusterClass.lineOf(patch.m_pathInClass);
        const QString text = withPlaceholders(clusterClass.at(patch.m_pathInClass).text(), patch.m_actions);
        const Result<yaml::Stream> stream = yaml::read(QByteArray(patch.m_padding, '\n') + text.toUtf8());
        if (text.contains("{{") || !stream || stream->documents.size() != 1)
            continue;
        patch.m_stream = *stream;
        actions.insert(patch.m_actions);
        patches << patch;
    }
    for (ClassPatch &patch : patches) {
        const QMap<QString, QString> own = std::exchange(patch.m_actions, actions);
        patch.m_actions.insert(own);
    }
    return patches;
}

Node ClassPatch::holder() const
{
    return Node().with(aso::kindKey, Node::string(m_kind)).withAt(m_pathInHolder, m_stream.documents.first());
}

Node ClassPatch::writtenInto(const Node &clusterClass, const Node &edited) const
{
    const Node root = edited.at(m_pathInHolder);
    if (root == m_stream.documents.first())
        return clusterClass;
    const Result<QByteArray> spliced = yaml::splice(m_stream, {root});
    QString text = QString::fromUtf8(spliced ? spliced->sliced(m_padding) : yaml::write({root}));
    for (const auto &[placeholder, action] : m_actions.asKeyValueRange())
        text.replace(placeholder, action);
    return clusterClass.withAt(m_pathInClass, Node::string(text));
}

} // namespace netloom::formats
