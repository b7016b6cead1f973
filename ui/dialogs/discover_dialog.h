#pragma once

#include "core/discover/explorer.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;
class QRadioButton;

namespace netloom::ui {

class Editor;
class Notice;

/// Lets the user pick resource groups, and opens what they hold as a new design.
class DiscoverDialog : public QDialog
{
    Q_OBJECT

public:
    DiscoverDialog(Editor &editor, const deploy::Services &services, const deploy::Target &target,
                   QWidget *parent = nullptr);

private:
    void layOut(const deploy::Target &target);
    void listGroups();
    void showGroups(const Result<QStringList> &names);
    void filterGroups();
    QStringList chosenGroups() const;
    void importGroups();
    void showSketch(const Result<discover::Sketch> &sketch);
    void setBusy(bool isBusy);

    Editor &m_editor;
    discover::Explorer m_explorer;
    QLabel *m_heading;
    QWidget *m_form;
    QLineEdit *m_filter;
    QListWidget *m_groups;
    QRadioButton *m_forAdoption;
    QPlainTextEdit *m_notes;
    Notice *m_notice;
    QProgressBar *m_progress;
    QDialogButtonBox *m_buttons;
    QPushButton *m_import;
};

} // namespace netloom::ui
