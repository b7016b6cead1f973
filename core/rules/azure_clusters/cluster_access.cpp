#include "core/rules/azure_clusters/cluster_access.h"

#include "core/analysis/network.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/evidence.h"
#include "core/rules/remedy.h"

#include <QUrl>

#include <algorithm>

namespace netloom::rules {
namespace {

/// An ARM id from its resource group on, so that a scope's path starts that of all it holds. The subscription
/// is left out, as a design seldom names its own.
QString scopePath(const QString &id)
{
    return (ArmId::isIntended(id) ? id.section('/', 3) : id).toLower() + '/';
}

QString scopePath(const Element &element)
{
    const std::optional<ArmId> id = element.armId("any");
    return scopePath(id ? id->toString() : element.label);
}

bool givesRole(const Grant &grant, const QString &role)
{
    if (grant.role.isSymbolic || grant.role.is(role))
        return true;
    // These manage every resource, but give no access to a vault's keys.
    return role != azure::vaultCryptoUser && (grant.role.is(u"Owner") || grant.role.is(u"Contributor"));
}

bool coversScope(const Grant &grant, const Access &access)
{
    if ((!access.element && access.id.isEmpty()) || grant.foreignScope.isSymbolic)
        return true;
    const auto isWithin = [&](const QString &path) {
        return (access.element ? scopePath(*access.element) : scopePath(access.id)).startsWith(path);
    };
    if (!grant.foreignScope.isEmpty()) {
        const QString path = scopePath(grant.foreignScope.text);
        const bool isSubscription = path == "/";
        return isSubscription || isWithin(path);
    }
    return std::ranges::any_of(grant.scopes, [&](const Ref<Element> &scope) {
        return !scope || scope.target == access.element || isWithin(scopePath(*scope));
    });
}

Access vaultAccess(const AksCluster &cluster, const QString &role)
{
    const QString &vault = cluster.kmsVault.text;
    if (vault.isEmpty())
        return {role, QUrl(cluster.text(keys::kmsKey).text).host().section('.', 0, 0)};
    return {role, vault.section('/', -1), keys::scope, typedValue(cluster, keys::kmsVault), nullptr, vault};
}

} // namespace

Access networkAccessTo(const Element &element)
{
    return {azure::networkContributor, element.name.text,
            element.as<Subnet>() ? keys::subnet : keys::routeTable, referenceTo(element), &element};
}

QList<Access> accessForNodesAndServices(const AksCluster &cluster)
{
    QList<const Element *> scopes;
    const auto add = [&](const Element *scope) {
        if (scope && !scopes.contains(scope))
            scopes << scope;
    };
    for (const NodePool *pool : cluster.pools) {
        add(pool->subnet.target);
        add(pool->podSubnet.target);
        if (pool->subnet && cluster.networkPlugin.is(u"kubenet"))
            add(pool->subnet->routeTable.target);
    }

    QList<Access> needed;
    for (const Element *scope : std::as_const(scopes))
        needed << networkAccessTo(*scope);
    if (hasOwnDnsZone(cluster)) {
        const QString &zone = cluster.privateDnsZone.text;
        needed << Access{azure::dnsZoneContributor,
                         zone.section('/', -1),
                         keys::dnsZone,
                         typedValue(cluster, keys::privateDnsZone),
                         nullptr,
                         zone};
    }
    if (isOn(cluster.usesKms)) {
        needed << vaultAccess(cluster, azure::vaultCryptoUser);
        if (cluster.kmsVaultAccess.is(u"Private"))
            needed << vaultAccess(cluster, azure::vaultContributor);
    }
    return needed;
}

QList<Access> accessNeededBy(const AksCluster &cluster)
{
    QList<Access> needed = accessForNodesAndServices(cluster);
    const Element *subnet = cluster.apiServerSubnet.target;
    if (subnet && std::ranges::count(needed, subnet, &Access::element) == 0)
        needed << networkAccessTo(*subnet);
    return needed;
}

bool isGranted(const AksCluster &cluster, const Access &access)
{
    const auto givesIt = [&](const Grant *grant) {
        return givesRole(*grant, access.role) && coversScope(*grant, access);
    };
    return std::ranges::any_of(cluster.identities, [&](const Ref<Identity> &identity) {
        return identity && std::ranges::any_of(identity->grants, givesIt);
    });
}

bool hasOwnDnsZone(const AksCluster &cluster)
{
    const std::optional<ArmId> id = ArmId::parse(cluster.privateDnsZone.text);
    return id && id->kind().key == keys::dnsZone;
}

} // namespace netloom::rules
