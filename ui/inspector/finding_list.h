#pragma once

#include "core/rules/finding.h"

#include <QWidget>

namespace netloom::ui {

class Notice;

/// A notice for each finding, with a button for each of its fixes. Hidden while there is none.
class FindingList : public QWidget
{
    Q_OBJECT

public:
    explicit FindingList(QWidget *parent = nullptr);

    void setFindings(const QList<rules::Finding> &findings);

signals:
    void fixChosen(const netloom::rules::Finding &finding, qsizetype fixIndex);

private:
    void appendNotice();

    QList<rules::Finding> m_findings;
    QList<Notice *> m_notices;
};

} // namespace netloom::ui
