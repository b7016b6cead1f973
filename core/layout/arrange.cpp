#include "core/layout/arrange.h"

#include "core/layout/peering_lines.h"
#include "core/layout/staleness.h"
#include "core/layout/wording.h"

#include <algorithm>

namespace netloom::layout {
namespace {

/// The card that this one stands beside as a spoke. On the bare canvas, that may be the group of its hub.
ResourceId hubBeside(const Element &element, const Hubs &hubs)
{
    for (const AddressSpace *vnet : Element::only<AddressSpace>(element.children + QList{&element})) {
        const Element *hub = hubs.value(vnet);
        if (hub && !element.parent)
            hub = &hub->root();
        if (hub && hub != &element)
            return hub->id;
    }
    return {};
}

/// Appends the blocks at their places in a group, or on the bare canvas. Returns the ids of their first
/// cards.
QList<ResourceId> appendPlaced(QList<Card> &cards, const QList<Block> &blocks, const QList<FreeCard> &free,
                               ResourceId group)
{
    const QList<QPoint> corners = place(free, bool(group));
    QList<ResourceId> ids;
    // The order in which they are read: networks, and then what they use.
    for (const bool isLarge : {true, false}) {
        for (qsizetype index = 0; index < blocks.size(); ++index) {
            if (free[index].isLarge != isLarge)
                continue;
            ids << free[index].id;
            const qsizetype first = cards.size();
            for (const Card &card : blocks[index]) {
                Card &placed = cards.emplaceBack(card);
                placed.rect.translate(corners[index]);
                placed.depth += group ? 1 : 0;
            }
            cards[first].holder = group;
        }
    }
    return ids;
}

void indexPlaces(Diagram &diagram, const Network &network)
{
    diagram.places.reserve(network.elements().size());
    for (qsizetype index = 0; index < diagram.cards.size(); ++index)
        diagram.places.insert(diagram.cards.at(index).id, index);
    for (const Element *element : network.elements()) {
        const Element *shown = element;
        while (shown && !diagram.places.contains(shown->id))
            shown = holderOf(*shown);
        if (shown && shown != element)
            diagram.places.insert(element->id, diagram.places.value(shown->id));
    }
}

} // namespace

Diagram arrange(const Network &network, const Measure &measure, const QSet<ResourceId> &collapsed)
{
    return Arranger(measure).arrange(network, collapsed);
}

Arranger::Arranger(Measure measure, Controls controls)
    : m_measure(std::move(measure))
    , m_controls(controls)
{}

Diagram Arranger::arrange(const Network &network, const QSet<ResourceId> &collapsed)
{
    forgetStale(network, collapsed);
    m_network = network;
    m_collapsed = collapsed;

    const Hubs hubs = hubsOf(network);
    Diagram diagram;
    diagram.cards.reserve(m_diagram.cards.size());
    const Contents contents = contentsOf(nullptr, BlockBuilder(network, m_measure, m_controls), hubs);
    diagram.roots = appendPlaced(diagram.cards, contents.blocks, contents.cards, {});
    indexPlaces(diagram, network);
    diagram.peerings = peeringLines(diagram, network, hubs, m_measure, m_diagram);
    m_diagram = diagram;
    return diagram;
}

void Arranger::forgetStale(const Network &network, const QSet<ResourceId> &collapsed)
{
    const std::optional<QSet<ResourceId>> stale =
        m_blocks.isEmpty() ? std::nullopt : staleCards(m_network, network);
    if (!stale) {
        m_blocks.clear();
        m_groupContents.clear();
        return;
    }
    for (const ResourceId id : *stale + (collapsed - m_collapsed) + (m_collapsed - collapsed)) {
        m_blocks.remove(id);
        m_groupContents.remove(id);
    }
}

Arranger::Contents Arranger::contentsOf(const Element *group, const BlockBuilder &builder, const Hubs &hubs)
{
    Contents contents;
    for (const Element *element : builder.contentsOf(group)) {
        const Card &card = contents.blocks.emplaceBack(blockOf(*element, builder, hubs)).constFirst();
        contents.cards << FreeCard{
            .id = card.id,
            .piece = {card.rect.size(), card.isMovable ? element->resource->position : std::nullopt},
            .isLarge = card.isCollapsible(),
            .hub = card.isCollapsible() ? hubBeside(*element, hubs) : ResourceId()};
    }
    return contents;
}

Block Arranger::blockOf(const Element &element, const BlockBuilder &builder, const Hubs &hubs)
{
    Block block = m_blocks.value(element.id);
    const Card::Shape shape = shapeOf(element);
    const bool isCollapsed =
        (shape == Card::Shape::Group || shape == Card::Shape::Vnet) && m_collapsed.contains(element.id);
    if (shape != Card::Shape::Group || isCollapsed)
        return block.isEmpty() ? *m_blocks.insert(element.id, builder.blockOf(element, isCollapsed)) : block;

    const Contents contents = contentsOf(&element, builder, hubs);
    const Contents earlier = std::exchange(m_groupContents[element.id], contents);
    // Blocks that were kept are the very same lists, which compare at once.
    if (!block.isEmpty() && contents.cards == earlier.cards && contents.blocks == earlier.blocks)
        return block;

    block = Block(1);
    const QList<ResourceId> ids = appendPlaced(block, contents.blocks, contents.cards, element.id);
    QRect covered;
    for (const Card &card : std::as_const(block))
        covered |= card.rect;
    block.first() = builder.frameOf(element, covered);
    block.first().contents = ids;
    return *m_blocks.insert(element.id, block);
}

QSet<ResourceId> overviewOf(const Network &network)
{
    QSet<ResourceId> ids;
    for (const Element *element : network.elements()) {
        if (element->parent || (element->kind->layer != Kind::Layer::Group && !element->as<AddressSpace>()))
            continue;
        const QList<const AddressSpace *> vnets = Element::only<AddressSpace>(element->children);
        if (vnets.size() < 2) {
            ids << element->id;
            continue;
        }
        for (const AddressSpace *vnet : vnets)
            ids << vnet->id;
    }
    return ids;
}

} // namespace netloom::layout
