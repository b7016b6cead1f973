#pragma once

#include "core/model/design.h"

namespace netloom {

/// What one Cluster API provider adds to its clusters unasked, and what it takes to store a design so that it
/// adds the same again. withImplied() and its relatives know the providers only through this.
class ProviderDefaults
{
public:
    ProviderDefaults() = default;
    virtual ~ProviderDefaults() = default;
    Q_DISABLE_COPY_MOVE(ProviderDefaults)

    /// Whether it is a cluster that gets defaults.
    virtual bool appliesTo(const Resource &resource) const = 0;
    /// Adds those of each cluster, marked as implied. The design must have none of this provider's yet.
    virtual void addTo(Design &design, const QList<ResourceId> &clusters) const = 0;

    /// Whether it gives that field a value only in a resource that it adds itself, so that the value must be
    /// written out with the resource.
    virtual bool fillsOnlyItsOwn(const Kind &kind, const QString &key) const = 0;
    /// Whether a resource of that kind finds what it refers to by default even once that is written out.
    virtual bool findsTargetsAgain(const Kind &kind) const = 0;
    /// Whether it adds resources of this kind only where the user has none, so that typing one ends them all.
    virtual bool addsAllOrNoneOf(const Kind & /*kind*/) const { return false; }
    /// Whether deleting what it added for that field says that the field is to stay empty.
    virtual bool canBeDeclined(const QString & /*key*/) const { return false; }
    /// Whether the implied value that `resource` has in `seen` would vanish in `next`, or change for no
    /// better reason than its position. The resource is in both.
    virtual bool wouldShift(const Design & /*seen*/, const Design & /*next*/, const Resource & /*resource*/,
                            const QString & /*key*/) const
    {
        return false;
    }
};

} // namespace netloom
