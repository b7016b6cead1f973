#pragma once

#include "core/layout/block.h"
#include "core/layout/hubs.h"
#include "core/layout/placing.h"
#include "core/layout/spacing.h"

#include <QSet>

namespace netloom::layout {

/// Gives every element its place. The same arguments give the same diagram.
Diagram arrange(const Network &network, const Measure &measure, const QSet<ResourceId> &collapsed = {});

/// Does the same for one network after another, and works out again only what an edit can have changed.
class Arranger
{
public:
    explicit Arranger(Measure measure, Controls controls = Controls::Shown);

    Diagram arrange(const Network &network, const QSet<ResourceId> &collapsed);

private:
    /// The cards in a group, or on the bare canvas, before they have their places.
    struct Contents
    {
        QList<Block> blocks;
        QList<FreeCard> cards;
    };

    void forgetStale(const Network &network, const QSet<ResourceId> &collapsed);
    Contents contentsOf(const Element *group, const BlockBuilder &builder, const Hubs &hubs);
    Block blockOf(const Element &element, const BlockBuilder &builder, const Hubs &hubs);

    Measure m_measure;
    Controls m_controls;
    Network m_network;
    QSet<ResourceId> m_collapsed;
    QHash<ResourceId, Block> m_blocks;
    /// What the block of each expanded group was made from. It depends on positions too.
    QHash<ResourceId, Contents> m_groupContents;
    Diagram m_diagram;
};

/// What to collapse for every network to be one compact card: its group, or in a shared group the vnet.
QSet<ResourceId> overviewOf(const Network &network);

} // namespace netloom::layout
