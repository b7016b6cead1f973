#pragma once

#include <QKeySequence>

class QAction;
class QMenu;

namespace netloom::ui {

/// The platform's own keys, and `usual` too, as some desktops have none.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence &usual);

/// For commands on the selection, which the first section of the canvas's menu is about too.
void addAsSecondSection(QMenu &menu, const QList<QAction *> &actions);

} // namespace netloom::ui
