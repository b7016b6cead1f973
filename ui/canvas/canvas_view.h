#pragma once

#include "ui/canvas/tool.h"
#include "ui/canvas/zoomable_view.h"

#include <memory>

class QMenu;

namespace netloom::ui {

class MarkLayer;

/// The drawing of an editor's design. It turns input into tools and commands; zoomIn(), zoomOut() and
/// resetZoom() are inherited.
class CanvasView final : public ZoomableView
{
    Q_OBJECT

public:
    explicit CanvasView(Editor &editor, QWidget *parent = nullptr);
    ~CanvasView() override;

    /// Where the resource is drawn, or for a security rule, its group. Null if it is not in the design.
    QRect viewportRectOf(ResourceId id) const;

    MarkLayer &marks() const;

    /// For a drag that another widget tracks. The points are global.
    void startPlacing(const Kind &kind);
    void dragTo(QPoint point);
    void dropAt(QPoint point);
    void cancelGesture();

public slots:
    void zoomToFit();
    void tidy();
    void deleteSelection();
    void selectAll();
    void reveal(netloom::ResourceId id);
    /// Adds to the selection, or else to the most fitting place.
    void addResource(const netloom::Kind &kind);

signals:
    /// For the status bar.
    void message(const QString &text);
    void editRequested(netloom::ResourceId id);
    /// Lets others add to the context menu.
    void menuOpening(QMenu *menu);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    std::unique_ptr<Tool> toolFor(const QMouseEvent &press) const;
    void finishGesture(QPoint point);
    void commit(const Result<operations::Addition> &addition);
    void nudge(QPoint offset);
    void showWithSurroundings(ResourceId id);
    void followDiagram();
    void setSpaceHeld(bool isHeld);

    Workbench m_bench;
    std::unique_ptr<Tool> m_tool;
    QWidget *m_zoomBar;
    QWidget *m_emptyHint;
    Qt::MouseButton m_toolButton = Qt::NoButton;
    bool m_isSpaceHeld = false;
    /// A document that was just opened stays fitted while the window finds its size, until the user takes
    /// over.
    bool m_keepsFitting = true;
};

} // namespace netloom::ui
