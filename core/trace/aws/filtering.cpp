#include "core/trace/aws/filtering.h"

#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/trace/sentences.h"

#include <algorithm>

namespace netloom::trace {
namespace {

using security::PacketSet;

enum class Match { No, Maybe, Yes };

Match sameRegion(const Element &a, const Element &b)
{
    if (a.location.text == b.location.text)
        return Match::Yes;
    return a.location.isKnown() && b.location.isKnown() ? Match::No : Match::Maybe;
}

/// Whether a rule of `own` that names the group covers the peer.
Match membership(const AwsSecurityGroup *group, const AwsSpot &own, const AwsSpot &peer)
{
    // Behind a public address, nobody is a member.
    if (peer.type == AwsSpot::Type::Internet || peer.isBare())
        return Match::No;
    if (peer.type == AwsSpot::Type::Addresses)
        return group && showsAllRules(*group) ? Match::No : Match::Maybe;
    if (group && peer.groups.contains(group))
        return own.subnet && peer.subnet ? sameRegion(*own.subnet, *peer.subnet) : Match::Yes;
    // CAPA alone hands out its own groups.
    return !group || (peer.hasUnknownGroups && !group->cluster) ? Match::Maybe : Match::No;
}

Match fromNatGateways(const AwsCluster *cluster, const AwsSpot &peer)
{
    if (!peer.outlet || peer.outlet->as<InternetGateway>())
        return Match::No;
    if (!cluster || !cluster->vpc)
        return Match::Maybe;
    if (peer.outlet->parent != cluster->vpc.target)
        return Match::No;
    return peer.outlet->as<AwsNatGateway>() ? Match::Yes : Match::Maybe;
}

/// How the sources other than ranges cover the peer, which they do as a whole or not at all.
Match matchByName(const AwsSecurityRule &rule, const AwsSpot &own, const AwsSpot &peer)
{
    const AwsCluster *cluster = rule.group->cluster.target;
    const auto ofRole = [&](std::optional<aws::GroupRole> role) {
        return membership(cluster && role ? cluster->groupFor(*role) : nullptr, own, peer);
    };
    Match match = rule.isFromNatGateways ? fromNatGateways(cluster, peer) : Match::No;
    for (const Ref<AwsSecurityGroup> &group : rule.groups)
        match = std::max(match, membership(group.target, own, peer));
    for (const Text &role : rule.roles)
        match = std::max(match, ofRole(aws::groupRoleNamed(role.text)));
    if (!rule.addresses.isEmpty() || !rule.groups.isEmpty() || !rule.roles.isEmpty()
        || rule.isFromNatGateways)
        return match;
    if (rule.isImplied())
        return Match::Maybe;
    return cluster ? ofRole(aws::GroupRole::ControlPlane) : Match::No;
}

/// ICMP stands for a ping.
bool takesOtherIcmpType(const AwsSecurityRule &rule)
{
    constexpr int echo = 8;
    constexpr int echoInIPv6 = 128;
    return (rule.protocol.is(u"icmp") || rule.protocol.is(u"58")) && !rule.fromPort.isEmpty()
           && rule.fromPort.value != -1
           && rule.fromPort.value != (rule.protocol.is(u"58") ? echoInIPv6 : echo);
}

class GroupFilter
{
public:
    GroupFilter(const AwsSpot &own, const AwsSpot &peer, security::Direction direction)
        : m_own(own)
        , m_peer(peer)
        , m_isInbound(direction == security::Direction::Inbound)
    {}

    Streams run(const Stream &stream)
    {
        if (m_own.isBare())
            return {stream.after(bareHop())};
        if (m_own.strayGroup)
            return {stream.after(strayHop())};
        for (const AwsSecurityGroup *group : m_isInbound ? QList<const AwsSecurityGroup *>() : m_own.groups) {
            if (letsEverythingOut(*group)) {
                return {stream.after(
                    hop(Verdict::Reachable,
                        Tr::tr("Security group %1 has no outbound rule, so it lets everything out.")
                            .arg(group->name.text))
                        .by(group))};
            }
        }
        m_rest = {stream.packets};
        for (const Match wanted : {Match::Yes, Match::Maybe}) {
            for (const AwsSecurityGroup *group : m_own.groups) {
                for (const AwsSecurityRule *rule : group->rules)
                    apply(*rule, wanted, stream);
            }
        }
        for (const PacketSet &packets : std::as_const(m_rest))
            pass(stream, packets, lastHop());
        return m_streams;
    }

private:
    Hop hop(Verdict verdict, const QString &message) const
    {
        return m_own.hop(m_isInbound ? Hop::Stage::InboundFilter : Hop::Stage::OutboundFilter, verdict,
                         message);
    }

    void pass(const Stream &stream, const PacketSet &packets, const Hop &next)
    {
        m_streams << stream.after(next);
        m_streams.last().packets = packets;
    }

