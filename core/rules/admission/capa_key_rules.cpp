// What the schemas of CAPA's objects refuse.

#include "core/analysis/aws_cluster_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/keys.h"
#include "core/rules/admission/capa_shapes.h"
#include "core/rules/admission/shape_audit.h"
#include "core/rules/capa_kept.h"
#include "core/rules/capa_scope.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

/// Other versions have other fields.
bool isOfKnownVersion(const KeptObject &kept)
{
    const QString version = kept.whole()[keys::apiVersion].text();
    return version.isEmpty() || version.endsWith("/v1beta2");
}

template<ShapeTopic topic>
void checkCapaShape(const Element &element, Report &report)
{
    if (element.kind->cloud != Kind::Cloud::Aws || element.isOpaque() || element.resource->kept.isEmpty())
        return;
    const KeptObject kept(element);
    const Shape *shape = kept.kind().isEmpty() ? nullptr : capaShapeOf(element, kept.kind());
    if (!shape || !isOfKnownVersion(kept))
        return;
    const bool isWhole = element.as<AwsCluster>() || element.as<AwsMachineGroup>();
    auditShape(element, kept.kind(), *shape, isWhole ? yaml::parsePath(kept.place({}).field) : yaml::Path(),
               topic, report);
}

/// CAPA's own book shows one filter without its list.
void checkFiltersAreListed(const AwsMachineGroup &group, Report &report)
{
    const KeptObject kept(group);
    const QString path = "subnet.filters";
    const yaml::Node filter = kept.at(path);
    QStringList values;
    for (const yaml::Node &value : filter[u"values"].items())
        values << value.text();
    const QString name = filter[keys::name].text();
    if (name.isEmpty() || values.isEmpty())
        return;
    report.error(kept.place(path), Tr::tr("In %1, “%2” must be a list.").arg(kept.kind(), u"filters"))
        .offer(kept.overwrite(Remedy(Tr::tr("Make it a list"), Impact::Safe), path, {})
                   .set(group, keys::subnetFilters, Value::map({{name, values.join(',')}}))
                   .onlyIf(filter.entries().size() == 2 && values.filter(",").isEmpty()))
        .settle(kept.place(path));
}

template<typename TrafficRule>
void checkRuleIsWhole(const TrafficRule &rule, Report &report)
{
    QStringList missing;
    for (const yaml::Node &key : rule.resource->kept[kept::missingKeys].items()) {
        if (!rule.isGiven(key.text()))
            missing << key.text();
    }
    if (missing.isEmpty())
        return;
    const Place place{rule, missing.first()};
    report
        .error(place,
               Tr::tr("CAPA needs a description, a protocol and both ports in every rule, and %1 lacks: %2.")
                   .arg(rule.name.text, missing.join(", ")))
        .offer(withKeptValue(Remedy(Tr::tr("Fill in what is missing"), Impact::Safe), rule,
                             {kept::missingKeys}, {})
                   .onlyIf(!rule.hasPorts() || rule.isGiven(keys::fromPort)));
    for (const QString &key : std::as_const(missing))
        report.settle({rule, key});
}

/// The id is the key of the list.
void checkSubnetIds(const Vpc &vpc, Report &report)
{
    const AwsCluster *cluster = vpc.clusters().value(0);
    if (!cluster || !standsInCapaObject(*cluster))
        return;
    const Severity severity = isOfKnownVersion(KeptObject(*cluster)) ? Severity::Error : Severity::Warning;
    QSet<QString> listed;
    for (const AwsSubnet *subnet : vpc.subnets) {
        const Place place{*subnet, keys::name};
        if (!subnet->isOpaque() && subnet->resource->name().isEmpty()) {
            report
                .add(
                    severity, place,
                    Tr::tr(
                        "CAPA's v1beta2 needs an id for each subnet: that of an existing one, or a name for a new one."))
                .settle(place);
        } else if (!subnet->isDesigned() && listed.contains(subnet->name.text)) {
            report
                .add(
                    severity, place,
                    Tr::tr("Subnet %1 is listed twice, which CAPA's v1beta2 refuses.").arg(subnet->name.text))
                .settle({*subnet, keys::cloudId});
        }
        listed << subnet->name.text;
    }
}

} // namespace

QList<Rule> capaKeyRules()
{
    return {
        {"capa-field-unknown",
         Severity::Error,
         Tr::tr(
             "An AWSCluster, an AWSManagedControlPlane, an AWSMachine or a template of one has a field that CAPA does not. A warning at the top of the spec, if it resembles none."),
         {checkCapaShape<ShapeTopic::Keys>}},
        {"capa-field-type",
         Severity::Error,
         Tr::tr("A value in such an object has the wrong type, as a protocol number without quotes has."),
         {checkFiltersAreListed, checkCapaShape<ShapeTopic::Types>}},
        {"capa-field-value",
         Severity::Error,
         Tr::tr(
             "A value in such an object that Netloom does not draw is not a choice, in bounds or a range where it must be."),
         {checkCapaShape<ShapeTopic::Values>}},
        {"capa-rule-incomplete",
         Severity::Error,
         Tr::tr("A rule in such an object lacks its description or one of its ports."),
         {checkRuleIsWhole<AwsSecurityRule>, checkRuleIsWhole<CniRule>}},
        {"capa-subnet-id",
         Severity::Error,
         Tr::tr("A subnet in such an object has no id, or is listed twice. A warning before v1beta2."),
         {checkSubnetIds}},
    };
}

} // namespace netloom::rules
