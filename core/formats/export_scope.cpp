#include "core/formats/export_scope.h"

#include "core/analysis/capz_clusters.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/cluster_api.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/aso_versions.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"

namespace netloom::formats {
namespace {

using yaml::Node;
using Elements = QSet<const Element *>;

bool joinsNetworks(const Element &element)
{
    return element.as<Peering>() || element.as<DnsLink>();
}

/// A cluster with its network: all that hangs together with it, short of another network or another cluster.
void collectSurroundings(const Element &element, Elements &found)
{
    if (found.contains(&element))
        return;
    found << &element;
    if (element.kind->layer == Kind::Layer::Group)
        return;
    for (const Link &link : element.links) {
        if (link.target && (link.key == keys::owner || !joinsNetworks(element)))
            collectSurroundings(*link.target, found);
    }
    if (element.parent)
        collectSurroundings(*element.parent, found);
    for (const Element *child : element.children)
        collectSurroundings(*child, found);
    for (const Element *user : element.users) {
        if (user->kind->layer == Kind::Layer::Network && !joinsNetworks(*user))
            collectSurroundings(*user, found);
    }
}

/// What belongs to this cluster's export alone. With no other cluster in the design, that is everything.
Elements shareOf(const Network &network, const Element *cluster)
{
    QList<const Element *> others = exportableClusters(network);
    others.removeOne(cluster);
    if (!cluster || others.isEmpty())
        return {network.elements().begin(), network.elements().end()};

    Elements own;
    collectSurroundings(*cluster, own);
    Elements foreign;
    for (const Element *other : std::as_const(others))
        collectSurroundings(*other, foreign);
    return own - foreign;
}

/// Something existing stays an object if it was imported as one. An identity must be one to publish its
/// principal.
bool isReadOnlyObject(const Element &element)
{
    return element.isGiven(keys::objectName) || (element.as<Identity>() && !element.children.isEmpty());
}

/// With its placeholders, as the design has it. Empty if an owner on the way up is missing.
QString typedArmId(const Element &element, const QString &fallbackSubscription)
{
    if (element.isOpaque())
        return referenceTo(element).text();
    QString parentId;
    if (element.parent) {
        parentId = typedArmId(*element.parent, fallbackSubscription);
    } else if (element.kind->parent.isEmpty()) {
        const QString named = element.resource->value(keys::subscription).text();
        parentId = "/subscriptions/" + (named.isEmpty() ? fallbackSubscription : named);
    }
    return parentId.isEmpty() ? QString() : parentId + element.kind->arm.infix() + element.resource->name();
}

/// ASO has dropped the AKS versions before this one, or CAPZ cannot embed them.
const QString oldestAksVersion = QStringLiteral("v1api20240901");

Design withServedVersions(Design design)
{
    const Design original = design;
    for (const Resource *resource : original.resources()) {
        const QString version = resource->value(keys::apiVersion).text();
        if (resource->kind->aso.group == kinds::aksCluster().aso.group && !version.isEmpty()
            && isOlderAsoVersion(version, oldestAksVersion))
            design.set(resource->id, keys::apiVersion, {});
    }
    return design;
}

} // namespace

ExportScope::ExportScope(const Network &network, const ExportSettings &settings, const Element *cluster,
                         Filter canBeObject)
    : m_share(shareOf(network, cluster))
    , m_ownKeptObjects(network.design().keptObjects())
    , m_keptObjects(m_ownKeptObjects)
{
    const QString subscription = ArmId::subscriptionOrPlaceholder(settings.subscription);
    const bool createsNetwork = settings.network == NetworkMode::Create;
    QHash<ResourceId, QString> armIds;
    int leftToOthers = 0;
    for (const Element *element : network.elements()) {
        if (element->isOpaque() || element->kind->aso.kind.isEmpty())
            continue;
        m_keptObjects += keptInHolders(*element->resource);
        const bool isNetwork = Network::isAppliedDirectly(*element);

        const bool isWanted =
            element->isDesigned() ? createsNetwork || !isNetwork : isReadOnlyObject(*element);
        if (!isWanted || !isOwn(*element) || (canBeObject && !canBeObject(*element)))
            armIds.insert(element->id, typedArmId(*element, subscription));
        if (isWanted && isNetwork && !isOwn(*element))
            ++leftToOthers;
    }
    if (leftToOthers > 0) {
        m_notes << Tr::tr(
            "Left out %n network resource(s) that this cluster does not use alone. An apply creates the whole network.",
            nullptr, leftToOthers);
    }

    m_writer = AsoWriter(withServedVersions(withAllLinked(network)), armIds);
    for (const Resource *resource : m_writer.design().resources()) {
        if (armIds.contains(resource->id))
            m_omitted.insert({resource->kind->aso.kind, m_writer.objectName(resource->id)},
                             armIds.value(resource->id));
        else if (!resource->kind->aso.kind.isEmpty())
            m_written << resource;
    }
    std::ranges::stable_sort(m_written, {}, [](const Resource *resource) { return resource->kind->layer; });

    if (m_share.size() < network.elements().size()) {
        QSet<ObjectKey> owners;
        for (const Element *element : std::as_const(m_share))
            owners.insert({element->kind->aso.kind, m_writer.objectName(element->id)});
        chooseKeptObjects(network.design(), owners);
        chooseClusterApiObjects(network, *cluster);
    }
}

Node ExportScope::redirected(const Node &object) const
{
    if (m_omitted.isEmpty())
        return object;
    const Node result = withRedirectedReferences(object);
    const QString ownerId = m_omitted.value(ownerOf(result));
    return ownerId.isEmpty() ? result
                             : result.withAt(aso::ownerPath, Node().with("armId", Node::string(ownerId)));
}

Node ExportScope::withRedirectedReferences(const Node &node) const
{
    if (node.isSequence()) {
        QList<Node> items = node.items();
        for (Node &item : items)
            item = aso::isAsoObject(item) ? redirected(item) : withRedirectedReferences(item);
        return node.withItems(items);
    }
    if (!node.isMap())
        return node;
    const QString armId = m_omitted.value({aso::kindOf(node), node[keys::name].text()});
    if (node[u"group"].isScalar() && !armId.isEmpty())
        return Node().with("armId", Node::string(armId));
    QList<yaml::Entry> entries = node.entries();
    for (yaml::Entry &entry : entries)
        entry.value = withRedirectedReferences(entry.value);
    return node.withEntries(entries);
}

/// An owner has no kind, but ASO names a child's kind after its parent's: RouteTablesRoute, after RouteTable.
ExportScope::ObjectKey ExportScope::ownerOf(const Node &object) const
{
    const Node owner = object.at(aso::ownerPath);
    const QString name = owner[keys::name].text();
    const QString kind = aso::kindOf(object);
    if (name.isEmpty() || !aso::kindOf(owner).isEmpty())
        return {aso::kindOf(owner), name};

    const auto isParentKind = [&](const QString &candidate) {
        return !candidate.isEmpty()
               && (kind.startsWith(candidate + 's')
                   || (candidate.endsWith('y') && kind.startsWith(candidate.chopped(1) + "ies")));
    };
    for (const Node &kept : m_keptObjects) {
        if (aso::nameOf(kept) == name && aso::groupOf(kept) == aso::groupOf(object)
            && isParentKind(aso::kindOf(kept)))
            return {aso::kindOf(kept), name};
    }
    if (const Kind *modelled = kinds::byAsoType(aso::groupOf(object), kind);
        modelled && !modelled->parent.isEmpty())
        return {kinds::byKey(modelled->parent)->aso.kind, name};
    for (const Kind *parent : kinds::all()) {
        // The other kinds of these two groups belong to a cluster or an identity, whatever they are called.
        const bool headsGroup = parent == &kinds::aksCluster() || parent == &kinds::identity();
        if (isParentKind(parent->aso.kind) || (headsGroup && aso::groupOf(object) == parent->aso.group))
            return {parent->aso.kind, name};
    }
    return {kinds::resourceGroup().aso.kind, name};
}

/// Where clusters share a design, a kept ASO object goes with the one that its owner goes with.
void ExportScope::chooseKeptObjects(const Design &design, QSet<ObjectKey> owners)
{
    const auto isOfShare = [&](const Node &object) {
        return !aso::isAsoObject(object) || owners.contains(ownerOf(object));
    };
    for (qsizetype known = -1; known != owners.size();) {
        known = owners.size();
        for (const Node &object : design.keptObjects()) {
            if (isOfShare(object))
                owners.insert({aso::kindOf(object), aso::nameOf(object)});
        }
    }
    const int others = int(m_ownKeptObjects.removeIf([&](const Node &object) { return !isOfShare(object); }));
    if (others > 0)
        m_notes << Tr::tr("Left out %n imported object(s) that this cluster does not own alone.", nullptr,
                          others);
}

/// Leaves out those that name another cluster, and the identities that only other clusters use.
void ExportScope::chooseClusterApiObjects(const Network &network, const Element &cluster)
{
    const auto nameOf = [this](const Element &element) {
        QString kept = aso::nameOf(element.resource->kept[capi::clusterKind]);
        if (!kept.isEmpty())
            return kept;
        return capz::hasNestedNetwork(*element.resource) ? element.resource->name()
                                                         : m_writer.objectName(element.id);
    };
    const auto belongsTo = [&](const Node &object, const Element &element) {
        if (aso::kindOf(object) == parts::clusterIdentity)
            return aso::nameOf(object) == element.resource->value(keys::clusterIdentity).text();
        return object.at(capi::clusterNamePath).text() == nameOf(element);
    };
    const QList<const Element *> clusters = exportableClusters(network);
    m_ownKeptObjects.removeIf([&](const Node &object) {
        return !belongsTo(object, cluster) && std::ranges::any_of(clusters, [&](const Element *other) {
            return belongsTo(object, *other);
        });
    });
}

Node ExportScope::standingAlone(const Node &object, const Resource &resource) const
{
    return withAdditions(object, Node().withAt(aso::namespacePath, optionalString(m_writer.commonValue(
                                                                       resource, keys::objectNamespace))));
}

Design withAllLinked(const Network &network)
{
    Design design = network.design();
    for (const Element *element : network.elements()) {
        for (const Link &link : element->links) {
            if (!link.target || link.target->isOpaque() || ArmId::isIntended(link.text))
                continue;
            const Value typed =
                link.key == keys::owner ? design[element->id].owner : design[element->id].value(link.key);
            if (typed.isList())
                design =
                    edits::setItem(element->id, link.key, link.index, link.target->id)(std::move(design));
            else if (!typed.isLink())
                design.set(element->id, link.key, link.target->id);
        }
    }
    return design;
}

Node withCredential(const Node &object, const QString &credential)
{
    return withAdditions(
        object,
        Node().withAt(aso::credentialPath,
                      Node::string(credential.isEmpty() ? "${ASO_CREDENTIAL_SECRET_NAME}" : credential)));
}

QList<Node> keptInHolders(const Resource &resource)
{
    QList<Node> objects;
    for (const yaml::Entry &entry : resource.kept.entries()) {
        if (capi::isHolder(entry.key))
            objects += entry.value.at(capi::resourcesPath).items();
    }
    return objects;
}

} // namespace netloom::formats
