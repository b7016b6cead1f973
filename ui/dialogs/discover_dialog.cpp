#include "ui/dialogs/discover_dialog.h"

#include "ui/document/editor.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace netloom::ui {

DiscoverDialog::DiscoverDialog(Editor &editor, const deploy::Services &services, const deploy::Target &target,
                               QWidget *parent)
    : QDialog(parent)
    , m_editor(editor)
    , m_explorer(services, target)
    , m_heading(plainLabel(tr("Choose resource groups"), LabelRole::Heading))
    , m_form(new QWidget)
    , m_filter(new QLineEdit)
    , m_groups(new QListWidget)
    , m_forAdoption(new QRadioButton(tr("For &adoption: the design will take them over")))
    , m_notes(new QPlainTextEdit)
    , m_notice(new Notice)
    , m_progress(new QProgressBar)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    , m_import(m_buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole))
{
    setWindowTitle(tr("Import from Azure"));
    layOut(target);
    connect(&m_explorer, &discover::Explorer::groupsListed, this, &DiscoverDialog::showGroups);
    connect(&m_explorer, &discover::Explorer::discovered, this, &DiscoverDialog::showSketch);
    connect(m_filter, &QLineEdit::textChanged, this, &DiscoverDialog::filterGroups);
    connect(m_groups, &QListWidget::itemChanged, this, [this] { setBusy(false); });
    connect(m_notice, &Notice::actionChosen, this, &DiscoverDialog::listGroups);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &DiscoverDialog::importGroups);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listGroups();
}

void DiscoverDialog::layOut(const deploy::Target &target)
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_groups->setAccessibleName(tr("Resource groups"));
    auto *asExisting = new QRadioButton(tr("As &existing resources: the design only refers to them"));
    asExisting->setChecked(true);
    QVBoxLayout *form = columnLayout(8, m_form);
    form->addWidget(m_filter);
    form->addWidget(m_groups, 1);
    form->addWidget(asExisting);
    form->addWidget(m_forAdoption);
    form->addWidget(footnote(tr("Importing changes nothing in Azure. An adoption happens when you apply.")));

    m_notes->setReadOnly(true);
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->hide();
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_import->setDefault(true);

    QVBoxLayout *layout = dialogLayout(8, this);
    layout->addWidget(m_heading);
    layout->addWidget(paragraph(
        target.isRehearsal ? tr("From the rehearsal subscription, a simulation. The toolbar picks another.")
                           : tr("From subscription %1.").arg(target.subscription),
        LabelRole::Muted));
    layout->addWidget(m_notice);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_notes, 1);
    layout->addWidget(m_progress);
    layout->addSpacing(6);
    layout->addWidget(m_buttons);
    resize(520, 500);
}

void DiscoverDialog::listGroups()
{
    m_notice->clear();
    setBusy(true);
    m_explorer.listGroups();
}

void DiscoverDialog::showGroups(const Result<QStringList> &names)
{
    if (!names)
        m_notice->setMessage(rules::Severity::Error, names.error().toString(), {tr("Try Again")});
    else if (names->isEmpty())
        m_notice->setMessage(rules::Severity::Note, tr("This subscription has no resource groups."));
    for (const QString &name : names ? *names : QStringList()) {
        auto *item = new QListWidgetItem(name);
        item->setCheckState(Qt::Unchecked);
        m_groups->addItem(item);
    }
    setBusy(false);
    m_filter->setFocus();
}

void DiscoverDialog::filterGroups()
{
    for (int row = 0; row < m_groups->count(); ++row) {
        QListWidgetItem &item = *m_groups->item(row);
        item.setHidden(!item.text().contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
    }
}

QStringList DiscoverDialog::chosenGroups() const
{
    QStringList names;
    for (int row = 0; row < m_groups->count(); ++row) {
        if (const QListWidgetItem &item = *m_groups->item(row); item.checkState() == Qt::Checked)
            names << item.text();
    }
    return names;
}

void DiscoverDialog::importGroups()
{
    m_notice->clear();
    setBusy(true);
    m_explorer.discover(chosenGroups(), m_forAdoption->isChecked() ? discover::Purpose::Adoption
                                                                   : discover::Purpose::Context);
}

void DiscoverDialog::showSketch(const Result<discover::Sketch> &sketch)
{
    setBusy(false);
    if (!sketch)
        return m_notice->setMessage(rules::Severity::Error, sketch.error().toString());
    m_editor.setDocument({});
    m_editor.perform(tr("Import from Azure"), [design = sketch->design](const Design &) { return design; });
    if (sketch->notes.isEmpty())
        return accept();

    m_heading->setText(tr("Imported %n resource(s)", nullptr, int(sketch->design.size())));
    m_form->hide();
    m_notes->setPlainText(sketch->notes.join("\n\n"));
    m_notes->show();
    m_import->hide();
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
    m_buttons->button(QDialogButtonBox::Close)->setDefault(true);
}

void DiscoverDialog::setBusy(bool isBusy)
{
    m_progress->setVisible(isBusy);
    m_form->setEnabled(!isBusy);
    m_import->setEnabled(!isBusy && !chosenGroups().isEmpty());
}

} // namespace netloom::ui
