#pragma once

#include "core/analysis/network.h"

#include <algorithm>

/// What a design proves. A false error is worse than a missed one.
namespace netloom::rules {

/// Whether the text is a fact about the element. Defaults say nothing of someone else's resource, or of a
/// cluster that patches complete.
inline bool isStated(const Element &element, const Text &text)
{
    const bool isCompletedElsewhere = element.kind->layer == Kind::Layer::Cluster && element.isPartial();
    return text.isKnown() && (!text.isDefault || (element.isDesigned() && !isCompletedElsewhere));
}

inline bool isOn(const Reading<bool> &flag)
{
    return flag.value.value_or(false);
}

/// Whether the flag is surely off, which is more than not being on.
inline bool isOff(const Element &element, const Reading<bool> &flag)
{
    return isStated(element, flag) && flag.value == false;
}

/// Whether it was read from a patch, whose base may have what it lacks.
bool isPatch(const Element &element);

/// A kept scalar with the variables filled in.
Text filledIn(const Network &network, const yaml::Node &scalar);

bool isBastionSubnet(const Element *subnet);
bool isImpliedRule(const Element &element);
/// Such a rule only repeats values of its cluster, which is where a fault in them is reported.
bool isBuiltInAwsRule(const Element &element);

/// Whether Azure has a region of that canonical name, in any of its clouds, as far as Netloom knows.
bool isRealRegion(const QString &region);

/// Whether two elements are surely two resources. An ARM id may be another way to name one of the design.
bool areDistinct(const Element &a, const Element &b);

/// Whether both subscriptions are known, and differ.
bool areInDifferentSubscriptions(const Element &a, const Element &b);

/// The order in which to look for clashes, so that the later of two is blamed: that of the design, except
/// that what exists already comes first, as it cannot give way, and then the rules that CAPZ adds.
template<typename T>
QList<const T *> existingFirst(QList<const T *> elements)
{
    std::ranges::stable_partition(elements, [](const Element *element) { return isImpliedRule(*element); });
    std::ranges::stable_partition(elements, [](const T *element) { return !element->isDesigned(); });
    return elements;
}

} // namespace netloom::rules
