#include "core/deploy/grants.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/encoding.h"
#include "core/deploy/ids.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"

#include <QUuid>

#include <algorithm>

namespace netloom::deploy {
namespace {

/// Changing this would rename every role assignment that has been applied.
constexpr QUuid grantNamespace(0x6e65746c, 0x6f6f, 0x4d67, 0x92, 0x61, 0x6e, 0x74, 0x73, 0x00, 0x00, 0x01);

bool isGuid(const QString &text)
{
    const QUuid guid = QUuid::fromString(text);
    return !guid.isNull() && equalsIgnoringCase(guid.toString(QUuid::WithoutBraces), text);
}

QString principalOf(const std::optional<QJsonObject> &body)
{
    return body.value_or(QJsonObject()).value("properties")["principalId"].toString().toLower();
}

QString roleIn(const QJsonValue &definition)
{
    return ids::nameOf(definition.toString()).toLower();
}

Result<QString> scopeOf(const Grant &grant, const QString &subscription)
{
    if (const Element *target = grant.scopes.value(0).target)
        return armIdOf(*target, subscription);
    const QString scope = grant.foreignScope.text;
    if (!grant.foreignScope.isKnown() || !ids::isGrant(scope + ids::grantInfix + "name")
        || !ids::staysInPlace(scope))
        return Error::refused(
            Tr::tr("%1 must apply to a resource of the design, or to an ARM id in a subscription.")
                .arg(grant.label));
    return scope;
}

} // namespace

Result<Wanted> wantedGrant(const Grant &grant, const QString &subscription)
{
    const Result<QString> scope = scopeOf(grant, subscription);
    if (!scope)
        return scope.error();
    if (!grant.identity)
        return Error::refused(Tr::tr("%1 has no identity.").arg(grant.label));
    const Result<QString> identity = armIdOf(*grant.identity, subscription);
    if (!identity)
        return identity.error();
    const QString builtIn = azure::roleId(grant.role.text);
    const QString role = builtIn.isEmpty() ? roleIn(grant.role.text) : builtIn;
    if (!isGuid(role)) {
        return Error::refused(
            Tr::tr("Netloom does not know the role “%1” of %2 by name. Give the id of its definition.")
                .arg(grant.role.text, grant.label));
    }

    const QString meaning = QStringList{*scope, *identity, role}.join('\n').toLower();
    const QString name = isGuid(grant.name.text)
                             ? grant.name.text
                             : QUuid::createUuidV5(grantNamespace, meaning).toString(QUuid::WithoutBraces);
    const QString definition = "/subscriptions/" + ids::subscriptionOf(*scope)
                               + "/providers/Microsoft.Authorization/roleDefinitions/" + role;
    const QJsonValue type =
        typedValue(*grant.kind->field(keys::principalType), grant.text(keys::principalType).text);
    return Wanted{*scope + ids::grantInfix + name,
                  grant.id,
                  grant.kind,
                  grant.label,
                  {{keys::role, definition}, {keys::principalType, type}},
                  *identity};
}

void identifyRecordedGrants(Worksheet &sheet, const LiveState &live)
{
    QHash<QString, QString> byPrincipal;
    for (const auto &[id, body] : live.bodies.asKeyValueRange()) {
        if (kindAt(id) == &kinds::identity())
            byPrincipal.insert(principalOf(body), id);
    }
    for (Item &item : sheet.items()) {
        if (&item.kind() != &kinds::grant() || item.isApplied)
            continue;
        item.wanted.identity = byPrincipal.value(principalOf(item.live));
        const QString role = azure::roleName(item.liveValue(keys::role).toString());
        if (!item.wanted.resource && !role.isEmpty())
            item.wanted.label =
                QStringList{item.kind().key, ids::nameOf(ids::parentOf(item.id())), role}.join('/');
    }
}

bool renewGrants(Worksheet &sheet, const LiveState &live)
{
    bool hasChanged = false;
    for (Item &item : sheet.items()) {
        if (&item.kind() != &kinds::grant() || !item.isApplied || !item.live)
            continue;
        const Item *identity = sheet.find(item.wanted.identity);
        const QString principal = principalOf(live.find(item.wanted.identity));
        if ((identity && identity->isMadeAnew())
            || (!principal.isEmpty() && principal != principalOf(item.live)))
            hasChanged |= item.replace(Tr::tr("Its identity is a new one."));
    }
    return hasChanged;
}

void skipGrantsThatExist(Worksheet &sheet, const LiveState &live)
{
    const auto isMadeAnew = [&](const QString &id) { return sheet.find(id) && sheet.find(id)->isMadeAnew(); };
    for (Item &item : sheet.items()) {
        const QString scope = ids::parentOf(item.id());
        if (&item.kind() != &kinds::grant() || item.fate != Item::Fate::Create || isMadeAnew(scope)
            || isMadeAnew(item.wanted.identity))
            continue;
        const auto isEquivalent = [&](const QJsonObject &other) {
            const QString id = other["id"].toString();
            const Item *ours = sheet.find(id);
            return (!ours || !ours->isRemoved()) && equalsIgnoringCase(ids::parentOf(id), scope)
                   && principalOf(other) == principalOf(live.find(item.wanted.identity))
                   && roleIn(other["properties"]["roleDefinitionId"]) == roleIn(item.finalValue(keys::role));
        };
        if (std::ranges::any_of(live.assignments, isEquivalent)) {
            item.fate = Item::Fate::Keep;
            sheet.notes << Tr::tr(
                               "%1 is not created, because someone has given the identity that role already.")
                               .arg(item.wanted.label);
        }
    }
}

bool isSameGrant(const Item &wanted, const Item &live)
{
    return equalsIgnoringCase(ids::parentOf(wanted.id()), ids::parentOf(live.id()))
           && equalsIgnoringCase(wanted.wanted.identity, live.wanted.identity)
           && roleIn(wanted.finalValue(keys::role)) == roleIn(live.liveValue(keys::role));
}

} // namespace netloom::deploy
