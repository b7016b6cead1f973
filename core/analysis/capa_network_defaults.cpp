// The subnets, gateways and route tables that CAPA gives a VPC of its own.

#include "core/analysis/aws_zones.h"
#include "core/analysis/capa_completion.h"
#include "core/analysis/capa_defaults.h"
#include "core/kinds/kinds.h"
#include "core/net/prefix.h"

#include <algorithm>
#include <bit>

namespace netloom::capa {
namespace {

constexpr int mostZones = 6;

/// The equal blocks into which CAPA cuts `whole` to get at least `count`. None if it is too small.
QList<net::Prefix> partsOf(const std::optional<net::Prefix> &whole, int count)
{
    const int length = whole ? whole->length() + int(std::bit_width(unsigned(count - 1))) : 0;
    if (!whole || length > net::bitCount(net::Family::IPv4))
        return {};
    QList<net::Prefix> parts{{whole->first(), length}};
    while (parts.size() < count)
        parts << net::Prefix(parts.last().last() + 1, length);
    return parts;
}

class NetworkDefaulter
{
public:
    explicit NetworkDefaulter(Completion &completion)
        : m_completion(completion)
        , m_vpc(completion.vpc())
        , m_name(completion.cluster().name())
        , m_region(completion.design()[m_vpc].parent()
                       ? completion.design()[completion.design()[m_vpc].parent()].value(keys::location).text()
                       : QString())
    {}

    void run()
    {
        if (!takesBlockFromPool(m_completion.design()[m_vpc].values))
            m_completion.fill(m_vpc, keys::addresses, Value::textList({"10.0.0.0/16"}));
        if (subnets().isEmpty())
            addSubnets();
        m_internet = gateway(false);
        for (const ResourceId subnet : subnets())
            completeRoutes(subnet);
    }

private:
    QList<ResourceId> subnets() const { return m_completion.childrenOf(m_vpc, kinds::awsSubnet()); }
    bool isPublic(ResourceId subnet) const { return m_completion.isOn(subnet, keys::isPublic); }

    bool isAtEdge(ResourceId subnet) const
    {
        const bool hasType = !m_completion.design()[subnet].value(keys::zoneType).isEmpty();
        return aws::isEdgeZone(m_completion.textOf(subnet, keys::zone),
                               hasType ? m_completion.textOf(subnet, keys::zoneType) : QString());
    }

    /// In full, and with its placeholders.
    QString zoneOf(ResourceId subnet, const QString &key = keys::zone) const
    {
        return aws::fullZoneName(m_region, m_completion.design()[subnet].value(key).text());
    }

    bool isInZone(ResourceId subnet, const QString &zone) const
    {
        const Variables &variables = m_completion.design().variables();
        return expand(zoneOf(subnet), variables).text == expand(zone, variables).text;
    }

    static QString suffixed(const QString &name, const QString &zone)
    {
        return zone.isEmpty() ? name : name + '-' + zone;
    }

    void addSubnets()
    {
        const ResourceId cluster = m_completion.cluster().id;
        const int zones = std::clamp(Value(m_completion.textOf(cluster, keys::zoneLimit)).toInt().value_or(3),
                                     1, mostZones);
        // A block with a placeholder does not parse, as it must not: another value may be given for it later.
        const std::optional<net::Prefix> block = net::Prefix::parse(m_completion.primaryBlock());
        QList<net::Prefix> large = partsOf(block, zones + 1);
        const QList<net::Prefix> small = large.isEmpty() ? large : partsOf(large.takeFirst(), zones);
        const bool prefersPublic = m_completion.textOf(cluster, keys::subnetSchema) == "PreferPublic";

        for (int index = 0; index < zones; ++index) {
            const QString letter(QChar('a' + index));
            for (const bool isPublicOne : {true, false}) {
                const QString sort = isPublicOne ? QString("public") : QString("private");
                FieldValues values{{keys::zone, letter}};
                if (!small.isEmpty()) {
                    const net::Prefix range = (isPublicOne == prefersPublic ? large : small)[index];
                    values.insert(keys::addresses, Value::textList({range.toString()}));
                }
                if (isPublicOne)
                    values.insert(keys::isPublic, Value::boolean(true));
                if (m_completion.hasIPv6(m_vpc))
                    values.insert(keys::ipv6, Value::boolean(true));
                m_completion.add(kinds::awsSubnet(), m_vpc,
                                 m_name + "-subnet-" + sort + '-' + m_region + letter, sort + letter, values);
            }
        }
    }

