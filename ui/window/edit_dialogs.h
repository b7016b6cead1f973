#pragma once

#include <functional>

class QDialog;

namespace netloom::ui {

class Editor;

/// Opens a dialog that works out an edit for the design as it is now, and so is rejected if that changes.
/// `perform` runs if it is accepted. The dialog deletes itself.
void openEditDialog(QDialog *dialog, const Editor &editor, const std::function<void()> &perform);

} // namespace netloom::ui
