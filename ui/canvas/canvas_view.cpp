#include "ui/canvas/canvas_view.h"

#include "core/layout/moving.h"
#include "ui/canvas/canvas_menu.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/move_tool.h"
#include "ui/canvas/overlays.h"
#include "ui/canvas/place_tool.h"
#include "ui/canvas/view_tools.h"
#include "ui/document/editor.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace netloom::ui {
namespace {

using Part = CanvasScene::Hit::Part;

constexpr qreal readableZoom = 0.65;

CanvasScene::Hit hitUnder(const Workbench &bench, QPoint viewportPoint)
{
    constexpr qreal linePixels = 4;
    return bench.scene.hitAt(bench.view.scenePointAt(viewportPoint), qRound(linePixels / bench.view.zoom()));
}

QPoint directionOf(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

CanvasView::CanvasView(Editor &editor, QWidget *parent)
    : ZoomableView(parent)
    , m_bench{editor, *new CanvasScene(editor, this), *this,
              [this](const auto &addition) { commit(addition); }}
    , m_zoomBar(createZoomBar(*this))
    , m_emptyHint(createEmptyHint(*this))
{
    setScene(&m_bench.scene);
    setInteractive(false); // The tools take all input, and the items none.
    setAcceptDrops(false); // Dropped files are the window's.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(
        tr("The drawing of the network. Arrow keys move the selection, and Enter edits it."));

    connect(&m_bench.scene, &CanvasScene::diagramChanged, this, &CanvasView::followDiagram);
    connect(this, &ZoomableView::navigated, this, [this] { m_keepsFitting = false; });
    connect(&editor, &Editor::designChanged, this, [this] {
        m_tool.reset(); // It was working on another design.
        m_keepsFitting = m_keepsFitting && !m_bench.editor.isModified();
    });
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_keepsFitting = true;
        followDiagram();
    });
    followDiagram();
}

CanvasView::~CanvasView() = default;

QRect CanvasView::viewportRectOf(ResourceId id) const
{
    m_bench.scene.catchUp();
    const QRect rect = m_bench.scene.diagram().rectOf(id);
    return rect.isNull() ? rect : inViewport(rect);
}

MarkLayer &CanvasView::marks() const
{
    return m_bench.scene.marks();
}

void CanvasView::startPlacing(const Kind &kind)
{
    cancelGesture();
    m_bench.scene.catchUp();
    m_tool = std::make_unique<PlaceTool>(m_bench, kind);
    m_toolButton = Qt::LeftButton;
}

void CanvasView::dragTo(QPoint point)
{
    if (m_tool)
        m_tool->moveTo(viewport()->mapFromGlobal(point));
}

void CanvasView::dropAt(QPoint point)
{
    point = viewport()->mapFromGlobal(point);
    if (m_tool && viewport()->rect().contains(point))
        setFocus();
    finishGesture(point);
}

void CanvasView::cancelGesture()
{
    if (const std::unique_ptr<Tool> tool = std::move(m_tool))
        tool->cancel();
}

void CanvasView::finishGesture(QPoint point)
{
    // Taken out first, since its own edit would otherwise end it halfway.
    if (const std::unique_ptr<Tool> tool = std::move(m_tool))
        tool->releaseAt(point);
}

void CanvasView::zoomToFit()
{
    m_bench.scene.catchUp();
    fit(m_bench.scene.diagram().bounds());
}

void CanvasView::tidy()
{
    m_bench.editor.perform(tr("Tidy"), layout::clearPositions());
    zoomToFit();
}

void CanvasView::deleteSelection()
{
    if (!m_bench.editor.selection().isEmpty())
        m_bench.editor.remove(m_bench.editor.selection());
    m_bench.scene.catchUp();
}

void CanvasView::selectAll()
{
    m_bench.scene.catchUp();
    QList<ResourceId> ids;
    for (const layout::Card &card : m_bench.scene.diagram().cards)
        ids << card.id;
    m_bench.editor.setSelection(ids);
}

void CanvasView::reveal(ResourceId id)
{
    const QRect shown = viewportRectOf(id);
    if (shown.isNull())
        return;
    if (zoom() < leastDetailedZoom)
        setZoom(1, shown.center());
    showWithSurroundings(id);
}

void CanvasView::addResource(const Kind &kind)
{
    commit(operations::addWhereItFits(m_bench.editor.currentNetwork(), kind, m_bench.editor.selection()));
}

void CanvasView::commit(const Result<operations::Addition> &addition)
{
    if (!addition) {
        emit message(addition.error().message);
        return;
    }
    m_bench.scene.catchUp();
    const layout::Diagram &diagram = m_bench.scene.diagram();
    const bool showedAll = viewport()->rect().contains(inViewport(diagram.bounds()));
    if (!m_bench.editor.perform(*addition))
        return;
    m_bench.scene.catchUp();
    if (!addition->selected)
        return;
    m_bench.editor.setSelection({addition->selected});
    // Whoever saw the whole drawing goes on seeing it, for as long as it stays readable.
    const bool isCutOff = !viewport()->rect().contains(inViewport(diagram.bounds()));
    if (showedAll && isCutOff && !hasRoomFor(diagram.bounds())
        && zoomToFill(diagram.bounds()) >= readableZoom)
        zoomToFit();
    else
        showWithSurroundings(addition->selected);
}

