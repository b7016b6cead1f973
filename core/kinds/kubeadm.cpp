// Self-managed clusters, which CAPZ builds from virtual machines, and their groups of workers.

#include "core/base/tr.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {

namespace {

/// Only Cluster API creates these kinds, so ASO's credential and version mean nothing for them.
QList<Field> withoutAsoFields(QList<Field> fields)
{
    fields.removeIf(
        [](const Field &field) { return field.key == keys::credential || field.key == keys::apiVersion; });
    for (Field &field : fields)
        field.aso = field.arm = {};
    return fields;
}

} // namespace

const Kind &kubeadmCluster()
{
    static const Kind kind{
        .key = "kubeadmCluster",
        .collection = "kubeadmClusters",
        .parent = "resourceGroup",
        .layer = Kind::Layer::Cluster,
        .role = Kind::Role::Cluster,
        .label = Tr::tr("Kubeadm cluster"),
        .help = Tr::tr("A self-managed cluster, whose control plane runs on your own machines."),
        .suggestedName = "cluster",
        .fields = withoutAsoFields(withRegionalFields({
            clusterVersionField(),
            {.key = keys::controlPlaneSubnet,
             .type = FieldType::Reference,
             .label = Tr::tr("Control plane subnet"),
             .help = Tr::tr("Where the control plane's machines run. With none, CAPZ adds one."),
             .target = "subnet",
             .flags = FieldFlag::Replaces},
            {.key = keys::nodeSubnets,
             .type = FieldType::Reference,
             .shape = FieldShape::List,
             .label = Tr::tr("Node subnets"),
             .help = Tr::tr("Subnets for workers. Those of the machine groups count without being listed."),
             .target = "subnet"},
            {.key = keys::apiServer,
             .type = FieldType::Choice,
             .label = Tr::tr("API server"),
             .help = Tr::tr("Whether its load balancer has a public address or one in the vnet."),
             .defaultValue = "Public",
             .choices = {"Public", "Internal"},
             .flags = FieldFlag::Replaces},
            {.key = keys::apiServerAddress,
             .type = FieldType::Address,
             .label = Tr::tr("API server address"),
             .help = Tr::tr("The address of an internal load balancer, in the control plane subnet."),
             .flags = FieldFlag::Replaces},
            podRangesField(),
            serviceRangesField(),
            {.key = keys::controlPlaneCount,
             .type = FieldType::Integer,
             .label = Tr::tr("Control plane machines"),
             .help = Tr::tr("An odd number, as etcd needs a majority."),
             .defaultValue = "1"},
            {.key = keys::controlPlaneVmSize,
             .label = Tr::tr("Control plane VM size"),
             .help = Tr::tr("Such as Standard_D2s_v5. If empty, a template asks.")},
            {.key = keys::controlPlaneOutboundIps,
             .type = FieldType::Integer,
             .label = Tr::tr("Control plane outbound IPs"),
             .help = Tr::tr("Gives a private control plane a load balancer to reach the internet by."),
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::nodeOutboundIps,
             .type = FieldType::Integer,
             .label = Tr::tr("Node outbound IPs"),
             .help = Tr::tr("Gives workers that have no NAT gateway such a load balancer."),
             .flags = FieldFlag::Advanced},
            {.key = keys::apiServerPort,
             .type = FieldType::Integer,
             .label = Tr::tr("API server port"),
             .help = Tr::tr("CAPZ opens it in the control plane's security group."),
             .defaultValue = "6443",
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::loadBalancerSku,
             .type = FieldType::Choice,
             .label = Tr::tr("Load balancer SKU"),
             .help = Tr::tr("CAPZ takes only Standard for the API server."),
             .defaultValue = "Standard",
             .choices = {"Standard"},
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            idleTimeoutField(Tr::tr("Minutes for which the API server's load balancer keeps a silent "
                                    "connection, from 4 to 30.")),
            {.key = keys::privateDnsZone,
             .label = Tr::tr("Private DNS zone"),
             .help = Tr::tr("The zone that CAPZ makes for an internal API server, if not NAME.capz.io."),
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::privateDnsGroup,
             .label = Tr::tr("Private DNS zone's group"),
             .help = Tr::tr("The resource group for that zone, if not the cluster's."),
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::privateDnsMode,
             .type = FieldType::Choice,
             .label = Tr::tr("Private DNS"),
             .help = Tr::tr("With None, CAPZ makes no zone, and you resolve the API server's name."),
             .defaultValue = "System",
             .choices = {"System", "None"},
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            clusterVnetField(),
            clusterIdentityField(),
            {.key = keys::featureGates,
             .type = FieldType::Choice,
             .shape = FieldShape::List,
             .label = Tr::tr("CAPZ feature gates"),
             .help = Tr::tr("Those that are on in your management cluster."),
             .choices = {"APIServerILB", "EdgeZone"},
             .flags = FieldFlag::Advanced},
        })),
    };
    return kind;
}

const Kind &machineGroup()
{
    static const Kind kind{
        .key = "machineGroup",
        .collection = "machineGroups",
        .parent = "kubeadmCluster",
        .layer = Kind::Layer::Cluster,
        .role = Kind::Role::Machines,
        .label = Tr::tr("Machine group"),
        .help = Tr::tr("Identical workers of a kubeadm cluster."),
        .suggestedName = "workers",
        .fields = withoutAsoFields(withCommonFields({
            {.key = keys::subnet,
             .type = FieldType::Reference,
             .label = Tr::tr("Subnet"),
             .help = Tr::tr("Where the machines run. Needed if the cluster has several node subnets."),
             .target = "subnet",
             .flags = FieldFlag::Replaces},
            {.key = keys::count,
             .type = FieldType::Integer,
             .label = Tr::tr("Machines"),
             .help = Tr::tr("How many workers to run."),
             .defaultValue = "1"},
            {.key = keys::vmSize,
             .label = Tr::tr("VM size"),
             .help = Tr::tr("Such as Standard_D4s_v5. If empty, a template asks."),
             .flags = FieldFlag::Replaces},
            {.key = keys::machineKind,
             .type = FieldType::Choice,
             .label = Tr::tr("Managed as"),
             .help = Tr::tr("Single machines in a MachineDeployment, or a scale set in a MachinePool."),
             .defaultValue = "MachineDeployment",
             .choices = {"MachineDeployment", "MachinePool"},
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::nodePublicIp,
             .type = FieldType::Boolean,
             .label = Tr::tr("Public IP on each machine"),
             .help = Tr::tr("Only a MachineDeployment can have them."),
             .defaultValue = "false",
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            machinesVersionField(),
        })),
    };
    return kind;
}

} // namespace netloom::kinds
