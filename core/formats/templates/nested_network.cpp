#include "core/formats/templates/nested_network.h"

#include "core/analysis/capz_clusters.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/templates/losses.h"
#include "core/formats/templates/ownership.h"
#include "core/kinds/kinds.h"

namespace netloom::formats {
namespace {

using yaml::Node;

/// Leaves to CAPZ only what has no position: its two rules, and the subnet of workers that have no choice.
Design withDefaultsSpelled(Design design)
{
    const Design original = design;
    for (const Resource *resource : original.resources()) {
        if (resource->kind == &kinds::securityRule() || resource->kind == &kinds::machineGroup()
            || resource->kind == &kinds::nodePool())
            continue;
        Resource spelled = *resource;
        spelled.impliedBy = {};
        spelled.impliedValues.clear();
        design.replace(spelled);
    }
    return design;
}

/// With this tag on it, CAPZ takes a vnet for its own.
Node withoutOwnedTag(const Node &nested)
{
    Node result = nested;
    for (const yaml::Entry &tag : nested[keys::tags].entries()) {
        if (tag.key.startsWith("sigs.k8s.io_cluster-api-provider-azure_cluster_"))
            result = result.withAt({keys::tags, tag.key}, {});
    }
    return result;
}

class NetworkShaper
{
public:
    NetworkShaper(const Network &network, const Element &cluster, const ExportScope &scope,
                  const Ownership &ownership)
        : m_network(network)
        , m_cluster(cluster)
        , m_scope(scope)
        , m_ownership(ownership)
        , m_mainPart(parts::mainOf(*cluster.kind))
        , m_result{.design = withDefaultsSpelled(scope.writer().design()), .notes = ownership.notes}
    {}

    NestedNetwork run(const ExportSettings &settings)
    {
        const QSet<const Element *> named = namedElements();
        for (const Element *element : m_network.elements()) {
            if (element->isOpaque() || element == &m_cluster || element->parent == &m_cluster)
                continue;
            if (element->kind->layer == Kind::Layer::Group)
                shapeGroup(*element, settings, named.contains(element));
            else if (m_ownership.created.contains(element))
                create(*element);
            else if (named.contains(element))
                referTo(*element);
            else
                m_result.omitted << element->id;
        }
        nameVnetGroup();
        requireAttachments();
        if (!m_taggers.isEmpty())
            m_result.notes
                << Tr::tr(
                       "CAPZ has one set of tags for all that it creates, so those of %1 go to additionalTags.")
                       .arg(m_taggers.join(", "));
        if (const auto *kubeadm = m_cluster.as<KubeadmCluster>(); kubeadm && !ownsVnet())
            addNeedsOf(*kubeadm);
        return m_result;
    }

private:
    Design &design() { return m_result.design; }
    bool ownsVnet() const { return m_ownership.created.contains(m_ownership.vnet); }

    QSet<const Element *> namedElements() const
    {
        QSet<const Element *> named{m_cluster.parent, m_ownership.vnet, m_ownership.vnet->parent};
        for (const Subnet *subnet : m_ownership.subnets) {
            named << subnet;
            if (m_mainPart == parts::azureCluster)
                named << subnet->securityGroup.target << subnet->routeTable.target;
        }
        for (const Element *element : m_ownership.created) {
            for (const Link &link : element->links)
                named << link.target;
        }
        return named;
    }

    void shapeGroup(const Element &group, const ExportSettings &settings, bool isNamed)
    {
        if (design()[group.id].value(keys::subscription).isEmpty()) {
            const Value ofCluster = m_cluster.parent->resource->value(keys::subscription);
            const QString fallback = ArmId::subscriptionOrPlaceholder(settings.subscription);
            design().set(group.id, keys::subscription, ofCluster.isEmpty() ? Value(fallback) : ofCluster);
        }
        if (!isNamed)
            return;
        // CAPZ deletes a group that it has created, with whatever is in it by then.
        const bool isOfSpec =
            &group == m_cluster.parent || (&group == m_ownership.vnet->parent && ownsVnet());
        const bool isLeftToCapz =
            settings.network == NetworkMode::Create || !Network::isAppliedDirectly(group);
        if (isOfSpec && group.isDesigned() && m_scope.isOwn(group) && isLeftToCapz) {
            takeTags(group);
            m_result.notes += notesOnDropping(group.resource->kept, *group.resource);
            return;
        }
        if (isOfSpec && group.isDesigned() && isLeftToCapz)
            m_result.notes
                << Tr::tr(
                       "Another cluster also uses %1. Create it first, or CAPZ will delete it along with this cluster.")
                       .arg(group.label);
        markExisting(group);
    }

