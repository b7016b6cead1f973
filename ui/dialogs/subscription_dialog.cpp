#include "ui/dialogs/subscription_dialog.h"

#include "core/arm/sign_in.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/text_input.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace netloom::ui {

SubscriptionDialog::SubscriptionDialog(const QString &suggestedId, QWidget *parent)
    : QDialog(parent)
    , m_id(new TextInput)
    , m_cloud(new QComboBox)
    , m_deployment(new TextInput)
    , m_use(new QPushButton(tr("Use Subscription")))
{
    setWindowTitle(tr("Azure Subscription"));
    setMinimumWidth(440);
    m_id->setFont(monospaceFont());
    m_id->setPlaceholderText("00000000-0000-0000-0000-000000000000");
    m_id->setText(suggestedId);
    const QMap<QString, QString> cloudLabels{
        {"public", tr("Azure")}, {"usgov", tr("Azure US Government")}, {"china", tr("Azure China")}};
    for (const QString &name : arm::Cloud::names())
        m_cloud->addItem(cloudLabels.value(name, name), name);
    m_deployment->setText(deploy::Target().deployment);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_use, QDialogButtonBox::AcceptRole);

    QVBoxLayout *layout = columnLayout(4, this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(paragraph(tr("Netloom signs in with the AZURE_TENANT_ID, AZURE_CLIENT_ID and related "
                                   "variables, or else with the Azure CLI: run “az login” first.")));
    layout->addSpacing(10);
    addLabelled(*layout, tr("Subscription id"), m_id, footnote(tr("“az account list” shows yours.")));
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
    connect(m_deployment, &TextInput::textChanged, this, &SubscriptionDialog::checkInputs);
    checkInputs();
}

deploy::Target SubscriptionDialog::target() const
{
    return {.cloud = *arm::Cloud::named(m_cloud->currentData().toString()),
            .subscription = m_id->text().trimmed(),
            .deployment = m_deployment->text().trimmed()};
}

void SubscriptionDialog::checkInputs()
{
    const deploy::Target chosen = target();
    const bool isId = arm::isAccountId(chosen.subscription);
    m_id->setSeverity(isId || chosen.subscription.isEmpty() ? std::nullopt
                                                            : std::optional(rules::Severity::Error));
    m_use->setEnabled(isId && !chosen.deployment.isEmpty());
}

} // namespace netloom::ui
