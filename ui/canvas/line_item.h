#pragma once

#include "core/layout/diagram.h"
#include "core/rules/finding.h"

#include <QGraphicsItem>

namespace netloom::ui {

class Lettering;

/// Draws a peering, or one of the selection's links.
class LineItem final : public QGraphicsItem
{
public:
    explicit LineItem(const Lettering &lettering);

    const layout::Line &line() const { return m_line; }
    void setLine(const layout::Line &line, std::optional<rules::Severity> problem = {});
    void setChosen(bool isChosen);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void restack();

    const Lettering &m_lettering;
    layout::Line m_line;
    QRectF m_bounds;
    std::optional<rules::Severity> m_problem;
    bool m_isChosen = false;
};

} // namespace netloom::ui
