#include "core/rehearsal/usage.h"

#include "core/base/text.h"
#include "core/rehearsal/resource_types.h"

namespace netloom::rehearsal {
namespace {

bool areInDifferentRegions(const Store &store, const QString &a, const QString &b)
{
    const auto regionOf = [&](const QString &id) {
        const Stored *root = store.find(Address(id).root().id());
        return root ? root->body["location"].toString() : QString();
    };
    return !regionOf(a).isEmpty() && !regionOf(b).isEmpty() && regionOf(a) != regionOf(b);
}

Refusal checkProvisioned(const Store &store, const Stored &resource, const QString &target)
{
    for (const PendingWrite &write : store.pending) {
        if (!equalsIgnoringCase(write.resource, target) && !write.holds.contains(target, Qt::CaseInsensitive))
            continue;
        const QString message =
            QString(
                "Cannot proceed with operation because resource %1 used by resource %2 is not in Succeeded "
                "state. Resource is in Updating state and the last operation that updated/is updating the "
                "resource is %3.")
                .arg(target, resource.id, write.name);
        if (typeOf(resource.id) == Type::Peering)
            return Reply::error(400, "ReferencedResourceNotProvisioned", message).asCollision();
        return Reply::error(429, "RetryableError", "A retryable error occurred.",
                            "ReferencedResourceNotProvisioned", message)
            .asCollision();
    }
    return {};
}

/// A cluster takes its node resource group along.
bool goesWith(const Store &store, const Stored &user, const QString &id)
{
    const Stored *group = store.find(Address(user.id).group().id());
    return isWithin(user.id, id) || (group && isWithin(group->body["managedBy"].toString(), id));
}

/// Empty for a type that can be deleted under its users, as a peered vnet can.
QString inUseCode(Type type)
{
    switch (type) {
    case Type::Subnet:
        return "InUseSubnetCannotBeDeleted";
    case Type::SecurityGroup:
        return "InUseNetworkSecurityGroupCannotBeDeleted";
    case Type::RouteTable:
        return "InUseRouteTableCannotBeDeleted";
    case Type::NatGateway:
        return "CannotDeleteNatGatewayAssociatedToSubnet";
    case Type::PublicIp:
        return "PublicIPAddressCannotBeDeleted";
    case Type::PublicIpPrefix:
        return "InUsePublicIpPrefixCannotBeDeleted";
    default:
        return {};
    }
}

} // namespace

Refusal checkReferences(const Store &store, const Stored &resource)
{
    const Type type = typeOf(resource.id);
    const bool mayCrossRegions = type == Type::Peering || type == Type::DnsLink || type == Type::DnsZoneGroup;
    for (const QString &target : resource.references()) {
        if (!store.find(target) && typeOf(target) == Type::PublicIpPrefix)
            return Reply::error(404, "NotFound", QString("Resource %1 not found.").arg(target));
        if (!store.find(target) || (!mayCrossRegions && areInDifferentRegions(store, resource.id, target))) {
            return Reply::error(
                400, "InvalidResourceReference",
                QString("Resource %1 referenced by resource %2 was not found. Please make sure that "
                        "the referenced resource exists, and that both resources are in the same region.")
                    .arg(target, resource.id));
        }
        if (Refusal refusal = checkProvisioned(store, resource, target))
            return refusal;
        if (typeOf(target) == Type::PublicIp && store.usersOf(target).size() > 1)
            return Reply::error(400, "PublicIPAddressInUse",
                                QString("Public IP address %1 is already in use.").arg(target));
    }
    return {};
}

Refusal checkUnused(const Store &store, const QString &id)
{
    if (const QList<Stored> links = store.below(id + "/virtualNetworkLinks"); !links.isEmpty()) {
        return Reply::gatewayError(
            409, "CannotDeleteResource",
            QString("Cannot delete resource while nested resources exist. Some existing nested resource IDs "
                    "include: '%1'.")
                .arg(links.first().id));
    }
    const QList<Stored> parts = store.below(id) << *store.find(id);
    for (const Stored &part : parts) {
        const QString code = inUseCode(typeOf(part.id));
        for (const Stored &user : store.usersOf(part.id)) {
            if (!code.isEmpty() && !goesWith(store, user, id)) {
                return Reply::error(400, code,
                                    QString("%1 is in use by %2 and cannot be deleted.")
                                        .arg(Address(part.id).name(), user.id));
            }
        }
    }
    return {};
}

} // namespace netloom::rehearsal
