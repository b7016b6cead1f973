// A subnet's service endpoints and delegations.

#include "core/analysis/service_admissions.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

const QString regionalStorage = QStringLiteral("Microsoft.Storage");
const QString globalStorage = QStringLiteral("Microsoft.Storage.Global");

/// Two endpoints with the same answer cannot share a subnet.
QString serviceFamilyOf(const QString &service)
{
    return (equalsIgnoringCase(service, globalStorage) ? regionalStorage : service).toLower();
}

/// The known name that `text` is, misspells, or gives without "Microsoft.".
QString serviceMeant(const QString &text, const QStringList &known)
{
    const QString guess = nearMiss(text, known);
    return guess.isEmpty() ? nearMiss("Microsoft." + text, known) : guess;
}

Remedy removeService(const Subnet &subnet, const QString &key, const Text &item, Impact impact)
{
    return Remedy(Tr::tr("Remove %1").arg(item.text), impact).setItem(subnet, key, item.index, {});
}

/// Keeps what else the item says, such as its locations. Removes it if the list has the service already.
Remedy correctService(const Subnet &subnet, const QString &key, const Text &item, const QString &service)
{
    const auto isSame = [&](const Text &other) {
        return serviceFamilyOf(other.text) == serviceFamilyOf(service);
    };
    if (std::ranges::any_of(subnet.texts(key), isSame))
        return removeService(subnet, key, item, Impact::Safe);
    const Value typed = typedValue(subnet, key).items().value(item.index);
    QMap<QString, Value> entries = typed.entries();
    entries.insert(std::get<QString>(subnet.kind->field(key)->aso.itemSteps.first()), service);
    return Remedy(Tr::tr("Change to “%1”").arg(service), Impact::Safe)
        .setItem(subnet, key, item.index, typed.isMap() ? Value::map(entries) : Value(service));
}

void checkEndpointNames(const Subnet &subnet, Report &report)
{
    static const QRegularExpression shape(R"(\AMicrosoft(\.[A-Za-z][A-Za-z0-9]*)+\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const Text &service : subnet.serviceEndpoints) {
        if (!service.isKnown() || azure::endpointServices().contains(service.text, Qt::CaseInsensitive))
            continue;
        const Place place{subnet, keys::serviceEndpoints, service.index};
        if (const QString guess = serviceMeant(service.text, azure::endpointServices()); !guess.isEmpty()) {
            report
                .error(
                    place,
                    Tr::tr("Azure has no service endpoint “%1”. Did you mean “%2”?").arg(service.text, guess))
                .offer(correctService(subnet, keys::serviceEndpoints, service, guess));
        } else {
            report.add(shape.match(service.text).hasMatch() ? Severity::Warning : Severity::Error, place,
                       Tr::tr("“%1” is not a service endpoint that Netloom knows. Those are: %2.")
                           .arg(service.text, azure::endpointServices().join(", ")));
        }
    }
}

void checkEndpointsDiffer(const Subnet &subnet, Report &report)
{
    if (subnet.serviceEndpoints.size() < 2)
        return;
    QHash<QString, Text> earlier;
    for (const Text &service : subnet.serviceEndpoints) {
        if (!service.isKnown())
            continue;
        const QString family = serviceFamilyOf(service.text);
        if (!earlier.contains(family)) {
            earlier.insert(family, service);
            continue;
        }
        const Text first = earlier.value(family);
        const Place place{subnet, keys::serviceEndpoints, service.index};
        if (first.is(service.text)) {
            report
                .warning(place, Tr::tr("%1 lists the endpoint %2 twice.").arg(subnet.name.text, service.text))
                .offer(removeService(subnet, keys::serviceEndpoints, service, Impact::Safe));
        } else {
            report
                .error(
                    place,
                    Tr::tr(
                        "%1 has both %2 and %3, and Azure takes only one. The second reaches every region.")
                        .arg(subnet.name.text, regionalStorage, globalStorage))
                .offer(removeService(subnet, keys::serviceEndpoints,
                                     first.is(globalStorage) ? service : first, Impact::Safe));
        }
    }
}

/// service-endpoint-name speaks for one that is misspelt.
bool couldHaveEndpoint(const Subnet &subnet, const QString &service)
{
    return std::ranges::any_of(subnet.serviceEndpoints, [&](const Text &item) {
        return item.isSymbolic
               || serviceFamilyOf(serviceMeant(item.text, azure::endpointServices()))
                      == serviceFamilyOf(service);
    });
}

void checkAdmittedSubnets(const Network &network, Report &report)
{
    QSet<std::pair<const Subnet *, QString>> reported;
    for (const ServiceAdmission &admission : serviceAdmissions(network)) {
        const Subnet &subnet = *admission.subnet;
        if (admission.ignoresMissingEndpoint || !subnet.isDesigned()
            || couldHaveEndpoint(subnet, admission.service)
            || reported.contains({&subnet, admission.service}))
            continue;
        reported.insert({&subnet, admission.service});
        const bool isFarStorage = admission.service == regionalStorage && !admission.region.isEmpty()
                                  && subnet.location.isKnown() && !subnet.location.is(admission.region);
        const QString service = isFarStorage ? globalStorage : admission.service;
        report
            .error(
                {subnet, keys::serviceEndpoints},
                Tr::tr("%1 admits subnet %2, which has no %3 endpoint, so Azure refuses that network rule.")
                    .arg(admission.resource, subnet.name.text, service))
            .offer(Remedy(Tr::tr("Add %1").arg(service), Impact::Safe)
                       .append(subnet, keys::serviceEndpoints, service));
    }
}

