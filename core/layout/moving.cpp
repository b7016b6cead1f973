#include "core/layout/moving.h"

#include "core/layout/faces.h"

#include <QSet>

#include <algorithm>

namespace netloom::layout {
namespace {

using Corners = QMap<ResourceId, QPoint>;

/// Notes where the holder's contents are on the canvas, unless they are noted already.
void noteContents(const Diagram &diagram, ResourceId holder, Corners &corners)
{
    for (const ResourceId id : diagram.contentsOf(holder)) {
        if (!corners.contains(id))
            corners.insert(id, diagram.cardOf(id)->rect.topLeft());
    }
}

Edit placeAt(const Diagram &diagram, const Corners &corners)
{
    constexpr int farthest = 500'000; // Well within what a design file can hold.
    Corners positions;
    for (const auto &[id, corner] : corners.asKeyValueRange()) {
        const Card &card = *diagram.cardOf(id);
        const QPoint position = corner - corners.value(card.holder, diagram.rectOf(card.holder).topLeft());
        if (card.isMovable) {
            positions.insert(id, {std::clamp(position.x(), -farthest, farthest),
                                  std::clamp(position.y(), -farthest, farthest)});
        }
    }
    return [positions](Design design) {
        for (const auto &[id, position] : positions.asKeyValueRange()) {
            if (design.find(id))
                design.setPosition(id, position);
        }
        return design;
    };
}

} // namespace

QList<ResourceId> movableAmong(const Diagram &diagram, const QList<ResourceId> &ids)
{
    QList<ResourceId> movable;
    QSet<ResourceId> seen;
    for (const ResourceId id : ids) {
        const Card *card = diagram.cardOf(id);
        while (card && !card->isMovable)
            card = diagram.cardOf(card->holder);
        if (card && !seen.contains(card->id)) {
            seen << card->id;
            movable << card->id;
        }
    }
    movable.removeIf([&](ResourceId id) { return seen.contains(diagram.cardOf(id)->holder); });
    return movable;
}

Edit moveBy(const Diagram &diagram, const QList<ResourceId> &ids, QPoint offset)
{
    Corners corners;
    QList<ResourceId> holders;
    for (const ResourceId id : movableAmong(diagram, ids)) {
        const Card &card = *diagram.cardOf(id);
        corners.insert(id, card.rect.topLeft() + offset);
        if (!holders.contains(card.holder))
            holders << card.holder;
    }
    for (const ResourceId holder : std::as_const(holders)) {
        noteContents(diagram, holder, corners);
        const Card *group = diagram.cardOf(holder);
        if (!group || !group->isMovable)
            continue;
        QRect content;
        for (const ResourceId id : group->contents)
            content |= QRect(corners.value(id), QSize(1, 1));
        if (const QPoint corner = content.topLeft() - groupContentOrigin; corner != group->rect.topLeft()) {
            corners.insert(holder, corner);
            noteContents(diagram, {}, corners);
        }
    }
    return placeAt(diagram, corners);
}

Edit pinContents(const Diagram &diagram, ResourceId holder)
{
    Corners corners;
    noteContents(diagram, holder, corners);
    return placeAt(diagram, corners);
}

Edit clearPositions()
{
    return [](Design design) {
        const Design before = design;
        for (const Resource *resource : before.resources())
            design.setPosition(resource->id, std::nullopt);
        return design;
    };
}

} // namespace netloom::layout
