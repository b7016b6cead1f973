#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace netloom::operations {
class Document;
}

/// File dialogs. Each returns at once, deletes itself, and calls back only if the user chooses something.
namespace netloom::ui::prompts {

struct FileType
{
    QString filter; ///< As QFileDialog takes it.
    QString suffix; ///< For a name that has none.

    static FileType design();
    static FileType sheet();
};

/// Where a file dialog starts.
QString folderOf(const operations::Document &document);
/// Beside the document and named after it, or else called `fallback`, with `ending` at the end.
QString pathBeside(const operations::Document &document, const QString &fallback, const QString &ending);

void askForFile(QWidget *parent, const QString &title, const QString &folder, const FileType &type,
                const std::function<void(const QString &)> &use);
/// For a design, or manifests.
void askForFiles(QWidget *parent, const QString &title, const QString &folder,
                 const std::function<void(const QStringList &)> &use);
void askForFolder(QWidget *parent, const QString &title, const QString &folder,
                  const std::function<void(const QStringList &)> &use);
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedPath, const FileType &type,
                    const std::function<void(const QString &)> &use);

} // namespace netloom::ui::prompts
