// Resources that are attached to nothing.

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/checks.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

template<typename T>
QList<const T *> firstEligible(const QList<const T *> &candidates,
                               const std::function<bool(const T &)> &isEligible)
{
    QList<const T *> found;
    for (const T *candidate : candidates) {
        if (found.size() == mostChoices)
            break;
        if (candidate->isDesigned() && isEligible(*candidate))
            found << candidate;
    }
    return found;
}

/// Whether attaching it there might cut a cluster off from itself.
bool endangersCluster(const Element &attachment, const Subnet &subnet)
{
    const auto stopsTraffic = [](const Element *child) {
        const auto *rule = child->as<SecurityRule>();
        const auto *route = child->as<Route>();
        return (rule && rule->access.is(u"Deny")) || (route && route->nextHop.is(u"None"));
    };
    const auto isOfCluster = [](const Element *user) {
        return user->kind->layer == Kind::Layer::Cluster && !user->as<Grant>();
    };
    return std::ranges::any_of(subnet.users, isOfCluster)
           && std::ranges::any_of(attachment.children, stopsTraffic);
}

Remedies attachToSubnets(const Element &attachment, const QString &key, const QList<const Subnet *> &subnets)
{
    const QList<const Subnet *> eligible = firstEligible<Subnet>(
        subnets, [&](const Subnet &subnet) { return !subnet.isGiven(key) && canRefer(subnet, attachment); });
    Remedies remedies;
    for (const Subnet *subnet : eligible) {
        if (endangersCluster(attachment, *subnet))
            continue;
        const QString name = eligible.size() == 1 ? subnet->name.text : subnet->label.section('/', 1);
        remedies << Remedy(Tr::tr("Attach to %1").arg(name),
                           eligible.size() == 1 ? Impact::Disruptive : Impact::NeedsChoice)
                        .set(*subnet, key, attachment.id);
    }
    return remedies;
}

/// Always a choice: most addresses that nothing in the design uses are meant for a Kubernetes service.
Remedies attachToGateways(const Element &ip, const QList<const NatGateway *> &gateways)
{
    const auto hasRoom = [&](const NatGateway &gateway) {
        return gateway.publicIps.size() < NatGateway::mostAddresses && gateway.addressesInPrefixes() == 0
               && canRefer(gateway, ip);
    };
    Remedies remedies;
    for (const NatGateway *gateway : firstEligible<NatGateway>(gateways, hasRoom)) {
        remedies << Remedy(Tr::tr("Attach to %1").arg(gateway->name.text), Impact::NeedsChoice)
                        .append(*gateway, keys::publicIps, ip.id);
    }
    return remedies;
}

/// The kinds of which any resource may be what a broken or undecided reference means.
QSet<const Kind *> kindsSought(const Network &network)
{
    QSet<const Kind *> sought;
    for (const Element *element : network.elements()) {
        for (const Link &link : element->links) {
            if (!link.target && link.key != keys::owner)
                sought << link.wanted;
        }
    }
    return sought;
}

void checkUnused(const Network &network, Report &report)
{
    const QHash<const Kind *, std::pair<QString, QString>> keysAndMessages{
        {&kinds::routeTable(),
         {keys::routeTable,
          Tr::tr("Route table %1 is attached to no subnet, so its routes have no effect.")}},
        {&kinds::securityGroup(),
         {keys::securityGroup,
          Tr::tr("Security group %1 is attached to no subnet, so it filters nothing there.")}},
        {&kinds::natGateway(),
         {keys::natGateway,
          Tr::tr("NAT gateway %1 is attached to no subnet, so no traffic leaves through it.")}},
        {&kinds::publicIp(), {keys::publicIps, Tr::tr("Nothing in the design uses public IP %1.")}},
        {&kinds::publicIpPrefix(),
         {keys::publicIpPrefixes, Tr::tr("Nothing in the design uses public IP prefix %1.")}},
    };
    const QSet<const Kind *> sought = kindsSought(network);
    const QList<const Subnet *> subnets = network.all<Subnet>();
    const QList<const NatGateway *> gateways = network.all<NatGateway>();
    for (const Element *element : network.elements()) {
        const auto entry = keysAndMessages.constFind(element->kind);
        if (entry == keysAndMessages.cend() || !element->isDesigned()
            || element->users.size() > element->usersOfType<Grant>().size() || element->hasUnmodelledUsers
            || sought.contains(element->kind))
            continue;
        report.note({*element}, entry->second.arg(element->name.text)).search([&] {
            if (element->as<PublicIpPrefix>())
                return Remedies();
            return element->as<PublicIp>() ? attachToGateways(*element, gateways)
                                           : attachToSubnets(*element, entry->first, subnets);
        });
    }
}

} // namespace

QList<Rule> usageRules()
{
    return {
        {"route-table-unused",
         Severity::Note,
         Tr::tr("A route table, security group, NAT gateway, public IP or prefix is attached to nothing."),
         {checkUnused, checkAwsUsage}},
    };
}

} // namespace netloom::rules
