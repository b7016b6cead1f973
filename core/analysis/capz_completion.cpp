#include "core/analysis/capz_completion.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/implying.h"
#include "core/analysis/typed_design.h"
#include "core/base/text.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/net/prefix.h"

#include <algorithm>

namespace netloom::capz {
namespace {

/// The names that CAPZ gives a subnet of one role and its attachments, after the cluster's name.
struct RoleDefaults
{
    QString subnet;
    QString range;
    QString securityGroup;
    QString routeTable;
    QString natGateway;
};

RoleDefaults nodeDefaults(qsizetype number)
{
    const QString suffix = number > 0 ? '-' + QString::number(number) : QString();
    return {"-node-subnet" + suffix, QString("10.%1.0.0/16").arg(std::max<qsizetype>(number, 1)), "-node-nsg",
            "-node-routetable", "-node-natgw" + suffix};
}

/// CAPZ only reads what exists already, and what an ASO object of someone else's describes.
bool isBeyondCapz(const Resource &resource)
{
    return resource.isExisting()
           || (resource.kind->layer != Kind::Layer::Cluster && resource.values.contains(keys::objectName));
}

/// Adds the defaults of one cluster to a design.
class Defaulter
{
public:
    Defaulter(Design &design, ResourceId cluster)
        : m_design(design)
        , m_cluster(cluster)
    {}

    void run()
    {
        // A class does not say what its clusters will be called.
        imply(m_cluster, keys::name, "${CLUSTER_NAME}");
        m_name = cluster().name();
        const bool isKubeadm = cluster().kind == &kinds::kubeadmCluster();
        m_vnet = vnetOf(m_design, cluster());
        completeGroup(cluster().parent());
        if (m_vnet) {
            imply(m_vnet, keys::name, isKubeadm ? m_name + "-vnet" : m_name);
            imply(m_cluster, keys::vnet, m_vnet);
            completeGroup(m_design[m_vnet].parent());
        }
        if (isKubeadm)
            completeKubeadm();
        else
            completeAks();
    }

private:
    const Resource &cluster() const { return m_design[m_cluster]; }

    /// Of a patch, the rest is in another file, and nothing but names can be assumed.
    bool addsNothing() const { return cluster().value(keys::partial) == "patch" || isBeyondCapz(cluster()); }

    void imply(ResourceId id, const QString &key, const Value &value)
    {
        if (!m_design.find(id))
            return;
        if (key != keys::name && key != keys::vnet && (addsNothing() || isBeyondCapz(m_design[id])))
            return;
        implying::fill(m_design, id, key, value);
    }

    /// The resource of that name in `parent`, which is added if it is missing.
    ResourceId named(const Kind &kind, ResourceId parent, const QString &name, ResourceId cause,
                     const QString &role)
    {
        if (!parent || addsNothing())
            return {};
        for (const ResourceId id : m_design.children(parent)) {
            if (m_design[id].kind == &kind && equalsIgnoringCase(m_design[id].name(), name))
                return id;
        }
        FieldValues values{{keys::name, name}};
        // CAPZ creates everything in its cluster's region, which need not be the group's.
        const Value region = cluster().value(keys::location);
        if (kind.field(keys::location) && !region.isEmpty()
            && region != m_design[parent].value(keys::location))
            values.insert(keys::location, region);
        return implying::add(m_design, kind, parent, values, cause, role);
    }

    /// The resource that a field names, which gets `name` if it has none, and is added if the field is unset.
    ResourceId attach(ResourceId holder, const QString &key, ResourceId parent, const QString &name)
    {
        if (!m_design[holder].values.contains(key) && !isBeyondCapz(m_design[holder])) {
            const Field &field = *m_design[holder].kind->field(key);
            if (const ResourceId target = named(*kinds::byKey(field.target), parent, name, holder, key))
                imply(holder, key, field.shape == FieldShape::List ? Value::list({target}) : Value(target));
        }
        const ResourceId target = m_design[holder].value(key).items().value(0).link();
        imply(target, keys::name, name);
        return target;
    }

    void completeGroup(ResourceId group)
    {
        imply(group, keys::name, m_name);
        if (const Resource *own = m_design.find(cluster().parent()))
            imply(group, keys::subscription, own->value(keys::subscription));
        imply(group, keys::location,
              m_design.valueOrDefault(cluster(), *cluster().kind->field(keys::location)));
    }

