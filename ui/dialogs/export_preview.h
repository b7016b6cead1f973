#pragma once

#include "core/formats/export.h"

#include <QStackedWidget>

class QPlainTextEdit;

namespace netloom::ui {

class PicturePreview;
class ReportPreview;
class YamlView;

/// Shows an export as what it is: manifests with their command, a report or a picture.
class ExportPreview final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ExportPreview(QWidget *parent = nullptr);

    void showText(const formats::ExportTarget &target, const formats::Export &exported);
    void showPicture(const QImage &image);

private:
    YamlView *m_manifests;
    QPlainTextEdit *m_command;
    ReportPreview *m_report;
    PicturePreview *m_picture;
};

} // namespace netloom::ui
