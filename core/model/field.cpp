#include "core/model/field.h"

#include <QRegularExpression>

namespace netloom {

FieldPath::FieldPath(const char *text)
{
    const QStringList halves = QString::fromLatin1(text).split("[].");
    steps = yaml::parsePath(halves.first());
    if (halves.size() > 1)
        itemSteps = yaml::parsePath(halves.last());
}

FieldPath FieldPath::withSuffix(const QString &suffix) const
{
    FieldPath path = *this;
    std::get<QString>(path.steps.last()) += suffix;
    return path;
}

bool Field::writesDefault() const
{
    return flags.testAnyFlags(FieldFlag::OwnDefault | FieldFlag::Inherited | FieldFlag::DefaultsToName);
}

bool Field::needsPlural(const Value &value) const
{
    if (plural.isEmpty() || !value.isList())
        return false;
    return shape == FieldShape::OneOrList || value.items().size() > 1;
}

QString Field::itemName(const Value &item) const
{
    if (shape == FieldShape::One)
        return "main";
    if (const QString given = item.entries().value("name").text(); !given.isEmpty())
        return given;
    if (type == FieldType::Reference)
        return item.text().section('/', -1).replace('.', '-');
    // "Microsoft.Web/serverFarms" becomes "Microsoft.Web.serverFarms", as in Azure's own lists.
    static const QRegularExpression slashOutsidePlaceholder(R"(\$\{[^}]*\}(*SKIP)(*FAIL)|/)");
    return QString(itemValue(item).text()).replace(slashOutsidePlaceholder, ".");
}

Value Field::itemValue(const Value &item) const
{
    if (!item.isMap() || aso.itemSteps.isEmpty())
        return item;
    return item.entries().value(std::get<QString>(aso.itemSteps.first()));
}

} // namespace netloom
