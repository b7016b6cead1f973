#include "ui/dialogs/file_prompts.h"

#include "core/base/tr.h"
#include "core/operations/document.h"

#include <QFileDialog>

namespace netloom::ui::prompts {
namespace {

QFileDialog *createFileDialog(QWidget *parent, const QString &title, const QString &folder,
                              const FileType &type)
{
    auto *dialog = new QFileDialog(parent, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({type.filter, Tr::tr("All files (*)")});
    dialog->resize(820, 520); // Where the desktop has none of its own, Qt's starts cramped.
    return dialog;
}

/// Queued, so that the dialog is gone before whatever follows opens another.
void openThen(QFileDialog *dialog, const std::function<void(const QStringList &)> &use)
{
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog->parent(), use, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

FileType FileType::design()
{
    return {Tr::tr("Designs and manifests (*.yaml *.yml *.json *.netloom)"), "yaml"};
}

FileType FileType::sheet()
{
    return {Tr::tr("Spreadsheets as text (*.csv *.tsv *.txt)"), "csv"};
}

QString folderOf(const operations::Document &document)
{
    return document.hasFiles() ? QFileInfo(document.homePath()).absolutePath() : QDir::currentPath();
}

QString pathBeside(const operations::Document &document, const QString &fallback, const QString &ending)
{
    const QString stem = QFileInfo(document.homePath()).completeBaseName();
    return QDir(folderOf(document)).filePath((stem.isEmpty() ? fallback : stem) + ending);
}

void askForFile(QWidget *parent, const QString &title, const QString &folder, const FileType &type,
                const std::function<void(const QString &)> &use)
{
    QFileDialog *dialog = createFileDialog(parent, title, folder, type);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openThen(dialog, [use](const QStringList &paths) { use(paths.first()); });
}

void askForFiles(QWidget *parent, const QString &title, const QString &folder,
                 const std::function<void(const QStringList &)> &use)
{
    QFileDialog *dialog = createFileDialog(parent, title, folder, FileType::design());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    openThen(dialog, use);
}

void askForFolder(QWidget *parent, const QString &title, const QString &folder,
                  const std::function<void(const QStringList &)> &use)
{
    QFileDialog *dialog = createFileDialog(parent, title, folder, FileType::design());
    dialog->setFileMode(QFileDialog::Directory);
    openThen(dialog, use);
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedPath, const FileType &type,
                    const std::function<void(const QString &)> &use)
{
    const QFileInfo suggested(suggestedPath);
    QFileDialog *dialog = createFileDialog(parent, title, suggested.absolutePath(), type);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type.suffix);
    dialog->selectFile(suggested.fileName());
    openThen(dialog, [use](const QStringList &paths) { use(paths.first()); });
}

} // namespace netloom::ui::prompts
