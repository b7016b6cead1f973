#include "ui/widgets/fold.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace netloom::ui {

Fold::Fold(const QString &title, QWidget *content, QWidget *parent)
    : QWidget(parent)
    , m_title(flatButton("expand", title))
    , m_content(content)
{
    QVBoxLayout *layout = columnLayout(8, this);
    layout->addWidget(m_title, 0, Qt::AlignLeft);
    layout->addWidget(m_content);
    setOpen(false);
    connect(m_title, &QToolButton::clicked, this, [this] {
        const bool open = m_content->isHidden();
        setOpen(open);
        emit toggledByUser(open);
    });
}

void Fold::setOpen(bool open)
{
    m_title->setIcon(open ? actionIcon("collapse") : actionIcon("expand"));
    m_title->setAccessibleDescription(open ? tr("Expanded") : tr("Collapsed"));
    m_content->setVisible(open);
}

} // namespace netloom::ui
