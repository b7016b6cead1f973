#include "core/analysis/address_mentions.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom {
namespace {

/// The vnets in which the element's addresses take effect.
QList<const Vnet *> viewpointsOf(const Element &element)
{
    if (const auto *vnet = element.as<Vnet>())
        return {vnet};
    if (const auto *cluster = element.as<AksCluster>())
        return cluster->vnets();
    QList<const Subnet *> subnets;
    if (const auto *endpoint = element.as<PrivateEndpoint>())
        subnets << endpoint->subnet.target;
    else if (const auto *appliance = element.as<Appliance>())
        subnets << appliance->subnet;
    else if (const auto *selfManaged = element.as<KubeadmCluster>())
        subnets << selfManaged->controlPlaneSubnet.target;
    else if (element.parent)
        subnets = element.parent->usersOfType<Subnet>();
    QList<const Vnet *> vnets;
    for (const Subnet *subnet : std::as_const(subnets)) {
        if (subnet && subnet->vnet)
            vnets << subnet->vnet;
    }
    return vnets;
}

/// Whether the prefix is exactly a range of the vnet or of a subnet, or the address of something in it.
bool hasExactly(const Vnet &vnet, const net::Prefix &prefix)
{
    const auto sitsThere = [&](const Element *element) {
        const auto address = net::Address::parse(element->text(keys::address).text);
        return address && net::Prefix::single(*address) == prefix;
    };
    return prefixesOf(vnet.ranges).contains(prefix)
           || std::ranges::any_of(vnet.subnets, [&](const Subnet *subnet) {
                  return prefixesOf(subnet->ranges).contains(prefix)
                         || std::ranges::any_of(subnet->children + subnet->users, sitsThere);
              });
}

/// Decides which network a mention means, where others share addresses with a range of `vnet`.
class MentionJudge
{
public:
    MentionJudge(const Network &network, const Vnet &vnet, const net::Prefix &range)
        : m_vnet(vnet)
        , m_rivals(network.all<Vnet>())
    {
        m_rivals.removeIf(
            [&](const Vnet *other) { return other == &vnet || !other->space().overlaps(range); });
        for (const ExternalRange *external : network.all<ExternalRange>()) {
            for (const net::Prefix &prefix : prefixesOf(external->ranges)) {
                // A wider range is the plan that the vnet is part of.
                if (range.contains(prefix))
                    m_elsewhere.add(prefix);
            }
        }
    }

    /// Empty if it means another network.
    std::optional<Mention::Meaning> meaningOf(const Mention &mention) const
    {
        const QList<const Vnet *> viewpoints = viewpointsOf(*mention.element);
        if (mention.isFixedAddress() && !viewpoints.isEmpty())
            return viewpoints.contains(&m_vnet) ? std::optional(Mention::Meaning::ThisVnet) : std::nullopt;
        QList<const Vnet *> rivals = m_rivals;
        rivals.removeIf([&](const Vnet *other) { return !other->space().overlaps(mention.prefix); });
        if (rivals.isEmpty() && !m_elsewhere.overlaps(mention.prefix))
            return Mention::Meaning::ThisVnet;

        QList<std::optional<Mention::Meaning>> meanings;
        for (const Vnet *viewpoint : viewpoints)
            meanings << meaningFrom(*viewpoint, mention.prefix, rivals);
        if (meanings.isEmpty() || meanings.count(meanings.first()) != meanings.size())
            return Mention::Meaning::Unclear;
        return meanings.first();
    }

private:
    std::optional<Mention::Meaning> meaningFrom(const Vnet &viewpoint, const net::Prefix &prefix,
                                                QList<const Vnet *> rivals) const
    {
        const QList<const Vnet *> reached = viewpoint.peers() << &viewpoint;
        rivals.removeIf([&](const Vnet *other) { return !reached.contains(other); });
        if (!reached.contains(&m_vnet))
            return rivals.isEmpty() ? std::optional(Mention::Meaning::Unclear) : std::nullopt;
        if (rivals.isEmpty() && !m_elsewhere.overlaps(prefix))
            return Mention::Meaning::ThisVnet;
        const bool isOurs = hasExactly(m_vnet, prefix);
        const bool isTheirs =
            m_elsewhere.prefixes().contains(prefix)
            || std::ranges::any_of(rivals, [&](const Vnet *other) { return hasExactly(*other, prefix); });
        if (isOurs == isTheirs)
            return Mention::Meaning::Unclear;
        return isOurs ? std::optional(Mention::Meaning::ThisVnet) : std::nullopt;
    }

