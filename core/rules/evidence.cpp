#include "core/rules/evidence.h"

#include "core/kinds/azure_catalog.h"
#include "core/model/variables.h"

namespace netloom::rules {

bool isBastionSubnet(const Element *subnet)
{
    return subnet->name.is(azure::bastionSubnetName);
}

bool areDistinct(const Element &a, const Element &b)
{
    if (&a == &b)
        return false;
    if (!a.isOpaque() && !b.isOpaque())
        return true;
    if (!couldBeEqual(a.name.text.toLower(), b.name.text.toLower()))
        return true;
    return a.parent && b.parent ? areDistinct(*a.parent, *b.parent) : areInDifferentSubscriptions(a, b);
}

bool areInDifferentSubscriptions(const Element &a, const Element &b)
{
    const Text first = a.subscription();
    const Text second = b.subscription();
    return first.isKnown() && second.isKnown() && !first.is(second.text);
}

} // namespace netloom::rules
