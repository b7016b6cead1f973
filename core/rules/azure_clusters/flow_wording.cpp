#include "core/rules/azure_clusters/flow_wording.h"

#include "core/base/tr.h"

namespace netloom::rules {
namespace {

struct PartyNames
{
    QString inRuleName;
    QString inMessage;
};

PartyNames partyNames(flows::Role role)
{
    switch (role) {
    case flows::Role::Nodes:
        return {"nodes", Tr::tr("nodes")};
    case flows::Role::ControlPlane:
        return {"control-plane", Tr::tr("the control plane")};
    case flows::Role::PodRange:
    case flows::Role::PodSubnets:
        return {"pods", Tr::tr("pods")};
    case flows::Role::ApiServer:
        return {"api-server", Tr::tr("the API server")};
    case flows::Role::DnsServers:
        return {"dns", Tr::tr("the DNS servers")};
    case flows::Role::Vault:
        return {"vault", Tr::tr("the key vault")};
    case flows::Role::LoadBalancer:
        break;
    }
    return {"probes", Tr::tr("the load balancer")};
}

} // namespace

QString flowText(const flows::Flow &flow)
{
    QStringList ranges;
    for (const net::Prefix &prefix : flow.to.addresses().possible.prefixes())
        ranges << prefix.toString();
    return Tr::tr("from %1 to %2 (%3)")
        .arg(partyNames(flow.from.role).inMessage, partyNames(flow.to.role).inMessage, ranges.join(", "));
}

QString ruleNameFor(const flows::Flow &flow, security::Direction direction)
{
    QStringList words{"allow", partyNames(flow.from.role).inRuleName, "to",
                      partyNames(flow.to.role).inRuleName};
    if (flow.family == net::Family::IPv6)
        words << "v6";
    if (direction == security::Direction::Outbound)
        words << "out";
    return words.join('-');
}

} // namespace netloom::rules
