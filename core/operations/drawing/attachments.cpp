// Drawing what hangs on a subnet: route tables, security groups, NAT gateways, bastions and their public IPs.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/gestures.h"

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

/// The subnet's field that holds one of the kind.
const QString &subnetKeyFor(const Kind &kind)
{
    return std::ranges::find(kinds::subnet().fields, kind.key, &Field::target)->key;
}

const Link *linkAt(const Element &element, const QString &key)
{
    const auto link = std::ranges::find(element.links, key, &Link::key);
    return link == element.links.end() ? nullptr : &*link;
}

QString nameIn(const Link &link)
{
    return link.target ? link.target->name.text : link.text;
}

Status checkSubnetTakes(const Subnet &subnet, const Kind &kind)
{
    const auto isNamed = [&](const QStringList &names) {
        return names.contains(subnet.name.text, Qt::CaseInsensitive);
    };
    if (&kind == &kinds::routeTable() && isNamed({azure::bastionSubnetName, azure::routeServerSubnetName}))
        return Error::refused(Tr::tr("Azure allows no route table on %1.").arg(subnet.name.text));
    if (&kind == &kinds::securityGroup() && azure::isSpecialSubnetName(subnet.name.text)
        && !isNamed({azure::bastionSubnetName}))
        return Error::refused(Tr::tr("Azure allows no security group on %1.").arg(subnet.name.text));
    if (&kind == &kinds::natGateway() && isNamed({azure::gatewaySubnetName}))
        return Error::refused(Tr::tr("Azure allows no NAT gateway on %1.").arg(subnet.name.text));
    return checkIsOurs(subnet);
}

/// Adds one of the kind, attached if the target is a subnet.
Result<ResourceId> addAttachment(Draft &draft, const Kind &kind)
{
    const Subnet *subnet = around<Subnet>(draft.target());
    if (!subnet)
        return draft.addUnattached(kind);
    if (const Status takes = checkSubnetTakes(*subnet, kind); !takes)
        return takes.error();
    if (const Link *present = linkAt(*subnet, subnetKeyFor(kind))) {
        if (present->target && present->target->isImplied()) {
            return Error::refused(Tr::tr("CAPZ already gives “%1” one, “%2”. Edit that to make it your own.")
                                      .arg(subnet->name.text, nameIn(*present)));
        }
        return Error::refused(Tr::tr("“%1” already has “%2”, and a subnet takes only one of the kind.")
                                  .arg(subnet->name.text, nameIn(*present)));
    }
    const Element *neighbour = &kind == &kinds::natGateway() ? neighbourFor(subnet) : subnet;
    const ResourceId id = draft.addBeside(neighbour, kind, nameAfter(*subnet, kind.suggestedName));
    draft.design().set(subnet->id, subnetKeyFor(kind), id);
    return id;
}

/// `attached` takes the subnet's name.
Addition finishAdding(const Draft &draft, ResourceId id, const QString &attached, const QString &unattached)
{
    const Subnet *subnet = around<Subnet>(draft.target());
    return draft.finish(subnet ? attached.arg(subnet->name.text) : unattached, id);
}

bool targetsSubnetNamed(const Draft &draft, const QString &name)
{
    const Subnet *subnet = around<Subnet>(draft.target());
    return subnet && subnet->name.is(name);
}

/// An empty security group would cut a bastion off. The rule that says so also knows what to allow.
void allowBastionTraffic(Draft &draft)
{
    for (const rules::Finding &finding : draft.newFindings()) {
        if (finding.rule.startsWith("bastion-nsg") && !finding.fixes.isEmpty()) {
            draft.design() = finding.fixes.first().edit(draft.design());
            return;
        }
    }
}

/// The address for a gateway or bastion that the same gesture has added.
ResourceId addAddressFor(Draft &draft, const Element *neighbour, ResourceId user)
{
    const Kind &kind = kinds::publicIp();
    return draft.addBeside(neighbourFor(neighbour), kind,
                           draft.design()[user].name() + '-' + kind.suggestedName);
}

