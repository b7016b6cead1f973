#include "core/rules/azure_clusters/cluster_setup.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure_clusters/cluster_access.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace netloom::rules {
namespace {

Error refusalOfExisting(const Element &element)
{
    return Error::refused(
        Tr::tr("“%1” exists already, and this design does not change it.").arg(element.name.text));
}

Result<Edit> editUnlessSymbolic(const Remedy &remedy, const AksCluster &cluster)
{
    if (!remedy.isPossible()) {
        return Error::refused(
            Tr::tr("That would overwrite a variable in the settings of “%1”.").arg(cluster.name.text));
    }
    return remedy.toFix().edit;
}

/// A grant needs the principal id, which only an identity that the design creates can publish.
bool takesGrants(const AksCluster &cluster)
{
    const Ref<Identity> identity = cluster.identities.value(0);
    return !identity.isGiven || (identity && identity->isDesigned());
}

QList<Access> grantable(const AksCluster &cluster, QList<Access> needed)
{
    needed.removeIf([&](const Access &access) {
        return !takesGrants(cluster) || !access.scope.isSet() || isGranted(cluster, access);
    });
    return needed;
}

void addGrant(Design &design, ResourceId cluster, const Access &access)
{
    const ResourceId identity = design[cluster].value(keys::identities).items().constFirst().link();
    const QString name = access.role.toLower().replace(' ', '-');
    addNamed(design, kinds::grant(), identity, name,
             {{keys::role, access.role}, {access.scopeKey, access.scope}});
}

void addIdentityWith(Remedy &remedy, const AksCluster &cluster, const QList<Access> &grants)
{
    if (!cluster.identityType.is(u"UserAssigned"))
        remedy.set(cluster, keys::identity, "UserAssigned");
    if (cluster.identities.isEmpty()) {
        remedy.createFor({&cluster}, keys::identities, [id = cluster.id](Design &design) {
            return addBeside(design, id, kinds::identity(), {});
        });
    } else if (!grants.isEmpty() && !typedValue(cluster, keys::identities).items().constFirst().isLink()) {
        remedy.setItem(cluster, keys::identities, 0, cluster.identities.constFirst()->id);
    }
    remedy.edit(cluster, [id = cluster.id, grants](Design design) {
        for (const Access &access : grants)
            addGrant(design, id, access);
        return design;
    });
}

bool isDelegatedToAks(const Subnet &subnet)
{
    return std::ranges::any_of(subnet.delegations,
                               [](const Text &service) { return service.is(azure::aksDelegation); });
}

Status checkTakesApiServer(const Subnet &subnet, const AksCluster &cluster)
{
    const QString &name = subnet.name.text;
    if (azure::isSpecialSubnetName(name))
        return Error::refused(Tr::tr("Azure keeps %1 for its own service.").arg(name));
    const capacity::Demand demand = capacity::demandOn(subnet).value_or(capacity::Demand());
    if (!demand.shares.isEmpty() || demand.privateEndpoints > 0 || !subnet.children.isEmpty())
        return Error::refused(
            Tr::tr("“%1” is in use, and an API server needs a subnet to itself.").arg(name));
    if (!isDelegatedToAks(subnet) && !subnet.delegations.isEmpty()) {
        return Error::refused(
            Tr::tr("“%1” is delegated to %2.").arg(name, subnet.delegations.constFirst().text));
    }
    if (!isDelegatedToAks(subnet) && !subnet.isDesigned() && !subnet.isOpaque())
        return refusalOfExisting(subnet);

    const quint64 servers = demand.apiServers + (cluster.apiServerSubnet.target == &subnet ? 0 : 1);
    const quint64 needed = servers * capacity::addressesOfApiServer;
    if (capacity::usableIn(subnet).value_or(needed) < needed) {
        return Error::refused(
            Tr::tr("“%1” is too small for the API server, which needs a /%2 or larger there.")
                .arg(name, QString::number(capacity::lengthFor(needed))));
    }
    return {};
}

const Subnet *readyApiServerSubnet(const Vnet &vnet, const AksCluster &cluster)
{
    const Subnet *own = cluster.apiServerSubnet.target;
    if (own && own->vnet && !areDistinct(*own->vnet, vnet) && checkTakesApiServer(*own, cluster))
        return own;
    const auto found = std::ranges::find_if(vnet.subnets, [&](const Subnet *subnet) {
        return isDelegatedToAks(*subnet) && capacity::apiServersIn(*subnet).isEmpty()
               && bool(checkTakesApiServer(*subnet, cluster));
    });
    return found == vnet.subnets.end() ? nullptr : *found;
}

Status useApiServerSubnet(Remedy &remedy, const AksCluster &cluster, const Subnet &subnet)
{
    if (const Status takes = checkTakesApiServer(subnet, cluster); !takes)
        return takes.error();
    if (cluster.apiServerSubnet.target != &subnet)
        remedy.set(cluster, keys::apiServerSubnet, referenceTo(subnet));
    if (subnet.isDesigned() && !isDelegatedToAks(subnet))
        remedy.append(subnet, keys::delegations, azure::aksDelegation);
    addIdentityWith(remedy, cluster,
                    grantable(cluster, accessForNodesAndServices(cluster) << networkAccessTo(subnet)));
    return {};
}

Status addApiServerSubnet(Remedy &remedy, const AksCluster &cluster, const Vnet &vnet)
{
    const std::optional<net::Prefix> block =
        (planning::freeSpace(vnet) - spaces::reservedByAks())
            .firstBlock(net::Family::IPv4, capacity::apiServerSubnetLength);
    const auto isKnown = [](const Subnet *subnet) { return areAllKnown(subnet->ranges); };
    if (!block || !std::ranges::all_of(vnet.subnets, isKnown)) {
        return Error::refused(
            Tr::tr("“%1” has no /28 that is known to be free for the API server.").arg(vnet.name.text));
    }
    // Setting the field first raises the ASO version, which does not depend on the subnet.
    remedy.set(cluster, keys::apiServerSubnet, "api-server")
        .createFor({&cluster}, keys::apiServerSubnet,
                   newChild(vnet, kinds::subnet(), "api-server",
                            {{keys::addresses, Value::textList({block->toString()})},
                             {keys::delegations, Value::textList({azure::aksDelegation})}}));
    addIdentityWith(remedy, cluster, grantable(cluster, accessForNodesAndServices(cluster)));

    // The new subnet inherits what is granted on its vnet.
    if (takesGrants(cluster) && !isGranted(cluster, networkAccessTo(vnet))) {
        remedy.edit(cluster, [id = cluster.id](Design design) {
            addGrant(design, id,
                     {azure::networkContributor, {}, keys::subnet, design[id].value(keys::apiServerSubnet)});
            return design;
        });
    }
    return {};
}

Status placeApiServer(Remedy &remedy, const AksCluster &cluster, const Subnet *chosen)
{
    const NodePool *first = capacity::firstPoolOf(cluster);
    const Ref<Subnet> nodes = first ? first->subnet : Ref<Subnet>();
    // In a vnet of its own, AKS makes the subnet too.
    if (!nodes.isGiven && !chosen && !cluster.apiServerSubnet.isGiven)
        return {};
    if (!nodes || !nodes->vnet)
        return Error::refused(Tr::tr("Put the nodes of “%1” in a subnet first.").arg(cluster.name.text));

    const Vnet &vnet = *nodes->vnet;
    if (vnet.values.value(keys::encryption).toBool().value_or(false)) {
        return Error::refused(
            Tr::tr("“%1” is encrypted, and nodes there could not reach the API server.").arg(vnet.name.text));
    }
    if (chosen && chosen->vnet != &vnet) {
        return Error::refused(
            Tr::tr("The API server must be in the network of its nodes, “%1”.").arg(vnet.name.text));
    }
    const Subnet *subnet = chosen ? chosen : readyApiServerSubnet(vnet, cluster);
    return subnet ? useApiServerSubnet(remedy, cluster, *subnet) : addApiServerSubnet(remedy, cluster, vnet);
}

} // namespace

