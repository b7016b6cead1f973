#include "core/rules/remedy.h"

#include "core/analysis/network.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/versions.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool isFoundByText(const Element &element)
{
    for (const Element *referrer : element.users + element.children) {
        for (const Link &link : referrer->links) {
            if (link.target == &element
                && !typedValue(*referrer, link.key).items().value(link.index).isLink())
                return true;
        }
    }
    // An ARM id holds the names of everything above its target.
    return std::ranges::any_of(
        element.children, [](const Element *child) { return child->isOpaque() || isFoundByText(*child); });
}

/// Whether the field is the attachment by which a cluster in that subnet is set to leave.
bool isWayOutOfCluster(const Element &element, const QString &key)
{
    const auto leavesByIt = [&](const NodePool *pool) {
        return pool->cluster
               && ((key == keys::routeTable && pool->cluster->outboundType.is(u"userDefinedRouting"))
                   || (key == keys::natGateway && pool->cluster->outboundType.is(u"userAssignedNATGateway")));
    };
    return std::ranges::any_of(element.usersOfType<NodePool>(), leavesByIt);
}

} // namespace

Value typedValue(const Element &element, const QString &key)
{
    if (element.isOpaque())
        return {};
    return key == keys::owner ? element.resource->owner : element.resource->value(key);
}

ResourceId addNamed(Design &design, const Kind &kind, const Value &owner, const QString &name,
                    FieldValues values)
{
    values.insert(keys::name, unusedName(design, kind, owner.link(), name));
    return design.add(kind, owner, values);
}

Remedy::Creation newChild(const Element &parent, const Kind &kind, const QString &name,
                          const FieldValues &values)
{
    return [owner = referenceTo(parent), kind = &kind, name, values](Design &design) {
        return addNamed(design, *kind, owner, name, values);
    };
}

Remedies keepingOneOf(const Element &element, const QStringList &rivals)
{
    Remedies remedies;
    for (const QString &kept : rivals.mid(0, mostChoices)) {
        remedies << Remedy(Tr::tr("Keep only “%1”").arg(kept), Impact::NeedsChoice);
        for (const QString &key : rivals) {
            if (key != kept)
                remedies.last().set(element, key, {});
        }
    }
    return remedies;
}

Remedy withKeptValue(Remedy remedy, const Element &element, const yaml::Path &path, const yaml::Node &value)
{
    return remedy.edit(element, [id = element.id, path, value](Design design) {
        Resource resource = design[id];
        resource.kept = resource.kept.withAt(path, value);
        design.replace(resource);
        return design;
    });
}

Remedy::Remedy(const QString &label, Impact impact)
    : m_label(label)
    , m_impact(impact)
    , m_isPossible(true)
{}

Remedy &Remedy::set(const Element &element, const QString &key, const Value &value)
{
    if (const Field *field = element.kind->field(key)) {
        if (const QString version = laterVersionNeeded(element, *field, value); !version.isEmpty())
            set(element, keys::apiVersion, version);
    }
    return onlyIf(!typedValue(element, key).holdsPlaceholder())
        .onlyIf(value.isSet() || !isWayOutOfCluster(element, key))
        .edit(element, edits::set(element.id, key, value));
}

Remedy &Remedy::setItem(const Element &element, const QString &key, qsizetype index, const Value &item)
{
    if (!typedValue(element, key).isList())
        return set(element, key, item);
    return onlyIf(!typedValue(element, key).items().value(index).holdsPlaceholder())
        .edit(element, edits::setItem(element.id, key, index, item));
}

Remedy &Remedy::append(const Element &element, const QString &key, const Value &item)
{
    return edit(element, edits::appendItem(element.id, key, item));
}

Remedy &Remedy::rename(const Element &element, const QString &name)
{
    return onlyIf(!isFoundByText(element)).set(element, keys::name, name);
}

Remedy &Remedy::remove(const Element &element)
{
    for (const Field &field : element.kind->fields) {
        if (!field.aso.isEmpty())
            onlyIf(!typedValue(element, field.key).holdsPlaceholder());
    }
    return edit(element, edits::remove({element.id}));
}

Remedy &Remedy::create(const Creation &creation)
{
    return createFor({}, {}, creation);
}

Remedy &Remedy::createFor(const QList<const Element *> &users, const QString &key, const Creation &creation,
                          qsizetype index)
{
    QList<ResourceId> ids;
    for (const Element *user : users) {
        onlyIf(user->isDesigned() && !typedValue(*user, key).items().value(index).holdsPlaceholder());
        ids << user->id;
    }
    m_steps << [=](Design design) {
        const ResourceId created = creation(design);
        for (const ResourceId id : ids) {
            QList<Value> items = design[id].value(key).items();
            items.resize(std::max(items.size(), index + 1));
            items[index] = created;
            const bool isList = design[id].kind->field(key)->shape == FieldShape::List;
            design.set(id, key, isList ? Value::list(items) : Value(created));
        }
        return design;
    };
    return *this;
}

Remedy &Remedy::edit(const Element &element, const Edit &step)
{
    m_steps << step;
    return onlyIf(element.isDesigned() || element.kind->layer == Kind::Layer::Context);
}

Remedy &Remedy::onlyIf(bool condition)
{
    m_isPossible = m_isPossible && condition;
    return *this;
}

Remedy &Remedy::withImpact(Impact impact)
{
    m_impact = impact;
    return *this;
}

Fix Remedy::toFix() const
{
    return {m_label, edits::inOrder(m_steps), m_impact};
}

} // namespace netloom::rules
