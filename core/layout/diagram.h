#pragma once

#include "core/layout/text.h"
#include "core/model/kind.h"

#include <QHash>
#include <QStringList>

namespace netloom::layout {

/// What is only there to be clicked: the chevrons, and the tiles that add a subnet.
enum class Controls { Shown, LeftOut };

/// Something attached, named on the card that it is attached to.
struct Badge
{
    ResourceId id;              ///< Null if it names no element.
    const Kind *kind = nullptr; ///< Gives it its colour. Null for a grey one.
    QRect rect;
    Label label;
    bool isImplied = false;
    /// A badge that has these two looks like a card of its own, as a control plane does in its subnet.
    QRect icon;
    Label note;

    bool operator==(const Badge &) const = default;
};

/// A line of a card that stands for a resource of its own, such as a route.
struct Row
{
    ResourceId id;
    QRect rect;

    bool operator==(const Row &) const = default;
};

/// A subnet's mark: the stripe on its card, or its share of the vnet's address bar.
struct Swatch
{
    QRect rect;
    int hue = 0; ///< The subnet's place among its siblings.

    bool operator==(const Swatch &) const = default;
};

/// How much of a subnet its pools need.
struct Meter
{
    QRect track;
    QRect fill;
    bool isOverfull = false;

    bool operator==(const Meter &) const = default;
};

/// What is drawn on a card, counted from its corner. Parts that it lacks have null rectangles.
struct Face
{
    QRect header; ///< Of a card that holds others: the part that lines must keep out of.
    QRect fold;   ///< The chevron that collapses or expands the card.
    QRect icon;
    QRect divider;
    QRect lock;
    Meter meter;
    QRect addTile;
    QList<QRect> bars; ///< The address space of a vnet, or of each one in a collapsed group.
    QList<Label> labels;
    QList<Badge> badges;
    QList<Row> rows;
    QList<Swatch> swatches;
    /// All that the card says from afar.
    QString name;
    QStringList addresses;

    bool operator==(const Face &) const = default;
};

struct Card
{
    enum class Shape { Group, Vnet, Subnet, Plain, Note };

    ResourceId id;
    const Kind *kind = nullptr;
    Shape shape = Shape::Plain;
    ResourceId holder; ///< The card that it lies in. Null on the bare canvas.
    QList<ResourceId> contents;
    int depth = 0;
    QRect rect; ///< On the canvas.
    bool isExisting = false;
    bool isImplied = false;
    bool isMovable = false;   ///< Its resource's position is honoured.
    bool isCollapsed = false; ///< It stands for all that it would hold, and has no contents.
    Face face;

    bool isCollapsible() const { return shape == Shape::Group || shape == Shape::Vnet; }
    /// Calls `visit` with the card's own id, and with those that its rows and badges stand for.
    void forEachShown(const std::function<void(ResourceId)> &visit) const;

    bool operator==(const Card &) const = default;
};

/// A right-angled line from the edge of one card to the edge of another.
struct Line
{
    ResourceId from;
    ResourceId to;
    const Kind *kind = nullptr; ///< Of the attachment or peering that it shows.
    QList<QPoint> points;
    /// That of `from` first. Only one if that serves both ways, or nothing comes back.
    QList<ResourceId> peerings;
    Label label; ///< On the canvas. Empty where there is no room.
    bool isOneWay = false;
    bool startsAtHub = false;
    int track = 0; ///< 0 on a hub's trunks, and more for the lines that run beside those.

    ResourceId spoke() const { return startsAtHub ? to : from; }
    ResourceId hub() const { return startsAtHub ? from : to; }
    bool passesNear(QPoint point, int distance) const;

    bool operator==(const Line &) const = default;
};

/// Where everything in a network is drawn.
struct Diagram
{
    QList<Card> cards; ///< Each before those that it holds.
    QList<ResourceId> roots;
    QList<Line> peerings;
    /// For every element, its card's place in `cards`. A row, badge or line has its parent's, and what is
    /// folded away has that of the collapsed card.
    QHash<ResourceId, qsizetype> places;

    /// Null if there is no such element, or it is not drawn.
    const Card *cardOf(ResourceId id) const;
    /// The innermost card there, leaving out the `ignored` ones and all that they hold.
    const Card *cardAt(QPoint point, const QList<ResourceId> &ignored = {}) const;
    /// What the badge there names. Null if there is none.
    ResourceId badgeAt(QPoint point, const QList<ResourceId> &ignored = {}) const;
    /// The element's own card, row, badge or stretch of line, or else the card that stands for it.
    QRect rectOf(ResourceId id) const;
    QRect bounds() const;
    /// The cards that lie directly in `holder`, or with none, on the bare canvas.
    QList<ResourceId> contentsOf(ResourceId holder) const;
    /// Whether the element is drawn in one of those cards, at any depth.
    bool isInside(ResourceId id, const QList<ResourceId> &holders) const;
    /// Whether a line between two cards would take the same way in both.
    bool hasGeometryOf(const Diagram &other) const;
};

} // namespace netloom::layout
