#pragma once

#include "core/deploy/overlay.h"

/// Where the fields of clusters, pools and grants do not compare or merge as the others do.
namespace netloom::deploy {

/// Whether the live value stays although it is not the wanted one: it means the same, it is the autoscaler's,
/// or AKS cannot go back from it.
bool isLeftToAzure(const Kind &kind, const Field &field, const QJsonObject &live, const Fields &wanted,
                   const Claims &claims);

/// Those of the values left to Azure that someone chose, and that the design should take up.
QList<Difference> outsideDifferences(const Kind &kind, const QJsonObject &live, const Fields &wanted,
                                     const Claims &claims);

/// Takes out of a changed cluster the settings that AKS refuses beside the new ones.
void dropSupersededSettings(QJsonObject &cluster);

} // namespace netloom::deploy
