#include "ui/panels/problem_model.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>

#include <algorithm>

namespace netloom::ui {

ProblemModel::ProblemModel(Editor &editor, QObject *parent)
    : QAbstractListModel(parent)
    , m_editor(editor)
    , m_analysis(editor.analysis())
    , m_findings(m_analysis.findings)
{
    connect(&editor, &Editor::analysisChanged, this, &ProblemModel::reload);
    connect(&editor, &Editor::documentSaved, this, &ProblemModel::reload);
}

int ProblemModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_findings.size());
}

QVariant ProblemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const rules::Finding &finding = m_findings[index.row()];
    const Element &element = *m_analysis.network.find(finding.resource);
    switch (role) {
    case Qt::DisplayRole:
        return finding.message;
    case Qt::DecorationRole:
        return severityIcon(finding.severity);
    case Qt::AccessibleDescriptionRole:
        return element.label;
    case Qt::ToolTipRole: {
        QStringList origin{element.label, fileAndLineOf(finding), finding.rule};
        origin.removeAll(QString());
        return plainToolTip(finding.message + "\n\n" + origin.join('\n'));
    }
    case ResourceRole:
        return element.name.text;
    case PlaceRole:
        return placeText(finding);
    case WaiverRole:
        return element.waiverOf(finding.rule);
    case SeverityRole:
        return int(finding.severity);
    case FixesRole: {
        QStringList labels;
        for (const rules::Fix &fix : finding.fixes)
            labels << fix.label;
        return labels;
    }
    default:
        return {};
    }
}

void ProblemModel::setShows(rules::Severity severity, bool shows)
{
    m_hidden.removeAll(severity);
    if (!shows)
        m_hidden << severity;
    reload();
}

void ProblemModel::setShowsWaived(bool shows)
{
    m_showsWaived = shows;
    reload();
}

QModelIndex ProblemModel::indexOf(const rules::Finding &finding) const
{
    const auto same = std::ranges::find_if(
        m_findings, [&](const rules::Finding &other) { return other.isSameProblem(finding); });
    return index(int(same - m_findings.begin()));
}

void ProblemModel::reload()
{
    const operations::Analysis &analysis = m_editor.analysis();
    QList<rules::Finding> findings = analysis.findings;
    if (!m_hidden.isEmpty())
        findings.removeIf(
            [this](const rules::Finding &finding) { return m_hidden.contains(finding.severity); });
    for (rules::Finding finding : m_showsWaived ? analysis.waived : QList<rules::Finding>()) {
        finding.fixes.clear();
        findings << finding;
    }

    // Most edits leave the same problems, whose rows then need no new layout.
    const bool hasSameRows = std::ranges::equal(std::as_const(findings), std::as_const(m_findings),
                                                &rules::Finding::isSameProblem);
    if (!hasSameRows)
        beginResetModel();
    m_analysis = analysis;
    m_findings = findings;
    if (!hasSameRows)
        endResetModel();
    else if (!findings.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

QString ProblemModel::placeText(const rules::Finding &finding) const
{
    const QString &kind = m_analysis.network.find(finding.resource)->kind->label;
    const int line = m_editor.document().placeOf(finding.resource, finding.field, finding.item).line;
    if (line == 0)
        return kind;
    //: A kind of resource, and a line of the file: "Subnet, line 15".
    return m_editor.document().paths().size() > 1 ? fileAndLineOf(finding)
                                                  : tr("%1, line %2").arg(kind).arg(line);
}

QString ProblemModel::fileAndLineOf(const rules::Finding &finding) const
{
    const formats::Place place = m_editor.document().placeOf(finding.resource, finding.field, finding.item);
    return place.line > 0 ? QFileInfo(place.file).fileName() + ':' + QString::number(place.line) : QString();
}

} // namespace netloom::ui
