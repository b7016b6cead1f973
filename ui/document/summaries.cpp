#include "ui/document/summaries.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace netloom::ui {

QHash<ResourceId, rules::Severity> worstSeverities(const operations::Analysis &analysis)
{
    QHash<ResourceId, rules::Severity> worst;
    for (const rules::Finding &finding : analysis.findings) {
        if (finding.severity != rules::Severity::Note && !worst.contains(finding.resource))
            worst.insert(finding.resource, finding.severity);
    }
    return worst;
}

QString countsOf(const operations::Analysis &analysis)
{
    QStringList counts{Tr::tr("%n error(s)", nullptr, int(analysis.count(rules::Severity::Error))),
                       Tr::tr("%n warning(s)", nullptr, int(analysis.count(rules::Severity::Warning))),
                       Tr::tr("%n resource(s)", nullptr, int(analysis.network.design().resourceCount()))};
    if (!analysis.waived.isEmpty())
        counts.insert(2, Tr::tr("%1 waived").arg(analysis.waived.size()));
    return counts.join(" · ");
}

QString caveatOf(const Design &design)
{
    const bool hasClass = std::ranges::any_of(design.keptObjects(), [](const yaml::Node &object) {
        return object[u"kind"].text() == "ClusterClass";
    });
    if (design.size() == 0 && hasClass)
        return Tr::tr(
            "This ClusterClass builds its Azure objects in patches that need rendering, so there is nothing to draw. Open the objects that it gives for one cluster instead.");
    if (design.size() == 0 && !design.keptObjects().isEmpty())
        return Tr::tr(
            "These files hold no network or cluster for Azure or AWS, so there is nothing to draw. Their objects are kept as they are.");
    const auto hasPartial = [resources = design.resources()](const Value &origin) {
        return std::ranges::any_of(
            resources, [&](const Resource *resource) { return resource->values[keys::partial] == origin; });
    };
    if (hasPartial("patch"))
        return Tr::tr(
            "This is a fragment, such as a patch. What it lacks may be in other files, and is neither "
            "drawn nor reported.");
    if (hasClass || hasPartial("template"))
        return Tr::tr("This is a ClusterClass. Its patches may change what is drawn here for each cluster.");
    return {};
}

QString documentTitle(const operations::Document &document)
{
    if (!document.hasFiles()) {
        const QString name = document.design().name().simplified();
        return name.isEmpty() ? Tr::tr("Untitled") : name;
    }
    const QFileInfo home(document.homePath());
    const QString name = QFileInfo(QDir::cleanPath(home.absoluteFilePath())).fileName();
    return home.isDir() ? name : andMore(name, document.paths().size() - 1);
}

bool isOpenFile(const operations::Document &document, const QString &path)
{
    const QFileInfo file(path);
    const auto isSame = [&file](const QString &own) { return QFileInfo(own) == file; };
    return file.exists() && std::ranges::any_of(document.paths(), isSame);
}

} // namespace netloom::ui
