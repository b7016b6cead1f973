#include "ui/canvas/card_item.h"

#include "ui/canvas/card_painting.h"
#include "ui/canvas/detail.h"
#include "ui/style/theme.h"

#include <QGraphicsScene>
#include <QGraphicsView>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <algorithm>
#include <utility>

namespace netloom::ui {
namespace {

template<typename Part>
void addChanged(QRegion &region, const QList<Part> &before, const QList<Part> &after)
{
    constexpr QMargins overhang(2, 2, 2, 2); // Of slanted letters and smoothed edges.
    for (qsizetype index = 0; index < std::max(before.size(), after.size()); ++index) {
        if (const Part one = before.value(index), other = after.value(index); one != other)
            region += (one.rect | other.rect) + overhang;
    }
}

/// Where a card has changed, if that is only in its words and its address bar.
std::optional<QRegion> rewordingOf(layout::Card before, const layout::Card &after)
{
    QRegion region;
    addChanged(region, std::exchange(before.face.labels, after.face.labels), after.face.labels);
    addChanged(region, std::exchange(before.face.swatches, after.face.swatches), after.face.swatches);
    return before == after ? std::optional(region) : std::nullopt;
}

} // namespace

CardItem::CardItem(const Lettering &lettering)
    : m_lettering(lettering)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void CardItem::setCard(const layout::Card &card, bool isInVnet)
{
    if (card == m_look.card && isInVnet == m_look.isInVnet && !m_isLifted)
        return;
    if (card.rect.size() != m_look.card.rect.size()) {
        prepareGeometryChange();
    } else if (const auto region = isInFull() && isInVnet == m_look.isInVnet ? rewordingOf(m_look.card, card)
                                                                             : std::nullopt) {
        // A vnet is much to paint again for the sake of its bar.
        for (const QRect &rect : *region)
            scene()->update(mapRectToScene(rect));
    } else {
        update();
    }
    m_look.card = card;
    m_look.isInVnet = isInVnet;
    setLifted(std::nullopt);
}

void CardItem::setProblems(const CardLook::Problems &problems)
{
    if (problems == m_look.problems)
        return;
    // What is inside shows only on a card that stands for its contents.
    const bool isOpen =
        m_look.card.shape == layout::Card::Shape::Group ? !m_look.card.isCollapsed : isInFull();
    if (!isOpen || problems.shown != m_look.problems.shown)
        update();
    m_look.problems = problems;
}

void CardItem::setChosen(const QList<ResourceId> &ids)
{
    if (std::exchange(m_look.chosen, ids) != ids)
        update();
}

void CardItem::setWelcome(Welcome welcome)
{
    if (std::exchange(m_look.welcome, welcome) != welcome)
        update();
}

void CardItem::setLifted(std::optional<QPoint> offset)
{
    constexpr qreal liftedLevel = 100;
    m_isLifted = offset.has_value();
    setPos(m_look.card.rect.topLeft() + offset.value_or(QPoint()));
    setZValue(m_look.card.depth + (offset ? liftedLevel : 0));
    setOpacity(offset ? 0.8 : 1);
}

bool CardItem::isInFull() const
{
    const auto showsAll = [](const QGraphicsView *view) {
        return detailAt(view->transform().m11()) == Detail::Full;
    };
    return scene() && std::ranges::all_of(scene()->views(), showsAll);
}

QRectF CardItem::boundingRect() const
{
    return QRectF({}, m_look.card.rect.size()).adjusted(-1, -markerOverhang, markerOverhang, 1);
}

void CardItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget)
{
    // An exported picture has no widget, and will be zoomed by its reader.
    const Detail detail = widget ? detailAt(painter->worldTransform().m11()) : Detail::Full;
    const bool standsOut = m_look.isTarget() || m_look.isChosen(m_look.card.id);
    if (detail == Detail::Networks && m_look.isInVnet && !standsOut)
        return;
    const Colors &colors = Colors::of(scene()->palette());
    if (detail == Detail::Full || m_look.card.shape == layout::Card::Shape::Note)
        paintCardInFull(*painter, m_look, m_lettering, colors, option->exposedRect);
    else
        paintCardFromAfar(*painter, m_look, m_lettering, colors);
}

} // namespace netloom::ui
