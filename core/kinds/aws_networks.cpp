// The AWS kinds that hold addresses: environments, VPCs, subnets and peerings.

#include "core/base/tr.h"
#include "core/kinds/aws_fields.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {

const Kind &awsEnvironment()
{
    static const Kind kind{
        .key = "awsEnvironment",
        .collection = "awsEnvironments",
        .layer = Kind::Layer::Group,
        .cloud = Kind::Cloud::Aws,
        .label = Tr::tr("AWS environment"),
        .help = Tr::tr("What one AWS account has in one region."),
        .suggestedName = "aws",
        .fields = withDesignNameFields({
            {.key = keys::location,
             .type = FieldType::Location,
             .label = Tr::tr("Region"),
             .help = Tr::tr("The AWS region of all that it holds."),
             .choices = aws::regions(),
             .flags = FieldFlag::Required | FieldFlag::Replaces},
        }),
    };
    return kind;
}

const Kind &vpc()
{
    static const Kind kind{
        .key = "vpc",
        .collection = "vpcs",
        .parent = "awsEnvironment",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Network,
        .label = Tr::tr("VPC"),
        .help = Tr::tr("A private address space in AWS. CAPA creates a cluster's own, unless that exists."),
        .suggestedName = "vpc",
        .idPrefix = "vpc-",
        .fields = withAwsIdFields({
            {.key = keys::addresses,
             .type = FieldType::Prefix,
             .shape = FieldShape::List,
             .label = Tr::tr("Address space"),
             .help = Tr::tr("The primary IPv4 block, then secondary blocks, each from /16 to /28, and any "
                            "IPv6 block of your own."),
             .flags = FieldFlag::Ordered},
            {.key = keys::ipv6,
             .type = FieldType::Boolean,
             .label = Tr::tr("IPv6"),
             .help = Tr::tr("Without an IPv6 block of your own, Amazon assigns a /56."),
             .defaultValue = "false",
             .flags = FieldFlag::Replaces},
            {.key = keys::ipamPool,
             .label = Tr::tr("IPAM pool id"),
             .help = Tr::tr("The pool that assigns the primary block. All blocks listed are then secondary."),
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::ipamPoolName,
             .label = Tr::tr("IPAM pool name"),
             .help = Tr::tr("Names that pool instead of its id."),
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
        }),
    };
    return kind;
}

const Kind &awsSubnet()
{
    static const Kind kind{
        .key = "awsSubnet",
        .collection = "subnets",
        .parent = "vpc",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Subnet,
        .label = Tr::tr("VPC subnet"),
        .help = Tr::tr("A public or private block of a VPC, in one availability zone."),
        .suggestedName = "private",
        .idPrefix = "subnet-",
        .fields = withAwsIdFields({
            {.key = keys::addresses,
             .type = FieldType::Prefix,
             .shape = FieldShape::List,
             .label = Tr::tr("Address range"),
             .help = Tr::tr("One IPv4 range from /16 to /28, and a /64 for IPv6. AWS keeps five addresses."),
             .flags = FieldFlag::Replaces},
            awsZoneField(Tr::tr("Such as eu-west-1a. Its letter alone follows the environment's region.")),
            {.key = keys::isPublic,
             .type = FieldType::Boolean,
             .label = Tr::tr("Public"),
             .help = Tr::tr("Its default route leads to an internet gateway, and not to a NAT gateway."),
             .defaultValue = "false"},
            {.key = keys::routeTable,
             .type = FieldType::Reference,
             .label = Tr::tr("Route table"),
             .help =
                 Tr::tr("CAPA makes one for each subnet that it creates. Others use the VPC's main table."),
             .target = "awsRouteTable"},
            {.key = keys::ipv6,
             .type = FieldType::Boolean,
             .label = Tr::tr("IPv6"),
             .help = Tr::tr("Without an IPv6 range of its own, it gets a /64 of the VPC's block."),
             .defaultValue = "false",
             .flags = FieldFlag::Advanced},
            {.key = keys::zoneType,
             .type = FieldType::Choice,
             .label = Tr::tr("Zone type"),
             .help = Tr::tr("CAPA puts no control plane, load balancer or NAT gateway in an edge zone."),
             .defaultValue = "availability-zone",
             .choices = {"availability-zone", "local-zone", "wavelength-zone"},
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::parentZone,
             .label = Tr::tr("Parent zone"),
             .help = Tr::tr("The availability zone that an edge zone hangs on."),
             .flags = FieldFlag::Advanced},
            {.key = keys::tags,
             .type = FieldType::Tags,
             .label = Tr::tr("Tags"),
             .help = Tr::tr("Labels in AWS, by which filters and the cloud provider find the subnet."),
             .flags = FieldFlag::Advanced | FieldFlag::Quoted},
        }),
    };
    return kind;
}

const Kind &vpcPeering()
{
    static const Kind kind{
        .key = "vpcPeering",
        .collection = "peerings",
        .parent = "vpc",
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Peering,
        .label = Tr::tr("VPC peering"),
        .help = Tr::tr("Joins two VPCs in both directions. Traffic also needs a route on each side."),
        .suggestedName = "peering",
        .idPrefix = "pcx-",
        .fields = withAwsIdFields({
            {.key = keys::remote,
             .type = FieldType::Reference,
             .label = Tr::tr("Other VPC"),
             .help = Tr::tr("The VPC that accepts the connection."),
             .target = "vpc",
             .flags = FieldFlag::Required | FieldFlag::Replaces},
        }),
    };
    return kind;
}

} // namespace netloom::kinds
