#include "core/analysis/vpc_planning.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/hosting.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::planning {
namespace {

struct ZoneTally
{
    QString zone;
    int publicOnes = 0;
    int privateOnes = 0;
};

/// The zones that the VPC uses, and as many more as make three.
QList<ZoneTally> talliesOf(const Vpc &vpc)
{
    constexpr qsizetype usualZoneCount = 3;
    QList<ZoneTally> tallies;
    for (const AwsSubnet *subnet : vpc.subnets) {
        if (subnet->isAtEdge || subnet->zone.isEmpty())
            continue;
        const QString &full = subnet->zone.text;
        const QString zone = full.chopped(1) == vpc.location.text ? full.right(1) : full;
        const auto known = std::ranges::find(tallies, zone, &ZoneTally::zone);
        ZoneTally &tally = known == tallies.end() ? tallies.emplaceBack(ZoneTally{zone}) : *known;
        ++(subnet->isPublic.value == true ? tally.publicOnes : tally.privateOnes);
    }
    for (char letter = 'a'; tallies.size() < usualZoneCount; ++letter) {
        const QString zone(QChar::fromLatin1(letter));
        if (std::ranges::count(tallies, zone, &ZoneTally::zone) == 0)
            tallies << ZoneTally{zone};
    }
    return tallies;
}

/// A private subnet gets a sixteenth of the VPC, and a public one, which holds few addresses, at most a /24.
int usualLengthIn(const Vpc &vpc, bool isPublic)
{
    int shortest = smallestVpcSubnetLength;
    for (const net::Prefix &block : prefixesOf(vpc.ranges))
        shortest = block.isIPv4() ? std::min(shortest, block.length()) : shortest;
    const int share = std::max(shortest, largestVpcLength) + 4;
    return std::min(isPublic ? std::max(share, usualSubnetLength) : share, smallestVpcSubnetLength);
}

} // namespace

VpcSubnetPlan nextVpcSubnet(const Vpc &vpc, std::optional<bool> isPublic)
{
    const ZoneTally tally = std::ranges::min(talliesOf(vpc), {}, [&](const ZoneTally &zone) {
        if (isPublic == true)
            return std::pair(zone.publicOnes, -zone.privateOnes);
        const bool isComplete = zone.publicOnes > 0 && zone.privateOnes > 0;
        if (!isPublic && !isComplete)
            return std::pair(-1, -zone.publicOnes - zone.privateOnes);
        return std::pair(zone.privateOnes, -zone.publicOnes);
    });
    VpcSubnetPlan plan{tally.zone, isPublic.value_or(tally.publicOnes == 0)};
    plan.range = nextSubnetRange(vpc, usualLengthIn(vpc, plan.isPublic));
    return plan;
}

VpcSubnetLoad loadOn(const AwsSubnet &subnet)
{
    QSet<const Element *> candidates(subnet.users.begin(), subnet.users.end());
    for (const AwsCluster *cluster : Element::only<AwsCluster>(subnet.root().children + subnet.users)) {
        for (const Element *child : cluster->children) {
            if (!child->isGiven(keys::subnet))
                candidates << child;
        }
    }
    VpcSubnetLoad load;
    for (const Element *guest : std::as_const(candidates)) {
        if (hostOf(*guest) != &subnet)
            continue;
        if (const auto *group = guest->as<AwsMachineGroup>()) {
            load.machines += quint64(std::max(0, group->count.value.value_or(0)));
            load.isPartial = load.isPartial || !group->count.value;
        } else {
            ++load.others;
        }
    }
    return load;
}

} // namespace netloom::planning
