#include "core/analysis/element_classes.h"
#include "core/analysis/filling.h"
#include "core/analysis/implied.h"
#include "core/analysis/labels.h"
#include "core/analysis/network.h"
#include "core/base/text.h"
#include "core/base/two_threads.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/model/name_index.h"

#include <algorithm>

namespace netloom {
namespace {

/// Collects "Kind/name" for each ASO reference at any depth.
void collectAsoReferences(const yaml::Node &node, QSet<QString> &found)
{
    if (!node.isCollection())
        return;
    if (node[u"group"].isScalar() && node[u"name"].isScalar())
        found << node[u"kind"].text() + '/' + node[u"name"].text();
    for (const yaml::Node &item : node.items())
        collectAsoReferences(item, found);
    for (const yaml::Entry &entry : node.entries())
        collectAsoReferences(entry.value, found);
}

bool couldShareNamespace(const Element &a, const Element &b)
{
    const Text one = a.text(keys::objectNamespace);
    const Text other = b.text(keys::objectNamespace);
    return !one.isKnown() || !other.isKnown() || one.text == other.text;
}

} // namespace

class Resolver
{
public:
    Resolver(const Design &design, const Variables &overrides)
    {
        m_data->design = withImplied(design);
        m_data->variables = design.variables();
        m_data->variables.insert(overrides);
    }

    Network run(const Network &earlier)
    {
        const QList<const Resource *> resources = m_data->design.resources();
        m_data->byId.reserve(resources.size());
        const bool hasSameVariables = earlier.variables() == m_data->variables;
        QList<Element *> unfilled;
        for (const Resource *resource : resources) {
            Element &element = create(*resource->kind, resource->id);
            element.resource = resource;
            if (resource->kind->layer == Kind::Layer::Group)
                m_groups << &element;
            if (const Element *twin = hasSameVariables ? unchangedTwinIn(earlier, *resource) : nullptr)
                carryValuesOver(element, *twin);
            else
                unfilled << &element;
        }
        visitOnTwoThreads(
            unfilled, [this](Element *element) { fillValues(*element, m_data->design, m_data->variables); },
            [] {});
        // Owners that are linked come first, so that a path from an ARM id can be walked down from its group.
        const QList<Element *> drawn = m_elements;
        for (Element *element : drawn) {
            if (element->resource->owner.isLink())
                followOwner(*element);
        }
        for (Element *element : drawn) {
            if (!element->resource->owner.isLink())
                followOwner(*element);
        }
        for (Element *element : drawn)
            followReferences(*element);

        markUnmodelledUsers();
        // Each element writes only its own members, and reads only the general ones of others, but no label.
        const auto complete = [](Element *element) {
            locate(*element);
            element->readFields();
        };
        visitOnTwoThreads(m_elements, complete, [this] { assignLabels(); });
        shareExternalRanges();
        return Network(m_data);
    }

private:
    Element &create(const Kind &kind, ResourceId id)
    {
        Element &element = *m_data->storage.emplace_back(elementFor(kind));
        element.id = id;
        element.kind = &kind;
        m_data->elements << &element;
        m_data->byId.insert(id, &element);
        m_data->byClass[element.elementClass] << &element;
        m_elements << &element;
        return element;
    }

    Element *find(ResourceId id) const { return m_data->byId.value(id); }

    /// Owners come before what they hold, so whether the owner is unchanged is known by now.
    const Element *unchangedTwinIn(const Network &earlier, const Resource &resource) const
    {
        const Element *twin = earlier.find(resource.id);
        if (!twin || twin->isOpaque() || earlier.m_data->namingOthersInText.contains(resource.id)
            || (resource.parent() && !find(resource.parent())->isCarriedOver))
            return nullptr;
        return twin->resource == &resource || *twin->resource == resource ? twin : nullptr;
    }

    void followOwner(Element &element)
    {
        if (element.kind->parent.isEmpty())
            return;
        const Value owner = filledIn(element, keys::owner, element.resource->owner, m_data->variables);
        Link link = follow(element, keys::owner, *kinds::byKey(element.kind->parent), owner, 0);
        if (link.target)
            adopt(*find(link.target->id), element);
        element.links << std::move(link);
    }

    static void adopt(Element &parent, Element &child)
    {
        child.parent = &parent;
        parent.children << &child;
    }