    ResourceId gateway(bool isEgressOnly)
    {
        for (const ResourceId drawn : m_completion.childrenOf(m_vpc, kinds::internetGateway())) {
            if (m_completion.isOn(drawn, keys::egressOnly) == isEgressOnly)
                return drawn;
        }
        if (!isEgressOnly)
            return m_completion.add(kinds::internetGateway(), m_vpc, m_name + "-igw", "igw");
        return m_completion.add(kinds::internetGateway(), m_vpc, m_name + "-eigw", "eigw",
                                {{keys::egressOnly, Value::boolean(true)}});
    }

    /// Null if the zone has no public subnet to put one in.
    ResourceId natGatewayIn(const QString &zone)
    {
        for (const ResourceId drawn : m_completion.childrenOf(m_vpc, kinds::awsNatGateway())) {
            const ResourceId subnet = m_completion.design()[drawn].value(keys::subnet).link();
            if (subnet && isInZone(subnet, zone))
                return drawn;
        }
        for (const ResourceId subnet : subnets()) {
            if (isPublic(subnet) && !isAtEdge(subnet) && isInZone(subnet, zone))
                return m_completion.add(kinds::awsNatGateway(), m_vpc, suffixed(m_name + "-nat", zone),
                                        "nat" + QString::number(subnet.number()), {{keys::subnet, subnet}});
        }
        return {};
    }

    /// An edge zone has none of its own, so it borrows its parent's, or else any.
    ResourceId natGatewayFor(ResourceId subnet)
    {
        if (!isAtEdge(subnet))
            return natGatewayIn(zoneOf(subnet));
        ResourceId found = natGatewayIn(zoneOf(subnet, keys::parentZone));
        for (const ResourceId other : subnets())
            found = found ? found : natGatewayIn(zoneOf(other));
        return found;
    }

    void completeRoutes(ResourceId subnet)
    {
        if (!m_completion.design()[subnet].values.contains(keys::routeTable)) {
            const QString name = suffixed(
                m_name + (isPublic(subnet) ? QString("-rt-public") : QString("-rt-private")), zoneOf(subnet));
            m_completion.fill(subnet, keys::routeTable,
                              m_completion.add(kinds::awsRouteTable(), m_vpc, name,
                                               "rt" + QString::number(subnet.number())));
        }
        const ResourceId table = m_completion.design()[subnet].value(keys::routeTable).link();
        if (!table)
            return;
        if (isPublic(subnet))
            route(table, "0.0.0.0/0", keys::internetGateway, m_internet);
        else
            route(table, "0.0.0.0/0", keys::natGateway, natGatewayFor(subnet));
        if (m_completion.hasIPv6(subnet) && m_completion.hasIPv6(m_vpc))
            route(table, "::/0", keys::internetGateway, gateway(!isPublic(subnet)));
    }

    void route(ResourceId table, const QString &destination, const QString &key, ResourceId target)
    {
        const auto isThatRoute = [&](ResourceId drawn) {
            return m_completion.textOf(drawn, keys::to) == destination;
        };
        if (!target || std::ranges::any_of(m_completion.childrenOf(table, kinds::awsRoute()), isThatRoute))
            return;
        m_completion.add(kinds::awsRoute(), table,
                         destination.contains(':') ? QString("default-ipv6") : QString("default"),
                         destination + QString::number(table.number()),
                         {{keys::to, destination}, {key, target}});
    }

    Completion &m_completion;
    ResourceId m_vpc;
    QString m_name;
    QString m_region;
    ResourceId m_internet;
};

} // namespace

void completeNetwork(Completion &completion)
{
    NetworkDefaulter(completion).run();
}

} // namespace netloom::capa
