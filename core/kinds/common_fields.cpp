#include "core/kinds/common_fields.h"

#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"

namespace netloom::kinds {

namespace {

Field tagsField()
{
    return {.key = keys::tags,
            .type = FieldType::Tags,
            .label = Tr::tr("Tags"),
            .help = Tr::tr("Labels in Azure, each a name and a value."),
            .aso = "tags",
            .arm = "tags",
            .flags = FieldFlag::Advanced | FieldFlag::Quoted};
}

} // namespace

QList<Field> withContextFields(const QList<Field> &own)
{
    const Field name{.key = keys::name,
                     .label = Tr::tr("Name"),
                     .help = Tr::tr("What it is called in Azure and in this design."),
                     .flags = FieldFlag::Required | FieldFlag::Replaces};
    const Field waive{.key = keys::waive,
                      .type = FieldType::Tags,
                      .label = Tr::tr("Waived findings"),
                      .help = Tr::tr("Rules whose findings here are accepted, each with the reason."),
                      .flags = FieldFlag::Advanced | FieldFlag::Kubernetes};
    return QList<Field>{name} + own + QList<Field>{waive};
}

QList<Field> withDesignNameFields(const QList<Field> &own)
{
    QList<Field> fields = withContextFields(own);
    fields.first().help = Tr::tr("What it is called in this design.");
    fields.first().flags = FieldFlag::Required;
    return fields;
}

QList<Field> withCommonFields(const QList<Field> &own)
{
    const QList<Field> rest{
        {.key = keys::existing,
         .type = FieldType::Boolean,
         .label = Tr::tr("Exists already"),
         .help = Tr::tr("Someone else owns it. Netloom only refers to it, and never changes it."),
         .defaultValue = "false",
         .flags = FieldFlag::Advanced},
        {.key = keys::objectName,
         .label = Tr::tr("Object name"),
         .help = Tr::tr("The name of the Kubernetes object. CAPZ deletes an object whose name changes."),
         .flags = FieldFlag::Advanced | FieldFlag::Kubernetes},
        {.key = keys::objectNamespace,
         .label = Tr::tr("Namespace"),
         .help = Tr::tr("The namespace of the Kubernetes object."),
         .flags = FieldFlag::Advanced | FieldFlag::Kubernetes | FieldFlag::Inherited},
        {.key = keys::credential,
         .label = Tr::tr("Credential"),
         .help = Tr::tr("The name of the Secret with which ASO signs in to Azure."),
         .flags = FieldFlag::Advanced | FieldFlag::Kubernetes | FieldFlag::Inherited},
        {.key = keys::apiVersion,
         .label = Tr::tr("ASO version"),
         .help = Tr::tr("The version of the Kubernetes object, such as v1api20240301."),
         .flags = FieldFlag::Advanced | FieldFlag::Kubernetes},
        {.key = keys::partial,
         .type = FieldType::Choice,
         .label = Tr::tr("Read from a"),
         .help = Tr::tr(
             "A patch or a ClusterClass's template gets the rest from elsewhere, so nothing is missing."),
         .choices = {"patch", "template"},
         .flags = FieldFlag::Advanced | FieldFlag::Inherited},
    };
    return withContextFields(own + rest);
}

QList<Field> withRegionalFields(const QList<Field> &own)
{
    const QList<Field> regional{
        {.key = keys::location,
         .type = FieldType::Location,
         .label = Tr::tr("Region"),
         .help = Tr::tr(
             "The Azure region. What a resource group holds takes the group's unless it names another."),
         .choices = azure::regions(),
         .aso = "location",
         .arm = "location",
         .flags = FieldFlag::Required | FieldFlag::Replaces | FieldFlag::Inherited},
        tagsField(),
    };
    return withCommonFields(own + regional);
}

QList<Field> withGlobalFields(const QList<Field> &own)
{
    const Field location{.key = keys::location,
                         .label = Tr::tr("Region"),
                         .help = Tr::tr("Always global."),
                         .defaultValue = "global",
                         .aso = "location",
                         .arm = "location",
                         .flags = FieldFlag::OwnDefault | FieldFlag::Advanced};
    return withCommonFields(own + QList<Field>{location, tagsField()});
}

Field zonesField(const FieldPath &aso, const FieldPath &arm, const QString &since)
{
    return {.key = keys::zones,
            .shape = FieldShape::List,
            .label = Tr::tr("Zones", "availability zones"),
            .help = Tr::tr("The availability zones to run in."),
            .choices = {"1", "2", "3"},
            .aso = aso,
            .arm = arm,
            .since = since,
            .flags = FieldFlag::Replaces | FieldFlag::Quoted | FieldFlag::Advanced};
}

Field idleTimeoutField(const QString &help)
{
    return {.key = keys::idleTimeout,
            .type = FieldType::Integer,
            .label = Tr::tr("Idle timeout"),
            .help = help,
            .defaultValue = "4",
            .aso = "idleTimeoutInMinutes",
            .arm = "properties.idleTimeoutInMinutes",
            .flags = FieldFlag::Advanced};
}

Field clusterVnetField()
{
    return {.key = keys::vnet,
            .type = FieldType::Reference,
            .label = Tr::tr("Virtual network"),
            .help = Tr::tr(
                "Where CAPZ adds the subnets that the cluster lacks. By default, that of its subnets."),
            .target = "vnet",
            .flags = FieldFlag::Advanced};
}

Field clusterIdentityField()
{
    return {.key = keys::clusterIdentity,
            .label = Tr::tr("Cluster identity"),
            .help = Tr::tr("The AzureClusterIdentity with which CAPZ signs in. If empty, a template asks."),
            .flags = FieldFlag::Advanced};
}

Field clusterVersionField()
{
    return {.key = keys::version,
            .label = Tr::tr("Kubernetes version"),
            .help = Tr::tr("Such as 1.34.1. If empty, a template asks."),
            .flags = FieldFlag::Quoted};
}

Field machinesVersionField()
{
    return {.key = keys::version,
            .label = Tr::tr("Kubernetes version"),
            .help = Tr::tr("Left empty, the group follows the cluster."),
            .flags = FieldFlag::Quoted | FieldFlag::Advanced};
}

Field podRangesField()
{
    return {.key = keys::podRanges,
            .type = FieldType::Prefix,
            .shape = FieldShape::List,
            .label = Tr::tr("Pod ranges"),
            .help = Tr::tr("Addresses for pods, one range for each IP family."),
            .flags = FieldFlag::Ordered};
}

Field serviceRangesField()
{
    return {.key = keys::serviceRanges,
            .type = FieldType::Prefix,
            .shape = FieldShape::List,
            .label = Tr::tr("Service ranges"),
            .help = Tr::tr("Addresses for Kubernetes services. With none, kubeadm takes 10.96.0.0/12."),
            .flags = FieldFlag::Ordered | FieldFlag::Replaces};
}

AsoType asoNetworkType(const QString &kind)
{
    return {"network.azure.com", kind, "v1api20240301"};
}

ArmType armNetworkType(const QString &type)
{
    // Pinned: later versions make the subnets of a new vnet private by default.
    return {"Microsoft.Network/" + type, "2025-03-01"};
}

} // namespace netloom::kinds
