#include "core/formats/capz/bindings.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"
#include "core/formats/tree_edits.h"
#include "core/formats/value_yaml.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"

#include <algorithm>
#include <map>

namespace netloom::formats {

namespace {

using yaml::Node;
using enum Binding::Flag;

/// For a list of which CAPZ takes one item.
constexpr Binding::Codec loneCodec{nullptr, [](const Value &value) {
                                       return value.items().size() == 1
                                                  ? Node::string(value.items().first().text())
                                                  : Node();
                                   }};

constexpr Binding::Codec portsCodec{nullptr, [](const Value &value) {
                                        return value.items().size() == 1
                                                   ? Node::quoted(value.items().first().text())
                                                   : Node();
                                    }};

/// These two share a field between a singular and a plural key.
constexpr Binding::Codec singularCodec{
    nullptr, [](const Value &value) { return value.isList() ? Node() : Node::string(value.text()); }};
constexpr Binding::Codec pluralCodec{nullptr, [](const Value &value) {
                                         return value.isList()
                                                    ? valueToYaml(value, nullptr, Node::Style::Block)
                                                    : Node();
                                     }};

/// These two share a list between a singular and a plural field.
constexpr Binding::Codec onlyItemCodec{
    [](const Node &node) { return node.items().size() == 1 ? valueFromYaml(node.items().first()) : Value(); },
    [](const Value &value) { return Node::sequence({Node::string(value.text())}); }};
constexpr Binding::Codec severalItemsCodec{
    [](const Node &node) { return node.items().size() > 1 ? valueFromYaml(node) : Value(); }, nullptr};

constexpr Binding::Codec commaCodec{[](const Node &node) {
                                        return Value::textList(
                                            QString(node.text()).remove(' ').split(',', Qt::SkipEmptyParts));
                                    },
                                    [](const Value &value) {
                                        QStringList texts;
                                        for (const Value &item : value.items())
                                            texts << item.text();
                                        return Node::string(texts.join(','));
                                    }};

/// AKS writes these words in lower case, and CAPZ with a capital.
constexpr Binding::Codec capitalCodec{
    [](const Node &node) {
        if (QStringList{"basic", "standard"}.contains(node.text()))
            return Value();
        const bool isWord = QStringList{"Basic", "Standard"}.contains(node.text());
        return isWord ? Value(node.text().toLower()) : valueFromYaml(node);
    },
    [](const Value &value) { return Node::string(value.text().left(1).toUpper() + value.text().mid(1)); }};

/// CAPZ wants the regions of each endpoint, where Azure takes none to mean all.
Value readServiceEndpoints(const Node &node)
{
    if (!node.isSequence())
        return valueFromYaml(node);
    QList<Value> items = valueFromYaml(node).items();
    for (Value &item : items) {
        QMap<QString, Value> entries = item.entries();
        if (entries.value("locations").isEmpty())
            entries.insert("locations", Value::list({}));
        if (item.isText())
            entries.insert("service", item);
        const bool isEverywhere = entries.size() == 2 && entries["locations"] == Value::textList({"*"});
        item = isEverywhere && entries.contains("service") ? entries["service"] : Value::map(entries);
    }
    return Value::list(items);
}

Node writeServiceEndpoints(const Value &value)
{
    const Node everywhere = Node().with("locations", Node::sequence({Node::string("*")}));
    QList<Node> items;
    for (const Value &item : value.items()) {
        const Node given = valueToYaml(item, nullptr, Node::Style::Block);
        const Node service = Node().with("service", item.isMap() ? given[u"service"] : given);
        items << withAdditions(item.isMap() ? withAdditions(service, given) : service, everywhere);
    }
    return Node::sequence(items);
}

constexpr Binding::Codec serviceEndpointsCodec{readServiceEndpoints, writeServiceEndpoints};

Bindings azureClusterBindings(const Node &part)
{
    return {
        {keys::featureGates,
         aso::annotationsPath + yaml::Path{QStringLiteral("netloom/feature-gates")},
         {},
         commaCodec},
        {keys::tags, u"spec.additionalTags"},
        {keys::clusterIdentity, u"spec.identityRef.name", Needed},
        {keys::apiServer, u"spec.networkSpec.apiServerLB.type"},
        {keys::apiServerAddress, parts::apiServerAddressPath(part), NotInTemplates, {}},
        {keys::loadBalancerSku, u"spec.networkSpec.apiServerLB.sku"},
        {keys::idleTimeout, u"spec.networkSpec.apiServerLB.idleTimeoutInMinutes"},
        {keys::controlPlaneOutboundIps, u"spec.networkSpec.controlPlaneOutboundLB.frontendIPsCount",
         OneIfBlank | NotInTemplates},
        {keys::nodeOutboundIps, u"spec.networkSpec.nodeOutboundLB.frontendIPsCount",
         OneIfBlank | NotInTemplates},
        {keys::privateDnsZone, u"spec.networkSpec.privateDNSZoneName"},
        {keys::privateDnsGroup, u"spec.networkSpec.privateDNSZoneResourceGroup"},
        {keys::privateDnsMode, u"spec.networkSpec.privateDNSZone", NotInTemplates},
    };
}

Bindings managedControlPlaneBindings()
{
    return {
        {keys::version, u"spec.version", versionCodec},
        {keys::tags, u"spec.additionalTags"},
        {keys::clusterIdentity, u"spec.identityRef.name", Needed},
        {keys::dnsPrefix, u"spec.dnsPrefix", NotInTemplates},
        {keys::networkPlugin, u"spec.networkPlugin"},
        {keys::networkPluginMode, u"spec.networkPluginMode"},
        {keys::networkDataplane, u"spec.networkDataplane"},
        {keys::networkPolicy, u"spec.networkPolicy"},
        {keys::dnsServiceIp, u"spec.dnsServiceIP"},
        {keys::outboundType, u"spec.outboundType"},
        {keys::loadBalancerSku, u"spec.loadBalancerSKU", capitalCodec},
        {keys::managedOutboundIps, u"spec.loadBalancerProfile.managedOutboundIPs"},
        {keys::outboundIps, u"spec.loadBalancerProfile.outboundIPs"},
        {keys::outboundIpPrefixes, u"spec.loadBalancerProfile.outboundIPPrefixes"},
        {keys::outboundPorts, u"spec.loadBalancerProfile.allocatedOutboundPorts"},
        {keys::identity, u"spec.identity.type"},
        {keys::identities, u"spec.identity.userAssignedIdentityResourceID", loneCodec},
        {keys::privateCluster, u"spec.apiServerAccessProfile.enablePrivateCluster"},
        {keys::publicFqdn, u"spec.apiServerAccessProfile.enablePrivateClusterPublicFQDN"},
        {keys::privateDnsZone, u"spec.apiServerAccessProfile.privateDNSZone"},
        {keys::authorizedRanges, u"spec.apiServerAccessProfile.authorizedIPRanges"},
        {keys::kms, u"spec.securityProfile.azureKeyVaultKms.enabled"},
        {keys::kmsKey, u"spec.securityProfile.azureKeyVaultKms.keyID"},
        {keys::kmsVaultAccess, u"spec.securityProfile.azureKeyVaultKms.keyVaultNetworkAccess"},
        {keys::kmsVault, u"spec.securityProfile.azureKeyVaultKms.keyVaultResourceID"},
    };
}

Bindings clusterBindings(const Kind &kind)
{
    constexpr QStringView pods = u"spec.clusterNetwork.pods.cidrBlocks";
    constexpr QStringView services = u"spec.clusterNetwork.services.cidrBlocks";
    if (&kind == &kinds::kubeadmCluster())
        return {{keys::podRanges, pods},
                {keys::serviceRanges, services},
                {keys::apiServerPort, u"spec.clusterNetwork.apiServerPort"}};
    return {{keys::podRange, pods, onlyItemCodec},
            {keys::podRanges, pods, severalItemsCodec},
            {keys::serviceRange, services, onlyItemCodec},
            {keys::serviceRanges, services, severalItemsCodec}};
}

Bindings workerBindings(const Kind &kind, const QString &part)
{
    if (part == parts::machineDeployment || part == parts::machinePool) {
        return {{keys::count, u"spec.replicas", &kind == &kinds::nodePool() ? Always : Binding::Flags()},
                {keys::version, u"spec.template.spec.version", versionCodec}};
    }
    if (part == parts::machineTemplate)
        return {{keys::vmSize, u"spec.template.spec.vmSize"},
                {keys::nodePublicIp, u"spec.template.spec.allocatePublicIP"}};
    if (part == parts::scaleSet)
        return {{keys::vmSize, u"spec.template.vmSize"}};
    if (part != parts::managedPool)
        return {};
    return {{keys::name, u"spec.name", Always},
            {keys::mode, u"spec.mode", Always | Needed},
            {keys::vmSize, u"spec.sku", Always | Needed},
            {keys::minCount, u"spec.scaling.minSize"},
            {keys::maxCount, u"spec.scaling.maxSize"},
            {keys::maxPods, u"spec.maxPods"},
            {keys::zones, u"spec.availabilityZones"},
            {keys::osType, u"spec.osType"},
            {keys::nodePublicIp, u"spec.enableNodePublicIP"}};
}

Bindings peeringBindings(const QString &prefix)
{
    return {{keys::allowAccess, prefix + "allowVirtualNetworkAccess"},
            {keys::allowForwardedTraffic, prefix + "allowForwardedTraffic"},
            {keys::allowGatewayTransit, prefix + "allowGatewayTransit"},
            {keys::useRemoteGateways, prefix + "useRemoteGateways"}};
}

Bindings endpointBindings(const QString &connectionName, const QString &target, const QString &groupIds)
{
    return {{keys::name, u"name"},
            {keys::location, u"location", Always | Needed},
            {connectionName, u"privateLinkServiceConnections[0].name"},
            {target, u"privateLinkServiceConnections[0].privateLinkServiceID"},
            {groupIds, u"privateLinkServiceConnections[0].groupIDs"},
            {keys::address, u"privateIPAddresses[0]"}};
}

} // namespace

const QString &parts::mainOf(const Kind &clusterKind)
{
    return &clusterKind == &kinds::kubeadmCluster() ? azureCluster : managedControlPlane;
}

QString parts::clusterObjectNameOf(const Resource &resource)
{
    const QString kept = aso::nameOf(resource.kept[cluster]);
    return kept.isEmpty() ? resource.name() : kept;
}

QList<yaml::Path> parts::subnetNamePaths(const Node &part)
{
    const yaml::Path key{QStringLiteral("subnetName")};
    const QString kind = aso::kindOf(part);
    if (kind == managedPool)
        return {yaml::Path{aso::specKey} + key};
    if (kind != machineTemplate && kind != scaleSet)
        return {};
    const yaml::Path spec = kind == scaleSet ? templateSpecPath.first(2) : templateSpecPath;
    if (!part.at(spec + key).text().isEmpty())
        return {spec + key};

    // Further interfaces count if they are in the same subnet as the first.
    const auto pathOf = [&](qsizetype index) {
        return spec + yaml::Path{QStringLiteral("networkInterfaces"), index} + key;
    };
    QList<yaml::Path> paths{pathOf(0)};
    for (qsizetype index = 1; index < part.at(spec)[u"networkInterfaces"].items().size(); ++index) {
        if (part.at(pathOf(index)) == part.at(pathOf(0)))
            paths << pathOf(index);
    }
    return paths;
}

yaml::Path parts::apiServerAddressPath(const Node &azureCluster)
{
    const yaml::Path frontendsPath = yaml::parsePath(u"spec.networkSpec.apiServerLB.frontendIPs");
    const QList<Node> frontends = azureCluster.at(frontendsPath).items();
    const auto internal =
        std::ranges::find_if(frontends, [](const Node &frontend) { return frontend[u"publicIP"].isEmpty(); });
    const qsizetype index = internal == frontends.end() ? 0 : internal - frontends.begin();
    return frontendsPath + yaml::Path{index, QStringLiteral("privateIP")};
}

Bindings bindings::ofPart(const Kind &kind, const Node &part)
{
    const QString partKind = aso::kindOf(part);
    if (&kind == &kinds::machineGroup() || &kind == &kinds::nodePool())
        return workerBindings(kind, partKind);
    if (partKind == parts::cluster)
        return clusterBindings(kind);
    if (partKind == parts::azureCluster)
        return azureClusterBindings(part);
    if (partKind == parts::managedControlPlane)
        return managedControlPlaneBindings();
    if (partKind == parts::machineTemplate)
        return {{keys::controlPlaneVmSize, u"spec.template.spec.vmSize"}};
    // Cluster API's contract gives every provider's control plane these two.
    if (partKind.endsWith("ControlPlane"))
        return {{keys::controlPlaneCount, u"spec.replicas"}, {keys::version, u"spec.version", versionCodec}};
    return {};
}

const Bindings &bindings::ofNested(const Kind &kind, const QString &mainPart)
{
    static const Binding name{keys::name, u"name"};
    static const Binding nameOutsideTemplates{keys::name, u"name", NotInTemplates};
    static const Binding endpoints{keys::serviceEndpoints, u"serviceEndpoints", serviceEndpointsCodec};
    static const std::map<const Kind *, Bindings> ofManaged{
        {&kinds::vnet(), {name, {keys::addresses, u"cidrBlock", loneCodec}}},
        {&kinds::subnet(), {name, {keys::addresses, u"cidrBlock", loneCodec}, endpoints}},
    };
    static const std::map<const Kind *, Bindings> usual{
        {&kinds::vnet(), {nameOutsideTemplates, {keys::addresses, u"cidrBlocks"}}},
        {&kinds::subnet(), {name, {keys::addresses, u"cidrBlocks"}, endpoints}},
        {&kinds::securityGroup(), {nameOutsideTemplates}},
        {&kinds::securityRule(),
         {name,
          {keys::description, u"description"},
          {keys::priority, u"priority"},
          {keys::direction, u"direction", Always},
          {keys::access, u"action", Always},
          {keys::protocol, u"protocol", Always | Needed},
          {keys::source, u"source", singularCodec, Always},
          {keys::source, u"sources", pluralCodec, Needed},
          {keys::sourcePorts, u"sourcePorts", portsCodec, Always | Needed},
          {keys::destination, u"destination", loneCodec, Always | Needed},
          {keys::ports, u"destinationPorts", portsCodec, Always | Needed}}},
        {&kinds::routeTable(), {nameOutsideTemplates}},
        {&kinds::natGateway(), {name, {keys::zones, u"zones", NotInTemplates}}},
        {&kinds::publicIp(), {nameOutsideTemplates}},
        {&kinds::bastion(),
         {nameOutsideTemplates,
          {keys::sku, u"sku", NotInTemplates},
          {keys::tunneling, u"enableTunneling", NotInTemplates}}},
        {&kinds::peering(), peeringBindings("forwardPeeringProperties.")},
        {&kinds::privateEndpoint(), endpointBindings(keys::connectionName, keys::target, keys::groupIds)},
    };
    return (mainPart == parts::managedControlPlane && ofManaged.contains(&kind) ? ofManaged : usual)
        .at(&kind);
}

const Bindings &bindings::ofReversePeering()
{
    static const Bindings all = peeringBindings({});
    return all;
}

const Bindings &bindings::ofManualEndpoint()
{
    static const Bindings all =
        endpointBindings(keys::manualConnectionName, keys::manualTarget, keys::manualGroupIds);
    return all;
}

} // namespace netloom::formats
