// The AWS kinds that steer and filter traffic: route tables, gateways and security groups.

#include "core/base/tr.h"
#include "core/kinds/aws_fields.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {

const Kind &awsRouteTable()
{
    static const Kind kind{
        .key = "awsRouteTable",
        .collection = "routeTables",
        .parent = "vpc",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::RouteTable,
        .label = Tr::tr("VPC route table"),
        .help = Tr::tr("Sends traffic that leaves a VPC to a gateway or a peering."),
        .suggestedName = "routes",
        .idPrefix = "rtb-",
        .fields = withAwsIdFields({
            {.key = keys::isMain,
             .type = FieldType::Boolean,
             .label = Tr::tr("Main table"),
             .help = Tr::tr("Serves the VPC's subnets that name no table."),
             .defaultValue = "false"},
        }),
    };
    return kind;
}

const Kind &awsRoute()
{
    static const Kind kind{
        .key = "awsRoute",
        .collection = "routes",
        .parent = "awsRouteTable",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Route,
        .label = Tr::tr("VPC route"),
        .help = Tr::tr("Gives one range one target. The longest range that matches decides."),
        .suggestedName = "route",
        .fields = withDesignNameFields({
            {.key = keys::to,
             .type = FieldType::Prefix,
             .label = Tr::tr("Destination"),
             .help = Tr::tr("The range that the route is for, such as 0.0.0.0/0."),
             .flags = FieldFlag::Required},
            {.key = keys::peering,
             .type = FieldType::Reference,
             .label = Tr::tr("Peering"),
             .help = Tr::tr("For the addresses of another VPC."),
             .target = "vpcPeering"},
            {.key = keys::natGateway,
             .type = FieldType::Reference,
             .label = Tr::tr("NAT gateway"),
             .help = Tr::tr("For a private subnet's way to the internet."),
             .target = "awsNatGateway"},
            {.key = keys::internetGateway,
             .type = FieldType::Reference,
             .label = Tr::tr("Internet gateway"),
             .help = Tr::tr("For a public subnet's way to the internet."),
             .target = "internetGateway"},
            {.key = keys::target,
             .label = Tr::tr("Other target"),
             .help = Tr::tr("The id of a transit gateway or the like. Where that leads is not known here.")},
        }),
    };
    return kind;
}

const Kind &internetGateway()
{
    static const Kind kind{
        .key = "internetGateway",
        .collection = "internetGateways",
        .parent = "vpc",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Gateway,
        .label = Tr::tr("Internet gateway"),
        .help = Tr::tr("Connects what has a public address in a VPC with the internet."),
        .suggestedName = "internet",
        .idPrefix = "igw-",
        .fields = withAwsIdFields({
            {.key = keys::egressOnly,
             .type = FieldType::Boolean,
             .label = Tr::tr("Egress only"),
             .help = Tr::tr("Carries only IPv6, and lets no connection in."),
             .defaultValue = "false",
             .flags = FieldFlag::Replaces},
        }),
    };
    return kind;
}

const Kind &awsNatGateway()
{
    static const Kind kind{
        .key = "awsNatGateway",
        .collection = "natGateways",
        .parent = "vpc",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Gateway,
        .label = Tr::tr("VPC NAT gateway"),
        .help = Tr::tr("Lets private subnets reach the internet from one public address."),
        .suggestedName = "egress",
        .idPrefix = "nat-",
        .fields = withAwsIdFields({
            {.key = keys::subnet,
             .type = FieldType::Reference,
             .label = Tr::tr("Subnet"),
             .help = Tr::tr("The public subnet that it stands in."),
             .target = "awsSubnet",
             .flags = FieldFlag::Required | FieldFlag::Replaces},
        }),
    };
    return kind;
}

const Kind &awsSecurityGroup()
{
    static const Kind kind{
        .key = "awsSecurityGroup",
        .collection = "securityGroups",
        .parent = "vpc",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::SecurityGroup,
        .label = Tr::tr("VPC security group"),
        .help = Tr::tr("Lets traffic reach the machines that have it. It serves only in its own VPC."),
        .suggestedName = "group",
        .idPrefix = "sg-",
        .fields = withAwsIdFields({
            {.key = keys::cluster,
             .type = FieldType::Reference,
             .label = Tr::tr("Created for"),
             .help = Tr::tr("The cluster for which CAPA creates this group. Empty for any other group."),
             .target = "awsCluster",
             .flags = FieldFlag::Advanced},
            {.key = keys::role,
             .type = FieldType::Choice,
             .label = Tr::tr("Role"),
             .help = Tr::tr("What that cluster uses it for."),
             .choices = aws::groupRoleNames(),
             .flags = FieldFlag::Advanced},
        }),
    };
    return kind;
}

const Kind &awsSecurityRule()
{
    static const Kind kind{
        .key = "awsSecurityRule",
        .collection = "rules",
        .parent = "awsSecurityGroup",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::SecurityRule,
        .label = Tr::tr("VPC security rule"),
        .help = Tr::tr("Allows one kind of traffic, and its replies. What no rule allows is dropped."),
        .suggestedName = "rule",
        .fields = withDesignNameFields(
            awsTrafficFields()
            + QList<Field>{
                {.key = keys::addresses,
                 .type = FieldType::Prefix,
                 .shape = FieldShape::List,
                 .label = Tr::tr("Ranges"),
                 .help = Tr::tr("The addresses at the other end.")},
                {.key = keys::groups,
                 .type = FieldType::Reference,
                 .shape = FieldShape::List,
                 .label = Tr::tr("Groups"),
                 .help = Tr::tr("Machines that have one of these, here or in a peered VPC of this region."),
                 .target = "awsSecurityGroup"},
                {.key = keys::roles,
                 .type = FieldType::Choice,
                 .shape = FieldShape::List,
                 .label = Tr::tr("Roles"),
                 .help = Tr::tr("The cluster's own groups, in a group that CAPA creates."),
                 .choices = aws::groupRoleNames()},
                {.key = keys::fromNatGateways,
                 .type = FieldType::Boolean,
                 .label = Tr::tr("From the NAT gateways"),
                 .help = Tr::tr("The public addresses of the cluster's NAT gateways."),
                 .defaultValue = "false",
                 .flags = FieldFlag::Advanced},
                {.key = keys::direction,
                 .type = FieldType::Choice,
                 .label = Tr::tr("Direction"),
                 .help = Tr::tr("A group with no outbound rule lets everything out. CAPA writes none."),
                 .defaultValue = "Inbound",
                 .choices = {"Inbound", "Outbound"},
                 .flags = FieldFlag::Advanced},
            }),
    };
    return kind;
}

} // namespace netloom::kinds
