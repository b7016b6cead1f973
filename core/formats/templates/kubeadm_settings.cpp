#include "core/formats/templates/kubeadm_settings.h"

#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::formats::kubeadm {
namespace {

using yaml::Node;

yaml::Path configPath(const QString &path)
{
    return yaml::parsePath(QString("spec.kubeadmConfigSpec." + path));
}

Node withArgument(const Node &controlPlane, const QString &component, const QString &name,
                  const QString &value)
{
    const yaml::Path path = configPath("clusterConfiguration." + component + ".extraArgs");
    QList<Node> items = controlPlane.at(path).items();
    items.removeIf([&](const Node &item) { return item[keys::name].text() == name; });
    items << Node().with(keys::name, Node::string(name)).with("value", Node::string(value));
    return controlPlane.withAt(path, Node::sequence(items));
}

Node withEndpoints(const Node &controlPlane, const QString &key, const Node &value)
{
    return withAdditions(
        controlPlane,
        Node()
            .withAt(configPath("initConfiguration.localAPIEndpoint." + key), value)
            .withAt(configPath("joinConfiguration.controlPlane.localAPIEndpoint." + key), value));
}

Node withCommand(const Node &controlPlane, const QString &key, const QString &command)
{
    const QList<Node> commands = controlPlane.at(configPath(key)).items();
    if (std::ranges::any_of(commands, [](const Node &other) { return other.text().contains("/etc/hosts"); }))
        return controlPlane;
    return controlPlane.withAt(configPath(key),
                               Node::sequence(commands + QList<Node>{Node::string(command)}));
}

} // namespace

Node withIpFamilies(const Node &part, const Design &design, const Resource &cluster)
{
    QStringList ranges;
    for (const Value &range : cluster.value(keys::podRanges).items())
        ranges << range.text();
    const auto isIPv6 = [&](const QString &range) {
        const Expansion expansion = expand(range, design.variables());
        return !expansion.isSymbolic() && expansion.text.contains(':');
    };
    if (std::ranges::none_of(ranges, isIPv6))
        return part;

    // Azure carries no IPv6 overlay, so the cloud provider routes each node's range to it.
    if (aso::kindOf(part) == parts::machineTemplate)
        return part.withAt(yaml::parsePath(u"spec.template.spec.enableIPForwarding"), Node::bare("true"));
    if (aso::kindOf(part) != parts::kubeadmControlPlane)
        return part;
    Node result = withArgument(part, "controllerManager", "allocate-node-cidrs", "true");
    result = withArgument(result, "controllerManager", "cluster-cidr", ranges.join(','));
    result = withArgument(result, "controllerManager", "configure-cloud-routes", "true");
    if (!isIPv6(ranges.first()))
        return result;
    for (const QString &component : QStringList{"apiServer", "controllerManager", "scheduler"})
        result = withArgument(result, component, "bind-address", "::");
    return withEndpoints(result, "advertiseAddress", Node::string("::"));
}

Node withApiServer(Node controlPlane, const Resource &cluster, const QString &clusterObjectName)
{
    if (const Value port = cluster.value(keys::apiServerPort); !port.isEmpty() && port != "6443")
        controlPlane = withEndpoints(controlPlane, "bindPort", Node::bare(port.text()));
    if (cluster.value(keys::apiServer) != "Internal")
        return controlPlane;

    // A machine cannot reach itself through an internal load balancer. The first needs its own API server to
    // start, and the others turn to theirs once they have joined.
    const QString zone = cluster.value(keys::privateDnsZone).text();
    const QString command =
        "if [ -f /run/kubeadm/%1 ]; then echo '127.0.0.1 apiserver.%2 apiserver' >> /etc/hosts; fi";
    const QString domain = zone.isEmpty() ? clusterObjectName + ".capz.io" : zone;
    controlPlane = withCommand(controlPlane, "preKubeadmCommands", command.arg(u"kubeadm.yaml", domain));
    return withCommand(controlPlane, "postKubeadmCommands", command.arg(u"kubeadm-join-config.yaml", domain));
}

} // namespace netloom::formats::kubeadm
