#include "ui/dialogs/export_preview.h"

#include "ui/dialogs/picture_preview.h"
#include "ui/dialogs/report_preview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/yaml_view.h"

#include <QBoxLayout>

namespace netloom::ui {

ExportPreview::ExportPreview(QWidget *parent)
    : QStackedWidget(parent)
    , m_manifests(new YamlView)
    , m_command(monospaceBox())
    , m_report(new ReportPreview)
    , m_picture(new PicturePreview)
{
    auto *page = new QWidget;
    QVBoxLayout *layout = columnLayout(4, page);
    layout->addWidget(m_manifests, 1);
    addLabelled(*layout, tr("Command that sends it to a management cluster"), m_command);
    m_command->setFixedHeight(3 * m_command->fontMetrics().lineSpacing() + 12);
    for (QWidget *preview : QWidgetList{page, m_report, m_picture})
        addWidget(preview);
}

void ExportPreview::showText(const formats::ExportTarget &target, const formats::Export &exported)
{
    const QString text = QString::fromUtf8(exported.text);
    if (target.isManifest)
        m_manifests->setYaml(text);
    else if (target.key == "markdown")
        m_report->setReport(text);
    else
        m_report->setPlainText(text);
    m_command->setPlainText(exported.command);
    setCurrentWidget(target.isManifest ? m_manifests->parentWidget() : m_report);
}

void ExportPreview::showPicture(const QImage &image)
{
    m_picture->setImage(image);
    setCurrentWidget(m_picture);
}

} // namespace netloom::ui
