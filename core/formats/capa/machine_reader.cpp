#include "core/formats/capa/machine_reader.h"

#include "core/analysis/typed_design.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/capa/capa_bindings.h"
#include "core/formats/capa/capa_references.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::capa {
namespace {

using formats::NodeReading;
using yaml::Node;

yaml::Path pathInMachine(const NodeReading &machine, QStringView steps)
{
    return machineSpecPath(formats::aso::kindOf(machine.node())) + yaml::parsePath(steps);
}

/// Empty unless the field can hold them all: each name once, and no value with a comma.
QMap<QString, Value> filtersIn(const Node &list)
{
    QMap<QString, Value> filters;
    for (const Node &filter : list.items()) {
        QStringList values;
        for (const Node &value : filter[u"values"].items())
            values << value.text();
        const QString name = filter[keys::name].text();
        const auto isOdd = [](const QString &value) {
            return value.isEmpty() || value.contains(',') || value != value.trimmed();
        };
        if (filter.entries().size() != 2 || name.isEmpty() || filters.contains(name) || values.isEmpty()
            || std::ranges::any_of(values, isOdd))
            return {};
        filters.insert(name, values.join(','));
    }
    return filters;
}

bool isGroupById(const Node &entry)
{
    return entry.entries().size() == 1 && !entry[keys::cloudId].text().isEmpty();
}

void readMachineSubnet(NodeReading &machine, const Design &design, ResourceId cluster)
{
    const ResourceId vpc = design[cluster].value(keys::vpc).link();
    const QList<ResourceId> subnets =
        vpc ? typedChildren(design, vpc, kinds::awsSubnet()) : QList<ResourceId>();
    const Value id = machine.values()[keys::subnet];
    if (id.isSet())
        machine.set(keys::subnet, linkedById(design, design[cluster].parent(), id),
                    pathInMachine(machine, u"subnet.id"));

    const yaml::Path path = pathInMachine(machine, u"subnet.filters");
    const QMap<QString, Value> filters = filtersIn(machine.node().at(path));
    if (filters.isEmpty())
        return;
    machine.take(path);
    const auto named = std::ranges::find_if(subnets, [&](ResourceId subnet) {
        return idOf(design, subnet).isEmpty() && filtersFinding(design, subnet) == filters;
    });
    if (named != subnets.end() && !id.isSet())
        machine.set(keys::subnet, *named, path);
    else
        machine.set(keys::subnetFilters, Value::map(filters), path);
}

void readAdditionalGroups(NodeReading &machine)
{
    const yaml::Path path = pathInMachine(machine, u"additionalSecurityGroups");
    const Node list = machine.node().at(path);
    QList<std::pair<Value, yaml::Path>> ids;
    QList<Node> others;
    for (qsizetype index = 0; index < list.items().size(); ++index) {
        const Node &entry = list.items()[index];
        if (isGroupById(entry))
            ids.append({entry[keys::cloudId].text(), path + yaml::Path{index}});
        else
            others << entry;
    }
    if (ids.isEmpty())
        return;
    machine.gather(keys::additionalSecurityGroups, ids);
    machine.keepAt(path, others.isEmpty() ? Node() : Node::sequence(others));
}

} // namespace

void readPlacement(NodeReading &machine, const Design &design, ResourceId cluster)
{
    readMachineSubnet(machine, design, cluster);
    readAdditionalGroups(machine);
}

void noteKeptGroups(const NodeReading &machine, formats::SourceMap &map, ResourceId id)
{
    const yaml::Path path = pathInMachine(machine, u"additionalSecurityGroups");
    const Node list = machine.node().at(path);
    qsizetype position = 0;
    for (const Node &entry : list.items()) {
        if (isGroupById(entry))
            continue;
        const QString key = yaml::toString(path + yaml::Path{position++});
        map.addField(id, key, {machine.place().file, entry.span().line});
        for (const yaml::Entry &inner : entry.entries())
            map.addField(id, key + '.' + inner.key, {machine.place().file, entry.lineOf({inner.key})});
    }
}

} // namespace netloom::capa
