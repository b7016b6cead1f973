// Resources that must be in the same region or subscription as what they serve.

#include "core/analysis/kubeadm_elements.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/aws/checks.h"
#include "core/rules/azure/creations.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// The region that the element's most likely misspells. Empty if it is known, or unlike any that is.
QString regionMeant(const Element &element)
{
    const Text &region = element.location;
    if (element.kind->cloud == Kind::Cloud::Aws || !region.isKnown() || isRealRegion(region.text))
        return {};
    return nearMiss(region.text, azure::regions());
}

void checkRegionSpelling(const Element &element, Report &report)
{
    const QString meant = element.isGiven(keys::location) ? regionMeant(element) : QString();
    if (meant.isEmpty())
        return;
    report
        .warning({element, keys::location},
                 Tr::tr("“%1” is not a region that Netloom knows. Did you mean “%2”?")
                     .arg(element.location.text, meant))
        .offer(Remedy(Tr::tr("Change to “%1”").arg(meant), Impact::Disruptive)
                   .set(element, keys::location, meant));
}

/// What fixes a resource's region: a vnet, or the user of a public IP.
struct Anchor
{
    const Element *element = nullptr;
    const Element *referrer = nullptr; ///< Holds the reference that ties the two together.
    QString key;
};

QList<Anchor> anchorsAmongUsers(const Element &element)
{
    QList<Anchor> anchors;
    for (const Element *user : element.users) {
        const QString key = std::ranges::find(user->links, &element, &Link::target)->key;
        const auto *subnet = user->as<Subnet>();
        if (!user->as<Grant>() && (!subnet || subnet->vnet))
            anchors << Anchor{subnet ? subnet->vnet : user, user, key};
    }
    return anchors;
}

QList<Anchor> anchorsOf(const Element &element)
{
    QList<Anchor> anchors;
    const auto addVnetsUsedBy = [&](const Element &referrer) {
        for (const Link &link : referrer.links) {
            const auto *subnet = link.target ? link.target->as<Subnet>() : nullptr;
            if (subnet && subnet->vnet)
                anchors << Anchor{subnet->vnet, &referrer, link.key};
        }
    };
    if (const auto *bastion = element.as<Bastion>()) {
        addVnetsUsedBy(element);
        if (bastion->developerVnet)
            anchors << Anchor{bastion->developerVnet.target, bastion, keys::vnet};
    } else if (const auto *cluster = element.as<AksCluster>()) {
        addVnetsUsedBy(element);
        for (const NodePool *pool : cluster->pools)
            addVnetsUsedBy(*pool);
    } else if (element.as<PrivateEndpoint>() || element.as<KubeadmCluster>()) {
        addVnetsUsedBy(element);
        for (const MachineGroup *group : Element::only<MachineGroup>(element.children))
            addVnetsUsedBy(*group);
    } else if (element.kind->layer == Kind::Layer::Network && !element.as<Vnet>() && !element.as<Subnet>()
               && !element.as<DnsZone>()) {
        return anchorsAmongUsers(element);
    }
    return anchors;
}

bool areInDifferentRegions(const Element &a, const Element &b)
{
    return a.location.isKnown() && b.location.isKnown() && a.location.text != b.location.text
           && regionMeant(a).isEmpty() && regionMeant(b).isEmpty();
}

/// An anchor that is itself in the wrong region is the cause, and proves nothing of what it uses.
std::optional<Anchor> anchorElsewhere(const Element &element)
{
    for (const Anchor &anchor : anchorsOf(element)) {
        if (areInDifferentRegions(element, *anchor.element) && !anchorElsewhere(*anchor.element))
            return anchor;
    }
    return std::nullopt;
}

Remedy moveToRegionOf(const Design &design, const Element &element, const Element &anchor)
{
    const Value region = typedRegion(design, anchor);
    Remedy remedy(Tr::tr("Move %1 to %2").arg(element.name.text, anchor.location.text), Impact::Disruptive);
    remedy.set(element, keys::location, region)
        .onlyIf(std::ranges::all_of(
            anchorsOf(element), [&](const Anchor &other) { return shareRegion(*other.element, anchor); }));
    for (const Link &link : element.links) {
        if (link.target && (link.target->as<PublicIp>() || link.target->as<PublicIpPrefix>())
            && areInDifferentRegions(*link.target, anchor))
            remedy.onlyIf(link.target->users.size() == 1).set(*link.target, keys::location, region);
    }
    return remedy;
}

