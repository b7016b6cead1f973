#include "core/operations/intentions/work.h"

#include "core/analysis/private_link_elements.h"
#include "core/base/tr.h"
#include "core/rules/azure/private_dns_setup.h"

#include <algorithm>

namespace netloom::operations::intentions {

Work::Work(const Network &start)
    : m_stages{start}
{}

void Work::take(const Design &design)
{
    m_stages << resolve(design, m_stages.first().variables());
}

Result<ResourceId> Work::take(const Result<Addition> &gesture)
{
    if (!gesture)
        return gesture.error();
    take(gesture->edit(network().design()));
    return gesture->selected;
}

Status Work::take(const Result<Edit> &edit)
{
    if (!edit)
        return edit.error();
    take((*edit)(network().design()));
    return {};
}

Status Work::take(const rules::Remedy &remedy, const Element &subject)
{
    if (remedy.isPossible())
        return take(Result<Edit>(remedy.toFix().edit));
    if (const Status ours = drawing::checkIsOurs(subject); !ours)
        return ours.error();
    return Error::refused(
        Tr::tr("That would overwrite a variable in the settings of “%1”.").arg(subject.name.text));
}

void Work::say(const QString &sentence)
{
    if (!m_remark.contains(sentence))
        m_remark << sentence;
}

void Work::mend(const QStringList &ruleIds)
{
    const auto isMendable = [&](const rules::Finding &finding) {
        return ruleIds.contains(finding.rule) && !finding.fixes.isEmpty();
    };
    // A fix holds only for the design that it came from, so each needs a fresh look.
    QList<rules::Finding> raised = raisedProblems();
    for (qsizetype left = std::ranges::count_if(raised, isMendable); left > 0; --left) {
        const auto next = std::ranges::find_if(std::as_const(raised), isMendable);
        if (next == raised.cend())
            return;
        take(next->fixes.first().edit(network().design()));
        raised = raisedProblems();
    }
}

Result<Addition> Work::finish(const QString &text, ResourceId selected) const
{
    if (const QList<rules::Finding> raised = raisedProblems(); !raised.isEmpty()) {
        //: %1 is a whole sentence from the list of problems.
        return Error::refused(Tr::tr("That would cause a problem. %1").arg(raised.first().message));
    }
    return Addition{.text = text,
                    .edit = [result = network().design()](const Design &) { return result; },
                    .selected = selected,
                    .remark = m_remark.join(' ')};
}

QList<rules::Finding> Work::raisedProblems() const
{
    QList<rules::Finding> findings = drawing::raisedFindings(m_stages.first(), m_stages.last());
    findings.removeIf(
        [](const rules::Finding &finding) { return finding.severity == rules::Severity::Note; });
    return findings;
}

QString quotedNames(const QList<const Subnet *> &subnets)
{
    QStringList names;
    for (const Subnet *subnet : subnets)
        //: A name in quotation marks.
        names << Tr::tr("“%1”").arg(subnet->name.text);
    return names.join(", ");
}

void linkForLookups(Work &work, ResourceId zone, ResourceId vnet)
{
    const auto &asking = work.latest<Vnet>(vnet);
    const auto &wanted = work.latest<DnsZone>(zone);
    QList<const Vnet *> resolvers = asking.peers();
    resolvers.removeIf([&](const Vnet *peer) {
        return std::ranges::none_of(asking.dnsServers, [&](const Text &server) {
            const std::optional<net::Address> address = net::Address::parse(server.text);
            return address && peer->space().contains(*address);
        });
    });
    for (const Vnet *resolver : QList{&asking} + resolvers) {
        // A zone that is known only by its id may have the link already.
        if (!wanted.isOpaque() && !rules::dnsLinkFor(*resolver, wanted.name.text))
            work.take(rules::addDnsLink(referenceTo(wanted), *resolver)(work.network().design()));
    }
}

} // namespace netloom::operations::intentions
