#include "core/rehearsal/clusters.h"

#include "core/rehearsal/catalog.h"
#include "core/rehearsal/intake.h"

namespace netloom::rehearsal {
namespace {

QJsonObject withoutBlanks(const QJsonObject &object)
{
    QJsonObject kept;
    for (auto it = object.begin(); it != object.end(); ++it) {
        const QJsonValue value = *it;
        if (value.isObject())
            kept.insert(it.key(), withoutBlanks(value.toObject()));
        else if (!value.isNull() && value != "" && value != QJsonValue(QJsonArray()))
            kept.insert(it.key(), value);
    }
    return kept;
}

void fillIn(Stored &resource, const QString &property, const QJsonValue &value)
{
    if (resource.property(property).isUndefined())
        resource.setProperty(property, value);
}

/// "1.33.5" for "1.33".
QString patchVersionOf(const QJsonValue &version)
{
    return version.toString().count('.') == 1 ? version.toString() + ".5" : version.toString();
}

QJsonObject completeNetwork(QJsonObject network)
{
    if (!network.contains("networkPlugin"))
        network = merged({{"networkPlugin", "azure"}, {"networkPluginMode", "overlay"}}, network);
    const auto pair = [&](const QString &singular, const QString &fallback) {
        const QString first = network.value(singular + 's')[0].toString(fallback);
        const QString one = network.value(singular).toString(first);
        network.insert(singular, one);
        if (!network.value(singular + 's').toArray().contains(one))
            network.insert(singular + 's', QJsonArray{one});
    };
    pair("serviceCidr", "10.0.0.0/16");
    const QString plugin = network.value("networkPlugin").toString();
    if (plugin == "kubenet" || network.value("networkPluginMode") == "overlay")
        pair("podCidr", "10.244.0.0/16");
    if (plugin == "azure") {
        const bool isCilium = network.value("networkDataplane") == "cilium";
        network =
            merged({{"networkDataplane", "azure"}, {"networkPolicy", isCilium ? "cilium" : "none"}}, network);
    }
    if (network.value("outboundType") == "loadBalancer") {
        QJsonObject balancer = network.value("loadBalancerProfile").toObject();
        if (!balancer.contains("outboundIPs") && !balancer.contains("outboundIPPrefixes"))
            balancer = merged({{"managedOutboundIPs", QJsonObject{{"count", 1}}}}, balancer);
        network.insert("loadBalancerProfile", merged({{"backendPoolType", "nodeIPConfiguration"}}, balancer));
    }
    return network;
}

void completeAccess(Stored &cluster)
{
    QJsonObject access = cluster.property(u"apiServerAccessProfile").toObject();
    if (access.value("enableVnetIntegration").toBool())
        access = merged({{"subnetId", ""}, {"enablePrivateCluster", false}}, access);
    if (access.value("enablePrivateCluster").toBool()) {
        access = merged({{"privateDNSZone", "system"}, {"enablePrivateClusterPublicFQDN", true}}, access);
        cluster.setProperty("privateFQDN",
                            cluster.property(u"fqdn").toString().replace(".hcp.", ".private."));
    }
    if (!access.isEmpty())
        cluster.setProperty("apiServerAccessProfile", access);
}

void completeClusterIdentity(const Store &store, Stored &cluster)
{
    QJsonObject identity = cluster.body.value("identity").toObject();
    QJsonObject assigned = identity.value("userAssignedIdentities").toObject();
    for (auto it = assigned.begin(); it != assigned.end(); ++it) {
        if (const Stored *found = store.find(it.key()))
            *it = QJsonObject{{"clientId", found->property(u"clientId")},
                              {"principalId", found->property(u"principalId")}};
    }
    if (!assigned.isEmpty())
        identity.insert("userAssignedIdentities", assigned);
    else if (!identity.isEmpty())
        identity =
            merged(identity, {{"principalId", cluster.property(u"resourceUID")}, {"tenantId", tenantId}});
    if (!identity.isEmpty())
        cluster.body.insert("identity", identity);
}

QJsonObject referenceTo(const QJsonValue &id)
{
    return {{"id", id}};
}

/// Puts a resource of AKS's own in place, and gives its id.
QString provide(Store &store, const Stored &cluster, const QString &id, QJsonObject body = {})
{
    body.insert("location", cluster.body["location"]);
    body.insert("tags", QJsonObject{{"aks-managed-cluster-name", Address(cluster.id).name()},
                                    {"aks-managed-cluster-rg", Address(cluster.id).group().name()}});
    const Address address(id);
    store.put(intake(store, address, body));
    return address.id();
}

void provideScaleSet(Store &store, const Stored &cluster, const Stored &pool)
{
    QJsonArray configurations;
    for (const QString &key : QStringList{"vnetSubnetID", "podSubnetID"}) {
        if (const QJsonValue subnet = pool.property(key); subnet.isString())
            configurations.append(QJsonObject{{"name", "ipconfig1"}, {"subnet", referenceTo(subnet)}});
    }
    provide(store, cluster, scaleSetOf(cluster, pool),
            {{"sku", QJsonObject{{"name", pool.property(u"vmSize")}, {"capacity", pool.property(u"count")}}},
             {"properties", QJsonObject{{"ipConfigurations", configurations}}}});

    // AKS delegates a pod subnet to itself.
    const Stored *pods = store.find(pool.property(u"podSubnetID").toString());
    if (pods && pods->property(u"delegations").toArray().isEmpty()) {
        Stored subnet = *pods;
        const QJsonObject service{{"serviceName", aksService}};
        subnet.setProperty("delegations",
                           QJsonArray{QJsonObject{{"name", "aks-delegation"}, {"properties", service}}});
        store.put(intake(store, Address(subnet.id), subnet.body));
    }
}

} // namespace

QJsonObject withKeptSettings(const QJsonObject &body, const Stored &before)
{
    QJsonObject kept;
    for (const QString &key :
         QStringList{"dnsPrefix", "nodeResourceGroup", "kubernetesVersion", "networkProfile", "vmSize",
                     "osType", "maxPods", "vnetSubnetID", "podSubnetID", "availabilityZones",
                     "orchestratorVersion", "count", "mode"})
        kept.insert(key, before.property(key));
    if (const QJsonValue access = before.property(u"apiServerAccessProfile"); access.isObject()) {
        QJsonObject lasting = access.toObject();
        lasting.remove("authorizedIPRanges");
        kept.insert("apiServerAccessProfile", lasting);
    }
    return merged({{"properties", kept}}, withoutBlanks(body));
}

void completeCluster(Store &store, Stored &cluster)
{
    const Address address(cluster.id);
    const QString location = cluster.body.value("location").toString();
    fillIn(cluster, "nodeResourceGroup",
           QStringList{"MC", address.group().name(), address.name(), location}.join('_'));
    if (cluster.property(u"resourceUID").isUndefined())
        cluster.setProperty("resourceUID", store.newGuid());
    // A domain set aside for examples, so that no rehearsal shows a name that resolves.
    const QString host = cluster.property(u"dnsPrefix").toString(address.name()).toLower();
    cluster.setProperty("fqdn", QString(host + ".hcp." + location + ".example"));
    cluster.setProperty("azurePortalFQDN", QString(host + ".portal.hcp." + location + ".example"));
    cluster.setProperty("currentKubernetesVersion", patchVersionOf(cluster.property(u"kubernetesVersion")));
    cluster.setProperty("networkProfile", completeNetwork(cluster.property(u"networkProfile").toObject()));
    completeAccess(cluster);
    completeClusterIdentity(store, cluster);
}

void completePool(const Store &store, Stored &pool)
{
    const Stored cluster = *store.find(Address(pool.id).parent().id());
    const QJsonValue network = cluster.property(u"networkProfile");
    int maxPods =
        pool.property(u"podSubnetID").isString() || network["networkPluginMode"] == "overlay" ? 250 : 30;
    if (network["networkPlugin"] == "kubenet")
        maxPods = 110;
    fillIn(pool, "maxPods", maxPods);
    fillIn(pool, "count", pool.property(u"minCount").toInt(3));
    fillIn(pool, "orchestratorVersion", cluster.property(u"kubernetesVersion"));
    pool.setProperty("currentOrchestratorVersion", patchVersionOf(pool.property(u"orchestratorVersion")));
    if (pool.property(u"osDiskSizeGB").toInt() == 0)
        pool.setProperty("osDiskSizeGB", 128);
    for (const QString &key : QStringList{"tags", "nodeLabels"}) {
        if (pool.property(key) == QJsonValue(QJsonObject()))
            pool.setProperty(key, QJsonValue::Undefined);
    }
    fillIn(pool, "vnetSubnetID", poolsOf(store, cluster.id).value(0).property(u"vnetSubnetID"));
}

QList<Stored> poolsOf(const Store &store, const QString &cluster)
{
    return store.below(cluster + "/agentPools");
}

Refusal replacePools(Store &store, const Stored &cluster, const QJsonArray &profiles, bool isNew,
                     QStringList &written)
{
    for (const QJsonValue profile : profiles) {
        const Address address(cluster.id + "/agentPools/" + profile["name"].toString());
        if (!address.isResource())
            return Reply::bareError(400, "InvalidParameter",
                                    "Required parameter agentPoolProfile.name is missing.");
        if (!isNew && !store.find(address.id())) {
            return Reply::bareError(
                400, "BadRequest",
                "A new agent pool was introduced. Adding agent pools to an existing cluster "
                "is not allowed through managed cluster operations. For agent pool specific "
                "change, please use per agent pool operations.");
        }
        QJsonObject properties = profile.toObject();
        properties.remove("name");
        store.put(intake(store, address, {{"properties", properties}}));
        written.append(address.id());
    }
    return {};
}

QJsonArray profilesOf(const Store &store, const Stored &cluster)
{
    QJsonArray profiles;
    for (const Stored &pool : poolsOf(store, cluster.id))
        profiles.append(merged(pool.body["properties"].toObject(), {{"name", Address(pool.id).name()}}));
    return profiles;
}

QString nodeGroupOf(const Stored &cluster)
{
    return "/subscriptions/" + Address(cluster.id).subscription() + "/resourceGroups/"
           + cluster.property(u"nodeResourceGroup").toString();
}

QString scaleSetOf(const Stored &cluster, const Stored &pool)
{
    return nodeGroupOf(cluster) + "/providers/Microsoft.Compute/virtualMachineScaleSets/aks-"
           + Address(pool.id).name() + '-' + cluster.property(u"resourceUID").toString().right(8) + "-vmss";
}

void provisionNodes(Store &store, const QString &clusterId)
{
    Stored cluster = *store.find(clusterId);
    const QString group = provide(store, cluster, nodeGroupOf(cluster), {{"managedBy", cluster.id}});
    for (const Stored &pool : poolsOf(store, clusterId))
        provideScaleSet(store, cluster, pool);

    const QString kubelet = provide(store, cluster,
                                    group + "/providers/Microsoft.ManagedIdentity/userAssignedIdentities/"
                                        + Address(clusterId).name() + "-agentpool");
    const Stored identity = *store.find(kubelet);
    const QJsonObject profile{{"resourceId", identity.id},
                              {"clientId", identity.property(u"clientId")},
                              {"objectId", identity.property(u"principalId")}};
    cluster.setProperty("identityProfile", QJsonObject{{"kubeletidentity", profile}});

    const QString provider = group + "/providers/Microsoft.Network/";
    if (const QString subnet = cluster.property(u"apiServerAccessProfile")["subnetId"].toString();
        !subnet.isEmpty()) {
        const QJsonObject frontend{{"name", "kube-apiserver-frontend"}, {"subnet", referenceTo(subnet)}};
        provide(store, cluster, provider + "loadBalancers/kube-apiserver",
                {{"properties", QJsonObject{{"frontendIPConfigurations", QJsonArray{frontend}}}}});
    }
    const QJsonObject network = cluster.property(u"networkProfile").toObject();
    if (network["loadBalancerProfile"]["managedOutboundIPs"].isObject()) {
        const QString ip = provide(
            store, cluster, provider + "publicIPAddresses/" + cluster.property(u"resourceUID").toString());
        const QJsonObject effective{{"effectiveOutboundIPs", QJsonArray{referenceTo(ip)}}};
        cluster.setProperty("networkProfile", merged(network, {{"loadBalancerProfile", effective}}));
    }
    store.put(cluster);
}

} // namespace netloom::rehearsal
