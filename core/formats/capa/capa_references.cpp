#include "core/formats/capa/capa_references.h"

#include "core/analysis/aws_zones.h"
#include "core/analysis/typed_design.h"
#include "core/base/text.h"
#include "core/formats/capa/capa_bindings.h"
#include "core/kinds/kinds.h"

#include <QRegularExpression>

namespace netloom::capa {
namespace {

/// "WORKERS_A_SUBNET" for the subnet "workers-a".
QString variableStemOf(const Resource &resource)
{
    static const QRegularExpression gap(R"(\$\{[^}]*\}|[^A-Z0-9$]+|\$)");
    QStringList words = resource.name().toUpper().split(gap, Qt::SkipEmptyParts);
    if (const QString sort = resource.kind->idPrefix.chopped(1).toUpper(); !words.contains(sort))
        words << sort;
    if (words.first().front().isDigit())
        words.prepend("AWS");
    return words.join('_');
}

QString regionOf(const Design &design, const Resource &resource)
{
    const Resource *parent = design.find(resource.parent());
    return parent ? regionOf(design, *parent) : resource.value(keys::location).text();
}

} // namespace

const Resource *clusterIn(const Design &design, ResourceId vpc)
{
    for (const ResourceId id : design.children(design[vpc].parent())) {
        if (design[id].kind == &kinds::awsCluster() && design[id].value(keys::vpc) == vpc)
            return &design[id];
    }
    return nullptr;
}

bool isManagedVpc(const Design &design, ResourceId vpc)
{
    return vpc && !design[vpc].isExisting() && design[vpc].value(keys::cloudId).isEmpty()
           && clusterIn(design, vpc);
}

std::optional<aws::GroupRole> roleOfGroup(const Resource &group, ResourceId cluster)
{
    if (group.kind != &kinds::awsSecurityGroup() || group.value(keys::cluster).link() != cluster || !cluster)
        return std::nullopt;
    return aws::groupRoleNamed(group.value(keys::role).text());
}

yaml::Node keptOfItem(const Resource &resource)
{
    return resource.kept[clusterPart].isMissing() ? resource.kept[eksPart] : resource.kept[clusterPart];
}

bool isListedByName(const Design &design, const Resource &subnet)
{
    const yaml::Node kept = keptOfItem(subnet);
    if (!subnet.value(keys::cloudId).isEmpty())
        return !kept[resourceIdKey].text().isEmpty();
    return !kept[keys::cloudId].isMissing() || isManagedVpc(design, subnet.parent());
}

QList<Value> listedSubnets(const Design &design, const Resource &cluster)
{
    QList<Value> subnets = cluster.value(keys::subnets).items();
    const ResourceId vpc = cluster.value(keys::vpc).link();
    if (vpc && subnets.isEmpty()) {
        for (const ResourceId id : childrenOfKind(design, vpc, kinds::awsSubnet()))
            subnets << id;
    }
    return subnets;
}

QString variableFor(const Design &design, const Resource &resource)
{
    const QString stem = variableStemOf(resource);
    int number = 1;
    for (const Resource *other : design.resources()) {
        if (other == &resource)
            break;
        if (other->kind == resource.kind && variableStemOf(*other) == stem)
            ++number;
    }
    return "${" + stem + (number == 1 ? QString() : QString('_' + QString::number(number))) + "_ID}";
}

QString idOf(const Design &design, const Value &reference)
{
    const Resource *resource = design.find(reference.link());
    if (!resource)
        return reference.text();
    if (const Value id = resource->value(keys::cloudId); !id.isEmpty() || resource->kind->idPrefix.isEmpty())
        return id.text();
    const bool isCapas = resource->impliedBy || roleOfGroup(*resource, resource->value(keys::cluster).link())
                         || (resource->kind == &kinds::vpc() && isManagedVpc(design, resource->id))
                         || (resource->kind == &kinds::awsSubnet() && isListedByName(design, *resource));
    return isCapas ? QString() : variableFor(design, *resource);
}

Value linkedById(const Design &design, ResourceId environment, const Value &id)
{
    for (const Resource *resource : environment ? design.resources(environment) : QList<const Resource *>()) {
        if (resource->kind == &kinds::awsSubnet() && resource->value(keys::cloudId) == id)
            return resource->id;
    }
    return id;
}

QMap<QString, Value> filtersFinding(const Design &design, ResourceId subnet)
{
    // CAPA tags a subnet that it creates with the name that it is listed by, unless that looks like an id.
    const Resource &resource = design[subnet];
    const Value tag = resource.value(keys::tags).entries().value("Name");
    if (!tag.isEmpty())
        return {{"tag:Name", tag}};
    const QList<Value> ranges = resource.value(keys::addresses).items();
    const bool isTagged = !resource.isExisting() && !resource.name().startsWith(resource.kind->idPrefix);
    if (isTagged || ranges.isEmpty())
        return {{"tag:Name", resource.name()}};
    return {{"cidr-block", ranges.first()}};
}

QMap<QString, Value> filtersOf(const Design &design, const Resource &group)
{
    QMap<QString, Value> filters = group.value(keys::subnetFilters).entries();
    if (const ResourceId subnet = group.value(keys::subnet).link(); subnet && idOf(design, subnet).isEmpty())
        filters.insert(filtersFinding(design, subnet));
    return filters;
}

Value completeValue(const Design &design, const Resource &resource, const Field &field)
{
    Value value = design.valueOrDefault(resource, field);
    if ((field.key == keys::zone || field.key == keys::parentZone) && aws::isZoneLetter(value.text()))
        return aws::fullZoneName(regionOf(design, resource), value.text());
    if (!value.isEmpty())
        return value;
    if (field.key == keys::description)
        return resource.value(keys::name);
    if (field.key == keys::toPort)
        return completeValue(design, resource, *resource.kind->field(keys::fromPort));
    const bool hasPorts = QStringList{"tcp", "udp"}.contains(resource.value(keys::protocol).text());
    return field.key == keys::fromPort && !hasPorts ? Value("-1") : value;
}

const QString &mainKindOf(const Resource &cluster)
{
    return equalsIgnoringCase(cluster.value(keys::controlPlane).text(), u"EKS") ? eksPart : clusterPart;
}

QString headNameOf(const Design &design, const Resource &group)
{
    const QString given = group.value(keys::objectName).text();
    const Resource *cluster = design.find(group.parent());
    return given.isEmpty() && cluster ? cluster->name() + '-' + group.name() : given;
}

bool isControlPlane(const Resource &group)
{
    return group.kind == &kinds::awsMachineGroup()
           && equalsIgnoringCase(group.value(keys::role).text(), u"controlPlane");
}

} // namespace netloom::capa
