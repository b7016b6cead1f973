#include "ui/document/summaries.h"

#include "core/base/tr.h"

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
                       Tr::tr("%n resource(s)", nullptr, int(analysis.network.design().size()))};
    if (!analysis.waived.isEmpty())
        counts.insert(2, Tr::tr("%1 waived").arg(analysis.waived.size()));
    return counts.join(" · ");
}

QString documentTitle(const operations::Document &document)
{
    if (!document.hasFiles())
        return Tr::tr("Untitled");
    const QFileInfo home(document.homePath());
    const QString name = QFileInfo(QDir::cleanPath(home.absoluteFilePath())).fileName();
    const int others = home.isDir() ? 0 : int(document.paths().size() - 1);
    return others > 0 ? Tr::tr("%1 and %n more", nullptr, others).arg(name) : name;
}

bool isOpenFile(const operations::Document &document, const QString &path)
{
    const QFileInfo file(path);
    const auto isSame = [&file](const QString &own) { return QFileInfo(own) == file; };
    return file.exists() && std::ranges::any_of(document.paths(), isSame);
}

} // namespace netloom::ui
