#include "ui/trace/trace_path.h"

#include "core/layout/lines.h"
#include "core/layout/routing.h"
#include "core/layout/spacing.h"

#include <QPolygon>

#include <algorithm>

namespace netloom::ui {
namespace {

using Shape = layout::Card::Shape;
using Stage = trace::Hop::Stage;

Itinerary::Place placeOfEnd(const Network &network, const trace::End &end)
{
    if (end.element)
        return {end.element->id, end.text()};
    if (end.type == trace::End::Type::Addresses) {
        for (const Segment *segment : network.all<Segment>()) {
            if ((net::PrefixSet(QList{end.range}) - segment->space()).isEmpty())
                return {segment->id, end.text()};
        }
    }
    return {{}, end.text()};
}

bool isOnArrival(const trace::Hop &hop)
{
    return hop.stage == Stage::InboundFilter || hop.stage == Stage::Destination;
}

int gapBetween(const QRect &a, const QRect &b)
{
    return std::max({a.left() - b.right(), b.left() - a.right(), a.top() - b.bottom(), b.top() - a.bottom()});
}

class PathPlanner
{
public:
    PathPlanner(const Itinerary &itinerary, const layout::Diagram &diagram, const layout::Measure &measure,
                bool isFromAfar)
        : m_itinerary(itinerary)
        , m_hops(itinerary.hops)
        , m_diagram(diagram)
        , m_measure(measure)
        , m_isFromAfar(isFromAfar)
    {}

    TracePath run()
    {
        const QList<Stop> there = wayThere();
        const QList<Stop> back = wayBack(there);
        placeStandIns(there + back);
        join(there, false);
        join(back, true);
        return m_path;
    }

private:
    /// A station that lines lead to and from.
    struct Stop
    {
        qsizetype station = 0;
        qsizetype lastHop = -1; ///< The last that the traffic has met when it leaves.
    };

    /// What lies in a subnet is too close together for a line to pass.
    const layout::Card *cardFor(ResourceId id) const
    {
        const layout::Card *chosen = m_diagram.cardOf(id);
        for (const layout::Card *card = chosen; card; card = m_diagram.cardOf(card->holder)) {
            if (card->shape == Shape::Subnet || (m_isFromAfar && card->shape == Shape::Vnet))
                chosen = card;
        }
        return chosen;
    }

    qsizetype stationFor(const Itinerary::Place &place)
    {
        const layout::Card *card = cardFor(place.id);
        const TracePath::Station wanted{card ? *card : layout::Card(), card ? QString() : place.label, {}};
        const auto found =
            std::ranges::find_if(m_path.stations, [&wanted](const TracePath::Station &station) {
                return station.card.id == wanted.card.id && station.label == wanted.label;
            });
        const qsizetype index = found - m_path.stations.begin();
        if (index == m_path.stations.size())
            m_path.stations << wanted;
        return index;
    }

    /// A network only decides about what enters it, and a cluster's card is not where its nodes are.
    bool isPassedThrough(qsizetype index) const
    {
        const trace::Hop &hop = m_hops.at(index);
        const layout::Card *card = cardFor(hop.at);
        if (hop.stage == Stage::OneSidedAppliance)
            return false;
        if (!card || card->isCollapsed || card->shape == Shape::Subnet)
            return true;
        if (card->shape != Shape::Plain)
            return m_isFromAfar || hop.stage != Stage::Forwarding;
        if (hop.stage == Stage::Source)
            return m_hops.value(index + 1).stage != Stage::OutboundFilter;
        return hop.stage != Stage::Destination || m_hops.value(index - 1).stage != Stage::InboundFilter;
    }

    static void extend(QList<Stop> &way, Stop stop)
    {
        if (!way.isEmpty() && way.last().station == stop.station)
            way.last().lastHop = std::max(way.last().lastHop, stop.lastHop);
        else
            way << stop;
    }

    void addHops(QList<Stop> &way, bool isReply)
    {
        for (qsizetype index = 0; index < m_hops.size(); ++index) {
            const trace::Hop &hop = m_hops.at(index);
            if (hop.isReply != isReply)
                continue;
            const qsizetype station = stationFor({hop.at, hop.atLabel});
            m_path.stations[station].hops << index;
            if (isPassedThrough(index))
                extend(way, {station, index});
            else if (!way.isEmpty() && hop.stage == Stage::Forwarding)
                way.last().lastHop = index;
        }
    }

    QList<Stop> wayThere()
    {
        QList<Stop> way;
        const Stage first = m_hops.first().stage;
        if (first != Stage::Source && first != Stage::OutboundFilter
            && (!m_itinerary.from.id || isOnArrival(m_hops.first())))
            way << Stop{stationFor(m_itinerary.from)};
        addHops(way, false);
        const bool hasArrived = std::ranges::any_of(m_hops, [this](const trace::Hop &hop) {
            return !hop.isReply
                   && (hop.stage == Stage::Destination || (&hop == &m_hops.last() && isInDestination(hop)));
        });
        if (!hasArrived)
            extend(way, {stationFor(m_itinerary.to)});
        return way;
    }

    /// An appliance's subnet filters too. But a cluster's card does not say in which subnet that is.
    bool isInDestination(const trace::Hop &hop) const
    {
        const layout::Card *destination = cardFor(m_itinerary.to.id);
        return isOnArrival(hop) && destination && destination->shape != Shape::Subnet;
    }

    QList<Stop> wayBack(const QList<Stop> &there)
    {
        QList<Stop> way;
        addHops(way, true);
        if (!way.isEmpty() && !there.isEmpty())
            extend(way, {there.first().station});
        return way;
    }

