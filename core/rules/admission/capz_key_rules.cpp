// What the schemas of AzureCluster and AzureManagedControlPlane refuse.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/admission/capz_shapes.h"
#include "core/rules/admission/shape_audit.h"
#include "core/rules/capz_scope.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

template<ShapeTopic topic>
void checkShape(const Element &element, Report &report)
{
    if (keptInCapzObject(element).isEmpty()
        && !(element.isGiven(keys::serviceEndpoints) && element.as<Subnet>()))
        return;
    const QString object = capzObjectOf(element);
    if (const Shape *shape = object.isEmpty() ? nullptr : shapeOf(element, object)) {
        const bool isWhole = element.kind->layer == Kind::Layer::Cluster;
        auditShape(element, object, *shape, isWhole ? yaml::parsePath(u"spec") : yaml::Path(), topic, report);
    }
}

} // namespace

QList<Rule> capzKeyRules()
{
    return {
        {"capz-field-unknown",
         Severity::Error,
         Tr::tr(
             "An AzureCluster, an AzureManagedControlPlane or a template of one has a field that CAPZ does not."),
         {checkShape<ShapeTopic::Keys>}},
        {"capz-field-type",
         Severity::Error,
         Tr::tr("A value in such an object has the wrong type, as a port without quotes has."),
         {checkShape<ShapeTopic::Types>}},
    };
}

} // namespace netloom::rules
