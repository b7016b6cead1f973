#pragma once

#include "core/account/secret_store.h"
#include "core/account/sign_in.h"
#include "core/account/user_grant.h"

#include <QPointer>

namespace netloom::account {

/// What the user must do to sign in.
struct Prompt
{
    QUrl page;
    /// To enter on the page. Without one, the page is to be opened in this computer's browser.
    QString userCode;
    QString reason; ///< Why someone who had signed in is asked again.
};

/// Runs the sign-ins that need the user, one at a time. The window or the terminal shows them.
class Prompter : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        Method method = Method::Browser;
        QByteArray claims;
        QString loginHint;
        QString reason;
    };

    /// Whether anything is connected that would show a prompt.
    bool isAttended() const;

    void ask(const arm::Authority &authority, const Request &request, QObject *context,
             const Callback<UserGrant> &done);

    /// Ends the sign-in in hand, if there is one, with an error.
    void cancel();

signals:
    void opened(const netloom::account::Prompt &prompt);
    void closed();

private:
    QPointer<QObject> m_flow;
    Callback<UserGrant> m_finish;
};

} // namespace netloom::account
