#include "ui/dialogs/subscription_dialog.h"

#include "core/arm/sign_in.h"
#include "ui/dialogs/cloud_chooser.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/text_input.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace netloom::ui {

SubscriptionDialog::SubscriptionDialog(const deploy::Target &suggestion, QWidget *parent)
    : QDialog(parent)
    , m_id(new TextInput)
    , m_cloud(new CloudChooser(suggestion.cloud))
    , m_deployment(new TextInput)
    , m_use(new QPushButton(tr("Use Subscription")))
{
    setWindowTitle(tr("Subscription and Deployment"));
    setMinimumWidth(460);
    m_id->setFont(monospaceFont());
    m_id->setPlaceholderText("00000000-0000-0000-0000-000000000000");
    m_id->setText(suggestion.subscription);
    m_deployment->setText(suggestion.deployment);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_use, QDialogButtonBox::AcceptRole);

    QVBoxLayout *layout = dialogLayout(4, this);
    addLabelled(*layout, tr("Subscription id"), m_id,
                footnote(tr("If you have not signed in, Netloom borrows the sign-in of the Azure CLI.")));
    addLabelled(*layout, tr("Cloud"), m_cloud);
    addLabelled(*layout, tr("Deployment name"), m_deployment,
                footnote(tr("Tells apart several deployments of one design, such as dev and prod.")));
    layout->addSpacing(14);
    layout->addStretch();
    layout->addWidget(buttons);
    m_use->setDefault(true);
    resize(minimumWidth(), layout->totalHeightForWidth(minimumWidth()));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_id, &TextInput::textChanged, this, &SubscriptionDialog::checkInputs);
    connect(m_cloud, &CloudChooser::changed, this, &SubscriptionDialog::checkInputs);
    connect(m_deployment, &TextInput::textChanged, this, &SubscriptionDialog::checkInputs);
    checkInputs();
}

deploy::Target SubscriptionDialog::target() const
{
    return {.cloud = *m_cloud->cloud(),
            .subscription = m_id->text().trimmed(),
            .deployment = m_deployment->text().trimmed()};
}

void SubscriptionDialog::checkInputs()
{
    const QString id = m_id->text().trimmed();
    const bool isId = arm::isAccountId(id);
    m_id->setWrong(!id.isEmpty() && !isId);
    m_use->setEnabled(isId && m_cloud->cloud() && !m_deployment->text().trimmed().isEmpty());
}

} // namespace netloom::ui
