#include "core/analysis/address_mentions.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/aws_elements.h"
#include "core/analysis/cluster_ranges.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom {
namespace {

/// The vnets in which the element's addresses take effect.
QList<const AddressSpace *> viewpointsOf(const Element &element)
{
    if (const auto *vnet = element.as<AddressSpace>())
        return {vnet};
    if (const auto *cluster = element.as<AksCluster>()) {
        const QList<const Vnet *> vnets = cluster->vnets();
        return {vnets.begin(), vnets.end()};
    }
    // A VPC holds its tables and groups.
    if (const Element *holder = element.parent ? element.parent->parent : nullptr;
        holder && holder->as<Vpc>())
        return {holder->as<Vpc>()};
    QList<const Subnet *> subnets;
    if (const auto *endpoint = element.as<PrivateEndpoint>())
        subnets << endpoint->subnet.target;
    else if (const auto *appliance = element.as<Appliance>())
        subnets << appliance->subnet;
    else if (const auto *selfManaged = element.as<KubeadmCluster>())
        subnets << selfManaged->controlPlaneSubnet.target;
    else if (element.parent)
        subnets = element.parent->usersOfType<Subnet>();
    QList<const AddressSpace *> vnets;
    for (const Subnet *subnet : std::as_const(subnets)) {
        if (subnet && subnet->vnet)
            vnets << subnet->vnet;
    }
    return vnets;
}

/// The VPC behind the peering, if the element is a route through one.
const AddressSpace *peerRoutedToBy(const Element &element)
{
    const auto *route = element.as<AwsRoute>();
    return route && route->peering && route->table ? route->peering->across(route->table->vpc) : nullptr;
}

/// Whether the prefix is exactly a range of the vnet or of a subnet, or the address of something in it.
bool hasExactly(const AddressSpace &vnet, const net::Prefix &prefix)
{
    const auto sitsThere = [&](const Element *element) {
        const auto address = net::Address::parse(element->text(keys::address).text);
        return address && net::Prefix::single(*address) == prefix;
    };
    return prefixesOf(vnet.ranges).contains(prefix)
           || std::ranges::any_of(vnet.segments(), [&](const Segment *subnet) {
                  return prefixesOf(subnet->ranges).contains(prefix)
                         || std::ranges::any_of(subnet->children + subnet->users, sitsThere);
              });
}

/// Decides which network a mention means, where others share addresses with a range of `vnet`.
class MentionJudge
{
public:
    MentionJudge(const Network &network, const AddressSpace &vnet, const net::Prefix &range)
        : m_vnet(vnet)
        , m_rivals(network.all<AddressSpace>())
    {
        m_rivals.removeIf(
            [&](const AddressSpace *other) { return other == &vnet || !other->space().overlaps(range); });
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
        const QList<const AddressSpace *> viewpoints = viewpointsOf(*mention.element);
        if (mention.isFixedAddress() && !viewpoints.isEmpty())
            return viewpoints.contains(&m_vnet) ? std::optional(Mention::Meaning::ThisVnet) : std::nullopt;
        if (const AddressSpace *peer = peerRoutedToBy(*mention.element))
            return peer == &m_vnet ? std::optional(Mention::Meaning::ThisVnet) : std::nullopt;
        QList<const AddressSpace *> rivals = m_rivals;
        rivals.removeIf([&](const AddressSpace *other) { return !other->space().overlaps(mention.prefix); });
        if (rivals.isEmpty() && !m_elsewhere.overlaps(mention.prefix))
            return Mention::Meaning::ThisVnet;

        QList<std::optional<Mention::Meaning>> meanings;
        for (const AddressSpace *viewpoint : viewpoints)
            meanings << meaningFrom(*viewpoint, mention.prefix, rivals);
        if (meanings.isEmpty() || meanings.count(meanings.first()) != meanings.size())
            return Mention::Meaning::Unclear;
        return meanings.first();
    }

private:
    std::optional<Mention::Meaning> meaningFrom(const AddressSpace &viewpoint, const net::Prefix &prefix,
                                                QList<const AddressSpace *> rivals) const
    {
        const QList<const AddressSpace *> reached = viewpoint.peeredSpaces() << &viewpoint;
        rivals.removeIf([&](const AddressSpace *other) { return !reached.contains(other); });
        if (!reached.contains(&m_vnet))
            return rivals.isEmpty() ? std::optional(Mention::Meaning::Unclear) : std::nullopt;
        if (rivals.isEmpty() && !m_elsewhere.overlaps(prefix))
            return Mention::Meaning::ThisVnet;
        const bool isOurs = hasExactly(m_vnet, prefix);
        const bool isTheirs = m_elsewhere.prefixes().contains(prefix)
                              || std::ranges::any_of(rivals, [&](const AddressSpace *other) {
                                     return hasExactly(*other, prefix);
                                 });
        if (isOurs == isTheirs)
            return Mention::Meaning::Unclear;
        return isOurs ? std::optional(Mention::Meaning::ThisVnet) : std::nullopt;
    }

    const AddressSpace &m_vnet;
    QList<const AddressSpace *> m_rivals;
    net::PrefixSet m_elsewhere;
};

/// As opposed to holding addresses of its own.
bool pointsAtAddresses(const Element &element, const Field &field)
{
    if (field.type != FieldType::Prefix || element.kind->cloud != Kind::Cloud::Aws)
        return field.type == FieldType::Address || field.type == FieldType::Endpoint;
    return !element.as<Vpc>() && !element.as<AwsSubnet>() && field.key != keys::podRanges
           && field.key != keys::serviceRanges && !element.isImplied();
}

QList<Mention> mentionsIn(const Element &element)
{
    QList<Mention> mentions;
    for (const Field &field : element.kind->fields) {
        // The cluster's DNS address belongs to its service range.
        if (!pointsAtAddresses(element, field) || field.key == keys::dnsServiceIp
            || !element.isGiven(field.key))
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

QList<Mention> mentionsOf(const Network &network, const AddressSpace &vnet, const net::Prefix &range)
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

QString obstacleTo(const Network &network, const AddressSpace &vnet, const net::Prefix &range)
{
    const auto *inAzure = vnet.as<Vnet>();
    if (inAzure && spaces::reservedSpace().overlaps(range))
        return Tr::tr("%1 has addresses that Azure reserves.").arg(range.toString());
    if (inAzure && !planning::clustersIn(*inAzure).isEmpty() && spaces::reservedByAks().overlaps(range))
        return Tr::tr("%1 has addresses that AKS reserves.").arg(range.toString());

    QList<std::pair<const Element *, QList<Range>>> holders;
    for (const AddressSpace *peer : vnet.peeredSpaces()) {
        // Two spokes of one hub must not overlap either.
        for (const AddressSpace *other : QList{peer} + peer->peeredSpaces()) {
            if (other != &vnet)
                holders.emplaceBack(other, other->ranges);
        }
    }
    for (const AddressSpace *reached : QList{&vnet} + vnet.peeredSpaces()) {
        for (const Element *cluster : planning::clustersRunningIn(*reached))
            holders.emplaceBack(cluster, planning::serviceAndPodRangesOf(*cluster));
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
