#include "ui/dialogs/remote_machines_dialog.h"

#include "core/analysis/aws_placement.h"
#include "core/kinds/kinds.h"
#include "ui/document/editor.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace netloom::ui {
namespace {

QString purposeOf(aws::GroupRole role)
{
    switch (role) {
    case aws::GroupRole::Node:
        return RemoteMachinesDialog::tr(
            "Lets in the kubelet’s and the pod network’s traffic from the cluster.");
    case aws::GroupRole::Lb:
        return RemoteMachinesDialog::tr("The cloud provider adds its rules for load balancers to this one.");
    default:
        return RemoteMachinesDialog::tr("CAPA gives every such machine a group for this role.");
    }
}

} // namespace

RemoteMachinesDialog::RemoteMachinesDialog(const Editor &editor, ResourceId group, QWidget *parent)
    : QDialog(parent)
    , m_editor(editor)
    , m_network(editor.currentNetwork())
    , m_group(*m_network.findAs<AwsMachineGroup>(group))
    , m_addsIngress(new QCheckBox(tr("Add the ingress &rules that the cluster and these machines need")))
    , m_connects(new QCheckBox)
    , m_refusal(new Notice)
{
    setWindowTitle(tr("Machines in Another VPC"));
    setMinimumWidth(80 * fontMetrics().averageCharWidth());
    const Vpc *vpc = aws::placementOf(m_group).vpc;

    QVBoxLayout *layout = dialogLayout(12, this);
    layout->addWidget(
        paragraph(vpc ? tr("“%1” needs security groups in “%2”").arg(m_group.name.text, vpc->name.text)
                      : tr("“%1” needs security groups in its own VPC").arg(m_group.name.text),
                  LabelRole::Heading));
    layout->addWidget(paragraph(
        tr("A security group serves only its own VPC, so the machines would not launch with the cluster’s. An override "
           "replaces the cluster’s group for one role. An additional group would not do, as it replaces none."),
        LabelRole::Muted));
    for (const aws::GroupRole role : m_group.groupRoles())
        addQuestion(*layout, role, vpc);
    addOptions(*layout, vpc);
    layout->addWidget(m_refusal);
    layout->addStretch();

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(tr("Later"), QDialogButtonBox::RejectRole)
        ->setToolTip(tr("The problem list keeps what is missing, with its fixes."));
    layout->addWidget(buttons);
    buttons->addButton(tr("Set Up"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RemoteMachinesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    orderTabsByLayout(*this);
    m_questions.first().choice->setFocus();
}

void RemoteMachinesDialog::addQuestion(QVBoxLayout &layout, aws::GroupRole role, const Vpc *vpc)
{
    Question question{role, new QComboBox, new QLineEdit};
    question.choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const QList<const AwsSecurityGroup *> candidates = rules::remote::candidatesFor(m_group);
    for (const AwsSecurityGroup *candidate : candidates) {
        question.choice->addItem(kindIcon(*candidate->kind), candidate->name.text);
        question.answers << candidate->id;
    }
    if (vpc && !vpc->isOpaque()) {
        question.choice->addItem(actionIcon("add"), tr("A new group in “%1”").arg(vpc->name.text));
        question.answers << Value();
    }
    question.choice->addItem(actionIcon("lock"), tr("An existing group, by its id"));
    const QString label = kinds::awsMachineGroup().field(aws::overrideKeyOf(role))->label;
    question.id->setAccessibleName(tr("%1: id").arg(label));
    question.id->setPlaceholderText(tr("sg-… or ${VARIABLE}"));

    const AwsSecurityGroup *present = m_group.overrides.value(role).target;
    const qsizetype likely = candidates.indexOf(
        candidates.contains(present) ? present : rules::remote::suggestionFor(m_group, role));
    question.choice->setCurrentIndex(int(likely < 0 ? candidates.size() : likely));
    if (present && present->isOpaque()) {
        question.choice->setCurrentIndex(int(question.answers.size()));
        question.id->setText(referenceTo(*present).text());
    }

    QVBoxLayout *field = columnLayout(4);
    addLabelled(*field, label, question.choice);
    field->addWidget(question.id);
    field->addWidget(footnote(purposeOf(role)));
    layout.addLayout(field);
    const auto showId = [this, question] {
        question.id->setVisible(question.choice->currentIndex() == question.answers.size());
        m_refusal->clear();
    };
    connect(question.choice, &QComboBox::currentIndexChanged, this, showId);
    connect(question.id, &QLineEdit::textChanged, m_refusal, &Notice::clear);
    question.id->setHidden(question.choice->currentIndex() != question.answers.size());
    m_questions << question;
}

void RemoteMachinesDialog::addOptions(QVBoxLayout &layout, const Vpc *vpc)
{
    const Vpc *home = m_group.cluster->vpc.target;
    const bool isPeered = home && vpc && home->peeringWith(*vpc);
    m_connects->setText(isPeered ? tr("Add the missing routes over the &peering")
                                 : tr("&Peer the two VPCs, and add the routes on both sides"));
    // Manifests have no place for either.
    const auto fits = [this](const rules::Remedy &remedy) {
        return remedy.isPossible() && m_editor.preview(operations::Addition{{}, remedy.toFix().edit});
    };
    m_connects->setChecked(fits(rules::remote::connectVpcs(m_group)));
    m_addsIngress->setChecked(true);

    QVBoxLayout *options = columnLayout(6);
    layout.addLayout(options);
    options->addWidget(m_addsIngress);
    options->addWidget(m_connects);
    m_connects->setVisible(m_connects->isChecked());
    if (home && vpc && home->space().overlaps(vpc->space()))
        options->addWidget(footnote(tr("The ranges of “%1” and “%2” overlap, so they cannot be peered.")
                                        .arg(home->name.text, vpc->name.text)));
    else if (m_connects->isChecked())
        options->addWidget(footnote(tr(
            "CAPA creates no peering, and no group in another VPC. An export lists them as prerequisites.")));
}

void RemoteMachinesDialog::accept()
{
    rules::remote::Setup setup{.addsIngress = m_addsIngress->isChecked(),
                               .connects = m_connects->isChecked()};
    for (const Question &question : std::as_const(m_questions))
        setup.groups.insert(question.role, question.answers.value(question.choice->currentIndex(),
                                                                  question.id->text().trimmed()));
    const Result<operations::Addition> outcome =
        m_editor.preview(operations::settleMachines(m_network, m_group.id, setup));
    if (!outcome) {
        m_refusal->setMessage(rules::Severity::Error, outcome.error().message);
        resize(width(), std::max(height(), heightForWidth(width())));
        return;
    }
    m_addition = *outcome;
    QDialog::accept();
}

} // namespace netloom::ui
