#pragma once

#include "core/rules/report.h"

#include <functional>

namespace netloom::rules {

/// A function that looks at the whole Network, at each Element, or at each element of one class or role.
class Check
{
public:
    template<typename Subject>
    Check(void (*check)(const Subject &, Report &))
        : m_run([check](Report &report) {
            if constexpr (std::is_same_v<Subject, Network>) {
                check(report.network(), report);
            } else if constexpr (std::is_same_v<Subject, Element>) {
                for (const Element *element : report.network().elements())
                    check(*element, report);
            } else {
                for (const Subject *subject : report.network().all<Subject>())
                    check(*subject, report);
            }
        })
    {}

    /// For a check of which the element, its owners and the variables alone decide whether it reports
    /// anything. Once it has been silent, it is spared until one of those changes.
    static Check local(void (*check)(const Element &, Report &))
    {
        return Check([check](Report &report) { report.runLocally(check); });
    }

    void run(Report &report) const { m_run(report); }

private:
    explicit Check(std::function<void(Report &)> run)
        : m_run(std::move(run))
    {}

    std::function<void(Report &)> m_run;
};

/// To add a rule, write its check and add a row to the table at the end of its family's file.
struct Rule
{
    QString id;
    Severity severity = Severity::Error; ///< The worst that it reports.
    QString summary;
    QList<Check> checks;
};

QList<Rule> capzKeyRules();
QList<Rule> capzClusterRules();
QList<Rule> capzLoadBalancerRules();
QList<Rule> capzEndpointRules();
QList<Rule> capzNetworkRules();
QList<Rule> capzManagedRules();
QList<Rule> fieldRules();
QList<Rule> variableRules();
QList<Rule> waiverRules();
QList<Rule> nameRules();
QList<Rule> objectRules();
QList<Rule> referenceRules();
QList<Rule> regionRules();
QList<Rule> rangeRules();
QList<Rule> subnetRules();
QList<Rule> specialSubnetRules();
QList<Rule> occupancyRules();
QList<Rule> limitRules();
QList<Rule> routeRules();
QList<Rule> nextHopRules();
QList<Rule> forwardingRules();
QList<Rule> userRoutingRules();
QList<Rule> outboundRules();
QList<Rule> internetTrafficRules();
QList<Rule> clusterTrafficRules();
QList<Rule> kubenetRules();
QList<Rule> usageRules();
QList<Rule> securityFieldRules();
QList<Rule> securityEffectRules();
QList<Rule> natRules();
QList<Rule> publicIpRules();
QList<Rule> bastionRules();
QList<Rule> bastionTrafficRules();
QList<Rule> subnetServiceRules();
QList<Rule> privateEndpointRules();
QList<Rule> privateDnsRules();
QList<Rule> peeringRules();
QList<Rule> clusterRules();
QList<Rule> capacityRules();
QList<Rule> poolRules();
QList<Rule> pluginRules();
QList<Rule> identityRules();
QList<Rule> apiServerRules();
QList<Rule> privateClusterRules();
QList<Rule> kubeadmRules();
QList<Rule> kubeadmTrafficRules();
QList<Rule> capaKeyRules();
QList<Rule> capaAdmissionRules();
QList<Rule> capaLoadBalancerRules();
QList<Rule> awsAddressRules();
QList<Rule> awsSubnetRules();
QList<Rule> awsRouteRules();
QList<Rule> awsSecurityRules();
QList<Rule> awsPlacementRules();
QList<Rule> awsOverrideRules();
QList<Rule> expectationRules();
QList<Rule> awsTrafficRules();

} // namespace netloom::rules
