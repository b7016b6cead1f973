// What CAPA refuses in the API server's load balancers.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/capa_kept.h"
#include "core/rules/capa_scope.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

namespace netloom::rules {
namespace {

const QString primaryBalancer = QStringLiteral("controlPlaneLoadBalancer");
const QString secondaryBalancer = QStringLiteral("secondaryControlPlaneLoadBalancer");

void checkBalancerName(const Place &place, const Text &name, Report &report)
{
    static const QRegularExpression valid(R"(\A[A-Za-z0-9]([-A-Za-z0-9]{0,30}[A-Za-z0-9])?\z)");
    static const QRegularExpression unwanted("[^A-Za-z0-9]+");
    constexpr qsizetype longest = 32;
    if (!name.isKnown() || valid.match(name.text).hasMatch())
        return;
    const QString mended = name.text.left(longest).split(unwanted, Qt::SkipEmptyParts).join('-');
    report
        .error(
            place,
            Tr::tr(
                "CAPA refuses the load balancer name “%1”. Use at most 32 letters, digits and “-”, with no “-” at either end.")
                .arg(name.text))
        .offer(Remedy(Tr::tr("Use %1").arg(mended), Impact::Safe)
                   .set(place.element, keys::loadBalancerName, mended)
                   .onlyIf(place.field == keys::loadBalancerName && !mended.isEmpty()));
}

void checkBalancerNames(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const QString path = secondaryBalancer + ".name";
    checkBalancerName({cluster, keys::loadBalancerName}, cluster.text(keys::loadBalancerName), report);
    checkBalancerName(kept.place(path), kept.text(report.network(), path), report);
}

void checkDisabledBalancer(const AwsCluster &cluster, Report &report)
{
    if (!cluster.loadBalancerType.is(u"disabled"))
        return;
    const QString message = Tr::tr("The load balancer of cluster %1 is disabled, so CAPA refuses “%2”.");
    for (const QString &key : {keys::loadBalancerName, keys::loadBalancerSubnets, keys::preserveClientIp}) {
        if (cluster.isGiven(key) && cluster.values[key].toBool() != false && !cluster.text(key).isSymbolic) {
            report.error({cluster, key}, message.arg(cluster.name.text, key))
                .offer(Remedy(Tr::tr("Remove “%1”").arg(key), Impact::NeedsChoice).set(cluster, key, {}));
        }
    }
    const KeptObject kept(cluster);
    static const QStringList excluded{"crossZoneLoadBalancing", "healthCheckProtocol",
                                      "additionalSecurityGroups", "additionalListeners",
                                      "disableHostsRewrite"};
    for (const QString &key : excluded) {
        const QString path = primaryBalancer + '.' + key;
        if (!kept.at(path).isEmpty() && Value(kept.at(path).text()).toBool() != false)
            report.error(kept.place(path), message.arg(cluster.name.text, key)).offer(kept.removal(path));
    }
    const AwsSecurityGroup *group = cluster.groupFor(aws::GroupRole::ApiServerLb);
    for (const AwsSecurityRule *rule :
         group && group->cluster ? group->rules : QList<const AwsSecurityRule *>()) {
        report.error({*rule}, message.arg(cluster.name.text, QStringLiteral("ingressRules")))
            .offer(Remedy(Tr::tr("Remove rule %1").arg(rule->name.text), Impact::NeedsChoice).remove(*rule));
    }
}

void checkSecondaryBalancer(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    if (!kept.has(secondaryBalancer) || cluster.isPartial())
        return;
    const auto textOf = [&](const QString &key) {
        return kept.text(report.network(), secondaryBalancer + '.' + key);
    };
    const auto refuse = [&](const QString &key, const QString &message, const QString &wanted) {
        const QString path = secondaryBalancer + '.' + key;
        report.error(kept.place(path), message)
            .offer(
                kept.set(Remedy(Tr::tr("Use %1").arg(wanted), Impact::Safe), path, yaml::Node::string(wanted))
                    .onlyIf(!wanted.isEmpty()));
    };
    const Text name = textOf("name");
    if (name.isEmpty() || name.text == cluster.text(keys::loadBalancerName).text)
        refuse("name", Tr::tr("A secondary load balancer needs a name of its own."), {});
    // The schema makes it classic and internet-facing before the webhook looks.
    if (const Text type = textOf("loadBalancerType"); !type.isSymbolic && type.text != "nlb")
        refuse("loadBalancerType", Tr::tr("A secondary load balancer must be of the type nlb."), "nlb");
    const Text scheme = textOf("scheme");
    if (!scheme.isSymbolic && cluster.apiServer.isKnown() && scheme.is(u"internal") == cluster.isPrivate()) {
        refuse("scheme",
               Tr::tr("Both load balancers are %1. A secondary one must have the other scheme.")
                   .arg(cluster.apiServer.text),
               cluster.isPrivate() ? QString("internet-facing") : QString("internal"));
    }
}

/// The primary one's are drawn, and checked as all security rules are.
void checkRulesOfSecondaryBalancer(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const QString list = secondaryBalancer + ".ingressRules";
    for (qsizetype index = 0; index < kept.at(list).items().size(); ++index) {
        const QString path = list + '[' + QString::number(index) + ']';
        const yaml::Node rule = kept.at(path);
        const QList sorts{!rule[u"cidrBlocks"].isEmpty() || !rule[u"ipv6CidrBlocks"].isEmpty(),
                          !rule[u"sourceSecurityGroupIds"].isEmpty()
                              || !rule[u"sourceSecurityGroupRoles"].isEmpty(),
                          Value(rule[u"natGatewaysIPsSource"].text()).toBool() == true};
        if (sorts.count(true) > 1) {
            report.error(
                kept.place(path),
                Tr::tr(
                    "Rule %1 has several sorts of source. CAPA takes ranges, or groups and roles, or the NAT gateways.")
                    .arg(rule[keys::description].text()));
        }
    }
}

void checkTargetIpTypes(const AwsCluster &cluster, Report &report)
{
    const KeptObject kept(cluster);
    const bool lacksIPv6 = cluster.vpc && cluster.vpc->isManaged() && !cluster.vpc->hasIPv6;
    const auto check = [&](const QString &holder, bool isClassic) {
        const QString path = holder + ".targetGroupIPType";
        if (!kept.has(path) || cluster.isPartial())
            return;
        if (isClassic) {
            report
                .error(
                    kept.place(path),
                    Tr::tr(
                        "A classic load balancer has no target groups, so CAPA refuses “targetGroupIPType”."))
                .offer(kept.removal(path));
        } else if (lacksIPv6 && kept.text(report.network(), path).is(u"ipv6")) {
            report.error(kept.place(path), Tr::tr("IPv6 targets need a VPC with IPv6."))
                .offer(kept.set(Remedy(Tr::tr("Use %1").arg(u"ipv4"), Impact::NeedsChoice), path,
                                yaml::Node::string("ipv4")));
        }
    };
    for (const QString &balancer : {primaryBalancer, secondaryBalancer}) {
        check(balancer, balancer == primaryBalancer && cluster.loadBalancerType.is(u"classic"));
        for (qsizetype index = 0; index < kept.at(balancer + ".additionalListeners").items().size(); ++index)
            check(balancer + ".additionalListeners[" + QString::number(index) + ']', false);
    }
}

void checkClassicBalancer(const AwsCluster &cluster, Report &report)
{
    if (cluster.isEks || !cluster.loadBalancerType.is(u"classic") || !isBuiltAsShown(cluster))
        return;
    // A running cluster cannot change its load balancer.
    report
        .warning({cluster, keys::loadBalancerType},
                 Tr::tr("Cluster %1 has a classic load balancer, which CAPA warns of, and means to drop.")
                     .arg(cluster.name.text))
        .offer(Remedy(Tr::tr("Use a network load balancer"), Impact::Disruptive)
                   .set(cluster, keys::loadBalancerType, "nlb"));
}

} // namespace

QList<Rule> capaLoadBalancerRules()
{
    return {
        {"capa-load-balancer",
         Severity::Error,
         Tr::tr(
             "A load balancer has a bad name, settings though it is disabled, or a target IP type that it cannot "
             "have. A secondary one lacks a name, the type nlb or the other scheme, or mixes sources in a rule."),
         {checkBalancerNames, checkDisabledBalancer, checkSecondaryBalancer, checkRulesOfSecondaryBalancer,
          checkTargetIpTypes}},
        {"capa-classic-load-balancer",
         Severity::Warning,
         Tr::tr("The API server has a classic load balancer, as it does by default."),
         {checkClassicBalancer}},
    };
}

} // namespace netloom::rules
