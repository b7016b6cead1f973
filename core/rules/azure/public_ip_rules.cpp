// Public IP addresses.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

Remedy upgradeAddress(const PublicIp &ip)
{
    const bool needsV2 = std::ranges::any_of(ip.usersOfType<NatGateway>(), [](const NatGateway *gateway) {
        return gateway->sku.is(u"StandardV2");
    });
    const QString sku = needsV2 ? QString("StandardV2") : QString("Standard");
    Remedy remedy(Tr::tr("Make it %1 and static").arg(sku), Impact::Disruptive);
    remedy.set(ip, keys::sku, sku).onlyIf(!needsV2 || ip.users.size() == 1);
    if (!ip.allocation.is(u"Static"))
        remedy.set(ip, keys::allocation, "Static");
    return remedy;
}

void checkRetiredSku(const PublicIp &ip, Report &report)
{
    if (ip.sku.is(u"Basic")) {
        // Azure refuses only to make new ones.
        report
            .add(ip.isDesigned() ? Severity::Error : Severity::Warning, {ip, keys::sku},
                 Tr::tr("Public IP %1 has the Basic SKU, which Azure retired on 30 September 2025.")
                     .arg(ip.name.text))
            .offer(upgradeAddress(ip));
    } else if (ip.sku.isEmpty() && ip.isDesigned()) {
        report
            .warning(
                {ip, keys::sku},
                Tr::tr("Public IP %1 names no SKU. Older API versions then take Basic, which is retired.")
                    .arg(ip.name.text))
            .offer(upgradeAddress(ip));
    }
}

void checkAllocation(const PublicIp &ip, Report &report)
{
    if (!isStated(ip, ip.sku) || !(ip.sku.is(u"Standard") || ip.sku.is(u"StandardV2")))
        return;
    const Place place{ip, keys::allocation};
    if (ip.allocation.is(u"Dynamic"))
        report.error(place, Tr::tr("Public IP %1 is Dynamic, but a %2 address must be static.")
                                .arg(ip.name.text, ip.sku.text));
    else if (ip.allocation.isEmpty() && ip.isDesigned())
        report.warning(place, Tr::tr("Public IP %1 names no allocation, but a %2 address must be static.")
                                  .arg(ip.name.text, ip.sku.text));
    else
        return;
    report.offer(Remedy(Tr::tr("Make it static"), Impact::Safe).set(ip, keys::allocation, "Static"));
}

void checkOneUser(const PublicIp &ip, Report &report)
{
    const QList<const Element *> users = existingFirst(ip.users);
    for (const Element *user : users.mid(1)) {
        const Link &link = *std::ranges::find(user->links, &ip, &Link::target);
        report
            .error({*user, link.key, link.index},
                   Tr::tr("Public IP %1 belongs to %2 already, and can have only one user.")
                       .arg(ip.name.text, users.first()->label))
            .offer(Remedy(Tr::tr("Give %1 a new public IP").arg(user->name.text), Impact::Disruptive)
                       .createFor({user}, link.key, newPublicIp(*user), link.index));
    }
}

/// Any number of public IPs may be taken from a prefix.
void checkOnePrefixUser(const PublicIpPrefix &prefix, Report &report)
{
    QList<const Element *> users = existingFirst(prefix.users);
    users.removeIf([](const Element *user) { return user->as<PublicIp>() != nullptr; });
    for (const Element *user : users.mid(1)) {
        const Link &link = *std::ranges::find(user->links, &prefix, &Link::target);
        report
            .error({*user, link.key, link.index},
                   Tr::tr("Public IP prefix %1 belongs to %2 already, and can have only one user.")
                       .arg(prefix.name.text, users.first()->label))
            .offer(Remedy(Tr::tr("Give %1 a new prefix").arg(user->name.text), Impact::Disruptive)
                       .createFor({user}, link.key, newPrefixLike(prefix, *user), link.index)
                       .onlyIf(!prefix.isOpaque()));
    }
}

} // namespace

QList<Rule> publicIpRules()
{
    return {
        {"public-ip-basic",
         Severity::Error,
         Tr::tr("A public IP has the retired Basic SKU. A warning if it names none, or exists already."),
         {checkRetiredSku}},
        {"public-ip-dynamic",
         Severity::Error,
         Tr::tr("A Standard public IP has dynamic allocation. A warning if it names none."),
         {checkAllocation}},
        {"public-ip-shared",
         Severity::Error,
         Tr::tr("Two NAT gateways, bastions or clusters use one public IP or prefix."),
         {checkOneUser, checkOnePrefixUser}},
    };
}

} // namespace netloom::rules
