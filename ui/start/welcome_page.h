#pragma once

#include "core/operations/starters.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace netloom::ui {

/// What a window shows before it has a design: the ways to begin. It only asks; its owner does the work.
class WelcomePage final : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    /// The latest first.
    void setRecentFiles(const QStringList &paths);

signals:
    void starterChosen(const netloom::operations::Starter &starter);
    void emptyDesignRequested();
    void openRequested();
    void importRequested();
    void recentFileChosen(const QString &path);

private:
    QLayout *createSide();
    QLayout *createGallery();

    QVBoxLayout *m_recent;
    QLabel *m_noRecent;
};

} // namespace netloom::ui
