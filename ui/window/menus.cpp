#include "ui/window/menus.h"

#include <QMenu>

#include <algorithm>

namespace netloom::ui {

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence &usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!keys.contains(usual))
        keys << usual;
    return keys;
}

void addAsSecondSection(QMenu &menu, const QList<QAction *> &actions)
{
    if (actions.isEmpty())
        return;
    const QList<QAction *> present = menu.actions();
    const auto separator = std::ranges::find_if(present, &QAction::isSeparator);
    QAction *before = separator == present.end() ? nullptr : *separator;
    menu.insertSeparator(before);
    menu.insertActions(before, actions);
}

} // namespace netloom::ui
