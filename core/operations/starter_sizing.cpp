#include "core/operations/starter_sizing.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/capacity.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/source.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"
#include "core/operations/starter_addresses.h"
#include "core/operations/starters.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace netloom::operations {
namespace {

using Subject = StarterFault::Subject;

constexpr int mostNodesOfCluster = 5000;
constexpr int mostNodesOfPool = 1000;

bool isWholly(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

/// Each answer is checked before the next is taken, so that a finding is blamed on the right one.
Result<Design> ifFaultless(const Result<Design> &design)
{
    if (!design)
        return design;
    for (const rules::Finding &finding : rules::validate(resolve(*design))) {
        if (finding.severity != rules::Severity::Note)
            return Error::refused(finding.message);
    }
    return design;
}

Result<Design> withStarterName(Design design, const QString &name)
{
    if (name.isEmpty())
        return design;
    // What the clouds, their providers and Kubernetes all take.
    if (!isWholly(name, "[a-z][a-z0-9-]{0,42}[a-z0-9]")) {
        return Error::badInput(Tr::tr("A name has 2 to 44 lower-case letters, digits and hyphens. It starts "
                                      "with a letter, and does not end with a hyphen."));
    }
    const Design starter = design;
    design.setName(name);
    for (const Resource *resource : starter.resources()) {
        const QString old = resource->name();
        // CAPA names a cluster's VPC and groups after it.
        if (!resource->impliedBy && resource->kind->cloud == Kind::Cloud::Aws
            && old.startsWith(starter.name() + '-'))
            design.set(resource->id, keys::name, QString(name + old.sliced(starter.name().size())));
        else if (!resource->impliedBy && (old == starter.name() || old.endsWith('-' + starter.name())))
            design.set(resource->id, keys::name, QString(old.chopped(starter.name().size()) + name));
    }
    return ifFaultless(design);
}

struct RegionNaming
{
    QString variable;
    QString pattern;
    QString example;
    std::function<QString(const QString &)> canonical;
};

RegionNaming regionNamingIn(Kind::Cloud cloud)
{
    if (cloud == Kind::Cloud::Aws)
        return {"AWS_REGION", "[a-z]{2,4}(-[a-z]+){1,2}-[0-9]", "eu-west-1",
                [](const QString &text) { return text.toLower(); }};
    return {"AZURE_LOCATION", "[a-z][a-z0-9]{2,39}", "westeurope", azure::canonicalRegion};
}

Result<Design> withStarterRegion(Design design, const QString &typed)
{
    if (typed.isEmpty())
        return design;
    const RegionNaming naming = regionNamingIn(design[design.children().first()].kind->cloud);
    const QString region = naming.canonical(typed);
    if (!isWholly(region, naming.pattern))
        return Error::badInput(
            Tr::tr("“%1” is not the name of a region, such as %2.").arg(printable(typed), naming.example));
    for (const ResourceId group : design.children())
        design.set(group, keys::location, QString("${%1:=%2}").arg(naming.variable, region));
    return ifFaultless(design);
}

/// The system pool stays as it is, and pools that scale take the rest.
void spreadOverPools(Design &design, const AksCluster &cluster, int nodes)
{
    const NodePool &system = *cluster.pools.first();
    const NodePool &work = *cluster.pools.last();
    int left = nodes - int(capacity::nodesOf(system).peak);
    if (left < 0)
        design.set(system.id, keys::count, Value::integer(nodes));
    if (left <= 0)
        design.remove(work.id);

    for (bool isFirst = true; left > 0; left -= mostNodesOfPool, isFirst = false) {
        ResourceId pool = work.id;
        if (!isFirst) {
            FieldValues values = work.resource->typedValues();
            values.insert(keys::name, unusedName(design, kinds::nodePool(), cluster.id, work.name.text, {}));
            pool = design.add(kinds::nodePool(), cluster.id, values);
        }
        design.set(pool, keys::maxCount, Value::integer(std::min(left, mostNodesOfPool)));
        if (left < work.minCount.value) {
            design.set(pool, keys::minCount, Value::integer(left));
            design.set(pool, keys::count, Value::integer(left));
        }
    }
}

void spreadOverMachines(Design &design, const KubeadmCluster &cluster, int nodes)
{
    const int usual = cluster.controlPlaneCount.value.value_or(1);
    const int controlPlane = nodes > usual ? usual : 1;
    design.set(cluster.id, keys::controlPlaneCount, Value::integer(controlPlane));
    design.set(cluster.machineGroups.first()->id, keys::count, Value::integer(nodes - controlPlane));
}

/// A group that would get no machine goes.
void spreadOverGroups(Design &design, const AwsCluster &cluster, int nodes)
{
    const AwsMachineGroup &controlPlane = *cluster.controlPlane();
    const int usual = controlPlane.count.value.value_or(1);
    int left = nodes - (nodes > usual ? usual : 1);
    design.set(controlPlane.id, keys::count, Value::integer(nodes - left));
    int groups = int(cluster.machineGroups.size()) - 1;
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        if (group->isControlPlane)
            continue;
        const int share = (left + groups - 1) / groups;
        left -= share;
        --groups;
        if (share > 0)
            design.set(group->id, keys::count, Value::integer(share));
        else
            design.remove(group->id);
    }
}

Result<Design> withStarterNodes(Design design, const QString &typed)
{
    if (typed.isEmpty())
        return design;
    const Network network = resolve(design);
    const Element &cluster = starting::clusterOf(network);
    const auto *aks = cluster.as<AksCluster>();
    const int fewest = aks ? 1 : 2;
    const int nodes = net::parseDecimal(typed, mostNodesOfCluster).value_or(0);
    if (nodes < fewest) {
        return Error::badInput(Tr::tr("The number of nodes must be from %1 to %2.")
                                   .arg(QString::number(fewest), groupedNumber(mostNodesOfCluster)));
    }
    if (aks)
        spreadOverPools(design, *aks, nodes);
    else if (const auto *onAws = cluster.as<AwsCluster>())
        spreadOverGroups(design, *onAws, nodes);
    else
        spreadOverMachines(design, *cluster.as<KubeadmCluster>(), nodes);
    return design;
}

Result<Design> withStarterRange(const Design &design, const QString &typed)
{
    const std::optional<net::Prefix> masked = net::Prefix::parseMasking(typed);
    if (!typed.isEmpty() && !(masked && masked->isIPv4()))
        return Error::badInput(
            Tr::tr("“%1” is not an IPv4 range, such as 10.1.0.0/22.").arg(printable(typed)));
    if (masked && !net::Prefix::parse(typed))
        return Error::badInput(
            Tr::tr("%1 is not the start of a range. Did you mean %2?").arg(typed, masked->toString()));
    return ifFaultless(starting::layOutAddresses(resolve(design), masked));
}

SizedStarter described(const QByteArray &text, const Design &design)
{
    const Network network = resolve(design);
    const AddressSpace &vnet = starting::spaceOf(network);
    const Element &cluster = starting::clusterOf(network);
    return {text,
            network,
            vnet.id,
            cluster.id,
            {design.name(), vnet.location.text, vnet.ranges.first().text,
             QString::number(starting::peakNodesOf(cluster))}};
}

} // namespace

