#pragma once

#include "ui/document/editor.h"

#include <QListView>

namespace netloom::ui {

class EmptyHint;
class ProblemFilter;
class ProblemModel;

/// The findings of the open document, each with its best fix one click away.
class ProblemList : public QListView
{
    Q_OBJECT

public:
    explicit ProblemList(Editor &editor, QWidget *parent = nullptr);

    /// The link that applies a row's first fix, in the viewport. Empty if it has none.
    QRect fixRect(const QModelIndex &index) const;
    /// The arrow that lists a row's fixes, in the viewport. Empty unless there are several.
    QRect moreFixesRect(const QModelIndex &index) const;

signals:
    /// The user has moved to a problem, and wants to see its resource.
    void problemPicked(const netloom::rules::Finding &finding);
    /// The user wants to mend it by hand.
    void problemActivated(const netloom::rules::Finding &finding);
    void fixChosen(const netloom::rules::Finding &finding, qsizetype fixIndex);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void keepPlaceAcrossResets();
    void showFixMenu(const QModelIndex &index, const QPoint &globalPosition);
    void showFilter();
    void showHint();
    /// Waives the finding after asking why, or takes its waiver back.
    void toggleWaiver(const rules::Finding &finding);
    void askForWaiver(const rules::Finding &finding);
    void setWaiver(const rules::Finding &finding, const QString &reason);
    bool isWaived(const rules::Finding &finding) const;
    bool isOnLink(const QPoint &position) const;

    Editor &m_editor;
    ProblemModel *m_model;
    ProblemFilter *m_filter;
    EmptyHint *m_hint;
    rules::Finding m_currentBeforeReset;
    int m_scrollBeforeReset = 0;
};

} // namespace netloom::ui
