#include "core/rules/aws/remote_sides.h"

#include "core/analysis/aws_placement.h"
#include "core/kinds/keys.h"
#include "core/rules/remedy.h"

#include <QRegularExpression>

namespace netloom::rules::remote {
namespace {

QList<Side::Block> ipv4BlocksOf(const AddressHolder &holder)
{
    const QList<Value> typed = typedValue(holder, keys::addresses).items();
    QList<Side::Block> blocks;
    for (const Range &range : holder.ranges) {
        if (range.value ? range.value->isIPv4() : range.isSymbolic)
            blocks << Side::Block{typed.value(range.index), range};
    }
    return blocks;
}

void standIn(Side &side, const QString &placeholder)
{
    side.blocks = {{placeholder, Range{{placeholder, true}, std::nullopt}}};
    side.hasOwnBlocks = false;
}

void findBlocks(Side &side, const Element &namesake)
{
    if (side.vpc && !side.vpc->takesRangesFromPool)
        side.blocks = ipv4BlocksOf(*side.vpc);
    if (side.blocks.isEmpty()) {
        for (const AwsSubnet *subnet : std::as_const(side.subnets))
            side.blocks += ipv4BlocksOf(*subnet);
    }
    if (side.blocks.isEmpty())
        standIn(side, placeholderFor(namesake, "vpc-cidr"));
}

} // namespace

QList<Range> Side::occupied() const
{
    QList<Range> ranges;
    bool isWhole = true;
    for (const AwsSubnet *subnet : subnets) {
        const QList<Block> own = ipv4BlocksOf(*subnet);
        isWhole = isWhole && !own.isEmpty();
        for (const Block &block : own)
            ranges << block.range;
    }
    if (isWhole && areAllKnown(ranges))
        return ranges;
    ranges.clear();
    for (const Block &block : blocks)
        ranges << block.range;
    return ranges;
}

Value Side::typedBlocks() const
{
    QList<Value> items;
    for (const Block &block : blocks)
        items << block.typed;
    return Value::list(items);
}

Side homeOf(const AwsCluster &cluster)
{
    Side side{.vpc = cluster.vpc.target, .nodeGroup = cluster.groupFor(aws::GroupRole::Node)};
    QList<const AwsSubnet *> used;
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        const aws::Placement placement = aws::placementOf(*group);
        if (placement.where == aws::Placement::Where::ClusterVpc)
            used += placement.subnets;
    }
    if (cluster.isEks)
        used += cluster.subnets();
    else if (cluster.isPrivate())
        used += cluster.loadBalancerSubnets();
    if (cluster.bastion)
        used << cluster.bastion->subnet();
    for (const AwsSubnet *subnet : std::as_const(used)) {
        if (subnet && !side.subnets.contains(subnet))
            side.subnets << subnet;
    }
    findBlocks(side, cluster);
    return side;
}

Side sideOf(const AwsMachineGroup &group)
{
    const aws::Placement placement = aws::placementOf(group);
    Side side{.vpc = placement.vpc,
              .subnets = placement.subnets,
              .nodeGroup = group.overrides.value(aws::GroupRole::Node).target};
    findBlocks(side, group);
    return side;
}

Side publicSideOf(const AwsMachineGroup &group)
{
    Side side;
    const Vpc *vpc = aws::placementOf(group).vpc;
    standIn(side, placeholderFor(vpc ? static_cast<const Element &>(*vpc) : group, "nat-cidr"));
    return side;
}

QString placeholderFor(const Element &element, const QString &suffix)
{
    static const QRegularExpression unwanted(R"(\$\{[^}]*\}|[^A-Za-z0-9])");
    QStringList words = element.name.text.split(unwanted, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.first().front().isDigit())
        words.prepend(element.kind->suggestedName);
    words += suffix.split('-');
    return "${" + words.join('_').toUpper() + '}';
}

} // namespace netloom::rules::remote
