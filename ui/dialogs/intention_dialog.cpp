#include "ui/dialogs/intention_dialog.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace netloom::ui {

IntentionDialog::IntentionDialog(const QString &title, const QString &explanation, const QString &verb,
                                 QWidget *parent)
    : QDialog(parent)
    , m_form(columnLayout(12))
    , m_refusal(new Notice)
{
    setWindowTitle(title);
    setMinimumWidth(72 * fontMetrics().averageCharWidth());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &IntentionDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QVBoxLayout *layout = dialogLayout(12, this);
    layout->addWidget(paragraph(explanation, LabelRole::Muted));
    layout->addLayout(m_form);
    layout->addWidget(m_refusal);
    layout->addStretch();
    layout->addWidget(buttons);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
}

std::function<ResourceId()> IntentionDialog::askForOne(const QString &label, const Elements &choices,
                                                       const Element *chosen,
                                                       const std::function<QString(const Element &)> &textOf)
{
    auto *combo = new QComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QList<ResourceId> ids;
    for (const Element *choice : choices) {
        combo->addItem(kindIcon(*choice->kind), textOf(*choice));
        ids << choice->id;
    }
    combo->setCurrentIndex(int(std::max<qsizetype>(choices.indexOf(chosen), 0)));
    connect(combo, &QComboBox::currentIndexChanged, this, &IntentionDialog::clearRefusal);
    addControl(label, combo);
    return [combo, ids] { return ids.value(combo->currentIndex()); };
}

std::function<QList<ResourceId>()> IntentionDialog::askForSubnets(const QString &label,
                                                                  const QList<const Subnet *> &choices,
                                                                  const QList<const Subnet *> &chosen)
{
    constexpr int mostRowsInView = 8;
    auto *list = new QListWidget;
    QList<ResourceId> ids;
    for (const Subnet *subnet : choices) {
        auto *item = new QListWidgetItem(nameWithHolder(*subnet), list);
        item->setCheckState(chosen.contains(subnet) ? Qt::Checked : Qt::Unchecked);
        ids << subnet->id;
    }
    connect(list, &QListWidget::itemChanged, this, &IntentionDialog::clearRefusal);
    addControl(label, list, tr("The other subnets of a cluster follow."));
    list->ensurePolished();
    list->setFixedHeight((list->sizeHintForRow(0) * std::clamp(list->count(), 2, mostRowsInView))
                         + (2 * list->frameWidth()));
    list->setCurrentRow(int(std::max<qsizetype>(choices.indexOf(chosen.value(0)), 0)),
                        QItemSelectionModel::NoUpdate);

    return [list, ids] {
        QList<ResourceId> checked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                checked << ids.at(row);
        }
        return checked;
    };
}

void IntentionDialog::addControl(const QString &label, QWidget *control, const QString &help)
{
    QVBoxLayout *field = columnLayout(4);
    addLabelled(*field, label, control, help.isEmpty() ? nullptr : footnote(help));
    m_form->addLayout(field);
    if (m_form->count() == 1)
        control->setFocus();
}

void IntentionDialog::setAttempt(Attempt attempt)
{
    m_attempt = std::move(attempt);
    orderTabsByLayout(*this);
}

void IntentionDialog::showRefusal(const Error &reason)
{
    m_refusal->setMessage(rules::Severity::Error, reason.message);
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
}

void IntentionDialog::clearRefusal()
{
    m_refusal->clear();
}

QString IntentionDialog::nameWithHolder(const Element &element)
{
    //: %1 is the name of a resource, and %2 that of what holds it.
    return element.parent ? tr("%1 in %2").arg(element.name.text, element.parent->name.text)
                          : element.name.text;
}

void IntentionDialog::accept()
{
    const Result<operations::Addition> outcome = m_attempt();
    if (!outcome) {
        showRefusal(outcome.error());
        return;
    }
    m_addition = *outcome;
    QDialog::accept();
}

} // namespace netloom::ui
