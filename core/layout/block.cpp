#include "core/layout/block.h"

#include "core/layout/cells.h"
#include "core/layout/faces.h"
#include "core/layout/packing.h"
#include "core/layout/spacing.h"
#include "core/layout/wording.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace netloom::layout {
namespace {

using Shape = Card::Shape;

constexpr int narrowestSubnet = 304;
constexpr int narrowestPlainCard = 208;
constexpr int poolGap = 8;
constexpr int tileHeight = 60;
constexpr QSize emptyGroupContent(280, 96);

/// A card while it is being sized, with its place counted from its holder's corner.
struct Box
{
    const Element *element;
    Shape shape;
    FaceBuilder face;
    std::vector<Box> contents;
    QList<QPoint> cells;
    Tracks columns; ///< The widths that the contents of a vnet, subnet or cluster need.
    int naturalWidth = 0;
    QRect rect;

    bool canGrow() const { return !face.wording().nextSubnet.isEmpty(); }
    bool hasTile() const { return canGrow() && face.hasControls(); }
    qsizetype cellCount() const { return qsizetype(contents.size()) + (hasTile() ? 1 : 0); }
    bool isTile(qsizetype cell) const { return cell == qsizetype(contents.size()); }
    int cellGap() const { return shape == Shape::Vnet ? alleyWidth : poolGap; }
    int gridWidth() const { return columns.length(cellGap()) + 2 * paddingOf(shape); }
};

/// Where the box's contents stand, and then its tile.
QList<QPoint> cellsOf(const Box &box)
{
    QList<Occupant> occupants;
    for (const Box &content : box.contents)
        occupants << Occupant{content.shape == Shape::Subnet, content.face.wording().lane,
                              content.face.wording().leadsLane};
    if (box.shape == Shape::Vnet)
        return cellsOfNetwork(occupants, box.canGrow(), box.hasTile());
    // Lanes stand side by side, so each is kept narrow.
    return cellsInPanels(box.cellCount(), box.face.wording().lane.isEmpty() ? 2 : 1);
}

void measureWidth(Box &box)
{
    box.cells = cellsOf(box);
    // Room for a subnet beside the tile from the start, so that the first one does not widen its vnet.
    box.columns.sizes.fill(narrowestSubnet, box.hasTile() ? 2 : 0);
    for (qsizetype cell = 0; cell < box.cellCount(); ++cell) {
        box.columns.fit(box.cells[cell].x(),
                        box.isTile(cell) ? box.face.tileWidth() : box.contents[cell].naturalWidth);
    }
    const int least = box.shape == Shape::Plain || box.shape == Shape::Note ? 0 : narrowestSubnet;
    box.naturalWidth = std::max({box.face.naturalWidth(), box.gridWidth(), least});
}

void build(Box &box, int width, int hue);

/// Fills the box's width with its contents, and returns where they end.
int buildGrid(Box &box, int top, int width)
{
    QList<int> &widths = box.columns.sizes;
    const int spare = (width - box.gridWidth()) / int(widths.size());
    for (int &column : widths)
        column += spare;
    Tracks rows;
    int hue = 0;
    for (qsizetype cell = 0; cell < box.cellCount(); ++cell) {
        const QPoint place = box.cells[cell];
        if (!box.isTile(cell))
            build(box.contents[cell], widths[place.x()],
                  box.contents[cell].shape == Shape::Subnet ? hue++ : 0);
        rows.fit(place.y(), box.isTile(cell) ? tileHeight : box.contents[cell].rect.height());
    }
    const QList<int> lefts = box.columns.starts(box.cellGap());
    const QList<int> tops = rows.starts(box.cellGap());
    for (qsizetype cell = 0; cell < box.cellCount(); ++cell) {
        const QPoint place = box.cells[cell];
        const QRect rect(paddingOf(box.shape) + lefts[place.x()], top + tops[place.y()], widths[place.x()],
                         rows.sizes[place.y()]);
        if (box.isTile(cell))
            box.face.addTile(rect);
        else
            box.contents[cell].rect = rect;
    }
    return top + rows.length(box.cellGap());
}

/// Gives the box its size, of that width, and everything in it a place.
void build(Box &box, int width, int hue)
{
    int bottom = box.face.addHeader(*box.element, width);
    if (box.cellCount() > 0)
        bottom = buildGrid(box, bottom + (box.shape == Shape::Vnet ? alleyWidth : 10), width);
    if (box.shape == Shape::Subnet)
        box.face.addStripe(hue);
    box.rect.setSize({width, box.face.addFooter(bottom, width)});
}

/// Subnets, clusters, tables, groups, and then whatever has found no subnet.
qsizetype rankInNetwork(const Element *element)
{
    using enum Kind::Role;
    static const QList<Kind::Role> order{Subnet, Cluster, RouteTable, SecurityGroup};
    return order.contains(element->kind->role) ? order.indexOf(element->kind->role) : order.size();
}

Card cardFrom(const Box &box)
{
    return {.id = box.element->id,
            .kind = box.element->kind,
            .shape = box.shape,
            .rect = box.rect,
            .isExisting = !box.element->isDesigned(),
            .isImplied = box.element->isImplied(),
            .isMovable = !box.element->isOpaque(),
            .isCollapsed = box.face.wording().isCollapsed,
            .face = box.face.face()};
}

void addCards(Block &block, const Box &box, const Card *holder)
{
    Card card = cardFrom(box);
    if (holder) {
        card.holder = holder->id;
        card.depth = holder->depth + 1;
        card.rect.translate(holder->rect.topLeft());
        card.isMovable = false;
    }
    for (const Box &content : box.contents)
        card.contents << content.element->id;
    block << card;
    for (const Box &content : box.contents)
        addCards(block, content, &card);
}

} // namespace

