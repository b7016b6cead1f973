#pragma once

class QHBoxLayout;
class QLabel;
class QLayout;
class QString;
class QVBoxLayout;
class QWidget;

namespace netloom::ui {

/// Layouts with no margins.
QVBoxLayout *columnLayout(int spacing, QWidget *parent = nullptr);
QHBoxLayout *rowLayout(int spacing, QWidget *parent = nullptr);

/// The column of a dialog, with the margins that they all have.
QVBoxLayout *dialogLayout(int spacing, QWidget *dialog);
/// The row of a panel's controls, which stand beside its tab.
QHBoxLayout *controlsLayout(QWidget *controls);

/// Adds a control to a form, with its label above it and any help below.
void addLabelled(QVBoxLayout &layout, const QString &label, QWidget *control, QLabel *help = nullptr);

/// Takes a widget away at once but deletes it later, as one of its own signals may be the cause.
void retire(QWidget *widget);

/// Retires every widget in the layout.
void retireAll(QLayout &layout);

/// Makes Tab follow the layouts below `root`, where it would follow the order in which widgets were made.
/// With a `start`, the order goes on from that.
void orderTabsByLayout(QWidget &root, QWidget *start = nullptr);

} // namespace netloom::ui