    void followReferences(Element &element)
    {
        for (const Field &field : element.kind->fields) {
            if (field.type != FieldType::Reference || element.values[field.key].isEmpty())
                continue;
            const Value value = element.values[field.key];
            if (value.isLink()) {
                addLink(element, follow(element, field.key, *kinds::byKey(field.target), value, 0));
                continue;
            }
            QList<Value> followed;
            for (const Value &item : value.items()) {
                const Link link =
                    follow(element, field.key, *kinds::byKey(field.target), item, followed.size());
                followed << (link.target ? Value(link.target->id) : item);
                addLink(element, link);
            }
            // Left alone, the values stay shared with those that they were carried over from.
            if (Value linked = value.isList() ? Value::list(followed) : followed.first(); linked != value)
                element.values.insert(field.key, std::move(linked));
        }
    }

    void addLink(Element &element, Link link)
    {
        if (link.target && (link.target->users.isEmpty() || link.target->users.last() != &element))
            find(link.target->id)->users << &element;
        element.links << std::move(link);
    }

    Link follow(const Element &from, const QString &key, const Kind &wanted, const Value &value,
                qsizetype index)
    {
        Link link{{value.text(), from.symbolicTexts.contains(value.text()), false, index}, key, &wanted};
        if (value.isLink()) {
            link.target = find(value.link());
            link.text = link.target->name.text;
            return link;
        }
        m_data->namingOthersInText << from.id;
        if (ArmId::isIntended(link.text)) {
            link.target = elementAt(link, typedItem(from, key, index));
            link.isUndecided = !link.target && link.isSymbolic;
        } else if (!link.isEmpty()) {
            followName(link, from);
            if (!link.target && !wanted.idPrefix.isEmpty())
                followCloudId(link, typedItem(from, key, index));
        }
        return link;
    }

    static QString typedItem(const Element &from, const QString &key, qsizetype index)
    {
        const Value typed = key == keys::owner ? from.resource->owner : from.resource->value(key);
        return typed.items().value(index).text();
    }

    /// An AWS id does not say what holds its resource, so one that is not drawn becomes an opaque root.
    void followCloudId(Link &link, const QString &typedText)
    {
        if (m_byCloudId.isEmpty()) {
            for (const Element *element : std::as_const(m_data->elements)) {
                if (const Text id = element->text(keys::cloudId); !id.isEmpty())
                    m_byCloudId.insert({element->kind, id.text}, element);
            }
        }
        link.target = m_byCloudId.value({link.wanted, link.text});
        if (!link.target && (link.isSymbolic || link.text.startsWith(link.wanted->idPrefix))) {
            Element &element = create(*link.wanted, ResourceId::derivedFrom(link.wanted->key + link.text));
            element.provenance = Element::Provenance::Existing;
            element.values = {{keys::armId, typedText}, {keys::name, link.text}, {keys::cloudId, link.text}};
            if (link.isSymbolic)
                element.symbolicTexts << link.text;
            element.name = element.text(keys::name);
            link.target = &element;
            m_byCloudId.insert({link.wanted, link.text}, &element);
        }
        link.isUndecided = false;
    }

    /// Readers have linked what matches as typed. This adds what matches once the variables are filled in.
    void followName(Link &link, const Element &from)
    {
        if (!m_names) {
            m_names.emplace(m_data->design,
                            [this](const QString &name) { return expand(name, m_data->variables).text; });
            for (const Element *element : std::as_const(m_data->elements)) {
                const Text objectName = element->text(keys::objectName);
                const Text name = objectName.isEmpty() ? element->name : objectName;
                if (!objectName.isEmpty())
                    m_byObjectName.insert(element->kind->key + '/' + name.text, element);
                m_namesByKind[element->kind] << name;
            }
        }

        // ASO refers to an object by its Kubernetes name, within the referrer's namespace.
        for (const Element *candidate : m_byObjectName.values(link.wanted->key + '/' + link.text)) {
            if (couldShareNamespace(*candidate, from))
                link.target = candidate;
        }
        const Element *byCloudName = find(m_names->find(link.wanted->key, link.text, from.id));
        if (!link.target && byCloudName && !byCloudName->isGiven(keys::objectName))
            link.target = byCloudName;
        if (link.target)
            return;

        const auto couldMatch = [&](const Text &name) {
            return (link.isSymbolic || name.isSymbolic) && couldBeEqual(link.text, name.text);
        };
        const bool couldBeAnId = link.isSymbolic && couldBeEqual(link.text, "/subscriptions/…/…");
        link.isUndecided = couldBeAnId || std::ranges::any_of(m_namesByKind.value(link.wanted), couldMatch);
    }

