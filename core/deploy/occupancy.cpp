#include "core/deploy/occupancy.h"

#include "core/base/tr.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

struct OccupiedSubnet
{
    Item subnet;
    QString vnet; ///< In lower case.
    QString occupant;
};

/// AKS links itself to the subnets that are delegated to it, and the link goes with the cluster.
bool isLinkOfRemovedCluster(const Worksheet &sheet, const QString &id)
{
    return id.contains(ids::serviceLinkInfix)
           && std::ranges::any_of(sheet.usersOf(ids::parentOf(id)), [](const Item *user) {
                  return user->kind().layer == Kind::Layer::Cluster && user->isRemoved();
              });
}

QList<OccupiedSubnet> occupiedSubnetsIn(const Worksheet &sheet, const LiveState &live)
{
    QStringList vnets = live.bodies.keys();
    vnets.removeIf([](const QString &id) { return kindAt(id) != &kinds::vnet(); });
    vnets.sort();

    const Kind &kind = kinds::subnet();
    QList<OccupiedSubnet> found;
    for (const QString &vnet : std::as_const(vnets)) {
        const QJsonValue properties = live.bodies.value(vnet).value("properties");
        for (const auto &entry : properties["subnets"].toArray()) {
            const QJsonObject body = entry.toObject();
            const QString id = body["id"].toString();
            const QString occupant = occupantThatStays(sheet, contentsListedIn(kind, id, body));
            if (occupant.isEmpty())
                continue;
            const Item *known = sheet.find(id);
            const Item other{.wanted = undrawn(kind, id), .live = body};
            found << OccupiedSubnet{known ? *known : other, vnet, occupant};
        }
    }
    return found;
}

/// Such as the route that a hub's table has for a spoke.
bool leadsIntoDeletedVnet(const Worksheet &sheet, const Item &route)
{
    const std::optional<net::Prefix> to = net::Prefix::parse(route.liveValue(keys::to).toString());
    return to && std::ranges::any_of(sheet.items(), [&](const Item &item) {
               return &item.kind() == &kinds::vnet() && item.isRemoved()
                      && std::ranges::any_of(prefixesIn(item.liveValue(keys::addresses)),
                                             [&](const net::Prefix &range) { return range.contains(*to); });
           });
}

bool dependsOn(const Worksheet &sheet, const OccupiedSubnet &occupied, const Item &item,
               const QSet<QString> &occupiedVnets)
{
    const QString parent = ids::parentOf(item.id()).toLower();
    if (&item.kind() == &kinds::peering() || &item.kind() == &kinds::dnsLink()) {
        QStringList ends = item.liveReferences() << parent;
        if (ends.removeAll(occupied.vnet) == 0)
            return false;
        // Someone else's hub loses nothing with a spoke in which nothing runs.
        return sheet.find(occupied.vnet) || sheet.find(occupied.subnet.id())
               || occupiedVnets.contains(ends.value(0));
    }
    if (&item.kind() == &kinds::route() && leadsIntoDeletedVnet(sheet, item))
        return false;
    const QStringList attached = occupied.subnet.liveReferences();
    return attached.contains(item.id().toLower()) || (ids::isChild(item.id()) && attached.contains(parent));
}

} // namespace

QString occupantThatStays(const Worksheet &sheet, const QStringList &contents)
{
    for (const QString &id : contents) {
        const Item *inside = sheet.findWhole(id);
        if (inside && !inside->isRemoved() && inside->fate != Item::Fate::Create)
            return inside->wanted.label;
        if (!inside && !isLinkOfRemovedCluster(sheet, id))
            return id;
    }
    return {};
}

void checkOccupiedSubnets(Worksheet &sheet, const LiveState &live)
{
    const QList<OccupiedSubnet> subnets = occupiedSubnetsIn(sheet, live);
    QSet<QString> vnets;
    for (const OccupiedSubnet &occupied : subnets)
        vnets << occupied.vnet;

    for (const OccupiedSubnet &occupied : subnets) {
        const Wanted &subnet = occupied.subnet.wanted;
        const auto needed = std::ranges::find_if(sheet.items(), [&](const Item &item) {
            return item.isRemoved() && dependsOn(sheet, occupied, item, vnets);
        });
        const bool isRefusedAlready = std::ranges::count(sheet.problems, subnet.label, &Problem::label) > 0;
        if (needed == sheet.items().end() || isRefusedAlready)
            continue;
        sheet.refuse("in-use", subnet,
                     Tr::tr("%1 holds the interfaces of %2, and would lose %3. Delete what runs there first: "
                            "it may be a cluster.")
                         .arg(subnet.label, occupied.occupant, needed->wanted.label));
    }
}

} // namespace netloom::deploy
