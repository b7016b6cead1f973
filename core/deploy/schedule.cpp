#include "core/deploy/schedule.h"

#include "core/deploy/ids.h"
#include "core/deploy/ownership.h"
#include "core/deploy/places.h"
#include "core/deploy/step_order.h"
#include "core/kinds/kinds.h"
#include "core/net/prefix.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

/// Azure takes one write at a time for a top-level resource with its children. A child's write also reaches
/// into what it refers to: a subnet's into its route table, a peering's into the other vnet. So does
/// a private endpoint's, into its subnet.
QStringList locksFor(const Worksheet &sheet, const Item &item)
{
    QList<const Item *> children;
    if (ids::isChild(item.id()) || &item.kind() == &kinds::privateEndpoint()) {
        children << &item;
    } else if (!ids::isGroup(item.id()) && !item.isMadeAnew()) {
        // Updating a parent sends its children again.
        const QList<Item *> resent = sheet.childrenOf(item.id());
        children = {resent.begin(), resent.end()};
    }
    QStringList locks{ids::topLevelOf(item.id()).toLower()};
    for (const Item *child : std::as_const(children)) {
        // These only use a vnet, and would keep it from others for minutes.
        if (&child->kind() == &kinds::nodePool() || &child->kind() == &kinds::dnsLink())
            continue;
        for (const QString &target : child->liveReferences() + child->finalReferences())
            locks << ids::topLevelOf(target);
    }
    locks.sort();
    locks.removeDuplicates();
    return locks;
}

/// The old and the new address space together, for a vnet that gives up a range.
std::optional<QJsonArray> spaceForMoving(const Item &item)
{
    if (&item.kind() != &kinds::vnet() || item.fate != Item::Fate::Update)
        return std::nullopt;
    const Field &addresses = *item.kind().field(keys::addresses);
    const auto holds = [](const QJsonArray &space, const QJsonValue &range) {
        const std::optional<net::Prefix> inner = net::Prefix::parse(range.toString());
        return std::any_of(space.begin(), space.end(), [&](const QJsonValue &candidate) {
            const std::optional<net::Prefix> outer = net::Prefix::parse(candidate.toString());
            return inner && outer && outer->contains(*inner);
        });
    };
    const QJsonArray wanted = itemsOf(item.finalValue(addresses));
    QJsonArray givenUp;
    for (const auto &range : itemsOf(item.liveValue(addresses))) {
        if (!holds(wanted, range))
            givenUp << range;
    }
    QJsonArray space = givenUp;
    for (const QJsonValue range : wanted) {
        if (!holds(givenUp, range))
            space << range;
    }
    return givenUp.isEmpty() ? std::nullopt : std::optional(space);
}

/// Whether `item` may be unable to refer to `target` while another does.
bool mayBeExclusive(const Item &item, const QString &target)
{
    // Clusters share identities, subnets and zones.
    if (&item.kind() == &kinds::aksCluster())
        return kindAt(target) == &kinds::publicIp() || kindAt(target) == &kinds::publicIpPrefix();
    // A vnet can be linked to only one zone of a name, in whichever group.
    return !ids::isChild(item.id()) || &item.kind() == &kinds::dnsLink();
}

class Scheduler
{
public:
    Scheduler(const Worksheet &sheet, const QString &deploymentId)
        : m_sheet(sheet)
        , m_deploymentId(deploymentId)
    {}

    QList<Step> run()
    {
        QList<const Item *> changing;
        for (const Item &item : m_sheet.items()) {
            if (item.fate != Item::Fate::Keep) {
                addSteps(item, changing.size());
                changing << &item;
            }
            if (item.isRemoved() || (item.fate == Item::Fate::Update && seeksPlace(item)))
                m_leavers[ids::parentOf(item.id()).toLower()] << &item;
        }
        for (const Item *item : std::as_const(changing)) {
            orderRemoval(*item);
            orderWrite(*item);
        }
        for (const Item *item : std::as_const(changing))
            makeRoomFor(*item);
        return m_steps;
    }

private:
    struct Steps
    {
        qsizetype preparation = noStep;
        qsizetype removal = noStep;
        qsizetype write = noStep;
    };

    Steps stepsOf(const Item *item) const { return m_byItem.value(item); }

    void addSteps(const Item &item, qsizetype change)
    {
        const auto add = [&](Step step) {
            step.change = change;
            step.locks = locksFor(m_sheet, item);
            step.owner = ownerOf(item.live.value_or(QJsonObject()));
            m_steps << step;
            return m_steps.size() - 1;
        };
        Steps steps;
        if (const std::optional<QJsonArray> space = spaceForMoving(item))
            steps.preparation = add({.verb = Step::Verb::Prepare, .wanted = {{keys::addresses, *space}}});
        else if (!item.detachments.isEmpty())
            steps.preparation = add({.verb = Step::Verb::Prepare, .takenBack = item.detachments});
        if (item.isRemoved())
            steps.removal = add({.verb = Step::Verb::Delete, .contents = item.contents});
        if (item.isWritten())
            steps.write = add(writeStep(item));
        else if (item.fate == Item::Fate::Release)
            steps.write = add({.verb = Step::Verb::Release, .takenBack = {{keys::tags, {ownershipTag}}}});
        m_byItem.insert(&item, steps);
    }

