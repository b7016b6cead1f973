#pragma once

#include "core/deploy/deployment.h"
#include "ui/document/editor.h"

#include <QMainWindow>

namespace netloom::ui {

class DeliveryController;
class FileController;

/// Puts the views and controllers of one Editor together, which must outlive it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Editor &editor, deploy::Services services = {}, QWidget *parent = nullptr);

    FileController &files() const { return *m_files; }
    QSize sizeHint() const override { return {1440, 900}; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void showTitle();

    Editor &m_editor;
    FileController *m_files;
    DeliveryController *m_delivery = nullptr;
    bool m_areEditsSettled = false;
};

} // namespace netloom::ui
