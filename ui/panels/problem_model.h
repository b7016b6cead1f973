#pragma once

#include "ui/document/editor.h"

#include <QAbstractListModel>

namespace netloom::ui {

/// The findings of an editor's latest analysis. The display text is the message.
class ProblemModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        ResourceRole = Qt::UserRole, ///< The resource's name.
        PlaceRole,  ///< "file:line" among several files, or else the resource's kind and any line.
        FixesRole,  ///< The labels of the fixes, the best first.
        WaiverRole, ///< Why the finding is waived. Empty if it is not.
        SeverityRole,
    };

    explicit ProblemModel(Editor &editor, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    void setShows(rules::Severity severity, bool shows);
    /// Waived findings come last, and offer no fix.
    void setShowsWaived(bool shows);

    rules::Finding findingAt(const QModelIndex &index) const { return m_findings.value(index.row()); }
    /// Where the same problem now stands; invalid if it is gone.
    QModelIndex indexOf(const rules::Finding &finding) const;

private:
    void reload();
    QString placeText(const rules::Finding &finding) const;
    QString fileAndLineOf(const rules::Finding &finding) const;

    Editor &m_editor;
    operations::Analysis m_analysis;
    QList<rules::Finding> m_findings;
    QList<rules::Severity> m_hidden;
    bool m_showsWaived = false;
};

} // namespace netloom::ui
