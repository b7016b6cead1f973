#include "core/deploy/collisions.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/ids.h"
#include "core/deploy/places.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

using Prefixes = QList<net::Prefix>;

std::optional<net::Prefix> firstOutside(const Prefixes &ranges, const Prefixes &space)
{
    for (const net::Prefix &range : ranges) {
        if (std::ranges::none_of(space, [&](const net::Prefix &part) { return part.contains(range); }))
            return range;
    }
    return std::nullopt;
}

class CollisionFinder
{
public:
    CollisionFinder(Worksheet &sheet, const LiveState &live)
        : m_sheet(sheet)
        , m_live(live)
    {}

    void check(const Item &item)
    {
        const Kind *kind = &item.kind();
        if ((kind == &kinds::subnet() || kind == &kinds::securityRule() || kind == &kinds::route())
            && seeksPlace(item))
            checkSiblings(item);
        if (kind == &kinds::subnet())
            checkSubnet(item);
        else if (kind == &kinds::peering() && item.isMadeAnew())
            checkPeering(item);
        else if (kind == &kinds::vnet() && item.fate == Item::Fate::Update && item.changes(keys::addresses))
            checkRenumbering(item);
    }

private:
    /// The children that a resource has in Azure, and that the plan leaves as they are without designing
    /// them.
    QList<Item> bystandersIn(const QString &parent, const Kind &kind) const
    {
        const std::pair key(parent.toLower(), &kind);
        if (const auto known = m_bystanders.constFind(key); known != m_bystanders.cend())
            return *known;
        const QJsonValue properties = m_live.find(parent).value_or(QJsonObject()).value("properties");
        QList<Item> found;
        for (const auto &child : properties[kind.arm.type.section('/', -1)].toArray()) {
            const QString id = child.toObject().value("id").toString();
            const Item *known = m_sheet.find(id);
            if (!known || (!known->isApplied && !known->isRemoved()))
                found << Item{.wanted = undrawn(kind, id), .live = child.toObject()};
        }
        m_bystanders.insert(key, found);
        return found;
    }

    /// Empty if it is not known.
    Prefixes finalSpaceOf(const QString &vnet) const
    {
        const Field &addresses = *kinds::vnet().field(keys::addresses);
        const Item *item = m_sheet.find(vnet);
        return prefixesIn(item ? item->finalValue(addresses)
                               : readField(m_live.find(vnet).value_or(QJsonObject()), addresses));
    }

    /// The address space of each vnet that someone else's peering leads to from `vnet`, by its id.
    QMap<QString, Prefixes> otherPeersOf(const QString &vnet) const
    {
        QMap<QString, Prefixes> peers;
        for (const Item &peering : bystandersIn(vnet, kinds::peering())) {
            const QJsonValue properties = peering.live->value("properties");
            if (properties["peeringState"] == "Disconnected" || !properties["peerCompleteVnets"].toBool(true))
                continue;
            const QString remote = peering.liveValue(keys::remote).toString();
            peers.insert(remote, m_sheet.find(remote)
                                     ? finalSpaceOf(remote)
                                     : prefixesIn(properties["remoteAddressSpace"]["addressPrefixes"]));
        }
        return peers;
    }

    /// Another peer of `vnet` that `newcomer` would overlap. Empty if there is none.
    QString peerInTheWay(const QString &vnet, const QString &newcomer) const
    {
        const QMap<QString, Prefixes> peers = otherPeersOf(vnet);
        for (const auto &[peer, space] : peers.asKeyValueRange()) {
            if (!equalsIgnoringCase(peer, newcomer) && anyOverlap(space, finalSpaceOf(newcomer)))
                return peer;
        }
        return {};
    }

    void checkSiblings(const Item &item)
    {
        for (const Item &other : bystandersIn(ids::parentOf(item.id()), item.kind())) {
            if (!takesPlaceOf(item, other))
                continue;
            const QString &label = item.wanted.label;
            if (&item.kind() == &kinds::subnet()) {
                const QString ranges = other.liveValue(keys::addresses).toVariant().toStringList().join(", ");
                m_sheet.refuse(
                    "overlap", item.wanted,
                    Tr::tr("%1 overlaps %2, which has %3 in Azure.").arg(label, other.wanted.label, ranges));
            } else {
                const QString form = &item.kind() == &kinds::route()
                                         ? Tr::tr("%1 has the destination that %2 has in Azure.")
                                         : Tr::tr("%1 has the priority that %2 has in Azure.");
                m_sheet.refuse("conflict", item.wanted, form.arg(label, other.wanted.label));
            }
        }
    }

