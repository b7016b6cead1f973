// Drawing managed identities and their roles.

#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/gestures.h"
#include "core/rules/azure_clusters/cluster_setup.h"

#include <algorithm>
#include <tuple>

namespace netloom::operations::drawing {
namespace {

bool hasRoleOn(const Identity &identity, const Element &scope)
{
    return std::ranges::any_of(scope.usersOfType<Grant>(),
                               [&](const Grant *grant) { return grant->identity == &identity; });
}

/// What the identity has no role on yet. A vnet is likeliest, and least so a subnet, which inherits from it.
std::optional<std::pair<QString, const Element *>> nextScope(const Network &network, const Identity &identity)
{
    for (const QString &key : {keys::vnet, keys::routeTable, keys::dnsZone, keys::subnet}) {
        const QString &kind = kinds::grant().field(key)->target;
        for (const Element *element : network.elements()) {
            if (element->kind->key == kind && element->isDesigned() && !hasRoleOn(identity, *element))
                return std::pair(key, element);
        }
    }
    return std::nullopt;
}

} // namespace

Status grantAccess(Draft &draft, ResourceId cluster)
{
    const Network network = draft.resolved();
    const Result<Edit> edit = rules::grantNetworkAccess(*network.findAs<AksCluster>(cluster));
    if (!edit)
        return edit.error();
    draft.apply(*edit);
    return {};
}

void extendGrants(Draft &draft, const AksCluster &cluster)
{
    if (!cluster.identities.isEmpty() && !cluster.isManagedControlPlane)
        std::ignore = grantAccess(draft, cluster.id);
}

Result<Addition> addIdentity(Draft &draft)
{
    const AksCluster *cluster = around<AksCluster>(draft.target());
    if (!cluster)
        return draft.finish(Tr::tr("Add managed identity"), draft.addUnattached(kinds::identity()));
    if (cluster->isManagedControlPlane) {
        return Error::refused(
            Tr::tr("An AzureManagedControlPlane creates no identity and no role. Give “%1” the ARM id of "
                   "an identity that exists.")
                .arg(cluster->name.text));
    }
    if (const Status granted = grantAccess(draft, cluster->id); !granted)
        return granted.error();
    const ResourceId identity = draft.design()[cluster->id].value(keys::identities).items().value(0).link();
    return draft.finish(Tr::tr("Give “%1” an identity with its roles").arg(cluster->name.text),
                        identity ? identity : cluster->id);
}

Result<Addition> addGrant(Draft &draft)
{
    const Identity *identity = around<Identity>(draft.target());
    if (!identity)
        return Error::refused(Tr::tr("A role assignment goes in a managed identity."));
    if (!identity->isDesigned())
        return Error::refused(
            Tr::tr("“%1” belongs to someone else, who must give it its roles.").arg(identity->name.text));
    const auto next = nextScope(draft.network(), *identity);
    if (!next)
        return Error::refused(
            Tr::tr("The design has nothing more to give “%1” a role on.").arg(identity->name.text));

    const auto &[key, scope] = *next;
    const QString &role = key == keys::dnsZone ? azure::dnsZoneContributor : azure::networkContributor;
    const ResourceId id = draft.addChild(*identity, kinds::grant(), kinds::grant().suggestedName,
                                         {{keys::role, role}, {key, referenceTo(*scope)}});
    return draft.finish(Tr::tr("Add role assignment"), id);
}

Result<Addition> assignIdentity(Draft &draft, const Identity &identity, const AksCluster &cluster)
{
    if (const Status ours = checkIsOurs(cluster); !ours)
        return ours.error();
    draft.design().set(cluster.id, keys::identity, "UserAssigned");
    draft.design().set(cluster.id, keys::identities, Value::list({referenceTo(identity)}));
    // It may have its roles already, or be someone else's to give them to.
    if (!cluster.isManagedControlPlane)
        std::ignore = grantAccess(draft, cluster.id);
    if (draft.design() == draft.network().design())
        return Error::refused(Tr::tr("“%1” already uses “%2”.").arg(cluster.name.text, identity.name.text));
    return draft.finish(Tr::tr("Give “%1” the identity “%2”").arg(cluster.name.text, identity.name.text),
                        identity.id);
}

} // namespace netloom::operations::drawing
