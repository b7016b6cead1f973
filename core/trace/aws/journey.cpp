#include "core/trace/aws/journey.h"

#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/trace/aws/course.h"
#include "core/trace/aws/filtering.h"
#include "core/trace/sentences.h"
#include "core/trace/streams.h"

#include <algorithm>

namespace netloom::trace {
namespace {

const net::PrefixSet &hostServicesOfAws()
{
    static const net::PrefixSet addresses{net::Prefix::literal(u"169.254.0.0/16"),
                                          net::Prefix::literal(u"fd00:ec2::/32")};
    return addresses;
}

/// The stages that a connection goes through, in order.
class AwsJourney
{
public:
    AwsJourney(const AwsSpot &from, const AwsSpot &to)
        : m_from(from)
        , m_to(to)
    {}

    Streams make(const Stream &stream) const
    {
        if (m_to.type == AwsSpot::Type::PodRange)
            return {stream.after(podHop())};
        if (!m_from.subnet && !m_to.subnet)
            return {stream.after(m_from.hop(Stage::Source, Verdict::Unknown, sentences::neitherInSubnet()))};
        if (m_to.type == AwsSpot::Type::Addresses
            && hostServicesOfAws().contains(stream.packets.destinations)) {
            return {stream.after(m_from.hop(
                Stage::Source, Verdict::Unknown,
                Tr::tr(
                    "AWS's own services answer at such addresses, whatever routes and security groups say.")))};
        }
        const Streams streams = m_from.subnet ? leave(stream) : enter(stream);
        return goOn(streams, [this](const Stream &next) { return arrive(next); });
    }

private:
    using Stage = Hop::Stage;
    using Fate = Stream::Fate;

    Hop podHop() const
    {
        const AwsCluster &cluster = *m_to.cluster();
        const auto mayLeadThere = [](const AwsWay &way) {
            return way.target == AwsTarget::Other || !way.doubt.isEmpty();
        };
        if (m_from.cluster() == &cluster
            || (m_from.subnet && std::ranges::any_of(waysFrom(*m_from.subnet, m_to.addresses), mayLeadThere)))
            return m_to
                .hop(Stage::Destination, Verdict::Unknown, sentences::carriedByPlugin(cluster.name.text))
                .by(&cluster);
        return m_to.hop(Stage::Destination, Verdict::Blocked, sentences::podsOnlyWithin(cluster.name.text))
            .by(&cluster);
    }

    Streams leave(Stream stream) const
    {
        if (m_from.isMasqueraded)
            stream = stream.after(m_from.hop(Stage::Source, Verdict::Reachable,
                                             sentences::masqueraded(m_from.cluster()->name.text)));
        const AwsCourse course(m_from, m_to, AwsCourse::Leg::There);
        return goOn(filterAt(stream, m_from, m_to, security::Direction::Outbound),
                    [&](const Stream &next) { return course.follow(next); });
    }

    Streams enter(const Stream &stream) const
    {
        const net::PrefixSet &sources = stream.packets.sources;
        const net::PrefixSet publicOnes = sources & spaces::publicSpace();
        Streams streams;
        for (const AwsWay &way : waysFrom(*m_to.subnet, publicOnes)) {
            Stream part = stream;
            part.packets.sources = way.addresses;
            part.isDoubted = !way.doubt.isEmpty() && !hasOnlyPrivateAddress(way);
            const Hop hop = entryHop(way);
            streams << afterRouting(part, part.isDoubted ? amended(hop, Verdict::Unknown, way.doubt) : hop,
                                    Fate::Internet);
        }
        if (publicOnes != sources) {
            streams << stream.after(m_from.hop(Stage::Source, Verdict::Unknown, sentences::fromOutside()),
                                    Fate::Lost);
            streams.last().packets.sources = sources - publicOnes;
        }
        return streams;
    }

    bool hasOnlyPrivateAddress(const AwsWay &way) const
    {
        return m_from.type == AwsSpot::Type::Internet && m_to.hasPublicIp == false
               && (m_to.type == AwsSpot::Type::LoadBalancer || way.addresses.overlaps(spaces::allIPv4()));
    }

