#include "core/rehearsal/bastion_refusals.h"

#include "core/base/text.h"
#include "core/net/ports.h"
#include "core/rehearsal/address.h"
#include "core/rehearsal/view.h"

#include <algorithm>

namespace netloom::rehearsal {
namespace {

bool isBastionSubnet(const QString &id)
{
    return equalsIgnoringCase(Address(id).name(), u"AzureBastionSubnet");
}

/// A TCP flow that a bastion needs, with the service tags that cover its far end.
struct Flow
{
    QString direction;
    int port;
    QStringList tags;
};

bool matches(const Stored &rule, const Flow &flow)
{
    const QString protocol = rule.property(u"protocol").toString();
    if (!equalsIgnoringCase(rule.property(u"direction").toString(), flow.direction)
        || (protocol != "*" && !equalsIgnoringCase(protocol, u"Tcp")))
        return false;

    const auto coversPort = [&](const QString &text) {
        const std::optional<net::PortSet> ports = net::parsePorts(text);
        return ports && ports->contains(flow.port, flow.port);
    };
    // How Azure weighs a range against a tag is not known, so a range counts only in the rule's favour.
    const bool allows = equalsIgnoringCase(rule.property(u"access").toString(), u"Allow");
    const auto coversFarEnd = [&](const QString &text) {
        return text == "*" || flow.tags.contains(text, Qt::CaseInsensitive) || (allows && text.contains('/'));
    };
    const QStringList farEnds = flow.direction == "Inbound"
                                    ? rule.values(u"sourceAddressPrefix", u"sourceAddressPrefixes")
                                    : rule.values(u"destinationAddressPrefix", u"destinationAddressPrefixes");
    return std::ranges::any_of(rule.values(u"destinationPortRange", u"destinationPortRanges"), coversPort)
           && std::ranges::any_of(farEnds, coversFarEnd);
}

bool letsBastionWork(const Store &store, const QString &securityGroup)
{
    static const QList<Flow> needed = {
        {"Inbound", 443, {"GatewayManager"}},          {"Inbound", 443, {"AzureLoadBalancer"}},
        {"Inbound", 8080, {"VirtualNetwork"}},         {"Inbound", 5701, {"VirtualNetwork"}},
        {"Outbound", 22, {"VirtualNetwork"}},          {"Outbound", 3389, {"VirtualNetwork"}},
        {"Outbound", 8080, {"VirtualNetwork"}},        {"Outbound", 5701, {"VirtualNetwork"}},
        {"Outbound", 443, {"AzureCloud", "Internet"}},
    };
    QList<Stored> rules = store.below(securityGroup) + defaultRulesOf(securityGroup);
    std::ranges::sort(rules, {}, [](const Stored &rule) { return rule.property(u"priority").toInt(); });
    return std::ranges::all_of(needed, [&](const Flow &flow) {
        // The default rules end with one that matches everything.
        const auto decisive =
            std::ranges::find_if(rules, [&](const Stored &rule) { return matches(rule, flow); });
        return equalsIgnoringCase(decisive->property(u"access").toString(), u"Allow");
    });
}

} // namespace

Refusal checkBastion(const Stored &bastion)
{
    if (equalsIgnoringCase(bastion.body["sku"]["name"].toString(), u"Developer"))
        return {};
    const QJsonValue configuration = bastion.property(u"ipConfigurations")[0]["properties"];
    if (!isBastionSubnet(configuration["subnet"]["id"].toString())) {
        return Reply::error(
            400, "SubnetNameMustBeAzureBastionSubnet",
            QString("The subnet of bastion host %1 must be named AzureBastionSubnet.").arg(bastion.id));
    }
    return {};
}

Refusal checkBastionSubnet(const Store &store, const Stored &subnet)
{
    if (!isBastionSubnet(subnet.id))
        return {};
    if (!subnet.reference(u"routeTable").isEmpty()) {
        return Reply::error(400, "RouteTableCannotBeAttachedForAzureBastionSubnet",
                            QString("A route table cannot be attached to subnet %1.").arg(subnet.id));
    }
    const Stored *group = store.find(subnet.reference(u"networkSecurityGroup"));
    if (group && !group->isSeeded && !letsBastionWork(store, group->id)) {
        return Reply::error(
            400, "NetworkSecurityGroupNotCompliantForAzureBastionSubnet",
            QString("Network security group %1 does not have necessary rules for Azure Bastion "
                    "Subnet AzureBastionSubnet.")
                .arg(Address(group->id).name()));
    }
    return {};
}

} // namespace netloom::rehearsal
