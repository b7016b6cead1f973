#include "core/discover/survey.h"

#include "core/base/text.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::discover {
namespace {

constexpr int parallelReads = 6;
constexpr int forbiddenStatus = 403;

/// As a person would list them: rules by priority, and the rest by name.
bool comesBefore(const Found &a, const Found &b)
{
    const auto rank = [](const Found &found) {
        return std::tuple(kinds::all().indexOf(found.kind), found.body["properties"]["priority"].toInt(),
                          found.name().toLower());
    };
    return rank(a) < rank(b);
}

} // namespace

Survey::Survey(arm::Client &client, QString subscription, QObject *parent)
    : QObject(parent)
    , m_client(client)
    , m_subscription(std::move(subscription))
{}

void Survey::start(const QStringList &groupNames)
{
    m_inventory.groups.resize(groupNames.size());
    for (qsizetype position = 0; position < groupNames.size(); ++position)
        m_waiting << [this, name = groupNames[position], position] { readGroup(name, position); };
    proceed();
}

void Survey::readGroup(const QString &name, qsizetype position)
{
    const Kind &kind = kinds::resourceGroup();
    const QString id = "/subscriptions/" + m_subscription + kind.arm.infix() + name;
    if (!deploy::ids::isGroup(id) || !deploy::ids::staysInPlace(id))
        return fail(Error::badInput(tr("“%1” is not the name of a resource group.").arg(printable(name))));

    const auto use = [this, &kind, name, id, position](const arm::Outcome<arm::Client::Found> &body) {
        if (!body)
            return fail(Error::failed(tr("Cannot read %1: %2").arg(id, body.error().toString())));
        if (!*body) {
            return fail(Error::refused(tr("There is no resource group “%1” in subscription %2.")
                                           .arg(printable(name), m_subscription)));
        }
        m_inventory.groups[position] = {&kind, **body};
        lookInside(m_inventory.groups[position]);
        list(m_client.cloud().urlOf(id + "/resources", kind.arm.version),
             [this](const QJsonArray &bodies) { takeUnmodelled(bodies); });
        endRead();
    };
    m_client.get(m_client.cloud().urlOf(id, kind.arm.version), this, use);
}

void Survey::lookInside(const Found &holder)
{
    for (const Kind *kind : kinds::childrenOf(*holder.kind)) {
        if (kind->arm.type.isEmpty())
            continue;
        // Vnets, route tables and security groups come with their children.
        const QJsonValue included = holder.body["properties"][kind->arm.type.section('/', -1)];
        if (included.isArray())
            take(holder, *kind, included.toArray());
        else
            list(listUrl(holder, *kind),
                 [this, holder, kind](const QJsonArray &bodies) { take(holder, *kind, bodies); });
    }
}

QUrl Survey::listUrl(const Found &holder, const Kind &kind) const
{
    if (&kind != &kinds::grant())
        return m_client.cloud().urlOf(holder.id() + kind.arm.infix().chopped(1), kind.arm.version);
    const QString principal = holder.body["properties"]["principalId"].toString();
    const QUrl all = m_client.cloud().urlOf(
        "/subscriptions/" + m_subscription + "/providers/" + kind.arm.type, kind.arm.version);
    return QUrl::fromEncoded(all.toEncoded()
                             + "&$filter=" + QUrl::toPercentEncoding("principalId eq '" + principal + '\''));
}

void Survey::take(const Found &holder, const Kind &kind, const QJsonArray &bodies)
{
    for (const QJsonValue body : bodies) {
        const Found found{&kind, body.toObject()};
        if (!found.id().startsWith('/') || !deploy::ids::staysInPlace(found.id()))
            continue;
        m_inventory.contents[holder.id().toLower()] << found;
        lookInside(found);
    }
}

void Survey::takeUnmodelled(const QJsonArray &bodies)
{
    for (const QJsonValue body : bodies) {
        if (const QString type = body["type"].toString(); !kinds::byArmType(type))
            m_inventory.unmodelled[type] << body["id"].toString();
    }
}

void Survey::list(const QUrl &url, const std::function<void(const QJsonArray &)> &use)
{
    const auto done = [this, url, use](const arm::Outcome<QJsonArray> &bodies) {
        if (bodies)
            use(*bodies);
        else if (bodies.error().status == forbiddenStatus)
            m_inventory.forbidden << url.path();
        else
            return fail(Error::failed(tr("Cannot read %1: %2").arg(url.path(), bodies.error().toString())));
        endRead();
    };
    m_waiting << [this, url, done] { m_client.list(url, this, done); };
}

void Survey::proceed()
{
    while (!m_hasFailed && m_running < parallelReads && !m_waiting.isEmpty()) {
        ++m_running;
        m_waiting.takeFirst()();
    }
    if (m_hasFailed || m_running > 0)
        return;
    for (QList<Found> &siblings : m_inventory.contents)
        std::ranges::sort(siblings, comesBefore);
    for (QStringList &ids : m_inventory.unmodelled)
        ids.sort(Qt::CaseInsensitive);
    m_inventory.forbidden.removeDuplicates();
    m_inventory.forbidden.sort();
    emit finished(m_inventory);
}

void Survey::endRead()
{
    --m_running;
    proceed();
}

void Survey::fail(const Error &error)
{
    if (!std::exchange(m_hasFailed, true))
        emit finished(error);
}

} // namespace netloom::discover
