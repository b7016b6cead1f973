#include "ui/canvas/canvas_view.h"

#include "core/layout/moving.h"
#include "core/operations/clipboard.h"
#include "ui/canvas/canvas_accessibility.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/card_editor.h"
#include "ui/canvas/overlays.h"
#include "ui/canvas/placing.h"
#include "ui/document/editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

namespace netloom::ui {
namespace {

constexpr qreal readableZoom = 0.65;

} // namespace

CanvasView::CanvasView(Editor &editor, QWidget *parent)
    : ZoomableView(parent)
    , m_bench{editor, *new CanvasScene(editor, this), *this,
              [this](const auto &addition) { commit(addition); }}
    , m_gesture(*this)
    , m_connectors(m_bench)
    , m_cardEditor(new CardEditor(m_bench))
    , m_zoomBar(createZoomBar(*this))
    , m_emptyHint(createEmptyHint(*this))
{
    installCanvasAccessibility();
    setScene(&m_bench.scene);
    setInteractive(false); // The tools take all input, and the items none.
    setAcceptDrops(false); // Dropped files are the window's.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(
        tr("The drawing of the network. Control with an arrow key goes from card to card, Page Down into "
           "one and Page Up out of it. Enter edits it, and Shift+F10 shows what else can be done."));

    connect(&m_bench.scene, &CanvasScene::diagramChanged, this, &CanvasView::followDiagram);
    connect(this, &ZoomableView::navigated, this, [this] {
        m_keepsFitting = false;
        if (m_gesture.tool())
            viewport()->update(); // What it shows at the pointer does not move with the drawing.
    });
    connect(&editor, &Editor::selectionChanged, this, &CanvasView::followSelection);
    connect(&editor, &Editor::designChanged, this, [this] {
        m_gesture.abandon(); // It was working on another design.
        m_keepsFitting = m_keepsFitting && m_bench.editor.design() == m_bench.editor.document().design();
    });
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_keepsFitting = true;
        followDiagram();
    });
    followDiagram();
}

CanvasView::~CanvasView()
{
    delete m_cardEditor; // Losing the focus later would have it edit through a bench that is gone.
}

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
    m_bench.scene.catchUp();
    m_bench.scene.expandTo(id);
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

bool CanvasView::copySelection()
{
    if (m_bench.editor.selection().isEmpty())
        return false;
    const Result<QByteArray> text =
        operations::copy(m_bench.editor.currentNetwork(), m_bench.editor.selection());
    if (text)
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
    else
        emit message(text.error().message);
    return bool(text);
}

void CanvasView::cut()
{
    if (copySelection())
        deleteSelection();
}

void CanvasView::copy()
{
    if (copySelection())
        emit message(tr("Copied. It can be pasted here, in another design, or as YAML in an editor."));
}

void CanvasView::paste()
{
    pasteAt(std::nullopt);
}

void CanvasView::pasteAt(std::optional<QPoint> point)
{
    m_bench.scene.catchUp();
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    const QList<ResourceId> &selection = m_bench.editor.selection();
    const ResourceId target = selection.size() == 1 ? selection.first() : ResourceId();
    commit(point ? pastingAt(m_bench.scene, text, *point)
                 : operations::paste(m_bench.scene.network(), text, target));
}

void CanvasView::duplicate()
{
    if (!m_bench.editor.selection().isEmpty())
        commit(operations::duplicate(m_bench.editor.currentNetwork(), m_bench.editor.selection()));
}

void CanvasView::deleteSelection()
{
    const QList<ResourceId> ids = m_bench.editor.selection();
    if (ids.isEmpty())
        return;
    const Network network = m_bench.editor.currentNetwork();
    const Result<operations::Addition> removal = operations::remove(network, ids);
    if (!removal) {
        m_bench.editor.remove(ids); // It says why not.
    } else if (m_bench.editor.perform(*removal)) {
        const QString done = ids.size() == 1 ? tr("Deleted “%1”.").arg(network.find(ids.first())->name.text)
                                             : tr("Deleted the selection.");
        const QStringList more = operations::alsoRemoved(network, ids, removal->edit);
        if (more.isEmpty())
            emit message(done + ' '
                         + tr("%1 undoes it.")
                               .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)));
        else
            emit deletedMore((QStringList{done} << more << removal->remark).join(' ').trimmed());
    }
    m_bench.scene.catchUp();
}

void CanvasView::rename()
{
    editText(0);
}

void CanvasView::editRanges()
{
    editText(1);
}

void CanvasView::editText(qsizetype index)
{
    if (m_bench.editor.selection().size() != 1)
        return;
    const ResourceId id = m_bench.editor.selection().first();
    m_cardEditor->accept();
    reveal(id);
    const QList<CardText> texts = textsOf(m_bench.scene, id);
    if (index < texts.size())
        m_cardEditor->open(texts[index]);
    else if (texts.isEmpty())
        emit editRequested(id);
}

void CanvasView::commit(const Result<operations::Addition> &addition)
{
    if (!addition) {
        emit message(addition.error().message);
        return;
    }
    m_bench.scene.catchUp();
    const layout::Diagram &diagram = m_bench.scene.diagram();
    const bool showedAll =
        diagram.cards.isEmpty() || viewport()->rect().contains(inViewport(diagram.bounds()));
    if (!m_bench.editor.perform(*addition))
        return;
    m_bench.scene.catchUp();
    const ResourceId made = addition->selected;
    if (!made)
        return;
    m_bench.scene.expandTo(made);
    m_bench.editor.setSelection(QList{made} + addition->alsoSelected);
    // Whoever saw the whole drawing goes on seeing it, for as long as it stays readable.
    const bool isCutOff = !viewport()->rect().contains(inViewport(diagram.bounds()));
    if (showedAll && isCutOff && !hasRoomFor(diagram.bounds())
        && zoomToFill(diagram.bounds()) >= readableZoom)
        zoomToFit();
    else
        showWithSurroundings(made);
    // A blank note is waiting to be written.
    const CardText text = textsOf(m_bench.scene, made).value(0);
    if (text.isProse && !m_bench.scene.network().find(made)->isGiven(text.key))
        rename();
}

/// Shows the largest of the cards around the resource that there is room for.
void CanvasView::showWithSurroundings(ResourceId id)
{
    const layout::Diagram &diagram = m_bench.scene.diagram();
    QRect rect = diagram.rectOf(id);
    if (rect.isNull())
        return;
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
    if (m_gesture.tool())
        viewport()->update();
}

void CanvasView::followSelection()
{
    viewport()->update();
    if (hasFocus() && !m_bench.editor.selection().isEmpty())
        announceFocus(*this, m_bench.editor.selection().last());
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

void CanvasView::drawForeground(QPainter *painter, const QRectF &rect)
{
    ZoomableView::drawForeground(painter, rect);
    painter->save();
    painter->setWorldMatrixEnabled(false);
    if (!m_bench.scene.isLifting())
        emit foregroundDrawn(painter);
    if (const Tool *tool = m_gesture.tool())
        tool->paint(*painter);
    else
        m_connectors.paint(*painter);
    painter->restore();
}

} // namespace netloom::ui