    void placeStandIns(const QList<Stop> &stops)
    {
        for (qsizetype station = 0; station < m_path.stations.size(); ++station) {
            if (!m_path.stations.at(station).isStandIn())
                continue;
            const qsizetype place = std::ranges::find(stops, station, &Stop::station) - stops.begin();
            const layout::Card *neighbour = nullptr;
            for (qsizetype distance = 1; !neighbour && distance <= stops.size(); ++distance) {
                for (const qsizetype other : {place - distance, place + distance}) {
                    if (!neighbour && other >= 0 && other < stops.size())
                        neighbour = m_diagram.cardOf(m_path.stations.at(stops[other].station).card.id);
                }
            }
            const int width =
                std::max(96, m_measure(m_path.stations.at(station).label, layout::TextStyle::Name) + 36);
            const QRect rect = freeRectNear(neighbour, {width, 2 * layout::titleLevel - 8});
            m_path.stations[station].card.rect = rect;
        }
    }

    /// On the bare canvas, on the side of the neighbour's outermost card that is nearest and free.
    QRect freeRectNear(const layout::Card *neighbour, QSize size) const
    {
        const layout::Card *root = neighbour;
        while (root && root->holder)
            root = m_diagram.cardOf(root->holder);
        const QRect inner = neighbour ? neighbour->rect : m_diagram.bounds();
        const QRect outer = root ? root->rect : inner;
        QList<QRect> taken;
        for (const ResourceId id : m_diagram.roots)
            taken << m_diagram.cardOf(id)->rect;
        for (const TracePath::Station &station : m_path.stations)
            taken << station.card.rect;

        constexpr int room = layout::streetWidth - 1;
        // So that a line between their sides runs straight.
        const int top =
            inner.top() + std::min(layout::titleLevel, (inner.height() + 1) / 2) - (size.height() + 1) / 2;
        const int left = inner.center().x() - QRect({}, size).center().x();
        for (int gap = layout::streetWidth + 2;; gap += layout::streetWidth) {
            QList<QRect> places{{{outer.right() + gap, top}, size},
                                {{outer.left() - gap - size.width(), top}, size},
                                {{left, outer.top() - gap - size.height()}, size},
                                {{left, outer.bottom() + gap}, size}};
            places.removeIf([&taken](const QRect &place) {
                return std::ranges::any_of(taken, [&place](const QRect &other) {
                    return other.intersects(place.adjusted(-room, -room, room, room));
                });
            });
            if (!places.isEmpty())
                return std::ranges::min(places, {},
                                        [&inner](const QRect &place) { return gapBetween(place, inner); });
        }
    }

    void join(const QList<Stop> &way, bool isReply)
    {
        for (qsizetype index = 1; index < way.size(); ++index) {
            const Stop &from = way[index - 1];
            const Stop &to = way[index];
            const QList<QPoint> points = lineBetween(from, to, isReply);
            if (m_path.barrier || points.isEmpty())
                continue;
            if (worstUpTo(from.lastHop) == trace::Verdict::Blocked)
                m_path.barrier = points.first();
            else if (worstUpTo(to.lastHop) == trace::Verdict::Blocked && isOnArrival(m_hops.at(to.lastHop)))
                m_path.barrier = points.last();
        }
    }

    /// Adds a leg, unless the two are joined already. Empty if there is no room for one.
    QList<QPoint> lineBetween(const Stop &from, const Stop &to, bool isReply)
    {
        if (const QList<QPoint> back = m_lines.value({to.station, from.station}); !back.isEmpty())
            return {back.rbegin(), back.rend()};
        TracePath::Station &start = m_path.stations[from.station];
        TracePath::Station &end = m_path.stations[to.station];
        QList<QPoint> &points = m_lines[{from.station, to.station}];
        if (!points.isEmpty() || start.card.rect.intersects(end.card.rect))
            return points;
        points = layout::routeBetween(m_diagram, start.card, end.card);
        if (points.size() < 2)
            return points = {};
        start.port = start.port.value_or(points.first());
        end.port = end.port.value_or(points.last());
        m_path.legs << TracePath::Leg{points, worstUpTo(from.lastHop), isReply};
        return points;
    }

    trace::Verdict worstUpTo(qsizetype lastHop) const
    {
        trace::Verdict worst = trace::Verdict::Reachable;
        for (qsizetype index = 0; index <= lastHop; ++index)
            worst = std::max(worst, m_hops.at(index).verdict);
        return worst;
    }

    const Itinerary &m_itinerary;
    const QList<trace::Hop> &m_hops;
    const layout::Diagram &m_diagram;
    const layout::Measure &m_measure;
    bool m_isFromAfar;
    TracePath m_path;
    QMap<std::pair<qsizetype, qsizetype>, QList<QPoint>> m_lines; ///< By the stations that they join.
};

} // namespace

Itinerary Itinerary::of(const Network &network, const trace::Question &question, const trace::Branch &branch)
{
    return {placeOfEnd(network, question.from), placeOfEnd(network, question.to), branch.hops};
}

TracePath TracePath::of(const Itinerary &itinerary, const layout::Diagram &diagram,
                        const layout::Measure &measure, bool isFromAfar)
{
    return itinerary.hops.isEmpty() ? TracePath()
                                    : PathPlanner(itinerary, diagram, measure, isFromAfar).run();
}

QRect TracePath::bounds() const
{
    QRect all;
    for (const Station &station : stations)
        all |= station.card.rect;
    for (const Leg &leg : legs)
        all |= QPolygon(leg.points).boundingRect();
    return all;
}

} // namespace netloom::ui
