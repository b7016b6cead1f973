#include "core/rules/azure/creations.h"

#include "core/analysis/address_planning.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"

namespace netloom::rules {

ResourceId addBeside(Design &design, ResourceId neighbour, const Kind &kind, FieldValues values)
{
    const Resource model = design[neighbour];
    values.insert(keys::name,
                  unusedName(design, kind, model.parent(), model.name() + '-' + kind.suggestedName));
    if (const Value region = model.value(keys::location); !region.isEmpty())
        values.insert(keys::location, region);
    return design.add(kind, model.owner, values);
}

Value typedRegion(const Design &design, const Element &element)
{
    return element.isOpaque()
               ? Value()
               : design.valueOrDefault(*element.resource, *element.kind->field(keys::location));
}

Remedy::Creation newPublicIp(const Element &user)
{
    FieldValues values;
    if (const auto *gateway = user.as<NatGateway>()) {
        if (gateway->sku.is(u"StandardV2"))
            values.insert(keys::sku, "StandardV2");
        if (gateway->zones.size() == 1)
            values.insert(keys::zones, typedValue(user, keys::zones));
    }
    return
        [id = user.id, values](Design &design) { return addBeside(design, id, kinds::publicIp(), values); };
}

Remedy::Creation newPrefixLike(const PublicIpPrefix &model, const Element &user)
{
    FieldValues values;
    for (const QString &key : {keys::prefixLength, keys::sku, keys::version, keys::zones}) {
        if (model.isGiven(key))
            values.insert(key, typedValue(model, key));
    }
    return [id = user.id, values](Design &design) {
        return addBeside(design, id, kinds::publicIpPrefix(), values);
    };
}

Remedy::Creation newNatGateway(const Vnet &vnet)
{
    return [id = vnet.id](Design &design) {
        const ResourceId gateway = addBeside(design, id, kinds::natGateway(), {});
        design.set(gateway, keys::publicIps,
                   Value::list({addBeside(design, gateway, kinds::publicIp(), {})}));
        return gateway;
    };
}

Remedy &useBastionSubnet(Remedy &remedy, const Bastion &bastion, const Vnet &vnet)
{
    if (const Subnet *subnet = vnet.subnetNamed(azure::bastionSubnetName))
        return remedy.onlyIf(subnet->users.isEmpty()).set(bastion, keys::subnet, referenceTo(*subnet));
    const std::optional<net::Prefix> block =
        planning::freeSpace(vnet).firstBlock(net::Family::IPv4, planning::bastionSubnetLength);
    if (!block)
        return remedy.onlyIf(false);
    return remedy.createFor({&bastion}, keys::subnet,
                            newChild(vnet, kinds::subnet(), azure::bastionSubnetName,
                                     {{keys::addresses, Value::textList({block->toString()})}}));
}

Remedy::Creation newPeering(const Vnet &vnet, const Vnet &remote, const FieldValues &values)
{
    FieldValues all = values;
    all.insert(keys::remote, referenceTo(remote));
    const QString remoteName = remote.isOpaque() ? remote.name.text : remote.resource->name();
    return newChild(vnet, kinds::peering(), "to-" + remoteName, all);
}

} // namespace netloom::rules
