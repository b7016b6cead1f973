#include "ui/start/starter_dialog.h"

#include "core/kinds/aws_catalog.h"
#include "core/kinds/azure_catalog.h"
#include "ui/start/starter_preview.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/text_input.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace netloom::ui {
namespace {

/// What the questions offer and say in one cloud.
struct CloudHints
{
    QStringList regions;
    QString name;
    QString region;
    QString range;
};

CloudHints hintsFor(Kind::Cloud cloud)
{
    if (cloud == Kind::Cloud::Aws) {
        return {aws::regions(), StarterDialog::tr("For the design, its VPC and its cluster."),
                StarterDialog::tr("Where AWS runs it."),
                StarterDialog::tr("One that no connected network uses, and at most a /16.")};
    }
    return {azure::regions(), StarterDialog::tr("For the design, its resource group and its cluster."),
            StarterDialog::tr("Where Azure runs it."),
            StarterDialog::tr("One that no connected network uses. Left empty, it grows with the cluster.")};
}

} // namespace

StarterDialog::StarterDialog(const operations::Starter &starter, QWidget *parent)
    : QDialog(parent)
    , m_starter(starter.name)
    , m_preview(new StarterPreview)
{
    setWindowTitle(tr("New Design"));
    resize(800, 520);

    QVBoxLayout *layout = columnLayout(4, this);
    layout->setContentsMargins(22, 18, 22, 18);
    layout->addWidget(plainLabel(starter.title, LabelRole::Heading));
    layout->addWidget(paragraph(starter.summary, LabelRole::Muted));
    layout->addSpacing(12);

    QHBoxLayout *columns = rowLayout(24);
    columns->addLayout(createForm(starter.cloud), 3);
    columns->addWidget(m_preview, 4);
    layout->addLayout(columns, 1);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    layout->addSpacing(12);
    layout->addWidget(buttons);
    // Only now does the dialog learn of it, and leave Cancel alone.
    m_create->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    showOutcome();
    // The range stays a placeholder, which grows with the cluster until the user gives one.
    for (const Subject subject : {Subject::Name, Subject::Region, Subject::Nodes}) {
        TextInput *input = m_questions[subject].input;
        input->setText(input->placeholderText());
    }
    m_questions[Subject::Name].input->selectAll();
    m_questions[Subject::Name].input->setFocus();
}

TextInput *StarterDialog::ask(QVBoxLayout &form, Subject subject, const QString &label, const QString &help)
{
    const Question question{new TextInput, footnote(help), new Notice};
    QVBoxLayout *field = columnLayout(4);
    addLabelled(*field, label, question.input, question.help);
    field->addWidget(question.fault);
    form.addLayout(field);
    connect(question.input, &TextInput::edited, this, &StarterDialog::showOutcome);
    m_questions.insert(subject, question);
    return question.input;
}

QLayout *StarterDialog::createForm(Kind::Cloud cloud)
{
    QVBoxLayout *form = columnLayout(14);
    const CloudHints hints = hintsFor(cloud);
    ask(*form, Subject::Name, tr("Name"), hints.name);
    ask(*form, Subject::Region, tr("Region"), hints.region)
        ->setSuggestions([regions = hints.regions] { return asSuggestions(regions); },
                         TextInput::Offer::OnRequest);
    ask(*form, Subject::Range, tr("Address range"), hints.range)->setFont(monospaceFont());
    ask(*form, Subject::Nodes, tr("Cluster size"),
        tr("The most nodes that it will have. Room for upgrades is added."));
    form->addStretch();
    return form;
}

QString StarterDialog::answerTo(Subject subject) const
{
    return m_questions.value(subject).input->text();
}

void StarterDialog::showOutcome()
{
    const auto sized = operations::sizeStarter(m_starter, {.name = answerTo(Subject::Name),
                                                           .region = answerTo(Subject::Region),
                                                           .range = answerTo(Subject::Range),
                                                           .nodes = answerTo(Subject::Nodes)});
    m_text = sized ? sized->text : QByteArray();
    m_create->setEnabled(bool(sized));
    m_preview->setOutdated(!sized);

    const operations::StarterFault fault = sized ? operations::StarterFault() : sized.error();
    const Subject blamed = m_questions.contains(fault.subject) ? fault.subject : Subject::Name;
    for (const auto &[subject, question] : std::as_const(m_questions).asKeyValueRange()) {
        const QString message = subject == blamed ? fault.message : QString();
        question.input->setWrong(!message.isEmpty());
        question.input->setAccessibleDescription(message.isEmpty() ? question.help->text() : message);
        question.help->setVisible(message.isEmpty());
        question.fault->setMessage(rules::Severity::Error, message);
    }
    if (!sized)
        return;

    m_preview->setStarter(*sized);
    m_questions[Subject::Name].input->setPlaceholderText(sized->answers.name);
    m_questions[Subject::Region].input->setPlaceholderText(sized->answers.region);
    m_questions[Subject::Range].input->setPlaceholderText(sized->answers.range);
    m_questions[Subject::Nodes].input->setPlaceholderText(sized->answers.nodes);
}

} // namespace netloom::ui
