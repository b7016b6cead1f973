#pragma once

#include "ui/canvas/canvas_view.h"
#include "ui/canvas/palette.h"
#include "ui/document/editor.h"

#include <QSignalSpy>

namespace netloom::ui {

/// A palette and a canvas in a window, worked by mouse and key events. Points are in the canvas's viewport.
class CanvasDriver
{
public:
    /// Opens that file of tests/data, or else starts empty.
    explicit CanvasDriver(const QString &sampleName = {});

    ResourceId id(const QString &selector) const;
    QRect rectOf(const QString &selector) const { return canvas.viewportRectOf(id(selector)); }
    /// A point of the card that nothing else covers.
    QPoint gripOf(const QString &selector) const { return rectOf(selector).topLeft() + QPoint(9, 7); }
    QPoint badgeOf(const QString &selector, const QString &onCard) const;
    QPoint addTileOf(const QString &selector) const;
    QString field(const QString &selector, const QString &key) const;
    QStringList selection() const;
    int undoSteps() const;
    /// What the ghost under the pointer says. Null if none is showing.
    QString ghostCaption() const;

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void press(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(QPoint point);
    void release();
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// Presses on the palette's row and moves to the point, without releasing.
    void carry(const Kind &kind, QPoint to);
    void drop(const Kind &kind, QPoint at);
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    Editor editor;
    QWidget window;
    CanvasView canvas{editor};
    Palette palette{canvas};
    QSignalSpy messages{&canvas, &CanvasView::message};

private:
    QWidget *m_grabber = nullptr;
    QPoint m_pointer; ///< In the grabber.
    Qt::MouseButton m_button = Qt::NoButton;
};

} // namespace netloom::ui
