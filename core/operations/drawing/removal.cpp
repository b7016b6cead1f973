// Detaching and deleting.

#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/capa_defaults.h"
#include "core/analysis/implied.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/clouds.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/draft.h"

#include <QSet>

#include <algorithm>

namespace netloom::operations {
namespace {

void collectWithContents(const Element &element, QSet<const Element *> &found)
{
    found << &element;
    for (const Element *child : element.children)
        collectWithContents(*child, found);
}

bool needsWhatItNames(const Element &element)
{
    if (const auto *rule = element.as<AwsSecurityRule>())
        return rule->addresses.isEmpty() && rule->roles.isEmpty() && !rule->isFromNatGateways;
    return isMereConnection(*element.kind) || element.as<AwsRoute>() || element.as<AwsNatGateway>()
           || element.as<AwsSecurityGroup>();
}

bool namesOnly(const Element &element, const QSet<const Element *> &targets)
{
    QList<Link> references = element.links;
    references.removeIf([](const Link &link) { return link.key == keys::owner; });
    return !references.isEmpty() && std::ranges::all_of(references, [&](const Link &link) {
        return targets.contains(link.target);
    });
}

/// The connections that would be left leading nowhere, or one way, without those elements.
QList<ResourceId> connectionsNeeding(const Network &network, const QList<const Element *> &elements)
{
    QList<ResourceId> connections;
    QSet<const Element *> gone;
    for (const Element *element : elements) {
        collectWithContents(*element, gone);
        if (const auto *peering = element->as<Peering>(); peering && peering->reverse())
            connections << peering->reverse()->id;
    }
    // A route goes with its peering, which goes with its VPC.
    for (qsizetype before = -1; before != gone.size();) {
        before = gone.size();
        for (const Element *element : network.elements()) {
            if (!gone.contains(element) && needsWhatItNames(*element) && namesOnly(*element, gone)) {
                connections << element->id;
                collectWithContents(*element, gone);
            }
        }
    }
    return connections;
}

/// A subnet can do without its NAT gateway, and a cluster without some of what CAPA adds all at once.
/// Whatever else is implied is added in any case.
bool wouldComeBack(const Element &element)
{
    return element.isImplied() && !element.as<NatGateway>() && !capa::addsAllOrNone(*element.kind);
}

Edit removalOf(const Network &network, const QList<const Element *> &chosen, const QList<ResourceId> &ids)
{
    return [network, chosen, doomed = ids + connectionsNeeding(network, chosen)](Design design) {
        for (const Element *element : chosen)
            design = drawing::withSiblingsKept(std::move(design), *element);
        design.removeAll(doomed);
        for (const CniRule *rule : Element::only<CniRule>(chosen)) {
            const auto isLeft = [&](const Element *other) {
                return other->as<CniRule>() && design.find(other->id);
            };
            if (rule->parent && design.find(rule->parent->id)
                && std::ranges::none_of(rule->parent->children, isLeft))
                design.set(rule->parent->id, keys::calicoRules, Value::boolean(false));
        }
        return design;
    };
}

Error comingBackError(const Element &element)
{
    const QString reason =
        element.as<SecurityRule>()
            ? Tr::tr("%2 adds “%1” unless another rule has its port, so it would come back. Edit it instead.")
            : Tr::tr("%2 adds “%1” by default, so it would come back. Edit it to make it your own.");
    return Error::refused(reason.arg(element.name.text, providerOf(*element.kind)));
}

/// Says what CAPZ adds, or keeps, in the place of resources of those kinds.
QString remarkOnReplacements(const Design &before, const Edit &edit, const QList<const Element *> &removed)
{
    const Design after = withImplied(edit(before));
    for (const Resource *resource : after.resources()) {
        const Resource *old = before.find(resource->id);
        const bool isNew = resource->impliedBy && !(old && old->impliedBy);
        if (isNew && std::ranges::count(removed, resource->kind, &Element::kind) > 0)
            return Tr::tr("%2 needs one, so it adds “%1” instead.")
                .arg(resource->name(), providerOf(*resource->kind));
    }
    return {};
}

QString firstFewOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 4;
    return names.size() <= mostNamed + 1 ? names.join(", ") : abridged(names, mostNamed);
}

/// Node pool “work” in “shop”.
QString mentionOf(const Element &element)
{
    if (!element.parent || !element.parent->parent)
        //: %1 is a kind of resource, and %2 its name.
        return Tr::tr("%1 “%2”").arg(element.kind->label, element.name.text);
    //: %1 is a kind of resource, %2 its name, and %3 the name of what holds it.
    return Tr::tr("%1 “%2” in “%3”").arg(element.kind->label, element.name.text, element.parent->name.text);
}

/// The element and the field, for each of its fields that names something which `after` lacks.
QStringList referencesLostBy(const Element &element, const Design &after)
{
    QStringList lost;
    for (const Link &link : element.links) {
        const Field *field = element.kind->field(link.key);
        if (field && link.target && !link.target->isOpaque() && !after.find(link.target->id))
            lost << QString("%1 (%2)").arg(mentionOf(element), field->label);
    }
    lost.removeDuplicates();
    return lost;
}

} // namespace

