#include "core/deploy/planner.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/changes.h"
#include "core/deploy/ids.h"
#include "core/deploy/ownership.h"
#include "core/deploy/peerings.h"
#include "core/deploy/removals.h"
#include "core/deploy/schedule.h"

#include <QUuid>

#include <algorithm>

namespace netloom::deploy {
namespace {

/// For a resource that only the record still names.
Wanted formerlyWanted(const QString &id)
{
    const Kind &kind = ArmId::parse(id)->kind();
    const QString parent = ids::isChild(id) ? ids::nameOf(ids::parentOf(id)) + '/' : QString();
    return {id, {}, &kind, kind.key + '/' + parent + ids::nameOf(id)};
}

class Planner
{
public:
    Planner(const Desired &desired, const Record &record, const LiveState &live,
            const QSet<ResourceId> &adoptions)
        : m_desired(desired)
        , m_record(record)
        , m_live(live)
        , m_adoptions(adoptions)
    {}

    Result<Plan, Refusal> run()
    {
        m_sheet.notes = m_desired.notes;
        for (const Wanted &wanted : m_desired.existing)
            checkExists(wanted);
        for (const Wanted &wanted : m_desired.applied)
            addApplied(wanted);
        if (!m_objections.isEmpty())
            return refusal();

        addLeftovers();
        if (const Status settled = settleRemovals(m_sheet); !settled)
            return Refusal{settled.error()};
        syncPeerings(m_sheet);

        Plan plan{.subscriptionName = m_live.subscriptionName,
                  .changes = describeChanges(m_sheet, m_desired),
                  .notes = m_sheet.notes,
                  .record = startingRecord()};
        plan.steps = scheduleSteps(m_sheet, plan.record.id);
        return plan;
    }

private:
    void object(const QString &sentence) { m_objections << printable(sentence); }

    Refusal refusal()
    {
        if (!m_adoptable.isEmpty()) {
            QStringList options;
            for (const QString &label : std::as_const(m_adoptable))
                options << "--adopt " + shellQuoted(label);
            object(Tr::tr("Rename what exists already, mark it as existing, or take it over with: %1")
                       .arg(options.join(' ')));
        }
        return {Error::refused(m_objections.join('\n')), m_adoptable};
    }

    void checkExists(const Wanted &wanted)
    {
        if (m_live.forbidden.contains(wanted.id.toLower()))
            m_sheet.notes << Tr::tr(
                                 "Whether %1 exists was not checked, because this account may not read it.")
                                 .arg(wanted.label);
        else if (!m_live.find(wanted.id))
            object(Tr::tr("The design takes %1 to exist, but there is no %2.").arg(wanted.label, wanted.id));
    }

    Item itemFor(const Wanted &wanted) const
    {
        return {.wanted = wanted,
                .live = m_live.find(wanted.id),
                .contents = m_live.contents.value(wanted.id.toLower())};
    }

    void addApplied(const Wanted &wanted)
    {
        if (m_sheet.find(wanted.id))
            return object(Tr::tr("The design has %1 twice.").arg(wanted.label));
        Item item = itemFor(wanted);
        item.isApplied = true;
        if (!item.live)
            item.fate = Item::Fate::Create;
        else if (establishOwnership(item))
            compare(item);
        m_sheet.add(item);
    }

    bool establishOwnership(Item &item)
    {
        const QString &label = item.wanted.label;
        const std::optional<Record::Entry> owned = ownedEntry(item.id(), item.kind(), m_record, m_live);
        // A subnet that this design added to a controller's vnet stays its own.
        const bool isOwnAddition =
            owned && !m_record.find(ids::topLevelOf(item.id())) && ids::isChild(item.id());
        if (const QString controller = controllerOf(item.id(), m_live);
            !controller.isEmpty() && !isOwnAddition) {
            object(
                Tr::tr(
                    "%1 is managed by %2, which would undo any change. It cannot be adopted: rename it, or mark it as existing.")
                    .arg(label, controller));
            return false;
        }
        if (!owned && !m_adoptions.contains(item.wanted.resource)) {
            object(ownerOf(*item.live).isEmpty()
                       ? Tr::tr("%1 exists already, and this design did not create it.").arg(label)
                       : Tr::tr("%1 exists already, and belongs to another deployment.").arg(label));
            m_adoptable << label;
            return false;
        }
        item.entry = owned.value_or(Record::Entry{item.id(), true});
        item.isAdopting = !owned;
        return true;
    }

