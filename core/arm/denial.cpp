#include "core/arm/denial.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QStringList>

namespace netloom::arm {
namespace {

QString adviceFor(int code)
{
    switch (code) {
    case 7000215:
        return Tr::tr("The client secret is wrong. Use the secret's value, and not its id.");
    case 7000222:
        return Tr::tr("The client secret has expired. Make a new one under the app registration's "
                      "“Certificates & secrets”.");
    case 700016:
        return Tr::tr("The tenant has no application with this client id. Check the client id, the tenant "
                      "and the cloud.");
    case 700027:
        return Tr::tr("The assertion was not accepted. Check the application's federated credential, and "
                      "the file that AZURE_FEDERATED_TOKEN_FILE names.");
    case 90002:
    case 900023:
        return Tr::tr("There is no such tenant in this cloud. Give its id or one of its domain names.");
    case 50059:
    case 50194:
        return Tr::tr("The application is registered for one tenant only, so name that tenant.");
    case 50011:
        return Tr::tr("Add http://localhost to the app registration as a redirect URI, under “Mobile and "
                      "desktop applications”.");
    case 50076:
        return Tr::tr("This tenant requires multi-factor authentication. Sign in again, naming the tenant.");
    case 50079:
        return Tr::tr("Set up multi-factor authentication for your account, and then sign in again.");
    case 700082:
        return Tr::tr("The sign-in has expired, as it was not used for a long time. Sign in again.");
    case 65001:
        return Tr::tr("The application lacks consent for “user_impersonation” on Azure Service Management. "
                      "Give it in a browser sign-in, or ask an administrator to.");
    case 53003:
        return Tr::tr("A Conditional Access policy blocks this sign-in. Try the browser on a managed "
                      "device, or ask an administrator.");
    case 7000218:
        return Tr::tr("Turn on “Allow public client flows” under the app registration's “Authentication”.");
    default:
        return {};
    }
}

} // namespace

bool Denial::needsInteraction() const
{
    return QStringList{"invalid_grant", "interaction_required", "consent_required", "login_required"}
        .contains(error);
}

QString Denial::toString() const
{
    static const QRegularExpression code(R"(AADSTS(\d+))");
    const QString words = (description.isEmpty() ? error : description).simplified();
    const QString advice = adviceFor(code.match(words).captured(1).toInt());
    return advice.isEmpty() ? words : words + '\n' + advice;
}

} // namespace netloom::arm
