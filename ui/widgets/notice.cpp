#include "ui/widgets/notice.h"

#include "ui/style/theme.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/icon_label.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace netloom::ui {
namespace {

/// Unlike a QPushButton it wraps its text, which may hold an address that must not be cut short.
class NoticeButton : public QAbstractButton
{
public:
    NoticeButton(const QString &text, rules::Severity severity)
        : m_severity(severity)
    {
        setText(withoutMnemonics(text));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return sizeWithin(QWIDGETSIZE_MAX); }
    int heightForWidth(int width) const override { return sizeWithin(width).height(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Colors &colors = Colors::of(palette());
        const QColor color = colors.ofSeverity(m_severity);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, hasFocus() ? 2 : 1));
        painter.setBrush(underMouse() && !isDown() ? colors.tinted(color) : colors.surface);
        const qreal inset = painter.pen().widthF() / 2;
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 6, 6);
        painter.drawText(rect().marginsRemoved(padding), textFlags, text());
    }

private:
    static constexpr QMargins padding{10, 5, 10, 5};
    static constexpr int textFlags = int(Qt::AlignCenter) | Qt::TextWordWrap | Qt::TextHideMnemonic;

    QSize sizeWithin(int width) const
    {
        const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(padding);
        return fontMetrics().boundingRect(room, textFlags, text()).size().grownBy(padding) + QSize(2, 0);
    }

    rules::Severity m_severity;
};

} // namespace

Notice::Notice(Form form, QWidget *parent)
    : QWidget(parent)
    , m_form(form)
    , m_icon(new IconLabel(16))
    , m_message(paragraph())
    , m_layout(columnLayout(8, this))
    , m_buttonArea(new QWidget)
    , m_buttons(new FlowLayout(6))
{
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout *text = rowLayout(8);
    text->addWidget(m_icon, 0, form == Form::Box ? Qt::AlignTop : Qt::AlignVCenter);
    text->addWidget(m_message, 1);

    m_buttonArea->setLayout(m_buttons);
    m_layout->setContentsMargins(form == Form::Box ? QMargins(10, 9, 10, 9) : QMargins(14, 8, 14, 8));
    // With a stretch, a box would grow taller than its text.
    m_layout->addLayout(text, form == Form::Box ? 0 : 1);
    m_layout->addWidget(m_buttonArea);
    hide();
}

void Notice::setMessage(rules::Severity severity, const QString &message, const QStringList &actions)
{
    if (actions != m_actions || severity != m_severity) {
        retireAll(*m_buttons);
        for (qsizetype index = 0; index < actions.size(); ++index) {
            auto *button = new NoticeButton(actions[index], severity);
            connect(button, &QAbstractButton::clicked, this, [this, index] { emit actionChosen(index); });
            m_buttons->addWidget(button);
            button->show(); // Or it would count as having no size.
        }
    }
    m_severity = severity;
    m_actions = actions;
    m_icon->setIcon(severityIcon(severity));
    m_message->setText(message);
    m_buttonArea->setVisible(!actions.isEmpty());
    placeButtons();
    setVisible(!message.isEmpty());
    update();
}

QString Notice::message() const
{
    return m_message->text();
}

void Notice::paintEvent(QPaintEvent *)
{
    const Colors &colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.tinted(colors.ofSeverity(m_severity)));
    const int radius = m_form == Form::Box ? 6 : 0;
    painter.drawRoundedRect(rect(), radius, radius);
}

void Notice::resizeEvent(QResizeEvent *)
{
    placeButtons();
}

void Notice::placeButtons()
{
    if (m_form == Form::Box)
        return;
    const int needed = m_buttons->unwrappedWidth();
    const bool isBeside = needed * 5 < width() * 2;
    m_layout->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setAlignment(m_buttonArea, isBeside ? Qt::AlignVCenter : Qt::Alignment());
    m_buttonArea->setMinimumWidth(isBeside ? needed : 0);
}

} // namespace netloom::ui
