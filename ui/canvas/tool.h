#pragma once

#include "core/operations/drawing.h"

#include <QPoint>

namespace netloom::ui {

class CanvasScene;
class Editor;
class ZoomableView;

/// What a tool works on.
struct Workbench
{
    Editor &editor;
    CanvasScene &scene;
    ZoomableView &view;
    /// Performs the edit and shows its result, or else says why it was refused.
    std::function<void(const Result<operations::Addition> &)> commit;
};

/// One gesture, from press to release. Until then it only previews, and destroying it ends the preview.
/// Points are in the viewport.
class Tool
{
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void moveTo(QPoint point) = 0;
    /// Makes at most one edit.
    virtual void releaseAt(QPoint point) = 0;
    /// Takes back what the preview has changed beyond its own items.
    virtual void cancel() {}
};

} // namespace netloom::ui