    /// The speller leaves it out where it is the cluster's.
    void nameVnetGroup()
    {
        Resource vnet = design()[m_ownership.vnet->id];
        vnet.kept = vnet.kept.withAt({m_mainPart, keys::resourceGroup},
                                     Node::string(capz::nameIn(design(), vnet.owner)));
        design().replace(vnet);
    }

    void takeTags(const Element &element)
    {
        const QMap<QString, Value> own = element.resource->value(keys::tags).entries();
        if (own.isEmpty())
            return;
        QMap<QString, Value> tags = design()[m_cluster.id].value(keys::tags).entries();
        for (const auto &[name, value] : own.asKeyValueRange()) {
            if (tags.value(name, value) != value)
                m_result.notes << Tr::tr("%1 gets the value “%2” for its tag “%3”.")
                                      .arg(element.label, tags[name].text(), name);
            else
                tags.insert(name, value);
        }
        design().set(m_cluster.id, keys::tags, Value::map(tags));
        m_taggers << element.label;
    }

    void create(const Element &element)
    {
        takeTags(element);
        Resource resource = design()[element.id];
        // CAPZ makes the Kubernetes objects, and names the inner parts of a resource itself.
        for (const QString &key : {keys::tags, keys::objectName, keys::objectNamespace, keys::credential,
                                   keys::apiVersion, keys::configurationName, keys::addressName})
            resource.set(key, {});
        if (element.location.is(m_cluster.location.text))
            resource.set(keys::location, {});
        if (element.as<Peering>() && !element.isImplied(keys::name))
            m_result.notes << Tr::tr("CAPZ names peerings itself, so %1 becomes %2-To-%3.")
                                  .arg(element.label, capz::nameIn(design(), resource.owner),
                                       capz::nameIn(design(), resource.value(keys::remote)));
        m_result.notes += notesOnDropping(resource.kept.with(m_mainPart, {}), resource);
        design().replace(resource);
        m_result.created << element.id;
        if (const auto *subnet = element.as<Subnet>())
            nameUndrawnAttachments(*subnet);
    }

    void referTo(const Element &element)
    {
        markExisting(element);
        Resource resource = design()[element.id];
        resource.kept = Node().with(m_mainPart, withoutOwnedTag(resource.kept[m_mainPart]));
        if (!resource.value(keys::serviceEndpoints).isEmpty())
            m_result.notes
                << Tr::tr(
                       "CAPZ ignores service endpoints on a subnet that exists, so those of %1 are left to whoever creates it.")
                       .arg(element.label);
        resource.set(keys::serviceEndpoints, {});
        resource.set(keys::natGateway, {});
        if (m_mainPart == parts::managedControlPlane)
            resource.set(keys::addresses, loneRangeOf(element));
        design().replace(resource);
        if (const auto *subnet = element.as<Subnet>())
            nameUndrawnAttachments(*subnet);
    }

    /// The spec takes a name where the design may have an ARM id.
    void nameUndrawnAttachments(const Subnet &subnet)
    {
        for (const QString &key : {keys::securityGroup, keys::routeTable}) {
            if (const Value value = design()[subnet.id].value(key);
                ArmId::isIntended(value.text()) && m_mainPart == parts::azureCluster)
                design().set(subnet.id, key, capz::nameIn(design(), value));
        }
    }

