#include "core/model/diff.h"

namespace netloom {
namespace {

const Resource *counterpartIn(const Design &design, const Resource &resource)
{
    const Resource *found = design.find(resource.id);
    return found && found->kind == resource.kind ? found : nullptr;
}

/// Most edits touch one resource, which needs no walk through the design to be put in order.
QList<const Resource *> candidatesIn(const Design &design, const Design &other)
{
    const QList<const Resource *> unshared = design.resourcesNotIn(other);
    return unshared.size() > 1 ? design.resources() : unshared;
}

} // namespace

DesignDiff diff(const Design &before, const Design &after)
{
    DesignDiff result;
    for (const Resource *resource : candidatesIn(before, after)) {
        if (!counterpartIn(after, *resource))
            result.removed << resource->id;
    }
    for (const Resource *resource : candidatesIn(after, before)) {
        const Resource *old = counterpartIn(before, *resource);
        if (!old)
            result.added << resource->id;
        else if (old != resource && *old != *resource)
            result.changed << resource->id;
    }
    return result;
}

} // namespace netloom
