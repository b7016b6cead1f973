#include "core/trace/azure/locating.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/cluster_flows.h"

namespace netloom::trace {
namespace {

class Locator
{
public:
    explicit Locator(const net::Prefix &range)
        : m_rest{range}
    {}

    bool isDone() const { return m_rest.isEmpty(); }

    void lookIn(const Vnet &vnet)
    {
        for (const Subnet *subnet : vnet.subnets)
            lookIn(*subnet);
    }

    void lookIn(const Subnet &subnet)
    {
        net::PrefixSet machines = take(subnet.ranges);
        if (machines.isEmpty())
            return;
        QList<Spot> endpoints;
        for (const PrivateEndpoint *endpoint : subnet.usersOfType<PrivateEndpoint>()) {
            const std::optional<net::Address> address = endpoint->fixedAddress.value;
            if (address && machines.contains(*address)) {
                endpoints << Spot{
                    Spot::Type::PrivateEndpoint, &subnet, {net::Prefix::single(*address)}, endpoint};
                machines.remove(net::Prefix::single(*address));
            }
        }
        if (!machines.isEmpty())
            m_spots << Spot{Spot::Type::Machines, &subnet, machines};
        m_spots << endpoints;
    }

    void lookAmongPods(const AksCluster &cluster)
    {
        const QList<const Subnet *> subnets = flows::nodeSubnetsOf(cluster);
        const net::PrefixSet pods = subnets.isEmpty() ? net::PrefixSet() : take(cluster.podRanges());
        for (const Subnet *subnet : pods.isEmpty() ? QList<const Subnet *>() : subnets)
            m_spots << Spot{Spot::Type::PodRange, subnet, pods, &cluster};
    }

    QList<Spot> spots() const
    {
        return isDone() ? m_spots : m_spots + QList{Spot{Spot::Type::Addresses, nullptr, m_rest}};
    }

private:
    net::PrefixSet take(const QList<Range> &ranges)
    {
        net::PrefixSet taken;
        for (const Range &range : ranges) {
            if (range.value && m_rest.overlaps(*range.value)) {
                taken = taken | (m_rest & net::PrefixSet{*range.value});
                m_rest.remove(*range.value);
            }
        }
        return taken;
    }

    net::PrefixSet m_rest;
    QList<Spot> m_spots;
};

} // namespace

QList<Spot> locate(const Network &network, const net::Prefix &range, const QList<Spot> &others)
{
    Locator locator(range);
    const Vnet *home = !others.isEmpty() && others.first().subnet ? others.first().subnet->vnet : nullptr;
    QList<const Vnet *> vnets = home ? QList{home} : QList<const Vnet *>();
    QSet<const Vnet *> seen{home};
    for (qsizetype next = 0; next < vnets.size() && !locator.isDone(); ++next) {
        locator.lookIn(*vnets[next]);
        for (const Vnet *peer : vnets[next]->peers()) {
            if (!seen.contains(peer)) {
                seen << peer;
                vnets << peer;
            }
        }
    }
    for (const AksCluster *cluster : home ? planning::clustersIn(*home) : QList<const AksCluster *>())
        locator.lookAmongPods(*cluster);
    for (const Subnet *subnet : locator.isDone() ? QList<const Subnet *>() : network.all<Subnet>())
        locator.lookIn(*subnet);
    return locator.spots();
}

} // namespace netloom::trace