Status checkTakesAddress(const Element &user)
{
    if (const auto *gateway = user.as<NatGateway>();
        gateway && gateway->publicIps.size() + gateway->addressesInPrefixes() >= NatGateway::mostAddresses) {
        return Error::refused(Tr::tr("“%1” already has the %2 addresses that a NAT gateway can hold.")
                                  .arg(user.name.text, QString::number(NatGateway::mostAddresses)));
    }
    if (const auto *bastion = user.as<Bastion>()) {
        if (bastion->sku.is(u"Developer") || bastion->isPrivateOnly)
            return Error::refused(
                Tr::tr("“%1” is a bastion of a kind that has no public IP.").arg(user.name.text));
        if (bastion->publicIp.isGiven)
            return Error::refused(Tr::tr("“%1” already has its public IP.").arg(user.name.text));
    }
    return checkIsOurs(user);
}

void giveAddress(Draft &draft, const Element &user, const Value &ip)
{
    if (user.as<Bastion>())
        draft.design().set(user.id, keys::publicIp, ip);
    else
        draft.design() = edits::appendItem(user.id, keys::publicIps, ip)(draft.design());
}

Addition finishAttaching(const Draft &draft, const Element &attachment, const Element &holder)
{
    return draft.finish(Tr::tr("Attach “%1” to “%2”").arg(attachment.name.text, holder.name.text),
                        attachment.id);
}

} // namespace

Result<Addition> addRouteTable(Draft &draft)
{
    if (const Appliance *appliance = around<Appliance>(draft.target()))
        return addRouteTableFor(draft, *appliance);
    const Result<ResourceId> id = addAttachment(draft, kinds::routeTable());
    if (!id)
        return id.error();
    // Azure refuses a table there that lacks this route.
    if (targetsSubnetNamed(draft, azure::firewallSubnetName)) {
        draft.design().add(
            kinds::route(), *id,
            {{keys::name, "default"}, {keys::to, spaces::allIPv4().toString()}, {keys::nextHop, "Internet"}});
    }
    return finishAdding(draft, *id, Tr::tr("Add route table to “%1”"), Tr::tr("Add unattached route table"));
}

Result<Addition> addSecurityGroup(Draft &draft)
{
    const Result<ResourceId> id = addAttachment(draft, kinds::securityGroup());
    if (!id)
        return id.error();
    if (targetsSubnetNamed(draft, azure::bastionSubnetName))
        allowBastionTraffic(draft);
    return finishAdding(draft, *id, Tr::tr("Add security group to “%1”"),
                        Tr::tr("Add unattached security group"));
}

Result<Addition> addNatGateway(Draft &draft)
{
    const Result<ResourceId> id = addAttachment(draft, kinds::natGateway());
    if (!id)
        return id.error();
    const Subnet *subnet = around<Subnet>(draft.target());
    const ResourceId ip = addAddressFor(draft, subnet ? subnet : draft.target(), *id);
    draft.design().set(*id, keys::publicIps, Value::list({ip}));
    if (subnet)
        routeClustersThroughNat(draft, *subnet);
    return finishAdding(draft, *id, Tr::tr("Add NAT gateway to “%1”"), Tr::tr("Add unattached NAT gateway"));
}

Result<Addition> addPublicIp(Draft &draft)
{
    const Kind &kind = kinds::publicIp();
    const Element *user = draft.target();
    if (!user || !(user->as<NatGateway>() || user->as<Bastion>()))
        return draft.finish(Tr::tr("Add public IP"), draft.addUnattached(kind));
    if (const Status takes = checkTakesAddress(*user); !takes)
        return takes.error();

    const ResourceId id = draft.addBeside(user, kind, nameAfter(*user, kind.suggestedName));
    draft.design().set(id, keys::zones, user->resource->value(keys::zones));
    if (user->as<NatGateway>())
        draft.design().set(id, keys::sku, user->resource->value(keys::sku));
    giveAddress(draft, *user, id);
    return draft.finish(Tr::tr("Add public IP to “%1”").arg(user->name.text), id);
}

Result<Addition> addPublicIpPrefix(Draft &draft)
{
    const Kind &kind = kinds::publicIpPrefix();
    const NatGateway *gateway = around<NatGateway>(draft.target());
    if (!gateway)
        return draft.finish(Tr::tr("Add public IP prefix"), draft.addUnattached(kind));
    if (const Status takes = checkTakesAddress(*gateway); !takes)
        return takes.error();

    const ResourceId id = draft.addBeside(gateway, kind, nameAfter(*gateway, kind.suggestedName));
    for (const QString &key : {keys::zones, keys::sku})
        draft.design().set(id, key, gateway->resource->value(key));
    draft.apply(edits::appendItem(gateway->id, keys::publicIpPrefixes, id));
    return draft.finishIfSound(Tr::tr("Add public IP prefix to “%1”").arg(gateway->name.text), id);
}