void CanvasView::nudge(QPoint offset)
{
    m_bench.scene.catchUp();
    const QList<ResourceId> cards = layout::movableAmong(m_bench.scene.diagram(), m_bench.editor.selection());
    if (cards.isEmpty()) {
        panBy(-4 * offset);
        return;
    }
    const QString mergeKey = "nudge " + QString::number(qHashRange(cards.begin(), cards.end()));
    m_bench.editor.perform(tr("Move"), layout::moveBy(m_bench.scene.diagram(), cards, offset), mergeKey);
    m_bench.scene.catchUp();
}

/// Shows the largest of the cards around the resource that there is room for.
void CanvasView::showWithSurroundings(ResourceId id)
{
    const layout::Diagram &diagram = m_bench.scene.diagram();
    QRect rect = diagram.rectOf(id);
    for (const layout::Card *card = diagram.cardOf(id); card; card = diagram.cardOf(card->holder)) {
        if (hasRoomFor(rect | card->rect))
            rect |= card->rect;
    }
    bringIntoView(hasRoomFor(diagram.bounds()) ? diagram.bounds() : rect);
}

void CanvasView::followDiagram()
{
    const layout::Diagram &diagram = m_bench.scene.diagram();
    m_emptyHint->setVisible(diagram.cards.isEmpty() && m_bench.editor.design().keptObjects().isEmpty());
    if (m_keepsFitting)
        fit(diagram.bounds());
}

void CanvasView::setSpaceHeld(bool isHeld)
{
    m_isSpaceHeld = isHeld;
    viewport()->setCursor(isHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

std::unique_ptr<Tool> CanvasView::toolFor(const QMouseEvent &press) const
{
    const QPoint point = press.position().toPoint();
    if (press.button() == Qt::MiddleButton || m_isSpaceHeld)
        return std::make_unique<PanTool>(m_bench, point, PanTool::OnClick::Nothing);
    const CanvasScene::Hit hit = hitUnder(m_bench, point);
    if (press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        return std::make_unique<BandTool>(m_bench, point, hit.id);
    if (hit.part == Part::Nothing)
        return std::make_unique<PanTool>(m_bench, point, PanTool::OnClick::Deselect);
    return std::make_unique<MoveTool>(m_bench, point, hit);
}

void CanvasView::mousePressEvent(QMouseEvent *event)
{
    if (m_tool) {
        cancelGesture();
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        m_bench.scene.catchUp();
        m_tool = toolFor(*event);
        m_toolButton = event->button();
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_tool) {
        m_tool->moveTo(event->position().toPoint());
    } else if (!m_isSpaceHeld) {
        const Part part = hitUnder(m_bench, event->position().toPoint()).part;
        viewport()->setCursor(part == Part::Nothing || part == Part::Card ? Qt::ArrowCursor
                                                                          : Qt::PointingHandCursor);
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == m_toolButton)
        finishGesture(event->position().toPoint());
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const CanvasScene::Hit hit = hitUnder(m_bench, event->position().toPoint());
    if (event->button() != Qt::LeftButton || event->modifiers() || !hit.id || hit.part == Part::AddTile) {
        mousePressEvent(event);
        return;
    }
    m_bench.editor.setSelection({hit.id});
    emit editRequested(hit.id);
}

void CanvasView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QList<ResourceId> selection = m_bench.editor.selection();
    if (m_tool) {
        if (key == Qt::Key_Escape)
            cancelGesture();
    } else if (key == Qt::Key_Escape) {
        m_bench.editor.setSelection({});
    } else if (key == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        deleteSelection();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) && !selection.isEmpty()) {
        emit editRequested(selection.last());
    } else if (!directionOf(key).isNull()) {
        nudge(directionOf(key) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 40 : 8));
    } else {
        event->ignore();
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setSpaceHeld(false);
    else
        event->ignore();
}

void CanvasView::focusOutEvent(QFocusEvent *event)
{
    // The release of a key or button would now go elsewhere.
    setSpaceHeld(false);
    cancelGesture();
    ZoomableView::focusOutEvent(event);
}

void CanvasView::contextMenuEvent(QContextMenuEvent *event)
{
    m_bench.scene.catchUp();
    const QList<ResourceId> selection = m_bench.editor.selection();
    QPoint point = event->pos();
    if (event->reason() != QContextMenuEvent::Keyboard) {
        if (const ResourceId id = hitUnder(m_bench, point).id; !selection.contains(id))
            m_bench.editor.setSelection(id ? QList{id} : QList<ResourceId>());
    } else if (!selection.isEmpty()) {
        reveal(selection.last());
        point = viewportRectOf(selection.last()).topLeft() + QPoint(8, 8);
    }
    QMenu *menu = createCanvasMenu(*this, m_bench, scenePointAt(point));
    emit menuOpening(menu);
    menu->popup(viewport()->mapToGlobal(point));
}

void CanvasView::resizeEvent(QResizeEvent *event)
{
    constexpr int margin = 12;
    constexpr int widestHint = 420;
    ZoomableView::resizeEvent(event);
    m_zoomBar->adjustSize();
    m_zoomBar->move(margin, height() - margin - m_zoomBar->height());
    const int inset = std::max(0, width() - widestHint) / 2;
    m_emptyHint->setGeometry(rect().adjusted(inset, 0, -inset, 0));
    followDiagram();
}

bool CanvasView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return ZoomableView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), m_bench.scene.toolTipFor(hitUnder(m_bench, help->pos()).id),
                       viewport());
    return true;
}

} // namespace netloom::ui
