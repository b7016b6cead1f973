#pragma once

#include "core/trace/aws/routes.h"
#include "core/trace/aws/spots.h"
#include "core/trace/stream.h"

namespace netloom::trace {

/// Follows the routes from a spot in a VPC to another spot, in one direction.
class AwsCourse
{
public:
    enum class Leg { There, Back };

    AwsCourse(const AwsSpot &origin, const AwsSpot &target, Leg leg);

    /// No stream stays under way.
    Streams follow(const Stream &stream) const;

private:
    using Fate = Stream::Fate;

    net::PrefixSet security::PacketSet::*targetAddresses() const;
    Stream narrowed(Stream stream, const net::PrefixSet &addresses) const;

    Streams take(const Stream &stream, const AwsWay &way) const;
    Streams deliver(const Stream &stream, const Hop &hop, const Vpc &vpc) const;
    Streams crossPeering(const Stream &stream, const Hop &hop, const VpcPeering &peering) const;
    Streams passNatGateway(const Stream &stream, const Hop &hop, const AwsNatGateway &gateway) const;
    Streams leaveNatGateway(const Stream &stream, const Hop &hop, const AwsNatGateway &gateway,
                            const AwsWay &way) const;
    /// `sender` gives the stream its public address.
    Streams leaveForInternet(const Stream &stream, const Hop &hop, const Hop &sender) const;
    Hop ownAddressHop(const InternetGateway &gateway, bool isIPv4) const;

    Stream after(const Stream &stream, Hop hop, Fate fate) const;
    Streams stop(const Stream &stream, const Hop &hop, const QString &reason) const;
    /// Stops a stream that no route takes to its target, and says what is missing between two VPCs.
    Streams strand(const Stream &stream, const Hop &hop, const QString &reason) const;

    const AwsSpot &m_origin;
    const AwsSpot &m_target;
    Leg m_leg;
};

/// Why an internet gateway carries none of these addresses for that VPC. Empty if it may.
QString faultOf(const InternetGateway &gateway, const Vpc *vpc, const net::PrefixSet &addresses);

} // namespace netloom::trace
