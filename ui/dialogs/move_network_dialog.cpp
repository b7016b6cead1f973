#include "ui/dialogs/move_network_dialog.h"

#include "core/analysis/address_planning.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace netloom::ui {

MoveNetworkDialog::MoveNetworkDialog(Network network, ResourceId vnet, QList<net::Prefix> ranges,
                                     QWidget *parent)
    : QDialog(parent)
    , m_network(std::move(network))
    , m_vnet(vnet)
    , m_ranges(std::move(ranges))
    , m_from(new QComboBox)
    , m_to(new QLineEdit)
    , m_remark(new Notice)
    , m_changes(monospaceBox())
{
    setWindowTitle(tr("Move “%1”").arg(m_network.find(vnet)->name.text));
    resize(640, 420);
    for (const net::Prefix &range : std::as_const(m_ranges))
        m_from->addItem(range.toString());
    m_from->setFont(monospaceFont());
    m_to->setFont(monospaceFont());
    m_changes->setTabChangesFocus(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_move = buttons->addButton(tr("Move"), QDialogButtonBox::AcceptRole);

    QVBoxLayout *layout = dialogLayout(4, this);
    addLabelled(*layout, tr("Present range"), m_from);
    addLabelled(*layout, tr("New range"), m_to);
    layout->addWidget(m_remark);
    addLabelled(*layout, tr("What changes"), m_changes);
    layout->addSpacing(10);
    layout->addWidget(buttons);
    m_move->setDefault(true); // Only a button that is in its dialog can tell that.

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_from, &QComboBox::currentIndexChanged, this, &MoveNetworkDialog::offerNextRange);
    connect(m_to, &QLineEdit::textEdited, this, &MoveNetworkDialog::showPreview);
    offerNextRange();
    m_to->setFocus();
}

Result<operations::Renumbering> MoveNetworkDialog::renumbering() const
{
    const QString text = m_to->text().trimmed();
    if (const auto to = net::Prefix::parse(text))
        return operations::moveVnet(m_network, m_vnet, m_ranges[m_from->currentIndex()], *to);
    const auto masked = net::Prefix::parseMasking(text);
    return Error::badInput(
        masked ? tr("%1 is not the start of a range. Did you mean %2?").arg(text, masked->toString())
               : tr("Type a range, such as 10.1.0.0/16."));
}

void MoveNetworkDialog::offerNextRange()
{
    const net::Prefix from = m_ranges.at(m_from->currentIndex());
    const auto next = planning::nextVnetRange(m_network, from.length(), from.family());
    m_to->setText(next ? next->toString() : QString());
    m_to->selectAll();
    showPreview();
}

void MoveNetworkDialog::showPreview()
{
    const Result<operations::Renumbering> outcome = renumbering();
    m_move->setEnabled(bool(outcome));
    if (!outcome) {
        m_remark->setMessage(rules::Severity::Error, outcome.error().message);
        m_changes->clear();
        return;
    }
    const int staying = int(outcome->leftBehind.size());
    m_remark->setMessage(rules::Severity::Warning,
                         staying > 0
                             ? tr("%n value(s) cannot follow. The list starts with why.", nullptr, staying)
                             : QString());
    const QStringList parts{outcome->leftBehind.join('\n'), outcome->changes.join('\n')};
    m_changes->setPlainText(parts.join("\n\n").trimmed());
}

} // namespace netloom::ui
