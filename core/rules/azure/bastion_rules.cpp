// Bastion hosts and their subnet.

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/azure/creations.h"
#include "core/rules/bounds.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

Remedies giveBastionItsSubnet(const Bastion &bastion)
{
    const Subnet &subnet = *bastion.subnet;
    if (!subnet.vnet)
        return {};
    const auto isTooSmall = [](const net::Prefix &prefix) {
        return prefix.isIPv4() && prefix.length() > planning::oldBastionSubnetLength;
    };
    const bool hasOne = subnet.vnet->subnetNamed(azure::bastionSubnetName);
    Remedy rename(Tr::tr("Rename %1 to AzureBastionSubnet").arg(subnet.name.text), Impact::Disruptive);
    rename.rename(subnet, azure::bastionSubnetName)
        .onlyIf(!hasOne && subnet.users.size() == 1 && !subnet.hasUnmodelledUsers
                && !subnet.routeTable.isGiven && !subnet.securityGroup.isGiven
                && !azure::isSpecialSubnetName(subnet.name.text)
                && std::ranges::none_of(prefixesOf(subnet.ranges), isTooSmall));
    Remedy move(hasOne ? Tr::tr("Use AzureBastionSubnet") : Tr::tr("Add an AzureBastionSubnet"),
                rename.isPossible() ? Impact::NeedsChoice : Impact::Disruptive);
    return {rename, useBastionSubnet(move, bastion, *subnet.vnet)};
}

void checkSubnetName(const Bastion &bastion, Report &report)
{
    if (!bastion.subnet || !bastion.subnet->name.isKnown()
        || bastion.subnet->name.is(azure::bastionSubnetName))
        return;
    report
        .error(standsInCapzObject(*bastion.subnet) ? Place{*bastion.subnet, keys::name}
                                                   : Place{bastion, keys::subnet},
               Tr::tr("Bastion %1 is in subnet %2, but Azure takes only one named AzureBastionSubnet.")
                   .arg(bastion.name.text, bastion.subnet->name.text))
        .search([&] { return giveBastionItsSubnet(bastion); });
}

/// Reports the IPv4 ranges of an AzureBastionSubnet that have one of the lengths.
void reportLengths(Severity severity, const Subnet &subnet, std::pair<int, int> lengths,
                   const QString &message, Report &report)
{
    for (const Range &range : subnet.ranges) {
        if (!range.value || !range.value->isIPv4() || range.value->length() < lengths.first
            || range.value->length() > lengths.second)
            continue;
        report.add(severity, {subnet, keys::addresses, range.index}, message.arg(range.text)).search([&] {
            return Remedies{
                SubnetRoom(subnet, range.index).resize(*range.value, planning::bastionSubnetLength)};
        });
    }
}

void checkSubnetTooSmall(const Subnet &subnet, Report &report)
{
    if (subnet.name.is(azure::bastionSubnetName)) {
        reportLengths(Severity::Error, subnet, {planning::oldBastionSubnetLength + 1, 32},
                      Tr::tr("%1 is too small for AzureBastionSubnet, which must be a /26 or larger."),
                      report);
    }
}

void checkSubnetOfOldSize(const Subnet &subnet, Report &report)
{
    if (subnet.name.is(azure::bastionSubnetName)) {
        reportLengths(
            Severity::Warning, subnet, {planning::oldBastionSubnetLength, planning::oldBastionSubnetLength},
            Tr::tr("%1 is small for AzureBastionSubnet. Azure has asked for a /26 since November 2021."),
            report);
    }
}

void checkNoRouteTable(const Subnet &subnet, Report &report)
{
    if (!subnet.name.is(azure::bastionSubnetName) || !subnet.routeTable)
        return;
    report
        .error({subnet, keys::routeTable},
               Tr::tr("Azure refuses route table %1 on AzureBastionSubnet, whatever its routes are.")
                   .arg(subnet.routeTable->name.text))
        .offer(detach(subnet, keys::routeTable, Impact::Safe));
}

