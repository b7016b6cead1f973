#include "ui/dialogs/sign_in_form.h"

#include "core/arm/sign_in.h"
#include "ui/dialogs/cloud_chooser.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/text_input.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace netloom::ui {
namespace {

using account::Method;

/// A control with its label, in a widget that hides them together.
QWidget *labelledRow(const QString &label, QWidget *control, QLabel *help = nullptr)
{
    auto *row = new QWidget;
    addLabelled(*columnLayout(4, row), label, control, help);
    return row;
}

QString helpFor(Method method)
{
    switch (method) {
    case Method::AzureCli:
        return SignInForm::tr("Run “az login” first. This needs no app registration.");
    case Method::Browser:
        return SignInForm::tr("Needs an app registration with the redirect URI http://localhost.");
    case Method::DeviceCode:
        return SignInForm::tr("Needs an app registration that allows public client flows.");
    case Method::ClientSecret:
        return SignInForm::tr("The secret is kept in the system's keychain, and nowhere else.");
    }
    return {};
}

} // namespace

SignInForm::SignInForm(const account::SignIn &earlier)
    : m_method(new QComboBox)
    , m_methodHelp(footnote())
    , m_clientId(new TextInput)
    , m_secret(new TextInput)
    , m_tenant(new TextInput)
    , m_cloud(new CloudChooser(earlier.cloud))
{
    m_method->addItem(tr("Azure CLI"), int(Method::AzureCli));
    m_method->addItem(tr("Browser"), int(Method::Browser));
    m_method->addItem(tr("Device code"), int(Method::DeviceCode));
    m_method->addItem(tr("Service principal"), int(Method::ClientSecret));
    m_method->setCurrentIndex(m_method->findData(int(earlier.method)));
    m_clientId->setFont(monospaceFont());
    m_clientId->setPlaceholderText("00000000-0000-0000-0000-000000000000");
    m_clientId->setText(earlier.clientId);
    m_secret->setEchoMode(QLineEdit::Password);
    m_tenant->setText(earlier.tenant);

    QVBoxLayout *layout = columnLayout(14, this);
    layout->addWidget(labelledRow(tr("Sign in with"), m_method, m_methodHelp));
    layout->addWidget(labelledRow(tr("Client id"), m_clientId));
    layout->addWidget(labelledRow(tr("Client secret"), m_secret));
    layout->addWidget(labelledRow(tr("Tenant"), m_tenant));
    layout->addWidget(labelledRow(tr("Cloud"), m_cloud));
    orderTabsByLayout(*this);

    connect(m_method, &QComboBox::currentIndexChanged, this, &SignInForm::takeChange);
    connect(m_cloud, &CloudChooser::changed, this, &SignInForm::takeChange);
    for (const TextInput *input : {m_clientId, m_secret, m_tenant})
        connect(input, &TextInput::textChanged, this, &SignInForm::takeChange);
    takeChange();
}

Result<account::SignIn> SignInForm::signIn() const
{
    const Result<arm::Cloud> cloud = m_cloud->cloud();
    if (!cloud)
        return cloud.error();
    const account::SignIn wanted{method(), *cloud, m_tenant->text().trimmed(),
                                 method() == Method::AzureCli ? QString() : m_clientId->text().trimmed()};
    if (const Status usable = wanted.check(); !usable)
        return usable.error();
    return wanted;
}

QString SignInForm::clientSecret() const
{
    return method() == Method::ClientSecret ? m_secret->text().trimmed() : QString();
}

Method SignInForm::method() const
{
    return Method(m_method->currentData().toInt());
}

void SignInForm::takeChange()
{
    const bool isApplication = method() == Method::ClientSecret;
    m_methodHelp->setText(helpFor(method()));
    m_clientId->parentWidget()->setVisible(method() != Method::AzureCli);
    m_secret->parentWidget()->setVisible(isApplication);
    m_tenant->setPlaceholderText(isApplication ? tr("Its id or domain name")
                                               : tr("Your own, unless you name another"));
    for (TextInput *input : {m_clientId, m_tenant}) {
        const QString id = input->text().trimmed();
        input->setWrong(!id.isEmpty() && !arm::isAccountId(id));
    }
    emit changed();
}

} // namespace netloom::ui
