#include "core/kinds/kinds.h"

#include "core/base/text.h"

#include <QHash>

#include <algorithm>

namespace netloom::kinds {
namespace {

template<typename Predicate>
const Kind *findKind(Predicate matches)
{
    const auto found = std::ranges::find_if(all(), matches);
    return found == all().end() ? nullptr : *found;
}

} // namespace

const QList<const Kind *> &all()
{
    static const QList<const Kind *> kinds{
        &resourceGroup(),
        &vnet(),
        &subnet(),
        &appliance(),
        &peering(),
        &routeTable(),
        &route(),
        &securityGroup(),
        &securityRule(),
        &publicIpPrefix(),
        &publicIp(),
        &natGateway(),
        &bastion(),
        &dnsZone(),
        &dnsLink(),
        &privateEndpoint(),
        &dnsZoneGroup(),
        &identity(),
        &grant(),
        &aksCluster(),
        &nodePool(),
        &kubeadmCluster(),
        &machineGroup(),
        &awsEnvironment(),
        &vpc(),
        &awsSubnet(),
        &vpcPeering(),
        &internetGateway(),
        &awsNatGateway(),
        &awsRouteTable(),
        &awsRoute(),
        &awsSecurityGroup(),
        &awsSecurityRule(),
        &awsCluster(),
        &awsMachineGroup(),
        &awsBastion(),
        &cniRule(),
        &externalRange(),
        &expectation(),
        &note(),
    };
    return kinds;
}

QList<const Kind *> childrenOf(const Kind &parent)
{
    // The design file's reader and writer ask this for every resource.
    static const QHash<QString, QList<const Kind *>> byParent = [] {
        QHash<QString, QList<const Kind *>> found;
        for (const Kind *kind : all())
            found[kind->parent] << kind;
        return found;
    }();
    return byParent.value(parent.key);
}

QList<const Kind *> of(Kind::Cloud cloud)
{
    QList<const Kind *> found = all();
    found.removeIf(
        [&](const Kind *kind) { return kind->cloud != cloud && kind->cloud != Kind::Cloud::None; });
    return found;
}

const Kind *byKey(const QString &key)
{
    static const QHash<QString, const Kind *> exact = [] {
        QHash<QString, const Kind *> found;
        for (const Kind *kind : all())
            found.insert(kind->key, kind);
        return found;
    }();
    const Kind *kind = exact.value(key);
    return kind ? kind : findKind([&](const Kind *other) { return equalsIgnoringCase(other->key, key); });
}

const Kind *byAsoType(const QString &group, const QString &kind)
{
    return findKind([&](const Kind *known) {
        return !kind.isEmpty() && known->aso.kind == kind && known->aso.group == group;
    });
}

const Kind *byArmType(const QString &type)
{
    return findKind(
        [&](const Kind *kind) { return !type.isEmpty() && equalsIgnoringCase(kind->arm.type, type); });
}

} // namespace netloom::kinds