Result<Addition> detach(const Network &network, ResourceId holder, const QString &key, qsizetype item)
{
    const Element *element = network.find(holder);
    const Element *attachment =
        element ? network.find(element->values.value(key).items().value(item).link()) : nullptr;
    if (!attachment)
        return drawing::goneError();
    if (wouldComeBack(*attachment))
        return comingBackError(*attachment);
    Edit edit = edits::setItem(holder, key, item, {});
    // Empty text says "not even the default".
    if (key == keys::natGateway && withImplied(edit(network.design()))[holder].values.contains(key))
        edit = edits::set(holder, key, "");
    return Addition{Tr::tr("Detach “%1”").arg(attachment->name.text), edit, holder,
                    remarkOnReplacements(network.design(), edit, {attachment})};
}

Result<Addition> remove(const Network &network, const QList<ResourceId> &ids)
{
    QList<const Element *> chosen;
    QList<ResourceId> doomed;
    for (const ResourceId id : ids) {
        const Element *element = network.find(id);
        if (!element || element->isOpaque() || wouldComeBack(*element))
            continue;
        chosen << element;
        doomed << id;
    }
    if (chosen.isEmpty()) {
        const Element *first = network.find(ids.value(0));
        if (!first)
            return drawing::goneError();
        if (!first->isOpaque())
            return comingBackError(*first);
        return Error::refused(
            Tr::tr("“%1” is drawn because something refers to it, and goes with the last reference.")
                .arg(first->name.text));
    }
    const QString text = chosen.size() == 1 ? Tr::tr("Delete “%1”").arg(chosen.first()->name.text)
                                            : Tr::tr("Delete %n resource(s)", nullptr, int(chosen.size()));
    const Edit edit = removalOf(network, chosen, doomed);
    return Addition{text, edit, {}, remarkOnReplacements(network.design(), edit, chosen)};
}

QStringList alsoRemoved(const Network &network, const QList<ResourceId> &ids, const Edit &removal)
{
    const Design after = removal(network.design());
    const QSet<ResourceId> chosen(ids.begin(), ids.end());
    QStringList contents;
    QStringList connections;
    QStringList references;
    for (const Element *element : network.elements()) {
        if (element->isOpaque() || chosen.contains(element->id) || drawing::comesWithItsCause(*element))
            continue;
        const Element *parent = element->parent;
        if (after.find(element->id))
            references << referencesLostBy(*element, after);
        else if (parent && !parent->isOpaque() && !after.find(parent->id))
            contents << element->name.text;
        else
            connections << mentionOf(*element);
    }
    QStringList sentences;
    if (!contents.isEmpty())
        sentences << Tr::tr("The contents went too: %1.").arg(firstFewOf(contents));
    if (!connections.isEmpty())
        sentences << Tr::tr("These led nowhere else, and went too: %1.").arg(firstFewOf(connections));
    if (!references.isEmpty())
        sentences << Tr::tr("These lost a reference: %1.").arg(firstFewOf(references));
    return sentences;
}

} // namespace netloom::operations
