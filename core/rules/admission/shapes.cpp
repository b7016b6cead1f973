#include "core/rules/admission/shapes.h"

#include <algorithm>

namespace netloom::rules {

const Shape *Shape::member(QStringView name, bool isTemplate) const
{
    const auto found = std::ranges::find_if(members, [&](const Shape &shape) {
        return shape.key == name && (shape.isInTemplates || !isTemplate);
    });
    return found == members.end() ? nullptr : &*found;
}

namespace shapes {

Shape string(const QString &key, const QString &field)
{
    return {key, Shape::Type::String, field};
}

Shape integer(const QString &key, const QString &field)
{
    return {key, Shape::Type::Integer, field};
}

Shape boolean(const QString &key, const QString &field)
{
    return {key, Shape::Type::Boolean, field};
}

Shape anything(const QString &key)
{
    return {key, Shape::Type::Any};
}

Shape map(const QString &key, const Members &members)
{
    return {key, Shape::Type::Map, {}, members};
}

Shape list(Shape item)
{
    item.isList = true;
    return item;
}

Shape notInTemplates(Shape shape)
{
    shape.isInTemplates = false;
    return shape;
}

Members withAnything(Members members, const QString &keys)
{
    for (const QString &key : keys.split(' '))
        members.push_back(anything(key));
    return members;
}

Shape oneOf(const QString &key, const QString &choices)
{
    return {.key = key, .choices = choices.split(' ')};
}

Shape between(const QString &key, int least, int most)
{
    return {.key = key, .type = Shape::Type::Integer, .bounds = std::pair(least, most)};
}

Shape range(const QString &key)
{
    return {.key = key, .isRange = true};
}

} // namespace shapes
} // namespace netloom::rules
