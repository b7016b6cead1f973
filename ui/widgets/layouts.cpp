#include "ui/widgets/layouts.h"

#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>

#include <memory>

namespace netloom::ui {
namespace {

void collectTabStops(QLayoutItem &item, QWidgetList &stops)
{
    QWidget *widget = item.widget();
    if (widget && !widget->focusProxy() && (widget->focusPolicy() & Qt::TabFocus)) {
        stops << widget;
    } else if (QLayout *layout = widget ? widget->layout() : item.layout()) {
        for (int index = 0; index < layout->count(); ++index)
            collectTabStops(*layout->itemAt(index), stops);
    }
}

} // namespace

QVBoxLayout *columnLayout(int spacing, QWidget *parent)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

QHBoxLayout *rowLayout(int spacing, QWidget *parent)
{
    auto *layout = new QHBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

QVBoxLayout *dialogLayout(int spacing, QWidget *dialog)
{
    QVBoxLayout *layout = columnLayout(spacing, dialog);
    layout->setContentsMargins(18, 16, 18, 16);
    return layout;
}

QHBoxLayout *controlsLayout(QWidget *controls)
{
    QHBoxLayout *layout = rowLayout(6, controls);
    layout->setContentsMargins(0, 1, 8, 2);
    return layout;
}

void addLabelled(QVBoxLayout &layout, const QString &label, QWidget *control, QLabel *help)
{
    control->setAccessibleName(label);
    if (!layout.isEmpty())
        layout.addSpacing(10);
    layout.addWidget(plainLabel(label));
    layout.addWidget(control);
    if (help)
        layout.addWidget(help);
}

void retire(QWidget *widget)
{
    widget->hide();
    widget->deleteLater();
}

void retireAll(QLayout &layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (item->widget())
            retire(item->widget());
    }
}

void orderTabsByLayout(QWidget &root, QWidget *start)
{
    QWidgetList stops = start ? QWidgetList{start} : QWidgetList();
    collectTabStops(*root.layout(), stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace netloom::ui
