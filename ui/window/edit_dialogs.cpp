#include "ui/window/edit_dialogs.h"

#include "ui/document/editor.h"

#include <QDialog>

namespace netloom::ui {

void openEditDialog(QDialog *dialog, const Editor &editor, const std::function<void()> &perform)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto watch = QObject::connect(&editor, &Editor::designChanged, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [watch, perform] {
        QObject::disconnect(watch);
        perform();
    });
    dialog->open();
}

} // namespace netloom::ui
