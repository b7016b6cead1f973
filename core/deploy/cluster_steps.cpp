#include "core/deploy/cluster_steps.h"

#include "core/deploy/clusters.h"
#include "core/deploy/grants.h"
#include "core/deploy/ids.h"
#include "core/deploy/step_order.h"
#include "core/kinds/kinds.h"

#include <algorithm>
#include <set>

namespace netloom::deploy {
namespace {

bool joinsVnet(const Item &item)
{
    return &item.kind() == &kinds::peering() || &item.kind() == &kinds::dnsLink();
}

class ClusterScheduler
{
public:
    ClusterScheduler(const Worksheet &sheet, QList<Step> &steps)
        : m_sheet(sheet)
        , m_steps(steps)
    {
        QList<const Item *> changing;
        for (const Item &item : sheet.items()) {
            if (item.fate != Item::Fate::Keep)
                changing << &item;
            index(item);
        }
        for (qsizetype step = 0; step < steps.size(); ++step) {
            const Item *item = changing[steps[step].change];
            (steps[step].verb == Step::Verb::Delete ? m_removals : m_writes).insert(item, step);
            // These take minutes, for which their vnets need not be kept from others.
            if (item->kind().layer == Kind::Layer::Cluster)
                steps[step].locks = {ids::topLevelOf(item->id()).toLower()};
        }
    }

    void run()
    {
        for (const Item &item : m_sheet.items()) {
            if (&item.kind() == &kinds::grant())
                orderGrant(item);
        }
        for (const Item &item : m_sheet.items()) {
            if (&item.kind() == &kinds::aksCluster())
                orderCluster(item);
        }
        // Last, because an order that would close a circle is dropped, and only these can be done without.
        for (const Item &item : m_sheet.items()) {
            if (item.fate == Item::Fate::Delete
                && (&item.kind() == &kinds::aksCluster() || &item.kind() == &kinds::grant()))
                removeAfterSuccessors(item);
        }
    }

private:
    void index(const Item &item)
    {
        const Kind &kind = item.kind();
        if (&kind == &kinds::grant())
            m_grants[item.wanted.identity.toLower()] << &item;
        if (&kind == &kinds::aksCluster() && item.isRemoved())
            m_removedClusters << &item;
        if (kind.layer == Kind::Layer::Cluster && item.isWritten())
            m_successors << &item;
        if (joinsVnet(item)) {
            m_joints[ids::parentOf(item.id()).toLower()] << &item;
            m_joints[item.finalReferences().value(0)] << &item;
        }
    }

    qsizetype writeOf(const Item *item) const { return m_writes.value(item, noStep); }
    qsizetype removalOf(const Item *item) const { return m_removals.value(item, noStep); }
    void order(qsizetype first, qsizetype then) { orderSteps(m_steps, first, then); }

    void orderGrant(const Item &grant)
    {
        const Item *identity = m_sheet.find(grant.wanted.identity);
        order(removalOf(&grant), removalOf(identity));
        if (!grant.isMadeAnew())
            return;
        order(writeOf(identity), writeOf(&grant));
        m_steps[writeOf(&grant)].principalFrom = grant.wanted.identity;
        for (const Item *other : m_grants.value(grant.wanted.identity.toLower())) {
            if (other->isRemoved() && isSameGrant(grant, *other))
                order(removalOf(other), writeOf(&grant));
        }
    }

    void orderCluster(const Item &cluster)
    {
        QList<Item *> pools = m_sheet.childrenOf(cluster.id());
        pools.removeIf([](const Item *child) { return &child->kind() != &kinds::nodePool(); });
        if (cluster.isRemoved())
            removeWithPools(cluster, pools);
        if (cluster.isMadeAnew()) {
            createWithFirstPool(cluster, pools);
            waitForRivals(cluster);
        } else if (!cluster.isRemoved()) {
            keepASystemPool(pools);
        }

        QList<const Item *> parts{&cluster};
        parts += QList<const Item *>(pools.begin(), pools.end());
        for (const qsizetype needed : writesAround(parts)) {
            for (const Item *part : std::as_const(parts))
                order(needed, part->isWritten() ? writeOf(part) : noStep);
        }
        // AKS needs its roles in order to tidy up after itself.
        for (const QString &identity : cluster.liveReferences()) {
            for (const Item *grant : m_grants.value(identity)) {
                for (const Item *part : std::as_const(parts))
                    order(removalOf(part), removalOf(grant));
                order(cluster.isRemoved() ? noStep : writeOf(&cluster), removalOf(grant));
            }
        }
    }