    /// AzureManagedControlPlane has room for one range: the subnet's first IPv4 one, and the vnet's around
    /// that.
    Value loneRangeOf(const Element &element) const
    {
        Value all = element.resource->value(keys::addresses);
        const Subnet *subnet = element.as<Vnet>() ? m_ownership.subnets.value(0) : element.as<Subnet>();
        if (!subnet || all.items().size() < 2)
            return all;
        const auto inner = std::ranges::find_if(subnet->ranges,
                                                [](const Range &range) { return !range.text.contains(':'); });
        for (const Range &range : element.as<Vnet>() ? element.as<Vnet>()->ranges : subnet->ranges) {
            if (inner != subnet->ranges.end() && inner->value && range.value
                && range.value->contains(*inner->value))
                return Value::list({all.items().value(range.index)});
        }
        return Value::list(all.items().first(1));
    }

    void markExisting(const Element &element)
    {
        design().set(element.id, keys::existing, Value::boolean(true));
        addPrerequisite(element);
    }

    /// The spec does not name all that the machines' subnets rely on.
    void requireAttachments()
    {
        for (const Subnet *subnet : m_ownership.subnets) {
            for (const Link &link : subnet->links) {
                if (link.key != keys::owner && link.target && m_result.omitted.contains(link.target->id))
                    addPrerequisite(*link.target);
            }
        }
        for (const Element *element : m_network.elements()) {
            if (m_result.omitted.contains(element->id) && element->isDesigned() && !element->isImplied()
                && !ownsVnet() && servesVnet(*element))
                addPrerequisite(*element);
        }
        m_result.prerequisites.removeDuplicates();
    }

    bool servesVnet(const Element &element) const
    {
        if (const auto *bastion = element.as<Bastion>())
            return bastion->vnet() == m_ownership.vnet;
        if (const auto *endpoint = element.as<PrivateEndpoint>())
            return endpoint->subnet && endpoint->subnet->vnet == m_ownership.vnet;
        return element.as<Peering>() && element.parent == m_ownership.vnet;
    }

    void addPrerequisite(const Element &element)
    {
        const Resource &resource = *element.resource;
        QStringList words{element.kind->key + '/'
                          + (element.as<Subnet>() ? element.parent->resource->name() + '/' : QString())
                          + resource.name()};
        for (const Value &range : resource.value(keys::addresses).items())
            words << range.text();
        m_result.prerequisites << words.join(' ');
    }

    /// What CAPZ sees to in a vnet of its own.
    void addNeedsOf(const KubeadmCluster &cluster)
    {
        m_result.prerequisites << Tr::tr("A way in to the control plane's subnet on TCP port %1")
                                      .arg(cluster.apiServerPort.text);
        if (cluster.nodeOutboundIps.isEmpty())
            m_result.prerequisites << Tr::tr("A way out to the internet from each node subnet");
        const auto isOmitted = [this](const Peering *peering) {
            return m_result.omitted.contains(peering->id);
        };
        if (cluster.isPrivate() && !cluster.text(keys::privateDnsMode).is(u"None")
            && std::ranges::any_of(m_ownership.vnet->peerings, isOmitted))
            m_result.notes << Tr::tr(
                "CAPZ links the API server's private DNS zone only to the peers that it creates. "
                "Link it to the management cluster's vnet yourself.");
        const Subnet *first = cluster.nodeSubnets.value(0);
        if (first && (!first->securityGroup.isGiven || !first->routeTable.isGiven))
            m_result.notes
                << Tr::tr(
                       "The cloud provider writes to the security group and the route table of %1. Name both, "
                       "or it looks for CAPZ's default names.")
                       .arg(first->label);
    }

    const Network &m_network;
    const Element &m_cluster;
    const ExportScope &m_scope;
    const Ownership &m_ownership;
    const QString m_mainPart;
    NestedNetwork m_result;
    QStringList m_taggers;
};

} // namespace

Result<NestedNetwork> nestedNetworkOf(const Network &network, const Element &cluster,
                                      const ExportScope &scope, const ExportSettings &settings)
{
    const Result<Ownership> ownership = ownershipOf(network, cluster, scope, settings.network);
    if (!ownership)
        return ownership.error();
    return NetworkShaper(network, cluster, scope, *ownership).run(settings);
}

} // namespace netloom::formats
