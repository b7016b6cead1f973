#pragma once

#include "core/layout/diagram.h"
#include "core/rules/finding.h"

#include <QGraphicsItem>
#include <QIcon>

namespace netloom::ui {

class Lettering;
struct Colors;

/// What a card says to something that is being dragged.
enum class Welcome { None, Possible, Accepts, Refuses };

/// Draws one card from what it has been given. It looks nothing up, and takes no input.
class CardItem final : public QGraphicsItem
{
public:
    /// The worst problem of the card itself, its rows and its badges, by their ids.
    using Problems = QHash<ResourceId, rules::Severity>;

    explicit CardItem(const Lettering &lettering);

    void setCard(const layout::Card &card, const Problems &problems);
    /// Those of the card itself, its rows and its badges that are selected.
    void setChosen(const QList<ResourceId> &ids);
    void setWelcome(Welcome welcome);
    /// Shows the card that far from its place, above all others. With none, it goes back.
    void setLifted(std::optional<QPoint> offset);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QRectF outline() const { return {QPointF(), m_card.rect.size()}; }
    bool isChosen(ResourceId id) const { return m_chosen.contains(id); }
    QColor fillColor(const Colors &colors) const;
    QPen borderPen(const Colors &colors) const;
    QColor inkOf(const layout::Label &label, const Colors &colors) const;

    void paintFromAfar(QPainter &painter, const Colors &colors, qreal zoom) const;
    void paintEnlargedText(QPainter &painter, const Colors &colors, qreal zoom) const;
    void paintShapes(QPainter &painter, const Colors &colors) const;
    void paintBadges(QPainter &painter, const Colors &colors) const;
    void paintInset(QPainter &painter, const layout::Badge &badge, const Colors &colors) const;
    void paintMarker(QPainter &painter, ResourceId id, QPoint centre, int size) const;
    void paintMarkers(QPainter &painter) const;

    const Lettering &m_lettering;
    layout::Card m_card;
    QIcon m_icon;
    Problems m_problems;
    QList<ResourceId> m_chosen;
    Welcome m_welcome = Welcome::None;
};

} // namespace netloom::ui
