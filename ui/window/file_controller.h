#pragma once

#include "ui/document/editor.h"

class QWidget;

namespace netloom::ui {

/// New, Open and Save, with the questions and errors that go with them.
class FileController : public QObject
{
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    FileController(Editor &editor, QWidget *window);

    void startNew();
    void startFrom(const QString &starterName);
    void chooseFiles();
    void chooseFolder();
    /// Replaces the document without asking, or shows why the files cannot be read.
    void open(const QStringList &paths);
    void showOpenError(const Error &error);

    /// `then` runs only once the design is saved.
    void save(const Continuation &then = {});
    void saveAs(const Continuation &then = {});
    /// Runs `then` once any unsaved edits are saved or given up.
    void settleEdits(const Continuation &then);

signals:
    void message(const QString &text);

private:
    void show(const Result<operations::Document> &document);
    void finishSave(const Status &status, const Continuation &then);
    void askAboutConflict(const Error &conflict, const Continuation &then);
    QWidget *promptParent() const;
    QString folder() const;

    Editor &m_editor;
    QWidget *m_window;
};

} // namespace netloom::ui
