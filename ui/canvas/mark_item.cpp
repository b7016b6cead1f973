#include "ui/canvas/mark_item.h"

#include "ui/canvas/lettering.h"
#include "ui/style/theme.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTextLayout>

#include <algorithm>

namespace netloom::ui {
namespace {

constexpr int calloutPadding = 8;
constexpr int calloutLineHeight = 15;
constexpr int tagHeight = 18;

QStringList wrappedLines(const QString &text, const QFont &font, int width, qsizetype most)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most;
         line = layout.createLine()) {
        line.setLineWidth(width);
        lines << (lines.size() + 1 < most
                      ? text.mid(line.textStart(), line.textLength())
                      : QFontMetrics(font).elidedText(text.mid(line.textStart()), Qt::ElideRight, width));
    }
    layout.endLayout();
    return lines;
}

QRectF squareAround(QPointF centre, qreal size)
{
    return {centre - QPointF(size, size) / 2, QSizeF(size, size)};
}

} // namespace

MarkItem::MarkItem(const Lettering &lettering, QGraphicsItem *parent)
    : QGraphicsItem(parent)
    , m_lettering(lettering)
{}

void MarkItem::setContent(const Content &content)
{
    if (content == m_content)
        return;
    prepareGeometryChange();
    m_content = content;
    m_tag = {};
    if (!content.tagText.isEmpty()) {
        const int width = m_lettering.widthOf(content.tagText, layout::TextStyle::Badge) + tagHeight + 10;
        m_tag = {content.card.left() + 16, content.card.bottom() - (tagHeight / 2), width, tagHeight};
    }
    layOutFailure();
    m_bounds = (squareAround(content.centre, 2 * content.size) | m_tag | m_callout).adjusted(-1, -1, 1, 1);
    setZValue(m_callout.isNull() ? 0 : 1);
}

void MarkItem::layOutFailure()
{
    m_lines.clear();
    m_callout = {};
    if (m_content.failure.isEmpty())
        return;
    // Wide enough for a request id, which is no use in part.
    const QFont font = m_lettering.font(layout::TextStyle::Detail);
    const int idWidth = m_lettering.widthOf(m_content.requestId, layout::TextStyle::Detail);
    const int width = std::clamp(std::max(m_content.card.width() - 40, idWidth), 160, 380);
    m_lines = wrappedLines(m_content.failure.simplified(), font, width, 3);
    m_messageLines = m_lines.size();
    if (!m_content.requestId.isEmpty())
        m_lines += wrappedLines(requestIdText(m_content.requestId), font, width + 2, 2);
    int widest = 0;
    for (const QString &line : std::as_const(m_lines))
        widest = std::max(widest, m_lettering.widthOf(line, layout::TextStyle::Detail));
    // On the card's upper edge, where it hides neither its address nor the marks of what it holds.
    const int height = (int(m_lines.size()) * calloutLineHeight) + calloutPadding + 2;
    m_callout = {m_content.card.left() + 18, m_content.card.top() + 6 - height, widest + (2 * calloutPadding),
                 height};
}

void MarkItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    const Colors &colors = Colors::of(scene()->palette());
    const qreal zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_content.sign) {
        // It shrinks less than the drawing, so that an overview still shows what changes.
        const qreal size = m_content.size * std::clamp(0.8 / zoom, 1.0, 2.0);
        paintMark(*painter, *m_content.sign, squareAround(m_content.centre, size), colors);
    }
    if (!m_tag.isNull()) {
        const QColor ink = colorOfMark(m_content.tagSign, colors);
        painter->setPen(ink);
        painter->setBrush(colors.tinted(ink));
        painter->drawRoundedRect(m_tag, 4, 4);
        paintMark(*painter, m_content.tagSign, QRect(m_tag.topLeft() + QPoint(3, 2), QSize(14, 14)), colors);
        m_lettering.draw(
            *painter, {m_content.tagText, layout::TextStyle::Badge, m_tag.adjusted(tagHeight + 3, 0, 0, 0)},
            ink);
    }
    if (m_callout.isNull() || zoom < leastDetailedZoom)
        return;
    painter->setPen(colors.error);
    painter->setBrush(colors.tinted(colors.error));
    painter->drawRoundedRect(m_callout, 6, 6);
    QRect line = m_callout.adjusted(calloutPadding, 3, 0, 0);
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        m_lettering.draw(*painter, {m_lines[index], layout::TextStyle::Detail, line},
                         index < m_messageLines ? colors.text : colors.mutedText);
        line.translate(0, calloutLineHeight);
    }
}

} // namespace netloom::ui
