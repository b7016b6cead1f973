#include "core/analysis/aws_cluster_elements.h"
#include "core/compare/cloud_meaning.h"
#include "core/kinds/keys.h"

namespace netloom::compare {
namespace {

QString namesOfClusters(const QList<const AwsCluster *> &clusters)
{
    QStringList names;
    for (const AwsCluster *cluster : clusters)
        names << cluster->name.text;
    names.sort();
    return names.join(' ');
}

QString trafficOfRule(const AwsTrafficRule &rule)
{
    QStringList parts;
    for (const QString &key : {keys::addresses, keys::roles, keys::direction}) {
        for (const Text &item : rule.texts(key))
            parts << item.text;
    }
    parts.sort();
    return rule.protocol.text
           + (rule.hasPorts() ? QString(rule.fromPort.text + '-' + rule.toPort.text) : QString()) + ' '
           + parts.join(' ');
}

const AwsTrafficRule *asTrafficRule(const Element &element)
{
    const auto *rule = element.as<AwsSecurityRule>();
    return rule ? static_cast<const AwsTrafficRule *>(rule) : element.as<CniRule>();
}

Value valueInRule(const AwsTrafficRule &rule, const QString &key)
{
    const Value &value = rule.values[key];
    if (key == keys::description)
        return value.text() == rule.name.text ? Value() : value;
    if (key != keys::fromPort && key != keys::toPort)
        return value;
    const Text &port = key == keys::fromPort ? rule.fromPort : rule.toPort;
    const bool isIdle =
        !rule.hasPorts() && (port.text == "-1" || !(rule.protocol.is(u"icmp") || rule.protocol.is(u"58")));
    return isIdle || port.isEmpty() ? Value() : Value(port.text);
}

/// Manifests seldom hold names.
QString awsIdentityOf(const Element &element)
{
    if (element.as<AwsEnvironment>())
        return namesOfClusters(Element::only<AwsCluster>(element.children));
    if (const auto *vpc = element.as<Vpc>(); vpc && !vpc->clusters().isEmpty())
        return namesOfClusters(vpc->clusters());
    if (const auto *group = element.as<AwsSecurityGroup>(); group && group->cluster)
        return group->cluster->name.text + ' ' + group->text(keys::role).text;
    if (const auto *machines = element.as<AwsMachineGroup>())
        return machines->isControlPlane ? machines->text(keys::role).text : QString();
    if (const AwsTrafficRule *rule = asTrafficRule(element))
        return trafficOfRule(*rule);
    if (const auto *route = element.as<AwsRoute>())
        return route->destination.text;
    return element.as<AwsBastion>() ? element.kind->key : element.text(keys::cloudId).text;
}

Value awsValueInForce(const Element &element, const Field &field)
{
    if (const AwsTrafficRule *rule = asTrafficRule(element))
        return valueInRule(*rule, field.key);
    Value value = element.values.value(field.key);
    if ((field.key == keys::zone || field.key == keys::parentZone) && !value.isEmpty())
        return zoneOf(element, field.key).text;
    const auto *machines = element.as<AwsMachineGroup>();
    if (machines && machines->cluster && field.key == keys::version && value.isEmpty())
        return machines->cluster->values.value(keys::version);
    // These are the profiles that a template names for a group that has none.
    const QString usualProfile =
        (machines && machines->isControlPlane ? QString("control-plane") : QString("nodes"))
        + ".cluster-api-provider-aws.sigs.k8s.io";
    if ((field.key == keys::instanceProfile && value.text() == usualProfile)
        || (field.key == keys::objectNamespace && value.text() == "default"))
        return {};
    return value;
}

bool isLeftToAwsExport(const Element &drawn, const Element &written, const QString &key)
{
    // CAPA's objects name little but clusters and workers.
    if (key == keys::name)
        return !drawn.as<AwsCluster>() && !awsIdentityOf(drawn).isEmpty();
    // What the two only inherit or get by default is told of where it comes from.
    return (key == keys::description || key == keys::version)
           && drawn.text(key).text == written.text(key).text;
}

} // namespace

const CloudMeaning &awsMeaning()
{
    static const CloudMeaning meaning{awsIdentityOf, awsValueInForce, isLeftToAwsExport, true};
    return meaning;
}

} // namespace netloom::compare
