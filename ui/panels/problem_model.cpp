#include "ui/panels/problem_model.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>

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
    case PlaceRole: {
        const QString place = fileAndLineOf(finding);
        return place.isEmpty() ? element.kind->label : place;
    }
    case WaiverRole:
        return element.waiverOf(finding.rule);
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
    beginResetModel();
    m_analysis = m_editor.analysis();
    m_findings = m_analysis.findings;
    for (rules::Finding finding : m_showsWaived ? m_analysis.waived : QList<rules::Finding>()) {
        finding.fixes.clear();
        m_findings << finding;
    }
    endResetModel();
}

QString ProblemModel::fileAndLineOf(const rules::Finding &finding) const
{
    const formats::Place place = m_editor.document().placeOf(finding.resource, finding.field, finding.item);
    return place.line > 0 ? QFileInfo(place.file).fileName() + ':' + QString::number(place.line) : QString();
}

} // namespace netloom::ui
