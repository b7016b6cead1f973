#include "core/deploy/planner.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/changes.h"
#include "core/deploy/cluster_steps.h"
#include "core/deploy/collisions.h"
#include "core/deploy/grants.h"
#include "core/deploy/ids.h"
#include "core/deploy/live_checks.h"
#include "core/deploy/ownership.h"
#include "core/deploy/peerings.h"
#include "core/deploy/removals.h"
#include "core/deploy/replacement.h"
#include "core/deploy/schedule.h"

#include <QUuid>

#include <algorithm>

namespace netloom::deploy {
namespace {

class Planner
{
public:
    Planner(const Desired &desired, const Record &record, const LiveState &live, const PlanOptions &options)
        : m_desired(desired)
        , m_record(record)
        , m_live(live)
        , m_options(options)
    {}

    Result<Plan, Refusal> run()
    {
        m_sheet.notes = m_desired.notes;
        if (!m_options.isDestroy)
            checkExisting(m_sheet, m_desired, m_live);
        for (const Wanted &wanted : m_desired.applied)
            addApplied(wanted);
        // Adopting is no way out while a controller has the rest.
        const bool isControlled =
            std::ranges::count(m_sheet.problems, QString("controlled"), &Problem::code) > 0;
        if (!m_adoptable.isEmpty() && !isControlled && !m_options.comparesForeign)
            return refusal();

        m_sheet.problems += m_desired.problems;
        addLeftovers();
        identifyRecordedGrants(m_sheet, m_live);
        settleRemovals(m_sheet, m_live, m_options.isDestroy);
        skipGrantsThatExist(m_sheet, m_live);
        syncPeerings(m_sheet);
        noteMissingHalves(m_sheet, m_live);
        checkCollisions(m_sheet, m_live);
        checkConditions(m_sheet, m_live);
        std::ranges::stable_sort(m_sheet.problems, {}, &Problem::severity);

        Plan plan{.isDestroy = m_options.isDestroy,
                  .subscriptionName = m_live.subscriptionName,
                  .changes = describeChanges(m_sheet, m_desired, m_live),
                  .notes = m_sheet.notes,
                  .problems = m_sheet.problems,
                  .outsideChanges = describeOutsideChanges(m_sheet, m_desired, m_live),
                  .record = startingRecord()};
        if (!plan.hasErrors()) {
            plan.steps = scheduleSteps(m_sheet, plan.record.id);
            scheduleClusters(m_sheet, plan.steps);
        }
        return plan;
    }

private:
    Refusal refusal() const
    {
        QStringList lines;
        for (const Problem &problem : m_sheet.problems)
            lines << printable(problem.message);
        lines << printable(adoptionAdvice(m_adoptable));
        return {Error::refused(lines.join('\n')), m_adoptable};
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
            return m_sheet.refuse("duplicate", wanted, Tr::tr("The design has %1 twice.").arg(wanted.label));
        Item item = itemFor(wanted);
        item.isApplied = true;
        if (item.live) {
            item.isForeign = !establishOwnership(item);
            compare(item);
        } else {
            item.fate = Item::Fate::Create;
        }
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
            m_sheet.refuse(
                "controlled", item.wanted,
                Tr::tr(
                    "%1 is managed by %2, which would undo any change. It cannot be adopted: change it through %2, or mark it as existing.")
                    .arg(label, controller));
            return false;
        }
        if (!owned && !m_options.adoptions.contains(item.wanted.resource)) {
            m_sheet.refuse("foreign", item.wanted, whyForeign(item));
            m_adoptable << label;
            return false;
        }
        item.entry = owned.value_or(Record::Entry{item.id(), true});
        item.isAdopting = !owned;
        return true;
    }

    QString whyForeign(const Item &item) const
    {
        const QString &label = item.wanted.label;
        const Record::Entry *entry = m_record.find(item.id());
        const QString tagged = entry && !carriesTags(item.kind()) ? ids::topLevelOf(item.id()) : item.id();
        if (!ownerOf(m_live.find(tagged).value_or(QJsonObject())).isEmpty())
            return Tr::tr("%1 exists already, and belongs to another deployment.").arg(label);
        if (!entry || entry->isAdopted)
            return Tr::tr("%1 exists already, and this design did not create it.").arg(label);
        return Tr::tr(
                   "The record says that this design created %1, but the ownership tag of %2 is gone. If it "
                   "is still the same resource, putting the tag %3=%4 back restores ownership.")
            .arg(label, ids::nameOf(tagged), ownershipTag, m_record.id);
    }

    void compare(Item &item)
    {
        item.differences = overlay(item.kind(), *item.live, item.wanted.fields, item.claims()).differences;
        if (!item.differences.isEmpty())
            item.touch();
        if (item.isAdopting)
            item.touch(Tr::tr("It is adopted: Netloom will keep it as designed, and never delete it."));

        if (hasFailed(*item.live))
            item.touch(Tr::tr("Its last operation did not succeed, so it is written again."));
        else if (provisioningStateOf(*item.live) == "Deleting")
            m_sheet.refuse(
                "deleting", item.wanted,
                Tr::tr("Azure is deleting %1. Plan again when it has gone.").arg(item.wanted.label));
        else if (isInProgress(*item.live))
            m_sheet.notes << Tr::tr("Azure is still working on %1.").arg(item.wanted.label);

        if (std::ranges::any_of(item.differences, [&](const Difference &each) {
                return forcesReplacement(item.kind(), *item.live, each);
            }))
            item.replace({});
    }

    /// What the record lists and the design no longer applies.
    void addLeftovers()
    {
        QHash<QString, Wanted> named;
        QSet<QString> stillDrawn;
        for (const Wanted &wanted : m_desired.doomed + m_desired.existing + m_desired.exported)
            named.insert(wanted.id.toLower(), {wanted.id, wanted.resource, wanted.kind, wanted.label});
        for (const Wanted &wanted : m_desired.existing + m_desired.exported)
            stillDrawn << wanted.id.toLower();

        // Backwards, so that children are listed before what holds them.
        QStringList recorded = m_record.entries.keys();
        std::ranges::reverse(recorded);
        for (const QString &key : std::as_const(recorded)) {
            if (m_sheet.find(key) || !m_live.find(key))
                continue;
            const QString &id = m_record.find(key)->id;
            Item item = itemFor(named.value(key, undrawn(*kindAt(id), id)));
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
        Record record{m_record.key, m_record.id,
                      m_options.isDestroy ? m_record.variables : m_desired.identity};
        if (record.id.isEmpty())
            record.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        for (const Item &item : m_sheet.items()) {
            if (!item.live || item.isAdopting || item.isForeign)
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
    const PlanOptions &m_options;
    Worksheet m_sheet;
    QStringList m_adoptable;
};

} // namespace

QString adoptionAdvice(const QStringList &labels)
{
    QStringList options;
    for (const QString &label : labels)
        options << "--adopt " + shellQuoted(label);
    return Tr::tr("Rename what exists already, mark it as existing, or take it over with: %1")
        .arg(options.join(' '));
}

Result<Plan, Refusal> makePlan(const Desired &desired, const Record &record, const LiveState &live,
                               const PlanOptions &options)
{
    return Planner(desired, record, live, options).run();
}

} // namespace netloom::deploy
