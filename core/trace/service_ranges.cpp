#include "core/trace/service_ranges.h"

#include "core/analysis/cluster_ranges.h"
#include "core/base/tr.h"
#include "core/trace/streams.h"

namespace netloom::trace {
namespace {

const Element *sendingCluster(const End &from)
{
    if (!from.element || from.type == End::Type::ApiServer)
        return nullptr;
    return from.element->kind->role == Kind::Role::Machines ? from.element->parent : from.element;
}

} // namespace

Trace withServiceRangesUnknown(Trace trace, const Question &question)
{
    const Element *cluster = sendingCluster(question.from);
    if (!cluster || question.to.type != End::Type::Addresses)
        return trace;
    const net::PrefixSet asked{question.to.range};
    const net::PrefixSet services = asked & net::PrefixSet(prefixesOf(planning::serviceRangesOf(*cluster)));
    if (services.isEmpty())
        return trace;

    const QString reason = Tr::tr("It goes to the service range of cluster %1. kube-proxy turns such an "
                                  "address into a pod's, which the design does not show.");
    const Hop hop =
        Hop::of(Hop::Stage::Source, Verdict::Unknown, cluster, reason.arg(cluster->name.text)).by(cluster);
    Branch translated{Verdict::Unknown, {}, {hop}};
    for (Branch &branch : trace.branches) {
        for (security::PacketSet packets : std::exchange(branch.packets, {})) {
            const net::PrefixSet destinations = packets.destinations & asked;
            packets.destinations = destinations & services;
            if (!packets.isEmpty())
                translated.packets << packets;
            packets.destinations = destinations - services;
            if (!packets.isEmpty())
                branch.packets << packets;
        }
    }
    trace.branches.prepend(translated);
    trace.branches.removeIf([](const Branch &branch) { return branch.packets.isEmpty(); });
    trace.branches = worstFirst(trace.branches);
    return trace;
}

} // namespace netloom::trace