    /// A cluster or a role goes only when all that may take over from it is there.
    void removeAfterSuccessors(const Item &old)
    {
        for (const Item *successor : std::as_const(m_successors))
            order(writeOf(successor), removalOf(&old));
    }

    void waitForRivals(const Item &cluster)
    {
        for (const Item *old : std::as_const(m_removedClusters)) {
            if (cannotRunBeside(cluster, *old))
                order(removalOf(old), writeOf(&cluster));
        }
    }

    /// With kubenet, a cluster needs the route table of its subnets to itself.
    bool cannotRunBeside(const Item &cluster, const Item &old) const
    {
        if (cluster.finalValue(keys::networkPlugin) != "kubenet"
            || old.liveValue(keys::networkPlugin) != "kubenet")
            return false;
        QStringList taken;
        for (const Item *pool : m_sheet.childrenOf(old.id()))
            taken += pool->liveReferences();
        return std::ranges::any_of(m_sheet.childrenOf(cluster.id()), [&](const Item *pool) {
            return std::ranges::any_of(pool->finalReferences(),
                                       [&](const QString &subnet) { return taken.contains(subnet); });
        });
    }

    /// The pools go with the cluster, so their own steps only find that they have gone.
    void removeWithPools(const Item &cluster, const QList<Item *> &pools)
    {
        for (const Item *pool : pools) {
            if (!pool->isRemoved())
                continue;
            m_steps[removalOf(pool)].comesWithParent = true;
            m_steps[removalOf(&cluster)].after.removeAll(removalOf(pool));
            order(removalOf(&cluster), removalOf(pool));
            order(removalOf(pool), writeOf(&cluster));
        }
    }

    void createWithFirstPool(const Item &cluster, const QList<Item *> &pools)
    {
        const auto first = std::ranges::find_if(pools, [](const Item *pool) {
            return pool->isMadeAnew() && isSystemMode(pool->finalValue(keys::mode));
        });
        if (first == pools.end())
            return;
        Step &own = m_steps[writeOf(*first)];
        own.comesWithParent = true;
        m_steps[writeOf(&cluster)].firstPool = {own.entry, own.wanted};
    }

    /// New capacity comes before the old goes.
    void keepASystemPool(const QList<Item *> &pools)
    {
        for (const Item *pool : pools) {
            const bool isDemoted = pool->changes(keys::mode) && !isSystemMode(pool->finalValue(keys::mode));
            for (const Item *other : pools) {
                if (other == pool || !other->isWritten() || other->isRemoved())
                    continue;
                order(writeOf(other), removalOf(pool));
                if (isDemoted && isSystemMode(other->finalValue(keys::mode)))
                    order(writeOf(other), writeOf(pool));
            }
        }
    }

    /// What nodes need in order to start: their subnets with all that is attached, the peerings and DNS links
    /// of their vnets, and the roles of the cluster's identity.
    std::set<qsizetype> writesAround(const QList<const Item *> &parts) const
    {
        QStringList reached{parts.first()->finalValue(keys::privateDnsZone).toString().toLower()};
        for (const Item *part : parts)
            reached += part->finalReferences();
        for (qsizetype i = 0; i < reached.size(); ++i) {
            if (const Item *item = m_sheet.find(reached[i]))
                reached += item->finalReferences();
            reached.removeDuplicates();
        }
        reached.removeAll(QString());

        QList<const Item *> needed;
        for (const QString &id : std::as_const(reached)) {
            needed += m_grants.value(id);
            if (ids::isChild(id))
                needed += m_joints.value(ids::parentOf(id));
            const QList<Item *> whole = m_sheet.childrenOf(id) << m_sheet.find(id);
            for (const Item *item : whole) {
                if (item && &item->kind() != &kinds::grant() && !joinsVnet(*item))
                    needed << item;
            }
        }
        std::set<qsizetype> writes;
        for (const Item *item : std::as_const(needed)) {
            if (item->isWritten())
                writes.insert(writeOf(item));
        }
        return writes;
    }

    const Worksheet &m_sheet;
    QList<Step> &m_steps;
    QHash<QString, QList<const Item *>> m_grants; ///< By identity, in lower case.
    QHash<QString, QList<const Item *>> m_joints; ///< Peerings and DNS links, by either end, in lower case.
    QList<const Item *> m_removedClusters;
    QList<const Item *> m_successors; ///< The clusters, pools, identities and grants that are written.
    QHash<const Item *, qsizetype> m_writes;
    QHash<const Item *, qsizetype> m_removals;
};

} // namespace

void scheduleClusters(const Worksheet &sheet, QList<Step> &steps)
{
    ClusterScheduler(sheet, steps).run();
}

} // namespace netloom::deploy
