#pragma once

#include "ui/canvas/ghost.h"
#include "ui/canvas/tool.h"

namespace netloom::ui {

/// Adds a resource of the kind at that point of the scene.
Result<operations::Addition> additionAt(const CanvasScene &scene, const Kind &kind, QPoint point);

/// Carries a new resource from the palette to its place.
class PlaceTool final : public Tool
{
public:
    PlaceTool(const Workbench &bench, const Kind &kind);
    ~PlaceTool() override;

    void moveTo(QPoint point) override;
    void releaseAt(QPoint point) override;

private:
    bool isOverCanvas(QPoint point) const;
    void findWillingCards();
    void lightUpTargets();

    const Workbench &m_bench;
    const Kind &m_kind;
    Ghost m_ghost;
    QList<ResourceId> m_willing;
    ResourceId m_target;
    std::optional<Result<operations::Addition>> m_outcome; ///< Of a drop on the target. None off the canvas.
};

} // namespace netloom::ui
