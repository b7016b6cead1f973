#pragma once

#include "ui/canvas/card_look.h"

#include <QGraphicsItem>

namespace netloom::ui {

class Lettering;

/// Draws one card from what it has been given. It looks nothing up, and takes no input.
class CardItem final : public QGraphicsItem
{
public:
    explicit CardItem(const Lettering &lettering);

    void setCard(const layout::Card &card, bool isInVnet);
    void setProblems(const CardLook::Problems &problems);
    /// Those of the card itself, its rows and its badges that are selected.
    void setChosen(const QList<ResourceId> &ids);
    void setWelcome(Welcome welcome);
    /// Shows the card that far from its place, above all others. With none, it goes back.
    void setLifted(std::optional<QPoint> offset);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    /// Whether every view is near enough to show all of it.
    bool isInFull() const;

    const Lettering &m_lettering;
    CardLook m_look;
    bool m_isLifted = false;
};

} // namespace netloom::ui
