#pragma once

#include "core/analysis/network.h"

#include <QComboBox>

namespace netloom::ui {

/// Chooses the cluster to export. Where there are several, it also offers all of them at once.
class ClusterPicker : public QComboBox
{
    Q_OBJECT

public:
    explicit ClusterPicker(QWidget *parent = nullptr);

    /// Keeps the choice if that cluster is still there, and emits nothing.
    void showClustersOf(const Network &network);
    bool offersChoice() const { return count() > 1; }
    /// Does nothing for a resource that is not listed.
    void choose(ResourceId cluster);
    /// Null for all.
    ResourceId cluster() const;
    /// For an export request. Empty where no choice narrows the export.
    QString label() const;
};

} // namespace netloom::ui