Result<Addition> attachPublicIpPrefix(Draft &draft, const PublicIpPrefix &prefix, const NatGateway &gateway)
{
    if (!prefix.users.isEmpty()) {
        return Error::refused(Tr::tr("“%1” is in use by “%2”, and a prefix cannot be shared.")
                                  .arg(prefix.name.text, prefix.users.first()->name.text));
    }
    if (const Status takes = checkTakesAddress(gateway); !takes)
        return takes.error();
    draft.apply(edits::appendItem(gateway.id, keys::publicIpPrefixes, referenceTo(prefix)));
    return draft.finishIfSound(Tr::tr("Attach “%1” to “%2”").arg(prefix.name.text, gateway.name.text),
                               prefix.id);
}

Result<Addition> addBastion(Draft &draft)
{
    const Vnet *vnet = around<Vnet>(draft.target());
    if (!vnet)
        return Error::refused(Tr::tr("A bastion goes in a virtual network."));
    for (const Bastion *other : draft.network().all<Bastion>()) {
        if (other->vnet() == vnet) {
            return Error::refused(Tr::tr("“%1” already has the bastion “%2”, and a network takes only one.")
                                      .arg(vnet->name.text, other->name.text));
        }
    }

    Value subnet;
    if (const Subnet *present = vnet->subnetNamed(azure::bastionSubnetName)) {
        subnet = referenceTo(*present);
    } else {
        const Result<ResourceId> carved =
            carveSubnet(draft, *vnet, azure::bastionSubnetName, planning::bastionSubnetLength,
                        planning::bastionSubnetLength);
        if (!carved)
            return carved.error();
        subnet = *carved;
    }
    const ResourceId id = draft.addBeside(neighbourFor(vnet), kinds::bastion(),
                                          kinds::bastion().suggestedName, {{keys::subnet, subnet}});
    const ResourceId ip = addAddressFor(draft, vnet, id);
    draft.design().set(id, keys::publicIp, ip);
    return draft.finish(Tr::tr("Add bastion"), id);
}

Result<Addition> attachToSubnet(Draft &draft, const Element &attachment, const Subnet &subnet)
{
    const QString &key = subnetKeyFor(*attachment.kind);
    const Link *present = linkAt(subnet, key);
    if (present && present->target == &attachment) {
        return Error::refused(
            Tr::tr("“%1” is already attached to “%2”.").arg(attachment.name.text, subnet.name.text));
    }
    for (const Status &status :
         {checkSubnetTakes(subnet, *attachment.kind), checkSamePlace(attachment, subnet)}) {
        if (!status)
            return status.error();
    }
    if (attachment.as<NatGateway>()) {
        for (const Subnet *user : attachment.usersOfType<Subnet>()) {
            if (user->vnet && user->vnet != subnet.vnet) {
                return Error::refused(Tr::tr("“%1” serves “%2”, and a NAT gateway cannot serve two networks.")
                                          .arg(attachment.name.text, user->vnet->name.text));
            }
        }
        routeClustersThroughNat(draft, subnet);
    }
    draft.design().set(subnet.id, key, referenceTo(attachment));
    if (!present)
        return finishAttaching(draft, attachment, subnet);
    return draft.finish(Tr::tr("Replace “%1” with “%2”").arg(nameIn(*present), attachment.name.text),
                        attachment.id);
}

Result<Addition> attachPublicIp(Draft &draft, const PublicIp &ip, const Element &user)
{
    if (!ip.users.isEmpty()) {
        return Error::refused(Tr::tr("“%1” is in use by “%2”, and an address cannot be shared.")
                                  .arg(ip.name.text, ip.users.first()->name.text));
    }
    for (const Status &status : {checkTakesAddress(user), checkSamePlace(ip, user)}) {
        if (!status)
            return status.error();
    }
    const Text needed = user.as<NatGateway>() ? user.text(keys::sku) : Text{"Standard"};
    if (ip.sku.isKnown() && needed.isKnown() && !ip.sku.is(needed.text)) {
        return Error::refused(Tr::tr("“%1” needs a %2 address, and “%3” is %4.")
                                  .arg(user.name.text, needed.text, ip.name.text, ip.sku.text));
    }
    giveAddress(draft, user, referenceTo(ip));
    return finishAttaching(draft, ip, user);
}

} // namespace netloom::operations::drawing
