#include "core/analysis/filling.h"

namespace netloom {

Value filledIn(Element &element, const QString &key, Value value, const Variables &variables)
{
    const auto needsFilling = [](const Value &leaf) { return leaf.text().contains('$'); };
    if (value.isText() ? !needsFilling(value) : !value.hasLeaf(needsFilling))
        return value;
    return value.transformed([&](const Value &leaf) -> Value {
        if (!needsFilling(leaf))
            return leaf;
        const Expansion expansion = expand(leaf.text(), variables);
        if (expansion.isSymbolic())
            element.symbolicTexts << expansion.text;
        for (const QString &variable : expansion.unset) {
            if (!element.unsetVariables[key].contains(variable))
                element.unsetVariables[key] << variable;
        }
        return expansion.text;
    });
}

void fillValues(Element &element, const Design &design, const Variables &variables)
{
    constexpr qsizetype usualDefaultCount = 5;
    const Resource &resource = *element.resource;
    element.values.reserve(resource.values.size() + usualDefaultCount);
    for (const Field &field : resource.kind->fields) {
        Value value = design.valueOrDefault(resource, field);
        if (!value.isSet())
            continue;
        if (!field.has(FieldFlag::Prose))
            value = filledIn(element, field.key, std::move(value), variables);
        element.values.insert(field.key, std::move(value));
    }
    element.name = element.text(keys::name);
    if (resource.kind->layer == Kind::Layer::Context
        || element.values[keys::existing].toBool().value_or(false))
        element.provenance = Element::Provenance::Existing;
    else if (resource.impliedBy)
        element.provenance = Element::Provenance::Implied;
}

void carryValuesOver(Element &element, const Element &twin)
{
    element.values = twin.values;
    element.symbolicTexts = twin.symbolicTexts;
    element.unsetVariables = twin.unsetVariables;
    element.name = twin.name;
    element.provenance = twin.provenance;
    element.isCarriedOver = true;
}

} // namespace netloom
