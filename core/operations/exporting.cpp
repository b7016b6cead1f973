#include "core/operations/exporting.h"

#include "core/analysis/capz_clusters.h"
#include "core/base/tr.h"
#include "core/deploy/record.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/kinds.h"
#include "core/operations/cloud_parts.h"
#include "core/operations/design_report.h"
#include "core/operations/export_checks.h"
#include "core/operations/variable_sources.h"

namespace netloom::operations {
namespace {

Result<QList<deploy::DeploymentKey>> deploymentsOf(const QString &homePath)
{
    return homePath.isEmpty() ? QList<deploy::DeploymentKey>() : deploy::realDeploymentsOf(homePath);
}

/// The subscription that all the deployments are in; empty if they differ.
QString commonSubscription(const QList<deploy::DeploymentKey> &deployments)
{
    const QString first = deployments.value(0).subscription;
    const auto isThere = [&](const deploy::DeploymentKey &key) { return key.subscription == first; };
    return std::ranges::all_of(deployments, isThere) ? first : QString();
}

/// The design with its resources' variables written into it. Others, such as a kept Secret's, stay
/// placeholders.
Design withVariablesFilledIn(const Network &network)
{
    QSet<QString> ofResources;
    for (const Placeholder &placeholder : placeholdersOf(network.design()))
        ofResources << placeholder.name;
    const auto fillText = [&](const QString &text) {
        const auto isOfResources = [&](const Placeholder &found) { return ofResources.contains(found.name); };
        return std::ranges::all_of(placeholdersIn(text), isOfResources)
                   ? substitute(text, network.variables())
                   : text;
    };
    const auto fill = [&](const Value &leaf) { return leaf.isText() ? Value(fillText(leaf.text())) : leaf; };

    Design design = network.design();
    for (const Resource *original : network.design().resources()) {
        Resource resource = *original;
        resource.owner = resource.owner.transformed(fill);
        resource.values = resource.values.transformed(fill);
        resource.kept = formats::withTextsReplaced(resource.kept, fillText);
        design.replace(resource);
    }
    design.setKeptObjects(
        formats::withTextsReplaced(yaml::Node::sequence(design.keptObjects()), fillText).items());
    return design;
}

Result<const formats::ExportTarget *> targetCalled(const QString &key)
{
    if (const formats::ExportTarget *target = formats::exportTarget(key)) {
        if (target->isPicture)
            return Error::badInput(Tr::tr("Pictures are drawn by netloom-gui."));
        return target;
    }
    QStringList known;
    for (const formats::ExportTarget &target : formats::exportTargets())
        known << target.key;
    return Error::badInput(
        Tr::tr("There is no export target “%1”. The targets are: %2.").arg(key, known.join(", ")));
}

/// `cluster/NAME` picks a cluster of any kind.
Result<const Element *> clusterCalled(const Network &network, const QString &name)
{
    const QString prefix = kinds::aksCluster().key + '/';
    const bool hasKind = name.startsWith(prefix) || name.startsWith(kinds::kubeadmCluster().key + '/')
                         || name.startsWith(kinds::awsCluster().key + '/');
    return network.select(hasKind ? name : prefix + name);
}

/// Refuses a target for one cloud where the design, or the cluster that is asked for, is in the other.
Status checkCloud(const Network &network, const QString &clusterName, Kind::Cloud cloud)
{
    const Kind::Cloud other = otherCloudThan(cloud);
    const Result<const Element *> cluster = clusterCalled(network, clusterName);
    const bool isThere = cluster && (*cluster)->kind->cloud == other;
    if (!isThere && (hasPartIn(network.design(), cloud) || !hasPartIn(network.design(), other)))
        return {};
    if (cloud == Kind::Cloud::Azure)
        return Error::refused(Tr::tr("This target is for Azure. For AWS, export to capa."));
    return Error::refused(Tr::tr("The target capa is for AWS. For Azure, export to %1.")
                              .arg(suitableTarget(network, isThere ? (*cluster)->id : ResourceId())));
}

Error refusalOfErrors(const formats::ExportTarget &target, int errors)
{
    if (!target.isManifest)
        return Error::refused(Tr::tr("The design has %n error(s).", nullptr, errors));
    return Error::refused(
        target.cloud == Kind::Cloud::Aws
            ? Tr::tr("The design has %n error(s), so the export would fail in AWS.", nullptr, errors)
            : Tr::tr("The design has %n error(s), so the export would fail in Azure.", nullptr, errors));
}

Result<formats::Export> exportPart(const Analysis &analysis, const ExportRequest &request,
                                   const formats::ExportTarget &target)
{
    const auto deployments = deploymentsOf(target.cloud == Kind::Cloud::Azure ? request.homePath : QString());
    if (!deployments && !request.network)
        return deployments.error();
    const bool wasApplied = !deployments || !deployments->isEmpty();

    formats::ExportSettings settings{
        .network = request.network.value_or(wasApplied ? formats::NetworkMode::Existing
                                                       : formats::NetworkMode::Create),
        .capiVersion = request.capiVersion,
        .subscription = request.subscription.isEmpty() && deployments ? commonSubscription(*deployments)
                                                                      : request.subscription,
        .fileName = request.fileName.isEmpty() ? request.target + ".yaml" : request.fileName,
    };
    if (!request.cluster.isEmpty()) {
        const Result<const Element *> cluster = clusterCalled(analysis.network, request.cluster);
        if (!cluster)
            return cluster.error();
        settings.cluster = (*cluster)->id;
    }
    if (const int errors = int(analysis.count(rules::Severity::Error)); errors > 0 && !request.force)
        return refusalOfErrors(target, errors);

    const Network &network = analysis.network;
    if (target.isManifest && !request.force) {
        if (const Status status = checkOneCreator(network, settings, wasApplied); !status)
            return status.error();
    }
    if (request.resolveVariables && settings.subscription.isEmpty())
        settings.subscription = network.variables().value("AZURE_SUBSCRIPTION_ID");
    Result<formats::Export> result =
        target.write(request.resolveVariables ? resolve(withVariablesFilledIn(network)) : network, settings);
    if (!result)
        return result;
    if (request.target == "aks" && !request.force) {
        if (const Status status = checkAdmitted(*result, network); !status)
            return status.error();
    }
    if (target.isManifest && wasApplied && settings.network == formats::NetworkMode::Create) {
        result->notes << Tr::tr(
            "Netloom has applied this network. If the export goes to the same subscription, ASO or CAPZ will "
            "take it over, in whole or in part, and delete that along with these objects.");
    }
    return result;
}

} // namespace

formats::NetworkMode defaultNetworkMode(const QString &homePath)
{
    // A record that cannot be read is still the sign of an apply.
    const auto deployments = deploymentsOf(homePath);
    return deployments && deployments->isEmpty() ? formats::NetworkMode::Create
                                                 : formats::NetworkMode::Existing;
}

Result<formats::Export> exportDesign(const Analysis &analysis, const ExportRequest &request)
{
    const Result<const formats::ExportTarget *> target = targetCalled(request.target);
    if (!target)
        return target.error();
    if (request.target == "markdown")
        return formats::Export{.text = designReport(analysis).toUtf8()};
    if (!(*target)->isManifest)
        return exportPart(analysis, request, **target);

    const Kind::Cloud cloud = (*target)->cloud;
    if (const Status status = checkCloud(analysis.network, request.cluster, cloud); !status)
        return status.error();
    Result<formats::Export> result = exportPart(partIn(analysis, cloud), request, **target);
    if (result && hasPartIn(analysis.network.design(), otherCloudThan(cloud))) {
        result->notes
            << (cloud == Kind::Cloud::Aws
                    ? Tr::tr(
                          "This holds only the AWS part of the design. Apply or export the Azure part too.")
                    : Tr::tr("This holds only the Azure part of the design. Export the AWS part to capa."));
    }
    return result;
}

Status checkFit(const Network &network, const ExportRequest &request)
{
    ExportRequest unforced = request;
    unforced.force = false;
    const Result<formats::Export> result = exportDesign({.network = network}, unforced);
    return result ? Status() : Status(result.error());
}

QString suitableTarget(const Network &network, ResourceId cluster)
{
    QList<const Element *> clusters = formats::exportableClusters(network);
    clusters.removeIf([&](const Element *other) { return cluster && other->id != cluster; });
    const auto isOnAws = [](const Element *element) { return element->kind->cloud == Kind::Cloud::Aws; };
    if (clusters.isEmpty() ? isAllInAws(network.design()) : std::ranges::all_of(clusters, isOnAws))
        return QStringLiteral("capa");
    if (clusters.size() != 1 || clusters.first()->isPartial())
        return QStringLiteral("aso");
    const Resource &resource = *clusters.first()->resource;
    if (resource.kind == &kinds::kubeadmCluster())
        return QStringLiteral("capz");
    if (capz::hasNestedNetwork(resource))
        return QStringLiteral("aks");
    return resource.value(keys::provisioning) == "direct" ? QStringLiteral("aso") : QStringLiteral("aks-aso");
}

} // namespace netloom::operations