    /// With a subnet that is not drawn, the vnet is that subnet's, and so not for CAPZ to add.
    void addVnetUnlessNamed(const QString &name, const QString &range)
    {
        QList<Value> subnets = cluster().value(keys::nodeSubnets).items();
        subnets << cluster().value(keys::controlPlaneSubnet) << cluster().value(keys::subnet);
        for (const ResourceId child : m_design.children(m_cluster))
            subnets << m_design[child].value(keys::subnet);
        if (!m_vnet && std::ranges::all_of(subnets, &Value::isEmpty))
            m_vnet = attach(m_cluster, keys::vnet, cluster().parent(), name);
        imply(m_vnet, keys::addresses, Value::list({range}));
    }

    void completeKubeadm()
    {
        addVnetUnlessNamed(m_name + "-vnet", "10.0.0.0/8");
        if (cluster().value(keys::apiServer) == "Internal" && hasControlPlane(cluster()))
            imply(m_cluster, keys::apiServerAddress, "10.0.0.100");
        if (!m_vnet)
            return;

        QList<std::pair<ResourceId, RoleDefaults>> roles;
        const ResourceId listed = cluster().value(keys::controlPlaneSubnet).link();
        QList<ResourceId> nodeSubnets = nodeSubnetsOf(m_design, cluster());
        if (nodeSubnets.contains(listed))
            roles.append({listed, {"-subnet", "10.0.0.0/16", "-nsg", "-routetable", "-natgw"}});
        else if (listed || hasControlPlane(cluster()))
            roles.append(
                {attach(m_cluster, keys::controlPlaneSubnet, m_vnet, m_name + "-controlplane-subnet"),
                 {"-controlplane-subnet", "10.0.0.0/16", "-controlplane-nsg"}});
        for (const ResourceId subnet : std::as_const(nodeSubnets)) {
            if (subnet != listed)
                roles.append({subnet, nodeDefaults(roles.size())});
        }
        if (nodeSubnets.isEmpty() && cluster().value(keys::nodeSubnets).isEmpty()) {
            nodeSubnets << attach(m_cluster, keys::nodeSubnets, m_vnet, m_name + "-node-subnet");
            roles.append({nodeSubnets.first(), nodeDefaults(0)});
        }
        roles.removeIf([](const auto &role) { return !role.first; });

        // Names first, so that a default finds the nameless resource that stands for it.
        for (const auto &[subnet, defaults] : std::as_const(roles))
            nameAttachments(subnet, defaults);
        for (const auto &[subnet, defaults] : std::as_const(roles))
            completeSubnet(subnet, defaults);
        completeControlPlaneSubnet(nodeSubnets.value(0));
        if (nodeSubnets.size() == 1)
            placeChildrenIn(nodeSubnets.first());
        completeBastions();
    }

    void nameAttachments(ResourceId subnet, const RoleDefaults &defaults)
    {
        const Resource resource = m_design[subnet];
        imply(subnet, keys::name, m_name + defaults.subnet);
        imply(resource.value(keys::securityGroup).link(), keys::name, m_name + defaults.securityGroup);
        if (!defaults.routeTable.isEmpty())
            imply(resource.value(keys::routeTable).link(), keys::name, m_name + defaults.routeTable);
    }

    void completeSubnet(ResourceId subnet, const RoleDefaults &defaults)
    {
        const ResourceId vnetGroup = m_design[m_vnet].parent();
        imply(subnet, keys::addresses, Value::list({defaults.range}));
        attach(subnet, keys::securityGroup, vnetGroup, m_name + defaults.securityGroup);
        if (defaults.natGateway.isEmpty())
            return;
        attach(subnet, keys::routeTable, vnetGroup, m_name + defaults.routeTable);

        const bool hasIPv6 = hasIPv6Range(m_design[subnet], m_design.variables());
        if (hasIPv6 && cluster().value(keys::apiServer) != "Internal")
            imply(m_cluster, keys::nodeOutboundIps, "1");
        const bool isSharedWithControlPlane = cluster().value(keys::controlPlaneSubnet).link() == subnet;
        if (hasIPv6 && !isSharedWithControlPlane && !m_design[subnet].values.contains(keys::natGateway))
            return;
        const ResourceId gateway =
            attach(subnet, keys::natGateway, cluster().parent(), m_name + defaults.natGateway);
        if (gateway && m_design[gateway].value(keys::publicIpPrefixes).isEmpty())
            attach(gateway, keys::publicIps, m_design[gateway].parent(), "pip-" + m_design[gateway].name());
    }

