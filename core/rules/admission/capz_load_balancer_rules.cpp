// The load balancers of an AzureCluster, and the feature gates that some of its fields need.

#include "core/analysis/capz_clusters.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/fixed_addresses.h"
#include "core/rules/admission/capz_checks.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

constexpr std::pair balancerTimeouts{4, 30};
constexpr std::pair outboundAddressCounts{0, 16};

const QString apiBalancerPath = QStringLiteral("spec.networkSpec.apiServerLB");
const QString frontendsPath = QStringLiteral("spec.networkSpec.apiServerLB.frontendIPs");
const QString controlPlaneBalancerPath = QStringLiteral("spec.networkSpec.controlPlaneOutboundLB");
const QString nodeBalancerPath = QStringLiteral("spec.networkSpec.nodeOutboundLB");

/// The paths of that key in the API server's frontends that have it.
QStringList frontendPathsOf(const KubeadmCluster &cluster, const QString &key)
{
    QStringList paths;
    const QList<yaml::Node> frontends = keptAt(cluster, frontendsPath).items();
    for (qsizetype index = 0; index < frontends.size(); ++index) {
        if (const yaml::Node node = frontends[index][key]; node.isMap() || !node.text().isEmpty())
            paths << QString("%1[%2].%3").arg(frontendsPath, QString::number(index), key);
    }
    return paths;
}

void reportGate(const Place &place, const FeatureGate &gate, const QString &message, Report &report)
{
    // Only the user knows how CAPZ was installed.
    report.error(place, message.arg(place.element.name.text, gate.name, gate.variable))
        .offer(Remedy(Tr::tr("Declare that %1 is on").arg(gate.name), Impact::NeedsChoice)
                   .append(place.element, keys::featureGates, gate.name));
}

void checkFeatureGates(const KubeadmCluster &cluster, Report &report)
{
    const QString zonePath = "spec.extendedLocation";
    if (keptAt(cluster, zonePath).isMap() && !edgeZoneGate.isOn(report.network(), cluster)) {
        reportGate(
            {cluster, zonePath}, edgeZoneGate,
            Tr::tr(
                "Cluster %1 has an extended location, which CAPZ refuses unless its feature gate %2 is on (%3=true)."),
            report);
    }
    checkCapzChoice({cluster, zonePath + ".type"}, "type", {"EdgeZone"}, report);

    const QStringList kept = frontendPathsOf(cluster, "privateIP");
    const bool isInField = !cluster.apiServerAddress.isEmpty();
    if ((!isInField && kept.isEmpty()) || !hasPublicApiServer(cluster)
        || internalAddressGate.isOn(report.network(), cluster))
        return;
    const Place place{cluster, isInField ? keys::apiServerAddress : kept.first()};
    reportGate(
        place, internalAddressGate,
        Tr::tr(
            "The public API server of cluster %1 also has a private address, which CAPZ refuses unless its feature gate %2 is on (%3=true)."),
        report);
    report
        .offer(setAt(place, Tr::tr("Remove the private address"), Impact::NeedsChoice, {})
                   .onlyIf(kept.isEmpty()))
        .settle(place);
}

void checkPublicFrontends(const KubeadmCluster &cluster, Report &report)
{
    const qsizetype addresses = frontendPathsOf(cluster, "publicIP").size();
    if (!keptAt(cluster, frontendsPath).items().isEmpty() && addresses != 1) {
        report.error(
            {cluster, frontendsPath},
            Tr::tr(
                "The public API server of cluster %1 has %2 public IPs in its frontends, and CAPZ takes exactly one.")
                .arg(cluster.name.text, QString::number(addresses)));
    }
    const Place count{cluster, apiBalancerPath + ".frontendIPsCount"};
    if (Value(filledIn(report.network(), keptAt(cluster, count.field)).text).toInt().value_or(1) != 1) {
        report
            .error(count, Tr::tr("The public API server of cluster %1 must have a frontendIPsCount of 1.")
                              .arg(cluster.name.text))
            .offer(setAt(count, Tr::tr("Use %1").arg(1), Impact::Safe, yaml::Node::bare("1")));
    }
    if (cluster.apiServerAddress.isEmpty() && !cluster.isPartial()
        && internalAddressGate.isOn(report.network(), cluster)) {
        const QString usual = "10.0.0.100";
        checkFixedAddress(
            {cluster, keys::apiServerAddress}, cluster.controlPlaneSubnet.target,
            {{usual}, net::Address::parse(usual)}, report,
            Tr::tr("With the gate APIServerILB, CAPZ gives the API server a private address by default. %1"));
    }
}

void checkInternalFrontends(const KubeadmCluster &cluster, Report &report)
{
    const Place address{cluster, keys::apiServerAddress};
    const qsizetype frontends = keptAt(cluster, frontendsPath).items().size();
    const bool isTyped = cluster.isGiven(address.field) && !cluster.isImplied(address.field);
    const QStringList privatePaths = frontendPathsOf(cluster, "privateIP");
    if (const QStringList publicPaths = frontendPathsOf(cluster, "publicIP"); !publicPaths.isEmpty()) {
        const Place place{cluster, publicPaths.first()};
        report
            .error(place,
                   Tr::tr("The API server of cluster %1 is internal, so CAPZ refuses a public IP for it.")
                       .arg(cluster.name.text))
            .offer(setAt(place, Tr::tr("Remove the public IP"), Impact::Disruptive, {})
                       .onlyIf(frontends == 1 && isTyped));
    } else if (privatePaths.size() > 1
               || (privatePaths.size() == 1 && !privatePaths.first().contains("[0]"))) {
        report.error(
            {cluster, privatePaths.last()},
            Tr::tr("The internal API server of cluster %1 takes one private address, on its first frontend.")
                .arg(cluster.name.text));
    } else if (frontends > 0 && !isTyped) {
        report
            .error(
                address,
                Tr::tr("Cluster %1 lists a frontend for its internal API server, so that needs a privateIP.")
                    .arg(cluster.name.text))
            .search([&] {
                return Remedies{
                    takeFreeAddress(address, cluster.controlPlaneSubnet.target, net::Family::IPv4)};
            });
    } else {
        return;
    }
    if (!isTyped)
        report.settle(address);
}

