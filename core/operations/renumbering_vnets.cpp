#include "core/analysis/address_mentions.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/operations/drawing_draft.h"
#include "core/operations/renumbering.h"

namespace netloom::operations {
namespace {

class VnetMove
{
public:
    VnetMove(const Network &network, const Vnet &vnet, const net::Prefix &from, const net::Prefix &to)
        : m_network(network)
        , m_vnet(vnet)
        , m_from(from)
        , m_to(to)
    {}

    Result<Renumbering> workOut()
    {
        if (const Status status = moveOwnRange(); !status)
            return status.error();
        for (const Subnet *subnet : m_vnet.subnets) {
            if (const Status status = moveSubnet(*subnet); !status)
                return status.error();
        }
        for (const Mention &mention : mentionsOf(m_network, m_vnet, m_from))
            follow(mention);
        return Renumbering{{Tr::tr("Move “%1” to %2").arg(m_vnet.name.text, m_to.toString()),
                            edits::inOrder(m_steps), m_vnet.id},
                           m_changes,
                           m_leftBehind};
    }

private:
    /// Empty if the new range is too small to have that place.
    std::optional<net::Prefix> moved(const net::Prefix &prefix) const
    {
        const net::Uint128 offset = prefix.first().bits - m_from.first().bits;
        if (prefix.length() < m_to.length() || offset > m_to.last().bits - m_to.first().bits)
            return std::nullopt;
        return net::Prefix(m_to.first() + offset, prefix.length());
    }

    void change(const Element &element, const QString &key, const Text &old, const QString &text)
    {
        m_steps << edits::setItem(element.id, key, old.index, text);
        m_changes << Tr::tr("%1: %2 → %3").arg(element.label, old.text, text);
    }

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
                change(m_vnet, keys::addresses, range, m_to.toString());
            else if (range.value && range.value->overlaps(m_to))
                return Error::refused(
                    Tr::tr("%1 overlaps %2 of %3.").arg(m_to.toString(), range.text, m_vnet.label));
        }
        return {};
    }

    Status moveSubnet(const Subnet &subnet)
    {
        if (subnet.isOpaque())
            m_leftBehind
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
            const auto place = m_from.contains(*range.value) ? moved(*range.value) : std::nullopt;
            if (!place)
                return Error::refused(
                    Tr::tr("%1 (%2) would not fit in %3.").arg(subnet.label, range.text, m_to.toString()));
            change(subnet, keys::addresses, range, place->toString());
        }
        return {};
    }

    /// A sentence that takes the label and the text; empty if the mention can follow.
    QString whyItStays(const Mention &mention) const
    {
        const Element &element = *mention.element;
        if (!m_from.contains(mention.prefix))
            return Tr::tr("%1 keeps %2, which covers the old range but not the new one.");
        if (mention.meaning == Mention::Meaning::Unclear)
            return Tr::tr("%1 keeps %2, which may mean another network with the same addresses.");
        // An appliance is only a drawing, and has its address from the subnet that moves.
        if (!element.isDesigned() && !element.as<Appliance>())
            return Tr::tr("%1 keeps %2, as it belongs to someone else.");
        if (holdsPlaceholder(element, mention.key, mention.text.index))
            return Tr::tr("%1 keeps %2, which comes from a variable.");
        if (mention.prefix != m_from && !moved(mention.prefix))
            return Tr::tr("%1 keeps %2, which has no place in the smaller range.");
        return {};
    }

    void follow(const Mention &mention)
    {
        if (!m_from.contains(mention.prefix) && mention.prefix.contains(m_to))
            return;
        if (const QString reason = whyItStays(mention); !reason.isEmpty()) {
            m_leftBehind << reason.arg(mention.element->label, mention.text.text);
            return;
        }
        const net::Prefix place = mention.prefix == m_from ? m_to : *moved(mention.prefix);
        const QString text = mention.text.text.contains('/') ? place.toString() : place.first().toString();
        if (text != mention.text.text)
            change(*mention.element, mention.key, mention.text, text);
    }

    const Network &m_network;
    const Vnet &m_vnet;
    net::Prefix m_from;
    net::Prefix m_to;
    QList<Edit> m_steps;
    QStringList m_changes;
    QStringList m_leftBehind;
};

} // namespace

Result<QList<net::Prefix>> movableRanges(const Network &network, ResourceId vnet)
{
    const auto *element = network.findAs<Vnet>(vnet);
    if (!element)
        return Error::refused(Tr::tr("Select one virtual network."));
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
    const Vnet &element = *network.findAs<Vnet>(vnet);
    if (!ranges->contains(from))
        return Error::refused(
            Tr::tr("“%1” has no range %2 that can be moved.").arg(element.name.text, from.toString()));
    return VnetMove(network, element, from, to).workOut();
}

} // namespace netloom::operations
