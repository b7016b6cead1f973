// The clusters that Cluster API Provider AWS builds, with their machines.

#include "core/base/tr.h"
#include "core/kinds/aws_fields.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {
namespace {

QList<Field> overrideFields(const QList<aws::GroupRole> &roles, const QString &help, FieldFlags flags)
{
    QList<Field> fields;
    for (const aws::GroupRole role : roles) {
        fields << Field{.key = aws::overrideKeyOf(role),
                        .type = FieldType::Reference,
                        //: %1 is the role of a security group, such as "node".
                        .label = Tr::tr("Override for %1").arg(aws::nameOf(role)),
                        .help = help,
                        .target = "awsSecurityGroup",
                        .flags = flags};
    }
    return fields;
}

QList<Field> apiServerFields()
{
    return {
        {.key = keys::apiServer,
         .type = FieldType::Choice,
         .label = Tr::tr("API server"),
         .help = Tr::tr("Whether its load balancer has public addresses or private ones."),
         .defaultValue = "internet-facing",
         .choices = {"internet-facing", "internal"},
         .flags = FieldFlag::Replaces},
        {.key = keys::loadBalancerType,
         .type = FieldType::Choice,
         .label = Tr::tr("Load balancer type"),
         .help = Tr::tr("CAPA's default is classic, which it warns of. Its own templates use nlb."),
         .defaultValue = "classic",
         .choices = {"classic", "elb", "alb", "nlb", "disabled"}},
        {.key = keys::loadBalancerName,
         .label = Tr::tr("Load balancer name"),
         .help = Tr::tr("At most 32 characters. If empty, CAPA chooses."),
         .flags = FieldFlag::Replaces | FieldFlag::Advanced},
        {.key = keys::loadBalancerSubnets,
         .type = FieldType::Reference,
         .shape = FieldShape::List,
         .label = Tr::tr("Load balancer subnets"),
         .help = Tr::tr("Existing subnets for it. If empty, one of the cluster's in each zone."),
         .target = "awsSubnet",
         .flags = FieldFlag::Advanced},
        {.key = keys::preserveClientIp,
         .type = FieldType::Boolean,
         .label = Tr::tr("Preserve client addresses"),
         .help = Tr::tr("The control plane then sees who calls, and is opened to every address."),
         .defaultValue = "false",
         .flags = FieldFlag::Advanced},
        {.key = keys::apiServerPort,
         .type = FieldType::Integer,
         .label = Tr::tr("API server port"),
         .help = Tr::tr("The port of the load balancer. The machines behind it listen on 6443."),
         .defaultValue = "6443",
         .flags = FieldFlag::Replaces | FieldFlag::Advanced},
    };
}

QList<Field> clusterNetworkFields()
{
    return {
        podRangesField(),
        serviceRangesField(),
        {.key = keys::subnets,
         .type = FieldType::Reference,
         .shape = FieldShape::List,
         .label = Tr::tr("Subnets"),
         .help = Tr::tr("Those of an existing VPC that the cluster uses. If empty, all that are drawn."),
         .target = "awsSubnet",
         .flags = FieldFlag::Ordered | FieldFlag::Advanced},
        {.key = keys::nodePortRanges,
         .type = FieldType::Prefix,
         .shape = FieldShape::List,
         .label = Tr::tr("Node port sources"),
         .help = Tr::tr("Who may reach TCP 30000 to 32767 on the nodes. If empty, anyone."),
         .flags = FieldFlag::Advanced},
        {.key = keys::calicoRules,
         .type = FieldType::Boolean,
         .label = Tr::tr("Calico's rules"),
         .help = Tr::tr("A cluster with no CNI rule gets those for BGP and IP-in-IP."),
         .defaultValue = "true",
         .flags = FieldFlag::Advanced},
        {.key = keys::zoneLimit,
         .type = FieldType::Integer,
         .label = Tr::tr("Zones for default subnets"),
         .help = Tr::tr("With no subnet drawn, CAPA makes a public and a private one in this many zones."),
         .defaultValue = "3",
         .flags = FieldFlag::Advanced},
        {.key = keys::zoneSelection,
         .type = FieldType::Choice,
         .label = Tr::tr("Choice of zones"),
         .help = Tr::tr("How CAPA picks those zones."),
         .defaultValue = "Ordered",
         .choices = {"Ordered", "Random"},
         .flags = FieldFlag::Advanced},
        {.key = keys::subnetSchema,
         .type = FieldType::Choice,
         .label = Tr::tr("Larger default subnets"),
         .help = Tr::tr("Whether the private or the public ones get most of the VPC."),
         .defaultValue = "PreferPrivate",
         .choices = {"PreferPrivate", "PreferPublic"},
         .flags = FieldFlag::Advanced},
    };
}

Field instanceTypeField(const QString &help)
{
    return {.key = keys::instanceType,
            .label = Tr::tr("Instance type"),
            .help = help,
            .flags = FieldFlag::Replaces};
}

} // namespace

