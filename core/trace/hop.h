#pragma once

#include "core/analysis/element.h"
#include "core/trace/verdict.h"

namespace netloom::trace {

/// One decision on the way. It names no cloud's concepts, and stays valid without its Network.
struct Hop
{
    enum class Stage {
        Source,
        OutboundFilter,
        Route,
        Forwarding, ///< Whether a network takes traffic that another has passed on.
        Appliance,
        Egress, ///< Which public address the traffic leaves with.
        InboundFilter,
        Destination,
        OneSidedAppliance, ///< Only one of the two directions crosses it.
        Name,
    };

    Stage stage = Stage::Route;
    Verdict verdict = Verdict::Reachable; ///< Of this hop alone.
    bool isReply = false;
    ResourceId at;   ///< Null outside the design.
    QString atLabel; ///< "subnet/spoke/nodes", "internet"
    /// The rule, route, peering or gateway that decided. For a default rule, its group. May be null.
    ResourceId decider;
    QString deciderName; ///< Defaults have names too: "DenyAllInBound". Empty if nothing had to decide.
    QString message;     ///< Whole, translated sentences.

    static Hop of(Stage stage, Verdict verdict, const Element *at, const QString &message)
    {
        return {stage, verdict, false,  at ? at->id : ResourceId(), at ? at->label : QString(),
                {},    {},      message};
    }

    /// This hop with a decider, under its own name unless `name` is given.
    Hop by(const Element *element, const QString &name = {}) const
    {
        Hop hop = *this;
        hop.decider = element ? element->id : ResourceId();
        hop.deciderName = element && name.isEmpty() ? element->name.text : name;
        return hop;
    }

    bool isArrival() const { return stage == Stage::Destination && verdict == Verdict::Reachable; }

    bool operator==(const Hop &) const = default;
};

} // namespace netloom::trace
