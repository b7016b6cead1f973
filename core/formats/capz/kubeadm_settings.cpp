#include "core/formats/capz/kubeadm_settings.h"

#include "core/analysis/typed_design.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capz/bindings.h"
#include "core/formats/tree_edits.h"
#include "core/kinds/keys.h"

#include <QRegularExpression>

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

QList<yaml::Path> endpointPaths(const QString &key)
{
    return {configPath("initConfiguration.localAPIEndpoint." + key),
            configPath("joinConfiguration.controlPlane.localAPIEndpoint." + key)};
}

/// Adds the command, unless one maps the API server's name already. That one gets `host`.
Node withHostsCommand(const Node &controlPlane, const QString &key, const QString &configuration,
                      const QString &host)
{
    static const QRegularExpression mappedHost(R"((?<=\s)apiserver\.\S+(?=\s+apiserver'))");
    const Node commands = controlPlane.at(configPath(key));
    const auto editsHosts = [](const Node &command) { return command.text().contains("/etc/hosts"); };
    if (std::ranges::any_of(commands.items(), editsHosts)) {
        const auto rehosted = [&](const QString &text) { return text.split(mappedHost).join(host); };
        return controlPlane.withAt(configPath(key), withTextsReplaced(commands, rehosted));
    }
    const QString command =
        QString("if [ -f /run/kubeadm/%1 ]; then echo '127.0.0.1 %2 apiserver' >> /etc/hosts; fi")
            .arg(configuration, host);
    return controlPlane.withAt(configPath(key),
                               Node::sequence(commands.items() + QList<Node>{Node::string(command)}));
}

QStringList podRangesOf(const Resource &cluster)
{
    QStringList ranges;
    for (const Value &range : cluster.value(keys::podRanges).items())
        ranges << range.text();
    return ranges;
}

} // namespace

Node withIpFamilies(const Node &part, const Design &design, const Resource &cluster)
{
    const QStringList ranges = podRangesOf(cluster);
    const auto isIPv6 = [&](const QString &range) { return isIPv6Range(range, design.variables()); };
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
    for (const yaml::Path &path : endpointPaths("advertiseAddress"))
        result = result.withAt(path, Node::string("::"));
    return result;
}

Node withApiServer(Node controlPlane, const Resource &cluster, const QString &clusterObjectName)
{
    const QString usualPort = cluster.kind->field(keys::apiServerPort)->defaultValue;
    const QString port =
        cluster.value(keys::apiServerPort).isEmpty() ? usualPort : cluster.value(keys::apiServerPort).text();
    for (const yaml::Path &path : endpointPaths("bindPort")) {
        const Node bound = controlPlane.at(path);
        if (!hasPlaceholder(bound.text()) && (bound.isMissing() ? usualPort : bound.text()) != port)
            controlPlane = controlPlane.withAt(path, Node::bare(port));
    }
    if (cluster.value(keys::apiServer) != "Internal")
        return controlPlane;

    // A machine cannot reach itself through an internal load balancer. The first needs its own API server to
    // start, and the others turn to theirs once they have joined.
    const QString zone = cluster.value(keys::privateDnsZone).text();
    const QString host = "apiserver." + (zone.isEmpty() ? clusterObjectName + ".capz.io" : zone);
    controlPlane = withHostsCommand(controlPlane, "preKubeadmCommands", "kubeadm.yaml", host);
    return withHostsCommand(controlPlane, "postKubeadmCommands", "kubeadm-join-config.yaml", host);
}

Node withPodRanges(const Node &controlPlane, const Resource &cluster)
{
    const QString name = "cluster-cidr";
    yaml::Path path = configPath("clusterConfiguration.controllerManager.extraArgs");
    const QList<Node> items = controlPlane.at(path).items();
    const auto item =
        std::ranges::find_if(items, [&](const Node &other) { return other[keys::name].text() == name; });
    path += item == items.end() ? yaml::Path{name}
                                : yaml::Path{qsizetype(item - items.begin()), QStringLiteral("value")};

    const QStringList ranges = podRangesOf(cluster);
    const QString given = controlPlane.at(path).text();
    return ranges.isEmpty() || given.isEmpty() || hasPlaceholder(given)
               ? controlPlane
               : controlPlane.withAt(path, Node::string(ranges.join(',')));
}

} // namespace netloom::formats::kubeadm
