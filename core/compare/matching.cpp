#include "core/compare/matching.h"

#include "core/compare/cloud_meaning.h"
#include "core/kinds/keys.h"

namespace netloom::compare {
namespace {

QString byName(const Element &element)
{
    return '/' + element.name.text.toLower();
}

/// Namesakes among the roots differ in their subscription, or in the owner that the design lacks.
QString byNameAndPlace(const Element &element)
{
    const bool isOrphan =
        !element.parent && !element.links.isEmpty() && element.links.first().key == keys::owner;
    return (isOrphan ? element.links.first().text : element.text(keys::subscription).text).toLower()
           + byName(element);
}

QString byObjectName(const Element &element)
{
    return element.text(keys::objectName).text;
}

QString byIdentity(const Element &element)
{
    return cloudMeaningOf(element).identityOf(element);
}

QString byContent(const Element &element)
{
    if (element.isOpaque())
        return {};
    QStringList parts;
    for (const Field &field : element.kind->fields) {
        if (field.key == keys::name || field.has(FieldFlag::Kubernetes)
            || field.has(FieldFlag::DefaultsToName))
            continue;
        for (const Text &item : element.texts(field.key))
            parts << field.key + '=' + item.text.toLower();
    }
    for (const Link &link : element.links) {
        if (link.key != keys::owner)
            parts << link.key + '>' + link.text.toLower();
    }
    for (const Element *child : element.children)
        parts << child->kind->key + byName(*child);
    parts.sort();
    return '=' + parts.join('\n');
}

QList<const Element *> rootsOf(const Network &network)
{
    QList<const Element *> roots = network.elements();
    roots.removeIf([](const Element *element) { return element->parent; });
    return roots;
}

/// What a group holds directly, or what should be in one.
QList<const Element *> membersOfGroups(const Network &network)
{
    QList<const Element *> members = network.elements();
    members.removeIf([](const Element *element) {
        return element->kind->parent.isEmpty()
               || (element->parent && element->parent->kind->layer != Kind::Layer::Group);
    });
    return members;
}

} // namespace

Matching::Matching(const Network &before, const Network &after)
{
    matchSiblings(rootsOf(before), rootsOf(after));
    matchBy(byName, Namesakes::Unmatched, membersOfGroups(before), membersOfGroups(after));
}

void Matching::matchSiblings(const Elements &before, const Elements &after)
{
    matchBy(byNameAndPlace, Namesakes::InOrder, before, after);
    for (const Key key : {byName, byObjectName, byIdentity, byContent})
        matchBy(key, Namesakes::Unmatched, before, after);
}

void Matching::matchBy(Key key, Namesakes namesakes, const Elements &before, const Elements &after)
{
    QMap<QString, std::pair<Elements, Elements>> candidates;
    for (const Element *element : before) {
        if (const QString text = afterOf(element) ? QString() : key(*element); !text.isEmpty())
            candidates[element->kind->key + ' ' + text].first << element;
    }
    if (candidates.isEmpty())
        return;
    for (const Element *element : after) {
        if (const QString text = beforeOf(element) ? QString() : key(*element); !text.isEmpty())
            candidates[element->kind->key + ' ' + text].second << element;
    }
    for (const auto &[olds, news] : std::as_const(candidates)) {
        if (namesakes == Namesakes::Unmatched && (olds.size() > 1 || news.size() > 1))
            continue;
        for (qsizetype index = 0; index < std::min(olds.size(), news.size()); ++index) {
            m_after.insert(olds[index], news[index]);
            m_before.insert(news[index], olds[index]);
            matchSiblings(olds[index]->children, news[index]->children);
        }
    }
}

} // namespace netloom::compare
