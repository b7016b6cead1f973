#pragma once

class QWidget;

/// The widgets that float above the canvas. Each is a child of the view.
namespace netloom::ui {

class CanvasView;

/// − 100% + Fit
QWidget *createZoomBar(CanvasView &view);

/// Says how to begin. The mouse passes through it.
QWidget *createEmptyHint(CanvasView &view);

} // namespace netloom::ui
