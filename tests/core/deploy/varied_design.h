#pragma once

#include "core/model/design.h"

#include <QRandomGenerator>

namespace netloom::testing {

/// One of a family of sound designs, each of which an apply can turn into any other.
///
/// All have the vnet "spoke" in the group "shop", and leave 10.250.9.0/24 of it free. "hub", in the group
/// "platform", is someone else's.
class VariedDesign
{
public:
    explicit VariedDesign(QRandomGenerator &random);

    /// Changes a few things, which makes for updates, replacements, deletions or new resources.
    void vary(QRandomGenerator &random);

    Design design() const;

private:
    /// Of a part, 0 leaves it out and the other values are its forms.
    enum Trait { Range, Tags, Table, Rules, Nat, Peering, Bastion, PrivateLink, Cluster, TraitCount };

    struct Draft;

    void addTable(Draft &draft) const;
    void addRules(Draft &draft) const;
    void addNat(Draft &draft) const;
    void addPeering(Draft &draft) const;
    void addBastion(Draft &draft) const;
    void addPrivateLink(Draft &draft) const;
    void addCluster(Draft &draft) const;

    QList<int> m_traits;
};

} // namespace netloom::testing
