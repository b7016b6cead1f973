#include "core/analysis/labels.h"

#include "core/analysis/namesakes.h"

namespace netloom {
namespace {

bool isNested(const Element &element)
{
    return element.parent && element.parent->kind->layer != Kind::Layer::Group;
}

Fingerprint shortPathOf(const Element &element)
{
    return Fingerprint() << element.kind << (isNested(element) ? element.parent->name.text : QStringView())
                         << element.name.text;
}

void appendNames(QString &label, const Element &element, int owners)
{
    if (owners > 0 && element.parent)
        appendNames(label, *element.parent, owners - 1);
    label += '/';
    label += element.name.text;
}

} // namespace

QStringList labelsOf(const QList<const Element *> &elements)
{
    constexpr int allOwners = std::numeric_limits<int>::max();
    constexpr qsizetype usualLength = 48;
    const QList<const Element *> namesakes = namesakesAmong(elements, shortPathOf);
    auto nextNamesake = namesakes.begin();
    QStringList labels;
    labels.reserve(elements.size());
    for (const Element *element : elements) {
        int owners = isNested(*element) ? 1 : 0;
        if (nextNamesake != namesakes.end() && *nextNamesake == element) {
            owners = allOwners;
            ++nextNamesake;
        }
        QString &label = labels.emplaceBack();
        label.reserve(usualLength);
        label += element->kind->key;
        appendNames(label, *element, owners);
    }
    return labels;
}

} // namespace netloom
