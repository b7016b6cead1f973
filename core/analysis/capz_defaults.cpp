#include "core/analysis/capz_defaults.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/capz_completion.h"
#include "core/analysis/implying.h"
#include "core/kinds/kinds.h"

namespace netloom::capz {

namespace {

void namePeerings(Design &design)
{
    const Design original = design;
    for (const Resource *peering : original.resources()) {
        if (peering->kind == &kinds::peering() && !peering->values.contains(keys::name))
            implying::fill(design, peering->id, keys::name,
                           QString(nameIn(design, peering->owner) + "-To-"
                                   + nameIn(design, peering->value(keys::remote))));
    }
}

class CapzDefaults final : public ProviderDefaults
{
public:
    bool appliesTo(const Resource &resource) const override { return hasNestedNetwork(resource); }

    void addTo(Design &design, const QList<ResourceId> &clusters) const override
    {
        for (const ResourceId cluster : clusters)
            completeCluster(design, cluster);
        namePeerings(design);
    }

    bool fillsOnlyItsOwn(const Kind &kind, const QString & /*key*/) const override
    {
        return &kind == &kinds::securityRule();
    }

    /// Machines find their subnet by its role.
    bool findsTargetsAgain(const Kind &kind) const override { return kind.role == Kind::Role::Machines; }

    bool canBeDeclined(const QString &key) const override
    {
        return key == keys::natGateway || key == keys::routeTable || key == keys::securityGroup;
    }

    bool wouldShift(const Design &seen, const Design &next, const Resource &resource,
                    const QString &key) const override
    {
        const Resource &counterpart = next[resource.id];
        const Value was = resource.value(key);
        const Value now = counterpart.value(key);
        // What CAPZ adds follows its cluster from one region to another.
        if (key == keys::name || (key == keys::location && !resource.impliedBy))
            return !now.isSet();
        if (key == keys::addresses)
            return was != now && !counterpart.isExisting();
        if (key == keys::subnet)
            return resource.kind == &kinds::machineGroup() && was != now;
        if (key != keys::natGateway || !now.isLink())
            return false;
        // Its name ends in the subnet's number.
        return nameIn(seen, was).section("-natgw", -1) != nameIn(next, now).section("-natgw", -1);
    }
};

} // namespace

const ProviderDefaults &defaults()
{
    static const CapzDefaults provider;
    return provider;
}

} // namespace netloom::capz
