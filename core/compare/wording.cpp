#include "core/compare/wording.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/clouds.h"

#include <algorithm>

namespace netloom::compare {
namespace {

QString formBetweenEnds(const FlowChange &flow)
{
    const bool isOne = flow.sources.size() == 1;
    const bool isLost = flow.type == FlowChange::Type::Lost;
    if (flow.type == FlowChange::Type::Unknown) {
        return flow.was == trace::Verdict::Blocked ? Tr::tr("%1 may gain %2 to %3.")
                                                   : Tr::tr("%1 may lose %2 to %3.");
    }
    if (flow.was == trace::Verdict::Unknown) {
        if (!isLost)
            return Tr::tr("%1 can now send %2 to %3, which was unknown.");
        return isOne ? Tr::tr("%1 loses %2 to %3, if it passed before.")
                     : Tr::tr("%1 lose %2 to %3, if it passed before.");
    }
    if (isLost) {
        //: %1 and %3 are subnets or the internet, and %2 is traffic such as "TCP 443".
        return isOne ? Tr::tr("%1 loses %2 to %3.") : Tr::tr("%1 lose %2 to %3.");
    }
    return isOne ? Tr::tr("%1 gains %2 to %3.") : Tr::tr("%1 gain %2 to %3.");
}

QString formAmongSources(const FlowChange &flow)
{
    const bool isLost = flow.type == FlowChange::Type::Lost;
    if (flow.type == FlowChange::Type::Unknown) {
        return flow.was == trace::Verdict::Blocked ? Tr::tr("%1 may gain %2 to each other.")
                                                   : Tr::tr("%1 may lose %2 to each other.");
    }
    if (flow.was == trace::Verdict::Unknown) {
        return isLost ? Tr::tr("%1 lose %2 to each other, if it passed before.")
                      : Tr::tr("%1 can now send %2 to each other, which was unknown.");
    }
    //: %1 is several subnets, and %2 is traffic such as "TCP 443".
    return isLost ? Tr::tr("%1 lose %2 to each other.") : Tr::tr("%1 gain %2 to each other.");
}

} // namespace

QString keyOf(Impact impact)
{
    return QStringList{"none", "in-place", "unjudged", "disruptive", "one-way", "replacing", "refused"}.at(
        int(impact));
}

QString keyOf(ResourceChange::Action action)
{
    return QStringList{"add", "change", "remove"}.at(int(action));
}

QString keyOf(FlowChange::Type type)
{
    return QStringList{"lost", "unknown", "gained"}.at(int(type));
}

QString labelOf(Impact impact)
{
    return QStringList{Tr::tr("not deployed"), Tr::tr("in place"), Tr::tr("not judged"),
                       Tr::tr("disruptive"),   Tr::tr("one-way"),  Tr::tr("replacing"),
                       Tr::tr("refused")}
        .at(int(impact));
}

QString labelOf(Impact impact, const Kind *kind)
{
    //: %1 is CAPZ or CAPA.
    return impact == Impact::Refused && kind ? Tr::tr("refused by %1").arg(providerOf(*kind))
                                             : labelOf(impact);
}

QString labelOf(ResourceChange::Action action)
{
    return QStringList{Tr::tr("Added"), Tr::tr("Changed"), Tr::tr("Removed")}.at(int(action));
}

QString labelOf(const FlowChange &flow)
{
    const bool wasUnknown = flow.was == trace::Verdict::Unknown;
    switch (flow.type) {
    case FlowChange::Type::Lost:
        return wasUnknown ? Tr::tr("Blocked, was unknown") : Tr::tr("Lost");
    case FlowChange::Type::Gained:
        return wasUnknown ? Tr::tr("Reachable, was unknown") : Tr::tr("Gained");
    case FlowChange::Type::Unknown:
        break;
    }
    if (flow.isNowOneSided())
        return Tr::tr("Unknown, now one-sided");
    return flow.was == trace::Verdict::Reachable ? Tr::tr("Unknown, was reachable")
                                                 : Tr::tr("Unknown, was blocked");
}

bool isImpactTelling(const ResourceChange &change)
{
    return change.action == ResourceChange::Action::Change || change.impact != Impact::InPlace;
}

QStringList verdictOf(const Comparison &comparison)
{
    if (comparison.isEmpty())
        return {Tr::tr("No change.")};
    QStringList sentences;
    if (const int count = int(comparison.newErrorCount()))
        sentences << Tr::tr("This change brings %n new error(s).", nullptr, count);
    QMap<QString, int> refusals;
    for (const ResourceChange &change : comparison.resources) {
        if (change.impact == Impact::Refused)
            ++refusals[providerOf(*change.kind)];
    }
    for (const auto &[provider, count] : refusals.asKeyValueRange()) {
        //: %1 is CAPZ or CAPA.
        sentences << Tr::tr("%1 will refuse the change to %n resource(s).", nullptr, count).arg(provider);
    }
    if (const int count = int(comparison.count(Impact::Replacing)))
        sentences << Tr::tr("%n resource(s) must be replaced.", nullptr, count);
    if (const int count = int(comparison.count(Impact::OneWay)))
        sentences << Tr::tr("%n change(s) cannot be undone.", nullptr, count);
    if (const int count = int(comparison.count(Impact::Disruptive)))
        sentences << Tr::tr("%n change(s) may interrupt traffic or workloads.", nullptr, count);
    if (comparison.count(FlowChange::Type::Lost) > 0)
        sentences << Tr::tr("Flows are lost.");
    const qsizetype oneSided = std::ranges::count_if(comparison.flows, &FlowChange::isNowOneSided);
    if (oneSided > 0)
        sentences << Tr::tr("An appliance now sees only one direction of some flows.");
    if (comparison.count(FlowChange::Type::Unknown) > oneSided)
        sentences << Tr::tr("Some flows can no longer be decided.");
    if (comparison.count(FlowChange::Type::Gained) > 0)
        sentences << Tr::tr("Flows are gained.");
    if (const int count = int(comparison.count(Impact::Unjudged)))
        sentences << Tr::tr("Netloom cannot judge the change to %n object(s).", nullptr, count);
    return sentences.isEmpty() ? QStringList{Tr::tr("No disruption and no new error was found.")} : sentences;
}

QString tallyOf(const Comparison &comparison)
{
    using enum ResourceChange::Action;
    return Tr::tr("Resources: %1 added, %2 changed, %3 removed. Findings: %4 new, %5 resolved.")
        .arg(comparison.count(Add))
        .arg(comparison.count(Change))
        .arg(comparison.count(Remove))
        .arg(comparison.newFindings.size())
        .arg(comparison.resolvedFindings.size());
}

QString sentenceOf(const FlowChange &flow)
{
    const QString sources = listOf(labelsOf(flow.sources), printable);
    QStringList sentences;
    if (flow.isOnlyToOthers && flow.sources == flow.destinations) {
        sentences << formAmongSources(flow).arg(sources, flow.traffic);
    } else {
        sentences << formBetweenEnds(flow).arg(sources, flow.traffic,
                                               listOf(labelsOf(flow.destinations), printable));
        if (flow.isOnlyToOthers)
            sentences << Tr::tr("This leaves out what each sends to itself.");
    }
    return (sentences << flow.reason).join(' ').trimmed();
}

QString listOf(const QStringList &texts, QString (*quote)(const QString &))
{
    constexpr qsizetype most = 6;
    QStringList shown;
    for (const QString &text : texts.mid(0, texts.size() > most ? most - 1 : most))
        shown << quote(text);
    return andMore(shown.join(", "), texts.size() - shown.size());
}

QString destinationsOf(const FlowChange &flow, QString (*quote)(const QString &))
{
    if (flow.isOnlyToOthers && flow.sources == flow.destinations) {
        //: Stands alone in the "To" column of a table, after several subnets in the "From" column.
        return Tr::tr("each other");
    }
    const QString list = listOf(labelsOf(flow.destinations), quote);
    return flow.isOnlyToOthers ? Tr::tr("the others of %1").arg(list) : list;
}

QStringList labelsOf(const QList<FlowEnd> &ends)
{
    QStringList labels;
    for (const FlowEnd &end : ends)
        labels << end.label;
    return labels;
}

QString textOf(const std::optional<HeadroomChange::Figures> &figures)
{
    if (!figures)
        return QStringLiteral("–");
    if (figures->spare() < 0)
        return Tr::tr("%1 short of %2").arg(groupedNumber(-figures->spare()), groupedNumber(figures->needed));
    return Tr::tr("%1 of %2 spare").arg(groupedNumber(figures->spare()), groupedNumber(figures->capacity));
}

} // namespace netloom::compare
