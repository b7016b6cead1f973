#include "core/layout/arrange.h"

#include "core/layout/faces.h"
#include "core/layout/lines.h"
#include "core/layout/packing.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace netloom::layout {
namespace {

using Shape = Card::Shape;

constexpr int narrowestSubnet = 280;
constexpr int narrowestPlainCard = 192;
constexpr int poolGap = 8;
constexpr int tileHeight = 60;
constexpr QSize emptyGroupContent(280, 96);

// Row widths do not follow what the rows hold, or adding one card would rewrap all the others.
constexpr int canvasRowWidth = 2800;
constexpr int vnetRowWidth = 1500;
constexpr int plainRowWidth = 700;
constexpr qsizetype mostCardsInNarrowRows = 12;

Shape shapeOf(const Element &element)
{
    if (element.as<ResourceGroup>())
        return Shape::Group;
    if (element.as<Vnet>())
        return Shape::Vnet;
    return element.as<Subnet>() ? Shape::Subnet : Shape::Plain;
}

const Element *holderOf(const Element &element)
{
    const auto *pool = element.as<NodePool>();
    return pool && pool->subnet ? pool->subnet.target : element.parent;
}

bool hasOwnCard(const Element &element)
{
    return !element.parent || !(element.as<Route>() || element.as<SecurityRule>() || element.as<Peering>());
}

/// A card while it is being sized, with its place counted from its holder's corner.
struct Box
{
    const Element *element;
    Shape shape;
    FaceBuilder face;
    std::vector<Box> contents;
    QList<int> columns; ///< The widths that the contents of a vnet, subnet or cluster need.
    int naturalWidth = 0;
    QRect rect;

    bool hasTile() const { return !face.wording().nextSubnet.isEmpty(); }
    qsizetype cellCount() const { return qsizetype(contents.size()) + (hasTile() ? 1 : 0); }
    int cellGap() const { return shape == Shape::Vnet ? alleyWidth : poolGap; }
    bool isLarge() const { return shape == Shape::Group || shape == Shape::Vnet; }
    std::optional<QPoint> position() const
    {
        return element->isOpaque() ? std::nullopt : element->resource->position;
    }
};

qsizetype columnCountOf(const Box &box)
{
    const qsizetype cells = box.cellCount();
    if (box.shape == Shape::Vnet && !box.hasTile() && cells <= 3)
        return std::min<qsizetype>(cells, 1);
    // Doubling keeps a large grid about square, and rewraps it seldom.
    qsizetype columns = 2;
    while (cells > 4 * columns * columns)
        columns *= 2;
    return box.hasTile() ? columns : std::min(columns, cells);
}

int gridWidthOf(const Box &box)
{
    const int cells = std::accumulate(box.columns.begin(), box.columns.end(), 0);
    return cells + int(box.columns.size() - 1) * box.cellGap() + 2 * paddingOf(box.shape);
}

void measureWidth(Box &box)
{
    box.naturalWidth = box.face.naturalWidth();
    if (box.shape == Shape::Group)
        return;
    box.columns.fill(box.shape == Shape::Vnet ? narrowestSubnet : 0, columnCountOf(box));
    for (qsizetype cell = 0; cell < box.cellCount(); ++cell) {
        int &column = box.columns[cell % box.columns.size()];
        const bool isTile = cell == qsizetype(box.contents.size());
        column = std::max(column, isTile ? box.face.tileWidth() : box.contents[cell].naturalWidth);
    }
    box.naturalWidth =
        std::max({box.naturalWidth, gridWidthOf(box), box.shape == Shape::Plain ? 0 : narrowestSubnet});
}

void build(Box &box, int width);

/// Fills the box's width with its contents, and returns where they end.
int buildGrid(Box &box, int top, int width)
{
    const qsizetype columnCount = box.columns.size();
    const int spare = (width - gridWidthOf(box)) / int(columnCount);
    const auto contentCount = qsizetype(box.contents.size());
    for (qsizetype first = 0; first < box.cellCount(); first += columnCount) {
        const qsizetype end = std::min(first + columnCount, box.cellCount());
        int height = end > contentCount ? tileHeight : 0;
        for (qsizetype cell = first; cell < std::min(end, contentCount); ++cell) {
            build(box.contents[cell], box.columns[cell - first] + spare);
            height = std::max(height, box.contents[cell].rect.height());
        }
        int left = paddingOf(box.shape);
        for (qsizetype cell = first; cell < end; ++cell) {
            const QRect rect(left, top, box.columns[cell - first] + spare, height);
            if (cell < contentCount)
                box.contents[cell].rect = rect;
            else
                box.face.addTile(rect);
            left += rect.width() + box.cellGap();
        }
        top += height + box.cellGap();
    }
    return top - box.cellGap();
}

/// Sizes and places boxes that the user may move: groups and vnets first, and the smaller cards below them.
/// Returns the rectangle around them all.
QRect buildFreely(std::vector<Box> &boxes, bool isInGroup)
{
    std::ranges::stable_partition(boxes, &Box::isLarge);
    const int gap = isInGroup ? alleyWidth : streetWidth;
    Paragraph large{.width = isInGroup ? vnetRowWidth : canvasRowWidth,
                    .gap = isInGroup ? QSize(96, 32) : QSize(gap, gap)};
    Paragraph small{.gap = {gap, gap}};
    QRect wanted;
    for (Box &box : boxes) {
        build(box, std::max(box.naturalWidth, narrowestPlainCard));
        std::optional<QPoint> position = box.position();
        if (position && isInGroup) {
            position = QPoint(std::max(position->x(), groupContentOrigin.x()),
                              std::max(position->y(), groupContentOrigin.y()));
        }
        if (position)
            wanted |= QRect(*position, box.rect.size());
        (box.isLarge() ? large : small).pieces << Piece{box.rect.size(), position};
    }
    small.width = isInGroup && small.pieces.size() <= mostCardsInNarrowRows ? plainRowWidth : large.width;

    const QList<QPoint> corners =
        pack({large, small}, isInGroup ? groupContentOrigin : wanted.topLeft(), gap);
    QRect bounds;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        boxes[index].rect.moveTopLeft(corners[index]);
        bounds |= boxes[index].rect;
    }
    return bounds;
}

