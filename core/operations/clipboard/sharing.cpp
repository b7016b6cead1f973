// What a copy may share with its original, and what it cannot do without.

#include "core/analysis/aws_cluster_elements.h"
#include "core/kinds/kinds.h"
#include "core/operations/clipboard/clipping.h"

#include <algorithm>

namespace netloom::operations::clipping {
namespace {

bool canShareInAzure(const Network &network, const Element &attachment, const Resource &user)
{
    if (attachment.as<PublicIp>() || attachment.as<PublicIpPrefix>())
        return attachment.users.isEmpty() || user.kind == &kinds::publicIp();
    if (user.kind != &kinds::subnet())
        return true;
    const Element *vnet = network.find(user.parent()); // Null if it is a copy too.
    const auto isElsewhere = [vnet](const Element *other) {
        return other->as<Subnet>() && other->parent != vnet;
    };
    if (attachment.as<NatGateway>() && std::ranges::any_of(attachment.users, isElsewhere))
        return false;
    return !vnet || drawing::checkSamePlace(attachment, *vnet);
}

bool canShareInAws(const Design &design, const Element &named, const Resource &user)
{
    // CAPA creates a VPC and its groups for one cluster.
    if (named.as<AwsCluster>()
        || (user.kind == &kinds::awsCluster() && named.as<Vpc>() && named.as<Vpc>()->isManaged()))
        return false;
    const Resource *vpc = &user;
    while (vpc && vpc->kind != &kinds::vpc())
        vpc = design.find(vpc->parent());
    if (const auto *peering = named.as<VpcPeering>();
        peering && vpc && peering->remote && peering->remote->id == vpc->id)
        return true;
    return !vpc || !named.parent || named.parent->id == vpc->id || named.as<AwsSecurityGroup>();
}

} // namespace

bool isAttachment(const Kind &kind)
{
    return QList{&kinds::routeTable(),     &kinds::securityGroup(), &kinds::natGateway(), &kinds::publicIp(),
                 &kinds::publicIpPrefix(), &kinds::identity(),      &kinds::dnsZone()}
        .contains(&kind);
}

bool liesInGroup(const Kind &kind)
{
    const Kind *parent = kinds::byKey(kind.parent);
    return parent && parent->layer == Kind::Layer::Group;
}

bool standsOrFallsWith(const Kind &kind, const Field &field)
{
    return &kind == &kinds::awsRoute() || &kind == &kinds::awsNatGateway()
           || (&kind == &kinds::awsSecurityGroup() && field.key == keys::cluster);
}

bool canShare(drawing::Draft &draft, const Element &named, const Resource &user)
{
    return user.kind->cloud == Kind::Cloud::Aws ? canShareInAws(draft.design(), named, user)
                                                : canShareInAzure(draft.network(), named, user);
}

} // namespace netloom::operations::clipping