void checkApiBalancer(const KubeadmCluster &cluster, Report &report)
{
    if (!capz::hasControlPlane(*cluster.resource))
        return;
    const QString namePath = apiBalancerPath + ".name";
    checkCapzName({cluster, namePath}, filledIn(report.network(), keptAt(cluster, namePath)), report);
    checkCapzBounds({cluster, keys::idleTimeout}, "idleTimeoutInMinutes", balancerTimeouts, report);
    if (hasPublicApiServer(cluster))
        checkPublicFrontends(cluster, report);
    else if (cluster.isPrivate() && !cluster.isPartial())
        checkInternalFrontends(cluster, report);

    const QList<yaml::Node> frontends = keptAt(cluster, frontendsPath).items();
    for (qsizetype index = 0; index < frontends.size(); ++index) {
        const bool isNamedByCapz = !cluster.isPrivate() && !frontends[index][u"privateIP"].isMissing();
        if (frontends[index].isMap() && frontends[index][keys::name].text().isEmpty() && !isNamedByCapz)
            report.error({cluster, QString("%1[%2]").arg(frontendsPath, QString::number(index))},
                         Tr::tr("Each frontend of a load balancer needs a name."));
    }
}

void checkBalancerZones(const KubeadmCluster &cluster, Report &report)
{
    for (const QString &balancer : {apiBalancerPath, controlPlaneBalancerPath, nodeBalancerPath}) {
        const QString path = balancer + ".availabilityZones";
        const QList<yaml::Node> zones = keptAt(cluster, path).items();
        for (qsizetype index = 0; index < zones.size(); ++index) {
            const Place place{cluster, QString("%1[%2]").arg(path, QString::number(index))};
            if (zones.indexOf(zones[index]) == index) {
                checkCapzChoice(place, "availabilityZones", {"1", "2", "3"}, report);
                continue;
            }
            report
                .error(place,
                       Tr::tr("Zone %1 is listed twice, which Kubernetes refuses.").arg(zones[index].text()))
                .offer(setAt(place, Tr::tr("Remove %1").arg(zones[index].text()), Impact::Safe, {}));
        }
    }
}

void checkOutboundBalancer(const KubeadmCluster &cluster, const QString &key, const QString &path,
                           Report &report)
{
    checkCapzBounds({cluster, key}, "frontendIPsCount", outboundAddressCounts, report);
    checkCapzBounds({cluster, path + ".idleTimeoutInMinutes"}, "idleTimeoutInMinutes", balancerTimeouts,
                    report);
}

void checkOutboundBalancers(const KubeadmCluster &cluster, Report &report)
{
    if (!cluster.controlPlaneOutboundIps.isEmpty() && hasPublicApiServer(cluster)) {
        Remedy remedy(Tr::tr("Remove that load balancer"), Impact::Safe);
        remedy.set(cluster, keys::controlPlaneOutboundIps, {});
        report
            .error(
                {cluster, keys::controlPlaneOutboundIps},
                Tr::tr(
                    "The control plane of cluster %1 leaves by its public load balancer, so CAPZ refuses an outbound one for it.")
                    .arg(cluster.name.text))
            .offer(standsInCapzObject(cluster) ? setKept(remedy, cluster, controlPlaneBalancerPath, {})
                                               : remedy);
    } else if (capz::hasControlPlane(*cluster.resource)) {
        checkOutboundBalancer(cluster, keys::controlPlaneOutboundIps, controlPlaneBalancerPath, report);
    }
    const auto hasIPv6 = [](const Subnet *subnet) {
        return !std::ranges::all_of(prefixesOf(subnet->ranges), &net::Prefix::isIPv4);
    };
    if (std::ranges::any_of(cluster.nodeSubnets, hasIPv6))
        checkOutboundBalancer(cluster, keys::nodeOutboundIps, nodeBalancerPath, report);
}

} // namespace

QList<Rule> capzLoadBalancerRules()
{
    return {
        {"capz-feature-gate",
         Severity::Error,
         Tr::tr(
             "An extended location needs the gate EdgeZone, or a public API server's private address the gate APIServerILB, and the cluster's featureGates do not declare it on."),
         {checkFeatureGates}},
        {"capz-api-load-balancer",
         Severity::Error,
         Tr::tr(
             "The API server's load balancer has a name, timeout or frontends that CAPZ refuses, or any load balancer such zones."),
         {checkApiBalancer, checkBalancerZones}},
        {"capz-outbound-load-balancer",
         Severity::Error,
         Tr::tr(
             "A public control plane has an outbound load balancer, or one has over 16 IPs or a timeout outside 4 to 30."),
         {checkOutboundBalancers}},
    };
}

} // namespace netloom::rules
