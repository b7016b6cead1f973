#include "ui/panels/cluster_picker.h"

#include "core/formats/export.h"
#include "ui/style/theme.h"

#include <QSignalBlocker>

namespace netloom::ui {
namespace {

constexpr int clusterLabelRole = Qt::UserRole + 1;

} // namespace

ClusterPicker::ClusterPicker(QWidget *parent)
    : QComboBox(parent)
{
    setAccessibleName(tr("Cluster"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
}

void ClusterPicker::showClustersOf(const Network &network)
{
    const QSignalBlocker blocker(this);
    const ResourceId chosen = cluster();
    const QList<const Element *> clusters = formats::exportableClusters(network);
    clear();
    if (clusters.size() > 1)
        addItem(tr("All clusters"));
    for (const Element *element : clusters) {
        addItem(kindIcon(*element->kind), element->name.text, element->id.number());
        setItemData(count() - 1, element->label, clusterLabelRole);
    }
    choose(chosen);
}

void ClusterPicker::choose(ResourceId cluster)
{
    if (const int index = findData(cluster.number()); index >= 0)
        setCurrentIndex(index);
}

ResourceId ClusterPicker::cluster() const
{
    return ResourceId(currentData().toULongLong());
}

QString ClusterPicker::label() const
{
    return offersChoice() ? currentData(clusterLabelRole).toString() : QString();
}

} // namespace netloom::ui
