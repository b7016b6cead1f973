// The ports and sources of security rules, and the rules that CAPA can write.

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/bounds.h"
#include "core/rules/capa_scope.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

template<typename TrafficRule>
void checkAwsPorts(const TrafficRule &rule, Report &report)
{
    const bool isIcmp = rule.protocol.is(u"icmp") || rule.protocol.is(u"58");
    if (!rule.hasPorts() && !isIcmp)
        return;
    if (rule.hasPorts() && !rule.isGiven(keys::fromPort)) {
        report.error({rule, keys::fromPort}, Tr::tr("Rule %1 is for %2, and so needs a first port.")
                                                 .arg(rule.name.text, rule.protocol.text.toUpper()));
        return;
    }
    const std::pair bounds = isIcmp ? std::pair(-1, 255) : std::pair(0, net::highestPort);
    const QString message = isIcmp
                                ? Tr::tr("Rule %1 has the ICMP type or code %2, and AWS takes from %3 to %4.")
                                : Tr::tr("Rule %1 has the port %2, and AWS takes from %3 to %4.");
    checkBounds(Severity::Error, {rule, keys::fromPort}, rule.fromPort, bounds, message, report);
    if (rule.isGiven(keys::toPort))
        checkBounds(Severity::Error, {rule, keys::toPort}, rule.toPort, bounds, message, report);
    if (isIcmp
        || !(rule.toPort.value >= 0 && rule.fromPort.value > rule.toPort.value
             && rule.fromPort.value <= net::highestPort))
        return;
    report
        .error({rule, keys::toPort}, Tr::tr("The ports of rule %1 run backwards, from %2 to %3.")
                                         .arg(rule.name.text, rule.fromPort.text, rule.toPort.text))
        .offer(Remedy(Tr::tr("Swap the ports"), Impact::NeedsChoice)
                   .set(rule, keys::fromPort, rule.toPort.text)
                   .set(rule, keys::toPort, rule.fromPort.text));
}

const AwsCluster *writerOf(const AwsSecurityRule &rule)
{
    return rule.group && rule.group->groupRole ? rule.group->cluster.target : nullptr;
}

/// Leaves the rule its first sort of source, and gives each other sort a copy.
Remedy splitBySource(const AwsSecurityRule &rule, const QList<QStringList> &sorts)
{
    Remedy remedy(Tr::tr("Split it into a rule for each"), Impact::Safe);
    FieldValues traffic = rule.resource->values;
    for (const QStringList &sort : sorts) {
        for (const QString &key : sort)
            traffic.remove(key);
    }
    for (const QStringList &sort : sorts.mid(1)) {
        FieldValues values = traffic;
        for (const QString &key : sort) {
            if (rule.isGiven(key)) {
                values.insert(key, typedValue(rule, key));
                remedy.set(rule, key, {});
            }
        }
        remedy.create(newChild(*rule.group, kinds::awsSecurityRule(), rule.resource->name(), values));
    }
    return remedy;
}

void checkSourcesExclusive(const AwsSecurityRule &rule, Report &report)
{
    QList<QStringList> sorts;
    if (!rule.addresses.isEmpty())
        sorts << QStringList{keys::addresses};
    if (!rule.groups.isEmpty() || !rule.roles.isEmpty())
        sorts << QStringList{keys::groups, keys::roles};
    if (rule.isFromNatGateways)
        sorts << QStringList{keys::fromNatGateways};
    if (sorts.size() < 2 || !writerOf(rule))
        return;
    report
        .error(
            {rule, sorts.first().size() == 1 ? keys::addresses : keys::fromNatGateways},
            Tr::tr(
                "Rule %1 has several sorts of source. CAPA takes ranges, or groups and roles, or the NAT gateways.")
                .arg(rule.name.text))
        .offer(splitBySource(rule, sorts));
}

