#include "core/deploy/removals.h"

#include "core/base/tr.h"
#include "core/deploy/clusters.h"
#include "core/deploy/grants.h"
#include "core/deploy/ids.h"
#include "core/deploy/occupancy.h"
#include "core/deploy/peerings.h"
#include "core/deploy/places.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

using Fate = Item::Fate;

bool waitsForItself(const Worksheet &sheet, const Item &start)
{
    const QList<Item *> siblings = sheet.childrenOf(ids::parentOf(start.id()));
    QList<const Item *> reached{&start};
    for (qsizetype i = 0; i < reached.size(); ++i) {
        for (const Item *other : siblings) {
            if (other->fate != Fate::Update || !takesPlaceOf(*reached[i], *other))
                continue;
            if (other == &start)
                return true;
            if (!reached.contains(other))
                reached << other;
        }
    }
    return false;
}

/// Two rules cannot trade priorities one write at a time, unless one of them leaves for a moment.
void breakSwaps(Worksheet &sheet)
{
    for (Item &item : sheet.items()) {
        if (item.fate == Fate::Update && ids::isChild(item.id()) && !item.entry.isAdopted && seeksPlace(item)
            && waitsForItself(sheet, item))
            item.replace(Tr::tr("It trades places with another, so one of them must be deleted first."));
    }
}

/// The fields in which `user` refers to `id` now.
QList<const Field *> fieldsNaming(const Item &user, const QString &id)
{
    QList<const Field *> fields;
    for (const Field &field : user.kind().fields) {
        if (idsIn(field, user.liveValue(field)).contains(id, Qt::CaseInsensitive))
            fields << &field;
    }
    return fields;
}

bool spreadReplacements(Worksheet &sheet)
{
    const auto isFixed = [](const Field *field) { return field->has(FieldFlag::Replaces); };
    bool hasChanged = false;
    for (const Item &item : sheet.items()) {
        if (item.fate != Fate::Replace)
            continue;
        for (Item *child : sheet.childrenOf(item.id())) {
            if (child->isApplied)
                hasChanged |=
                    child->replace(Tr::tr("It is part of %1, which is replaced.").arg(item.wanted.label));
        }
        for (Item *user : sheet.usersOf(item.id())) {
            if (user->isApplied && std::ranges::any_of(fieldsNaming(*user, item.id()), isFixed))
                hasChanged |=
                    user->replace(Tr::tr("It depends on %1, which is replaced.").arg(item.wanted.label));
        }
    }
    return hasChanged;
}

/// What Azure says is using a table, a security group, a gateway, a public IP or a prefix.
QStringList usersListedBy(const Item &item)
{
    if (ids::isChild(item.id()) || &item.kind() == &kinds::vnet())
        return {};
    const QJsonValue properties = item.live->value("properties");
    QStringList users;
    for (const QString &key : QStringList{"subnets", "networkInterfaces", "natGateway", "ipConfiguration",
                                          "publicIPAddresses", "loadBalancerFrontendIpConfiguration"}) {
        for (const auto &user : itemsOf(properties[key])) {
            const QString id = user.toObject().value("id").toString();
            if (!id.isEmpty())
                users << (key == "subnets" ? id : ids::topLevelOf(id));
        }
    }
    return users;
}

QString userThatStays(const Worksheet &sheet, const Item &item)
{
    for (const QString &id : usersListedBy(item)) {
        if (!sheet.findWhole(id))
            return id;
    }
    for (const Item *user : sheet.usersOf(item.id())) {
        // A peering does not hold on to its remote vnet: it just becomes disconnected.
        const bool canLetGo =
            &user->kind() == &kinds::peering() || (user->isApplied && item.fate == Fate::Replace);
        if (!canLetGo && user->finalReferences().contains(item.id().toLower()))
            return user->wanted.label;
    }
    return {};
}

/// Whether a zone has records that none of this deployment's zone groups or links can have put there.
bool holdsForeignRecords(const Worksheet &sheet, const Item &item)
{
    const auto registers = [](const Item *child) {
        return &child->kind() == &kinds::dnsLink() && child->liveValue(keys::registration).toBool();
    };
    return holdsDnsRecords(*item.live) && sheet.usersOf(item.id()).isEmpty()
           && std::ranges::none_of(sheet.childrenOf(item.id()), registers);
}