    void completeControlPlaneSubnet(ResourceId firstNodeSubnet)
    {
        const ResourceId subnet = cluster().value(keys::controlPlaneSubnet).link();
        if (!subnet)
            return;
        if (firstNodeSubnet) {
            const Value table = m_design[firstNodeSubnet].value(keys::routeTable);
            imply(m_design[subnet].value(keys::routeTable).link(), keys::name, nameIn(m_design, table));
            imply(subnet, keys::routeTable, table);
        }
        const ResourceId group = m_design[subnet].value(keys::securityGroup).link();
        if (!group || addsNothing() || isBeyondCapz(m_design[group]) || isBeyondCapz(m_design[subnet]))
            return;
        const Value apiPort = m_design.valueOrDefault(cluster(), *cluster().kind->field(keys::apiServerPort));
        openPort(group, "allow_ssh", "2200", "22");
        openPort(group, "allow_apiserver", "2201", apiPort.text());
    }

    /// CAPZ compares the ports as text, and looks at nothing else in a rule.
    void openPort(ResourceId group, const QString &name, const QString &priority, const QString &port)
    {
        const auto filledIn = [&](const QString &text) { return expand(text, m_design.variables()).text; };
        for (const ResourceId rule : m_design.children(group)) {
            if (filledIn(m_design[rule].value(keys::ports).text()) == filledIn(port))
                return;
        }
        implying::add(
            m_design, kinds::securityRule(), group,
            {{keys::name, name}, {keys::priority, priority}, {keys::protocol, "Tcp"}, {keys::ports, port}},
            m_design[group].impliedBy ? m_design[group].impliedBy : group, name);
    }

    void placeChildrenIn(ResourceId subnet)
    {
        for (const ResourceId child : m_design.children(m_cluster)) {
            if (subnet)
                imply(child, keys::subnet, subnet);
        }
    }

    /// One that was read from `azureBastion: {}` has no name.
    void completeBastions()
    {
        for (const ResourceId bastion : m_design.children(cluster().parent())) {
            const Resource resource = m_design[bastion];
            if (resource.kind != &kinds::bastion())
                continue;
            const Resource *given = m_design.find(resource.value(keys::subnet).link());
            if (given ? given->parent() != m_vnet
                      : resource.values.contains(keys::subnet) || resource.values.contains(keys::vnet))
                continue;
            imply(bastion, keys::name, m_name + "-azure-bastion");
            const ResourceId subnet = attach(bastion, keys::subnet, m_vnet, azure::bastionSubnetName);
            imply(subnet, keys::addresses, Value::list({"10.255.255.224/27"}));
            attach(bastion, keys::publicIp, cluster().parent(), m_name + "-azure-bastion-pip");
        }
    }

    void completeAks()
    {
        // The ranges for overlay apply only where the whole block is absent.
        const bool isOverlay = cluster().value(keys::networkPluginMode) == "overlay";
        addVnetUnlessNamed(m_name, isOverlay && !m_vnet ? QString("10.224.0.0/12") : QString("10.0.0.0/8"));
        if (m_vnet) {
            const bool wasListed = cluster().values.contains(keys::subnet);
            const ResourceId subnet = attach(m_cluster, keys::subnet, m_vnet, m_name);
            imply(subnet, keys::addresses,
                  Value::list({isOverlay && !wasListed ? Value("10.224.0.0/16") : Value("10.240.0.0/16")}));
            placeChildrenIn(subnet);
        }

        imply(m_cluster, keys::networkPlugin, "azure");
        const QString services = cluster().value(keys::serviceRange).text();
        if (const QString filledIn = expand(services, m_design.variables()).text;
            net::Prefix::parse(filledIn) && !filledIn.contains(':'))
            imply(m_cluster, keys::dnsServiceIp, filledIn.section('.', 0, 2) + ".10");
    }

    Design &m_design;
    const ResourceId m_cluster;
    QString m_name;
    ResourceId m_vnet;
};

} // namespace

void completeCluster(Design &design, ResourceId cluster)
{
    Defaulter(design, cluster).run();
}

} // namespace netloom::capz
