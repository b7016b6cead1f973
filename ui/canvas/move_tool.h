#pragma once

#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/ghost.h"
#include "ui/canvas/tool.h"

namespace netloom::ui {

/// What a plain press on something starts. A click selects it. A drag moves the selection, or drops the one
/// resource on another that can take it.
class MoveTool final : public Tool
{
public:
    MoveTool(const Workbench &bench, QPoint start, const CanvasScene::Hit &hit);
    ~MoveTool() override;

    void moveTo(QPoint point) override;
    void releaseAt(QPoint point) override;

private:
    void beginDrag();
    void aimAt(QPoint scenePoint);
    void click();

    const Workbench &m_bench;
    QPoint m_start;
    QPoint m_anchor; ///< In the scene, which may scroll during the drag.
    CanvasScene::Hit m_hit;
    bool m_isDragging = false;
    QList<ResourceId> m_carried; ///< The cards that follow the pointer. A badge or a pool has only its ghost.
    ResourceId m_offered;        ///< What a drop would attach.
    ResourceId m_receiver;
    std::optional<Result<operations::Addition>> m_outcome; ///< Of a drop on the receiver.
    std::optional<Ghost> m_ghost;
};

} // namespace netloom::ui
