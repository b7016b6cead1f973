#include "core/formats/capz/speller.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/typed_design.h"
#include "core/base/text.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/kubeadm_settings.h"
#include "core/formats/cluster_api.h"
#include "core/formats/parts/marks.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/arm_id.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {

namespace {

using yaml::Node;

Node withSpec(const Node &object, QStringView path, const Node &value)
{
    return value.isMissing() ? object
                             : object.withAt(yaml::Path{aso::specKey} + yaml::parsePath(path), value);
}

} // namespace

CapzSpeller::CapzSpeller(const Design &design, ResourceId cluster, const QSet<ResourceId> &elsewhere)
    : m_design(design)
    , m_cluster(cluster)
    , m_elsewhere(elsewhere)
    , m_nodeSubnets(capz::nodeSubnetsOf(design, design[cluster]))
{}

bool CapzSpeller::isTemplate() const
{
    return cluster().value(keys::partial) == "template";
}

Value CapzSpeller::typed(ResourceId id, const QString &key) const
{
    const Resource *resource = m_design.find(id);
    return !resource || resource->isImplied(key) ? Value() : resource->value(key);
}

QString CapzSpeller::armIdOf(const Value &reference) const
{
    const Resource *resource = m_design.find(reference.link());
    if (!resource)
        return reference.text();
    if (resource->kind->layer != Kind::Layer::Group)
        return armIdOf(resource->owner) + resource->kind->arm.infix() + resource->name();
    const QString subscription = resource->value(keys::subscription).text();
    return ArmId{ArmId::subscriptionOrPlaceholder(subscription), {{resource->kind, resource->name()}}}
        .toString();
}

Node CapzSpeller::withValues(Node node, const Resource &resource, const Bindings &bindings) const
{
    for (const Binding &binding : bindings) {
        const Field &field = *resource.kind->field(binding.key);
        Value value = binding.flags.testFlag(Binding::Flag::Always) ? m_design.valueOrDefault(resource, field)
                                                                    : typed(resource.id, binding.key);
        if (value.isEmpty() || (isTemplate() && binding.flags.testFlag(Binding::Flag::NotInTemplates)))
            continue;
        value = value.transformed(
            [this](const Value &leaf) { return leaf.isLink() ? Value(armIdOf(leaf)) : leaf; });
        node = binding.writtenInto(node, field, value);
    }
    return node;
}

Node CapzSpeller::withKept(const Resource &resource, const Bindings &bindings) const
{
    // The name comes first, and then what was kept, which a field overrides.
    const Node named = withValues(Node::map(), resource, bindings.first(1));
    const bool keepsName = !resource.kept[mainPart()][keys::name].isMissing();
    return withValues(withAdditions(keepsName ? Node::map() : named, resource.kept[mainPart()]), resource,
                      bindings);
}

Node CapzSpeller::part(ResourceId id, const QString &kind, const Node &original) const
{
    const Resource &resource = m_design[id];
    const Node kept = resource.kept[kind];
    Node node = parts::headerOf(m_design, resource, kind, isTemplate());
    node = withAdditions(node, kept);
    if (!isTemplate())
        node = withNames(node, resource);
    const Node hint = original.isMissing() ? node : original;
    node = withSubnetName(withValues(node, resource, bindings::ofPart(*resource.kind, hint)), resource, hint);
    if (kind == parts::kubeadmControlPlane)
        node = kubeadm::withPodRanges(kubeadm::withApiServer(node, resource, clusterObjectName()), resource);
    if (kind == parts::managedPool && !resource.value(keys::autoscale).toBool().value_or(false))
        node = without(node, yaml::parsePath(u"spec.scaling"));
    return id == m_cluster && kind == mainPart() ? withClusterSpec(node) : node;
}

