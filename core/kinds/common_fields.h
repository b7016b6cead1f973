#pragma once

#include "core/kinds/keys.h"

/// Rows that several kind tables share.
namespace netloom::kinds {

/// A kind's own rows, between the name and the other rows that every kind has.
QList<Field> withCommonFields(const QList<Field> &own);

/// The same for a kind that has a region and tags.
QList<Field> withRegionalFields(const QList<Field> &own);

/// The same for a kind that has tags, and whose region is always "global".
QList<Field> withGlobalFields(const QList<Field> &own);

/// For a kind that no API has: its own rows between the name and the waivers.
QList<Field> withContextFields(const QList<Field> &own);
/// The same for a kind whose name identifies it only in the design.
QList<Field> withDesignNameFields(const QList<Field> &own);

Field zonesField(const FieldPath &aso, const FieldPath &arm, const QString &since = {});
Field idleTimeoutField(const QString &help);
Field clusterVnetField();
Field clusterIdentityField();

// Of the clusters that kubeadm builds, in any cloud, and of their machine groups.
Field clusterVersionField();
Field machinesVersionField();
Field podRangesField();
Field serviceRangesField();

AsoType asoNetworkType(const QString &kind);
ArmType armNetworkType(const QString &type);

} // namespace netloom::kinds
