#include "core/analysis/private_link_elements.h"

#include "core/base/text.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/foreign.h"
#include "core/kinds/keys.h"

namespace netloom {

void DnsZone::readFields()
{
    vnetLinks = only<DnsLink>(children);
}

void DnsLink::readFields()
{
    zone = parentAs<DnsZone>();
    vnet = ref<Vnet>(keys::vnet);
    registers = boolean(keys::registration);
}

QStringList PrivateEndpoint::fittingZones() const
{
    QStringList zones;
    for (const Connection &connection : connections) {
        for (const azure::PrivateLinkGroup &group : azure::privateLinkGroups()) {
            const auto isThatGroup = [&](const Text &id) { return id.is(group.groupId); };
            // Other services use the same group ids for other zones.
            if (equalsIgnoringCase(connection.targetType, group.armType)
                && std::ranges::any_of(connection.groupIds, isThatGroup))
                zones << group.zone;
        }
    }
    zones.removeDuplicates();
    return zones;
}

void PrivateEndpoint::readFields()
{
    subnet = ref<Subnet>(keys::subnet);
    fixedAddress = address(keys::address);
    zoneGroups = only<DnsZoneGroup>(children);
    for (const auto &[targetKey, groupIdsKey] :
         {std::pair(keys::target, keys::groupIds), std::pair(keys::manualTarget, keys::manualGroupIds)}) {
        const Text target = text(targetKey);
        if (!target.isEmpty())
            connections << Connection{targetKey, groupIdsKey, target, foreignArmType(target.text),
                                      texts(groupIdsKey)};
        const qsizetype kept = keptSpec().at(kind->field(targetKey)->aso.steps.first(1)).items().size();
        connectionCount += std::max<qsizetype>(kept > 1 ? kept : 0, target.isEmpty() ? 0 : 1);
    }
}

void DnsZoneGroup::readFields()
{
    endpoint = parentAs<PrivateEndpoint>();
    zones = refs<DnsZone>(keys::dnsZones);
}

} // namespace netloom