    /// Takes out of the rest what the rule surely allows, or what it may allow.
    void apply(const AwsSecurityRule &rule, Match wanted, const Stream &stream)
    {
        if (rule.isInbound != m_isInbound || m_rest.isEmpty())
            return;
        const bool isIPv4 = stream.packets.sources.overlaps(spaces::allIPv4());
        const std::optional<Protocols> protocols =
            protocolsOf(rule, isIPv4 ? net::Family::IPv4 : net::Family::IPv6);
        const std::optional<net::PortSet> ports = rule.ports();
        if (wanted == Match::Yes && (!protocols || !ports || takesOtherIcmpType(rule)))
            return;
        PacketSet allowed = stream.packets;
        allowed.protocols &= protocols.value_or(Protocol::Any);
        allowed.ports = allowed.ports & ports.value_or(allowed.ports);
        if (allowed.isEmpty())
            return;
        const bool hasUnreadRange = prefixesOf(rule.addresses).size() < rule.addresses.size();
        if (std::max(matchByName(rule, m_own, m_peer), hasUnreadRange ? Match::Maybe : Match::No) < wanted)
            (m_isInbound ? allowed.sources : allowed.destinations) =
                net::PrefixSet(prefixesOf(rule.addresses));
        for (const PacketSet &packets : std::exchange(m_rest, {})) {
            if (packets.overlaps(allowed))
                pass(stream, packets & allowed, wanted == Match::Yes ? allowingHop(rule) : doubtingHop(rule));
            m_rest << packets.without(allowed);
        }
    }

    Hop allowingHop(const AwsSecurityRule &rule) const
    {
        const QString sentence = m_isInbound ? Tr::tr("Rule %1 of security group %2 lets it into %3.")
                                             : Tr::tr("Rule %1 of security group %2 lets it out of %3.");
        return hop(Verdict::Reachable, sentence.arg(rule.name.text, rule.group->name.text, m_own.label()))
            .by(&rule);
    }

    Hop doubtingHop(const AwsSecurityRule &rule) const
    {
        const QString &group = rule.group->name.text;
        QString message = sentences::ruleUnread(rule.name.text, group);
        if (takesOtherIcmpType(rule))
            message = Tr::tr("Rule %1 of security group %2 allows only one type of ICMP.")
                          .arg(rule.name.text, group);
        else if (matchByName(rule, m_own, m_peer) == Match::Maybe)
            message = Tr::tr("The design does not show whether rule %1 of security group %2 covers %3.")
                          .arg(rule.name.text, group, m_peer.label());
        return hop(Verdict::Unknown, message).by(&rule);
    }

    Hop bareHop() const
    {
        const QString sentence =
            m_isInbound
                ? Tr::tr(
                      "Security groups are on machines, so subnet %1 has none. It is assumed that the receiver's let it in.")
                : Tr::tr(
                      "Security groups are on machines, so subnet %1 has none. It is assumed that the sender's let it out, and that no rule names them.");
        return hop(Verdict::Reachable, sentence.arg(m_own.subnet->name.text));
    }

    Hop strayHop() const
    {
        return hop(Verdict::Unknown,
                   Tr::tr(
                       "Security group %1 is in another VPC, so %2 cannot be launched until a group of its own VPC takes its place.")
                       .arg(m_own.strayGroup->name.text, m_own.label()))
            .by(m_own.strayGroup);
    }

    /// For what no drawn rule allows.
    Hop lastHop() const
    {
        QStringList names;
        for (const AwsSecurityGroup *group : m_own.groups) {
            if (!showsAllRules(*group))
                return hop(Verdict::Unknown, sentences::groupExists(group->name.text)).by(group);
            names << group->name.text;
        }
        if (m_own.hasUnknownGroups)
            return hop(Verdict::Unknown,
                       Tr::tr("The design does not show all the security groups of %1.").arg(m_own.label()));
        const QString sentence = m_isInbound
                                     ? Tr::tr("No rule lets it into %1, whose security groups are: %2.")
                                     : Tr::tr("No rule lets it out of %1, whose security groups are: %2.");
        return hop(Verdict::Blocked, sentence.arg(m_own.label(), names.join(", "))).by(m_own.groups.value(0));
    }

    const AwsSpot &m_own;
    const AwsSpot &m_peer;
    bool m_isInbound;
    QList<PacketSet> m_rest;
    Streams m_streams;
};

} // namespace

Streams filterAt(const Stream &stream, const AwsSpot &own, const AwsSpot &peer, security::Direction direction)
{
    return GroupFilter(own, peer, direction).run(stream);
}

std::optional<Protocols> protocolsOf(const AwsTrafficRule &rule, net::Family family)
{
    static const QHash<QString, Protocols> known{{aws::anyProtocol, Protocol::Any},
                                                 {"tcp", Protocol::Tcp},
                                                 {"udp", Protocol::Udp},
                                                 {"4", Protocol::Other},
                                                 {"50", Protocol::Esp}};
    if (rule.protocol.is(u"icmp") || rule.protocol.is(u"58"))
        return rule.protocol.is(u"58") == (family == net::Family::IPv6) ? Protocols(Protocol::Icmp)
                                                                        : Protocols();
    const auto found = known.constFind(rule.protocol.text.toLower());
    return found == known.cend() ? std::nullopt : std::optional(*found);
}

bool letsEverythingOut(const AwsSecurityGroup &group)
{
    return showsAllRules(group) && std::ranges::all_of(group.rules, &AwsSecurityRule::isInbound);
}

bool showsAllRules(const AwsSecurityGroup &group)
{
    return group.isDesigned() && !group.isOpaque() && !(group.cluster && group.cluster->isPartial());
}

} // namespace netloom::trace
