#pragma once

#include <QStyledItemDelegate>

namespace netloom::ui {

/// Draws how much of a range is used, and behind that how much is needed.
class AddressMeter : public QStyledItemDelegate
{
public:
    /// Shares of the whole. A cell without the first has no meter.
    enum Role { UsedShare = Qt::UserRole, NeededShare };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace netloom::ui