    /// The element with the link's ARM id. Levels that the design lacks become opaque elements.
    const Element *elementAt(const Link &link, const QString &typedText)
    {
        const std::optional<ArmId> id = ArmId::parse(link.text);
        if (!id || &id->kind() != link.wanted)
            return nullptr;
        // A new reference to an opaque element should keep the placeholders of the one that introduced it.
        std::optional<ArmId> typed = ArmId::parse(typedText);
        if (!typed || typed->levels.size() != id->levels.size())
            typed = id;

        Element *element = nullptr;
        ArmId soFar{id->subscription};
        ArmId typedSoFar{typed->subscription};
        for (const ArmId::Level &level : id->levels) {
            typedSoFar.levels << typed->levels[soFar.levels.size()];
            soFar.levels << level;
            Element *next = levelIn(element, level, id->subscription);
            if (!next && !element)
                next = drawnGroupHolding(*id);
            element = next ? next : &addOpaque(element, soFar, typedSoFar);
        }
        return element;
    }

    Element *levelIn(const Element *parent, const ArmId::Level &level, const QString &subscription) const
    {
        for (const Element *candidate : parent ? parent->children : m_groups) {
            if (candidate->kind == level.kind && candidate->name.is(level.name)
                && (parent || candidate->subscription().is(subscription)))
                return find(candidate->id);
        }
        return nullptr;
    }

    /// A group that names no subscription could be any group of that name. It is taken to be the one in the
    /// id only if the next level is drawn in it too, as otherwise the id's subscription would be lost.
    Element *drawnGroupHolding(const ArmId &id) const
    {
        Element *group = levelIn(nullptr, id.levels.first(), {});
        return group && id.levels.size() > 1 && levelIn(group, id.levels[1], {}) ? group : nullptr;
    }

    Element &addOpaque(Element *parent, const ArmId &id, const ArmId &typedId)
    {
        Element &element = create(id.kind(), ResourceId::derivedFrom(id.toString().toLower()));
        element.provenance = Element::Provenance::Existing;
        element.values.insert(keys::armId, typedId.toString());
        element.values.insert(keys::name,
                              filledIn(element, keys::name, typedId.levels.last().name, m_data->variables));
        element.name = element.text(keys::name);
        if (parent) {
            adopt(*parent, element);
        } else {
            element.values.insert(keys::subscription, filledIn(element, keys::subscription,
                                                               typedId.subscription, m_data->variables));
            m_groups << &element;
        }
        return element;
    }

    void markUnmodelledUsers()
    {
        QSet<QString> references;
        for (const yaml::Node &object : m_data->design.keptObjects())
            collectAsoReferences(object, references);
        for (const Element *element : std::as_const(m_data->elements)) {
            if (element->resource)
                collectAsoReferences(element->resource->kept, references);
        }
        if (references.isEmpty())
            return;
        for (Element *element : std::as_const(m_elements)) {
            const QString name =
                element->resource ? element->resource->value(keys::objectName).text() : QString();
            element->hasUnmodelledUsers = references.contains(element->kind->aso.kind + '/' + name);
        }
    }

    void assignLabels()
    {
        QStringList labels = labelsOf(m_data->elements);
        for (qsizetype index = 0; index < labels.size(); ++index)
            m_elements.at(index)->label = std::move(labels[index]);
    }

    void shareExternalRanges()
    {
        QList<net::Prefix> ranges;
        for (const ExternalRange *external : Network(m_data).all<ExternalRange>())
            ranges += prefixesOf(external->ranges);
        if (ranges.isEmpty())
            return;
        for (Element *element : std::as_const(m_elements)) {
            if (element->kind->role == AddressSpace::role)
                static_cast<AddressSpace &>(*element).rangesUsedElsewhere = ranges;
        }
    }

    static void locate(Element &element)
    {
        const Element *holder = &element;
        while (holder->parent && !holder->kind->field(keys::location))
            holder = holder->parent;
        element.location = holder->text(keys::location);
        if (element.location.isKnown())
            element.location.text = azure::canonicalRegion(element.location.text);
    }

    std::shared_ptr<Network::Data> m_data = std::make_shared<Network::Data>();
    QList<Element *> m_elements;
    QList<const Element *> m_groups;

    // Built on demand: most designs have no reference left to follow by name.
    std::optional<NameIndex> m_names;
    QMultiHash<QString, const Element *> m_byObjectName;
    QHash<const Kind *, QList<Text>> m_namesByKind;
    QHash<std::pair<const Kind *, QString>, const Element *> m_byCloudId;
};

Network resolve(const Design &design, const Variables &overrides, const Network &earlier)
{
    return Resolver(design, overrides).run(earlier);
}

} // namespace netloom
