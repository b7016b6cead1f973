#include "ui/inspector/field_binding.h"

#include "core/base/tr.h"
#include "core/model/name_index.h"
#include "core/operations/editing.h"

#include <QScopedValueRollback>

namespace netloom::ui {

FieldBinding::FieldBinding(Editor &editor, ResourceId id, Field field)
    : m_editor(&editor)
    , m_id(id)
    , m_field(std::move(field))
{}

Value FieldBinding::value() const
{
    const Resource &resource = m_editor->design()[m_id];
    return m_field.key == keys::owner ? resource.owner : resource.value(m_field.key);
}

Value FieldBinding::defaultValue() const
{
    return m_editor->design().defaultValue(m_editor->design()[m_id], m_field);
}

QString FieldBinding::text() const
{
    return operations::textOfField(m_editor->design(), m_id, m_field.key);
}

QStringList FieldBinding::itemTexts() const
{
    const bool hasLinks = m_field.type == FieldType::Reference;
    const Value named = hasLinks ? NameIndex(m_editor->design()).named(value(), m_id) : value();
    QStringList texts;
    for (const Value &item : named.items())
        texts << m_field.itemValue(item).text();
    return texts;
}

bool FieldBinding::hasSuggestions() const
{
    return m_field.type == FieldType::Reference || !m_field.choices.isEmpty();
}

QList<Suggestion> FieldBinding::suggestions() const
{
    QList<Suggestion> found;
    for (const QString &choice : m_field.choices)
        found << Suggestion{choice, choice};
    if (m_field.type != FieldType::Reference)
        return found;

    const Network network = m_editor->currentNetwork();
    const NameIndex names(network.design());
    for (const Element *element : network.elements()) {
        if (element->kind->key != m_field.target)
            continue;
        if (element->isOpaque()) {
            found << Suggestion{Tr::tr("%1 (outside the design)").arg(element->name.text),
                                referenceTo(*element).text()};
        } else {
            const QString name = names.shortestName(element->id, m_id);
            found << Suggestion{name, name};
        }
    }
    return found;
}

void FieldBinding::set(const Value &value, const QString &mergeKey)
{
    perform(edits::set(m_id, m_field.key, value), mergeKey);
}

void FieldBinding::setText(const QString &text, const QString &mergeKey)
{
    // Only a key that the kind lacks is refused, and this one comes from the kind's table.
    perform(*operations::editFromText(m_editor->design(), m_id, m_field.key, text), mergeKey);
}

void FieldBinding::perform(const Edit &edit, const QString &mergeKey)
{
    const QScopedValueRollback writing(m_isWriting, true);
    m_editor->perform(Tr::tr("Change “%1”").arg(m_field.label), edit, mergeKey);
}

} // namespace netloom::ui
