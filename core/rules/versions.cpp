#include "core/rules/versions.h"

#include "core/kinds/aso_versions.h"
#include "core/kinds/keys.h"

namespace netloom::rules {

QString laterVersionNeeded(const Element &element, const Field &field, const Value &value)
{
    QString needed = asoVersionNeeded(field, value);
    if (needed.isEmpty())
        return {};
    const Text version = element.text(keys::apiVersion);
    if (!version.isKnown() || !isOlderAsoVersion(version.text, needed))
        return {};
    // Features reach the previews first. Those name the API server's subnet in another field, though.
    if (usesPreviewVersion(element) && field.key != keys::apiServerSubnet)
        return {};
    return needed;
}

bool usesPreviewVersion(const Element &element)
{
    const Text version = element.text(keys::apiVersion);
    // A pool that is listed inside its cluster has the cluster's version.
    if (version.isEmpty() && element.parent && element.parent->kind->layer == Kind::Layer::Cluster)
        return usesPreviewVersion(*element.parent);
    return version.text.endsWith("preview");
}

} // namespace netloom::rules
