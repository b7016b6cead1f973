#include "ui/window/file_controller.h"

#include "ui/dialogs/file_prompts.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/summaries.h"

#include <QDir>

namespace netloom::ui {

FileController::FileController(Editor &editor, QWidget *window)
    : QObject(window)
    , m_editor(editor)
    , m_window(window)
{}

void FileController::showOpenError(const Error &error)
{
    prompts::showError(m_window, tr("This cannot be opened."), error);
}

void FileController::save(const Continuation &then)
{
    if (m_editor.document().hasFiles())
        finishSave(m_editor.save(), then);
    else
        saveAs(then);
}

void FileController::saveAs(const Continuation &then)
{
    const operations::Document &document = m_editor.document();
    const bool isImport = document.format() == operations::Document::Format::Manifests;
    const QString stem = m_editor.design().name().isEmpty() ? QString("design") : m_editor.design().name();
    const QString suggested = document.hasFiles() && !isImport
                                  ? document.homePath()
                                  : QDir(prompts::folderOf(document)).filePath(stem + ".yaml");
    prompts::askWhereToSave(
        prompts::frontOf(m_window), tr("Save as a Design"), suggested, prompts::FileType::design(),
        [this, isImport, then](const QString &path) {
            if (isImport && isOpenFile(m_editor.document(), path))
                finishSave(
                    Error::badInput(tr("This is one of the open manifests. Choose another name."), path),
                    then);
            else
                finishSave(m_editor.saveAsDesign(path), then);
        });
}

void FileController::settleEdits(const Continuation &then)
{
    if (!m_editor.isModified()) {
        then();
        return;
    }
    prompts::ask(m_window, tr("Save the changes to %1?").arg(documentTitle(m_editor.document())),
                 tr("Otherwise they are lost."),
                 {{tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
                  {tr("Discard"), QMessageBox::DestructiveRole, then}});
}

void FileController::finishSave(const Status &status, const Continuation &then)
{
    if (status) {
        emit message(tr("Saved %1.").arg(documentTitle(m_editor.document())));
        if (then)
            then();
    } else if (status.error().cause == Error::Cause::ChangedOnDisk) {
        askAboutConflict(status.error(), then);
    } else {
        prompts::ask(prompts::frontOf(m_window), tr("The design was not saved."), status.error().toString(),
                     {{tr("Save As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }}});
    }
}

void FileController::askAboutConflict(const Error &conflict, const Continuation &then)
{
    const auto overwrite = [this, then] {
        finishSave(m_editor.save(operations::Document::OnConflict::Overwrite), then);
    };
    const auto reload = [this] { emit reloadRequested(); };
    QList<prompts::Answer> answers{{tr("Save As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }},
                                   {tr("Overwrite"), QMessageBox::DestructiveRole, overwrite}};
    // Not under a dialog that is at work on this document.
    if (prompts::frontOf(m_window) == m_window)
        answers.append({tr("Reload and Lose My Edits"), QMessageBox::DestructiveRole, reload});
    prompts::ask(
        prompts::frontOf(m_window), tr("%1 has changed on disk.").arg(QFileInfo(conflict.file).fileName()),
        tr("Something else has written to it since it was opened. Overwriting loses that change."), answers);
}

} // namespace netloom::ui
