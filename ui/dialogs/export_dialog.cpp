#include "ui/dialogs/export_dialog.h"

#include "core/base/files.h"
#include "core/operations/cloud_parts.h"
#include "ui/dialogs/export_form.h"
#include "ui/dialogs/export_preview.h"
#include "ui/dialogs/file_prompts.h"
#include "ui/dialogs/picture_settings.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/summaries.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QPushButton>

namespace netloom::ui {

ExportDialog::ExportDialog(const Editor &editor, ResourceId cluster, std::optional<formats::NetworkMode> mode,
                           QWidget *parent)
    : QDialog(parent)
    , m_analysis(editor.currentAnalysis())
    , m_document(editor.document())
    , m_form(new ExportForm(editor, m_analysis.network, cluster, mode))
    , m_errors(new Notice)
    , m_remarks(new Notice)
    , m_preview(new ExportPreview)
    , m_anyway(new QCheckBox(tr("Export anyway")))
    , m_exporter([this](const Result<formats::Export> &exported) { showText(exported); })
{
    setWindowTitle(tr("Export"));
    resize(1020, 680);

    QVBoxLayout *outcome = columnLayout(4);
    outcome->addWidget(m_errors);
    outcome->addWidget(m_remarks);
    outcome->addWidget(m_preview, 1);
    QHBoxLayout *columns = rowLayout(18);
    columns->addWidget(m_form);
    columns->addLayout(outcome, 1);
    QVBoxLayout *layout = dialogLayout(14, this);
    layout->addLayout(columns, 1);
    layout->addLayout(createButtons());
    orderTabsByLayout(*this);
    m_form->setFocus();

    connect(m_form, &ExportForm::changed, this, &ExportDialog::startPreview);
    connect(m_anyway, &QCheckBox::toggled, this, &ExportDialog::enableButtons);
    startPreview();
}

QLayout *ExportDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_copy = buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::askWhereToSave);

    QHBoxLayout *layout = rowLayout(8);
    layout->addWidget(m_anyway);
    layout->addWidget(buttons, 1);
    return layout;
}

QString ExportDialog::suggestedPath() const
{
    const formats::ExportTarget &target = m_form->target();
    return prompts::pathBeside(m_document, "network",
                               (target.isManifest ? '-' + target.key : QString()) + '.' + target.suffix);
}

void ExportDialog::startPreview()
{
    showErrors();
    m_text.reset();
    if (m_form->target().isPicture) {
        showPicture();
    } else {
        m_exporter.start(
            [analysis = m_analysis, wanted = m_form->request(QFileInfo(suggestedPath()).fileName())] {
                return operations::exportDesign(analysis, wanted);
            });
    }
    enableButtons();
}

void ExportDialog::showErrors()
{
    const operations::Analysis part =
        m_form->target().isManifest ? operations::partIn(m_analysis, m_form->target().cloud) : m_analysis;
    const int errors = int(part.count(rules::Severity::Error));
    QString text;
    if (errors > 0)
        text = tr("The design has %n error(s). The first is: %1", nullptr, errors)
                   .arg(part.findings.first().message);
    m_errors->setMessage(rules::Severity::Error, text);
    m_anyway->setVisible(errors > 0 && !m_form->target().showsErrors);
}

void ExportDialog::showPicture()
{
    m_exporter.cancel();
    const Status drawn = m_form->picture().setFormat(m_form->target().key);
    if (drawn)
        m_text.emplace();
    m_remarks->setMessage(rules::Severity::Warning, drawn ? QString() : drawn.error().toString());
    m_preview->showPicture(drawn ? m_form->picture().preview() : QImage());
}

void ExportDialog::showText(const Result<formats::Export> &exported)
{
    if (exported) {
        m_text = exported->text;
        m_remarks->setMessage(rules::Severity::Note, exported->notes.join('\n'));
    } else {
        m_remarks->setMessage(rules::Severity::Warning, exported.error().toString());
    }
    const formats::Export shown = exported ? *exported : formats::Export();
    m_preview->showText(m_form->target(), shown);
    m_form->showVariables(shown.variables);
    enableButtons();
}

void ExportDialog::enableButtons()
{
    const bool isAllowed = m_text && (m_anyway->isHidden() || m_anyway->isChecked());
    m_copy->setText(tr("Copy"));
    m_copy->setEnabled(isAllowed);
    m_save->setEnabled(isAllowed);
}

void ExportDialog::copy()
{
    if (m_form->target().isPicture)
        QGuiApplication::clipboard()->setImage(m_form->picture().image());
    else
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*m_text));
    m_copy->setText(tr("Copied"));
}

void ExportDialog::askWhereToSave()
{
    const formats::ExportTarget &target = m_form->target();
    prompts::askWhereToSave(this, tr("Save the Export"), suggestedPath(),
                            {QString("%1 (*.%2)").arg(target.label, target.suffix), target.suffix},
                            [this](const QString &path) { saveTo(path); });
}

void ExportDialog::saveTo(const QString &path)
{
    if (const Status written = write(path); !written) {
        prompts::showError(this, tr("The export was not saved."), written.error());
        return;
    }
    emit message(tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
    accept();
}

Status ExportDialog::write(const QString &path) const
{
    if (isOpenFile(m_document, path))
        return Error::badInput(tr("This file is open in Netloom. Choose another name."), path);
    // The command in the header names the file, which is only known now.
    const Result<formats::Export> exported =
        m_form->target().isPicture
            ? m_form->picture().write()
            : operations::exportDesign(m_analysis, m_form->request(QFileInfo(path).fileName()));
    return exported ? writeFile(path, exported->text) : exported.error();
}

} // namespace netloom::ui
