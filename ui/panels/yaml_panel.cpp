#include "ui/panels/yaml_panel.h"

#include "core/operations/exporting.h"
#include "ui/panels/cluster_picker.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/yaml_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QToolButton>

namespace netloom::ui {

YamlPanel::YamlPanel(Editor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_controls(new QWidget(this))
    , m_format(new QComboBox)
    , m_file(new QComboBox)
    , m_cluster(new ClusterPicker)
    , m_copy(new QToolButton)
    , m_refusal(new Notice)
    , m_view(new YamlView)
    , m_renderer([this](const Rendering &rendering) { takeRendering(rendering); })
{
    m_format->setAccessibleName(tr("Format"));
    m_format->addItem(tr("What Save writes"));
    for (const formats::ExportTarget &target : formats::exportTargets()) {
        if (target.isManifest)
            m_format->addItem(tr("Export: %1").arg(target.label), target.key);
    }
    m_file->setAccessibleName(tr("File"));
    m_file->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_file->setMinimumContentsLength(18);
    m_file->hide();
    m_cluster->hide();
    m_copy->setText(tr("Copy"));
    m_view->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_view);

    QHBoxLayout *controls = rowLayout(6, m_controls);
    controls->setContentsMargins(0, 1, 8, 2);
    controls->addWidget(m_file);
    controls->addWidget(m_cluster);
    controls->addWidget(m_format);
    controls->addWidget(m_copy);
    QVBoxLayout *layout = columnLayout(0, this);
    layout->addWidget(m_refusal);
    layout->addWidget(m_view, 1);

    connect(&editor, &Editor::analysisChanged, this, &YamlPanel::startRendering);
    connect(&editor, &Editor::documentSaved, this, &YamlPanel::startRendering);
    connect(m_format, &QComboBox::currentIndexChanged, this, &YamlPanel::startRendering);
    connect(m_cluster, &QComboBox::currentIndexChanged, this, &YamlPanel::startRendering);
    connect(m_file, &QComboBox::activated, this, &YamlPanel::showChosenFile);
    connect(m_copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(m_files.value(m_file->currentIndex()).content));
    });
}

void YamlPanel::showEvent(QShowEvent * /*event*/)
{
    startRendering();
}

void YamlPanel::startRendering()
{
    if (!isVisible())
        return;
    m_cluster->showClustersOf(m_editor.analysis().network);
    m_cluster->setVisible(m_cluster->offersChoice() && m_format->currentData().isValid());
    const operations::ExportRequest request{.target = m_format->currentData().toString(),
                                            .cluster = m_cluster->label(),
                                            .force = true,
                                            .homePath = m_editor.document().homePath()};
    m_renderer.start(
        [request, document = m_editor.document(), analysis = m_editor.analysis()]() -> Rendering {
            if (request.target.isEmpty())
                return document.render(analysis.network.design());
            const Result<formats::Export> exported = operations::exportDesign(analysis, request);
            if (!exported)
                return exported.error();
            return QList<formats::File>{{{}, exported->text}};
        });
}

void YamlPanel::takeRendering(const Rendering &rendering)
{
    m_refusal->setMessage(rules::Severity::Warning, rendering ? QString() : rendering.error().toString());
    m_files = rendering ? *rendering : QList<formats::File>();

    const QVariant chosen = m_file->currentData();
    const QDir base = QFileInfo(m_editor.document().homePath()).dir();
    m_file->clear();
    for (const formats::File &file : std::as_const(m_files))
        m_file->addItem(base.relativeFilePath(QFileInfo(file.path).absoluteFilePath()), file.path);
    m_file->setCurrentIndex(std::max(0, m_file->findData(chosen)));
    m_file->setVisible(m_files.size() > 1);
    m_copy->setEnabled(!m_files.isEmpty());
    showChosenFile();
}

void YamlPanel::showChosenFile()
{
    m_view->setYaml(QString::fromUtf8(m_files.value(m_file->currentIndex()).content));
}

} // namespace netloom::ui
