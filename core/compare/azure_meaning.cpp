#include "core/analysis/cluster_places.h"
#include "core/compare/cloud_meaning.h"
#include "core/kinds/kinds.h"

namespace netloom::compare {
namespace {

/// A vnet has one peering with another, whatever that is called.
QString azureIdentityOf(const Element &element)
{
    const auto *peering = element.as<Peering>();
    if (!peering || !peering->remote)
        return {};
    return QString(peering->remote->root().name.text + '/' + peering->remote->name.text).toLower();
}

/// What the field comes to if it is left out, where its table has no default to say so.
QList<Value> unspokenValue(const Element &element, const Field &field)
{
    static const QStringList itemNames{keys::configurationName, keys::addressName, keys::connectionName,
                                       keys::manualConnectionName};
    if (field.key == keys::objectNamespace)
        return {"default"};
    if (itemNames.contains(field.key))
        return {field.itemName({})};
    QList<Value> names;
    for (const Link &link : field.key == keys::configurationNames ? element.links : QList<Link>()) {
        if (link.key == keys::dnsZones)
            names << element.kind->field(link.key)->itemName(link.text);
    }
    return names;
}

Value azureValueInForce(const Element &element, const Field &field)
{
    if (const auto *cluster = element.as<KubeadmCluster>(); cluster && field.key == keys::nodeSubnets) {
        QList<Value> subnets;
        for (const Subnet *subnet : cluster->nodeSubnets)
            subnets << subnet->id;
        if (!subnets.isEmpty())
            return Value::list(subnets);
    }
    const Value value = element.values.value(field.key);
    if (field.key == keys::version && value.isEmpty() && element.parent && isWorkers(element))
        return element.parent->values.value(keys::version);
    return value.items() == unspokenValue(element, field) ? Value() : value;
}

bool isLeftToAzureExport(const Element &drawn, const Element &written, const QString &key)
{
    // CAPZ names peerings itself, and Azure knows a grant by a GUID.
    if (key == keys::name)
        return written.kind == &kinds::grant()
               || (written.kind == &kinds::peering() && written.isImplied(key));
    const bool isOfApi = key == keys::api || key == keys::subnet || key == keys::vnet;
    return isOfApi && drawn.kind == &kinds::aksCluster() && !drawn.isGiven(key);
}

} // namespace

const CloudMeaning &azureMeaning()
{
    static const CloudMeaning meaning{azureIdentityOf, azureValueInForce, isLeftToAzureExport};
    return meaning;
}

} // namespace netloom::compare