Result<Edit> integrateApiServer(const AksCluster &cluster, const Subnet *chosen)
{
    if (!cluster.isDesigned())
        return refusalOfExisting(cluster);
    if (cluster.location.is(regionWithoutVnetIntegration))
        return Error::refused(Tr::tr("%1 has no API Server VNet Integration.").arg(cluster.location.text));

    Remedy remedy({}, Impact::Disruptive);
    if (!isOn(cluster.hasVnetIntegration))
        remedy.set(cluster, keys::vnetIntegration, Value::boolean(true));
    if (const Status placed = placeApiServer(remedy, cluster, chosen); !placed)
        return placed.error();
    return editUnlessSymbolic(remedy, cluster);
}

Result<Edit> grantNetworkAccess(const AksCluster &cluster)
{
    if (!cluster.isDesigned())
        return refusalOfExisting(cluster);
    const QList<Access> grants = grantable(cluster, accessNeededBy(cluster));
    if (grants.isEmpty() && cluster.identityType.is(u"UserAssigned") && !cluster.identities.isEmpty()) {
        const QString reason =
            takesGrants(cluster)
                ? Tr::tr("The identity of “%1” has every role that this design can give it.")
                : Tr::tr("The identity of “%1” is not this design's, so its owner must give it its roles.");
        return Error::refused(reason.arg(cluster.name.text));
    }
    Remedy remedy({}, Impact::Disruptive);
    addIdentityWith(remedy, cluster, grants);
    return editUnlessSymbolic(remedy, cluster);
}

} // namespace netloom::rules
