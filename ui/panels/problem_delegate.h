#pragma once

#include <QStyledItemDelegate>

namespace netloom::ui {

/// Draws a row of a ProblemModel on two lines: severity, resource and place, message, and the fix as a link.
class ProblemDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    struct Parts
    {
        QRect icon;
        QRect resource;
        QRect message;
        QRect fix;       ///< Empty without a fix.
        QRect moreFixes; ///< Empty unless there are several.
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    static Parts partsOf(const QRect &row, const QFont &font, const QModelIndex &index);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    static void paintRow(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index);
};

} // namespace netloom::ui
