#include "core/compare/flows.h"

#include "core/analysis/aws_elements.h"
#include "core/base/tr.h"
#include "core/compare/pairs.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace netloom::compare {
namespace {

using trace::Verdict;

/// Gathers the shifts of single pairs, and joins those that tell the same story.
class FlowFinder
{
public:
    FlowFinder(const Network &after, const QList<Terminal> &terminals)
        : m_after(after)
        , m_terminals(terminals)
    {}

    QList<FlowChange> run(const QList<PairShifts> &pairs)
    {
        for (const PairShifts &pair : pairs)
            addToStories(pair);
        QList<FlowChange> flows;
        for (const Story &story : std::as_const(m_stories))
            flows += flowsOf(story);
        std::ranges::stable_sort(flows, {}, &FlowChange::type);
        return flows;
    }

private:
    /// By the places of the source and the destination among the terminals.
    using Story = QMap<qsizetype, QMap<qsizetype, Shift>>;

    void addToStories(const PairShifts &pair)
    {
        for (const Shift &shift : pair.shifts) {
            const trace::Hop &hop = shift.hop;
            const auto [place, isNew] = m_places.try_emplace(
                {shift.was, shift.now, shift.traffic, hop.stage, hop.isReply, hop.deciderName},
                m_stories.size());
            if (isNew)
                m_stories.emplaceBack();
            m_stories[place->second][pair.from].insert(pair.to, shift);
        }
    }

    /// A rule is named without the subnet, so that one sentence fits all that it guards.
    QString reasonFor(const trace::Hop &hop) const
    {
        const Element *decider = m_after.find(hop.decider);
        if (decider && hop.verdict != Verdict::Unknown) {
            if (const auto *rule = decider->as<SecurityRule>(); rule && rule->group)
                return Tr::tr("Rule %1 of security group %2 now wins.")
                    .arg(hop.deciderName, rule->group->name.text);
            if (const auto *rule = decider->as<AwsSecurityRule>())
                return Tr::tr("Rule %1 of security group %2 now allows it.")
                    .arg(hop.deciderName, rule->group->name.text);
            if (decider->as<AwsSecurityGroup>() && hop.verdict == Verdict::Blocked)
                return Tr::tr("No rule of security group %1, or of another on the same machines, allows it.")
                    .arg(hop.deciderName);
            if (decider->as<SecurityGroup>())
                return Tr::tr("Default rule %1 of security group %2 now wins.")
                    .arg(hop.deciderName, decider->name.text);
        }
        const bool isOnWayBack = hop.isReply && hop.stage != trace::Hop::Stage::OneSidedAppliance;
        return isOnWayBack ? Tr::tr("On the way back: %1").arg(hop.message) : hop.message;
    }

    /// One for the sources that share their destinations. So do spokes that each lose all the others.
    QList<FlowChange> flowsOf(const Story &story) const
    {
        const auto destinationsOf = [&story](qsizetype from, bool withItself) {
            QList<qsizetype> places = story[from].keys();
            if (withItself && !places.contains(from))
                places.insert(std::ranges::lower_bound(std::as_const(places), from), from);
            return places;
        };
        QHash<QList<qsizetype>, int> meshes;
        for (const qsizetype from : story.keys())
            meshes[destinationsOf(from, true)] += story[from].contains(from) ? 0 : 1;

        QMap<std::pair<QList<qsizetype>, bool>, QList<qsizetype>> groups;
        for (const qsizetype from : story.keys()) {
            const bool isInMesh = !story[from].contains(from) && meshes.value(destinationsOf(from, true)) > 1;
            groups[{destinationsOf(from, isInMesh), isInMesh}] << from;
        }
        QList<FlowChange> flows;
        for (const auto &[group, sources] : std::as_const(groups).asKeyValueRange()) {
            flows << flowOf(story, sources, group.first);
            flows.last().isOnlyToOthers = group.second;
        }
        return flows;
    }

    FlowChange flowOf(const Story &story, const QList<qsizetype> &sources,
                      const QList<qsizetype> &destinations) const
    {
        static const QMap<Verdict, FlowChange::Type> types{{Verdict::Blocked, FlowChange::Type::Lost},
                                                           {Verdict::Unknown, FlowChange::Type::Unknown},
                                                           {Verdict::Reachable, FlowChange::Type::Gained}};
        const Shift first = story[sources.first()].first();
        FlowChange flow{types[first.now],     first.was,        {}, {}, first.traffic,
                        reasonFor(first.hop), first.hop.decider};
        const auto hasSameReason = [&](const Shift &shift) { return reasonFor(shift.hop) == flow.reason; };
        bool isOneReason = true;
        for (const qsizetype from : sources) {
            flow.sources << m_terminals.at(from).toFlowEnd();
            isOneReason = isOneReason && std::ranges::all_of(story[from].values(), hasSameReason);
        }
        for (const qsizetype to : destinations)
            flow.destinations << m_terminals.at(to).toFlowEnd();
        if (!isOneReason)
            flow.reason = Tr::tr("For example: %1").arg(flow.reason);
        return flow;
    }

    const Network &m_after;
    const QList<Terminal> &m_terminals;
    QList<Story> m_stories; ///< In the order in which they were met.
    std::map<std::tuple<Verdict, Verdict, QString, trace::Hop::Stage, bool, QString>, qsizetype> m_places;
};

} // namespace

QList<FlowChange> changedFlows(const Network &before, const Network &after, const Matching &matching,
                               const QSet<const Element *> &affected)
{
    if (affected.isEmpty())
        return {};
    const QList<Terminal> terminals = terminalsOf(before, after, matching);
    return FlowFinder(after, terminals).run(shiftsAmong(before, after, terminals, affected));
}

} // namespace netloom::compare