void checkFeatures(const Bastion &bastion, Report &report)
{
    const bool isBelowStandard = bastion.sku.is(u"Basic") || bastion.sku.is(u"Developer");
    if (!isStated(bastion, bastion.sku) || (!isBelowStandard && !bastion.sku.is(u"Standard")))
        return;
    const QList<std::pair<QString, bool>> features{
        {keys::tunneling, isBelowStandard && isOn(bastion.tunneling)},
        {keys::ipConnect, isBelowStandard && isOn(bastion.ipConnect)},
        {keys::fileCopy, isBelowStandard && isOn(bastion.fileCopy)},
        {keys::shareableLinks, isBelowStandard && isOn(bastion.shareableLinks)},
        {keys::scaleUnits, isBelowStandard && bastion.scaleUnits.value > 2},
        {keys::sessionRecording, isOn(bastion.sessionRecording)},
    };
    QStringList lacking;
    for (const auto &[key, isLacking] : features) {
        if (isLacking)
            lacking << key;
    }
    if (lacking.isEmpty())
        return;
    const QString needed = isOn(bastion.sessionRecording) ? QString("Premium") : QString("Standard");
    report
        .warning({bastion, keys::sku},
                 Tr::tr("Bastion %1 has the %2 SKU, but needs %3 for: %4.")
                     .arg(bastion.name.text, bastion.sku.text, needed, lacking.join(", ")))
        .offer(Remedy(Tr::tr("Raise the SKU to %1").arg(needed), Impact::Disruptive)
                   .set(bastion, keys::sku, needed)
                   .onlyIf(!bastion.sku.is(u"Developer")));
}

void checkScaleUnits(const Bastion &bastion, Report &report)
{
    checkBounds(Severity::Warning, {bastion, keys::scaleUnits}, bastion.scaleUnits, {2, 50},
                Tr::tr("The number of scale units of %1 is %2, and Azure takes from %3 to %4."), report);
}

void checkBastionAddress(const Bastion &bastion, Report &report)
{
    if (!bastion.publicIp)
        return;
    // The rules for public IPs speak for a Basic or dynamic address of our own.
    const PublicIp &ip = *bastion.publicIp;
    if (ip.sku.is(u"StandardV2")
        || (!ip.isDesigned() && (ip.sku.is(u"Basic") || ip.allocation.is(u"Dynamic")))) {
        report
            .warning({bastion, keys::publicIp},
                     Tr::tr("Bastion %1 needs a Standard, static address, which %2 is not.")
                         .arg(bastion.name.text, ip.name.text))
            .offer(Remedy(Tr::tr("Replace it with a new public IP"), Impact::Disruptive)
                       .createFor({&bastion}, keys::publicIp, newPublicIp(bastion)));
    }
}

void checkOneHost(const Network &network, Report &report)
{
    QHash<const Vnet *, const Bastion *> hosts;
    for (const Bastion *bastion : existingFirst(network.all<Bastion>())) {
        const Vnet *vnet = bastion->vnet();
        if (const Bastion *first = vnet ? hosts.value(vnet) : nullptr) {
            report
                .warning({*bastion}, Tr::tr("%1 has bastion %2 already, and a vnet takes only one.")
                                         .arg(vnet->name.text, first->name.text))
                .offer(Remedy(Tr::tr("Remove bastion %1").arg(bastion->name.text), Impact::NeedsChoice)
                           .remove(*bastion));
        } else {
            hosts.insert(vnet, bastion);
        }
    }
}

} // namespace

QList<Rule> bastionRules()
{
    return {
        {"bastion-subnet-name",
         Severity::Error,
         Tr::tr("A bastion's subnet is not named AzureBastionSubnet."),
         {checkSubnetName}},
        {"bastion-subnet-size",
         Severity::Error,
         Tr::tr("AzureBastionSubnet is a /28 or smaller."),
         {checkSubnetTooSmall}},
        {"bastion-subnet-small",
         Severity::Warning,
         Tr::tr("AzureBastionSubnet is a /27, below the documented /26."),
         {checkSubnetOfOldSize}},
        {"bastion-route-table",
         Severity::Error,
         Tr::tr("AzureBastionSubnet has a route table."),
         {checkNoRouteTable}},
        {"bastion-sku",
         Severity::Warning,
         Tr::tr(
             "A bastion uses a feature that its SKU lacks, has scale units outside 2 to 50 or an address that is not "
             "Standard and static, or is the second in its vnet."),
         {checkFeatures, checkScaleUnits, checkBastionAddress, checkOneHost}},
    };
}

} // namespace netloom::rules
