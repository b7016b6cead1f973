#pragma once

#include "core/analysis/cluster_places.h"
#include "core/analysis/hosting.h"
#include "core/operations/drawing.h"
#include "core/rules/finding.h"

namespace netloom::operations::drawing {

/// The element itself, or else the nearest T that it is drawn in: workers are drawn in their subnet.
template<typename T>
const T *around(const Element *element)
{
    const Element *found =
        nearestAround(element, [](const Element &other) { return other.as<T>() != nullptr; });
    return found ? found->as<T>() : nullptr;
}

/// For an id that the network does not have.
Error goneError();

/// Refuses what the design does not own.
Status checkIsOurs(const Element &element);

/// Refuses two that are in different regions or subscriptions.
Status checkSamePlace(const Element &a, const Element &b);

/// What CAPA implies is named after its cluster, and is added afresh wherever that goes. So it is neither
/// copied nor missed.
bool comesWithItsCause(const Element &element);

/// The design from which the element can be removed for good. Where CAPA adds all of a kind or none, the
/// others are written out.
Design withSiblingsKept(Design design, const Element &element);

/// What a new NAT gateway, bastion or private endpoint for `place` goes beside. CAPZ creates those in its
/// cluster's group, wherever the vnet is.
const Element *neighbourFor(const Element *place);
/// "nodes-nsg", or just the suffix if the element's name would not make a valid one.
QString nameAfter(const Element &element, const QString &suffix);

/// What the rules report about `after`, unless it is waived or was as bad before.
QList<rules::Finding> raisedFindings(const Network &before, const Network &after);

/// A design on its way to being the result of one gesture.
class Draft
{
public:
    /// `target` is null for the empty canvas.
    Draft(const Network &network, const Element *target, std::optional<QPoint> position = {});

    const Network &network() const { return m_network; }
    const Element *target() const { return m_target; }
    Design &design() { return m_design; }
    void apply(const Edit &edit) { m_design = edit(m_design); }
    /// The network as it stands in the draft.
    Network resolved() const;
    QList<rules::Finding> newFindings() const { return raisedFindings(m_network, resolved()); }

    /// A resource group, or what stands for one in that cloud.
    ResourceId addGroup(Kind::Cloud cloud = Kind::Cloud::Azure);
    /// Adds to the group and region of `neighbour`, or to a group of the design's own if that is someone
    /// else's or null. `name` gets a number if it is taken.
    ResourceId addBeside(const Element *neighbour, const Kind &kind, const QString &name,
                         FieldValues values = {});
    /// Beside the target, where it was dropped.
    ResourceId addUnattached(const Kind &kind);
    ResourceId addChild(const Element &parent, const Kind &kind, const QString &name, FieldValues values);
    /// Its name is unique in the whole draft, so that files and pickers can refer to it by that alone.
    ResourceId addUnique(const Value &owner, const Kind &kind, const QString &name, FieldValues values = {});
    /// Gives the resource the position of the drop, if it lies directly in the target.
    void placeAtDrop(ResourceId id);

    Addition finish(const QString &text, ResourceId selected) const;
    /// The same, but refused in the words of the rule if the draft has a new error.
    Result<Addition> finishIfSound(const QString &text, ResourceId selected) const;

private:
    Value groupFor(const Element *neighbour);
    /// As typed, so that a placeholder stays one.
    Value regionOf(ResourceId id) const;
    Value usualRegion(Kind::Cloud cloud) const;

    const Network &m_network;
    const Element *m_target;
    std::optional<QPoint> m_position;
    Design m_design;
    ResourceId m_newGroup;
};

} // namespace netloom::operations::drawing