    /// A connection from the internet can come in only where its reply goes out.
    Hop entryHop(const AwsWay &way) const
    {
        const auto hop = [&](Verdict verdict, const QString &message) {
            return Hop::of(Stage::Route, verdict, m_to.subnet, message);
        };
        if (hasOnlyPrivateAddress(way)) {
            return m_to
                .hop(Stage::Route, Verdict::Blocked,
                     m_to.type == AwsSpot::Type::LoadBalancer
                         ? sentences::privateApiServer(m_to.element->name.text)
                         : Tr::tr("%1 has no public IP to be reached at.").arg(m_to.label()))
                .by(m_to.element);
        }
        const AwsRoute *route = way.entry.route;
        if (way.target == AwsTarget::Other || way.target == AwsTarget::Unclear
            || (way.target == AwsTarget::Peering && m_from.type == AwsSpot::Type::Addresses))
            return hop(Verdict::Unknown, sentences::fromOutside()).by(route);
        if (way.target != AwsTarget::InternetGateway
            || !faultOf(*route->internetGateway, m_to.vpc(), way.addresses).isEmpty()) {
            return hop(Verdict::Blocked,
                       Tr::tr(
                           "Subnet %1 has no route to an internet gateway, so nothing gets in from the internet.")
                           .arg(m_to.subnet->name.text))
                .by(route ? static_cast<const Element *>(route) : m_to.subnet->effectiveRouteTable());
        }
        const InternetGateway &gateway = *route->internetGateway;
        const auto atGateway = [&](Verdict verdict, const QString &message) {
            return Hop::of(Stage::Route, verdict, &gateway, message).by(&gateway);
        };
        if (gateway.isEgressOnly)
            return atGateway(Verdict::Blocked,
                             Tr::tr("Egress-only gateway %1 lets no connection in.").arg(gateway.name.text));
        if (gateway.vpc && (m_to.hasPublicIp == true || !way.entry.prefix.isIPv4()))
            return atGateway(Verdict::Reachable,
                             Tr::tr("It comes in through internet gateway %1, to the public address of %2.")
                                 .arg(gateway.name.text, m_to.label()));
        return atGateway(
            Verdict::Unknown,
            Tr::tr(
                "Internet gateway %1 lets it in only to a public IP, and the design does not show one for %2.")
                .arg(gateway.name.text, m_to.label()));
    }

    Streams arrive(const Stream &stream) const
    {
        // Past a NAT gateway, the rules would see another sender.
        if (std::ranges::count(stream.hops, Stage::Appliance, &Hop::stage) > 0)
            return {stream};
        if (!m_to.subnet) {
            const QString message = m_to.type == AwsSpot::Type::Internet ? sentences::arrivalOnInternet()
                                                                         : sentences::arrival(m_to.label());
            return {stream.fate == Fate::Lost
                        ? stream
                        : stream.after(m_to.hop(Stage::Destination, Verdict::Reachable, message))};
        }
        const Streams admitted = goOn(served(stream), [this](const Stream &next) {
            return filterAt(next, m_to, m_from, security::Direction::Inbound);
        });
        return goOn(admitted, [this](const Stream &next) {
            const Stream arrived = next.after(m_to.hop(
                Stage::Destination, Verdict::Reachable,
                m_to.type == AwsSpot::Type::LoadBalancer
                    ? Tr::tr("It arrives at the load balancer of cluster %1.").arg(m_to.element->name.text)
                    : sentences::arrival(m_to.label())));
            if (!m_from.subnet && next.fate == Fate::Internet)
                return Streams{arrived};
            return AwsCourse(m_to, m_from, AwsCourse::Leg::Back).follow(arrived);
        });
    }

    Streams served(const Stream &stream) const
    {
        if (m_to.type != AwsSpot::Type::LoadBalancer)
            return {stream};
        const int port = *m_to.cluster()->apiServerPort.value;
        security::PacketSet packets = stream.packets;
        packets.protocols = Protocol::Tcp;
        packets.ports = {port, port};
        return divided(stream, packets, std::nullopt,
                       m_to.hop(Stage::Destination, Verdict::Blocked,
                                sentences::answersOnlyOn(m_to.label(), packets.ports)));
    }

    const AwsSpot &m_from;
    const AwsSpot &m_to;
};

} // namespace

Streams journeyInAws(const Stream &stream, const AwsSpot &from, const AwsSpot &to)
{
    return AwsJourney(from, to).make(stream);
}

} // namespace netloom::trace