    Step writeStep(const Item &item) const
    {
        Step step{.verb = item.isMadeAnew() ? Step::Verb::Create : Step::Verb::Update,
                  .wanted = item.wanted.fields,
                  .takenBack = item.claims(),
                  .entry = {item.id(), item.entry.isAdopted, claimsFor(item.kind(), item.wanted.fields)},
                  .syncsPeering = item.syncsPeering};
        // What someone else had attached goes back too.
        for (const QString &key : item.detachments.keys()) {
            if (const QJsonValue value = item.finalValue(*item.kind().field(key)); !value.isUndefined())
                step.wanted.insert(key, value);
        }
        if (carriesTags(item.kind())) {
            QJsonObject tags = step.wanted.value(keys::tags).toObject();
            // A replacement inherits the tags that others put on its predecessor.
            if (item.fate == Item::Fate::Replace)
                tags = overlay(item.kind(), *item.live, item.wanted.fields, item.entry.claims)
                           .body.value("tags")
                           .toObject();
            tags.insert(ownershipTag, m_deploymentId);
            step.wanted.insert(keys::tags, tags);
        }
        return step;
    }

    void order(qsizetype first, qsizetype then) { orderSteps(m_steps, first, then); }

    void orderRemoval(const Item &item)
    {
        const qsizetype removal = stepsOf(&item).removal;
        if (removal == noStep)
            return;
        for (const Item *child : m_sheet.childrenOf(item.id()))
            order(stepsOf(child).removal, removal);
        for (const Item *user : m_sheet.usersOf(item.id())) {
            const Steps steps = stepsOf(user);
            const bool detaches = std::ranges::any_of(
                user->detachments, [&](const QStringList &targets) { return targets.contains(item.id()); });
            order(user->isRemoved() ? steps.removal : detaches ? steps.preparation : steps.write, removal);
            // Releasing a parent sends its children again, so what they refer to must still be there.
            if (user->fate == Item::Fate::Release && ids::isChild(user->id()))
                order(stepsOf(m_sheet.find(ids::parentOf(user->id()))).write, removal);
        }
    }

    void orderWrite(const Item &item)
    {
        const Steps own = stepsOf(&item);
        order(own.preparation, own.write);
        order(own.removal, own.write);

        const Item *parent = m_sheet.find(ids::parentOf(item.id()));
        if (parent && &item.kind() == &kinds::subnet() && spaceForMoving(*parent)) {
            // The vnet widens, its subnets move or go, and only then does it give up the old range.
            order(stepsOf(parent).preparation, own.write);
            order(own.removal, stepsOf(parent).write);
            order(own.write, stepsOf(parent).write);
        } else if (item.isWritten()) {
            order(stepsOf(parent).write, own.write);
        } else if (parent && parent->fate == Item::Fate::Release) {
            // Until then the parent's tag vouches for its children.
            order(std::max(own.removal, own.write), stepsOf(parent).write);
        }

        for (const QString &target : item.isWritten() ? item.finalReferences() : QStringList()) {
            order(stepsOf(m_sheet.find(target)).write, own.write);
            // A table or a security group takes effect when it is attached, so it must be complete by then.
            for (const Item *child : m_sheet.childrenOf(target)) {
                if (std::ranges::count(child->kind().fields, FieldType::Reference, &Field::type) == 0)
                    order(stepsOf(child).write, own.write);
            }
        }
    }

    /// Lets others give up a range, a priority, a peer or a public IP before `item` takes it.
    void makeRoomFor(const Item &item)
    {
        const qsizetype write = item.isWritten() ? stepsOf(&item).write : noStep;
        if (write == noStep)
            return;
        if (ids::isChild(item.id()))
            makeRoomAmongSiblings(item, write);
        for (const QString &target : item.finalReferences()) {
            for (const Item *child : m_leavers.value(target)) {
                if (&child->kind() == &item.kind())
                    order(stepsOf(child).removal, write);
            }
            for (const Item *user :
                 mayBeExclusive(item, target) ? m_sheet.usersOf(target) : QList<Item *>()) {
                if (user->isRemoved())
                    order(stepsOf(user).removal, write);
                else if (!user->finalReferences().contains(target))
                    order(stepsOf(user).write, write);
            }
        }
    }

    void makeRoomAmongSiblings(const Item &item, qsizetype write)
    {
        for (const Item *sibling : m_leavers.value(ids::parentOf(item.id()).toLower())) {
            if (sibling->isRemoved() && (&item.kind() == &kinds::peering() || takesPlaceOf(item, *sibling)))
                order(stepsOf(sibling).removal, write);
            else if (sibling->fate == Item::Fate::Update && takesPlaceOf(item, *sibling))
                order(stepsOf(sibling).write, write);
        }
    }

    const Worksheet &m_sheet;
    const QString &m_deploymentId;
    QList<Step> m_steps;
    QHash<const Item *, Steps> m_byItem;
    QHash<QString, QList<const Item *>> m_leavers; ///< Those that give up a place, by parent in lower case.
};

} // namespace

QList<Step> scheduleSteps(const Worksheet &sheet, const QString &deploymentId)
{
    return Scheduler(sheet, deploymentId).run();
}

} // namespace netloom::deploy
