#include "core/account/flows.h"
#include "core/account/redirect_listener.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTimer>

#include <array>

namespace netloom::account {
namespace {

QString urlSafe(const QByteArray &bytes)
{
    return QString::fromLatin1(
        bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString unguessableText()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return urlSafe(QByteArray(reinterpret_cast<const char *>(words.data()), sizeof(words)));
}

void redeem(const Flow &flow, const RedirectListener::Fields &fields, const QString &redirect,
            const QString &verifier)
{
    if (fields.value("code").isEmpty())
        return flow.done(
            UserGrant::in(arm::Denial{fields["error"], fields["error_description"]}, flow.authority));
    const arm::Form proof{{"grant_type", "authorization_code"},
                          {"code", fields["code"]},
                          {"redirect_uri", redirect},
                          {"code_verifier", verifier}};
    flow.authority.post(
        "token", userTokenForm(flow.authority, proof, flow.claims), flow.context,
        [flow](const arm::Authority::Answer &answer) { flow.done(UserGrant::in(answer, flow.authority)); });
}

} // namespace

void startBrowserFlow(const Flow &flow)
{
    const QString state = unguessableText();
    const QString verifier = unguessableText();
    auto *listener = new RedirectListener(state, flow.context);
    const Result<QString> redirect = listener->listen();
    if (!redirect)
        return flow.done(redirect.error());
    QObject::connect(
        listener, &RedirectListener::redirected, flow.context,
        [=](const RedirectListener::Fields &fields) { redeem(flow, fields, *redirect, verifier); });
    // Entra shows some errors in the browser only, such as a redirect URI that is not registered.
    QTimer::singleShot(std::chrono::minutes(15), flow.context, [flow] {
        flow.done(
            Error::refused(Tr::tr("The browser did not come back. If it showed an error, check that the "
                                  "app registration has the redirect URI http://localhost.")));
    });

    const arm::Form request{{"response_type", "code"},
                            {"response_mode", "query"},
                            {"redirect_uri", *redirect},
                            {"state", state},
                            {"code_challenge", urlSafe(QCryptographicHash::hash(verifier.toLatin1(),
                                                                                QCryptographicHash::Sha256))},
                            {"code_challenge_method", "S256"},
                            {"login_hint", flow.loginHint},
                            {"prompt", flow.loginHint.isEmpty() ? QString("select_account") : QString()}};
    flow.show(QUrl::fromEncoded(flow.authority.urlOf("authorize").toEncoded() + '?'
                                + arm::formEncoded(userTokenForm(flow.authority, request, flow.claims))),
              {});
}

} // namespace netloom::account
