#include "tests/core/rules/cases.h"

namespace netloom::rules {

QList<Case> clusterCases()
{
    using enum Severity;
    // Takes fields of the cluster, of its system pool and of that pool's subnet, and more subnets.
    const auto aks = [](const QString &cluster, const QString &pool = {}, const QString &subnet = {},
                        const QString &more = {}) {
        return filled(
            R"(vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: a, addresses: [10.1.0.0/24], %3}, %4]}],
            aksClusters: [{name: c, pools: [{name: p, mode: System, subnet: a, %2}], %1}])",
            cluster, pool, subnet, more);
    };
    const QString cni = "networkPlugin: azure, ";
    const QString overlay = cni + "networkPluginMode: overlay, ";
    const QString delegated = "delegations: [Microsoft.ContainerService/managedClusters]";
    const QString api = "{name: api, addresses: [10.1.1.0/28], " + delegated + "}";
    const QString integrated = "vnetIntegration: true, apiServerSubnet: api, ";
    const QString own = "identity: UserAssigned, identities: [i], ";
    const QString identity = ", identities: [{name: i}]";
    const QString zone =
        "privateCluster: true, privateDnsZone: /subscriptions/s/resourceGroups/rg/providers/Microsoft.Network/privateDnsZones/";
    const QString longName(63, 'n');
    return {
        {"aks-subnet-capacity", Error, "subnet/vn/a addresses",
         "30 pods each, need 279 addresses; the subnet has 251", "Grow to 10.1.0.0/23",
         aks(cni, "count: <9|8>")},
        {"aks-subnet-capacity", Error, "subnet/vn/a addresses", "need 279", "Move to 10.1.2.0/23",
         aks(cni, "count: <9|'${N}'>", "", api)},
        {"aks-subnet-capacity", Error, "subnet/vn/a addresses", "need 252", "Grow",
         aks(overlay, "autoscale: true, maxCount: <252|251>")},
        {"aks-subnet-capacity", Error, "subnet/vn/b addresses", "16 addresses each, need 64",
         "Move to 10.1.8.0/21",
         aks(cni, "podSubnet: b, count: <4|3>", "", "{name: b, addresses: [10.1.1.0/26]}")},
        {"aks-subnet-capacity", Error, "subnet/vn/a addresses", "need 279", "Add 10.1.2.0/23 to vn",
         aks(cni, "count: <9|8>").replace("10.1.0.0/16", "10.1.0.0/24")},
        {"aks-subnet-headroom", Warning, "subnet/vn/a addresses",
         "plus 3 surge, 30 pods each, need 1,054 addresses; the subnet has 1,019", "Grow to 10.1.0.0/21",
         aks(cni, "count: 31, maxSurge: <3|1>").replace("/24", "/22")},
        {"aks-pod-cidr-capacity", Error, "cluster/c podRange", "reach 5",
         "Widen the pod range to 10.8.0.0/21",
         aks(overlay + "podRange: 10.8.0.0/22", "autoscale: true, maxCount: <5|4>")},
        {"aks-pod-cidr-headroom", Warning, "cluster/c podRange", "plus 1 surge", "Widen",
         aks(overlay + "podRange: 10.8.0.0/22", "count: <4|3>")},
        {"aks-max-pods", Error, "pool/c/p maxPods", "251 pods", "Use 250",
         aks(overlay, "maxPods: <251|250>")},
        {"aks-max-pods", Error, "pool/c/p maxPods", "28 pods in all", "Use 15",
         aks(cni, "count: 2, maxPods: <14|15>")},
        {"aks-pod-cidr-overlap", Error, "cluster/c podRange", "subnet a", "Move pods",
         aks(cni + "podRange: 10.1.0.0/16<, networkPluginMode: overlay|>")},
        {"aks-pod-cidr-overlap", Error, "cluster/c podRange", "service range", "Move pods",
         aks(overlay + "podRange: 10.<0|8>.0.0/16")},
        {"aks-range-shadows-network", Warning, "cluster/c podRange", "vn (10.1.0.0/16)", "Move pods",
         aks(overlay + "podRange: 10.<1|2>.128.0/17")},
        {"aks-range-shadows-network", Warning, "cluster/c serviceRange", "office", "Move services",
         "netloom: 1\nexternalRanges: [{name: office, addresses: [10.<0|9>.4.0/24]}]\nresourceGroups: [{name: rg, location: westeurope, "
             + aks(cni) + "}]\n"},
        {"aks-managed-vnet-overlap", Warning, "cluster/c podRange", "10.224.0.0/12", "Move pods",
         "aksClusters: [{name: c, podRange: 10.<239|240>.0.0/16, pools: [{name: p, mode: System}]}]"},
        {"aks-reserved-range", Error, "cluster/c podRange", "172.30.0.0/16", "Move pods",
         aks("podRange: 172.<30|29>.0.0/16")},
        {"aks-reserved-range", Error, "subnet/vn/a addresses", "172.31.0.0/24", "Move vn",
         aks(cni).replace("10.1.", "172.<31|29>.")},
        {"aks-service-cidr-size", Error, "cluster/c serviceRange", "/12",
         "Shrink the service range to 10.32.0.0/16",
         aks("dnsServiceIp: 10.32.0.10, serviceRange: 10.32.0.0/<11|13>")},
        {"aks-dns-ip", Error, "cluster/c dnsServiceIp", "first or last", "Use 10.0.0.10",
         aks("dnsServiceIp: 10.0.0.<1|2>")},
        {"aks-dns-ip", Warning, "cluster/c dnsServiceIp", "sets no DNS", "Use 10.9.0.10",
         aks("serviceRange: 10.<9|0>.0.0/24")},
        {"aks-plugin-options", Error, "cluster/c networkPolicy", "kubenet", "Switch to CNI Overlay",
         aks("networkPlugin: kubenet, networkPolicy: <azure|calico>")},
        {"aks-pod-cidr-ignored", Note, "cluster/c podRange", "no effect", "Remove",
         aks(cni + "podRange: 10.8.0.0/16<|, networkPluginMode: overlay>")},
        {"aks-dual-stack", Warning, "subnet/vn/a addresses", "no IPv6", "Add fd",
         aks(overlay + "ipFamilies: [IPv4<, IPv6|>]")},
        {"aks-overlay-name-length", Error, "vnet/" + longName + "n name", "64 characters", "Rename",
         aks(overlay).replace("name: vn", "name: " + longName + "<n|>")},
        {"aks-system-pool", Error, "cluster/c ", "System", "Make p a system pool",
         aks(cni).replace("System", "<User|System>")},
        {"aks-pools-one-vnet", Error, "pool/c/q subnet", "one virtual network", "Put pool q in a",
         aks(overlay, "}, {name: q, subnet: <b|a>")
             .replace(
                 "vnets: [",
                 "vnets: [{name: far, addresses: [10.2.0.0/16], subnets: [{name: b, addresses: [10.2.0.0/24]}]}, ")},
        {"aks-pool-mixed-subnets", Error, "pool/c/q subnet", "names none", "Put pool p in a",
         aks(cni).replace("subnet: a,", "<|subnet: a>}, {name: q, subnet: a,")},
        {"aks-pool-mixed-subnets", Note, "pool/c/q subnet", "takes that of", "Put pool q in a",
         aks(cni, "}, {name: q<|, subnet: a>")},
        {"aks-node-subnet-delegated", Error, "subnet/vn/a delegations", "pool p", "Remove",
         aks(cni, "", '<' + delegated + "|>")},
        {"aks-identity-role", Note, "cluster/c identity", "Network Contributor on a", "Add the role",
         aks(own)
             + ", identities: [{name: i, grants: [{name: g, vnet: vn<, role: Key Vault Contributor|>}]}]"},
        {"aks-identity-type", Error, "cluster/c identity", "KMS", "Use a user-assigned",
         aks("kms: <true|false>")},
        {"field-required", Error, "cluster/c identities", "names none", "Use a user-assigned",
         aks("identity: <User|System>Assigned")},
        {"aks-apiserver-flag", Error, "cluster/c vnetIntegration", "is off", "Turn on",
         aks("apiServerSubnet: api<|, vnetIntegration: true>", "", "", api)},
        {"aks-apiserver-subnet-missing", Error, "cluster/c apiServerSubnet", "no subnet",
         "Give the API server", aks("vnetIntegration: <true|false>")},
        {"aks-apiserver-subnet", Error, "subnet/vn/api addresses", "/29", "Grow to 10.1.1.0/28",
         aks(integrated, "", "", api).replace("/28", "/<29|28>")},
        {"aks-apiserver-subnet", Error, "subnet/vn/api delegations", "delegated", "Delegate",
         aks(integrated, "", "", api).replace(delegated, "<|" + delegated + '>')},
        {"aks-apiserver-subnet", Error, "cluster/c apiServerSubnet", "to itself", "Give the API server",
         aks("vnetIntegration: true, apiServerSubnet: <a|api>", "", "", api)},
        {"aks-apiserver-capacity", Warning, "subnet/vn/api addresses", "need 18", "Grow to 10.1.1.0/27",
         aks(integrated + "}, {name: d, existing: true, <" + integrated + "|>", "", "", api)},
        {"aks-apiserver-encryption", Error, "vnet/vn encryption", "Standard_D4ds_v5", "Turn encryption off",
         aks(integrated, "", "", api).replace("name: vn,", "name: vn, encryption: <true|false>,")},
        {"aks-kms-private", Error, "cluster/c kmsVaultAccess", "private",
         "Turn on API Server VNet Integration",
         aks(own
             + "kms: true, kmsVaultAccess: <Private|Public>, kmsVault: /subscriptions/s/resourceGroups/k/providers/Microsoft.KeyVault/vaults/v")
             + identity},
        {"aks-private-dns-zone", Error, "cluster/c privateDnsZone", "privatelink.westeurope.azmk8s.io",
         "Use the zone", aks(own + zone + "privatelink.<eastus|westeurope>.azmk8s.io") + identity},
        {"aks-private-custom-dns", Warning, "cluster/c privateDnsZone", "DNS servers", "",
         aks("privateCluster: <true|false>").replace("name: vn,", "name: vn, dnsServers: [10.1.0.4],")},
        {"aks-authorized-ranges", Error, "cluster/c authorizedRanges", "is private", "Clear",
         aks("authorizedRanges: [20.1.2.0/24], privateCluster: <true|false>")},
        {"aks-authorized-ranges", Warning, "cluster/c authorizedRanges", "10.1.2.0/24", "",
         aks("authorizedRanges: [<10|20>.1.2.0/24]")},
    };
}

} // namespace netloom::rules
