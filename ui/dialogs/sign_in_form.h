#pragma once

#include "core/account/sign_in.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace netloom::ui {

class CloudChooser;
class TextInput;

/// Asks how to sign in, and for just what that method needs.
class SignInForm : public QWidget
{
    Q_OBJECT

public:
    explicit SignInForm(const account::SignIn &earlier);

    Result<account::SignIn> signIn() const;
    QString clientSecret() const;

signals:
    void changed();

private:
    account::Method method() const;
    void takeChange();

    QComboBox *m_method;
    QLabel *m_methodHelp;
    TextInput *m_clientId;
    TextInput *m_secret;
    TextInput *m_tenant;
    CloudChooser *m_cloud;
};

} // namespace netloom::ui
