#include "core/rehearsal/cluster_refusals.h"

#include "core/base/text.h"
#include "core/net/prefix.h"
#include "core/rehearsal/authorization.h"
#include "core/rehearsal/clusters.h"
#include "core/rehearsal/resource_types.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

Reply aksRefusal(const QString &code, const QString &message)
{
    return Reply::bareError(400, code, message);
}

bool isSystemPool(const Stored &pool)
{
    return equalsIgnoringCase(pool.property(u"mode").toString(), u"System");
}

QJsonValue settingOf(const Stored &resource, const QString &path)
{
    const QJsonValue head = resource.property(path.section('.', 0, 0));
    const QJsonValue value = path.contains('.') ? head[path.section('.', 1)] : head;
    return value.isString() ? QJsonValue(value.toString().toLower()) : value;
}

Refusal checkUnchanged(const Stored &resource, const Stored *before, const QStringList &paths)
{
    for (const QString &path : before && !before->isSeeded ? paths : QStringList()) {
        if (settingOf(*before, path) != settingOf(resource, path))
            return aksRefusal("PropertyChangeNotAllowed",
                              QString("Changing property '%1' is not allowed.").arg(path));
    }
    return {};
}

const Stored *clusterIdentityOf(const Store &store, const Stored &cluster)
{
    return store.find(cluster.body["identity"]["userAssignedIdentities"].toObject().keys().value(0));
}

/// The grants of an identity that was only seeded are not known.
Refusal checkGrant(const Store &store, const Stored &cluster, const QString &id, const QString &code)
{
    const Stored *identity = clusterIdentityOf(store, cluster);
    if (!identity || identity->isSeeded || mayWrite(store, identity->property(u"principalId").toString(), id))
        return {};
    return aksRefusal(code, QString("Service principal or user-assigned identity must be given certain "
                                    "permissions to resource %1.")
                                .arg(id));
}

Reply missingSubnet(const QString &id)
{
    return aksRefusal("InvalidParameter", QString("Subnet %1 was not found.").arg(id));
}

Refusal checkApiServerSubnet(const Store &store, const Stored &cluster, const QString &id)
{
    const Stored *subnet = store.find(id);
    if (!subnet)
        return missingSubnet(id);
    if (!subnet->isSeeded) {
        const std::optional<net::Prefix> block = net::Prefix::parse(subnet->prefixes().value(0));
        const QString service = subnet->property(u"delegations")[0]["properties"]["serviceName"].toString();
        if (!block || block->length() > 28 || !equalsIgnoringCase(service, aksService)) {
            return aksRefusal("InvalidParameter",
                              QString("The API server subnet %1 must be /28 or larger and delegated to %2.")
                                  .arg(id, aksService));
        }
    }
    const auto isWorkload = [](const Stored &user) { return Address(user.id).name() != "kube-apiserver"; };
    const auto isInSubnet = [&](const Stored &pool) {
        return settingOf(pool, "vnetSubnetID") == id.toLower()
               || settingOf(pool, "podSubnetID") == id.toLower();
    };
    if (std::ranges::any_of(store.usersOf(id), isWorkload)
        || std::ranges::any_of(poolsOf(store, cluster.id), isInSubnet))
        return aksRefusal("InvalidParameter",
                          QString("The API server subnet %1 is used by other resources.").arg(id));
    return checkGrant(store, cluster, id, "ResourceMissingPermissionError");
}

Refusal checkIntegration(const Store &store, const Stored &cluster, const Stored *before)
{
    const QString flag = "apiServerAccessProfile.enableVnetIntegration";
    const QString subnet = cluster.property(u"apiServerAccessProfile")["subnetId"].toString();
    const bool isOn = settingOf(cluster, flag).toBool();
    if (before && settingOf(*before, flag).toBool()) {
        return isOn ? checkUnchanged(cluster, before, {"apiServerAccessProfile.subnetId"})
                    : aksRefusal("BadRequest", "Disabling API Server VNet Integration is not supported.");
    }
    if (!subnet.isEmpty()) {
        return isOn ? checkApiServerSubnet(store, cluster, subnet)
                    : aksRefusal("InvalidParameter", "An API server subnet needs enableVnetIntegration.");
    }
    if (isOn && poolsOf(store, cluster.id).value(0).property(u"vnetSubnetID").isString())
        return aksRefusal("InvalidParameter",
                          "VNet Integration in your own vnet needs an API server subnet.");
    return {};
}

Refusal checkEgress(const Store &store, const Stored &cluster, const Stored &subnet)
{
    const QJsonValue outbound = settingOf(cluster, "networkProfile.outboundType");
    const QString table = subnet.reference(u"routeTable");
    if (outbound == "managednatgateway")
        return aksRefusal("ManagedNATGatewayWithCustomVNetNotAllowed",
                          "A managed NAT gateway needs AKS's own vnet.");
    if (outbound == "userdefinedrouting" && table.isEmpty() && !subnet.isSeeded) {
        return aksRefusal(
            "ExistingRouteTableNotAssociatedWithSubnet",
            QString("An existing route table has not been associated with subnet %1.").arg(subnet.id));
    }
    if (outbound == "userassignednatgateway" && subnet.reference(u"natGateway").isEmpty()
        && !subnet.isSeeded) {
        return aksRefusal("SubnetNotAssociatedWithNATGateway",
                          QString("Subnet %1 must have a NAT gateway associated.").arg(subnet.id));
    }
    if (table.isEmpty() || settingOf(cluster, "networkProfile.networkPlugin") != "kubenet")
        return {};
    if (cluster.body["identity"]["type"] == "SystemAssigned") {
        return aksRefusal("CustomRouteTableWithUnsupportedMSIType",
                          "Clusters using managed identity type SystemAssigned do not support bringing your "
                          "own route table.");
    }
    return checkGrant(store, cluster, table, "CustomRouteTableMissingPermission");
}