/// Something that outlives the apply and that removing `item` would destroy or break. Empty if there is none.
QString obstacleTo(const Worksheet &sheet, const Item &item)
{
    if (QString occupant = occupantThatStays(sheet, item.contents); !occupant.isEmpty())
        return occupant;
    if (const Item *dependant = dependantOf(sheet, item))
        return dependant->wanted.label;
    if (holdsForeignRecords(sheet, item))
        return Tr::tr("DNS records that the design did not make");
    // The list of a group's resources can lag behind.
    for (const Item *child : sheet.childrenOf(item.id())) {
        if (child->live && !child->isRemoved())
            return child->wanted.label;
    }
    // A table or a security group that stays because a subnet uses it must go on doing its work.
    const Item *parent = ids::isChild(item.id()) ? sheet.find(ids::parentOf(item.id())) : nullptr;
    if (parent && !parent->isApplied && parent->fate == Fate::Keep && &parent->kind() != &kinds::vnet())
        return userThatStays(sheet, *parent);
    return userThatStays(sheet, item);
}

bool spareWhatIsInUse(Worksheet &sheet, bool isDestroy)
{
    bool hasChanged = false;
    for (Item &item : sheet.items()) {
        const QString obstacle = item.fate == Fate::Delete ? obstacleTo(sheet, item) : QString();
        if (obstacle.isEmpty())
            continue;
        item.fate = Fate::Keep;
        const QString form =
            isDestroy ? Tr::tr("%1 stays, because it holds or serves %2.")
                      : Tr::tr("%1 is no longer in the design, but stays, because it holds or serves %2.");
        sheet.notes << form.arg(item.wanted.label, obstacle);
        // Taking the rest of the network away would cut off whatever runs there.
        if (isDestroy && &item.kind() == &kinds::subnet()
            && !occupantThatStays(sheet, item.contents).isEmpty()) {
            sheet.refuse(
                "in-use", item.wanted,
                Tr::tr("%1 holds the interfaces of %2. Delete that first: a cluster may be running there.")
                    .arg(item.wanted.label, obstacle));
        }
        hasChanged = true;
    }
    return hasChanged;
}

void checkReplacements(Worksheet &sheet)
{
    for (const Item &item : sheet.items()) {
        if (item.fate != Fate::Replace || item.isForeign)
            continue;
        if (item.entry.isAdopted) {
            sheet.refuse(
                "irreplaceable", item.wanted,
                Tr::tr(
                    "%1 would have to be replaced, but it was adopted, and Netloom deletes only what it created.")
                    .arg(item.wanted.label));
        } else if (&item.kind() == &kinds::nodePool() && dependantOf(sheet, item)) {
            sheet.refuse(
                "irreplaceable", item.wanted,
                Tr::tr("%1 would have to be replaced, but a cluster cannot be without a system pool. "
                       "Give the new pool another name.")
                    .arg(item.wanted.label));
        } else if (const QString obstacle = obstacleTo(sheet, item); !obstacle.isEmpty()) {
            sheet.refuse(
                "irreplaceable", item.wanted,
                Tr::tr(
                    "%1 would have to be replaced, but it holds or serves %2, which Netloom may not delete.")
                    .arg(item.wanted.label, obstacle));
        }
    }
}

/// What is deleted normally waits until its users have moved on. It cannot if they are waiting for its
/// successor, which needs its name, or something that only one can have, such as its public IP.
void detachUsers(Worksheet &sheet)
{
    QSet<QString> takenUp;
    for (const Item &item : sheet.items()) {
        for (const QString &target :
             item.isWritten() && !ids::isChild(item.id()) ? item.finalReferences() : QStringList())
            takenUp << target;
    }
    for (const Item &item : sheet.items()) {
        const auto isTakenUp = [&](const QString &target) { return takenUp.contains(target); };
        const bool goesFirst =
            item.fate == Fate::Replace
            || (item.fate == Fate::Delete && std::ranges::any_of(item.liveReferences(), isTakenUp));
        for (Item *user : goesFirst ? sheet.usersOf(item.id()) : QList<Item *>()) {
            if (user->isRemoved() || !user->isApplied)
                continue;
            for (const Field *field : fieldsNaming(*user, item.id()))
                user->detachments[field->key] << item.id();
            user->touch(Tr::tr("It is without %1 until that has been made anew.").arg(item.wanted.label));
        }
    }
}

} // namespace

void settleRemovals(Worksheet &sheet, const LiveState &live, bool isDestroy)
{
    breakSwaps(sheet);
    while (spreadReplacements(sheet) || reconnectPeerings(sheet) || renewGrants(sheet, live)
           || spareWhatIsInUse(sheet, isDestroy)) {
    }
    if (isDestroy)
        checkOccupiedSubnets(sheet, live);
    checkReplacements(sheet);
    detachUsers(sheet);
    checkClusterDetachments(sheet);
}

} // namespace netloom::deploy
