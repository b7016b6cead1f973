// Moving a range of a network, with all that lies in it.

#include "core/analysis/address_mentions.h"
#include "core/analysis/capa_defaults.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/operations/address_move.h"
#include "core/operations/drawing/draft.h"
#include "core/operations/renumbering.h"

namespace netloom::operations {
namespace {

class VnetMove
{
public:
    VnetMove(const Network &network, const AddressSpace &vnet, const net::Prefix &from, const net::Prefix &to)
        : m_network(network)
        , m_vnet(vnet)
        , m_from(from)
        , m_to(to)
    {}

    Result<Renumbering> workOut()
    {
        if (const Status status = moveOwnRange(); !status)
            return status.error();
        for (const Segment *subnet : m_vnet.segments()) {
            if (const Status status = moveSubnet(*subnet); !status)
                return status.error();
        }
        m_move.followMentions(m_network, m_vnet, m_from, m_to);
        return Renumbering{{Tr::tr("Move “%1” to %2").arg(m_vnet.name.text, m_to.toString()),
                            edits::inOrder(m_move.steps), m_vnet.id},
                           m_move.changes,
                           m_move.leftBehind};
    }

private:
    Status moveOwnRange()
    {
        if (m_to.family() != m_from.family())
            return Error::refused(Tr::tr("An IPv4 range can only move to IPv4, and an IPv6 range to IPv6."));
        if (m_to == m_from)
            return Error::refused(Tr::tr("“%1” has this range already.").arg(m_vnet.name.text));
        if (const QString obstacle = obstacleTo(m_network, m_vnet, m_to); !obstacle.isEmpty())
            return Error::refused(obstacle);
        for (const Range &range : m_vnet.ranges) {
            if (range.value == m_from && !holdsPlaceholder(m_vnet, keys::addresses, range.index))
                m_move.change(m_vnet, keys::addresses, range, m_to.toString());
            else if (range.value && range.value->overlaps(m_to))
                return Error::refused(
                    Tr::tr("%1 overlaps %2 of %3.").arg(m_to.toString(), range.text, m_vnet.label));
        }
        return {};
    }

    Status moveSubnet(const Segment &subnet)
    {
        // CAPA cuts its default subnets from whichever block the VPC has.
        if (subnet.isImplied() && capa::addsAllOrNone(*subnet.kind))
            return {};
        if (subnet.isOpaque())
            m_move.leftBehind
                << Tr::tr("%1 is only referred to here, so its range is not known.").arg(subnet.label);
        for (const Range &range : subnet.ranges) {
            if (!range.value)
                return Error::refused(Tr::tr("It is not known where %1 lies, as its range is “%2”.")
                                          .arg(subnet.label, range.text));
            if (!m_from.overlaps(*range.value))
                continue;
            if (const Status ours = drawing::checkIsOurs(subnet); !ours)
                return ours.error();
            if (holdsPlaceholder(subnet, keys::addresses, range.index))
                return Error::refused(
                    Tr::tr("The range of %1 comes from a variable, so it cannot follow.").arg(subnet.label));
            const auto place =
                m_from.contains(*range.value) ? shifted(*range.value, m_from, m_to) : std::nullopt;
            if (!place)
                return Error::refused(
                    Tr::tr("%1 (%2) would not fit in %3.").arg(subnet.label, range.text, m_to.toString()));
            m_move.change(subnet, keys::addresses, range, place->toString());
        }
        return {};
    }

    const Network &m_network;
    const AddressSpace &m_vnet;
    net::Prefix m_from;
    net::Prefix m_to;
    AddressMove m_move;
};

} // namespace

Result<QList<net::Prefix>> movableRanges(const Network &network, ResourceId vnet)
{
    const auto *element = network.findAs<AddressSpace>(vnet);
    if (!element)
        return Error::refused(Tr::tr("Select one network."));
    if (const Status ours = drawing::checkIsOurs(*element); !ours)
        return ours.error();
    QList<Range> ranges = element->ranges;
    const qsizetype variable = ranges.removeIf(
        [&](const Range &range) { return holdsPlaceholder(*element, keys::addresses, range.index); });
    if (QList<net::Prefix> prefixes = prefixesOf(ranges); !prefixes.isEmpty())
        return prefixes;
    return Error::refused((variable > 0
                               ? Tr::tr("The range of “%1” comes from a variable. Change that instead.")
                               : Tr::tr("“%1” has no well-formed range."))
                              .arg(element->name.text));
}

Result<Renumbering> moveVnet(const Network &network, ResourceId vnet, const net::Prefix &from,
                             const net::Prefix &to)
{
    const Result<QList<net::Prefix>> ranges = movableRanges(network, vnet);
    if (!ranges)
        return ranges.error();
    const AddressSpace &element = *network.findAs<AddressSpace>(vnet);
    if (!ranges->contains(from))
        return Error::refused(
            Tr::tr("“%1” has no range %2 that can be moved.").arg(element.name.text, from.toString()));
    return VnetMove(network, element, from, to).workOut();
}

} // namespace netloom::operations
