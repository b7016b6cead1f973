#pragma once

#include "core/model/resource_id.h"
#include "core/trace/end.h"
#include "core/trace/verdict.h"

#include <QList>
#include <QString>

namespace netloom::compare {

/// A subnet or another end of a trace, with a null id on a side that lacks it. The internet and services have
/// none.
struct FlowEnd
{
    QString label; ///< "subnet/spoke/nodes", "pods/shop" or "internet".
    ResourceId before;
    ResourceId after;
    trace::End outline; ///< Without its element, which each side has its own of.

    bool operator==(const FlowEnd &) const = default;
};

/// New connections from each of the sources to each of the destinations, whose verdict changes.
struct FlowChange
{
    enum class Type { Lost, Unknown, Gained };

    Type type = Type::Lost;
    trace::Verdict was = trace::Verdict::Reachable;
    QList<FlowEnd> sources;
    QList<FlowEnd> destinations;
    QString traffic; ///< "TCP 5432", with the addresses if only some of an end's are meant.
    QString reason;  ///< A sentence.
    /// The newer side's route, rule or peering that the reason names. Null for one of the cloud's own.
    ResourceId deciderAfter;
    bool isOnlyToOthers =
        false; ///< The sources are destinations too, but what each sends to itself is not meant.

    /// It was and is up to an appliance, but that now sees only one direction.
    bool isNowOneSided() const { return was == now(); }

    trace::Verdict now() const
    {
        if (type == Type::Unknown)
            return trace::Verdict::Unknown;
        return type == Type::Lost ? trace::Verdict::Blocked : trace::Verdict::Reachable;
    }
};

} // namespace netloom::compare