/// Sets the names that follow from those of the resources. The other parts keep their own.
Node CapzSpeller::withNames(Node node, const Resource &resource) const
{
    const QString kind = aso::kindOf(node);
    const Node clusterName = Node::string(clusterObjectName());
    if (kind == mainPart()) {
        if (!node.at(parts::clusterLabelPath).isMissing())
            node = node.withAt(parts::clusterLabelPath, clusterName);
        return node.withAt(aso::namePath, Node::string(resource.name()));
    }
    if (kind == parts::cluster) {
        const yaml::Path &reference =
            mainPart() == parts::azureCluster ? capi::infrastructureRefPath : capi::controlPlaneRefPath;
        return node.withAt(aso::namePath, clusterName)
            .withAt(reference + yaml::Path{keys::name}, Node::string(resource.name()));
    }
    if (kind != parts::machineDeployment && kind != parts::machinePool)
        return node;
    const QString given = resource.value(keys::objectName).text();
    return node
        .withAt(aso::namePath,
                Node::string(given.isEmpty() ? clusterObjectName() + '-' + resource.name() : given))
        .withAt(capi::clusterNamePath, clusterName)
        .withAt(capi::templateClusterNamePath, clusterName);
}

Node CapzSpeller::withSubnetName(Node node, const Resource &resource, const Node &hint) const
{
    for (const yaml::Path &path : parts::subnetNamePaths(hint)) {
        // The control plane finds its subnet by the role, and need not name it.
        const bool isControlPlane = resource.id == m_cluster;
        if (isControlPlane && hint.at(path).isMissing())
            continue;
        const Value subnet =
            isControlPlane ? resource.value(keys::controlPlaneSubnet) : typed(resource.id, keys::subnet);
        node = subnet.isEmpty() ? without(node, path)
                                : node.withAt(path, Node::string(capz::nameIn(m_design, subnet)));
    }
    return node;
}

Node CapzSpeller::withClusterSpec(Node node) const
{
    const bool isManaged = mainPart() == parts::managedControlPlane;
    const ResourceId group = cluster().parent();
    const QString groupName =
        group ? typed(group, keys::name).text() : capz::nameIn(m_design, cluster().owner);
    if (isManaged || !isTemplate())
        node = withSpec(node, isManaged ? u"resourceGroupName" : u"resourceGroup", optionalString(groupName));
    node = withSpec(
        node, u"location",
        optionalString(m_design.valueOrDefault(cluster(), *cluster().kind->field(keys::location)).text()));
    node = withSpec(node, u"subscriptionID", optionalString(typed(group, keys::subscription).text()));

    const yaml::Path identityPath = yaml::parsePath(u"spec.identityRef");
    if (!node.at(identityPath)[keys::name].isMissing())
        node = withAdditions(node, Node().withAt(identityPath + yaml::Path{aso::kindKey},
                                                 Node::string(parts::clusterIdentity)));
    const yaml::Path frontendsPath = yaml::parsePath(u"spec.networkSpec.apiServerLB.frontendIPs");
    for (qsizetype index = 0; index < node.at(frontendsPath).items().size(); ++index) {
        const yaml::Path namePath = frontendsPath + yaml::Path{index, keys::name};
        if (node.at(namePath).isMissing())
            node = node.withAt(namePath, Node::string(cluster().name() + "-internal-lb-frontEnd"));
    }
    const QString marks = marksOf(m_design, m_cluster, m_elsewhere);
    return marks.isEmpty() ? node : node.withAt(marksPath, Node::string(marks));
}

QString CapzSpeller::roleOf(ResourceId subnet) const
{
    if (cluster().value(keys::controlPlaneSubnet).link() == subnet)
        return m_nodeSubnets.contains(subnet) ? QStringLiteral("cluster") : QStringLiteral("control-plane");
    return m_nodeSubnets.contains(subnet) ? QStringLiteral("node") : QString();
}

Node CapzSpeller::subnet(const Resource &resource) const
{
    Node node = withKept(resource, bindings::ofNested(*resource.kind, mainPart()));
    if (mainPart() != parts::azureCluster)
        return node;
    // The role `bastion` gets no defaults, and so is the one for a subnet that is not the cluster's.
    const QString role = roleOf(resource.id);
    const Node roleNode =
        role.isEmpty() ? withAdditions(node[u"role"], Node::string("bastion")) : Node::string(role);
    const Node head = Node::map().with(keys::name, Node::string(resource.name())).with("role", roleNode);

    const Value gateway = resource.value(keys::natGateway);
    const bool wantsNoGateway = gateway == "" || (resource.isExisting() && gateway.isEmpty());
    const bool needsId = wantsNoGateway && m_nodeSubnets.contains(resource.id) && !isTemplate();
    return withAdditions(withAdditions(head, node),
                         needsId ? Node().with("id", Node::string(armIdOf(resource.id))) : Node());
}

