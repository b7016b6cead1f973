#include "core/operations/export_checks.h"

#include "core/base/tr.h"
#include "core/formats/source.h"
#include "core/kinds/keys.h"
#include "core/operations/checking.h"

#include <algorithm>

namespace netloom::operations {
namespace {

/// Creating a vnet says that it does not exist yet, which rules out what only an existing one could cure.
Status checkCreatable(const Network &network, ResourceId chosen)
{
    Design fresh = network.design();
    for (const Element *cluster : formats::exportableClusters(network)) {
        const Element *vnet = network.find(cluster->values.value(keys::vnet).link());
        if (vnet && vnet->resource && !vnet->isGiven(keys::existing) && (!chosen || chosen == cluster->id))
            fresh.set(vnet->id, keys::existing, Value::boolean(false));
    }
    if (fresh == network.design())
        return {};

    const QString advice = Tr::tr("%1 If the network exists already, export with the network as existing.");
    const Analysis analysis = analyse(fresh, network.variables());
    for (const Subnet *subnet : analysis.network.all<Subnet>()) {
        if (!subnet->isDesigned() && subnet->vnet && subnet->vnet->isDesigned() && !subnet->users.isEmpty())
            return Error::refused(
                advice.arg(Tr::tr("%1 cannot exist before its vnet does.").arg(subnet->label)));
    }
    const QList<rules::Finding> known = analyse(network.design(), network.variables()).findings;
    for (const rules::Finding &finding : analysis.findings) {
        const auto isKnown = [&](const rules::Finding &other) {
            return other.isSameProblem(finding) && other.severity == finding.severity;
        };
        if (finding.severity == rules::Severity::Error && std::ranges::none_of(known, isKnown))
            return Error::refused(advice.arg(finding.message));
    }
    return {};
}

/// A controller would take over a cluster that an apply has created.
Status checkLeftToExports(const Network &network, ResourceId chosen)
{
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        if (cluster->isDirect && cluster->isDesigned() && (!chosen || chosen == cluster->id)) {
            return Error::refused(
                Tr::tr("This design has been applied, and an apply creates %1. To hand it to an export, "
                       "set its provisioning to clusterctl and apply again.")
                    .arg(cluster->label));
        }
    }
    return {};
}

} // namespace

Status checkAdmitted(const formats::Export &exported, const Network &original)
{
    const auto source = formats::read({{QString(), exported.text}});
    if (!source)
        return source.error();
    QList<rules::Finding> errors = analyse((*source)->design(), original.variables()).findings;
    errors.removeIf([](const rules::Finding &finding) { return finding.severity != rules::Severity::Error; });
    if (errors.isEmpty())
        return {};
    const Analysis before = analyse(original.design(), original.variables());
    for (const rules::Finding &known : before.findings + before.waived) {
        if (known.severity == rules::Severity::Error)
            errors.removeIf([&](const rules::Finding &finding) { return finding.rule == known.rule; });
    }
    if (errors.isEmpty())
        return {};
    return Error::refused(
        Tr::tr("The cluster would fail as an AzureManagedControlPlane. %1 The target aks-aso can express it.")
            .arg(errors.first().message));
}

Status checkOneCreator(const Network &network, const formats::ExportSettings &settings, bool wasApplied)
{
    if (Status status = wasApplied ? checkLeftToExports(network, settings.cluster) : Status(); !status)
        return status;
    return settings.network == formats::NetworkMode::Create ? checkCreatable(network, settings.cluster)
                                                            : Status();
}

} // namespace netloom::operations
