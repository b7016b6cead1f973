#include "ui/canvas/overlays.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "ui/canvas/canvas_view.h"
#include "ui/style/theme.h"
#include "ui/widgets/icon_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace netloom::ui {
namespace {

class RoundedPlate final : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Colors &colors = Colors::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colors.border);
        painter.setBrush(colors.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
};

QString percentageOf(qreal zoom)
{
    return Tr::tr("%1%").arg(qRound(zoom * 100));
}

} // namespace

QWidget *createZoomBar(CanvasView &view)
{
    auto *bar = new RoundedPlate(&view);
    bar->setAccessibleName(Tr::tr("Zoom"));
    bar->setAttribute(Qt::WA_NoMousePropagation);
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    const auto addButton = [&](const QString &text, const QString &name, auto slot) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFocusPolicy(Qt::NoFocus); // The View menu has them all, with shortcuts.
        QObject::connect(button, &QToolButton::clicked, &view, slot);
        row->addWidget(button);
        return button;
    };
    addButton(QStringLiteral("−"), Tr::tr("Zoom out"), &CanvasView::zoomOut);
    QToolButton *level = addButton(percentageOf(1), Tr::tr("Actual size"), &CanvasView::resetZoom);
    level->setFixedWidth(level->sizeHint().width() + 6);
    addButton("+", Tr::tr("Zoom in"), &CanvasView::zoomIn);
    addButton(Tr::tr("Fit"), Tr::tr("Zoom to fit"), &CanvasView::zoomToFit);
    QObject::connect(&view, &CanvasView::zoomChanged, level,
                     [level](qreal zoom) { level->setText(percentageOf(zoom)); });
    return bar;
}

QWidget *createEmptyHint(CanvasView &view)
{
    auto *hint = new QWidget(&view);
    hint->setObjectName("emptyHint");
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *column = new QVBoxLayout(hint);
    column->setSpacing(8);
    const auto addText = [column](const QString &text, const QString &role) {
        auto *label = new QLabel(text);
        label->setProperty("role", role);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    };
    column->addStretch(4);
    column->addWidget(new IconLabel(56, kindIcon(kinds::vnet())), 0, Qt::AlignHCenter);
    column->addSpacing(6);
    addText(Tr::tr("Drag a virtual network or a VPC here to begin"), "heading");
    addText(
        Tr::tr(
            "Choose Azure or AWS above the palette. The network gets a free address range. Then drop subnets in it, and a route table, a bastion or a "
            "cluster on those."),
        "muted");
    addText(Tr::tr("Or open the ASO, CAPZ or CAPA manifests that you already have."), "muted");
    column->addStretch(5);
    return hint;
}

} // namespace netloom::ui