Result<SizedStarter, StarterFault> sizeStarter(const QString &starter, const StarterAnswers &answers)
{
    const Result<QByteArray> text = starterText(starter);
    if (!text)
        return StarterFault{Subject::Starter, text.error().message};
    const auto read = formats::read({formats::File{{}, *text}});
    if (!read)
        return StarterFault{Subject::Starter, read.error().message};
    const formats::Source &source = **read;
    if (answers == StarterAnswers())
        return described(*text, source.design());

    Result<Design> design = withStarterName(source.design(), answers.name.trimmed());
    if (!design)
        return StarterFault{Subject::Name, design.error().message};
    design = withStarterRegion(*design, answers.region.trimmed());
    if (!design)
        return StarterFault{Subject::Region, design.error().message};
    design = withStarterNodes(*design, answers.nodes.trimmed());
    if (!design)
        return StarterFault{Subject::Nodes, design.error().message};
    design = withStarterRange(*design, answers.range.trimmed());
    if (design)
        design = source.fit(source.design(), *design);
    if (!design)
        return StarterFault{Subject::Range, design.error().message};

    const Result<QList<formats::File>> files = source.render(*design);
    if (!files)
        return StarterFault{Subject::Starter, files.error().message};
    return described(files->first().content, *design);
}

} // namespace netloom::operations
