#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace netloom::rules {

/// One key of the schema of a provider's object, and what is below it.
struct Shape
{
    enum class Type { String, Integer, Boolean, Map, Any };

    QString key;
    Type type = Type::String;
    QString field; ///< The field of the resource that takes its value, if one does.
    std::vector<Shape> members;
    bool isList = false;
    bool isInTemplates = true;
    /// What the schema or a webhook asks of a value that no field takes.
    QStringList choices;
    std::optional<std::pair<int, int>> bounds;
    bool isRange = false;
    /// Its members come and go with the provider's releases, so one that resembles none is only a warning.
    bool isChanging = false;

    /// Null if there is no such member.
    const Shape *member(QStringView name, bool isTemplate = false) const;
};

/// The words in which shapes are written down.
namespace shapes {

using Members = std::vector<Shape>;

Shape string(const QString &key, const QString &field = {});
Shape integer(const QString &key, const QString &field = {});
Shape boolean(const QString &key, const QString &field = {});
Shape anything(const QString &key);
Shape map(const QString &key, const Members &members);
Shape list(Shape item);
Shape notInTemplates(Shape shape);
Members withAnything(Members members, const QString &keys);
/// `choices` are parted by spaces, as `keys` are above.
Shape oneOf(const QString &key, const QString &choices);
Shape between(const QString &key, int least, int most);
Shape range(const QString &key);

} // namespace shapes
} // namespace netloom::rules
