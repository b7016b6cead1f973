#include "core/operations/cloud_parts.h"

#include "core/base/tr.h"
#include "core/formats/aso_syntax.h"
#include "core/formats/cluster_api.h"

#include <algorithm>

namespace netloom::operations {
namespace {

Kind::Cloud cloudOfObject(const yaml::Node &object)
{
    const auto cloudOfKind = [](const QString &kind) {
        if (kind.startsWith("AWS") || kind.startsWith("EKS") || kind.startsWith("Nodeadm"))
            return Kind::Cloud::Aws;
        return kind.startsWith("Azure") ? Kind::Cloud::Azure : Kind::Cloud::None;
    };
    if (formats::aso::isAsoObject(object))
        return Kind::Cloud::Azure;
    const yaml::Node machines = object.at(formats::capi::poolRefPath);
    return cloudOfKind(formats::aso::kindOf(machines.isMap() ? machines : object));
}

} // namespace

Kind::Cloud otherCloudThan(Kind::Cloud cloud)
{
    return cloud == Kind::Cloud::Aws ? Kind::Cloud::Azure : Kind::Cloud::Aws;
}

bool hasPartIn(const Design &design, Kind::Cloud cloud)
{
    return std::ranges::any_of(design.children(),
                               [&](ResourceId root) { return design[root].kind->cloud == cloud; });
}

bool isAllInAws(const Design &design)
{
    return hasPartIn(design, Kind::Cloud::Aws) && !hasPartIn(design, Kind::Cloud::Azure);
}

Analysis partIn(const Analysis &analysis, Kind::Cloud cloud)
{
    const Kind::Cloud other = otherCloudThan(cloud);
    const Design &whole = analysis.network.design();
    if (!hasPartIn(whole, other))
        return analysis;

    Design design = whole;
    QList<ResourceId> roots = design.children();
    roots.removeIf([&](ResourceId root) { return whole[root].kind->cloud != other; });
    design.removeAll(roots);
    QList<yaml::Node> kept = design.keptObjects();
    kept.removeIf([&](const yaml::Node &object) { return cloudOfObject(object) == other; });
    design.setKeptObjects(kept);

    Analysis part = analysis;
    part.network = resolve(design, analysis.network.variables());
    part.findings.removeIf([&](const rules::Finding &finding) {
        return whole.find(finding.resource) && !design.find(finding.resource);
    });
    return part;
}

Status checkHasPartToApply(const Design &design, const QString &homePath, const deploy::Target &target)
{
    if (!isAllInAws(design))
        return {};
    if (!homePath.isEmpty() && !deploy::pathsWithRecords({homePath}, target.isRehearsal).isEmpty())
        return {};
    return Error::refused(
        Tr::tr("On AWS, CAPA does the provisioning, and Netloom creates and deletes nothing. Export "
               "the design with “netloom export --to capa”, and give that template to clusterctl."));
}

QString noteOnPartNotApplied(const Design &design)
{
    if (!hasPartIn(design, Kind::Cloud::Aws))
        return {};
    return Tr::tr(
        "This covers only the Azure part of the design. CAPA provisions the AWS part, from the export to capa.");
}

} // namespace netloom::operations
