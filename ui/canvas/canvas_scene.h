#pragma once

#include "core/layout/arrange.h"
#include "core/operations/checking.h"
#include "ui/canvas/card_item.h"
#include "ui/canvas/lettering.h"
#include "ui/canvas/problem_index.h"

#include <QGraphicsScene>
#include <QSet>

namespace netloom::ui {

class Editor;
class LineItem;
class MarkLayer;

/// Mirrors an editor's analysis and selection as items, which it updates by id.
class CanvasScene final : public QGraphicsScene
{
    Q_OBJECT

public:
    /// What lies under a point.
    struct Hit
    {
        enum class Part { Nothing, Card, Badge, Row, Line, AddTile, Fold };

        Part part = Part::Nothing;
        ResourceId id;   ///< What a click there selects.
        ResourceId card; ///< The innermost card there, if any.
    };

    CanvasScene(const Editor &editor, QObject *parent, layout::Controls controls = layout::Controls::Shown);

    const layout::Diagram &diagram() const { return m_diagram; }
    const Network &network() const { return m_network; }
    MarkLayer &marks() const { return *m_marks; }
    /// Shows the editor's design now, ahead of its findings. A gesture must start from what is on the screen,
    /// and its result must not lag behind the pointer.
    void catchUp();

    /// The groups and vnets that are folded to a compact card. This is no part of the design.
    const QSet<ResourceId> &collapsed() const { return m_collapsed; }
    bool isCollapsed(ResourceId id) const { return m_collapsed.contains(id); }
    void setCollapsed(const QSet<ResourceId> &ids);
    /// Does nothing to a resource that is neither a group nor a vnet.
    void setCollapsed(ResourceId id, bool isCollapsed);
    /// Expands whatever hides the resource.
    void expandTo(ResourceId id);

    /// A line counts as hit within `tolerance`. What the view is too far out to show is not hit.
    Hit hitAt(QPoint point, int tolerance) const;
    /// The worst error or warning that the element's marker shows.
    std::optional<rules::Severity> problemOn(ResourceId id) const { return m_problems.worstOf({id}); }
    /// Rich text: the element's full name, what its provider adds to it, and its problems.
    QString toolTipFor(ResourceId id) const;

    /// Previews a move of those cards and all that they hold.
    void lift(const QList<ResourceId> &ids, QPoint offset);
    bool isLifting() const;
    void setWelcome(ResourceId id, Welcome welcome);
    /// Ends both previews.
    void settle();

signals:
    void diagramChanged();
    /// The diagram or its problems may have changed.
    void itemsUpdated();

private:
    void showAnalysis();
    void showNetwork(const Network &network);
    void arrange();
    void updateCards();
    void showFindings();
    void resize(QList<LineItem *> &items, qsizetype count);
    void updatePeerings();
    void showSelection();
    void showLinks();
    Detail shownDetail() const;

    const Editor &m_editor;
    Lettering m_lettering;
    layout::Arranger m_arranger;
    Network m_network;
    QSet<ResourceId> m_collapsed;
    layout::Diagram m_diagram;
    QList<rules::Finding> m_findings;
    ProblemIndex m_problems;
    QHash<ResourceId, CardItem *> m_cards;
    QList<LineItem *> m_peerings;
    QList<LineItem *> m_links;
    MarkLayer *m_marks;
    bool m_isBehind = false;
};

} // namespace netloom::ui