/// Gives the box its size, of at least that width, and everything in it a place.
void build(Box &box, int width)
{
    int bottom = 0;
    if (box.shape == Shape::Group) {
        const QRect content = box.contents.empty() ? QRect(groupContentOrigin, emptyGroupContent)
                                                   : buildFreely(box.contents, true);
        width = std::max(width, content.right() + 1 + paddingOf(box.shape));
        box.face.addHeader(*box.element, width);
        bottom = content.bottom() + 1;
    } else {
        bottom = box.face.addHeader(*box.element, width);
        if (box.cellCount() > 0)
            bottom = buildGrid(box, bottom + (box.shape == Shape::Vnet ? alleyWidth : 10), width);
    }
    if (const auto *subnet = box.element->as<Subnet>())
        box.face.addStripe(subnet->vnet ? int(subnet->vnet->subnets.indexOf(subnet)) : 0);
    box.rect.setSize({width, box.face.addFooter(bottom, width)});
}

class Arranger
{
public:
    Arranger(const Network &network, const Measure &measure)
        : m_network(network)
        , m_measure(measure)
    {}

    Diagram run()
    {
        for (const Element *element : m_network.elements()) {
            if (hasOwnCard(*element))
                m_contents[holderOf(*element)] << element;
        }
        std::vector<Box> roots = boxesIn(nullptr);
        buildFreely(roots, false);
        for (const Box &box : roots) {
            m_diagram.roots << box.element->id;
            addCards(box, nullptr);
        }
        for (const Element *element : m_network.elements()) {
            if (!hasOwnCard(*element))
                m_diagram.places.insert(element->id, m_diagram.places.value(element->parent->id));
        }
        m_diagram.peerings = peeringLines(m_diagram, m_network, m_measure);
        return m_diagram;
    }

private:
    std::vector<Box> boxesIn(const Element *holder) const
    {
        std::vector<Box> boxes;
        for (const Element *element : m_contents.value(holder)) {
            const Shape shape = shapeOf(*element);
            boxes.push_back(
                {element, shape, FaceBuilder(shape, wordingOf(*element), m_measure), boxesIn(element)});
            measureWidth(boxes.back());
        }
        return boxes;
    }

    void addCards(const Box &box, const Card *holder)
    {
        Card card{.id = box.element->id,
                  .kind = box.element->kind,
                  .shape = box.shape,
                  .holder = holder ? holder->id : ResourceId(),
                  .depth = holder ? holder->depth + 1 : 0,
                  .rect = box.rect.translated(holder ? holder->rect.topLeft() : QPoint()),
                  .isExisting = !box.element->isDesigned(),
                  .isMovable = !box.element->isOpaque() && (!holder || holder->shape == Shape::Group),
                  .face = box.face.face()};
        for (const Box &content : box.contents)
            card.contents << content.element->id;
        m_diagram.places.insert(card.id, m_diagram.cards.size());
        m_diagram.cards << card;
        for (const Box &content : box.contents)
            addCards(content, &card);
    }

    const Network &m_network;
    const Measure &m_measure;
    QHash<const Element *, QList<const Element *>> m_contents;
    Diagram m_diagram;
};

} // namespace

Diagram arrange(const Network &network, const Measure &measure)
{
    return Arranger(network, measure).run();
}

} // namespace netloom::layout
