#include "core/deploy/live_checks.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/ids.h"
#include "core/kinds/keys.h"

namespace netloom::deploy {
namespace {

void checkDrawnAddresses(Worksheet &sheet, const Wanted &wanted, const QJsonObject &body)
{
    if (!wanted.fields.contains(keys::addresses))
        return;
    const Fields drawn{{keys::addresses, wanted.fields.value(keys::addresses)}};
    for (const Difference &difference : overlay(*wanted.kind, body, drawn, {}).differences) {
        sheet.warn("differs", wanted,
                   Tr::tr("%1 has %2 in Azure, so the design was checked against the wrong addresses.")
                       .arg(wanted.label, difference.from.toVariant().toStringList().join(", ")));
    }
}

void checkLocks(Worksheet &sheet, const Item &item, const LiveState &live)
{
    for (const auto &[id, level] : live.locks.asKeyValueRange()) {
        const QString scope = id.left(id.lastIndexOf(ids::lockInfix, -1, Qt::CaseInsensitive));
        const bool isCovered = ids::isWithin(item.id(), scope);
        if (item.isRemoved() && (isCovered || ids::isWithin(scope, item.id()))) {
            return sheet.refuse("locked", item.wanted,
                                Tr::tr("%1 cannot be deleted, because of the lock “%2” on %3.")
                                    .arg(item.wanted.label, ids::nameOf(id), scope));
        }
        if (isCovered && equalsIgnoringCase(level, u"ReadOnly")) {
            return sheet.refuse("locked", item.wanted,
                                Tr::tr("%1 cannot be written, because of the read-only lock “%2” on %3.")
                                    .arg(item.wanted.label, ids::nameOf(id), scope));
        }
    }
}

void checkProvider(Worksheet &sheet, const Item &item, const QString &state)
{
    const QString name = item.kind().arm.type.section('/', 0, 0);
    if (equalsIgnoringCase(state, u"Registering")) {
        sheet.warn("unregistered", item.wanted,
                   Tr::tr("The provider %1, which %2 needs, is still being registered.")
                       .arg(name, item.wanted.label));
    } else if (!state.isEmpty() && !equalsIgnoringCase(state, u"Registered")) {
        sheet.refuse(
            "unregistered", item.wanted,
            Tr::tr(
                "The provider %1, which %2 needs, is not registered. Run: az provider register --namespace %1 "
                "--subscription %3")
                .arg(name, item.wanted.label, ids::subscriptionOf(item.id())));
    }
}

} // namespace

void checkExisting(Worksheet &sheet, const Desired &desired, const LiveState &live)
{
    for (const Wanted &wanted : desired.existing) {
        if (live.forbidden.contains(wanted.id.toLower())) {
            sheet.notes << Tr::tr("Whether %1 exists was not checked, because this account may not read it.")
                               .arg(wanted.label);
        } else if (const std::optional<QJsonObject> body = live.find(wanted.id)) {
            checkDrawnAddresses(sheet, wanted, *body);
        } else {
            sheet.refuse(
                "missing", wanted,
                Tr::tr("The design takes %1 to exist, but there is no %2.").arg(wanted.label, wanted.id));
        }
    }
}

void checkConditions(Worksheet &sheet, const LiveState &live)
{
    if (!live.areLocksKnown)
        sheet.notes << Tr::tr("Management locks were not checked, because they could not be read.");
    // Each provider is reported once, on the first resource that needs it.
    QHash<QString, QString> registrations = live.registrations;
    for (const Item &item : sheet.items()) {
        if (item.sendsRequest())
            checkLocks(sheet, item, live);
        if (item.fate == Item::Fate::Create)
            checkProvider(sheet, item, registrations.take(ids::providerOf(item.id().toLower())));
    }
}

} // namespace netloom::deploy
