#pragma once

#include "core/analysis/security_evaluator.h"

namespace netloom::trace {

/// Traffic to the addresses that service tags have, or to those that they do not.
struct TaggedPart
{
    security::Portion portion;
    QString destinationName;
};

/// The design cannot list a service tag's addresses, but they are some of the internet and never most of it.
/// So where only such tags leave a portion of the traffic to the whole `internet` in doubt, it falls into a
/// part for each tag, and the rest. Empty if the portion is not of that sort.
QList<TaggedPart> partsByTag(const security::Portion &portion, const net::PrefixSet &internet,
                             const security::Evaluator &rules);

} // namespace netloom::trace