Node CapzSpeller::nested(ResourceId id) const
{
    const Resource &resource = m_design[id];
    if (resource.kind == &kinds::subnet())
        return subnet(resource);
    if (resource.kind == &kinds::privateEndpoint() && !resource.value(keys::manualTarget).isEmpty())
        return withKept(resource, bindings::ofManualEndpoint()).with("manualApproval", Node::bare("true"));

    Node node = withKept(resource, bindings::ofNested(*resource.kind, mainPart()));
    if (resource.kind == &kinds::securityRule())
        return withAdditions(node, Node().with(keys::description, Node::string({})));
    if (resource.kind == &kinds::vnet() && resource.owner != cluster().owner
        && !(isTemplate() && mainPart() == parts::azureCluster))
        return node.with("resourceGroup", Node::string(capz::nameIn(m_design, resource.owner)));
    return node;
}

Node CapzSpeller::peering(ResourceId id) const
{
    const std::optional<ArmId> remote = ArmId::parse(armIdOf(m_design[id].value(keys::remote)));
    Node head = Node::map();
    if (remote && remote->levels.size() == 2) {
        head = head.with("remoteVnetName", Node::string(remote->levels.last().name));
        if (const QString group = remote->levels.first().name;
            group != capz::nameIn(m_design, cluster().owner))
            head = head.with("resourceGroup", Node::string(group));
    }
    return withAdditions(head, withKept(m_design[id], bindings::ofNested(kinds::peering(), mainPart())));
}

Node CapzSpeller::reversePeering(ResourceId id) const
{
    return withKept(m_design[id], bindings::ofReversePeering());
}

QList<ResourceId> CapzSpeller::drawnChildren(ResourceId parent, const Kind &kind) const
{
    return parent ? typedChildren(m_design, parent, kind) : QList<ResourceId>();
}

ResourceId CapzSpeller::vnet() const
{
    const Resource *vnet = m_design.find(cluster().value(keys::vnet).link());
    return vnet && !vnet->impliedBy ? vnet->id : ResourceId();
}

ResourceId CapzSpeller::bastion() const
{
    for (const ResourceId id : drawnChildren(cluster().parent(), kinds::bastion())) {
        const Value subnet = m_design[id].value(keys::subnet);
        const bool isInVnet =
            subnet.isLink() ? m_design[subnet.link()].owner == cluster().value(keys::vnet) : subnet.isEmpty();
        if (isInVnet && !isElsewhere(id))
            return id;
    }
    return {};
}

QList<ResourceId> CapzSpeller::subnets() const
{
    const ResourceId ofBastion = typed(bastion(), keys::subnet).link();
    QList<ResourceId> ids = drawnChildren(vnet(), kinds::subnet());
    ids.removeIf([&](ResourceId id) {
        return roleOf(id).isEmpty() && (id == ofBastion || isElsewhere(id) || m_design[id].isExisting());
    });
    return ids;
}

QList<ResourceId> CapzSpeller::peerings() const
{
    QList<ResourceId> ids = drawnChildren(vnet(), kinds::peering());
    ids.removeIf([this](ResourceId id) { return isElsewhere(id); });
    return ids;
}

ResourceId CapzSpeller::reverseOf(ResourceId peering) const
{
    const Value remote = m_design[peering].value(keys::remote);
    // A peering of a vnet that is not drawn is a root.
    for (const ResourceId id : m_design.children(remote.link())) {
        const Resource &candidate = m_design[id];
        if (candidate.kind == &kinds::peering() && candidate.value(keys::remote).link() == vnet()
            && equalsIgnoringCase(candidate.owner.text(), remote.text()))
            return id;
    }
    return {};
}

QList<ResourceId> CapzSpeller::rulesOf(ResourceId securityGroup) const
{
    QList<ResourceId> ids = drawnChildren(securityGroup, kinds::securityRule());
    ids.removeIf([this](ResourceId id) { return isElsewhere(id); });
    return ids;
}

QList<ResourceId> CapzSpeller::endpointsIn(ResourceId subnet) const
{
    QList<ResourceId> ids = drawnChildren(cluster().parent(), kinds::privateEndpoint());
    ids.removeIf(
        [&](ResourceId id) { return isElsewhere(id) || m_design[id].value(keys::subnet).link() != subnet; });
    return ids;
}

} // namespace netloom::formats
