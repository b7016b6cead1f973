#include "ui/panels/address_meter.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace netloom::ui {

void AddressMeter::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (!index.data(UsedShare).isValid())
        return;
    constexpr qreal height = 6;
    constexpr qreal margin = 12;
    constexpr qreal widest = 160;
    const QRectF cell = option.rect;
    const qreal width = std::clamp(cell.width() - 2 * margin, height, widest);
    const auto drawBar = [&](qreal share, const QColor &color) {
        if (share <= 0)
            return;
        painter->setBrush(color);
        painter->drawRoundedRect(QRectF(cell.left() + margin, cell.center().y() - height / 2,
                                        std::clamp(share * width, height, width), height),
                                 height / 2, height / 2);
    };

    const Colors &colors = Colors::of(option.palette);
    const qreal needed = index.data(NeededShare).toReal();
    const QColor ink = needed > 1 ? colors.warning : colors.accent;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    drawBar(1, colors.border);
    drawBar(needed, blended(colors.surface, ink, 0.45F));
    drawBar(index.data(UsedShare).toReal(), ink);
    painter->restore();
}

} // namespace netloom::ui
