#pragma once

#include "ui/canvas/tool.h"

class QMenu;

namespace netloom::ui {

class CanvasView;

/// The context menu for a point of the scene and the present selection. It deletes itself when it closes.
QMenu *createCanvasMenu(CanvasView &view, const Workbench &bench, QPoint point);

} // namespace netloom::ui
