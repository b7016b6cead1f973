#include "core/operations/drawing/draft.h"

#include "core/analysis/capa_defaults.h"
#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/rules.h"

#include <QMultiHash>
#include <QRegularExpression>

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

/// `taken` is in lower case.
QString nameNotIn(const QSet<QString> &taken, const Kind &kind, const QString &wanted)
{
    const QString stem = &kind == &kinds::nodePool() ? wanted : wanted + '-'; // Pools take no hyphen.
    QString name = wanted;
    for (int number = 2; taken.contains(name.toLower()); ++number)
        name = stem + QString::number(number);
    return name;
}

/// Goes by the names with their variables filled in, and knows those of opaque elements.
QString nameUnusedAmong(const QList<const Element *> &elements, const Kind &kind, const QString &wanted)
{
    QSet<QString> taken;
    for (const Element *element : elements) {
        if (element->kind == &kind)
            taken << element->name.text.toLower();
    }
    return nameNotIn(taken, kind, wanted);
}

/// A private DNS zone is global, which is no region.
const Field *regionFieldOf(const Kind &kind)
{
    const Field *field = kind.field(keys::location);
    return field && field->type == FieldType::Location ? field : nullptr;
}

} // namespace

Error goneError()
{
    return Error::refused(Tr::tr("That resource is no longer in the design."));
}

Status checkIsOurs(const Element &element)
{
    if (element.isDesigned())
        return {};
    return Error::refused(
        Tr::tr("“%1” belongs to someone else, so Netloom never changes it.").arg(element.name.text));
}

Status checkSamePlace(const Element &a, const Element &b)
{
    const auto differ = [](const Text &x, const Text &y) {
        return x.isKnown() && y.isKnown() && !x.is(y.text);
    };
    if (differ(a.location, b.location)) {
        return Error::refused(Tr::tr("“%1” is in %2 and “%3” in %4. They must be in one region.")
                                  .arg(a.name.text, a.location.text, b.name.text, b.location.text));
    }
    if (differ(a.subscription(), b.subscription())) {
        return Error::refused(
            Tr::tr("“%1” and “%2” are in different subscriptions.").arg(a.name.text, b.name.text));
    }
    return {};
}

bool comesWithItsCause(const Element &element)
{
    return element.isImplied() && element.kind->cloud == Kind::Cloud::Aws;
}

Design withSiblingsKept(Design design, const Element &element)
{
    if (!element.isImplied() || !capa::addsAllOrNone(*element.kind))
        return design;
    for (const Element *sibling : element.parent->children) {
        if (sibling->kind == element.kind)
            design = writtenOut(std::move(design), sibling->id);
    }
    return design;
}

const Element *neighbourFor(const Element *place)
{
    const Vnet *vnet = around<Vnet>(place);
    const Element *cluster = vnet ? capzClusterIn(*vnet) : nullptr;
    return cluster ? cluster : place;
}

QString nameAfter(const Element &element, const QString &suffix)
{
    static const QRegularExpression shortAndValid(
        QRegularExpression::anchoredPattern(QString("[A-Za-z0-9][A-Za-z0-9_.-]{0,35}")));
    return shortAndValid.match(element.name.text).hasMatch() ? element.name.text + '-' + suffix : suffix;
}

QList<rules::Finding> raisedFindings(const Network &before, const Network &after)
{
    QMultiHash<ResourceId, rules::Finding> known;
    for (const rules::Finding &finding : rules::validate(before))
        known.insert(finding.resource, finding);
    QList<rules::Finding> findings = rules::validate(after);
    findings.removeIf([&](const rules::Finding &finding) {
        const auto wasAsBad = [&](const rules::Finding &old) {
            return old.isSameProblem(finding) && old.severity <= finding.severity;
        };
        return std::ranges::any_of(known.values(finding.resource), wasAsBad)
               || !after.find(finding.resource)->waiverOf(finding.rule).isEmpty();
    });
    return findings;
}

Draft::Draft(const Network &network, const Element *target, std::optional<QPoint> position)
    : m_network(network)
    , m_target(target)
    , m_position(position)
    , m_design(network.design())
{}

