// Where a private endpoint lies, and what it connects to.

#include "core/analysis/address_planning.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/rules/capz_scope.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

constexpr int endpointSubnetLength = 27;

/// Into a subnet that holds endpoints alone or nothing, or else into a new one.
Remedy moveEndpoint(const PrivateEndpoint &endpoint, const Vnet &vnet)
{
    const Subnet *best = nullptr;
    for (const Subnet *subnet : vnet.subnets) {
        const bool isFit = subnet->isDesigned() && canRefer(endpoint, *subnet) && !subnet->hasUnmodelledUsers
                           && subnet->children.isEmpty()
                           && subnet->usersOfType<PrivateEndpoint>().size() == subnet->users.size();
        if (isFit && (!best || subnet->users.size() > best->users.size()))
            best = subnet;
    }
    if (best) {
        return Remedy(Tr::tr("Move it to %1").arg(best->name.text), Impact::Disruptive)
            .set(endpoint, keys::subnet, best->id);
    }
    const std::optional<net::Prefix> block =
        planning::freeSpace(vnet).firstBlock(net::Family::IPv4, endpointSubnetLength);
    if (!block || !endpoint.fixedAddress.isEmpty())
        return {};
    return Remedy(Tr::tr("Move it to a new subnet, %1").arg(block->toString()), Impact::Disruptive)
        .createFor({&endpoint}, keys::subnet,
                   newChild(vnet, kinds::subnet(), "endpoints",
                            {{keys::addresses, Value::textList({block->toString()})}}));
}

void checkEndpointSubnet(const PrivateEndpoint &endpoint, Report &report)
{
    if (!endpoint.subnet || endpoint.subnet->delegations.isEmpty()
        || !endpoint.subnet->delegations.first().isKnown())
        return;
    const Subnet &subnet = *endpoint.subnet;
    report
        .error({endpoint, keys::subnet},
               Tr::tr("Subnet %1 is delegated to %2, so Azure refuses private endpoint %3 in it.")
                   .arg(subnet.name.text, subnet.delegations.first().text, endpoint.name.text))
        .search([&] { return subnet.vnet ? Remedies{moveEndpoint(endpoint, *subnet.vnet)} : Remedies(); });
}

/// Empty if the type is not known.
QStringList groupIdsOf(const QString &armType)
{
    QStringList ids;
    for (const azure::PrivateLinkGroup &group : azure::privateLinkGroups()) {
        if (equalsIgnoringCase(group.armType, armType))
            ids << group.groupId;
    }
    return ids;
}

/// Real parts whose zones the catalog does not have: replicas, deployment slots and Cosmos DB's other APIs.
bool isRarerGroupId(const QString &armType, const Text &id)
{
    if (equalsIgnoringCase(armType, u"Microsoft.Storage/storageAccounts"))
        return id.is(u"web") || id.text.endsWith("_secondary", Qt::CaseInsensitive);
    if (equalsIgnoringCase(armType, u"Microsoft.Web/sites"))
        return id.text.startsWith("sites-", Qt::CaseInsensitive);
    static const QStringList cosmos{"MongoDB", "Cassandra", "Gremlin", "Table", "Analytical", "SqlDedicated"};
    return equalsIgnoringCase(armType, u"Microsoft.DocumentDB/databaseAccounts")
           && cosmos.contains(id.text, Qt::CaseInsensitive);
}

void checkGroupIds(const PrivateEndpoint &endpoint, const PrivateEndpoint::Connection &connection,
                   Report &report)
{
    const QStringList known = groupIdsOf(connection.targetType);
    for (const Text &id : connection.groupIds.isEmpty() ? QList<Text>{Text()} : connection.groupIds) {
        if (known.isEmpty() || id.isSymbolic || known.contains(id.text, Qt::CaseInsensitive)
            || isRarerGroupId(connection.targetType, id))
            continue;
        report.warning({endpoint, connection.groupIdsKey, id.index},
                       id.isEmpty()
                           ? Tr::tr("%1 does not say which part of its target to reach, such as: %2.")
                                 .arg(endpoint.name.text, known.join(", "))
                           : Tr::tr("A target of type %1 has no part “%2”. It has: %3.")
                                 .arg(connection.targetType, id.text, known.join(", ")));
        const QString guess = nearMiss(id.text, known);
        const QStringList choices = guess.isEmpty() ? known.mid(0, mostChoices) : QStringList{guess};
        for (const QString &choice : choices) {
            report.offer(Remedy(Tr::tr("Use %1").arg(choice),
                                choices.size() == 1 ? Impact::Disruptive : Impact::NeedsChoice)
                             .set(endpoint, connection.groupIdsKey, Value::textList({choice}))
                             .onlyIf(connection.groupIds.size() < 2));
        }
    }
}

void checkConnections(const PrivateEndpoint &endpoint, Report &report)
{
    if (!endpoint.isDesigned() || (endpoint.isPartial() && endpoint.connectionCount == 0))
        return;
    if (endpoint.connectionCount == 0) {
        report.warning({endpoint, keys::target},
                       Tr::tr("%1 has no target, and Azure needs exactly one.").arg(endpoint.name.text));
    } else if (endpoint.connectionCount > 1) {
        report.warning({endpoint, keys::target},
                       Tr::tr("%1 has %2 connections, and Azure takes exactly one.")
                           .arg(endpoint.name.text, QString::number(endpoint.connectionCount)));
        const bool hasOneOfEach = endpoint.connectionCount == 2 && endpoint.connections.size() == 2;
        const auto drop = [&](const QString &label, const QStringList &fieldKeys) {
            Remedy remedy(label, Impact::NeedsChoice);
            for (const QString &key : fieldKeys)
                remedy.set(endpoint, key, {});
            report.offer(remedy.onlyIf(hasOneOfEach));
        };
        drop(Tr::tr("Keep the automatic connection"),
             {keys::manualTarget, keys::manualGroupIds, keys::manualConnectionName});
        drop(Tr::tr("Keep the one that needs approval"),
             {keys::target, keys::groupIds, keys::connectionName});
    } else if (!endpoint.connections.isEmpty()) {
        checkGroupIds(endpoint, endpoint.connections.first(), report);
    }
}

void checkEndpointPolicies(const Subnet &subnet, Report &report)
{
    if (!subnet.isDesigned() || !subnet.securityGroup || subnet.usersOfType<PrivateEndpoint>().isEmpty()
        || !subnet.text(keys::privateEndpointPolicies).is(u"Disabled"))
        return;
    report
        .note({subnet, keys::privateEndpointPolicies},
              Tr::tr("The private endpoints in %1 ignore security group %2, because the subnet's endpoint "
                     "policies are disabled.")
                  .arg(subnet.name.text, subnet.securityGroup->name.text))
        .offer(Remedy(Tr::tr("Enable the policies"), Impact::Disruptive)
                   .set(subnet, keys::privateEndpointPolicies, "Enabled")
                   .onlyIf(!standsInCapzObject(subnet)));
}

} // namespace

QList<Rule> privateEndpointRules()
{
    return {
        {"private-endpoint-delegated",
         Severity::Error,
         Tr::tr("A private endpoint is in a delegated subnet."),
         {checkEndpointSubnet}},
        {"private-endpoint-connection",
         Severity::Warning,
         Tr::tr("A private endpoint has not exactly one connection, or names a part that its target lacks."),
         {checkConnections}},
        {"private-endpoint-policies",
         Severity::Note,
         Tr::tr(
             "A subnet's private endpoints ignore its security group, because its endpoint policies are disabled."),
         {checkEndpointPolicies}},
    };
}

} // namespace netloom::rules
