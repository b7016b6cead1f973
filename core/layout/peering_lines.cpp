#include "core/layout/peering_lines.h"

#include "core/base/tr.h"
#include "core/layout/lines.h"
#include "core/layout/routing.h"
#include "core/layout/trunks.h"
#include "core/layout/wording.h"

#include <algorithm>

namespace netloom::layout {
namespace {

/// Azure takes a peering for each direction, and AWS one for both.
bool isOneDirection(const Element &peering)
{
    return peering.as<Peering>() != nullptr;
}

/// Without their points and labels.
QList<Line> pairsOf(const Diagram &diagram, const Network &network, const Hubs &hubs)
{
    QList<const Element *> peerings;
    QHash<const Element *, int> peeringCounts;
    for (const Element *element : network.elements()) {
        if (element->kind->role == Kind::Role::Peering && farEndOf(*element)) {
            peerings << element;
            ++peeringCounts[element->parent];
        }
    }
    // Lines start at the spokes, so that their labels do not crowd the hub.
    std::ranges::stable_sort(peerings, {},
                             [&](const Element *peering) { return peeringCounts.value(peering->parent); });

    QList<Line> pairs;
    QHash<std::pair<ResourceId, ResourceId>, qsizetype> places;
    QHash<ResourceId, int> sideTracks;
    for (const Element *peering : std::as_const(peerings)) {
        const auto *from = peering->parent->as<AddressSpace>();
        const AddressSpace *to = farEndOf(*peering);
        const std::pair<ResourceId, ResourceId> ends = std::minmax(from->id, to->id);
        if (const auto place = places.constFind(ends); place != places.cend()) {
            pairs[*place].peerings << peering->id;
            pairs[*place].isOneWay = false;
            continue;
        }
        // Nothing is known of an opaque network's peerings.
        Line pair{.from = diagram.cardOf(from->id)->id,
                  .to = diagram.cardOf(to->id)->id,
                  .kind = peering->kind,
                  .peerings = {peering->id},
                  .isOneWay = isOneDirection(*peering) && !to->isOpaque(),
                  .startsAtHub = hubs.value(to) == from};
        if (pair.from == pair.to)
            continue;
        // On the trunk, a line between two spokes or to a second hub could not be told from the others.
        if (!pair.startsAtHub && hubs.value(from) != to) {
            if (!sideTracks.contains(to->id))
                sideTracks.insert(to->id, 1 + int(sideTracks.size() % 2));
            pair.track = sideTracks.value(to->id);
        }
        places.insert(ends, pairs.size());
        pairs << pair;
    }
    return pairs;
}

class PairRouter
{
public:
    PairRouter(const Diagram &diagram, const QList<Line> &pairs, const Measure &measure)
        : m_diagram(diagram)
        , m_measure(measure)
        , m_trunks(diagram)
    {
        for (const Line &pair : pairs) {
            m_trunks.expect(*diagram.cardOf(pair.spoke()), *diagram.cardOf(pair.hub()));
            ++m_lineCounts[pair.from];
            ++m_lineCounts[pair.to];
        }
    }

    Line lineOf(const Line &pair)
    {
        const Card &spoke = *m_diagram.cardOf(pair.spoke());
        const Card &hub = *m_diagram.cardOf(pair.hub());
        const bool isAlone = m_lineCounts.value(spoke.id) == 1 && m_lineCounts.value(hub.id) == 1;
        Line line = pair;
        if (!isAlone)
            line.points = m_trunks.route(spoke, hub, line.track);
        if (line.points.isEmpty())
            line.points = routeBetween(m_diagram, spoke, hub);

        const QString &text = pair.isOneWay ? m_oneWayText : m_peeredText;
        // Past its first corner a line may be shared, and a label there would speak for the others too.
        const QRect rect = placeLabel(isAlone ? line.points : line.points.mid(0, 2),
                                      {m_measure(text, TextStyle::Badge) + 14, lineHeight}, spoke, hub);
        if (!rect.isNull())
            line.label = {text, TextStyle::Badge, rect};
        if (pair.startsAtHub)
            std::ranges::reverse(line.points);
        return line;
    }

private:
    /// The first place along the line where a label of that size covers nothing, or a null rectangle.
    QRect placeLabel(const QList<QPoint> &points, QSize size, const Card &spoke, const Card &hub)
    {
        constexpr int farthestAlong = 80;
        constexpr int bareEnds = 10;
        for (qsizetype end = 1; end < points.size(); ++end) {
            const QPoint step = points[end] - points[end - 1];
            const int length = step.manhattanLength();
            if (length < (step.x() == 0 ? size.height() : size.width()) + bareEnds)
                continue;
            QRect rect({}, size);
            rect.moveCenter(points[end - 1] + step / length * std::min(length / 2, farthestAlong));
            if (m_trunks.isClear(rect, spoke, hub)
                && std::ranges::none_of(m_labels, [&](const QRect &other) { return overlap(other, rect); }))
                return m_labels.emplaceBack(rect);
        }
        return {};
    }

    const Diagram &m_diagram;
    const Measure &m_measure;
    const QString m_oneWayText = Tr::tr("one way");
    const QString m_peeredText = Tr::tr("peered");
    Trunks m_trunks;
    QHash<ResourceId, int> m_lineCounts;
    QList<QRect> m_labels;
};

} // namespace

QList<Line> peeringLines(const Diagram &diagram, const Network &network, const Hubs &hubs,
                         const Measure &measure, const Diagram &earlier)
{
    const QList<Line> pairs = pairsOf(diagram, network, hubs);
    const auto isSame = [](const Line &pair, const Line &line) {
        return pair.from == line.from && pair.to == line.to && pair.kind == line.kind
               && pair.peerings == line.peerings && pair.isOneWay == line.isOneWay
               && pair.startsAtHub == line.startsAtHub && pair.track == line.track;
    };
    if (std::ranges::equal(pairs, earlier.peerings, isSame) && diagram.hasGeometryOf(earlier))
        return earlier.peerings;

    PairRouter router(diagram, pairs, measure);
    QList<Line> lines;
    for (const Line &pair : pairs) {
        if (const Line line = router.lineOf(pair); !line.points.isEmpty())
            lines << line;
    }
    return lines;
}

} // namespace netloom::layout
