#pragma once

#include "core/operations/drawing/draft.h"

/// The parts of paste().
namespace netloom::operations::clipping {

/// What a text holds.
struct Clipping
{
    Design design;
    QList<ResourceId> copied; ///< None lies in another. The rest of the design is their context.
};

Result<Clipping> read(const QByteArray &text);

/// Whether it hangs on something else as a route table does, and so is of use without its surroundings.
bool isAttachment(const Kind &kind);

/// Whether its parent is a resource group, or what stands for one in its cloud.
bool liesInGroup(const Kind &kind);
/// Whether a copy makes no sense once that reference is left out.
bool standsOrFallsWith(const Kind &kind, const Field &field);
/// Whether `user`, a copy in the draft, may go on naming what its original does.
bool canShare(drawing::Draft &draft, const Element &named, const Resource &user);

struct Copies
{
    QList<ResourceId> all;       ///< Each comes before those that it holds.
    QList<ResourceId> outermost; ///< Those of what the user chose. Never empty.
    /// They have left their identities behind, and so need roles on their new networks.
    QList<ResourceId> clustersWithoutRoles;
    QStringList letGo; ///< The names of what they no longer refer to.
};

/// Adds the copies to the draft, still under the names and with the numbers of their originals.
Result<Copies> addCopies(drawing::Draft &draft, const Clipping &clipping);

/// Renames those `copies` in the draft whose names are taken.
void giveFreshNames(drawing::Draft &draft, const QList<ResourceId> &copies);

/// The same for their ranges, addresses and priorities.
Status giveFreeNumbers(drawing::Draft &draft, const QList<ResourceId> &copies);

} // namespace netloom::operations::clipping