    void compare(Item &item)
    {
        item.differences =
            overlay(item.kind(), *item.live, item.wanted.fields, item.entry.claims).differences;
        if (!item.differences.isEmpty())
            item.touch();
        if (item.isAdopting)
            item.touch(Tr::tr("It is adopted: Netloom will keep it as designed, and never delete it."));

        if (hasFailed(*item.live))
            item.touch(Tr::tr("Its last operation did not succeed, so it is written again."));
        else if (provisioningStateOf(*item.live) == "Deleting")
            object(Tr::tr("Azure is deleting %1. Plan again when it has gone.").arg(item.wanted.label));
        else if (isInProgress(*item.live))
            m_sheet.notes << Tr::tr("Azure is still working on %1.").arg(item.wanted.label);

        if (std::ranges::any_of(item.differences,
                                [](const Difference &each) { return each.field->has(FieldFlag::Replaces); }))
            item.replace({});
    }

    /// What the record lists and the design no longer applies.
    void addLeftovers()
    {
        QHash<QString, Wanted> stillDrawn;
        for (const Wanted &wanted : m_desired.existing + m_desired.exported)
            stillDrawn.insert(wanted.id.toLower(), {wanted.id, wanted.resource, wanted.kind, wanted.label});

        // Backwards, so that children are listed before what holds them.
        QStringList recorded = m_record.entries.keys();
        std::ranges::reverse(recorded);
        for (const QString &key : std::as_const(recorded)) {
            Item item = itemFor(stillDrawn.value(key, formerlyWanted(m_record.find(key)->id)));
            if (m_sheet.find(key) || !item.live)
                continue;
            const std::optional<Record::Entry> owned = ownedEntry(item.id(), item.kind(), m_record, m_live);
            if (!owned) {
                m_sheet.notes << Tr::tr("%1 is left alone, because this deployment's tag is gone.")
                                     .arg(item.wanted.label);
                continue;
            }
            item.entry = *owned;
            const bool isHandedOver =
                m_record.find(ids::topLevelOf(key)) && !controllerOf(key, m_live).isEmpty();
            const bool isReleased = owned->isAdopted || stillDrawn.contains(key) || isHandedOver;
            item.fate = isReleased ? Item::Fate::Release : Item::Fate::Delete;
            if (isReleased)
                item.reason = Tr::tr("It is released: it stays in Azure, and is no longer this design's.");
            m_sheet.add(item);
        }
    }

    /// Without what has gone or is no longer Netloom's.
    Record startingRecord() const
    {
        Record record{m_record.key, m_record.id, m_desired.identity};
        if (record.id.isEmpty())
            record.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        for (const Item &item : m_sheet.items()) {
            if (!item.live || item.isAdopting)
                continue;
            Record::Entry entry = item.entry;
            if (item.isApplied && item.fate == Item::Fate::Keep)
                entry.claims = claimsFor(item.kind(), item.wanted.fields);
            record.set(entry);
        }
        return record;
    }

    const Desired &m_desired;
    const Record &m_record;
    const LiveState &m_live;
    const QSet<ResourceId> &m_adoptions;
    Worksheet m_sheet;
    QStringList m_objections;
    QStringList m_adoptable;
};

} // namespace

Result<Plan, Refusal> makePlan(const Desired &desired, const Record &record, const LiveState &live,
                               const QSet<ResourceId> &adoptions)
{
    return Planner(desired, record, live, adoptions).run();
}

} // namespace netloom::deploy
