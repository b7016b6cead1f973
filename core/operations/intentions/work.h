#pragma once

#include "core/operations/drawing/draft.h"
#include "core/rules/remedy.h"

namespace netloom::operations::intentions {

/// An intention under way: a run of edits, each worked out for the network that the last one left.
class Work
{
public:
    explicit Work(const Network &start);

    /// Elements of earlier stages stay valid, but do not show later edits.
    Network network() const { return m_stages.last(); }
    template<typename T>
    const T &latest(ResourceId id) const
    {
        return *m_stages.last().findAs<T>(id);
    }

    void take(const Design &design);
    /// Gives what the gesture selects.
    Result<ResourceId> take(const Result<Addition> &gesture);
    Status take(const Result<Edit> &edit);
    /// Refused if the remedy is ruled out, because of a placeholder in `subject` or because that is not ours.
    Status take(const rules::Remedy &remedy, const Element &subject);

    /// Adds a sentence to the remark.
    void say(const QString &sentence);
    /// Applies the first fix of each problem under those rules that the work has raised.
    void mend(const QStringList &ruleIds);
    Result<Addition> finish(const QString &text, ResourceId selected) const;

private:
    QList<rules::Finding> raisedProblems() const;

    QList<Network> m_stages;
    QStringList m_remark;
};

/// “a”, “b”, for a sentence.
QString quotedNames(const QList<const Subnet *> &subnets);

/// Links the zone to the vnet, and to the peers that hold its DNS servers, where it is not yet.
void linkForLookups(Work &work, ResourceId zone, ResourceId vnet);

} // namespace netloom::operations::intentions
