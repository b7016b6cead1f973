#include "tests/core/deploy/shop.h"

namespace netloom::testing {

Shop::Shop()
{
    const auto add = [this](const Kind &kind, ResourceId parent, const QString &name,
                            FieldValues values = {}) {
        values.insert(keys::name, name);
        return design.add(kind, parent, values);
    };
    const auto list = [](const QStringList &texts) { return Value::textList(texts); };

    group = add(kinds::resourceGroup(), {}, "shop",
                {{keys::location, "West Europe"}, {keys::tags, Value::map({{"team", "web"}})}});
    table = add(kinds::routeTable(), group, "egress");
    route = add(kinds::route(), table, "default", {{keys::to, "0.0.0.0/0"}, {keys::via, "10.0.1.4"}});
    securityGroup = add(kinds::securityGroup(), group, "web");
    https = add(kinds::securityRule(), securityGroup, "https",
                {{keys::priority, "100"}, {keys::protocol, "tcp"}, {keys::ports, list({"443", "8443"})}});
    ssh = add(kinds::securityRule(), securityGroup, "ssh",
              {{keys::priority, "110"}, {keys::access, "Deny"}, {keys::ports, "22"}});
    natIp =
        add(kinds::publicIp(), group, "nat-ip", {{keys::zones, list({"1", "3"})}, {keys::dnsLabel, "shop"}});
    nat = add(kinds::natGateway(), group, "nat",
              {{keys::publicIps, Value::list({natIp})}, {keys::idleTimeout, "10"}});

    hub = add(kinds::vnet(), group, "hub", {{keys::addresses, list({"10.0.0.0/16"})}});
    bastionSubnet =
        add(kinds::subnet(), hub, "AzureBastionSubnet", {{keys::addresses, list({"10.0.0.0/26"})}});
    spoke = add(kinds::vnet(), group, "spoke",
                {{keys::addresses, list({"10.1.0.0/16", "fd00:1::/48"})},
                 {keys::dnsServers, list({"10.0.1.5", "10.0.1.4"})}});
    nodes = add(kinds::subnet(), spoke, "nodes",
                {{keys::addresses, list({"10.1.0.0/24", "fd00:1::/64"})},
                 {keys::routeTable, table},
                 {keys::securityGroup, securityGroup},
                 {keys::natGateway, nat},
                 {keys::serviceEndpoints, list({"Microsoft.Storage"})}});
    pods = add(kinds::subnet(), spoke, "pods",
               {{keys::addresses, list({"10.1.1.0/24"})},
                {keys::defaultOutboundAccess, "false"},
                {keys::delegations, list({"Microsoft.ContainerService/managedClusters"})}});
    toHub =
        add(kinds::peering(), spoke, "to-hub", {{keys::remote, hub}, {keys::allowForwardedTraffic, "true"}});
    toSpoke = add(kinds::peering(), hub, "to-spoke", {{keys::remote, spoke}});

    bastionIp = add(kinds::publicIp(), group, "bastion-ip");
    bastion =
        add(kinds::bastion(), group, "bastion", {{keys::subnet, bastionSubnet}, {keys::publicIp, bastionIp}});
    cluster = add(kinds::aksCluster(), group, "${CLUSTER_NAME}");
    add(kinds::nodePool(), cluster, "system", {{keys::subnet, nodes}});
}

QString Shop::idOf(const QString &path)
{
    const QString group = "/subscriptions/s1/resourceGroups/shop";
    if (path.startsWith('/'))
        return path;
    return path.isEmpty() ? group : group + "/providers/Microsoft.Network/" + path;
}

} // namespace netloom::testing
