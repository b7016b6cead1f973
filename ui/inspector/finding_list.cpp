#include "ui/inspector/finding_list.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>

namespace netloom::ui {

FindingList::FindingList(QWidget *parent)
    : QWidget(parent)
{
    columnLayout(6, this);
    hide();
}

void FindingList::setFindings(const QList<rules::Finding> &findings)
{
    m_findings = findings;
    // Notices are reused, so that one which stays does not flicker while the user types.
    while (m_notices.size() < findings.size())
        appendNotice();
    while (m_notices.size() > findings.size())
        retire(m_notices.takeLast());

    for (qsizetype index = 0; index < findings.size(); ++index) {
        QStringList labels;
        for (const rules::Fix &fix : findings[index].fixes)
            labels << fix.label;
        m_notices[index]->setMessage(findings[index].severity, findings[index].message, labels);
    }
    setVisible(!findings.isEmpty());
}

void FindingList::appendNotice()
{
    auto *notice = new Notice;
    connect(notice, &Notice::actionChosen, this, [this, index = m_notices.size()](qsizetype fixIndex) {
        emit fixChosen(m_findings.value(index), fixIndex);
    });
    layout()->addWidget(notice);
    m_notices << notice;
}

} // namespace netloom::ui