Network Draft::resolved() const
{
    return resolve(m_design, m_network.variables());
}

ResourceId Draft::addGroup(Kind::Cloud cloud)
{
    const Kind &kind = cloud == Kind::Cloud::Aws ? kinds::awsEnvironment() : kinds::resourceGroup();
    const QString name = nameUnusedAmong(m_network.elements(), kind, kind.suggestedName);
    m_newGroup = m_design.add(kind, {}, {{keys::name, name}, {keys::location, usualRegion(cloud)}});
    placeAtDrop(m_newGroup);
    return m_newGroup;
}

ResourceId Draft::addBeside(const Element *neighbour, const Kind &kind, const QString &name,
                            FieldValues values)
{
    const Value group = groupFor(neighbour);
    const Value inherited = regionOf(group.link());
    const Value wanted = neighbour ? regionOf(neighbour->id) : Value();
    if (!wanted.isEmpty() && wanted != inherited)
        values.insert(keys::location, wanted);
    else if (inherited.isEmpty())
        values.insert(keys::location, usualRegion(kind.cloud));
    if (!regionFieldOf(kind))
        values.remove(keys::location);
    // Unique in the whole design, so that files can refer to it by name alone.
    values.insert(keys::name, nameUnusedAmong(m_network.elements(), kind, name));
    return m_design.add(kind, group, values);
}

ResourceId Draft::addUnattached(const Kind &kind)
{
    const ResourceId id = addBeside(m_target, kind, kind.suggestedName);
    placeAtDrop(id);
    return id;
}

ResourceId Draft::addChild(const Element &parent, const Kind &kind, const QString &name, FieldValues values)
{
    values.insert(keys::name, nameUnusedAmong(parent.children, kind, name));
    return m_design.add(kind, referenceTo(parent), values);
}

ResourceId Draft::addUnique(const Value &owner, const Kind &kind, const QString &name, FieldValues values)
{
    QSet<QString> taken;
    for (const Resource *resource : m_design.resources()) {
        if (resource->kind == &kind)
            taken << resource->name().toLower();
    }
    values.insert(keys::name, nameNotIn(taken, kind, name));
    return m_design.add(kind, owner, values);
}

void Draft::placeAtDrop(ResourceId id)
{
    if (m_design[id].parent() == (m_target ? m_target->id : ResourceId()) && !m_design[id].owner.isText())
        m_design.setPosition(id, m_position);
}

Addition Draft::finish(const QString &text, ResourceId selected) const
{
    return {text, [result = m_design](const Design &) { return result; }, selected};
}

Result<Addition> Draft::finishIfSound(const QString &text, ResourceId selected) const
{
    for (const rules::Finding &finding : newFindings()) {
        if (finding.severity == rules::Severity::Error)
            return Error::refused(finding.message);
    }
    return finish(text, selected);
}

Value Draft::groupFor(const Element *neighbour)
{
    const ResourceGroup *group = neighbour ? neighbour->root().as<ResourceGroup>() : nullptr;
    if (group && (group == neighbour || group->isDesigned() || neighbour->isDesigned()))
        return referenceTo(*group);
    for (const ResourceGroup *other : m_network.all<ResourceGroup>()) {
        if (other->isDesigned())
            return other->id;
    }
    return m_newGroup ? m_newGroup : addGroup();
}

Value Draft::regionOf(ResourceId id) const
{
    const Resource *resource = m_design.find(id);
    if (!resource)
        return {};
    const Field *field = regionFieldOf(*resource->kind);
    return field ? m_design.valueOrDefault(*resource, *field) : regionOf(resource->parent());
}

Value Draft::usualRegion(Kind::Cloud cloud) const
{
    for (const Element *element : m_network.elements()) {
        if (Value region = regionOf(element->id); element->kind->cloud == cloud && !region.isEmpty())
            return region;
    }
    return cloud == Kind::Cloud::Aws ? Value("eu-west-1") : Value("westeurope");
}

} // namespace netloom::operations::drawing
