// A card speaks of its family, such as a vnet with its subnets, and of the families that this refers to or is
// used by. Whatever reaches farther is named here.

#include "core/layout/staleness.h"

#include "core/layout/wording.h"

#include <algorithm>

namespace netloom::layout {
namespace {

using Elements = QSet<const Element *>;

ResourceId idOrNull(const Element *element)
{
    return element ? element->id : ResourceId();
}

bool areSameElements(const QList<const Element *> &a, const QList<const Element *> &b)
{
    return std::ranges::equal(a, b, {}, idOrNull, idOrNull);
}

/// Its position is left out, since that is not on the card.
bool isWordedAlike(const Element &a, const Element &b)
{
    if (a.isOpaque() || b.isOpaque())
        return a.resource == b.resource && a.label == b.label;
    const Resource &first = *a.resource;
    const Resource &second = *b.resource;
    return &first == &second
           || (first.kind == second.kind && first.owner == second.owner && first.values == second.values
               && first.impliedBy == second.impliedBy && first.impliedValues == second.impliedValues
               && first.kept == second.kept);
}

bool isJoinedAlike(const Element &a, const Element &b)
{
    const auto targetOf = [](const Link &link) { return idOrNull(link.target); };
    return areSameElements(a.children, b.children) && areSameElements(a.users, b.users)
           && std::ranges::equal(a.links, b.links, {}, targetOf, targetOf);
}

/// An AWS environment is one family, as filters and defaults place machines in subnets that they do not name.
const Element *headOfFamily(const Element *element)
{
    while (element->parent && !element->parent->as<ResourceGroup>())
        element = element->parent;
    return element;
}

void addNeighbours(const Element &element, Elements &heads)
{
    for (const Link &link : element.links) {
        if (link.target && link.target != element.parent)
            heads << headOfFamily(link.target);
    }
    for (const Element *user : element.users)
        heads << headOfFamily(user);
    for (const Element *child : element.children)
        addNeighbours(*child, heads);
}

Elements withNeighbours(const Elements &heads)
{
    Elements all = heads;
    for (const Element *head : heads)
        addNeighbours(*head, all);
    return all;
}

void addFamily(const Element &element, QSet<ResourceId> &ids)
{
    for (const Element *holder = &element; holder; holder = holderOf(*holder))
        ids << holder->id;
    for (const Element *child : element.children)
        addFamily(*child, ids);
}

/// A route names the appliance that has its address, among the networks within reach.
bool bearsOnNextHops(const Element &element)
{
    return element.as<Appliance>() || element.as<Peering>() || element.as<Vnet>()
           || (element.as<Subnet>() && !element.children.isEmpty());
}

/// Adds what is stale as `network` sees it. False if everything is.
bool addStale(const Network &network, const Network &other, QSet<ResourceId> &ids)
{
    Elements heads;
    Elements clusters;
    bool mayNextHopsDiffer = false;
    for (const Element *element : network.elements()) {
        const Element *twin = other.find(element->id);
        const bool isAlike = twin && isWordedAlike(*element, *twin);
        if (isAlike && isJoinedAlike(*element, *twin))
            continue;
        if (element->as<ExternalRange>())
            return false;
        ids << element->id;
        if (isAlike && element->as<ResourceGroup>())
            continue;
        (element->kind->layer == Kind::Layer::Cluster ? clusters : heads) << headOfFamily(element);
        mayNextHopsDiffer = mayNextHopsDiffer || bearsOnNextHops(*element);
    }
    // The range that a vnet offers next keeps clear of the clusters in its peers.
    for (const Element *head : withNeighbours(heads + withNeighbours(clusters)))
        addFamily(*head, ids);
    // A route whose table is missing has a card of its own.
    for (const Route *route : mayNextHopsDiffer ? network.all<Route>() : QList<const Route *>())
        ids << (route->table ? route->table->id : route->id);
    return true;
}

} // namespace

std::optional<QSet<ResourceId>> staleCards(const Network &before, const Network &after)
{
    QSet<ResourceId> ids;
    if (before.variables() != after.variables() || !addStale(before, after, ids)
        || !addStale(after, before, ids))
        return std::nullopt;
    return ids;
}

} // namespace netloom::layout
