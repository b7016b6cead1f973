#pragma once

#include "core/analysis/network.h"

namespace netloom::layout {

/// What a card says about its element, before any of it is placed or shortened.
struct Wording
{
    struct Mention
    {
        QString text;
        const Element *element = nullptr;
    };

    struct Entry
    {
        QString left;
        QString right;
        ResourceId id;
    };

    QString title;
    QString note; ///< A count or a summary.
    QStringList addresses;
    QList<Mention> badges;
    QList<Entry> rows;
    QString footer;
    QString nextSubnet; ///< What a vnet's tile offers. Empty for no tile.
};

Wording wordingOf(const Element &element);

/// Whether the peering joins two different vnets, so that a line can stand for it.
bool isDrawnAsLine(const Peering &peering);

} // namespace netloom::layout
