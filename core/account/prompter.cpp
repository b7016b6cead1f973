#include "core/account/prompter.h"

#include "core/account/flows.h"

#include <QMetaMethod>
#include <QTimer>

namespace netloom::account {

bool Prompter::isAttended() const
{
    return isSignalConnected(QMetaMethod::fromSignal(&Prompter::opened));
}

void Prompter::ask(const arm::Authority &authority, const Request &request, QObject *context,
                   const Callback<UserGrant> &done)
{
    if (m_flow) {
        QTimer::singleShot(0, context, [done] { done(Error::refused(tr("Another sign-in is under way."))); });
        return;
    }
    auto *scope = new QObject(context);
    connect(scope, &QObject::destroyed, this, &Prompter::closed);
    m_flow = scope;
    m_finish = [this, scope, context, done](const Result<UserGrant> &grant) {
        if (m_flow != scope)
            return;
        m_flow.clear();
        scope->disconnect(this);
        scope->deleteLater();
        QTimer::singleShot(0, context, [done, grant] { done(grant); });
        emit closed();
    };
    const auto show = [this, scope, reason = request.reason](const QUrl &page, const QString &userCode) {
        if (m_flow == scope)
            emit opened({page, userCode, reason});
    };
    const Flow flow{authority, request.claims, request.loginHint, scope, show, m_finish};
    QTimer::singleShot(0, scope, [flow, method = request.method] {
        method == Method::DeviceCode ? startDeviceCodeFlow(flow) : startBrowserFlow(flow);
    });
}

void Prompter::cancel()
{
    // A copy, as whoever hears of the end may begin another.
    if (const Callback<UserGrant> finish = m_finish; m_flow)
        finish(Error::refused(tr("The sign-in was cancelled.")));
}

} // namespace netloom::account
