#include "core/deploy/variable_needs.h"

#include "core/deploy/encoding.h"
#include "core/deploy/replacement.h"
#include "core/kinds/keys.h"

namespace netloom::deploy {
namespace {

QStringList unsetInIdOf(const Element &element)
{
    QStringList unset = element.parent ? unsetInIdOf(*element.parent) : QStringList();
    for (const QString &key : {keys::subscription, keys::owner, keys::name})
        unset += element.unsetVariables.value(key);
    return unset;
}

} // namespace

QStringList unsetForWriting(const Element &element)
{
    QStringList unset = unsetInIdOf(element) + element.unsetVariables.value(keys::existing);
    for (const Field &field : element.kind->fields) {
        if (isSent(element, field) || field.key == keys::scope)
            unset += element.unsetVariables.value(field.key);
    }
    for (const Link &link : element.links) {
        if (link.target)
            unset += unsetInIdOf(*link.target);
    }
    return unset;
}

Variables identityOf(const Network &network, const Element &element)
{
    Variables identity = element.parent ? identityOf(network, *element.parent) : Variables();
    if (!element.resource)
        return identity;
    QList<Value> typed{element.resource->owner, element.resource->value(keys::subscription)};
    for (const Field &field : element.kind->fields) {
        if (field.key == keys::name || (mayForceReplacement(*element.kind, field) && element.isDesigned()))
            typed += network.design().valueOrDefault(*element.resource, field).items();
    }
    for (const Link &link : element.links) {
        const Field *field = element.kind->field(link.key);
        if (link.target && field && field->has(FieldFlag::Replaces) && element.isDesigned())
            identity.insert(identityOf(network, *link.target));
    }
    for (const Value &value : std::as_const(typed)) {
        for (const Placeholder &placeholder : placeholdersIn(value.text())) {
            const QString given = network.variables().value(placeholder.name);
            identity.insert(placeholder.name, given.isEmpty()
                                                  ? expand(placeholder.defaultValue, network.variables()).text
                                                  : given);
        }
    }
    return identity;
}

} // namespace netloom::deploy
