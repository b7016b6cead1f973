#pragma once

#include "ui/document/editor.h"

class QWidget;

namespace netloom::ui {

/// The files of one window's document: saving them, with the questions and errors that go with that.
class FileController : public QObject
{
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    FileController(Editor &editor, QWidget *window);

    void showOpenError(const Error &error);

    /// `then` runs only once the design is saved.
    void save(const Continuation &then = {});
    void saveAs(const Continuation &then = {});
    /// Runs `then` once any unsaved edits are saved or given up.
    void settleEdits(const Continuation &then);

signals:
    void message(const QString &text);
    void reloadRequested();

private:
    void finishSave(const Status &status, const Continuation &then);
    void askAboutConflict(const Error &conflict, const Continuation &then);

    Editor &m_editor;
    QWidget *m_window;
};

} // namespace netloom::ui
