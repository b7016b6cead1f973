// Drawing environments, VPCs, their subnets and peerings.

#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/aws.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/drawing/gestures.h"

#include <algorithm>

namespace netloom::operations::drawing::vpcs {
namespace {

Status checkVpcsCanPeer(const Vpc &a, const Vpc &b)
{
    if (a.peeringWith(b))
        return Error::refused(Tr::tr("“%1” and “%2” are already peered.").arg(a.name.text, b.name.text));
    if (a.isOpaque() && b.isOpaque())
        return Error::refused(Tr::tr("Both are known only by their ids. Draw one of them first."));
    if (const net::PrefixSet shared = a.space() & b.space(); !shared.isEmpty()) {
        return Error::refused(Tr::tr("“%1” and “%2” both use %3, so they cannot be peered.")
                                  .arg(a.name.text, b.name.text, shared.prefixes().first().toString()));
    }
    return {};
}

/// Those in a cluster's VPC, or in the first, go by their sort and zone alone.
QString subnetNameFor(const Network &network, const Vpc &vpc, const planning::VpcSubnetPlan &plan)
{
    const QString name = (plan.isPublic ? QString("public-") : QString("private-")) + plan.zone.right(1);
    return network.all<Vpc>().first() == &vpc ? name : nameAfter(vpc, name);
}

} // namespace

ResourceId environmentFor(Draft &draft)
{
    const Element *environment = around<AwsEnvironment>(draft.target());
    if (!environment)
        environment = draft.network().all<AwsEnvironment>().value(0);
    return environment ? environment->id : draft.addGroup(Kind::Cloud::Aws);
}

Result<Addition> addEnvironment(Draft &draft)
{
    return draft.finish(Tr::tr("Add AWS environment"), draft.addGroup(Kind::Cloud::Aws));
}

Result<ResourceId> carveVpc(Draft &draft, ResourceId environment, const QString &name)
{
    const Result<net::Prefix> range =
        freeNetworkRange(draft.network(), planning::largestVpcLength, Kind::Cloud::Aws);
    if (!range)
        return range.error();
    return draft.addUnique(environment, kinds::vpc(), name,
                           {{keys::addresses, Value::textList({range->toString()})}});
}

Result<Addition> addVpc(Draft &draft)
{
    const Result<ResourceId> id = carveVpc(draft, environmentFor(draft), kinds::vpc().suggestedName);
    if (!id)
        return id.error();
    draft.placeAtDrop(*id);
    return draft.finish(
        Tr::tr("Add VPC %1").arg(draft.design()[*id].value(keys::addresses).items().first().text()), *id);
}

Result<ResourceId> carveSubnet(Draft &draft, ResourceId vpc, std::optional<bool> isPublic)
{
    const Network network = draft.resolved();
    const Vpc &holder = *network.findAs<Vpc>(vpc);
    if (holder.space().ipv4Count() == 0) {
        return Error::refused(
            Tr::tr("No IPv4 range of “%1” is known, so there is none to take a subnet from.")
                .arg(holder.name.text));
    }
    const planning::VpcSubnetPlan plan = planning::nextVpcSubnet(holder, isPublic);
    if (!plan.range) {
        return Error::refused(Tr::tr("“%1” is full: it has no free /%2. Add a range to its address space.")
                                  .arg(holder.name.text, QString::number(planning::smallestVpcSubnetLength)));
    }
    FieldValues values{{keys::addresses, Value::textList({plan.range->toString()})}, {keys::zone, plan.zone}};
    if (plan.isPublic)
        values.insert(keys::isPublic, Value::boolean(true));
    if (holder.hasIPv6)
        values.insert(keys::ipv6, Value::boolean(true));
    const ResourceId id =
        draft.addUnique(vpc, kinds::awsSubnet(), subnetNameFor(network, holder, plan), values);
    routeSubnet(draft, id);
    return id;
}

Result<Addition> addSubnetTo(Draft &draft, const Vpc &vpc, std::optional<bool> isPublic)
{
    const Result<ResourceId> id = carveSubnet(draft, vpc.id, isPublic);
    if (!id)
        return id.error();
    const Resource &subnet = draft.design()[*id];
    const QString text = subnet.values.contains(keys::isPublic) ? Tr::tr("Add public subnet %1")
                                                                : Tr::tr("Add private subnet %1");
    return draft.finish(text.arg(subnet.value(keys::addresses).items().first().text()), *id);
}

Result<Addition> addSubnet(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    return vpc ? addSubnetTo(draft, *vpc, std::nullopt) : Error::refused(Tr::tr("A subnet goes in a VPC."));
}

Result<Addition> addPeering(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    QList<const Vpc *> others = draft.network().all<Vpc>();
    others.removeOne(vpc);
    if (!vpc || others.isEmpty())
        return Error::refused(Tr::tr("A peering goes on one of two VPCs."));
    std::ranges::stable_partition(others, [](const Vpc *other) { return !other->clusters().isEmpty(); });
    const auto partner =
        std::ranges::find_if(others, [&](const Vpc *other) { return bool(checkVpcsCanPeer(*vpc, *other)); });
    return peer(draft, *vpc, partner == others.end() ? *others.first() : **partner);
}

Result<Addition> peer(Draft &draft, const Vpc &local, const Vpc &remote)
{
    if (const Status possible = checkVpcsCanPeer(local, remote); !possible)
        return possible.error();
    const Vpc &requester = local.isOpaque() ? remote : local;
    const Vpc &accepter = local.isOpaque() ? local : remote;
    const ResourceId id = draft.addUnique(requester.id, kinds::vpcPeering(),
                                          nameAfter(accepter, kinds::vpcPeering().suggestedName),
                                          {{keys::remote, referenceTo(accepter)}});
    routeOverPeering(draft, id);
    return draft.finish(Tr::tr("Peer “%1” with “%2”").arg(local.name.text, remote.name.text), id);
}

Result<Addition> moveSubnet(Draft &draft, const AwsSubnet &subnet, const Vpc &vpc)
{
    for (const Element *user : subnet.users) {
        if (!user->isImplied()) {
            return Error::refused(
                Tr::tr("“%1” uses “%2”, and would be left in the wrong VPC. Move or delete it first.")
                    .arg(user->name.text, subnet.name.text));
        }
    }
    const Result<Addition> moved = drawing::rehouseSubnet(draft, subnet, vpc);
    if (!moved)
        return moved.error();
    draft.design().set(subnet.id, keys::routeTable, {});
    routeSubnet(draft, subnet.id);
    Result<Addition> routed = draft.finishIfSound(moved->text, subnet.id);
    if (routed)
        routed->remark = moved->remark;
    return routed;
}

} // namespace netloom::operations::drawing::vpcs
