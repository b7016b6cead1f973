#pragma once

#include "core/operations/exporting.h"
#include "ui/document/editor.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace netloom::ui {

class Notice;
class YamlView;

/// Previews an export of the design as it was when the dialog opened, and saves or copies it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ExportDialog(const Editor &editor, QWidget *parent = nullptr);

signals:
    void message(const QString &text);

private:
    QWidget *createSettings();
    QLayout *createPreview();
    QLayout *createButtons();
    void fillChoices();

    operations::ExportRequest request(const QString &fileName) const;
    QString suggestedFileName() const;
    void startPreview();
    void showPreview(const Result<formats::Export> &exported);
    void enableButtons();
    void copy();
    void saveTo(const QString &path);
    Status write(const QString &path) const;

    const operations::Analysis m_analysis;
    const operations::Document m_document;
    std::optional<formats::Export> m_export;

    QComboBox *m_target;
    QLabel *m_targetHelp;
    QComboBox *m_cluster;
    QComboBox *m_network;
    QLabel *m_networkHelp;
    QCheckBox *m_resolve;
    QPlainTextEdit *m_variables;
    Notice *m_errors;
    Notice *m_remarks;
    YamlView *m_preview;
    QPlainTextEdit *m_command;
    QCheckBox *m_anyway;
    QPushButton *m_copy = nullptr;
    QPushButton *m_save = nullptr;
    LatestJob<Result<formats::Export>> m_exporter;
};

} // namespace netloom::ui
