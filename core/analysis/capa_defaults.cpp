#include "core/analysis/capa_defaults.h"

#include "core/analysis/capa_completion.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::capa {
namespace {

void completeControlPlane(Completion &completion)
{
    const ResourceId cluster = completion.cluster().id;
    const auto isControlPlane = [&](ResourceId group) {
        return completion.textOf(group, keys::role).compare("controlPlane", Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::none_of(completion.childrenOf(cluster, kinds::awsMachineGroup()), isControlPlane))
        completion.add(kinds::awsMachineGroup(), cluster, "control-plane", "control-plane",
                       {{keys::role, "controlPlane"}});
}

/// A manifest's rules stand in groups that it does not name.
void nameGroupsOfRoles(Completion &completion)
{
    const Resource cluster = completion.cluster();
    for (const ResourceId group : completion.childrenOf(completion.vpc(), kinds::awsSecurityGroup())) {
        if (completion.design()[group].value(keys::cluster) == cluster.id)
            completion.fill(group, keys::name,
                            QString(cluster.name() + '-' + completion.textOf(group, keys::role)));
    }
}

void completeCluster(Completion completion)
{
    const ResourceId cluster = completion.cluster().id;
    // A class does not say what its clusters will be called.
    completion.fill(cluster, keys::name, "${CLUSTER_NAME}");
    const QString vpcName = completion.cluster().name() + "-vpc";
    if (completion.vpc())
        completion.fill(completion.vpc(), keys::name, vpcName);
    // Of a patch, the rest is in another file.
    if (completion.cluster().value(keys::partial) == "patch")
        return;

    if (!completion.isEks())
        completeControlPlane(completion);
    if (const ResourceId environment = completion.cluster().parent();
        environment && !completion.cluster().values.contains(keys::vpc))
        completion.fill(cluster, keys::vpc, completion.add(kinds::vpc(), environment, vpcName, "vpc"));
    if (!completion.vpc())
        return;
    nameGroupsOfRoles(completion);
    if (isExternallyManaged(completion.cluster()))
        return;
    const Resource &vpc = completion.design()[completion.vpc()];
    if (!completion.isOn(vpc.id, keys::existing) && vpc.value(keys::cloudId).isEmpty())
        completeNetwork(completion);
    completeSecurity(completion);
}

class CapaDefaults final : public ProviderDefaults
{
public:
    bool appliesTo(const Resource &resource) const override { return resource.kind == &kinds::awsCluster(); }

    void addTo(Design &design, const QList<ResourceId> &clusters) const override
    {
        for (const ResourceId cluster : clusters)
            completeCluster({design, cluster});
    }

    /// A typed VPC gets its block, and a typed subnet its table.
    bool fillsOnlyItsOwn(const Kind &kind, const QString &key) const override
    {
        return &kind != &kinds::vpc() && key != keys::routeTable;
    }

    /// A default route finds its gateway, and a gateway its subnet, by the zone.
    bool findsTargetsAgain(const Kind &kind) const override
    {
        return &kind == &kinds::awsRoute() || &kind == &kinds::awsNatGateway();
    }

    bool addsAllOrNoneOf(const Kind &kind) const override { return addsAllOrNone(kind); }
};

} // namespace

const ProviderDefaults &defaults()
{
    static const CapaDefaults provider;
    return provider;
}

bool isExternallyManaged(const Resource &cluster)
{
    return !cluster.kept[u"AWSCluster"][u"metadata"][u"annotations"][u"cluster.x-k8s.io/managed-by"]
                .isMissing();
}

bool addsAllOrNone(const Kind &kind)
{
    return &kind == &kinds::awsSubnet() || &kind == &kinds::cniRule();
}

bool takesBlockFromPool(const FieldValues &vpc)
{
    return !vpc[keys::ipamPool].isEmpty() || !vpc[keys::ipamPoolName].isEmpty();
}

} // namespace netloom::capa
