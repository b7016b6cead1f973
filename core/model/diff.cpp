#include "core/model/diff.h"

namespace netloom {
namespace {

const Resource *counterpartIn(const Design &design, const Resource &resource)
{
    const Resource *found = design.find(resource.id);
    return found && found->kind == resource.kind ? found : nullptr;
}

} // namespace

DesignDiff diff(const Design &before, const Design &after)
{
    DesignDiff result;
    for (const Resource *resource : before.resources()) {
        if (!counterpartIn(after, *resource))
            result.removed << resource->id;
    }
    for (const Resource *resource : after.resources()) {
        const Resource *old = counterpartIn(before, *resource);
        if (!old)
            result.added << resource->id;
        else if (old != resource && *old != *resource)
            result.changed << resource->id;
    }
    return result;
}

} // namespace netloom
