#include "core/rules/report.h"

#include "core/base/tr.h"
#include "core/kinds/clouds.h"
#include "core/rules/evidence.h"

namespace netloom::rules {
namespace {

constexpr int searchesForEachRule = 50;

/// Nobody would find in their files what a provider adds.
QString withOrigin(const QString &message, const Place &place)
{
    const QString provider = providerOf(*place.element.kind);
    if (place.element.isImplied())
        return Tr::tr("%1 %2 adds %3 by default.").arg(message, provider, place.element.name.text);
    return place.element.isImplied(place.field)
               ? Tr::tr("%1 %2 adds that value by default.").arg(message, provider)
               : message;
}

} // namespace

Report::Report(const Network &network, QList<const Element *> suspects)
    : m_tracer(network)
    , m_suspects(std::move(suspects))
{}

const QList<Stranding> &Report::strandings()
{
    if (!m_strandings)
        m_strandings = strandingsIn(network(), m_nextHops);
    return *m_strandings;
}

void Report::runLocally(void (*check)(const Element &, Report &))
{
    for (const Element *element : std::as_const(m_suspects)) {
        m_hasSpoken = false;
        check(*element, *this);
        if (m_hasSpoken)
            m_locallyFaulty << element->id;
    }
}

void Report::beginRule(const QString &id)
{
    m_rule = id;
    m_searchesLeft = searchesForEachRule;
}

Report &Report::add(Severity severity, const Place &place, const QString &message)
{
    m_hasSpoken = true;
    m_isLastKept = !place.element.isOpaque() && !isBuiltInAwsRule(place.element) && !isSettled(place);
    if (m_isLastKept)
        m_findings << Finding{m_rule,      severity,   place.element.id,
                              place.field, place.item, withOrigin(message, place)};
    return *this;
}

Report &Report::offer(const Remedy &remedy)
{
    if (m_isLastKept && remedy.isPossible())
        m_findings.last().fixes << remedy.toFix();
    return *this;
}

Report &Report::search(const std::function<Remedies()> &find)
{
    if (!m_isLastKept || m_searchesLeft == 0)
        return *this;
    --m_searchesLeft;
    for (const Remedy &remedy : find())
        offer(remedy);
    return *this;
}

void Report::append(const Report &later)
{
    for (const Finding &finding : later.m_findings) {
        if (!m_settled.contains({finding.resource, finding.field, finding.item}))
            m_findings << finding;
    }
    m_locallyFaulty += later.m_locallyFaulty;
    m_isLastKept = false;
}

void Report::settle(const Place &place)
{
    m_settled.emplace(place.element.id, place.field, place.item);
}

bool Report::isSettled(const Place &place) const
{
    return m_settled.contains({place.element.id, place.field, place.item});
}

} // namespace netloom::rules