void checkRuleHasSource(const AwsSecurityRule &rule, Report &report)
{
    if (!rule.group || rule.group->cluster.isGiven)
        return;
    if (!rule.roles.isEmpty() || rule.isFromNatGateways) {
        report.error(
            {rule, rule.isFromNatGateways ? keys::fromNatGateways : keys::roles},
            Tr::tr(
                "Only a group that CAPA creates can name a cluster's roles or NAT gateways. Give rule %1 ranges or groups.")
                .arg(rule.name.text));
    } else if (rule.addresses.isEmpty() && rule.groups.isEmpty()) {
        report.error(
            {rule, keys::addresses},
            Tr::tr("Rule %1 names neither a range nor a group, so it allows nothing.").arg(rule.name.text));
    }
}

void checkSourceGroupsInReach(const AwsSecurityRule &rule, Report &report)
{
    const Vpc *vpc = vpcOf(rule);
    for (qsizetype index = 0; index < rule.groups.size(); ++index) {
        const AwsSecurityGroup *source = rule.groups[index].target;
        if (!source || !areDifferentVpcs(source->vpc, vpc))
            continue;
        const Place place{rule, keys::groups, index};
        if (areInDifferentAwsRegions(*vpc, *source->vpc)) {
            report.error(
                place,
                Tr::tr(
                    "Group %1 is in %2. A rule can name only groups of its own region, so name that VPC's range.")
                    .arg(source->name.text, source->vpc->location.text));
        } else if (!vpc->peeringWith(*source->vpc)) {
            // A transit gateway can make it known too.
            report.add(
                vpc->isDesigned() || source->vpc->isDesigned() ? Severity::Warning : Severity::Note, place,
                Tr::tr(
                    "Group %1 is in %2, and the design has no peering of that with %3. AWS refuses the rule until the two are connected.")
                    .arg(source->name.text, source->vpc->name.text, vpc->name.text));
        }
    }
}

void checkCapaCanWrite(const AwsSecurityRule &rule, Report &report)
{
    using enum aws::GroupRole;
    const AwsCluster *cluster = writerOf(rule);
    if (!cluster || cluster->isEks)
        return;
    const aws::GroupRole role = *rule.group->groupRole;
    if (!rule.isInbound) {
        report.warning(
            {rule, keys::direction},
            Tr::tr("CAPA writes no outbound rules, so %1 is not part of the template.").arg(rule.name.text));
    } else if (role != ControlPlane && role != Node && role != ApiServerLb) {
        report.warning(
            {rule}, Tr::tr("CAPA has no field for rules in its %1 group, so %2 is not part of the template. "
                           "Put it in the node group, or in an additional group.")
                        .arg(aws::nameOf(role), rule.name.text));
    } else {
        return;
    }
    report.offer(Remedy(Tr::tr("Remove rule %1").arg(rule.name.text), Impact::NeedsChoice).remove(rule));
}

} // namespace

QList<Rule> awsSecurityRules()
{
    return {
        {"aws-rule-ports",
         Severity::Error,
         Tr::tr("A security or CNI rule lacks its port, or its ports are out of range or run backwards."),
         {checkAwsPorts<AwsSecurityRule>, checkAwsPorts<CniRule>}},
        {"aws-rule-source",
         Severity::Error,
         Tr::tr(
             "A rule has no source that AWS can use, or names a group of another region. A warning for a group "
             "of a VPC that is not peered."),
         {checkRuleHasSource, checkSourceGroupsInReach}},
        {"capa-rule-sources",
         Severity::Error,
         Tr::tr("A rule that CAPA writes mixes ranges, groups and the NAT gateways' addresses."),
         {checkSourcesExclusive}},
        {"capa-rule-unwritable",
         Severity::Warning,
         Tr::tr(
             "One of CAPA's groups has a rule for which CAPA has no field: an outbound one, or any in the lb or "
             "bastion group."),
         {checkCapaCanWrite}},
    };
}

} // namespace netloom::rules
