// Where the copies go, and what they refer to there.

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/model/name_index.h"
#include "core/operations/clipboard/clipping.h"

#include <algorithm>

namespace netloom::operations::clipping {
namespace {

/// The element or the nearest thing of that kind that it is drawn in.
const Element *nearest(const Element *element, const QString &kindKey)
{
    return nearestAround(element, [&](const Element &other) { return other.kind->key == kindKey; });
}

class Copier
{
public:
    Copier(drawing::Draft &draft, const Clipping &clipping)
        : m_draft(draft)
        , m_source(clipping.design)
        , m_copied(clipping.copied)
        , m_sourceNames(m_source)
        , m_names(draft.network().design())
    {}

    Result<Copies> run()
    {
        if (const Status placed = placeAll(); !placed)
            return placed.error();
        qsizetype next = 0;
        while (next < m_originals.size()) // It grows by what is brought along.
            relink(m_source[m_originals.at(next++)]);
        const QList<ResourceId> copies = withoutLooseEnds();
        if (copies.isEmpty())
            return Error::refused(
                Tr::tr("What was copied leads to something that this design does not have."));
        m_letGo.removeDuplicates();
        return Copies{copies, m_outermost, clustersWithoutRoles(), m_letGo};
    }

private:
    Design &design() { return m_draft.design(); }

    /// What has the same kind and full name here.
    const Element *counterpartOf(ResourceId id) const
    {
        return id ? m_draft.network().find(
                        m_names.matches(m_source[id].kind->key, m_sourceNames.fullName(id)).value(0))
                  : nullptr;
    }

    Status placeAll()
    {
        const bool areAllConnections = std::ranges::all_of(
            m_copied, [&](ResourceId id) { return isMereConnection(*m_source[id].kind); });
        for (const ResourceId id : m_copied) {
            const Resource &original = m_source[id];
            if (m_copies.contains(id))
                continue;
            // A hub's end of a peering belongs in that hub, and nowhere else.
            if (isMereConnection(*original.kind) && original.parent()
                && (!areAllConnections || original.kind->role == Kind::Role::Peering)) {
                if (const Element *parent = counterpartOf(original.parent()))
                    add(original, parent->id);
                if (areAllConnections)
                    m_outermost << m_copies.value(id);
                continue;
            }
            const Result<Value> owner = ownerFor(original);
            if (!owner)
                return owner.error();
            m_outermost << add(original, *owner);
            keepRegion(original);
            if (const Element *host = m_draft.network().find(owner->link());
                host && host != counterpartOf(original.parent()))
                disown(original);
        }
        return {};
    }

    Result<Value> ownerFor(const Resource &original)
    {
        const QString &wanted = original.kind->parent;
        if (wanted.isEmpty() || ArmId::isIntended(original.owner.text()))
            return original.owner;
        const Element *home = original.owner.isText()
                                  ? m_draft.network().find(m_names.find(wanted, original.owner.text(), {}))
                                  : counterpartOf(original.parent());
        const bool goesInGroup = liesInGroup(*original.kind);
        // What exists already is found by the name of its group.
        if (!home && goesInGroup && original.isExisting() && original.parent())
            return Value(groupLike(original.parent(), original.kind->cloud));
        if (const Element *pointedAt = nearest(m_draft.target(), wanted))
            return referenceTo(*pointedAt);
        if (home)
            return Value(home->id);
        for (const Element *element : m_draft.network().elements()) {
            if (element->kind->key == wanted && element->isDesigned())
                return Value(element->id);
        }
        if (goesInGroup)
            return Value(groupLike(original.parent(), original.kind->cloud));
        //: %2 is a kind of resource, such as “Virtual network”.
        return Error::refused(
            Tr::tr("“%1” needs something to go in, and the design has none of that kind: %2.")
                .arg(original.name(), kinds::byKey(wanted)->label));
    }

    /// In another parent it is no longer the one that exists.
    void disown(const Resource &original)
    {
        for (const Resource *resource :
             original.parent() ? m_source.resources(original.id) << &original : QList<const Resource *>()) {
            for (const QString &key : {keys::existing, keys::cloudId})
                design().set(m_copies.value(resource->id), key, {});
        }
    }

    /// A new group in the place of one that was not copied, or with no id, of none.
    ResourceId groupLike(ResourceId id, Kind::Cloud cloud = Kind::Cloud::Azure)
    {
        if (!m_newGroups.contains(id))
            m_newGroups.insert(id, id ? design().add(*m_source[id].kind, {}, m_source[id].values)
                                      : m_draft.addGroup(cloud));
        return m_newGroups.value(id);
    }

    /// Within one design a copy stays in the region of the things that it uses.
    void keepRegion(const Resource &original)
    {
        const Field *field = original.kind->field(keys::location);
        const ResourceId id = m_copies.value(original.id);
        if (field && counterpartOf(original.parent()))
            setRegion(id, m_source.valueOrDefault(original, *field));
    }

