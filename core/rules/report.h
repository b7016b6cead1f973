#pragma once

#include "core/rules/remedy.h"
#include "core/rules/stranded_clusters.h"
#include "core/trace/tracer.h"

#include <set>

namespace netloom::rules {

/// What a finding points at.
struct Place
{
    const Element &element;
    QString field;
    qsizetype item = 0;
};

/// Collects the findings of one validation: `report.error(place, message).offer(remedy)`.
class Report
{
public:
    /// Local checks look only at the `suspects`.
    Report(const Network &network, QList<const Element *> suspects);

    const Network &network() const { return m_tracer.network(); }
    /// One for all the rules, so that each subnet's routes and rules are worked out once.
    trace::Tracer &tracer() { return m_tracer; }
    /// Likewise worked out once.
    NextHopFinder &nextHops() { return m_nextHops; }
    const QList<Stranding> &strandings();

    void runLocally(void (*check)(const Element &, Report &));
    /// Those of which a local check had something to say, even if that was dropped.
    const QSet<ResourceId> &locallyFaulty() const { return m_locallyFaulty; }

    /// Findings from here on belong to this rule.
    void beginRule(const QString &id);

    /// Drops a finding about an opaque element, a rule that CAPA builds in or a settled place, along with its
    /// fixes.
    Report &add(Severity severity, const Place &place, const QString &message);
    Report &error(const Place &place, const QString &message) { return add(Severity::Error, place, message); }
    Report &warning(const Place &place, const QString &message)
    {
        return add(Severity::Warning, place, message);
    }
    Report &note(const Place &place, const QString &message) { return add(Severity::Note, place, message); }

    /// Gives the last finding a fix, if that is possible. Offer the best first.
    Report &offer(const Remedy &remedy);
    /// The same for fixes that take a search through the design. Only the first findings of each rule get
    /// those, which keeps validation linear. The others get theirs as the first are fixed.
    Report &search(const std::function<Remedies()> &find);

    /// Says that the cause of whatever else is wrong with this place has been reported.
    void settle(const Place &place);
    /// The rules of the second lane cannot ask this of what the first settles: see rules.cpp.
    bool isSettled(const Place &place) const;

    /// Adds the findings of later rules that ran beside these, as if they had run after them.
    void append(const Report &later);
    QList<Finding> takeFindings() { return std::move(m_findings); }

private:
    trace::Tracer m_tracer;
    NextHopFinder m_nextHops;
    std::optional<QList<Stranding>> m_strandings;
    QList<const Element *> m_suspects;
    QSet<ResourceId> m_locallyFaulty;
    QString m_rule;
    QList<Finding> m_findings;
    std::set<std::tuple<ResourceId, QString, qsizetype>> m_settled;
    bool m_hasSpoken = false;
    bool m_isLastKept = false;
    int m_searchesLeft = 0;
};

} // namespace netloom::rules
