#include "core/layout/wording.h"

#include "core/analysis/hosting.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/layout/aws_wording.h"
#include "core/layout/azure_wording.h"
#include "core/layout/phrases.h"

#include <algorithm>

namespace netloom::layout {
namespace {

void describeExternal(const ExternalRange &external, Wording &wording)
{
    wording.note = external.kind->label;
    for (const QString &address : addressesOf(external.ranges))
        wording.rows << Wording::Entry{address};
    wording.footer = printable(external.text(keys::description).text);
}

int countInside(const Element &element)
{
    int count = 0;
    for (const Element *child : element.children)
        count += 1 + countInside(*child);
    return count;
}

} // namespace

Wording wordingOf(const Element &element, const QList<const Appliance *> &appliances)
{
    Wording wording{.title = titleOf(element),
                    .isTitleImplied = element.isImplied(keys::name),
                    .isLocked = !element.isDesigned(),
                    .note = provenanceOf(element),
                    .areAddressesImplied = element.isImplied(keys::addresses)};
    if (const auto *note = element.as<Note>())
        return {.prose = note->body};
    if (element.kind->layer == Kind::Layer::Group)
        wording.title = dotted({wording.title, printable(element.location.text), provenanceOf(element)});
    else if (const auto *external = element.as<ExternalRange>())
        describeExternal(*external, wording);
    else if (element.kind->cloud == Kind::Cloud::Aws)
        describeInAws(element, wording);
    else
        describeInAzure(element, appliances, wording);

    if (!element.parent && !element.kind->parent.isEmpty() && !element.isOpaque()) {
        const QString owner = printable(element.links.value(0).text.section('/', -1));
        wording.badges.prepend({owner.isEmpty() ? Tr::tr("no owner") : Tr::tr("in %1?").arg(owner)});
    }
    return wording;
}

Wording digestOf(const Element &element)
{
    constexpr qsizetype mostListings = 4;
    Wording wording = wordingOf(element);
    wording.isCollapsed = true;
    wording.nextSubnet.clear();
    if (const auto *vnet = element.as<AddressSpace>()) {
        wording.footer = dotted(
            {Tr::tr("%n subnet(s)", nullptr, int(vnet->segments().size())), std::exchange(wording.note, {})});
        return wording;
    }
    const QList<const AddressSpace *> vnets = Element::only<AddressSpace>(element.children);
    for (const AddressSpace *vnet : vnets.mid(0, mostListings))
        wording.listings << Wording::Listing{vnet, titleOf(*vnet), addressesOf(vnet->ranges)};
    wording.footer =
        dotted({vnets.size() > mostListings ? Tr::tr("%n network(s)", nullptr, int(vnets.size())) : QString(),
                Tr::tr("%n resource(s)", nullptr, countInside(element))});
    return wording;
}

const Element *mentionerOf(const Element &element)
{
    return element.kind->cloud == Kind::Cloud::Aws ? mentionerInAws(element) : nullptr;
}

const Element *holderOf(const Element &element)
{
    if (const Element *mentioner = mentionerOf(element))
        return mentioner;
    const Element *host = hostOf(element);
    if (!host)
        host = networkAroundInAws(element);
    return host ? host : element.parent;
}

bool hasOwnCard(const Element &element)
{
    using enum Kind::Role;
    if (element.as<Expectation>() || mentionerOf(element))
        return false;
    if (!element.parent || element.parent->kind->layer == Kind::Layer::Group)
        return true;
    const Kind::Role role = element.kind->role;
    return role == Subnet || role == Machines || role == Gateway || role == Bastion || role == RouteTable
           || role == SecurityGroup;
}

const AddressSpace *farEndOf(const Element &peering)
{
    const auto link = std::ranges::find(peering.links, keys::remote, &Link::key);
    const Element *remote = link == peering.links.end() ? nullptr : link->target;
    return remote && peering.parent && remote != peering.parent ? remote->as<AddressSpace>() : nullptr;
}

} // namespace netloom::layout
