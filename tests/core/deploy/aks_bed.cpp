#include "tests/core/deploy/aks_bed.h"

namespace netloom::testing {

AksBed::AksBed()
{
    for (const ResourceId unneeded : {bastion, bastionIp, bastionSubnet, securityGroup, nat, natIp, cluster})
        design.remove(unneeded);
    identity = design.add(kinds::identity(), group, {{keys::name, "control"}});
    grant = design.add(kinds::grant(), identity, {{keys::name, "network"}, {keys::vnet, spoke}});
    cluster = design.add(kinds::aksCluster(), group,
                         {{keys::name, "aks"},
                          {keys::provisioning, "direct"},
                          {keys::version, "1.33"},
                          {keys::networkPlugin, "azure"},
                          {keys::networkPluginMode, "overlay"},
                          {keys::serviceRange, "172.16.0.0/16"},
                          {keys::dnsServiceIp, "172.16.0.10"},
                          {keys::outboundType, "userDefinedRouting"},
                          {keys::identity, "UserAssigned"},
                          {keys::identities, Value::list({identity})}});
    work = design.add(kinds::nodePool(), cluster,
                      {{keys::name, "work"},
                       {keys::subnet, nodes},
                       {keys::autoscale, "true"},
                       {keys::minCount, "5"},
                       {keys::maxCount, "9"}});
    system = design.add(kinds::nodePool(), cluster,
                        {{keys::name, "system"}, {keys::subnet, nodes}, {keys::mode, "System"}});
}

QStringList AksBed::grantIds() const
{
    QStringList found;
    for (const deploy::Record::Entry &entry : record().entries)
        found << entry.id;
    return found.filter("/roleAssignments/");
}

} // namespace netloom::testing
