#include "ui/canvas/ghost.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QWidget>

namespace netloom::ui {

class Ghost::Tag final : public QWidget
{
public:
    Tag(QWidget *window, const Kind &kind, QString title)
        : QWidget(window)
        , m_icon(kindIcon(kind))
        , m_title(std::move(title))
    {
        setObjectName("ghost");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setAccessibleName(m_title);
    }

    void setCaption(const QString &caption, bool isRefusal)
    {
        constexpr int widestText = 280;
        m_isRefusal = isRefusal;
        setAccessibleDescription(caption);
        const QFontMetrics titleMetrics(titleFont());
        const QSize captionSize =
            caption.isEmpty()
                ? QSize(0, 0)
                : fontMetrics().boundingRect(0, 0, widestText, 0, Qt::TextWordWrap, caption).size();
        const int textWidth =
            std::max(std::min(titleMetrics.horizontalAdvance(m_title) + 2, widestText), captionSize.width());
        resize(textLeft + textWidth + 2 * padding, iconSize + captionSize.height() + 2 * padding);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Colors &colors = Colors::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_isRefusal ? colors.error : blended(colors.border, colors.mutedText, 0.5F));
        painter.setBrush(colors.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        const QIcon icon = m_isRefusal ? severityIcon(rules::Severity::Error) : m_icon;
        icon.paint(&painter, QRect(padding, padding, iconSize, iconSize));

        const QRect text = rect().adjusted(textLeft, padding, -2 * padding, -padding);
        painter.setPen(m_isRefusal ? colors.error : colors.mutedText);
        painter.drawText(text.adjusted(0, iconSize, 0, 0), Qt::TextWordWrap, accessibleDescription());
        painter.setFont(titleFont());
        painter.setPen(colors.text);
        painter.drawText(QRect(text.topLeft(), QSize(text.width(), iconSize)),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(m_title, Qt::ElideMiddle, text.width()));
    }

private:
    static constexpr int padding = 8;
    static constexpr int iconSize = 22;
    static constexpr int textLeft = 2 * padding + iconSize;

    QFont titleFont() const
    {
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        return bold;
    }

    QIcon m_icon;
    QString m_title;
    bool m_isRefusal = false;
};

Ghost::Ghost(QWidget &viewport, const Kind &kind, const QString &title)
    : m_viewport(viewport)
    , m_tag(new Tag(viewport.window(), kind, title))
{}

Ghost::~Ghost()
{
    delete m_tag;
}

void Ghost::showAt(QPoint viewportPoint, const std::optional<Result<operations::Addition>> &outcome)
{
    if (outcome)
        m_tag->setCaption(*outcome ? (*outcome)->text : outcome->error().message, !*outcome);
    else
        m_tag->setCaption({}, false);

    const QWidget *window = m_tag->parentWidget();
    const QPoint corner = m_viewport.mapTo(window, viewportPoint) + QPoint(14, 16);
    m_tag->move(std::min(corner.x(), window->width() - m_tag->width()),
                std::min(corner.y(), window->height() - m_tag->height()));
    m_tag->show();
    m_tag->raise();
}

void Ghost::hide()
{
    m_tag->hide();
}

} // namespace netloom::ui
