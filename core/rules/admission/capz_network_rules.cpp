// The security rules, bastion and peerings that stand in an AzureCluster.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/admission/capz_checks.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool isInExistingVnet(const SecurityRule &rule)
{
    return rule.group && std::ranges::any_of(rule.group->usersOfType<Subnet>(), [](const Subnet *subnet) {
               return subnet->vnet && !subnet->vnet->isDesigned();
           });
}

void checkListedRule(const SecurityRule &rule, Report &report)
{
    if (rule.isImplied() || !standsInCapzObject(rule))
        return;
    checkCapzChoice({rule, keys::protocol}, "protocol", {"Tcp", "Udp", "Icmp", "*"}, report);

    const QString pluralKey = "sources";
    if (const yaml::Node plural = keptAt(rule, pluralKey);
        plural.isSequence() && !plural.isEmpty() && typedValue(rule, keys::source).isText()) {
        report
            .error({rule, pluralKey},
                   Tr::tr("Rule %1 has both “source” and “sources”, and CAPZ takes only one of the two.")
                       .arg(rule.name.text))
            .offer(setKept(Remedy(Tr::tr("Keep %1").arg(rule.text(keys::source).text), Impact::NeedsChoice),
                           rule, pluralKey, {}));
    }

    const QList<std::pair<QString, QString>> sides{{keys::source, "source"},
                                                   {keys::sourcePorts, "sourcePorts"},
                                                   {keys::destination, "destination"},
                                                   {keys::ports, "destinationPorts"}};
    for (const auto &[key, capzKey] : sides) {
        if (!rule.values.value(key).isEmpty() || isPatch(rule) || isInExistingVnet(rule))
            continue;
        report
            .error({rule, key},
                   Tr::tr("Rule %1 has no “%2”. CAPZ has no default for it, and Azure needs one.")
                       .arg(rule.name.text, capzKey))
            .offer(Remedy(Tr::tr("Use %1").arg('*'),
                          key == keys::sourcePorts ? Impact::Safe : Impact::NeedsChoice)
                       .set(rule, key, "*"))
            .settle({rule, key});
    }
}

/// Whether there is a cluster is asked once for the group, as that takes a look at each of its subnets.
void checkListedRules(const SecurityGroup &group, Report &report)
{
    if (!capzClusterOf(group))
        return;
    for (const SecurityRule *rule : group.rules)
        checkListedRule(*rule, report);
}

void checkIgnoredRules(const SecurityGroup &group, Report &report)
{
    const QList<const Subnet *> subnets = group.usersOfType<Subnet>();
    const auto isListed = [](const SecurityRule *rule) {
        return !rule->isImplied() && standsInCapzObject(*rule);
    };
    if (subnets.isEmpty() || !capzClusterOf(group) || std::ranges::none_of(group.rules, isListed))
        return;
    reportIfUnmanaged(
        {group}, *subnets.first(),
        Tr::tr("CAPZ does not manage %1, so it ignores the rules of %2, and does not open the API port."),
        Tr::tr("%1 is in a resource group of its own. If it exists already, CAPZ ignores the rules of %2."),
        report);
}

void checkListedBastion(const Bastion &bastion, Report &report)
{
    if (!standsInCapzObject(bastion))
        return;
    const Place place{bastion, keys::sku};
    checkCapzChoice(place, "sku", {"Basic", "Standard"}, report);
    if (bastion.sku.is(u"Developer"))
        report.settle({bastion, keys::vnet});
    if (bastion.sku.is(u"Basic") && isOn(bastion.tunneling)
        && !(bastion.sku.isDefault && bastion.isPartial())) {
        report
            .error(place, Tr::tr("Bastion %1 has tunneling, which CAPZ takes only with the Standard SKU.")
                              .arg(bastion.name.text))
            .offer(Remedy(Tr::tr("Raise the SKU to %1").arg("Standard"), Impact::Disruptive)
                       .set(bastion, keys::sku, "Standard"))
            .settle(place);
    }
}

QList<const Peering *> peeringsBetween(const Vnet &vnet, const Vnet &remote)
{
    QList<const Peering *> found = vnet.peerings;
    found.removeIf([&](const Peering *peering) { return peering->remote.target != &remote; });
    return found;
}

void checkListedPeerings(const Vnet &vnet, Report &report)
{
    if (vnet.peerings.size() < 2 || !standsInCapzObject(vnet))
        return;
    QHash<const Vnet *, qsizetype> counts;
    for (const Peering *peering : vnet.peerings) {
        const qsizetype earlier =
            peering->remote && standsInCapzObject(*peering) ? counts[peering->remote.target]++ : 0;
        if (earlier == 0)
            continue;
        QList<const Peering *> halves{peering, peeringsBetween(*peering->remote, vnet).value(earlier)};
        halves.removeAll(nullptr);
        Remedy remedy(Tr::tr("Remove the second peering"), Impact::Disruptive);
        for (const Peering *half : std::as_const(halves))
            remedy.edit(*half, edits::remove({half->id}));
        report
            .error({*peering, keys::remote},
                   Tr::tr("%1 lists a peering with %2 twice, and only one is possible.")
                       .arg(vnet.name.text, peering->remote->name.text))
            .offer(remedy);
        for (const Peering *half : std::as_const(halves)) {
            report.settle({*half, keys::remote});
            report.settle({*half, keys::name});
        }
    }
}

} // namespace

QList<Rule> capzNetworkRules()
{
    return {
        {"capz-security-rule",
         Severity::Error,
         Tr::tr(
             "A rule in an AzureCluster has a protocol other than Tcp, Udp, Icmp or *, has both source and sources, or lacks ports or addresses."),
         {checkListedRules}},
        {"capz-rules-ignored",
         Severity::Warning,
         Tr::tr(
             "An AzureCluster lists security rules for a vnet that is marked as existing or has ids. A note if the vnet only has a group of its own."),
         {checkIgnoredRules}},
        {"capz-bastion",
         Severity::Error,
         Tr::tr("The bastion of an AzureCluster is neither Basic nor Standard, or is Basic with tunneling."),
         {checkListedBastion}},
        {"capz-peering",
         Severity::Error,
         Tr::tr("An AzureCluster lists one remote vnet twice."),
         {checkListedPeerings}},
    };
}

} // namespace netloom::rules
