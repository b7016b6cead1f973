#include "core/compare/resources.h"

#include "core/compare/cloud_meaning.h"
#include "core/compare/meaning.h"
#include "core/compare/unmodelled.h"
#include "core/formats/field_text.h"
#include "core/formats/object_names.h"
#include "core/kinds/kinds.h"

namespace netloom::compare {
namespace {

using Action = ResourceChange::Action;

QString namePathOf(const Element *element)
{
    if (!element)
        return {};
    return element->parent ? namePathOf(element->parent) + '/' + element->name.text : element->name.text;
}

Value valueInForce(const Element &element, const Field &field)
{
    return cloudMeaningOf(element).valueInForce(element, field);
}

class ResourceComparer
{
public:
    ResourceComparer(const Side &before, const Side &after, const Matching &matching)
        : m_before(before.network)
        , m_after(after.network)
        , m_matching(matching)
        , m_isAcrossFormats(before.isManifests != after.isManifests)
        , m_isAfterManifests(after.isManifests)
        , m_oldObjectNames(formats::objectNamesOf(m_before.design()))
        , m_newObjectNames(formats::objectNamesOf(m_after.design()))
    {}

    QList<ResourceChange> run() const
    {
        QList<ResourceChange> changes;
        for (const Element *element : m_after.elements()) {
            const Element *old = m_matching.beforeOf(element);
            if (!old && counts(*element)) {
                changes << ResourceChange{Action::Add,    element->kind,
                                          element->label, {},
                                          element->id,    givenFields(m_after, *element, &FieldChange::to)};
            } else if (old && element->kind != &kinds::note()) {
                if (const QList<FieldChange> fields = changedFields(*old, *element); !fields.isEmpty())
                    changes << ResourceChange{Action::Change, element->kind, element->label,
                                              old->id,        element->id,   fields};
            }
        }
        for (const Element *element : m_before.elements()) {
            if (!m_matching.afterOf(element) && counts(*element)) {
                changes << ResourceChange{Action::Remove,
                                          element->kind,
                                          element->label,
                                          element->id,
                                          {},
                                          givenFields(m_before, *element, &FieldChange::from)};
            }
        }
        return changes;
    }

private:
    /// What is known only by its id comes and goes with the reference to it, which shows already.
    static bool counts(const Element &element)
    {
        return !element.isOpaque() && element.kind != &kinds::note();
    }

    static QList<FieldChange> givenFields(const Network &network, const Element &element,
                                          QStringList FieldChange::*side)
    {
        QList<FieldChange> fields;
        for (const Field &field : element.kind->fields) {
            const bool isTelling =
                element.isGiven(field.key) || (field.has(FieldFlag::Required) && element.isDesigned());
            if (!isTelling || field.key == keys::name || field.has(FieldFlag::Kubernetes))
                continue;
            FieldChange change{field.key};
            change.*side = formats::fieldTexts(network, element, field);
            if (!(change.*side).isEmpty())
                fields << change;
        }
        return fields;
    }

    QList<FieldChange> changedFields(const Element &old, const Element &now) const
    {
        QList<FieldChange> fields;
        if (old.parent && now.parent && m_matching.afterOf(old.parent) != now.parent)
            fields << FieldChange{keys::owner, {namePathOf(old.parent)}, {namePathOf(now.parent)}};
        if (old.isDesigned() != now.isDesigned()) {
            fields << FieldChange{keys::existing,
                                  {Value::boolean(!old.isDesigned()).text()},
                                  {Value::boolean(!now.isDesigned()).text()}};
        }
        if (old.isOpaque() || now.isOpaque())
            return fields;

        for (const Field &field : now.kind->fields) {
            if (field.key == keys::objectName)
                fields += changedObjectName(old, now);
            else if (field.key != keys::existing && differs(old, now, field))
                fields << describe(old, now, field);
        }
        return fields + changedKeptFields(old.resource->kept, now.resource->kept, m_isAcrossFormats);
    }

    /// An object that is given no name has the one that an export makes for it.
    QList<FieldChange> changedObjectName(const Element &old, const Element &now) const
    {
        const QString from = expand(m_oldObjectNames.value(old.id), m_before.variables()).text;
        const QString to = expand(m_newObjectNames.value(now.id), m_after.variables()).text;
        if (from == to || (!old.isGiven(keys::objectName) && !now.isGiven(keys::objectName)))
            return {};
        return {{keys::objectName, {from}, {to}}};
    }

    /// Whether a design leaves the field to its export, so that manifests may say anything.
    static bool isLeftToExport(const Element &drawn, const Element &written, const Field &field)
    {
        const QString &key = field.key;
        if (key == keys::provisioning || key == keys::inlined
            || cloudMeaningOf(drawn).isLeftToExport(drawn, written, key))
            return true;
        return key != keys::name && !drawn.isGiven(key)
               && (key == keys::apiVersion || written.text(key).isSymbolic);
    }

    /// An expectation that still names what was removed has not changed itself.
    bool namesWhatIsGone(const Value &from, const Value &to) const
    {
        const Element *target = from.isLink() ? m_before.find(from.link()) : nullptr;
        return target && !m_matching.afterOf(target) && !to.isLink()
               && to.text().endsWith('/' + target->name.text, Qt::CaseInsensitive);
    }

    bool differs(const Element &old, const Element &now, const Field &field) const
    {
        const Value from = valueInForce(old, field);
        const Value to = valueInForce(now, field);
        if ((from == to && !field.takesLinks()) || (now.kind->isAnnotation && namesWhatIsGone(from, to)))
            return false;
        if (m_isAcrossFormats
            && (m_isAfterManifests ? isLeftToExport(old, now, field) : isLeftToExport(now, old, field)))
            return false;
        const auto nameOf = [](const Element *target) {
            return QString(QString::number(target->id.number()) + target->name.text.toLower());
        };
        const auto oldLink = [&](ResourceId id) {
            const Element *target = m_before.find(id);
            const Element *twin = m_matching.afterOf(target);
            const bool isSame =
                twin
                && (twin->name.is(target->name.text)
                    || (cloudMeaningOf(*twin).refersById && !twin->isOpaque() && !target->isOpaque()));
            return isSame ? nameOf(twin) : QString();
        };
        const auto newLink = [&](ResourceId id) { return nameOf(m_after.find(id)); };
        return meaningOf(field, from, oldLink) != meaningOf(field, to, newLink);
    }

    FieldChange describe(const Element &old, const Element &now, const Field &field) const
    {
        const auto textsOf = [&field](const Network &network, const Element &element, bool inFull) {
            if (field.type == FieldType::Tags)
                return formats::fieldTexts(network, element, field);
            QStringList texts;
            for (const Value &item : valueInForce(element, field).items())
                texts << (inFull && item.isLink() ? namePathOf(network.find(item.link()))
                                                  : formats::itemText(network, field, item));
            return texts;
        };
        // Namesakes in two groups differ only in their whole paths.
        const bool inFull = textsOf(m_before, old, false) == textsOf(m_after, now, false);
        return {field.key, textsOf(m_before, old, inFull), textsOf(m_after, now, inFull)};
    }

    const Network &m_before;
    const Network &m_after;
    const Matching &m_matching;
    const bool m_isAcrossFormats;
    const bool m_isAfterManifests;
    const QHash<ResourceId, QString> m_oldObjectNames;
    const QHash<ResourceId, QString> m_newObjectNames;
};

} // namespace

QList<ResourceChange> changedResources(const Side &before, const Side &after, const Matching &matching)
{
    return ResourceComparer(before, after, matching).run();
}

} // namespace netloom::compare