void checkRegions(const Element &element, Report &report)
{
    const std::optional<Anchor> anchor =
        element.kind->field(keys::location) ? anchorElsewhere(element) : std::nullopt;
    if (!anchor)
        return;
    // What CAPZ creates is in its cluster's region, which is then the cause.
    const Element *cluster = capzClusterOf(element);
    if (cluster && cluster != &element && cluster->location.is(element.location.text)
        && anchorElsewhere(*cluster))
        return;
    // Someone else's resource is only assumed to be in its group's region.
    const bool isSure =
        isStated(element, element.location) && isStated(*anchor->element, anchor->element->location);
    report
        .add(
            isSure ? Severity::Error : Severity::Warning,
            element.isDesigned() ? Place{element, keys::location} : Place{*anchor->referrer, anchor->key},
            Tr::tr(
                "%1 is in %2, but %3 is in %4. They must share a region, and Azure answers that one is not found.")
                .arg(element.label, element.location.text, anchor->element->label,
                     anchor->element->location.text))
        .offer(moveToRegionOf(report.network().design(), element, *anchor->element));
}

/// Moves a resource to the resource group of `subnet`, if all that use it are in that subscription.
Remedy moveToGroupOf(const Design &design, const Element &element, const Subnet &subnet)
{
    const Element &group = subnet.root();
    const auto isNamesake = [&](const Element *other) {
        return other->kind == element.kind && other->name.is(element.name.text);
    };
    const auto isElsewhere = [&](const Element *user) { return areInDifferentSubscriptions(*user, group); };
    Remedy remedy(Tr::tr("Move %1 to %2").arg(element.name.text, group.name.text), Impact::Disruptive);
    if (!element.isGiven(keys::location) && element.location.text != group.location.text)
        remedy.set(element, keys::location, typedRegion(design, element));
    return remedy.set(element, keys::owner, referenceTo(group))
        .onlyIf(std::ranges::none_of(group.children, isNamesake)
                && std::ranges::none_of(element.users, isElsewhere));
}

QString subscriptionMessage(const Element &a, const Element &b)
{
    return Tr::tr("%1 is in subscription %2, but %3 is in %4. They must share a subscription.")
        .arg(a.label, a.subscription().text, b.label, b.subscription().text);
}

void checkAttachmentSubscriptions(const Subnet &subnet, Report &report)
{
    for (const Link &link : subnet.links) {
        if (link.key == keys::owner || !link.target || !areInDifferentSubscriptions(subnet, *link.target))
            continue;
        report
            .add(link.target->as<NatGateway>() ? Severity::Warning : Severity::Error, {subnet, link.key},
                 subscriptionMessage(*link.target, subnet))
            .search([&] {
                return Remedies{moveToGroupOf(report.network().design(), *link.target, subnet),
                                detach(subnet, link.key, Impact::NeedsChoice)};
            });
    }
}

void checkKubenetSubscription(const AksCluster &cluster, Report &report)
{
    if (!cluster.networkPlugin.is(u"kubenet"))
        return;
    for (const Subnet *subnet : cluster.subnets()) {
        const Ref<RouteTable> &table = subnet->routeTable;
        if (table && areInDifferentSubscriptions(cluster, *table)
            && !areInDifferentSubscriptions(*subnet, *table)) {
            report.error({cluster, keys::networkPlugin}, subscriptionMessage(*table, cluster));
            return;
        }
    }
}

} // namespace

QList<Rule> regionRules()
{
    return {
        {"location-unknown",
         Severity::Warning,
         Tr::tr("A region is a near miss of a known one."),
         {Check::local(checkRegionSpelling), checkAwsRegionSpelling}},
        {"region-mismatch",
         Severity::Error,
         Tr::tr(
             "A security group, route table, NAT gateway, bastion, private endpoint or cluster is not in its vnet's region, or a public "
             "IP or prefix is not in its user's. In AWS, a cluster or its machines are in a VPC of another region."),
         {checkRegions, checkAwsRegions}},
        {"subscription-mismatch",
         Severity::Error,
         Tr::tr(
             "A subnet's security group or route table is in another subscription than the vnet, or a kubenet route "
             "table in another than the cluster. A warning for a NAT gateway."),
         {checkAttachmentSubscriptions, checkKubenetSubscription}},
    };
}

} // namespace netloom::rules
