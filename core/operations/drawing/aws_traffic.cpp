// Drawing the route tables and security groups of VPCs, and their rows.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/aws_placement.h"
#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/aws.h"
#include "core/operations/drawing/free_addresses.h"

#include <algorithm>

namespace netloom::operations::drawing::vpcs {
namespace {

Error undrawnError(const Element &element)
{
    return Error::refused(
        Tr::tr("“%1” is known only by its id, so nothing can be drawn in it.").arg(element.name.text));
}

/// A peer that the table has no route to, or else a free range behind a transit gateway.
FieldValues nextVpcRoute(const Network &network, const AwsRouteTable &table)
{
    net::PrefixSet taken;
    for (const AwsRoute *route : table.routes) {
        if (route->destination.value && route->destination.value->length() > 0)
            taken.add(*route->destination.value);
    }
    for (const VpcPeering *peering : table.vpc ? table.vpc->peerings() : QList<const VpcPeering *>()) {
        const Vpc *peer = peering->across(table.vpc);
        for (const net::Prefix &block : prefixesOf(peer ? peer->ranges : QList<Range>())) {
            if (!taken.overlaps(block))
                return {{keys::to, block.toString()}, {keys::peering, peering->id}};
        }
    }
    const auto free = unusedBlock(network, taken, planning::usualSubnetLength);
    return {{keys::to, free.value_or(spaces::allIPv4()).toString()}, {keys::target, "${TRANSIT_GATEWAY_ID}"}};
}

/// The first port from `wanted` on that none of the rules begins with.
template<typename Rule>
Value unusedPortAmong(const QList<const Rule *> &rules, int wanted)
{
    while (std::ranges::any_of(rules, [&](const Rule *rule) { return rule->fromPort.value == wanted; }))
        ++wanted;
    return Value::integer(wanted);
}

} // namespace

Result<Addition> addRouteTable(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    const AwsSubnet *subnet = around<AwsSubnet>(draft.target());
    if (!vpc)
        return Error::refused(Tr::tr("A route table goes in a VPC, or on one of its subnets."));
    if (vpc->isOpaque() || (subnet && subnet->isOpaque()))
        return undrawnError(vpc->isOpaque() ? *vpc : *draft.target());
    const Kind &kind = kinds::awsRouteTable();
    if (!subnet)
        return draft.finish(Tr::tr("Add unattached route table"),
                            draft.addUnique(vpc->id, kind, kind.suggestedName));

    const QString text = Tr::tr("Add route table to “%1”").arg(subnet->name.text);
    if (subnet->routeTable && subnet->routeTable->isImplied()) {
        draft.design() = writtenOut(draft.design(), subnet->routeTable->id);
        Addition addition = draft.finish(text, subnet->routeTable->id);
        addition.remark =
            Tr::tr("This is the table that CAPA creates for “%1”. It is now drawn, to take your routes.")
                .arg(subnet->name.text);
        return addition;
    }
    if (subnet->routeTable) {
        return Error::refused(Tr::tr("“%1” already has “%2”, and a subnet takes only one of the kind.")
                                  .arg(subnet->name.text, subnet->routeTable->name.text));
    }
    const ResourceId id = draft.addUnique(vpc->id, kind, nameAfter(*subnet, kind.suggestedName));
    draft.design().set(subnet->id, keys::routeTable, id);
    routeSubnet(draft, subnet->id);
    return draft.finish(text, id);
}

Result<Addition> attachRouteTable(Draft &draft, const AwsRouteTable &table, const AwsSubnet &subnet)
{
    if (subnet.routeTable.target == &table)
        return Error::refused(
            Tr::tr("“%1” is already attached to “%2”.").arg(table.name.text, subnet.name.text));
    if (subnet.isOpaque())
        return undrawnError(subnet);
    if (table.vpc && table.vpc != subnet.vpc)
        return Error::refused(Tr::tr("“%1” serves only its own VPC, and “%2” is in another.")
                                  .arg(table.name.text, subnet.name.text));
    draft.design().set(subnet.id, keys::routeTable, referenceTo(table));
    return draft.finishIfSound(Tr::tr("Attach “%1” to “%2”").arg(table.name.text, subnet.name.text),
                               table.id);
}

Result<Addition> addRoute(Draft &draft)
{
    const AwsRouteTable *table = around<AwsRouteTable>(draft.target());
    if (!table)
        return Error::refused(Tr::tr("A route goes in a route table."));
    if (table->isOpaque())
        return undrawnError(*table);
    const Kind &kind = kinds::awsRoute();
    const ResourceId id =
        draft.addChild(*table, kind, kind.suggestedName, nextVpcRoute(draft.network(), *table));
    return draft.finish(Tr::tr("Add route to “%1”").arg(table->name.text), id);
}

Result<Addition> addSecurityGroup(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    if (!vpc)
        return Error::refused(Tr::tr("A security group goes in a VPC, or on a machine group in one."));
    if (vpc->isOpaque())
        return undrawnError(*vpc);
    const Kind &kind = kinds::awsSecurityGroup();
    const auto *machines = draft.target()->as<AwsMachineGroup>();
    if (!machines)
        return draft.finish(Tr::tr("Add security group to “%1”").arg(vpc->name.text),
                            draft.addUnique(vpc->id, kind, kind.suggestedName));
    const ResourceId id = draft.addUnique(vpc->id, kind, nameAfter(*machines, "extra"));
    draft.apply(edits::appendItem(machines->id, keys::additionalSecurityGroups, id));
    return draft.finish(Tr::tr("Add an additional security group to “%1”").arg(machines->name.text), id);
}

Result<Addition> attachSecurityGroup(Draft &draft, const AwsSecurityGroup &group,
                                     const AwsMachineGroup &machines)
{
    if (machines.securityGroups().contains(&group))
        return Error::refused(
            Tr::tr("“%1” is already attached to “%2”.").arg(group.name.text, machines.name.text));
    if (const Vpc *vpc = aws::placementOf(machines).vpc; vpc && group.vpc && group.vpc != vpc)
        return Error::refused(Tr::tr("“%1” serves only its own VPC, and “%2” is in another.")
                                  .arg(group.name.text, machines.name.text));
    if (group.cluster.isGiven)
        return Error::refused(
            Tr::tr("CAPA creates “%1”, and gives it to machines by their role alone.").arg(group.name.text));
    draft.apply(edits::appendItem(machines.id, keys::additionalSecurityGroups, referenceTo(group)));
    return draft.finish(
        Tr::tr("Attach “%1” to “%2” as an additional group").arg(group.name.text, machines.name.text),
        machines.id);
}

Result<Addition> addSecurityRule(Draft &draft)
{
    constexpr int httpsPort = 443;
    const AwsSecurityGroup *group = around<AwsSecurityGroup>(draft.target());
    if (!group)
        return Error::refused(Tr::tr("A security rule goes in a security group."));
    if (group->isOpaque())
        return undrawnError(*group);
    FieldValues values{{keys::protocol, "tcp"}, {keys::fromPort, unusedPortAmong(group->rules, httpsPort)}};
    if (group->vpc && !group->vpc->ranges.isEmpty())
        values.insert(keys::addresses,
                      Value::list({group->vpc->resource->value(keys::addresses).items().value(0)}));
    else
        values.insert(keys::groups, Value::list({group->id}));
    const Kind &kind = kinds::awsSecurityRule();
    return draft.finish(Tr::tr("Add rule to “%1”").arg(group->name.text),
                        draft.addChild(*group, kind, kind.suggestedName, values));
}

Result<Addition> addCniRule(Draft &draft)
{
    constexpr int vxlanPort = 4789;
    const AwsCluster *cluster = around<AwsCluster>(draft.target());
    if (!cluster || cluster->isEks)
        return Error::refused(Tr::tr("A CNI rule goes in a kubeadm cluster on AWS."));
    const Kind &kind = kinds::cniRule();
    const ResourceId id = draft.addChild(
        *cluster, kind, kind.suggestedName,
        {{keys::protocol, "udp"}, {keys::fromPort, unusedPortAmong(cluster->cniRules, vxlanPort)}});
    return draft.finish(Tr::tr("Add rule to “%1”").arg(cluster->name.text), id);
}

} // namespace netloom::operations::drawing::vpcs