    const Vnet &m_vnet;
    QList<const Vnet *> m_rivals;
    net::PrefixSet m_elsewhere;
};

QList<Mention> mentionsIn(const Element &element)
{
    QList<Mention> mentions;
    for (const Field &field : element.kind->fields) {
        const bool pointsAtAddresses = field.type == FieldType::Address || field.type == FieldType::Endpoint;
        // The cluster's DNS address belongs to its service range.
        if (!pointsAtAddresses || field.key == keys::dnsServiceIp || !element.isGiven(field.key))
            continue;
        for (const Text &text : element.texts(field.key)) {
            const auto address = net::Address::parse(text.text);
            if (const auto prefix =
                    address ? net::Prefix::single(*address) : net::Prefix::parseMasking(text.text))
                mentions << Mention{&element, field.key, text, *prefix};
        }
    }
    return mentions;
}

} // namespace

bool Mention::isFixedAddress() const
{
    return key == keys::address || key == keys::apiServerAddress;
}

QList<Mention> mentionsOf(const Network &network, const Vnet &vnet, const net::Prefix &range)
{
    const MentionJudge judge(network, vnet, range);
    QList<Mention> found;
    for (const Element *element : network.elements()) {
        for (Mention &mention : mentionsIn(*element)) {
            if (mention.prefix.length() == 0 || !mention.prefix.overlaps(range))
                continue;
            if (const auto meaning = judge.meaningOf(mention)) {
                mention.meaning = *meaning;
                found << mention;
            }
        }
    }
    return found;
}

bool holdsPlaceholder(const Element &element, const QString &key, qsizetype index)
{
    return hasPlaceholder(element.resource->value(key).items().value(index).text());
}

QString obstacleTo(const Network &network, const Vnet &vnet, const net::Prefix &range)
{
    if (spaces::reservedSpace().overlaps(range))
        return Tr::tr("%1 has addresses that Azure reserves.").arg(range.toString());
    QList<const AksCluster *> clusters = planning::clustersIn(vnet);
    if (!clusters.isEmpty() && spaces::reservedByAks().overlaps(range))
        return Tr::tr("%1 has addresses that AKS reserves.").arg(range.toString());

    QList<std::pair<const Element *, QList<Range>>> holders;
    for (const Vnet *peer : vnet.peers()) {
        clusters += planning::clustersIn(*peer);
        // Two spokes of one hub must not overlap either.
        for (const Vnet *other : QList{peer} + peer->peers()) {
            if (other != &vnet)
                holders.emplaceBack(other, other->ranges);
        }
    }
    for (const AksCluster *cluster : std::as_const(clusters))
        holders.emplaceBack(cluster, cluster->serviceRanges() + cluster->podRanges());
    for (const Vnet *reached : vnet.peers() + QList{&vnet}) {
        for (const KubeadmCluster *cluster : kubeadm::clustersIn(*reached))
            holders.emplaceBack(cluster, kubeadm::rangesOf(*cluster));
    }
    for (const ExternalRange *external : network.all<ExternalRange>())
        holders.emplaceBack(external, external->ranges);
    for (const auto &[holder, ranges] : std::as_const(holders)) {
        for (const net::Prefix &taken : prefixesOf(ranges)) {
            if (taken.overlaps(range))
                return Tr::tr("%1 overlaps %2 of %3.").arg(range.toString(), taken.toString(), holder->label);
        }
    }
    return {};
}

} // namespace netloom