    void setRegion(ResourceId id, const Value &region)
    {
        const Field *field = design()[id].kind->field(keys::location);
        if (field && field->type == FieldType::Location && region.isSet()
            && design().valueOrDefault(design()[id], *field) != region)
            design().set(id, keys::location, region);
    }

    ResourceId add(const Resource &original, const Value &owner)
    {
        Resource resource = original;
        resource.owner = owner;
        if (!m_copies.contains(original.parent()))
            resource.position.reset();
        const ResourceId id = design().add(resource);
        m_copies.insert(original.id, id);
        m_originals << original.id;
        for (const ResourceId child : m_source.children(original.id)) {
            if (!m_copies.contains(child))
                add(m_source[child], id);
        }
        return id;
    }

    void relink(const Resource &original)
    {
        const ResourceId id = m_copies.value(original.id);
        for (const Field &field : original.kind->fields) {
            const Value old = original.value(field.key);
            if (!field.takesLinks() || old.isEmpty())
                continue;
            const Value value = old.transformed([&](const Value &leaf) {
                if (!leaf.isLink())
                    return m_names.linked(leaf, field, {});
                const Value referent = referentFor(id, field, m_source[leaf.link()]);
                return referent.isLink() ? Value::wordedLink(leaf.text(), referent.link()) : referent;
            });
            design().set(id, field.key, value.isEmpty() ? Value() : value);
            if (value.isEmpty()
                && (isMereConnection(*original.kind) || standsOrFallsWith(*original.kind, field)))
                m_looseEnds << id;
        }
    }

    Value referentFor(ResourceId user, const Field &field, const Resource &referent)
    {
        if (m_copies.contains(referent.id))
            return m_copies.value(referent.id);
        const bool isConnection = isMereConnection(*design()[user].kind);
        if (const Element *pointedAt = nearest(m_draft.target(), field.target);
            pointedAt && field.key == keys::subnet && !isConnection
            && !mayChangeNetworks(*design()[user].kind))
            return referenceTo(*pointedAt);
        const Element *counterpart = counterpartOf(referent.id);
        if (counterpart && (isConnection || canShare(m_draft, *counterpart, design()[user])))
            return counterpart->id;
        if (isAttachment(*referent.kind) && design()[user].kind != &kinds::grant())
            return bringAlong(referent, user);
        m_letGo << referent.name();
        return {};
    }

    /// Puts a copy of the attachment in the group and region of its user.
    ResourceId bringAlong(const Resource &attachment, ResourceId user)
    {
        const Resource *neighbour = &design()[user];
        while (neighbour->parent() && neighbour->kind->parent != attachment.kind->parent)
            neighbour = &design()[neighbour->parent()];
        const Field *field = neighbour->kind->field(keys::location);
        const Value region = field ? design().valueOrDefault(*neighbour, *field) : Value();
        const Value owner =
            neighbour->kind->parent == attachment.kind->parent ? neighbour->owner : Value(groupLike({}));
        const bool staysTheirs =
            attachment.isExisting() && attachment.parent() && !counterpartOf(attachment.parent());
        const ResourceId id = add(attachment, staysTheirs ? Value(groupLike(attachment.parent())) : owner);
        setRegion(id, region);
        return id;
    }

    /// Removes the connections that lead nowhere here, and gives the copies that remain.
    QList<ResourceId> withoutLooseEnds()
    {
        design().removeAll(m_looseEnds);
        QList<ResourceId> copies;
        for (const ResourceId original : std::as_const(m_originals))
            copies << m_copies.value(original);
        for (QList<ResourceId> *ids : {&copies, &m_outermost})
            ids->removeIf([&](ResourceId id) { return !design().find(id); });
        return m_outermost.isEmpty() ? m_outermost : copies;
    }

    QList<ResourceId> clustersWithoutRoles() const
    {
        QList<ResourceId> clusters;
        for (const ResourceId original : m_originals) {
            const Resource &cluster = m_source[original];
            const ResourceId identity = cluster.value(keys::identities).items().value(0).link();
            if (cluster.kind == &kinds::aksCluster() && identity && !m_copied.contains(identity)
                && !m_copies.contains(m_source[identity].parent()))
                clusters << m_copies.value(original);
        }
        return clusters;
    }

    drawing::Draft &m_draft;
    const Design &m_source;
    const QList<ResourceId> &m_copied;
    NameIndex m_sourceNames;
    NameIndex m_names;
    QList<ResourceId> m_originals;             ///< In the source, each before those that it holds.
    QHash<ResourceId, ResourceId> m_copies;    ///< By their originals.
    QHash<ResourceId, ResourceId> m_newGroups; ///< The same.
    QList<ResourceId> m_outermost;             ///< The copies of what the user chose.
    QList<ResourceId> m_looseEnds;
    QStringList m_letGo;
};

} // namespace

Result<Copies> addCopies(drawing::Draft &draft, const Clipping &clipping)
{
    return Copier(draft, clipping).run();
}

} // namespace netloom::operations::clipping