/// Those that the inspector offers, and the rarer ones.
const QStringList &knownDelegations()
{
    static const QStringList services =
        azure::delegationServices()
        + QStringLiteral(
              "Dell.Storage/fileSystems GitHub.Network/networkSettings Informatica.DataManagement/organizations "
              "Microsoft.AVS/PrivateClouds Microsoft.ApiManagement/service Microsoft.Apollo/npu "
              "Microsoft.App/testClients Microsoft.AzureCosmosDB/clusters Microsoft.BareMetal/AzureHostedService "
              "Microsoft.BareMetal/AzureHPC Microsoft.BareMetal/AzurePaymentHSM Microsoft.BareMetal/AzureVMware "
              "Microsoft.BareMetal/CrayServers Microsoft.BareMetal/MonitoringServers Microsoft.Batch/batchAccounts "
              "Microsoft.CloudTest/hostedpools Microsoft.CloudTest/images Microsoft.CloudTest/pools "
              "Microsoft.Codespaces/plans Microsoft.ContainerService/TestClients Microsoft.Databricks/workspaces "
              "Microsoft.DBforMySQL/servers Microsoft.DBforMySQL/serversv2 Microsoft.DBforPostgreSQL/serversv2 "
              "Microsoft.DBforPostgreSQL/singleServers Microsoft.DelegatedNetwork/controller "
              "Microsoft.DevCenter/networkConnection Microsoft.DevOpsInfrastructure/pools "
              "Microsoft.DocumentDB/cassandraClusters Microsoft.Fidalgo/networkSettings "
              "Microsoft.HardwareSecurityModules/dedicatedHSMs Microsoft.Kusto/clusters Microsoft.LabServices/labplans "
              "Microsoft.Logic/integrationServiceEnvironments Microsoft.MachineLearningServices/workspaces "
              "Microsoft.Network/applicationGateways Microsoft.Network/managedResolvers "
              "Microsoft.Network/fpgaNetworkInterfaces Microsoft.Network/networkWatchers "
              "Microsoft.Network/virtualNetworkGateways Microsoft.Orbital/orbitalGateways "
              "Microsoft.PowerAutomate/hostedRpa Microsoft.PowerPlatform/enterprisePolicies "
              "Microsoft.PowerPlatform/vnetaccesslinks Microsoft.ServiceFabricMesh/networks "
              "Microsoft.Singularity/accounts/networks Microsoft.Singularity/accounts/npu "
              "Microsoft.Sql/managedInstances Microsoft.Sql/servers Microsoft.StoragePool/diskPools "
              "Microsoft.StreamAnalytics/streamingJobs Microsoft.Synapse/workspaces Microsoft.Web/hostingEnvironments "
              "NGINX.NGINXPLUS/nginxDeployments Oracle.Database/networkAttachments "
              "PaloAltoNetworks.Cloudngfw/firewalls PureStorage.Block/storagePools Qumulo.Storage/fileSystems")
              .split(' ');
    return services;
}

void checkDelegations(const Subnet &subnet, Report &report)
{
    for (const Text &service : subnet.delegations) {
        if (!service.isKnown())
            continue;
        const Place place{subnet, keys::delegations, service.index};
        const Text &first = subnet.delegations.first();
        if (!knownDelegations().contains(service.text, Qt::CaseInsensitive)) {
            const QString guess = serviceMeant(service.text, knownDelegations());
            if (guess.isEmpty()) {
                report.warning(
                    place, Tr::tr("“%1” is not a service that Netloom knows a subnet can be delegated to.")
                               .arg(service.text));
            } else {
                report
                    .warning(
                        place,
                        Tr::tr("Azure has no delegation “%1”. Did you mean “%2”?").arg(service.text, guess))
                    .offer(correctService(subnet, keys::delegations, service, guess));
            }
        } else if (first.isKnown() && !first.is(service.text)) {
            report
                .warning(place, Tr::tr("%1 is delegated to %2 already, and can serve only one service.")
                                    .arg(subnet.name.text, first.text))
                .offer(removeService(subnet, keys::delegations, service, Impact::NeedsChoice)
                           .onlyIf(!service.is(azure::aksDelegation)))
                .offer(removeService(subnet, keys::delegations, first, Impact::NeedsChoice)
                           .onlyIf(!first.is(azure::aksDelegation)));
        }
    }
}

} // namespace

QList<Rule> subnetServiceRules()
{
    return {
        {"service-endpoint-name",
         Severity::Error,
         Tr::tr(
             "A service endpoint is malformed or a near miss of a known one. A warning for any other unknown name."),
         {checkEndpointNames}},
        {"service-endpoint-storage-both",
         Severity::Error,
         Tr::tr(
             "A subnet has both Microsoft.Storage and Microsoft.Storage.Global. A warning for one service twice."),
         {checkEndpointsDiffer}},
        {"service-endpoint-missing",
         Severity::Error,
         Tr::tr("An imported storage account or vault admits a subnet that lacks the service's endpoint."),
         {checkAdmittedSubnets}},
        {"delegation-name",
         Severity::Warning,
         Tr::tr("A subnet is delegated to an unknown service, or to two."),
         {checkDelegations}},
    };
}

} // namespace netloom::rules
