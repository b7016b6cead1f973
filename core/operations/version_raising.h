#pragma once

#include "core/model/design.h"

namespace netloom::operations {

/// An object whose edited value needs a newer version of ASO than it had.
struct VersionRaise
{
    ResourceId id;
    QString label; ///< "cluster/shop"
    QString fieldLabel;
    QString from;
    QString to;
};

/// Those that an edit from `before` to `edited` calls for, whether or not it has made them.
QList<VersionRaise> versionRaisesFor(const Design &before, const Design &edited);
Design withVersionsRaised(Design design, const QList<VersionRaise> &raises);

} // namespace netloom::operations
