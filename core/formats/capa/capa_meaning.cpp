#include "core/formats/capa/capa_meaning.h"

#include "core/analysis/typed_design.h"
#include "core/base/tr.h"
#include "core/formats/capa/capa_bindings.h"
#include "core/formats/capa/capa_references.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::capa {
namespace {

/// What tells a resource from its siblings of the same kind.
QString distinctionOf(const Design &design, const Resource &resource)
{
    const Kind *kind = resource.kind;
    if (kind == &kinds::awsSubnet() && !isListedByName(design, resource))
        return idOf(design, resource.id);
    if (kind == &kinds::awsBastion())
        return {};
    if (kind == &kinds::awsMachineGroup())
        return isControlPlane(resource) ? QString() : headNameOf(design, resource);
    if ((kind == &kinds::awsSecurityRule() || kind == &kinds::cniRule()) && !resource.impliedBy)
        return '#' + QString::number(typedChildren(design, resource.parent(), *kind).indexOf(resource.id));
    return resource.name();
}

/// The cluster by which an environment, a VPC or a security group is known. Null if there is none.
const Resource *clusterKnowing(const Design &design, const Resource &resource)
{
    if (resource.kind == &kinds::awsEnvironment())
        return design.find(typedChildren(design, resource.id, kinds::awsCluster()).value(0));
    if (resource.kind == &kinds::vpc())
        return clusterIn(design, resource.id);
    return design.find(resource.value(keys::cluster).link());
}

} // namespace

QString identityOf(const Design &design, const Resource &resource)
{
    if (resource.kind == &kinds::awsCluster())
        return resource.kind->key + '/' + resource.value(keys::objectNamespace).text() + '/'
               + resource.name();
    if (const Resource *cluster = clusterKnowing(design, resource))
        return identityOf(design, *cluster) + '>' + resource.kind->key + resource.value(keys::role).text();
    const Resource *parent = design.find(resource.parent());
    return (parent ? identityOf(design, *parent) : QString()) + '/' + resource.kind->key + '/'
           + distinctionOf(design, resource);
}

Value meaningOf(const Design &design, const Resource &resource, const Field &field)
{
    const bool isGroup = resource.kind == &kinds::awsMachineGroup();
    if (isGroup && field.key == keys::subnet)
        return idOf(design, resource.value(keys::subnet));
    if (field.key == keys::subnetFilters) {
        return Value::map(filtersOf(design, resource)).transformed([](const Value &values) {
            return Value(QString(values.text()).replace(", ", ","));
        });
    }
    if (field.key == keys::objectName && isGroup)
        return headNameOf(design, resource);
    if (field.key == keys::objectName && resource.value(field.key).isEmpty())
        return usualMainName(mainKindOf(resource), resource.name());
    if (field.key == keys::calicoRules && !typedChildren(design, resource.id, kinds::cniRule()).isEmpty())
        return field.defaultValue;
    if (field.key == keys::addresses) {
        QList<Value> ranges = resource.value(field.key).items();
        std::ranges::stable_partition(
            ranges, [&](const Value &range) { return !isIPv6Range(range.text(), design.variables()); });
        return Value::list(ranges);
    }

    const Value value = field.key == keys::subnets ? Value::list(listedSubnets(design, resource))
                                                   : completeValue(design, resource, field);
    return value.transformed([&](const Value &leaf) -> Value {
        const QString id = idOf(design, leaf);
        return id.isEmpty() && leaf.isLink() ? identityOf(design, design[leaf.link()]) : id;
    });
}

bool isNamedByReader(const Kind &kind)
{
    return &kind != &kinds::awsCluster() && &kind != &kinds::awsMachineGroup();
}

Design normalised(Design design)
{
    const Design original = design;
    for (const Resource *rule : original.resources()) {
        if (rule->kind != &kinds::awsSecurityRule() || !rule->parent())
            continue;
        const ResourceId cluster = original[rule->parent()].value(keys::cluster).link();
        QList<Value> groups = rule->value(keys::groups).items();
        QList<Value> roles = rule->value(keys::roles).items();
        const auto becomesRole = [&](const Value &group) {
            const auto role = group.isLink() ? roleOfGroup(original[group.link()], cluster) : std::nullopt;
            if (role && !roles.contains(Value(aws::nameOf(*role))))
                roles << aws::nameOf(*role);
            return role.has_value();
        };
        if (groups.removeIf(becomesRole) == 0)
            continue;
        design.set(rule->id, keys::groups, groups.isEmpty() ? Value() : Value::list(groups));
        design.set(rule->id, keys::roles, Value::list(roles));
    }
    return design;
}

Error refusalOf(const formats::Misfit &misfit)
{
    using enum formats::Misfit::Cause;
    if (misfit.cause == Removal)
        return Error::refused(
            Tr::tr("The cluster cannot do without %1, so it cannot be deleted alone.").arg(misfit.label()));
    if (misfit.cause == Field && misfit.key != keys::routeTable)
        return Error::refused(Tr::tr("These CAPA objects cannot hold that “%1” for %2. A design file can: "
                                     "import this to one.")
                                  .arg(misfit.key, misfit.label()));
    const QString what =
        misfit.cause == Field ? Tr::tr("the route table of %1").arg(misfit.label()) : misfit.label();
    if (misfit.kind->layer != Kind::Layer::Network)
        return Error::refused(
            Tr::tr("These CAPA objects have no place for %1. A design file has: import this to one.")
                .arg(what));
    return Error::refused(
        Tr::tr(
            "These CAPA objects have no place for %1, as CAPA does not create it. Name what exists by its id, "
            "or import this to a design file, whose export lists it as a prerequisite.")
            .arg(what));
}

} // namespace netloom::capa
