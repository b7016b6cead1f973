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
        QString note;               ///< Of an inset.
        const Kind *tint = nullptr; ///< Lends its colour to a badge that names no element.
    };

    struct Entry
    {
        QString left;
        QString right;
        ResourceId id;
        bool isImplied = false; ///< Of `right`.
    };

    /// A vnet as its collapsed group lists it.
    struct Listing
    {
        const AddressSpace *vnet = nullptr;
        QString name;
        QStringList addresses;
    };

    QString title;
    bool isTitleImplied = false;
    bool isLocked = false;
    QString note; ///< A count or a summary.
    QStringList addresses;
    bool areAddressesImplied = false;
    std::optional<double> fullness; ///< What a subnet's pools need, as a share of what it has.
    QList<Mention> badges;
    QList<Mention> insets; ///< What runs in a subnet, and has its own card elsewhere.
    QList<Entry> rows;
    QList<Listing> listings;
    QString prose; ///< All that a note says.
    QString footer;
    QString nextSubnet; ///< What a vnet's tile offers. Empty for no tile.
    bool isCollapsed = false;
    /// Subnets of one lane, such as an availability zone, stand in one column, with those that lead it on
    /// top.
    QString lane;
    bool leadsLane = false;
};

/// A route names its next hop if that is among `appliances`.
Wording wordingOf(const Element &element, const QList<const Appliance *> &appliances = {});

/// What a group or a vnet says while it is collapsed.
Wording digestOf(const Element &element);

/// The element on whose card this one is only named, if it is too slight for a card. Otherwise null.
const Element *mentionerOf(const Element &element);

/// The element in whose card this one is drawn, or on which it is a row or a badge. Null on the bare canvas.
const Element *holderOf(const Element &element);

/// Otherwise it is a row, a badge or a line of its holder's card.
bool hasOwnCard(const Element &element);

/// The other network of a peering. Null unless it joins two different ones, so that a line can stand for it.
const AddressSpace *farEndOf(const Element &peering);

} // namespace netloom::layout