    void checkSubnet(const Item &item)
    {
        const QString vnet = ids::parentOf(item.id());
        const Prefixes space = m_sheet.find(vnet) ? Prefixes() : finalSpaceOf(vnet);
        const auto outside = firstOutside(prefixesIn(item.finalValue(keys::addresses)), space);
        if (outside && !space.isEmpty()) {
            m_sheet.refuse("outside", item.wanted,
                           Tr::tr("%1 has %2, which is outside the address space that %3 has in Azure.")
                               .arg(item.wanted.label, outside->toString(), ids::nameOf(vnet)));
        }
        const auto stays = [this](const QString &id) {
            const Item *user = m_sheet.findWhole(id);
            return !user || !user->isRemoved();
        };
        const auto user = std::ranges::find_if(item.contents, stays);
        if (item.changes(keys::addresses) && user != item.contents.end()) {
            m_sheet.warn("in-use", item.wanted,
                         Tr::tr("%1 holds %2. Azure seldom lets a subnet that is in use change its range.")
                             .arg(item.wanted.label, *user));
        }
    }

    void checkPeering(const Item &item)
    {
        if (!item.finalValue(keys::peerCompleteVnets).toBool(true))
            return;
        const QString home = ids::parentOf(item.id());
        const QString remote = item.finalValue(keys::remote).toString();
        const QString &label = item.wanted.label;
        if (anyOverlap(finalSpaceOf(home), finalSpaceOf(remote))) {
            m_sheet.refuse("overlap", item.wanted,
                           Tr::tr("%1 joins %2 and %3, whose address spaces overlap in Azure.")
                               .arg(label, ids::nameOf(home), ids::nameOf(remote)));
        } else if (const QString peer = peerInTheWay(home, remote); !peer.isEmpty()) {
            m_sheet.refuse("overlap", item.wanted,
                           Tr::tr("%1 leads to %2, which overlaps %3, a peer that %4 has already.")
                               .arg(label, ids::nameOf(remote), peer, ids::nameOf(home)));
        } else if (const QString rival = peerInTheWay(remote, home); !rival.isEmpty()) {
            m_sheet.refuse("overlap", item.wanted,
                           Tr::tr("%1 can never connect: %2 overlaps %3, a peer that %4 has already.")
                               .arg(label, ids::nameOf(home), rival, ids::nameOf(remote)));
        }
    }

    void checkRenumbering(const Item &item)
    {
        const Prefixes space = finalSpaceOf(item.id());
        const QString &label = item.wanted.label;
        for (const Item &subnet : bystandersIn(item.id(), kinds::subnet())) {
            if (const auto range = firstOutside(prefixesIn(subnet.liveValue(keys::addresses)), space)) {
                m_sheet.refuse("outside", item.wanted,
                               Tr::tr("%1 would give up %2, which %3 has in Azure.")
                                   .arg(label, range->toString(), subnet.wanted.label));
            }
        }
        QMap<QString, Prefixes> peers = otherPeersOf(item.id());
        for (const Item *child : m_sheet.childrenOf(item.id())) {
            if (&child->kind() == &kinds::peering() && child->isApplied && !child->isMadeAnew()
                && child->finalValue(keys::peerCompleteVnets).toBool(true)) {
                const QString remote = child->finalValue(keys::remote).toString();
                peers.insert(remote, finalSpaceOf(remote));
            }
        }
        for (const auto &[peer, theirs] : peers.asKeyValueRange()) {
            const QString other = anyOverlap(space, theirs) ? peer : peerInTheWay(peer, item.id());
            if (!other.isEmpty()) {
                m_sheet.refuse("overlap", item.wanted,
                               Tr::tr("%1 would overlap %2, which is its peer or shares a peer with it.")
                                   .arg(label, other));
            }
        }
    }

    Worksheet &m_sheet;
    const LiveState &m_live;
    mutable QHash<std::pair<QString, const Kind *>, QList<Item>> m_bystanders;
};

} // namespace

void checkCollisions(Worksheet &sheet, const LiveState &live)
{
    CollisionFinder finder(sheet, live);
    for (const Item &item : sheet.items()) {
        if (item.isWritten())
            finder.check(item);
    }
}

} // namespace netloom::deploy
