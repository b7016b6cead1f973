#pragma once

#include "core/formats/export.h"
#include "ui/document/editor.h"

#include <QDialog>

class QCheckBox;

namespace netloom::ui {

class ExportForm;
class ExportPreview;
class Notice;

/// Previews an export of the design as it was when the dialog opened, and saves or copies it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `cluster` and `mode` are as for an ExportForm.
    ExportDialog(const Editor &editor, ResourceId cluster, std::optional<formats::NetworkMode> mode,
                 QWidget *parent = nullptr);

signals:
    void message(const QString &text);

private:
    QLayout *createButtons();
    QString suggestedPath() const;
    void startPreview();
    /// Those of the part that the target exports.
    void showErrors();
    void showPicture();
    void showText(const Result<formats::Export> &exported);
    void enableButtons();

    void copy();
    void askWhereToSave();
    void saveTo(const QString &path);
    Status write(const QString &path) const;

    const operations::Analysis m_analysis;
    const operations::Document m_document;
    /// What is previewed. Empty for a picture, which is written only when it is saved.
    std::optional<QByteArray> m_text;

    ExportForm *m_form;
    Notice *m_errors;
    Notice *m_remarks;
    ExportPreview *m_preview;
    QCheckBox *m_anyway;
    QPushButton *m_copy = nullptr;
    QPushButton *m_save = nullptr;

    LatestJob<Result<formats::Export>> m_exporter;
};

} // namespace netloom::ui
