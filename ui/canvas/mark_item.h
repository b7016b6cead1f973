#pragma once

#include "ui/canvas/mark.h"

#include <QCoreApplication>
#include <QGraphicsItem>

namespace netloom::ui {

class Lettering;

/// Draws the marks of one card, row, badge or end of a line. A failure's words stand on the card's upper
/// edge.
class MarkItem final : public QGraphicsItem
{
    Q_DECLARE_TR_FUNCTIONS(netloom::ui::MarkItem)

public:
    struct Content
    {
        std::optional<Mark::Type> sign;
        QPoint centre;
        int size = 0;
        QRect card;
        QString tagText; ///< Names what Azure has inside the card, and the design does not draw.
        Mark::Type tagSign = Mark::Type::Delete;
        QString failure;
        QString requestId;

        bool operator==(const Content &) const = default;
    };

    MarkItem(const Lettering &lettering, QGraphicsItem *parent);

    static QString requestIdText(const QString &id) { return tr("Request id %1").arg(id); }

    const Content &content() const { return m_content; }
    void setContent(const Content &content);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void layOutFailure();

    const Lettering &m_lettering;
    Content m_content;
    QRect m_tag;
    QRect m_callout;
    QStringList m_lines;
    qsizetype m_messageLines = 0;
    QRectF m_bounds;
};

} // namespace netloom::ui
