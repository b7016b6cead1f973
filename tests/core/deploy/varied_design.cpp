#include "tests/core/deploy/varied_design.h"

#include "core/kinds/kinds.h"

namespace netloom::testing {

struct VariedDesign::Draft
{
    ResourceId add(const Kind &kind, ResourceId parent, const QString &name, FieldValues values = {})
    {
        values.insert(keys::name, name);
        return design.add(kind, parent, values);
    }

    /// In the range that never moves, as Azure cannot renumber a subnet that is in use.
    ResourceId addFixedSubnet(const QString &name, int third)
    {
        return add(kinds::subnet(), spoke, name, {{keys::addresses, QString("10.250.%1.0/24").arg(third)}});
    }

    Design design;
    ResourceId group, spoke, apps;
};

VariedDesign::VariedDesign(QRandomGenerator &random)
{
    for (int trait = 0; trait < TraitCount; ++trait)
        m_traits << std::max(0, random.bounded(trait < Bastion ? -2 : -7, 3));
}

void VariedDesign::vary(QRandomGenerator &random)
{
    for (int count = 0; count < 2; ++count) {
        int &trait = m_traits[random.bounded(TraitCount)];
        trait = (trait + random.bounded(1, 3)) % 3;
    }
}

Design VariedDesign::design() const
{
    Draft draft;
    const QString range = "10." + QString::number(1 + m_traits[Range]);
    const Value tags =
        m_traits[Tags] == 0 ? Value() : Value::map({{"tier", QString::number(m_traits[Tags])}});
    draft.group = draft.add(kinds::resourceGroup(), {}, "shop", {{keys::location, "westeurope"}});
    draft.spoke = draft.add(kinds::vnet(), draft.group, "spoke",
                            {{keys::addresses, Value::textList({range + ".0.0/16", "10.250.0.0/16"})}});
    draft.design.set(draft.spoke, keys::tags, tags);
    draft.apps = draft.add(kinds::subnet(), draft.spoke, "apps", {{keys::addresses, range + ".0.0/24"}});

    const QList parts{&VariedDesign::addTable,   &VariedDesign::addRules,   &VariedDesign::addNat,
                      &VariedDesign::addPeering, &VariedDesign::addBastion, &VariedDesign::addPrivateLink,
                      &VariedDesign::addCluster};
    for (int trait = Table; trait < TraitCount; ++trait) {
        if (m_traits[trait] != 0)
            std::invoke(parts[trait - Table], this, draft);
    }
    return draft.design;
}

void VariedDesign::addTable(Draft &draft) const
{
    const bool isFirst = m_traits[Table] == 1;
    const ResourceId table =
        draft.add(kinds::routeTable(), draft.group, "egress",
                  {{keys::disableBgpPropagation, isFirst ? QString("true") : QString("false")}});
    draft.add(kinds::route(), table, isFirst ? QString("default") : QString("out"),
              {{keys::to, "0.0.0.0/0"}, {keys::via, "10.0.1.4"}});
    draft.design.set(draft.apps, keys::routeTable, table);
}

void VariedDesign::addRules(Draft &draft) const
{
    const int form = m_traits[Rules];
    const ResourceId group = draft.add(kinds::securityGroup(), draft.group, "web");
    draft.add(kinds::securityRule(), group, "https",
              {{keys::priority, QString::number(100 * form)}, {keys::ports, "443"}});
    draft.add(kinds::securityRule(), group, "ssh",
              {{keys::priority, QString::number(300 - (100 * form))}, {keys::ports, "22"}});
    draft.design.set(draft.apps, keys::securityGroup, group);
}

void VariedDesign::addNat(Draft &draft) const
{
    const ResourceId ip =
        draft.add(kinds::publicIp(), draft.group, "nat-ip", {{keys::zones, QString::number(m_traits[Nat])}});
    draft.design.set(
        draft.apps, keys::natGateway,
        draft.add(kinds::natGateway(), draft.group, "nat", {{keys::publicIps, Value::list({ip})}}));
}

void VariedDesign::addPeering(Draft &draft) const
{
    const ResourceId platform = draft.add(kinds::resourceGroup(), {}, "platform",
                                          {{keys::location, "westeurope"}, {keys::existing, "true"}});
    const ResourceId hub = draft.add(kinds::vnet(), platform, "hub",
                                     {{keys::addresses, "10.0.0.0/16"}, {keys::existing, "true"}});
    const ResourceId toHub = draft.add(kinds::peering(), draft.spoke, "to-hub", {{keys::remote, hub}});
    if (m_traits[Peering] == 2)
        draft.design.set(toHub, keys::allowForwardedTraffic, "true");
    draft.add(kinds::peering(), hub, "to-shop", {{keys::remote, draft.spoke}});
}

void VariedDesign::addBastion(Draft &draft) const
{
    const ResourceId subnet = draft.addFixedSubnet("AzureBastionSubnet", 0);
    const ResourceId ip = draft.add(kinds::publicIp(), draft.group, "door",
                                    {{keys::zones, QString::number(m_traits[Bastion])}});
    draft.add(kinds::bastion(), draft.group, "bastion", {{keys::subnet, subnet}, {keys::publicIp, ip}});
}

void VariedDesign::addPrivateLink(Draft &draft) const
{
    const ResourceId zone = draft.add(kinds::dnsZone(), draft.group, "privatelink.vaultcore.azure.net");
    draft.add(kinds::dnsLink(), zone, "spoke", {{keys::vnet, draft.spoke}});
    const QString vault = "vault" + QString::number(m_traits[PrivateLink]);
    const ResourceId endpoint = draft.add(
        kinds::privateEndpoint(), draft.group, vault,
        {{keys::subnet, draft.addFixedSubnet("links", 1)},
         {keys::target, "/subscriptions/s1/resourceGroups/k/providers/Microsoft.KeyVault/vaults/" + vault},
         {keys::groupIds, Value::textList({"vault"})}});
    draft.add(kinds::dnsZoneGroup(), endpoint, "default", {{keys::dnsZones, Value::list({zone})}});
}

void VariedDesign::addCluster(Draft &draft) const
{
    const ResourceId nodes = draft.addFixedSubnet("nodes", 2);
    const ResourceId identity = draft.add(kinds::identity(), draft.group, "control");
    draft.add(kinds::grant(), identity, "network", {{keys::subnet, nodes}});
    const ResourceId cluster =
        draft.add(kinds::aksCluster(), draft.group, "aks",
                  {{keys::provisioning, "direct"},
                   {keys::networkPlugin, "azure"},
                   {keys::networkPluginMode, "overlay"},
                   {keys::serviceRange, "172.16.0.0/16"},
                   {keys::dnsServiceIp, "172.16.0.10"},
                   {keys::identity, "UserAssigned"},
                   {keys::identities, Value::list({identity})},
                   {keys::tags, Value::map({{"form", QString::number(m_traits[Cluster])}})}});
    draft.add(kinds::nodePool(), cluster, "system", {{keys::subnet, nodes}, {keys::mode, "System"}});
    draft.add(kinds::nodePool(), cluster, "work" + QString::number(m_traits[Cluster]),
              {{keys::subnet, nodes}});
}

} // namespace netloom::testing
