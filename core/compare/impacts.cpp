#include "core/compare/impacts.h"

#include "core/base/tr.h"
#include "core/compare/aws_impacts.h"
#include "core/compare/azure_impacts.h"
#include "core/compare/immutables.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::compare {
namespace {

bool isInAws(const Element &element)
{
    return element.kind->cloud == Kind::Cloud::Aws;
}

Consequences ofRemoving(const Element &old)
{
    return isInAws(old) ? ofRemovingInAws(old) : ofRemovingInAzure(old);
}

Consequences ofChanging(const Element &old, const Element &now, const FieldChange &change)
{
    const QString &key = change.key;
    if (key == keys::existing) {
        return {{Impact::InPlace, now.isDesigned() ? Tr::tr("The design now manages it.")
                                                   : Tr::tr("The design no longer manages it.")}};
    }
    if (!old.isDesigned() || !now.isDesigned() || key == keys::waive)
        return {{Impact::None}};
    if (!change.isModelled)
        return {{Impact::Unjudged}};
    if (key == keys::objectName || key == keys::objectNamespace)
        return {
            {Impact::Replacing,
             Tr::tr(
                 "A Kubernetes object cannot be renamed: the old one is deleted, and its resource with it.")}};
    return isInAws(old) ? ofChangingInAws(old, now, change) : ofChangingInAzure(old, now, change);
}

class Judge
{
public:
    Judge(QList<ResourceChange> &changes, const Network &before, const Network &after,
          const Matching &matching)
        : m_changes(changes)
        , m_before(before)
        , m_after(after)
        , m_matching(matching)
    {}

    void run()
    {
        for (ResourceChange &change : m_changes)
            judge(change);
        spreadReplacements();

        QHash<ResourceId, qsizetype> order;
        for (const Element *element : m_after.elements())
            order.insert(element->id, order.size());
        std::ranges::stable_sort(m_changes, {}, [&](const ResourceChange &change) {
            return order.value(change.after, order.size());
        });
        for (ResourceChange &change : m_changes)
            std::ranges::stable_sort(change.consequences, std::greater(), &Consequence::impact);
    }

private:
    static void addAll(ResourceChange &change, const Consequences &consequences)
    {
        for (const Consequence &consequence : consequences)
            change.add(consequence);
    }

    /// Only a cluster that stays has an object to refuse a change to.
    bool isGuardedByCapz(const Element &old) const
    {
        const Element *cluster = m_matching.afterOf(capzClusterOf(old));
        return cluster && capzClusterOf(*cluster);
    }

    QString refusalOf(const Element &old, const Element &now, const FieldChange &field,
                      const QList<FieldChange> &all) const
    {
        if (isInAws(old))
            return capaRefusalOf(old, now, field, all);
        return isGuardedByCapz(old) ? capzRefusalOf(old, field) : QString();
    }

    void judge(ResourceChange &change)
    {
        const Element *old = m_before.find(change.before);
        const Element *now = m_after.find(change.after);
        if (old && now) {
            judgeFields(change, *old, *now);
        } else {
            change.impact = (old ? old : now)->isDesigned() ? Impact::InPlace : Impact::None;
            for (FieldChange &field : change.fields)
                field.impact = change.impact;
        }
        if (change.impact == Impact::None)
            return;
        if (!now) {
            addAll(change, ofRemoving(*old));
            if (const QString refusal = capzRefusalOfRemoving(*old);
                !refusal.isEmpty() && isGuardedByCapz(*old))
                change.add({Impact::Refused, refusal});
        }
        if (change.impact == Impact::Replacing)
            addAll(change, ofRemoving(*old));
        if (!old && isInAws(*now) && m_matching.beforeOf(now->parent))
            addAll(change, ofAddingInAws(*now));
        judgeSteering(change, old, now);
    }

    void judgeFields(ResourceChange &change, const Element &old, const Element &now)
    {
        change.impact = Impact::None;
        for (FieldChange &field : change.fields) {
            const QString refusal = refusalOf(old, now, field, change.fields);
            const Consequences consequences =
                refusal.isEmpty() ? ofChanging(old, now, field) : Consequences{{Impact::Refused, refusal}};
            field.impact = std::ranges::max(consequences, {}, &Consequence::impact).impact;
            addAll(change, consequences);
        }
    }

    /// A route or a rule acts only through the subnets that have its table or group, before and after.
    void judgeSteering(ResourceChange &change, const Element *old, const Element *now) const
    {
        if (change.kind != &kinds::route() && change.kind != &kinds::securityRule())
            return;
        const Element *holder = old ? old->parent : m_matching.beforeOf(now->parent);
        const auto isInUse = [](const Element *each) {
            return each && !each->usersOfType<Subnet>().isEmpty();
        };
        if (!isInUse(holder) || !isInUse(m_matching.afterOf(holder))
            || (!old && now->text(keys::access).is(u"Allow")))
            return;
        bool steers = !old || !now;
        for (FieldChange &field : change.fields) {
            if (old && now && field.impact == Impact::InPlace && field.key != keys::description
                && !change.kind->field(field.key)->arm.isEmpty()) {
                field.impact = Impact::Disruptive;
                steers = true;
            }
        }
        if (steers)
            addAll(change, ofSteeringInAzure(*change.kind));
    }

    static bool isFixedTo(const Element &user, const Element &target)
    {
        return std::ranges::any_of(user.links, [&](const Link &link) {
            return link.target == &target && link.key != keys::owner
                   && user.kind->field(link.key)->has(FieldFlag::Replaces);
        });
    }

    /// What a replaced resource holds goes with it, and so does what is bound to it for life.
    void spreadReplacements()
    {
        QHash<ResourceId, qsizetype> places;
        QList<const Element *> pending;
        for (qsizetype index = 0; index < m_changes.size(); ++index) {
            const ResourceChange &change = m_changes.at(index);
            places.insert(change.before, index);
            if (change.impact == Impact::Replacing)
                pending << m_before.find(change.before);
        }
        const auto replace = [&](const Element *old, const QString &reason) {
            const Element *now = m_matching.afterOf(old);
            if (!now || !old->isDesigned() || !now->isDesigned())
                return;
            if (!places.contains(old->id)) {
                places.insert(old->id, m_changes.size());
                m_changes << ResourceChange{ResourceChange::Action::Change, now->kind, now->label, old->id,
                                            now->id};
            }
            if (ResourceChange &change = m_changes[places[old->id]]; change.impact < Impact::Replacing) {
                addAll(change, Consequences{{Impact::Replacing, reason}} + ofRemoving(*old));
                pending << old;
            }
        };
        while (!pending.isEmpty()) {
            const Element &replaced = *pending.takeFirst();
            const QString label = m_matching.afterOf(&replaced)->label;
            for (const Element *child : replaced.children)
                replace(child, Tr::tr("It is part of %1, which is replaced.").arg(label));
            for (const Element *user : replaced.users) {
                if (isFixedTo(*user, replaced))
                    replace(user, Tr::tr("It depends on %1, which is replaced.").arg(label));
            }
        }
    }

    QList<ResourceChange> &m_changes;
    const Network &m_before;
    const Network &m_after;
    const Matching &m_matching;
};

} // namespace

void judgeImpacts(QList<ResourceChange> &changes, const Network &before, const Network &after,
                  const Matching &matching)
{
    Judge(changes, before, after, matching).run();
}

} // namespace netloom::compare
