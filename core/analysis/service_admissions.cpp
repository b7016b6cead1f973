#include "core/analysis/service_admissions.h"

#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"

namespace netloom {
namespace {

/// Finds the subnet that an ASO reference names.
class SubnetDirectory
{
public:
    explicit SubnetDirectory(const Network &network)
        : m_variables(network.variables())
    {
        for (const Subnet *subnet : network.all<Subnet>()) {
            const Text objectName = subnet->text(keys::objectName);
            if (!objectName.isEmpty())
                m_byObjectName[objectName.text] << subnet;
            if (const std::optional<ArmId> id = subnet->armId({}))
                m_byPath[pathOf(*id)] << subnet;
        }
    }

    QString textOf(const yaml::Node &node) const { return expand(node.text(), m_variables).text; }

    /// Null unless exactly one fits.
    const Subnet *find(const yaml::Node &reference, const QString &objectNamespace) const
    {
        QList<const Subnet *> found;
        if (const std::optional<ArmId> id = ArmId::parse(textOf(reference[u"armId"]))) {
            found = m_byPath.value(pathOf(*id));
            found.removeIf(
                [&](const Subnet *subnet) { return differs(subnet->subscription(), id->subscription); });
        } else if (reference[u"kind"].text() == kinds::subnet().aso.kind) {
            found = m_byObjectName.value(textOf(reference[u"name"]));
            found.removeIf([&](const Subnet *subnet) {
                return differs(subnet->text(keys::objectNamespace), objectNamespace);
            });
        }
        return found.size() == 1 ? found.first() : nullptr;
    }

private:
    static bool differs(const Text &a, const QString &b) { return !a.isEmpty() && !b.isEmpty() && !a.is(b); }

    static QString pathOf(const ArmId &id)
    {
        QString path;
        for (const ArmId::Level &level : id.levels)
            path += level.kind->key + '/' + level.name.toLower() + '/';
        return path;
    }

    Variables m_variables;
    QHash<QString, QList<const Subnet *>> m_byObjectName;
    QHash<QString, QList<const Subnet *>> m_byPath;
};

/// Cluster API's holders list theirs under `spec.resources`.
QList<yaml::Node> unmodelledObjectsOf(const Network &network)
{
    const Design &design = network.design();
    QList<yaml::Node> objects = design.keptObjects();
    for (const yaml::Node &object : design.keptObjects())
        objects += object[u"spec"][u"resources"].items();
    for (const Element *element : network.elements()) {
        if (element->kind->layer != Kind::Layer::Cluster || element->isOpaque())
            continue;
        for (const yaml::Entry &entry : element->resource->kept.entries())
            objects += entry.value[u"spec"][u"resources"].items();
    }
    return objects;
}

} // namespace

QList<ServiceAdmission> serviceAdmissions(const Network &network)
{
    static const QMap<QString, QString> services{{"storage.azure.com/StorageAccount", "Microsoft.Storage"},
                                                 {"keyvault.azure.com/Vault", "Microsoft.KeyVault"}};
    QList<ServiceAdmission> admissions;
    std::optional<SubnetDirectory> subnets;
    for (const yaml::Node &object : unmodelledObjectsOf(network)) {
        const QString service =
            services.value(object[u"apiVersion"].text().section('/', 0, 0) + '/' + object[u"kind"].text());
        if (service.isEmpty())
            continue;
        if (!subnets)
            subnets.emplace(network);

        // A vault keeps its settings one level deeper.
        const yaml::Node spec = object[u"spec"];
        const yaml::Node settings = spec[u"properties"].isMap() ? spec[u"properties"] : spec;
        const yaml::Node networkRules = settings[u"networkAcls"][u"virtualNetworkRules"];
        const yaml::Node metadata = object[u"metadata"];
        const QString region = subnets->textOf(spec[u"location"]);
        for (const yaml::Node &rule : networkRules.items()) {
            const Subnet *subnet = subnets->find(rule[u"reference"], subnets->textOf(metadata[u"namespace"]));
            if (!subnet)
                continue;
            const QString ignores = subnets->textOf(rule[u"ignoreMissingVnetServiceEndpoint"]);
            admissions << ServiceAdmission{
                subnets->textOf(metadata[u"name"]),
                hasPlaceholder(region) ? QString() : azure::canonicalRegion(region), service, subnet,
                Value(ignores).toBool().value_or(!ignores.isEmpty())};
        }
    }
    return admissions;
}

} // namespace netloom
