#include "core/rules/rules.h"

#include "core/base/tr.h"
#include "core/base/two_threads.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

struct Section
{
    QString title;
    QList<Rule> rules;
};

/// Rules run in this order, so that the earlier can settle a place before the later look at it.
const QList<Section> &firstLane()
{
    static const QList<Section> all{
        {Tr::tr("Variables"), variableRules()},
        {Tr::tr("CAPZ's admission"), capzKeyRules() + capzClusterRules() + capzLoadBalancerRules()
                                         + capzEndpointRules() + capzNetworkRules() + capzManagedRules()},
        {Tr::tr("CAPA's admission"), capaKeyRules() + capaAdmissionRules() + capaLoadBalancerRules()},
        {Tr::tr("Fields"), fieldRules() + waiverRules()},
        {Tr::tr("Names and references"), nameRules() + objectRules() + referenceRules() + regionRules()},
        {Tr::tr("VPCs and their subnets"), awsAddressRules() + awsSubnetRules()},
        {Tr::tr("Addresses and subnets"),
         rangeRules() + subnetRules() + occupancyRules() + specialSubnetRules() + limitRules()},
        {Tr::tr("Routes"), routeRules() + nextHopRules() + forwardingRules() + usageRules()},
        {Tr::tr("Security rules"), securityFieldRules() + securityEffectRules()},
        {Tr::tr("NAT gateways and public IPs"), natRules() + publicIpRules()},
        {Tr::tr("Bastion"), bastionRules() + bastionTrafficRules()},
        {Tr::tr("Endpoints, delegations and private DNS"),
         subnetServiceRules() + privateEndpointRules() + privateDnsRules()},
        {Tr::tr("Peerings"), peeringRules()},
        {Tr::tr("Routes and security groups in AWS"), awsRouteRules() + awsSecurityRules()},
        {Tr::tr("Machines in AWS"), awsPlacementRules() + awsOverrideRules()},
        {Tr::tr("AWS cluster traffic"), awsTrafficRules()},
    };
    return all;
}

/// After an edit these take about as long as the others, so they run beside those. Their findings count as
/// later.
const QList<Section> &secondLane()
{
    static const QList<Section> all{
        {Tr::tr("Clusters"), clusterRules() + capacityRules() + poolRules() + pluginRules()},
        {Tr::tr("Cluster identities and API servers"),
         identityRules() + apiServerRules() + privateClusterRules()},
        {Tr::tr("Kubeadm clusters"), kubeadmRules() + kubeadmTrafficRules()},
        {Tr::tr("Cluster traffic"), userRoutingRules() + outboundRules() + internetTrafficRules()
                                        + clusterTrafficRules() + kubenetRules()},
        {Tr::tr("Expectations"), expectationRules()},
    };
    return all;
}

Report reportOf(const QList<Section> &chosen, const Network &network, const QList<const Element *> &suspects)
{
    Report report(network, suspects);
    for (const Section &section : chosen) {
        for (const Rule &rule : section.rules) {
            report.beginRule(rule.id);
            for (const Check &check : rule.checks)
                check.run(report);
        }
    }
    return report;
}

void sortFindings(QList<Finding> &findings, const Network &network)
{
    QHash<ResourceId, qsizetype> positions;
    positions.reserve(network.elements().size());
    for (const Element *element : network.elements())
        positions.insert(element->id, positions.size());
    std::ranges::stable_sort(findings, {}, [&](const Finding &finding) {
        return std::pair(finding.severity, positions.value(finding.resource));
    });
}

Validation validateWith(const Network &network, const QList<const Element *> &suspects)
{
    std::future<Report> rest = std::async(launchPolicyFor(network.elements().size()),
                                          [&] { return reportOf(secondLane(), network, suspects); });
    Report report = reportOf(firstLane(), network, suspects);
    report.append(rest.get());
    Validation validation{report.takeFindings(), report.locallyFaulty()};
    sortFindings(validation.findings, network);
    return validation;
}

} // namespace

const QList<RuleInfo> &catalog()
{
    static const QList<RuleInfo> infos = [] {
        QList<RuleInfo> found;
        for (const Section &section : firstLane() + secondLane()) {
            for (const Rule &rule : section.rules)
                found << RuleInfo{rule.id, rule.severity, rule.summary, section.title};
        }
        return found;
    }();
    return infos;
}

QList<Finding> validate(const Network &network)
{
    return validateWith(network, network.elements()).findings;
}

Validation revalidate(const Network &network, const QSet<ResourceId> &locallyFaulty)
{
    QList<const Element *> suspects = network.elements();
    suspects.removeIf([&](const Element *element) {
        return element->isCarriedOver && !locallyFaulty.contains(element->id);
    });
    return validateWith(network, suspects);
}

} // namespace netloom::rules
