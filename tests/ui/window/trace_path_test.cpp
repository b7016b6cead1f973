#include "core/layout/arrange.h"
#include "core/operations/document.h"
#include "core/operations/starters.h"
#include "core/trace/tracer.h"
#include "tests/ui/window/review_driver.h"
#include "ui/trace/trace_path.h"

namespace netloom::ui {

class TracePathTest : public QObject
{
    Q_OBJECT

    static int widthOf(const QString &text, layout::TextStyle /*style*/) { return 7 * int(text.size()); }

    /// Empty if the path is drawn as it should be.
    static QString faultIn(const TracePath &path, const layout::Diagram &diagram, qsizetype hopCount)
    {
        qsizetype numbered = 0;
        for (const TracePath::Station &station : path.stations) {
            numbered += station.hops.size();
            const auto isUnder = [&station](const layout::Card &card) {
                return card.rect.intersects(station.card.rect);
            };
            if (station.isStandIn() && (!station.port || std::ranges::any_of(diagram.cards, isUnder)))
                return "Misplaced: " + station.label;
        }
        for (const TracePath::Leg &leg : path.legs) {
            for (qsizetype index = 1; index < leg.points.size(); ++index) {
                const QRect stretch = QRect::span(leg.points[index - 1], leg.points[index]);
                if (stretch.width() > 1 && stretch.height() > 1)
                    return "A line slants.";
                for (const layout::Card &card : diagram.cards) {
                    if (!card.isCollapsible() && card.rect.adjusted(2, 2, -2, -2).intersects(stretch))
                        return "A line crosses " + card.face.name;
                }
            }
        }
        return numbered == hopCount ? QString() : QString("A hop has no sign.");
    }

private slots:
    void leadsThroughTheRightPlaces_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("legs");
        QTest::addColumn<QString>("blockedAt");
        QTest::newRow("peered") << "subnet/apps" << "subnet/tools" << "apps reachable tools" << "";
        QTest::newRow("kept out") << "subnet/apps" << "subnet/data" << "apps reachable data" << "data";
        QTest::newRow("dropped") << "subnet/nodes" << "10.20.2.130" << "nodes blocked apps" << "nodes";
        QTest::newRow("reply dropped")
            << "10.20.2.130" << "subnet/nodes" << "apps reachable nodes" << "nodes";
        QTest::newRow("firewall") << "subnet/nodes" << "internet"
                                  << "nodes reachable edge, edge unknown internet" << "";
        QTest::newRow("service") << "subnet/nodes" << "service/Sql"
                                 << "nodes reachable edge, edge unknown service/Sql" << "";
        QTest::newRow("one-sided") << "subnet/nodes" << "subnet/tools"
                                   << "nodes reachable edge, edge unknown tools, tools unknown nodes" << "";
        QTest::newRow("within") << "subnet/apps" << "subnet/apps" << "" << "";
    }

    void leadsThroughTheRightPlaces()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const Network network = resolve(operations::Document::fromText(guardedDesign)->design());
        const trace::Question question{*trace::parseEnd(network, from), *trace::parseEnd(network, to)};
        const layout::Diagram diagram = layout::Arranger(widthOf).arrange(network, {});
        const TracePath path = TracePath::of(
            Itinerary::of(network, question, trace::Tracer(network).trace(question).branches.first()),
            diagram, widthOf, false);
        const auto nameAt = [&path](QPoint point) {
            const auto found =
                std::ranges::find_if(path.stations, [point](const TracePath::Station &station) {
                    return !station.card.isCollapsible()
                           && station.card.rect.adjusted(-2, -2, 2, 2).contains(point);
                });
            return found == path.stations.end() ? QString("nowhere")
                                                : QString(found->label + found->card.face.name);
        };
        QStringList legs;
        for (const TracePath::Leg &leg : path.legs)
            legs << nameAt(leg.points.first()) + ' ' + trace::keyOf(leg.verdict) + ' '
                        + nameAt(leg.points.last());
        QTEST(legs.join(", "), "legs");
        QTEST(path.barrier ? nameAt(*path.barrier) : QString(), "blockedAt");
    }

    void runsStraightToTheInternet()
    {
        const Network network =
            resolve(operations::Document::fromText(*operations::starterText("aks-overlay-nat"))->design());
        const trace::Question question{*trace::parseEnd(network, "subnet/nodes"),
                                       *trace::parseEnd(network, "internet")};
        const TracePath path = TracePath::of(
            Itinerary::of(network, question, trace::Tracer(network).trace(question).branches.first()),
            layout::Arranger(widthOf).arrange(network, {}), widthOf, false);
        QCOMPARE(path.legs.last().points.size(), 2);
    }

    void crossesNoCardInAnyStarter()
    {
        for (const operations::Starter &starter : operations::starters()) {
            const Network network =
                resolve(operations::Document::fromText(*operations::starterText(starter.name))->design());
            const layout::Diagram diagram = layout::Arranger(widthOf).arrange(network, {});
            trace::Tracer tracer(network);
            QList<trace::End> ends = trace::possibleEnds(network);
            ends.removeIf([](const trace::End &end) { return end.type == trace::End::Type::Service; });
            for (const trace::End &from : std::as_const(ends)) {
                for (const trace::End &to : std::as_const(ends)) {
                    if (from == to)
                        continue;
                    const trace::Question question{from, to, trace::Protocol::Tcp, {443, 443}};
                    const Itinerary itinerary =
                        Itinerary::of(network, question, tracer.trace(question).branches.first());
                    const QString fault = faultIn(TracePath::of(itinerary, diagram, widthOf, false), diagram,
                                                  itinerary.hops.size());
                    QVERIFY2(
                        fault.isEmpty(),
                        qPrintable(QStringList({starter.name, from.text(), to.text(), fault}).join(' ')));
                }
            }
        }
    }
};

NETLOOM_TEST(TracePathTest)

} // namespace netloom::ui

#include "trace_path_test.moc"
