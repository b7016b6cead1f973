#include "core/operations/version_raising.h"

#include "core/analysis/network.h"
#include "core/kinds/aso_versions.h"
#include "core/model/diff.h"
#include "core/rules/versions.h"

namespace netloom::operations {
namespace {

/// Tells without resolving the design, as most edits need no look.
bool mayNeedRaise(const Resource &old, const Resource &edited)
{
    const QString version = old.value(keys::apiVersion).text();
    return !version.isEmpty() && !hasPlaceholder(version)
           && isOlderAsoVersion(version, asoVersionNeeded(edited));
}

std::optional<VersionRaise> raiseFor(const Element &old, const Resource &edited)
{
    VersionRaise raise{.id = old.id, .label = old.label, .from = old.text(keys::apiVersion).text};
    for (const Field &field : edited.kind->fields) {
        const Value value = edited.value(field.key);
        const QString needed = rules::laterVersionNeeded(old, field, value);
        if (value != old.resource->value(field.key) && isOlderAsoVersion(raise.to, needed)) {
            raise.to = needed;
            raise.fieldLabel = field.label;
        }
    }
    return raise.to.isEmpty() ? std::nullopt : std::optional(raise);
}

} // namespace

QList<VersionRaise> versionRaisesFor(const Design &before, const Design &edited)
{
    QList<VersionRaise> raises;
    std::optional<Network> network;
    for (const ResourceId id : diff(before, edited).changed) {
        if (!mayNeedRaise(before[id], edited[id]))
            continue;
        if (!network)
            network = resolve(before);
        if (const std::optional<VersionRaise> raise = raiseFor(*network->find(id), edited[id]))
            raises << *raise;
    }
    return raises;
}

Design withVersionsRaised(Design design, const QList<VersionRaise> &raises)
{
    for (const VersionRaise &raise : raises) {
        if (isOlderAsoVersion(design[raise.id].value(keys::apiVersion).text(), raise.to))
            design.set(raise.id, keys::apiVersion, raise.to);
    }
    return design;
}

} // namespace netloom::operations
