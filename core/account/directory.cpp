#include "core/account/directory.h"

#include "core/arm/sign_in.h"
#include "core/base/text.h"

#include <algorithm>

namespace netloom::account {
namespace {

const QString subscriptionsVersion = QStringLiteral("2022-12-01");
const QString endpointServicesVersion = QStringLiteral("2025-03-01");

QString sortKey(const QString &name)
{
    return name.toLower();
}

template<typename Entry>
QString sortKey(const Entry &entry)
{
    return entry.name.toLower() + '\n' + entry.id;
}

std::optional<Tenant> tenantIn(const QJsonObject &item)
{
    const QString id = item["tenantId"].toString();
    if (!arm::isAccountId(id))
        return std::nullopt;
    const QString domain = item["defaultDomain"].toString();
    return Tenant{id, item["displayName"].toString(domain.isEmpty() ? id : domain), domain};
}

std::optional<Subscription> subscriptionIn(const QJsonObject &item)
{
    const QString id = item["subscriptionId"].toString();
    if (!arm::isAccountId(id))
        return std::nullopt;
    // One that is past due or warned still takes writes.
    const bool isEnabled = !QStringList{"Disabled", "Deleted"}.contains(item["state"].toString());
    return Subscription{id, item["displayName"].toString(id), item["tenantId"].toString(), isEnabled};
}

std::optional<QString> nameIn(const QJsonObject &item)
{
    const QString name = item["name"].toString();
    return name.isEmpty() ? std::nullopt : std::optional(name);
}

/// ARM also lists geographies, such as "europe", and edge zones.
std::optional<QString> regionIn(const QJsonObject &item)
{
    const bool isRegion = item["metadata"].toObject().value("regionType").toString() != "Logical"
                          && item["type"].toString() != "EdgeZone";
    return isRegion ? nameIn(item) : std::nullopt;
}

} // namespace

Directory::Directory(Account &account, const QString &tenant, Prompting prompting)
    : m_credential(account.credentialInTenant(tenant, prompting == Prompting::IfNeeded))
    , m_client(account.cloud(), m_credential ? *m_credential : nullptr, account.transport(), account.clock())
{}

template<typename T, typename Reader>
void Directory::list(const QString &path, const QString &apiVersion, Reader read,
                     const Callback<QList<T>> &done)
{
    if (!m_credential)
        return m_client.clock().after({}, this, [done, error = m_credential.error()] { done(error); });
    m_client.list(m_client.cloud().urlOf(path, apiVersion), this, [=](const arm::Outcome<QJsonArray> &items) {
        if (!items)
            return done(Error::failed(items.error().toString()));
        QList<T> entries;
        for (const auto &item : *items) {
            if (const std::optional<T> entry = read(item.toObject()))
                entries << *entry;
        }
        std::ranges::sort(entries, [](const T &a, const T &b) { return sortKey(a) < sortKey(b); });
        done(entries);
    });
}

void Directory::tenants(const Callback<QList<Tenant>> &done)
{
    list<Tenant>("/tenants", subscriptionsVersion, tenantIn, done);
}

void Directory::subscriptions(const Callback<QList<Subscription>> &done)
{
    list<Subscription>("/subscriptions", subscriptionsVersion, subscriptionIn, done);
}

void Directory::regions(const QString &subscription, const Callback<QStringList> &done)
{
    list<QString>("/subscriptions/" + subscription + "/locations", subscriptionsVersion, regionIn, done);
}

void Directory::endpointServices(const QString &subscription, const QString &region,
                                 const Callback<QStringList> &done)
{
    list<QString>("/subscriptions/" + subscription + "/providers/Microsoft.Network/locations/" + region
                      + "/virtualNetworkAvailableEndpointServices",
                  endpointServicesVersion, nameIn, done);
}

Result<Subscription> findSubscription(const QList<Subscription> &subscriptions, const QString &idOrName)
{
    QList<Subscription> named;
    for (const Subscription &subscription : subscriptions) {
        if (equalsIgnoringCase(subscription.id, idOrName))
            return subscription;
        if (equalsIgnoringCase(subscription.name, idOrName))
            named << subscription;
    }
    if (named.size() == 1)
        return named.first();
    return Error::refused(
        named.isEmpty() ? Directory::tr("You have no subscription “%1” in this tenant.").arg(idOrName)
                        : Directory::tr("Several subscriptions are called “%1”. Give the id.").arg(idOrName));
}

} // namespace netloom::account
