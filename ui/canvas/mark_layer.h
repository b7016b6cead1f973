#pragma once

#include "core/layout/diagram.h"
#include "ui/canvas/mark_item.h"

#include <QCoreApplication>

namespace netloom::ui {

/// A plan's marks, above the cards and lines. What has no place of its own is marked on the card that holds
/// it.
class MarkLayer final : public QGraphicsItem
{
    Q_DECLARE_TR_FUNCTIONS(netloom::ui::MarkLayer)

public:
    MarkLayer(const layout::Diagram &diagram, const Lettering &lettering);

    void setMarks(const QList<Mark> &marks);
    /// A comparison's. They show whenever there are no others.
    void setStandingMarks(const QList<Mark> &marks);
    void followDiagram();

    /// What is drawn for the element. Null if nothing is.
    const MarkItem::Content *contentOf(ResourceId id) const;
    /// The marks there in words, a plain paragraph each.
    QStringList textsFor(ResourceId id) const;

    QRectF boundingRect() const override { return {}; }
    void paint(QPainter * /*painter*/, const QStyleOptionGraphicsItem * /*option*/,
               QWidget * /*widget*/) override
    {}

private:
    MarkItem::Content contentFor(ResourceId place, const QList<Mark> &marks) const;
    void locate(MarkItem::Content &content, ResourceId place) const;

    const layout::Diagram &m_diagram;
    const Lettering &m_lettering;
    QList<Mark> m_marks;
    QList<Mark> m_standingMarks;
    QHash<ResourceId, QList<Mark>> m_byPlace; ///< The weightiest first.
    QHash<ResourceId, MarkItem *> m_items;
};

} // namespace netloom::ui
