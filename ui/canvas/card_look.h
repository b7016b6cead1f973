#pragma once

#include "core/layout/diagram.h"
#include "core/rules/finding.h"

#include <QPen>

namespace netloom::ui {

struct Colors;

/// What a card says to something that is being dragged.
enum class Welcome { None, Possible, Accepts, Refuses };

/// All that decides how a card looks, at any zoom.
struct CardLook
{
    struct Problems
    {
        /// The worst of the card itself, its rows and its badges, by their ids.
        QHash<ResourceId, rules::Severity> shown;
        std::optional<rules::Severity> inside; ///< The worst of the card and all that it holds.

        bool operator==(const Problems &) const = default;
    };

    layout::Card card;
    Problems problems;
    QList<ResourceId> chosen; ///< Those of the card itself, its rows and its badges that are selected.
    Welcome welcome = Welcome::None;
    bool isInVnet = false;

    bool isChosen(ResourceId id) const { return chosen.contains(id); }
    bool isTarget() const { return welcome == Welcome::Accepts || welcome == Welcome::Refuses; }
    QColor fill(const Colors &colors) const;
    QPen border(const Colors &colors) const;
    QColor inkOf(layout::TextStyle style, const Colors &colors) const;
    QColor colorOf(const layout::Swatch &swatch, const Colors &colors) const;
};

/// For what exists already.
QPen dashedPen(const QColor &color);
/// For what a cluster's API implies.
QPen dottedPen(const QColor &color);

} // namespace netloom::ui
