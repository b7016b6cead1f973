#include "core/deploy/peerings.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

bool isPeering(const Item &item)
{
    return &item.kind() == &kinds::peering();
}

QJsonValue livePropertyOf(const Item &item, QStringView name)
{
    return item.live.value_or(QJsonObject()).value("properties")[name];
}

/// The live peerings that lead from one vnet to another.
QList<Item *> halvesBetween(const Worksheet &sheet, const QString &from, const QString &to)
{
    QList<Item *> halves = sheet.usersOf(to);
    halves.removeIf([&](const Item *user) {
        return !isPeering(*user) || !equalsIgnoringCase(ids::parentOf(user->id()), from);
    });
    return halves;
}

} // namespace

bool reconnectPeerings(Worksheet &sheet)
{
    bool hasChanged = false;
    for (const Item &item : sheet.items()) {
        if (!isPeering(item) || !item.isMadeAnew())
            continue;
        const QString home = ids::parentOf(item.id());
        const QString remote = item.finalReferences().value(0);
        const bool breaksConnection =
            std::ranges::any_of(halvesBetween(sheet, home, remote), &Item::isRemoved);
        for (Item *reverse : halvesBetween(sheet, remote, home)) {
            if (reverse->isApplied
                && (breaksConnection || livePropertyOf(*reverse, u"peeringState") == "Disconnected"))
                hasChanged |= reverse->replace(
                    Tr::tr("Both halves of a peering must be made anew, and %1 is.").arg(item.wanted.label));
        }
    }
    return hasChanged;
}

void syncPeerings(Worksheet &sheet)
{
    const Field &addresses = *kinds::vnet().field(keys::addresses);
    for (Item &item : sheet.items()) {
        if (!isPeering(item) || !item.isApplied || item.isMadeAnew())
            continue;
        if (livePropertyOf(item, u"peeringState") == "Disconnected") {
            sheet.notes
                << Tr::tr("%1 is disconnected, because its other half was deleted.").arg(item.wanted.label);
            continue;
        }
        const Item *remote = sheet.find(item.finalReferences().value(0));
        const bool isRenumbered = remote && remote->finalValue(addresses) != remote->liveValue(addresses);
        if (isRenumbered || livePropertyOf(item, u"peeringSyncLevel").toString().startsWith("Local")) {
            item.syncsPeering = true;
            item.touch(Tr::tr("It takes up the new address space of the remote network."));
        }
    }
}

void noteMissingHalves(Worksheet &sheet, const LiveState &live)
{
    for (const Item &item : sheet.items()) {
        if (!isPeering(item) || !item.isApplied)
            continue;
        const QString home = ids::parentOf(item.id()).toLower();
        const QString remote = item.finalValue(keys::remote).toString();
        const auto leadsBack = [&](const Item *other) {
            return other->isApplied && isPeering(*other) && other->finalReferences().contains(home);
        };
        if (sheet.find(remote) || std::ranges::any_of(sheet.childrenOf(remote), leadsBack))
            continue;
        const QJsonValue theirs = live.find(remote).value_or(QJsonObject()).value("properties");
        bool isThere = livePropertyOf(item, u"peeringState") == "Connected";
        for (const auto &half : theirs["virtualNetworkPeerings"].toArray())
            isThere |= equalsIgnoringCase(
                readField(half.toObject(), *item.kind().field(keys::remote)).toString(), home);
        if (!isThere) {
            sheet.notes << Tr::tr(
                               "%1 carries no traffic until the owner of %2 adds the other half, which the "
                               "design does not draw as its own.")
                               .arg(item.wanted.label, ids::nameOf(remote));
        }
    }
}

} // namespace netloom::deploy