Card::Shape shapeOf(const Element &element)
{
    if (element.kind->layer == Kind::Layer::Group)
        return Shape::Group;
    if (element.as<AddressSpace>())
        return Shape::Vnet;
    if (element.as<Segment>())
        return Shape::Subnet;
    return element.as<Note>() ? Shape::Note : Shape::Plain;
}

BlockBuilder::BlockBuilder(const Network &network, const Measure &measure, Controls controls)
    : m_measure(measure)
    , m_controls(controls)
    , m_appliances(network.all<Appliance>())
{
    for (const Element *element : network.elements()) {
        if (hasOwnCard(*element))
            m_contents[holderOf(*element)] << element;
    }
    for (const auto &[holder, contents] : m_contents.asKeyValueRange()) {
        if (holder && holder->as<AddressSpace>())
            std::ranges::stable_sort(contents, {}, rankInNetwork);
    }
}

Block BlockBuilder::blockOf(const Element &element, bool isCollapsed) const
{
    const std::function<Box(const Element &)> boxOf = [&](const Element &drawn) {
        const Shape shape = shapeOf(drawn);
        Box box{
            &drawn,
            shape,
            {shape, isCollapsed ? digestOf(drawn) : wordingOf(drawn, m_appliances), m_measure, m_controls}};
        for (const Element *content : isCollapsed ? QList<const Element *>() : contentsOf(&drawn))
            box.contents.push_back(boxOf(*content));
        measureWidth(box);
        return box;
    };
    Box box = boxOf(element);
    build(box, std::max(box.naturalWidth, narrowestPlainCard), 0);
    Block block;
    addCards(block, box, nullptr);
    return block;
}

Card BlockBuilder::frameOf(const Element &group, QRect content) const
{
    if (content.isNull())
        content = QRect(groupContentOrigin, emptyGroupContent);
    Box box{&group, Shape::Group, {Shape::Group, wordingOf(group), m_measure, m_controls}};
    const int width = std::max(box.face.naturalWidth(), content.right() + 1 + paddingOf(box.shape));
    box.face.addHeader(group, width);
    box.rect.setSize({width, box.face.addFooter(content.bottom() + 1, width)});
    return cardFrom(box);
}

} // namespace netloom::layout