const Kind &awsCluster()
{
    static const Kind kind{
        .key = "awsCluster",
        .collection = "clusters",
        .parent = "awsEnvironment",
        .layer = Kind::Layer::Cluster,
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Cluster,
        .label = Tr::tr("AWS cluster"),
        .help = Tr::tr("A Kubernetes cluster that Cluster API builds on AWS."),
        .suggestedName = "cluster",
        .fields = withAwsObjectFields(
            QList<Field>{
                {.key = keys::vpc,
                 .type = FieldType::Reference,
                 .label = Tr::tr("VPC"),
                 .help = Tr::tr("CAPA creates it unless it exists already. With none, CAPA adds one."),
                 .target = "vpc",
                 .flags = FieldFlag::Replaces},
                clusterVersionField(),
                {.key = keys::controlPlane,
                 .type = FieldType::Choice,
                 .label = Tr::tr("Control plane"),
                 .help = Tr::tr("Your own machines with kubeadm, or Amazon's EKS."),
                 .defaultValue = "kubeadm",
                 .choices = {"kubeadm", "EKS"},
                 .flags = FieldFlag::Replaces | FieldFlag::Advanced},
                {.key = keys::sshKey,
                 .label = Tr::tr("SSH key name"),
                 .help = Tr::tr("The name of an EC2 key pair. If empty, a template asks."),
                 .flags = FieldFlag::Advanced},
            }
            + apiServerFields() + clusterNetworkFields()
            + overrideFields(
                aws::groupRoles(),
                Tr::tr("A group that replaces CAPA's own for this role. Only in an existing VPC."),
                FieldFlag::Advanced)),
    };
    return kind;
}

const Kind &awsMachineGroup()
{
    using enum aws::GroupRole;
    static const QString overrideHelp =
        Tr::tr("Replaces the cluster's group for this role. Machines in another VPC need one from there.");
    static const Kind kind{
        .key = "awsMachineGroup",
        .collection = "machineGroups",
        .parent = "awsCluster",
        .layer = Kind::Layer::Cluster,
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Machines,
        .label = Tr::tr("EC2 machine group"),
        .help = Tr::tr("Identical machines of an AWS cluster. Their subnet decides which VPC they are in."),
        .suggestedName = "workers",
        .fields = withAwsObjectFields(
            QList<Field>{
                {.key = keys::subnet,
                 .type = FieldType::Reference,
                 .label = Tr::tr("Subnet"),
                 .help = Tr::tr("In the cluster's VPC or in another. If empty, a private one of the cluster."),
                 .target = "awsSubnet",
                 .flags = FieldFlag::Replaces},
                {.key = keys::count,
                 .type = FieldType::Integer,
                 .label = Tr::tr("Machines"),
                 .help = Tr::tr("How many to run."),
                 .defaultValue = "1"},
                instanceTypeField(Tr::tr("Such as m6i.large. If empty, a template asks.")),
            }
            + overrideFields({Node, Lb}, overrideHelp, FieldFlag::Replaces)
            + overrideFields({ControlPlane, EksAdditional}, overrideHelp, FieldFlag::Replaces | FieldFlag::Advanced)
            + QList<Field>{
                {.key = keys::additionalSecurityGroups,
                 .type = FieldType::Reference,
                 .shape = FieldShape::List,
                 .label = Tr::tr("Additional security groups"),
                 .help = Tr::tr("Added to the groups of the roles. They never replace one."),
                 .target = "awsSecurityGroup"},
                {.key = keys::role,
                 .type = FieldType::Choice,
                 .label = Tr::tr("Role"),
                 .help = Tr::tr("Whether these are workers or the control plane."),
                 .defaultValue = "worker",
                 .choices = {"worker", "controlPlane"},
                 .flags = FieldFlag::Replaces | FieldFlag::Advanced},
                {.key = keys::subnetFilters,
                 .type = FieldType::Tags,
                 .label = Tr::tr("Subnet filters"),
                 .help = Tr::tr("Finds the subnet by EC2's filters, such as vpc-id or tag:Name. Commas part "
                                "the values of one."),
                 .flags = FieldFlag::Replaces | FieldFlag::Advanced | FieldFlag::Quoted},
                awsZoneField(Tr::tr("The failure domain. CAPA takes only subnets in this zone.")),
                {.key = keys::nodePublicIp,
                 .type = FieldType::Boolean,
                 .label = Tr::tr("Public IP on each machine"),
                 .help = Tr::tr("Only in a public subnet of the cluster's own VPC."),
                 .defaultValue = "false",
                 .flags = FieldFlag::Replaces | FieldFlag::Advanced},
                {.key = keys::instanceProfile,
                 .label = Tr::tr("Instance profile"),
                 .help = Tr::tr("If empty, a template names the one that clusterawsadm creates for the role."),
                 .flags = FieldFlag::Replaces | FieldFlag::Advanced},
                machinesVersionField(),
            }),
    };
    return kind;
}

const Kind &awsBastion()
{
    static const Kind kind{
        .key = "awsBastion",
        .collection = "bastions",
        .parent = "awsCluster",
        .layer = Kind::Layer::Cluster,
        .cloud = Kind::Cloud::Aws,
        .role = Kind::Role::Bastion,
        .label = Tr::tr("Bastion host"),
        .help = Tr::tr("An instance in the cluster's first public subnet, for SSH to its machines."),
        .suggestedName = "bastion",
        .fields = withDesignNameFields({
            {.key = keys::allowedRanges,
             .type = FieldType::Prefix,
             .shape = FieldShape::List,
             .label = Tr::tr("Allowed ranges"),
             .help = Tr::tr("Who may connect to it. If empty, anyone.")},
            {.key = keys::closed,
             .type = FieldType::Boolean,
             .label = Tr::tr("No inbound rules"),
             .help = Tr::tr("Opens no port, for use through Session Manager."),
             .defaultValue = "false",
             .flags = FieldFlag::Advanced},
            instanceTypeField(Tr::tr("If empty, t3.micro.")),
        }),
    };
    return kind;
}

const Kind &cniRule()
{
    static const Kind kind{
        .key = "cniRule",
        .collection = "cniRules",
        .parent = "awsCluster",
        .layer = Kind::Layer::Cluster,
        .cloud = Kind::Cloud::Aws,
        .label = Tr::tr("CNI rule"),
        .help = Tr::tr("Traffic that the pod network needs among all of a cluster's machines."),
        .suggestedName = "cni",
        .fields = withDesignNameFields(awsTrafficFields()),
    };
    return kind;
}

} // namespace netloom::kinds