/// AKS joins the nodes to their subnet by its own right, so no grant there is checked.
Refusal checkNodeSubnet(const Store &store, const Stored &cluster, const QString &id)
{
    const Stored *subnet = store.find(id);
    if (!subnet)
        return missingSubnet(id);
    if (!subnet->property(u"delegations").toArray().isEmpty())
        return aksRefusal("SubnetIsDelegated", QString("The agent pool's subnet %1 is delegated.").arg(id));
    const std::optional<net::Prefix> services =
        net::Prefix::parse(cluster.property(u"networkProfile")["serviceCidr"].toString());
    for (const Stored &sibling : cluster.isSeeded ? QList<Stored>() : store.below(id.section('/', 0, -2))) {
        const std::optional<net::Prefix> block = net::Prefix::parse(sibling.prefixes().value(0));
        if (services && block && block->overlaps(*services)) {
            return aksRefusal(
                "ServiceCidrOverlapExistingSubnetsCidr",
                QString("The specified service CIDR %1 is conflicted with an existing subnet CIDR %2.")
                    .arg(services->toString(), block->toString()));
        }
    }
    return checkEgress(store, cluster, *subnet);
}

bool hasRestrictedTaint(const Stored &pool)
{
    const QStringList taints = pool.property(u"nodeTaints").toVariant().toStringList()
                               + pool.property(u"nodeInitializationTaints").toVariant().toStringList();
    return std::ranges::any_of(taints, [](const QString &taint) {
        return !taint.startsWith("CriticalAddonsOnly") && !taint.endsWith(":PreferNoSchedule");
    });
}

} // namespace

Refusal checkCluster(const Store &store, const Stored &cluster, const Stored *before)
{
    if (!cluster.property(u"dnsPrefix").isString() && !cluster.property(u"fqdnSubdomain").isString())
        return aksRefusal("InvalidParameter", "Required parameter dnsPrefix is missing (null).");
    if (!std::ranges::any_of(poolsOf(store, cluster.id), isSystemPool))
        return aksRefusal("MustDefineAtLeastOneSystemPool", "Must define at least one system pool.");
    if (cluster.body["identity"]["type"] == "UserAssigned" && !clusterIdentityOf(store, cluster))
        return aksRefusal("InvalidParameter", "The cluster's user-assigned identity was not found.");
    if (const QString group = cluster.property(u"nodeResourceGroup").toString();
        group.isEmpty() || group.contains('/'))
        return aksRefusal("InvalidParameter", "The name of the node resource group is invalid.");
    if (!before && store.find(nodeGroupOf(cluster)))
        return aksRefusal("InvalidParameter", "The node resource group exists already.");
    if (Refusal refusal = checkUnchanged(
            cluster, before,
            {"dnsPrefix", "nodeResourceGroup", "networkProfile.serviceCidr", "networkProfile.dnsServiceIP"}))
        return refusal;
    if (Refusal refusal = checkIntegration(store, cluster, before))
        return refusal;
    const QString zone = cluster.property(u"apiServerAccessProfile")["privateDNSZone"].toString();
    return !before && zone.startsWith('/')
               ? checkGrant(store, cluster, zone, "CustomPrivateDNSZoneMissingPermissionError")
               : Refusal();
}

Refusal checkPool(const Store &store, const Stored &pool, const Stored *before)
{
    static const QRegularExpression name(R"(\A[a-z][a-z0-9]{0,11}\z)");
    const Address address(pool.id);
    if (!name.match(address.name()).hasMatch())
        return aksRefusal("InvalidParameter", QString("Agent pool name %1 is invalid.").arg(address.name()));
    if (isSystemPool(pool) && hasRestrictedTaint(pool)) {
        return aksRefusal("SystemPoolHasRestrictedTaint",
                          "Placing custom taints on system pool is not supported(except 'CriticalAddonsOnly' "
                          "taint or taint effect is 'PreferNoSchedule').");
    }
    if (before) {
        return checkUnchanged(
            pool, before,
            {"vmSize", "osType", "maxPods", "vnetSubnetID", "podSubnetID", "availabilityZones"});
    }
    if (const QJsonValue pods = pool.property(u"podSubnetID");
        pods.isString() && !store.find(pods.toString()))
        return missingSubnet(pods.toString());
    const QJsonValue nodes = pool.property(u"vnetSubnetID");
    return nodes.isString() ? checkNodeSubnet(store, *store.find(address.parent().id()), nodes.toString())
                            : Refusal();
}

Refusal checkPoolRemoval(const Store &store, const Stored &resource)
{
    if (typeOf(resource.id) != Type::Pool || !isSystemPool(resource))
        return {};
    const Stored *cluster = store.find(Address(resource.id).parent().id());
    if (cluster->isSeeded || std::ranges::count_if(poolsOf(store, cluster->id), isSystemPool) > 1)
        return {};
    return aksRefusal("OperationNotAllowed", "There has to be at least one system agent pool.");
}

} // namespace netloom::rehearsal
