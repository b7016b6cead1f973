#include "core/operations/effective_aws_traffic.h"

#include "core/base/tr.h"
#include "core/trace/aws/filtering.h"
#include "core/trace/aws/routes.h"
#include "core/trace/aws/spots.h"
#include "core/trace/sentences.h"

#include <algorithm>

namespace netloom::operations {
namespace {

EffectiveEntry entryOfRoute(const AwsRoute &route)
{
    using enum trace::AwsTarget;
    static const QMap<trace::AwsTarget, QString> outcomes{{Peering, Tr::tr("Peering")},
                                                          {NatGateway, Tr::tr("NAT gateway")},
                                                          {InternetGateway, Tr::tr("Internet gateway")},
                                                          {Unclear, Tr::tr("Unknown")}};
    const trace::AwsTarget target = trace::targetOf(route);
    const bool isSure = target != Other && target != Unclear && route.destination.value;
    return {route.destination.text, outcomes.value(target, route.otherTarget.text),
            Tr::tr("%1 “%2”").arg(route.kind->label, route.name.text),
            isSure ? EffectiveEntry::Effect::Passes : EffectiveEntry::Effect::Unknown, route.id};
}

QString peersOf(const AwsSecurityRule &rule)
{
    QStringList peers;
    for (const Range &range : rule.addresses)
        peers << range.text;
    for (const Ref<AwsSecurityGroup> &group : rule.groups)
        peers << (group ? group->name.text : QString("?"));
    for (const Text &role : rule.roles)
        peers << role.text;
    if (rule.isFromNatGateways)
        peers << Tr::tr("NAT gateways");
    if (!peers.isEmpty())
        return peers.join(", ");
    return rule.group->cluster && !rule.isImplied() ? aws::nameOf(aws::GroupRole::ControlPlane)
                                                    : QString("?");
}

QString serviceOf(const AwsSecurityRule &rule)
{
    static const QHash<QString, QString> numbered{
        {aws::anyProtocol, "*"}, {"4", "IP-in-IP"}, {"50", "ESP"}, {"58", "ICMPv6"}};
    if (!rule.hasPorts())
        return numbered.value(rule.protocol.text, rule.protocol.text.toUpper());
    const QString service = rule.protocol.text.toUpper() + ' ' + rule.fromPort.text;
    return rule.toPort.text == rule.fromPort.text ? service : QString(service + '-' + rule.toPort.text);
}

void addRulesOf(const AwsSecurityGroup &group, bool isInbound, EffectiveList &list)
{
    if (!trace::showsAllRules(group))
        list.caveats << trace::sentences::groupExists(group.name.text);
    if (!isInbound && trace::letsEverythingOut(group))
        list.entries << EffectiveEntry{group.name.text,
                                       Tr::tr("Allows"),
                                       Tr::tr("Everything, as it has no outbound rule"),
                                       {},
                                       group.id};
    for (const AwsSecurityRule *rule : group.rules) {
        if (rule->isInbound != isInbound)
            continue;
        const QString peers = peersOf(*rule);
        const bool isSure = rule->ports() && trace::protocolsOf(*rule, net::Family::IPv4)
                            && !peers.contains('?')
                            && prefixesOf(rule->addresses).size() == rule->addresses.size();
        list.entries << EffectiveEntry{
            group.name.text + " / " + rule->name.text, Tr::tr("Allows"), serviceOf(*rule) + " · " + peers,
            isSure ? EffectiveEntry::Effect::Passes : EffectiveEntry::Effect::Unknown, rule->id};
        if (!isSure)
            list.caveats << Tr::tr("The rule “%1” has a field that is missing, wrong or left to a variable.")
                                .arg(rule->name.text);
    }
}

} // namespace

EffectiveList effectiveRoutesOf(const AwsSubnet &subnet)
{
    EffectiveList list;
    const AwsRouteTable *table = subnet.effectiveRouteTable();
    for (const AwsRoute *route : table ? table->routes : QList<const AwsRoute *>()) {
        if (!route->destination.value)
            list.entries << entryOfRoute(*route);
        if (!route->destination.value || trace::targetOf(*route) == trace::AwsTarget::Unclear)
            list.caveats << Tr::tr("The route “%1” has a field that is missing, wrong or left to a variable.")
                                .arg(route->name.text);
        else if (trace::targetOf(*route) == trace::AwsTarget::Other)
            list.caveats << Tr::tr("Where %1 leads is outside the design.").arg(route->otherTarget.text);
    }
    for (const trace::AwsRouteEntry &entry : trace::effectiveRoutesOf(subnet))
        list.entries << (entry.route ? entryOfRoute(*entry.route)
                                     : EffectiveEntry{entry.prefix.toString(), Tr::tr("Local"),
                                                      Tr::tr("AWS’s default")});
    if (!trace::showsAllRoutes(subnet))
        list.caveats << Tr::tr("The subnet may have routes that the design does not show.");
    else if (!subnet.routeTable)
        list.caveats << Tr::tr("The subnet names no route table, so the VPC's main table applies.");
    list.caveats.removeDuplicates();
    return list;
}

QList<EffectiveList> effectiveRulesOf(const AwsMachineGroup &machines)
{
    const trace::AwsSpot spot = trace::awsSpotsOf(machines).constFirst();
    QList<EffectiveList> lists;
    for (const bool isInbound : {true, false}) {
        EffectiveList &list =
            lists.emplaceBack(EffectiveList{isInbound ? Tr::tr("Inbound") : Tr::tr("Outbound")});
        for (const AwsSecurityGroup *group : spot.groups)
            addRulesOf(*group, isInbound, list);
        if (spot.strayGroup)
            list.caveats << Tr::tr("“%1” is in another VPC, so these machines cannot have it.")
                                .arg(spot.strayGroup->name.text);
        if (spot.hasUnknownGroups)
            list.caveats << Tr::tr("The machines may have security groups that the design does not show.");
        if (list.caveats.isEmpty()
            && (isInbound || std::ranges::none_of(spot.groups, [](const AwsSecurityGroup *group) {
                    return trace::letsEverythingOut(*group);
                })))
            list.entries << EffectiveEntry{Tr::tr("Anything else"), Tr::tr("Dropped"),
                                           Tr::tr("AWS’s default"), EffectiveEntry::Effect::Stops};
    }
    return lists;
}

} // namespace netloom::operations
