#include "core/kinds/aws_fields.h"

#include "core/base/tr.h"
#include "core/kinds/common_fields.h"

namespace netloom::kinds {
namespace {

QList<Field> commonRows(const QStringList &wanted)
{
    QList<Field> rows = withCommonFields({});
    rows.removeIf([&](const Field &field) { return !wanted.contains(field.key); });
    return rows;
}

} // namespace

QList<Field> withAwsIdFields(const QList<Field> &own)
{
    const Field id{.key = keys::cloudId,
                   .label = Tr::tr("Id in AWS"),
                   .help = Tr::tr("Needed for what CAPA does not create. If empty, a template asks."),
                   .flags = FieldFlag::Replaces};
    return withDesignNameFields(own + QList<Field>{id} + commonRows({keys::existing}));
}

QList<Field> withAwsObjectFields(const QList<Field> &own)
{
    const Field objectName{.key = keys::objectName,
                           .label = Tr::tr("Object name"),
                           .help = Tr::tr("The name of the Kubernetes object, if not the usual one."),
                           .flags = FieldFlag::Advanced | FieldFlag::Kubernetes};
    return withDesignNameFields(own + QList<Field>{objectName}
                                + commonRows({keys::objectNamespace, keys::partial}));
}

QList<Field> awsTrafficFields()
{
    return {
        {.key = keys::protocol,
         .type = FieldType::Choice,
         .label = Tr::tr("Protocol"),
         .help = Tr::tr("-1 is every protocol, 4 is IP-in-IP, 50 is ESP and 58 is ICMPv6."),
         .choices = aws::protocols(),
         .flags = FieldFlag::Required | FieldFlag::Quoted},
        {.key = keys::fromPort,
         .type = FieldType::Integer,
         .label = Tr::tr("First port"),
         .help = Tr::tr("Needed for TCP and UDP. For ICMP it is the type, and -1 is every type.")},
        {.key = keys::toPort,
         .type = FieldType::Integer,
         .label = Tr::tr("Last port"),
         .help = Tr::tr("If empty, the same as the first.")},
        {.key = keys::description,
         .label = Tr::tr("Description"),
         .help = Tr::tr("What the rule is for. If empty, its name says so.")},
    };
}

Field awsZoneField(const QString &help)
{
    return {.key = keys::zone,
            .label = Tr::tr("Availability zone"),
            .help = help,
            .choices = {"a", "b", "c"},
            .flags = FieldFlag::Replaces};
}

} // namespace netloom::kinds
