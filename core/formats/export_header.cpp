#include "core/formats/export_header.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/yaml/writer.h"

namespace netloom::formats {
namespace {

using yaml::Node;

const yaml::Path creatorLabelPath{QStringLiteral("metadata"), QStringLiteral("labels"),
                                  QStringLiteral("app.kubernetes.io/created-by")};
const QString creatorLabel = QStringLiteral("netloom");

/// "group/Kind" for each kind whose CRD a stock CAPZ 1.26 lacks, sorted.
QStringList extraKindsOf(const QList<Node> &objects)
{
    static const QStringList stock{
        "containerservice.azure.com/FleetsMember",
        "containerservice.azure.com/MaintenanceConfiguration",
        "containerservice.azure.com/ManagedCluster",
        "containerservice.azure.com/ManagedClustersAgentPool",
        "kubernetesconfiguration.azure.com/Extension",
        "network.azure.com/BastionHost",
        "network.azure.com/NatGateway",
        "network.azure.com/PrivateEndpoint",
        "network.azure.com/VirtualNetwork",
        "network.azure.com/VirtualNetworksSubnet",
        "resources.azure.com/ResourceGroup",
    };
    QStringList extra;
    for (const Node &object : objects) {
        const QString kind = aso::groupOf(object) + '/' + aso::kindOf(object);
        if (aso::isAsoObject(object) && !stock.contains(kind) && !extra.contains(kind))
            extra << kind;
    }
    extra.sort();
    return extra;
}

QString pluralOf(const QString &kind)
{
    const QString word = kind.toLower();
    if (word.endsWith('s') || word.endsWith('x'))
        return word + "es";
    if (word.endsWith('y') && !word.endsWith("ay") && !word.endsWith("ey"))
        return word.chopped(1) + "ies";
    return word + 's';
}

Node stringList(const QStringList &texts)
{
    QList<Node> items;
    for (const QString &text : texts)
        items << Node::string(text);
    return Node::sequence(items, Node::Style::Flow);
}

/// A default is not remembered from one use to the next, so one use without makes the variable required.
QList<Placeholder> variablesIn(const QString &text)
{
    QMap<QString, Placeholder> byName;
    for (const Placeholder &placeholder : placeholdersIn(text)) {
        if (!byName.contains(placeholder.name) || placeholder.defaultValue.isEmpty())
            byName.insert(placeholder.name, placeholder);
    }
    return byName.values();
}

/// A shell word for a name from the template. It has no braces, or clusterctl would fill the comment in too.
QString shellWordFor(const QString &text, const QString &variableIfSymbolic)
{
    return hasPlaceholder(text) ? "\"$" + variableIfSymbolic + '"' : shellQuoted(text);
}

QString commandFor(const ExportFrame &frame, const QString &body, const QList<Placeholder> &variables)
{
    const QString file = shellQuoted(frame.fileName);
    if (frame.cluster.isMissing()) {
        const bool needsSubstitution = !variables.isEmpty() || body.contains("$$");
        return needsSubstitution ? "clusterctl generate yaml --from " + file + " | kubectl apply -f -"
                                 : "kubectl apply -f " + file;
    }

    QString command = "clusterctl generate cluster "
                      + shellWordFor(aso::nameOf(frame.cluster), "CLUSTER_NAME") + " --from " + file;
    // clusterctl overwrites every namespace, and sets the worker count to 0 unless it is told another.
    if (const QString name = frame.cluster.at(aso::namespacePath).text(); !name.isEmpty())
        command += " --target-namespace " + shellWordFor(name, placeholdersIn(name).value(0).name);
    for (const Placeholder &variable : variables) {
        if (variable.name == "WORKER_MACHINE_COUNT") {
            const QString count = frame.designVariables.value(variable.name, variable.defaultValue);
            command += " --worker-machine-count "
                       + (count.isEmpty() ? "\"$WORKER_MACHINE_COUNT\"" : shellWordFor(count, variable.name));
        }
    }
    return command + " | kubectl apply -f -";
}

QStringList headerLines(const ExportFrame &frame, const Export &result)
{
    QStringList lines{frame.title};
    for (const QString &note : frame.notes)
        lines << QString() << note;

    if (const QStringList extra = extraKindsOf(frame.asoObjects); !extra.isEmpty()) {
        lines << QString()
              << Tr::tr("A stock CAPZ lacks some of these kinds. Before clusterctl init or upgrade, set:")
              << "  export ADDITIONAL_ASO_CRDS=\"" + extra.join(';') + '"';
    } else {
        lines << QString()
              << Tr::tr("A stock CAPZ has all these kinds, so ADDITIONAL_ASO_CRDS needs no value.");
    }

    QStringList assignments;
    for (const Placeholder &variable : result.variables) {
        if (frame.designVariables.contains(variable.name))
            assignments << "  export " + variable.name + '='
                               + shellQuoted(frame.designVariables.value(variable.name));
        else if (variable.defaultValue.isEmpty())
            assignments << "  export " + variable.name + '=';
    }
    if (!assignments.isEmpty())
        lines << QString() << Tr::tr("Give these variables values:") << assignments;
    return lines << QString() << Tr::tr("To send it to the management cluster, run:")
                 << "  " + result.command;
}

} // namespace

Export framedExport(const QList<Node> &documents, const ExportFrame &frame)
{
    // clusterctl's own templates put the dashes under their key.
    const QByteArray body = yaml::write(documents, {.indentSequences = false});
    Export result{.variables = variablesIn(QString::fromUtf8(body)), .notes = frame.notes};
    result.command = commandFor(frame, QString::fromUtf8(body), result.variables);

    for (const QString &line : headerLines(frame, result)) {
        // clusterctl substitutes in comments too.
        const QString harmless = printable(line).replace("${", "$ {");
        result.text += (line.isEmpty() ? "#" : "# " + harmless.toUtf8()) + '\n';
    }
    result.text += body;
    return result;
}

Node generatedRole(const QString &clusterName, const QList<Node> &embeddedObjects)
{
    QMap<QString, QStringList> resourcesByGroup;
    for (const QString &kind : extraKindsOf(embeddedObjects))
        resourcesByGroup[kind.section('/', 0, 0)] << pluralOf(kind.section('/', 1));
    if (resourcesByGroup.isEmpty())
        return {};

    QList<Node> rules;
    for (const auto &[group, resources] : resourcesByGroup.asKeyValueRange()) {
        rules << Node::map(
            {{"apiGroups", stringList({group})},
             {"resources", stringList(resources)},
             {"verbs", stringList({"create", "delete", "get", "list", "patch", "update", "watch"})}});
    }
    const yaml::Path aggregationPath = creatorLabelPath.first(2)
                                       << QStringLiteral("cluster.x-k8s.io/aggregate-to-capz-manager");
    return Node()
        .with(aso::apiVersionKey, Node::string("rbac.authorization.k8s.io/v1"))
        .with(aso::kindKey, Node::string("ClusterRole"))
        .withAt(aso::namePath, Node::string(clusterName + "-aso-kinds"))
        .withAt(creatorLabelPath, Node::string(creatorLabel))
        .withAt(aggregationPath, Node::string("true"))
        .with("rules", Node::sequence(rules));
}

bool isGeneratedRole(const Node &object)
{
    return aso::kindOf(object) == "ClusterRole" && object.at(creatorLabelPath).text() == creatorLabel;
}

} // namespace netloom::formats
